"""The steps that players take to share a hero and to gather a party."""

from urllib.parse import urlsplit

from tests.visitor import Visitor


def share(visitor):
    """Share the current hero, and return the path of their read-only sheet."""
    visitor.get("/character")
    return urlsplit(visitor.submit("/character/share").mark("share-url")).path


def withdraw(visitor):
    visitor.get("/character/share/withdraw")
    assert visitor.submit("/character/share/withdraw").worked


def start_party(visitor, name="Saturday"):
    """Start a party, and return its path."""
    visitor.get("/parties")
    return visitor.submit("/parties", name=name).path


def join(visitor, party):
    visitor.get(party)
    return visitor.submit(f"{party}/join")


def add_own(visitor, party):
    visitor.get(party)
    assert visitor.submit(f"{party}/heroes").worked


def guest_in(app, party, name="Bo", class_name="fighter", level=1):
    """Return a new player, whose hero has joined the party."""
    guest = Visitor(app)
    guest.quick_hero(name, "human", class_name, level)
    assert join(guest, party).worked, guest.page.alert
    return guest


def names_in(visitor, party):
    return [card["data-member"] for card in visitor.get(party).soup.select("[data-member]")]
