"""Who may change a list: the browser that made it, and any that has shown its private key."""

from flask import abort

from app.rules.words.codes import parse_code
from app.storage.class_lists import ClassList, ClassLists
from app.storage.sessions import player_session


def class_lists() -> ClassLists:
    """Give the lists as this player sees them."""
    return ClassLists(player_session())


def owned_list(code: str) -> ClassList:
    """Give a list that this player keeps. Any other, there or not, is answered alike."""
    kept = class_lists().kept(code) if parse_code(code) == code else []
    return kept[0] if kept else abort(403)


def locked_list(code: str) -> ClassList:
    """Give a list that this player keeps, held until the move ends."""
    class_lists().use(owned_list(code).code)
    # Asked again, since it may have been deleted while this move waited its turn.
    return owned_list(code)
