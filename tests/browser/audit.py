"""What is asked of every page. Each check lists what it finds wrong."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.players import IN_SIGHT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# axe passes over text on a gradient, so the page is flooded with the gradient's worse end.
_FLATTEN = """() => {
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
    document.body.style.background = dark ? "var(--glow)" : "var(--page)";
}"""
# axe measures a control where the page happens to be scrolled, so whichever one is sliding under
# the dock seems too small. That one is measured again, scrolled clear as a player would have it.
_AXE = """async tags => {
    const options = {resultTypes: ["violations"], elementRef: true, preload: false};
    const isTooSmall = async element => {
        if (element.closest(".dock")) scrollTo(0, document.body.scrollHeight);
        else element.scrollIntoView({block: "center"});
        return (await axe.run(element, {...options, runOnly: ["target-size"]})).violations.length;
    };
    const found = [];
    for (const {id, nodes} of (await axe.run({...options, runOnly: tags})).violations) {
        for (const {element, html, failureSummary} of nodes) {
            if (id === "target-size" && !await isTooSmall(element)) continue;
            found.push(`${id}: ${html} ${failureSummary}`);
        }
    }
    return found;
}"""
# axe has no rule for WCAG 2.4.11, which is what a sticky bar really puts at risk.
_HIDDEN_FOCUS = f"""() => {{
    const inSight = {IN_SIGHT};
    const stops = [...document.querySelectorAll("a, button, input, select, textarea, summary")]
        .filter(stop => stop.tabIndex >= 0 && stop.checkVisibility());
    return [...stops, ...stops.toReversed()].filter(stop => {{
        stop.focus();
        return document.activeElement === stop && !inSight(stop);
    }}).map(stop => `the focus is hidden on ${{stop.outerHTML.slice(0, 120)}}`);
}}"""
_SIDEWAYS = """() => document.documentElement.scrollWidth <= innerWidth ? [] : [
    "the page scrolls sideways",
    ...[...document.querySelectorAll("body *")]
        .filter(part => part.getBoundingClientRect().right > innerWidth + 1)
        .slice(0, 3).map(part => part.outerHTML.slice(0, 120)),
]"""
# The word games' "settle" only holds off a second tap, and moves nothing.
_MOTION = """() => [...document.querySelectorAll("html, body *")].filter(part => {
    const style = getComputedStyle(part);
    const animated = !["none", "settle"].includes(style.animationName);
    return animated || style.transitionDuration !== "0s" || style.scrollBehavior !== "auto";
}).map(part => `${part.outerHTML.slice(0, 120)} moves`)"""
# A file that came from the cache counts at its compressed size, as on a first visit.
_TRANSFERRED = """() => performance.getEntries().filter(entry => "transferSize" in entry)
    .reduce((sum, entry) => sum + Math.max(entry.transferSize, entry.encodedBodySize), 0)"""


def unfold(page):
    """Open the folded sections, which axe would pass over. Named ones open only one at a time."""
    page.locator("details:not([name])").evaluate_all("all => all.forEach(it => it.open = true)")
    page.locator(".pane").evaluate_all("all => all.forEach(it => it.classList.add('current'))")


def violations(page):
    """Run axe-core. The page's policy allows no script tag, so it is evaluated instead."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate(_FLATTEN)
    return page.evaluate(_AXE, WCAG)


def hidden_focus(page):
    return page.evaluate(_HIDDEN_FOCUS)


def sideways_scrolling(page):
    return page.evaluate(_SIDEWAYS)


def motion(page):
    return page.evaluate(_MOTION)


def bytes_transferred(page):
    """Add up the page and all that it has fetched, as they crossed the wire."""
    return page.evaluate(_TRANSFERRED)
