"""A visitor who wanders at random, and checks the promises after every request."""

import io
import re
from collections import Counter, defaultdict
from functools import partial
from urllib.parse import quote, unquote, urlencode, urlsplit

from bs4 import BeautifulSoup
from flask import g, request, request_finished
from selectolax.lexbor import LexborHTMLParser

from tests.routes.walks.oddities import LIKELY, ODD, spoil, upload
from tests.routes.walks.promises import characters_in, check_character, compendium_in, stored
from tests.visitor import check_page, filled, targets

PATH_PART = re.compile(r"<(?:[^<>]*:)?(\w+)>")
SHOWN = ("hero", "version")
QUERY_NAMES = ("code", "key", "seed", "monster", "who", "hireling", "q", "floor", "page")


def _links(part_of_page):
    return [it["href"] for it in part_of_page.find_all("a", href=re.compile("^/"))]


class Atlas:
    """What all the walks have found: how often each route was reached, and how often it worked."""

    def __init__(self, app):
        self.rules = {
            (method, rule.rule): rule
            for rule in app.url_map.iter_rules()
            if not rule.build_only
            for method in rule.methods & {"GET", "POST"}
        }
        self.reached, self.worked = Counter(), Counter()
        self.field_names = {}
        self._adapter = app.url_map.bind("localhost")

    def match(self, method, address):
        """Give the route of an address that a page offers, and the parts of its path."""
        rule, parts = self._adapter.match(unquote(urlsplit(address).path), method, True)
        return (method, rule.rule), parts

    def novelty(self, route):
        """Favour what has never worked, until it has been tried enough."""
        return (1 if self.worked[route] else 30) / (1 + self.reached[route]) ** 1.5


