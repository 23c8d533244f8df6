"""The daily word."""

import hmac
from collections.abc import Collection
from datetime import date

from app.rules.words.decks import rank

LEVELS = ("easy", "medium")


def daily_word(words: Collection[str], day: date, secret: bytes, game: str) -> str:
    """Return a game's word for a date: the next in a shuffle that is seeded by the secret."""
    cycle, index = divmod(day.toordinal(), len(words))
    seed = hmac.new(secret, f"daily word:{game}:{cycle}".encode(), "sha256").hexdigest()
    return sorted(words, key=lambda word: rank(seed, word))[index]
