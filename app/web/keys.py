"""Private keys, to a class list or to a player's saves.

A key is an HMAC of a stored salt, so its owner can be shown it again although only its hash is
stored. It travels in a link's fragment and in a form field, neither of which is logged.
"""

import hmac
import secrets

from flask import current_app
from itsdangerous import want_bytes

from app.storage.class_lists import StoredKey
from app.storage.players import hashed

_KEY_LENGTH = 32


def new_key() -> StoredKey:
    """Create a private key, and return its salt and hash for storing."""
    salt = secrets.token_hex(16)
    return StoredKey(salt, hashed(_key(salt)))


def reveal_key(stored: StoredKey) -> str:
    """Return the private key, or an empty string if SECRET_KEY has changed since it was made."""
    key = _key(stored.key_salt)
    return key if hashed(key) == stored.key_hash else ""


def hash_pasted_key(pasted: str) -> str:
    """Hash a key that was pasted alone or as a whole link."""
    return hashed("".join(pasted.rpartition("#")[2].split()).lower())


def _key(salt: str) -> str:
    secret = want_bytes(current_app.config["SECRET_KEY"])
    return hmac.new(secret, f"list key:{salt}".encode(), "sha256").hexdigest()[:_KEY_LENGTH]
