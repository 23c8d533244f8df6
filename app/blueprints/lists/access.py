"""Who may change a list: the browser that made it, and any that has shown its private key."""

from flask import abort

from app.rules.words.codes import parse_code
from app.storage.class_lists import ClassList, class_lists


def owns_list(code: str) -> bool:
    """Return whether this player may change a list."""
    return bool(_editable(code))


def owned_list(code: str) -> ClassList:
    """Return a list that this player owns, or abort with 403, whether or not it exists."""
    found = _editable(code)
    return found[0] if found else abort(403)


def locked_list(code: str) -> ClassList:
    """Return a list that this player owns, locked until the move ends."""
    class_lists().lock(owned_list(code).code)
    # Read again, since it may have been deleted while this move waited for the lock.
    return owned_list(code)


def _editable(code: str) -> list[ClassList]:
    return class_lists().editable(code) if parse_code(code) == code else []