class Walker:
    def __init__(self, visitor, atlas, whim):
        self.visitor, self.app, self.atlas, self.whim = visitor, visitor.app, atlas, whim
        self.home, self.path = visitor.page.response.request.full_path, visitor.page.path
        self.soup = visitor.page.soup
        self.stored = stored(self.app)
        self.trail = [f"From {self.home}:"]
        self.old_forms, self.downloads, self.keys = [], [], []
        self.path_parts = {"game": ["snowman", "hangman"], "filename": ["css/tavern.css"]}
        self.token = ""
        self._read_page()

    def step(self):
        """Take one step. Most follow the page, so that the game gets somewhere."""
        moves = (self.submit, self.follow, self.replay, self.jump, self.go_back)
        self.whim.choices(moves, (12, 3, 1, 2, 3))[0]()

    def go_back(self):
        self.send("GET", self.home)

    def follow(self):
        addresses = _links(self.soup.main if self.whim.random() < 0.9 else self.soup)
        if not addresses:
            return self.go_back()
        address = self._favouring_novelty([("GET", it, None) for it in addresses])[1]
        return self.send("GET", self._odd_address(address) if self._feels_odd() else address)

    def submit(self):
        offers = [offer for form in self.soup.find_all("form") for offer in self._offers(form)]
        if not offers:
            return self.follow()
        method, address, (form, button) = self._favouring_novelty(offers)
        fields = self._typed_into(form)
        if button.has_attr("name"):
            fields[button["name"]] = [button.get("value", "")]
        self.atlas.field_names[self.atlas.match(method, address)[0]] = sorted(fields)
        self.old_forms.append((method, address, form))
        shown = [fields.get(name, []).copy() for name in SHOWN]
        if self._feels_odd() and (spoilable := self._spoilable(set(fields))):
            for _ in range(self.whim.choice([1, 1, 3])):
                spoil(fields, spoilable, self.whim)
        # A form that names a hero or a version that does not exist cannot be offered again.
        must_keep_form = method == "POST" and [fields.get(name, []) for name in SHOWN] == shown
        # Switching back sends an earlier page's form again, as a replay does.
        must_keep_form &= "switch_back" not in fields
        return self.send(method, address, fields, must_keep_form)

    def replay(self):
        """Send a form from an earlier page, as Back or another tab would."""
        if not self.old_forms:
            return self.submit()
        method, address, form = self.whim.choice(self.old_forms)
        fields = self._typed_into(form)
        for name in ("turn", "hero") if self.whim.random() < 0.5 else ():
            fields.pop(name, None)
        return self.send(method, address, fields)

    def jump(self, route=None, *, plainly=False):
        """Go to a route that no page offered, with fields that it has been seen to take."""
        route = route or self._least_reached()
        address = PATH_PART.sub(partial(self._path_part, plainly=plainly), route[1])
        known = self.atlas.field_names.get(route, QUERY_NAMES)
        fields = {name: [self.whim.choice(ODD)] for name in known if self.whim.random() < 0.5}
        if route[0] == "POST":
            fields = {k: v for k, v in fields.items() if k not in ("turn", "hero")}
            fields["csrf_token"] = [self.token]
        self.send(route[0], address, fields)

    def send(self, method, address, fields=None, must_keep_form=False):
        """Make one request and check it, and then the one that it leads to."""
        self.trail.append(f"{method} {address[:200]} {fields or ''!s:.400}")
        response, route, turned_down = self._request(method, address, fields or {})
        status, before, self.stored = response.status_code, self.stored, stored(self.app)
        assert status < 500
        if status >= 400 and "switch_back" in (fields or {}):
            assert characters_in(self.stored) == characters_in(before), "a switch changes no hero"
        elif method == "GET" or status >= 400:
            assert self.stored == before, "only a POST that works changes anything"
        elif route:
            assert status == 303, "a POST that works answers 303"
        assert status >= 400 or not turned_down, "a refusal does not look like a success"
        unchanged = characters_in(before)
        for row in self.stored["heroes"]:
            if (character := row["save"]["character"]) not in unchanged:
                check_character(compendium_in(self.app, row["player"]), character)
        self.atlas.reached[route] += 1
        self.atlas.worked[route] += status < 400
        if response.location:
            assert urlsplit(response.location).netloc in ("", "localhost")
            self.send("GET", response.location)
        elif response.mimetype == "text/html":
            self._look_at(response, route, must_keep_form)
        else:
            assert status == 200, "a refusal is a page"
            self.downloads.append(response.data)
        response.close()

    def _request(self, method, address, fields):
        heard = []

        def listen(_app, response):
            rule = request.url_rule
            heard.extend([rule and (method, rule.rule), "problems" in g])

        if method == "GET" and fields:
            texts = {k: [it for it in v if isinstance(it, str)] for k, v in fields.items()}
            address = f"{urlsplit(address).path}?{urlencode(texts, doseq=True)}"
        with request_finished.connected_to(listen, self.app):
            body = fields if method == "POST" else None
            response = self.visitor.client.open(address.partition("#")[0], method=method, data=body)
        return response, *heard

    def _look_at(self, response, route, must_keep_form):
        self.soup, self.path = BeautifulSoup(response.text, "html.parser"), response.request.path
        # Checking a page costs more than drawing it, so a much-seen route is only sampled.
        if self.atlas.reached[route] % 8 == 1:
            check_page(LexborHTMLParser(response.text))
        assert "<script>alert" not in response.text, "what was typed stays text"
        self._read_page()
        if response.status_code >= 400:
            assert self.soup.find(role="alert"), "a refusal says why"
            offered = (
                path
                for form in LexborHTMLParser(response.text).css("form")
                for path in targets(form)
            )
            assert not must_keep_form or self.path in offered, "a refusal still has the form"

    def _read_page(self):
        """Note the token, the keys and the parts of addresses that the page gives away."""
        for control in self.soup.find_all("input", value=True):
            if control.get("name") == "csrf_token":
                self.token = control["value"]
            elif control.has_attr("readonly"):
                self.keys.append(control["value"])
        for address in _links(self.soup.main)[:20]:
            for name, part in self.atlas.match("GET", address)[1].items():
                self.path_parts.setdefault(name, []).append(str(part))

    def _offers(self, form):
        method = form.get("method", "get").upper()
        buttons = form.find_all("button", type=lambda kind: kind != "button", disabled=False)
        if form.has_attr("id"):
            buttons += self.soup.find_all("button", form=form["id"])
        for button in buttons:
            address = button.get("formaction") or form.get("action") or self.path
            yield method, address, (form, button)

    def _favouring_novelty(self, offers):
        routes = [self.atlas.match(method, address)[0] for method, address, _ in offers]
        alike = Counter(routes)
        return self.whim.choices(offers, [self.atlas.novelty(it) / alike[it] for it in routes])[0]

    def _typed_into(self, form):
        """Fill a form in with things that might well be accepted."""
        fields = {k: v if isinstance(v, list) else [v] for k, v in filled(form).items()}
        by_name = defaultdict(list)
        for control in form.find_all(["input", "select", "textarea"], attrs={"name": True}):
            by_name[control["name"]].append(control)
        for name, controls in by_name.items():
            blank = not any(fields.get(name, ()))
            if self.whim.random() < (0.8 if blank else 0.25 / len(by_name) ** 0.5):
                fields[name] = self._likely(name, controls) or fields.get(name, [])
        return fields

    def _likely(self, name, controls):
        whim, control = self.whim, self.whim.choice(controls)
        match control.get("type", control.name):
            case "hidden":
                return []
            case "select":
                options = control.select("option")
                return [it.get("value", it.text) for it in whim.sample(options, bool(options))]
            case "radio" | "checkbox":
                return [control.get("value", "on")]
            case "number":
                least, most = int(control.get("min", 0)), int(control.get("max", 9))
                return [str(whim.choice([least, most, min(most, least + whim.randrange(9))]))]
            case "file":
                ours = [(io.BytesIO(it), "ours.json") for it in self.downloads[-1:]]
                return [whim.choice([upload(whim), *ours])]
        seen = {"key": self.keys, "code": self.path_parts.get("code")}.get(name)
        return [whim.choice(seen or LIKELY.get(name) or ("Bo", "1", ""))]

    def _spoilable(self, fields):
        """Mostly spare the fields that would stop the request before its view."""
        guards = {"csrf_token", "turn", "hero"} if self.whim.random() < 0.8 else set()
        return sorted(fields - guards or fields)

    def _odd_address(self, address):
        path, _, query = address.partition("#")[0].partition("?")
        odd = self.whim.choice([quote(self.whim.choice(ODD), safe=""), "%ff", "%"])
        if self.whim.random() < 0.4:
            parts = path.split("/")
            parts[self.whim.randrange(1, len(parts))] = odd or "-"
            return "/".join(parts)
        name = self.whim.choice(re.findall(r"(\w+)=", query) or QUERY_NAMES)
        return f"{path}?{name}={odd}&{query}"

    def _path_part(self, match, plainly):
        listed = re.findall(r"[\w]+", match[0].partition("(")[2].partition(")")[0])
        likely = listed or self.path_parts.get(match[1]) or ["1", "2", "3"]
        odd = self._feels_odd() and not plainly
        return quote(self.whim.choice(ODD if odd else likely), safe="") or "-"

    def _least_reached(self):
        routes = self.whim.sample(sorted(self.atlas.rules), len(self.atlas.rules))
        return min(routes, key=lambda route: self.atlas.reached[route] // 3)

    def _feels_odd(self):
        return self.whim.random() < 0.35
