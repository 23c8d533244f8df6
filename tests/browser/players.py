"""Three ways to play: by pointer, by pointer with JavaScript off, and by keyboard alone."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 30_000
MOST_TABS = 80
LATENCY_MS = 350

# Whether some of an element is on the screen with nothing drawn over it, once it has settled.
IN_SIGHT = """element => {
    document.getAnimations().forEach(animation => animation.finish());
    const shows = hit => [element, ...element.labels ?? []].some(part => part.contains(hit));
    const topmost = (x, y) =>
        document.elementsFromPoint(x, y).find(hit => !hit.matches(".tap-guard"));
    return [...element.getClientRects()].some(box => {
        const top = Math.max(box.top, 0), height = Math.min(box.bottom, innerHeight) - top;
        return height > 0 && [0.1, 0.5, 0.9].some(down =>
            shows(topmost(box.x + box.width / 2, top + height * down)));
    });
}"""
# The key that leads towards a control. A group of radio buttons is one stop.
_WAY_TO = """target => {
    const focused = document.activeElement;
    if (focused === target) return "";
    if (target.type === "radio" && focused.name === target.name) return "ArrowDown";
    const before = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return before ? "Shift+Tab" : "Tab";
}"""
_STATUS_LINE = re.compile(r"the server responded with a status of (\d+)")


class Player:
    """Someone with a mouse or a finger, and the script running."""

    script = True

    def __init__(self, page):
        self.page, self.errors, self._refusals = page, [], set()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def visit(self, path):
        self.page.goto(path)

    def find(self, selector):
        return self.page.locator(selector)

    def control(self, name):
        """Find the first button or link whose name starts so."""
        start = re.compile("^" + re.escape(name))
        buttons, links = (self.page.get_by_role(role, name=start) for role in ("button", "link"))
        return buttons.or_(links).first

    def mark(self, name):
        """Give the value of the page's ``data-`` mark, or None."""
        marked = self.find(f"[data-{name}]")
        return marked.first.get_attribute(f"data-{name}") if marked.count() else None

    def press(self, control):
        """Press a control, or the one of that name, and wait for the tavern's answer."""
        with self.answered():
            self.touch(self.control(control) if isinstance(control, str) else control)

    def touch(self, control):
        control.click()

    def skip(self, link):
        """A pointer has no use for a skip link."""

    def choose(self, name, value):
        self.find(f'[name="{name}"][value="{value}"]').check()

    def select(self, selector, value):
        self.find(selector).select_option(value)

    def write(self, selector, text):
        self.find(selector).fill(text)

    def guess(self, letter):
        self.press(self.find(f"#keys [value={letter}]"))

    def expect_text(self, text):
        expect(self.find("main")).to_contain_text(text)

    def sees(self, selector):
        return self.find(selector).first.evaluate(IN_SIGHT)

    def slow_down(self):
        """Make every request from now on take as long as on a phone's network."""
        network = self.page.context.new_cdp_session(self.page)
        network.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", {"latency": LATENCY_MS, **unlimited})

    @contextmanager
    def unanswered(self):
        """Hold back every request until the block ends, however slow the machine is."""
        held, holding = [], True
        self.page.route("**/*", lambda route: held.append(route) if holding else route.continue_())
        yield
        holding = False
        for route in held:
            route.continue_()

    def expect_refusal(self, status):
        """Chromium logs every 4xx answer as an error. Allow its line for this one status."""
        self._refusals.add(status)

    @contextmanager
    def answered(self, part="main > *"):
        """Wait until the page has been replaced, whether by a load or by the script."""
        self.find(part).last.evaluate("element => element.dataset.stale = ''")
        yield
        expect(self.find("[data-stale]")).to_have_count(0)
        self.page.wait_for_load_state()

    def _hear(self, message):
        status = _STATUS_LINE.search(message.text)
        foreseen = status and int(status[1]) in self._refusals
        if message.type == "error" and not (foreseen and "/static/" not in message.location["url"]):
            self.errors.append(f"{message.text} ({message.location['url']})")


class ScriptlessPlayer(Player):
    """Someone with JavaScript off."""

    script = False


class KeyboardPlayer(Player):
    """Someone with no pointer, who must be able to see whatever they are about to press."""

    def touch(self, control):
        self._reach(control)
        self.page.keyboard.press("Enter")

    def skip(self, link):
        self.touch(self.control(link))

    def choose(self, name, value):
        option = self.find(f'[name="{name}"][value="{value}"]')
        self._reach(option)
        if not option.is_checked():
            self.page.keyboard.press("Space")

    def select(self, selector, value):
        menu = self.find(selector)
        self._reach(menu)
        values = menu.evaluate("menu => [...menu.options].map(option => option.value)")
        steps = values.index(value) - values.index(menu.input_value())
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowDown" if steps > 0 else "ArrowUp")

    def write(self, selector, text):
        self._reach(self.find(selector))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)

    def guess(self, letter):
        with self.answered():
            self.page.keyboard.press(letter)

    def _reach(self, control):
        target = control.element_handle()
        for _ in range(MOST_TABS):
            if not (key := target.evaluate(_WAY_TO)):
                assert target.evaluate(IN_SIGHT), f"{control} has the focus, out of sight"
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{control} is more than {MOST_TABS} presses away")


EVERYONE = (Player, ScriptlessPlayer, KeyboardPlayer)
