"""Reads monsters as a game master types them: "an ogre and six wolves", "3x orc", "kobold:6"."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from app.rules.core.refusal import Refusal
from app.rules.encounters.bestiary import monster_called, search_key
from app.rules.schema.compendium import Compendium

MAX_SUGGESTIONS = 8

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_NUMBERS, start=1)}
_COUNT_FIRST = re.compile(rf"(?P<count>[0-9]{{1,4}}|{'|'.join(_WORDS)})(?: ?[x×])? (?P<name>.+)")
_COUNT_LAST = re.compile(r"(?P<name>.+?) ?(?::| x|×) ?(?P<count>[0-9]{1,4})")
_SEPARATOR = re.compile(r",|;|\+|&|\band\b")
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("i", "us"))


def read_monsters(compendium: Compendium, text: str, count: int = 1) -> list[tuple[str, int]]:
    """Return each kind with its number, which by default is ``count``.

    Raise Refusal if one is unknown. If it is the only one, the refusal has names to suggest.
    """
    text = " ".join(text.lower().split())
    if whole := monster_named(compendium, text):
        return [(whole, count)]
    parts = [_counted(part.strip(), count) for part in _SEPARATOR.split(text) if part.strip()]
    if not parts:
        raise Refusal("Type a monster’s name.", "name")
    found = []
    for name, number in parts:
        if not (kind := monster_named(compendium, name)):
            raise _unknown(compendium, name, offer=len(parts) == 1)
        found.append((kind, number))
    return found


def typed_count(text: str, default: int) -> int:
    """Return the number that was typed with one monster's name, if any was."""
    return _counted(" ".join(text.lower().split()), default)[1]


def monster_named(compendium: Compendium, text: str) -> str:
    """Return the kind with this name, alias or plural, or else ""."""
    found = (monster_called(compendium, name) for name in (text, *_singulars(text)))
    return next((monster.name for monster in found if monster), "")


def _counted(text: str, default: int) -> tuple[str, int]:
    if match := _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text):
        return match["name"], _WORDS.get(match["count"]) or int(match["count"])
    return text, default


def _singulars(text: str) -> Iterator[str]:
    text = text.partition("/")[0]  # "succubi/incubi" is found by its first name
    head, joint, tail = text.partition(" (" if " (" in text else " of ")
    for ending, singular in _PLURAL_ENDINGS:
        if head.endswith(ending):
            yield head.removesuffix(ending) + singular + joint + tail


def _unknown(compendium: Compendium, name: str, *, offer: bool) -> Refusal:
    key = search_key(name)
    words = [word.removesuffix("s") for word in key.split()]
    holding = [kind for kind in compendium.bestiary if words and all(it in kind for it in words)]
    # A hill giant is a giant, and a giant rat is not.
    holding.sort(key=lambda kind: (words[-1] not in kind.split()[-1], len(kind)))
    closest = holding[:MAX_SUGGESTIONS] or get_close_matches(key, compendium.bestiary)
    reason = f"There is no monster called “{name[:40]}”."
    if closest and offer:
        return Refusal(f"{reason} Did you mean one of these?", "name", suggestions=closest)
    return Refusal(f"{reason} Did you mean {closest[0]}?" if closest else reason, "name")
