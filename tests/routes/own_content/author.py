"""The steps that a player takes on the pages of own content, by their links and forms."""

from tests.visitor import filled, words

SHEET, LIBRARY = "/character", "/content"


def follow(visitor, text):
    link = next(it for it in visitor.page.soup.select("main a") if words(it).startswith(text))
    return visitor.get(link["href"])


def press(visitor, text):
    """Press a button in the dock of a row's page, which sends the form of its fields."""
    button = next(it for it in visitor.page.soup.select(".dock [form]") if words(it) == text)
    address, fields = form_at(visitor, "/content/row")
    return visitor.post(address, fields | {button["name"]: button["value"]})


def form_at(visitor, path):
    """Return the address, with its query, and the untouched fields of the form for a path."""
    form = visitor.page.forms(path)[0]
    return form["action"], filled(form)


def send(visitor, path, /, **typed):
    """Submit the page's form for a path. A field given as None is left unticked."""
    address, _ = form_at(visitor, path)
    fields = visitor.page.fields(path, **typed)
    return visitor.post(address, {name: it for name, it in fields.items() if it is not None})


def new_row(visitor, kind, name, of=""):
    visitor.get(f"/content/new?kind={kind}")
    page = send(visitor, "/content/new", **{"else:new": name}, **({"of:new": of} if of else {}))
    assert page.worked, page.alert
    return page


def open_effect(visitor, kind):
    links = press(visitor, "Add an effect").soup.select(".menu a")
    address = next(it["href"] for it in links if it["href"].endswith(f"={kind.replace(' ', '+')}"))
    return visitor.get(address)


def add_effect(visitor, kind, **values):
    open_effect(visitor, kind)
    page = send(visitor, "/content/effect", **values)
    assert page.worked, page.alert
    return page


def save_fields(visitor, **values):
    page = send(visitor, "/content/row", **values)
    assert page.worked, page.alert
    return page


def give(visitor, kind, name, **more):
    """Add a row to the sheet by typing its name, and return the sheet."""
    visitor.get(SHEET)
    follow(visitor, f"Add {'an' if kind == 'item' else 'a'} {kind}")
    page = send(visitor, "/content/add", **{"else:new": name}, **more)
    assert page.worked, page.alert
    return page


def answer_with(visitor, slug, name):
    """Answer one of the hero's questions with something else, and open the new row's page."""
    key = visitor.get(f"/character/choices/{slug}").soup.select_one("[name=asked]")["value"]
    page = visitor.submit(f"/character/choices/{slug}", **{f"else:{key}": name})
    assert page.worked, page.alert
    return follow(visitor, "Add what it does")


def part(visitor, selector, path=None):
    page = visitor.get(path) if path else visitor.page
    return " ".join(words(element) for element in page.soup.select(selector))


def sentences(visitor):
    return [words(it) for it in visitor.page.soup.select("#effects li .written")]
