"""Words that are still being guessed are in ROT13, so that a look at a backup spoils no game."""

import codecs
from typing import Any


def toggle_spoilers(value: Any) -> Any:
    """Return a copy of a save's part with its secret words hidden, or if hidden, put back.

    >>> toggle_spoilers({"puzzle": {"word": "otter", "guesses": "e"}})
    {'puzzle': {'word': 'bggre', 'guesses': 'e'}}
    """
    if not isinstance(value, dict):
        return value
    copy = {key: toggle_spoilers(entry) for key, entry in value.items()}
    match value:
        case {"word": str(word), "guesses": _}:  # a puzzle
            copy["word"] = _rot13(word)
        case {"meaning": str(meaning), "puzzle": _}:  # a round
            copy["meaning"] = _rot13(meaning)
        case {"words": list(words), "doors": _}:  # a run
            copy["words"] = list(map(_rot13, words))
    return copy


def _rot13(text: str) -> str:
    return codecs.encode(text, "rot13")
