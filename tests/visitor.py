"""A test client that reads pages and submits the forms on them, as a browser without scripts does.

Every page that it gets is checked for the things that all pages must have.
"""

from collections import Counter
from contextlib import contextmanager
from functools import cached_property
from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from selectolax.lexbor import LexborHTMLParser


class Page:
    """A response with its soup. ``redirects`` holds the statuses on the way to it."""

    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.redirects = [step.status_code for step in response.history]
        self.path = response.request.path
        self._tree = LexborHTMLParser(response.text)
        check_page(self._tree)

    @cached_property
    def soup(self):
        return BeautifulSoup(self.response.text, "html.parser")

    @property
    def text(self):
        return words(self.soup.main)

    @property
    def alert(self):
        return " ".join(words(alert) for alert in self.soup.select("[role=alert]"))

    @property
    def worked(self):
        return self.redirects[:1] == [303] and self.status == 200

    def mark(self, name):
        """Give the value of the page's ``data-`` mark, or None."""
        marked = self.soup.select_one(f"[data-{name}]")
        return marked[f"data-{name}"] if marked else None

    def forms(self, path):
        """List the forms that post to the path, themselves or through one of their buttons."""
        # Most pages are read only for a form, and parsing all of one takes longer than serving it.
        found = (form for form in self._tree.css("form[method=post]") if path in targets(form))
        return [BeautifulSoup(form.html, "html.parser").form for form in found]

    def fields(self, path, /, **typed):
        """Fill in the page's form for the path: the first one that has all the typed fields."""
        forms = [form for form in self.forms(path) if set(typed) <= names(form)]
        assert forms, f"{self.path} has no form for {path} with {sorted(typed)}: {self.text[:300]}"
        return filled(forms[0]) | typed


class Visitor:
    """One browser."""

    def __init__(self, app, base_url="http://localhost"):
        self.app = app
        self.client = app.test_client()
        self.base_url = base_url
        self.page = None

    def get(self, path):
        self.page = Page(self.client.get(path, base_url=self.base_url, follow_redirects=True))
        return self.page

    def post(self, path, fields):
        """Send fields as they are, such as those of a page that is no longer the latest."""
        options = {"base_url": self.base_url, "headers": {"Referer": f"{self.base_url}/"}}
        self.page = Page(self.client.post(path, data=fields, follow_redirects=True, **options))
        return self.page

    def submit(self, path, /, **typed):
        """Submit the latest page's form for the path, with these fields changed."""
        return self.post(path, self.page.fields(path, **typed))

    def roll_hero(self, name="Aka", race="human", class_name="fighter"):
        self.get("/character/new")
        return self.submit("/character/new", name=name, race=race, **{"class": class_name})

    def quick_hero(self, name="Aka", race="human", class_name="fighter", level=1):
        self.get("/character/quick")
        typed = {"name": name, "race": race, "class": class_name, "level": level}
        return self.submit("/character/quick", **typed)

    @contextmanager
    def session(self):
        """Open the stored session, to set a scene or to look behind the pages."""
        with self.client.session_transaction(base_url=self.base_url) as session:
            yield session

    @property
    def save(self):
        with self.session() as session:
            return {key: value for key, value in session.items() if key != "_flashes"}

    @property
    def character(self):
        return self.save["character"]

    def change(self, **values):
        """Set keys of the current character."""
        with self.session() as session:
            session["character"].update(values)


def words(element):
    return " ".join(element.get_text().split())


def targets(form):
    addresses = [form.attrs["action"], *(it.attrs["formaction"] for it in form.css("[formaction]"))]
    return {urlsplit(address).path for address in addresses} | set(addresses)


def names(form):
    return {control["name"] for control in form.select("[name]")}


def filled(form):
    """Give the fields that a browser would send for an untouched form."""
    fields = {}
    for control in form.select("input[name], select[name], textarea[name]"):
        value = _value(control)
        if value is not None and not control.has_attr("disabled"):
            fields.setdefault(control["name"], []).append(value)
    return {name: values if len(values) > 1 else values[0] for name, values in fields.items()}


def _value(control):
    if control.name == "textarea":
        return control.get_text().removeprefix("\r").removeprefix("\n")
    if control.name == "select":
        option = control.select_one("option[selected]") or control.select_one("option")
        return option.get("value", option.get_text()) if option else None
    if control.get("type") in ("radio", "checkbox"):
        return control.get("value", "on") if control.has_attr("checked") else None
    return None if control.get("type") in ("file", "submit") else control.get("value", "")


def check_page(page):
    """Assert what every page must have. Lexbor parses it, since BeautifulSoup is much slower."""
    assert len(page.css("h1")) == 1, "a page has one h1"
    assert page.css_first("title").text().split("·")[0].strip(), "a page has a title"
    ids = Counter(element.id for element in page.css("[id]"))
    assert not [name for name, count in ids.items() if count > 1], "ids are unique"
    assert not page.css("style, [style], script:not([src])"), "nothing is inline"
    labelled = {label.attrs["for"] for label in page.css("label[for]")}
    for control in page.css(":is(input:not([type=hidden]), select, textarea):not(label *)"):
        named = control.id in labelled or control.attrs.get("aria-label")
        assert named, f"unlabelled: {control.html}"
    for form in page.css("form[method=post]"):
        assert form.css("[name=csrf_token]"), f"no CSRF token for {form.attrs['action']}"
