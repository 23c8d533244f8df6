"""Who may change a list: the browser that made it, and any that has shown its private key.

The key is an HMAC of the list's salt, so the teacher can be shown it again although only its hash
is stored. It travels in a link's fragment and in a form field, neither of which is logged.
"""

import hmac
import secrets

from flask import abort, current_app
from itsdangerous import want_bytes

from app.rules.words.codes import read_code
from app.storage.class_lists import ClassList, ClassLists, Lock
from app.storage.players import hashed
from app.storage.sessions import player_session

_KEY_LENGTH = 32


def class_lists() -> ClassLists:
    """Give the lists as this player sees them."""
    return ClassLists(player_session())


def kept_list(code: str) -> ClassList:
    """Give a list that this player keeps. Any other, there or not, is answered alike."""
    kept = class_lists().kept(code) if read_code(code) == code else []
    return kept[0] if kept else abort(403)


def list_to_change(code: str) -> ClassList:
    """Give a list that this player keeps, held until the move ends."""
    class_lists().use(kept_list(code).code)
    # Asked again, since it may have been deleted while this move waited its turn.
    return kept_list(code)


def new_lock() -> Lock:
    """Make a private key, and give what is stored of it."""
    salt = secrets.token_hex(16)
    return Lock(salt, hashed(_key(salt)))


def key_to(lock: Lock) -> str:
    """Give the private key, or nothing if SECRET_KEY has changed since it was made."""
    key = _key(lock.key_salt)
    return key if hashed(key) == lock.key_hash else ""


def hash_of(pasted: str) -> str:
    """Hash a key that was pasted alone or as a whole link."""
    return hashed("".join(pasted.rpartition("#")[2].split()).lower())


def _key(salt: str) -> str:
    secret = want_bytes(current_app.config["SECRET_KEY"])
    return hmac.new(secret, f"list key:{salt}".encode(), "sha256").hexdigest()[:_KEY_LENGTH]
