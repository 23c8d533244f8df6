"""Recognise a word of a list after the teacher has changed its capitals."""

from collections.abc import Collection

_DOT_ABOVE = "\u0307"


def respellings(old: Collection[str], new: Collection[str]) -> dict[str, str]:
    """Return how each old word that is still there is written now. No two become one.

    >>> respellings(["paris", "ışık", "Straße", "gone"], ["Paris", "IŞIK", "STRASSE"])
    {'paris': 'Paris', 'ışık': 'IŞIK', 'Straße': 'STRASSE'}
    >>> respellings(["Maße", "Masse"], ["masse"])
    {'Masse': 'masse'}
    """
    matched: dict[str, str] = {}
    # The closest likeness comes first, since capitals lose the difference between ß and ss.
    for key in (str, str.lower, _without_case):
        taken = set(matched.values())
        free = {key(word): word for word in new if word not in taken}
        for word in old:
            if word not in matched and key(word) in free:
                matched[word] = free.pop(key(word))
    return matched


def _without_case(word: str) -> str:
    # By way of capitals and without the dot, so that Turkish ı meets I, and i meets İ.
    return word.upper().casefold().replace(_DOT_ABOVE, "")
