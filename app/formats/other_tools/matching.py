"""Match another tool's names to ours."""

import re
from collections.abc import Iterable, Iterator

from app.formats.other_tools.wording import own_name
from app.rules.core.character import ABILITIES
from app.rules.schema.compendium import Compendium

_ARMOR_AND_GROUPS = (
    *("light armor", "medium armor", "heavy armor", "shields"),
    *("simple weapons", "martial weapons"),
)
# Words that one book has in a name and another leaves out, as in "black dragon ancestor".
_FILLERS = frozenset(("the", "ancestor", "ancestry", "draconic", "dragon"))
_MIN_PREFIX_LENGTH = 4


def spellings(name: str) -> Iterator[str]:
    """Yield a name, and then each part of it that may be the name we use.

    >>> list(spellings("Fighting Style: Defense (Fighter)"))
    ['fighting style: defense (fighter)', 'fighting style: defense', 'defense', 'fighter']
    """
    name = own_name(name)
    plain, _, qualifier = name.partition(" (")
    parts = (name, plain, re.split(": | - ", plain)[-1], qualifier.removesuffix(")"))
    yield from filter(None, dict.fromkeys(parts))


class Names:
    """Some of our names, which can be found whatever the punctuation or the order of words."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_key = {key: name for name in names for key in _keys(name)}

    def exactly(self, written: str) -> str:
        """Return our name that has the same words, or ""."""
        return next((self._by_key[key] for key in _keys(written) if key in self._by_key), "")

    def find(self, written: str) -> str:
        """Return our name for the whole of what is written or for a part of it, or ""."""
        return next(filter(None, map(self.exactly, spellings(written))), "")


class Proficiencies:
    """Everything that a character can be proficient in here."""

    def __init__(self, compendium: Compendium) -> None:
        self._abbreviated = (*compendium.tools, *compendium.languages)
        weapons = (item.weapon.base for item in compendium.stock if item.weapon)
        saves = (f"{ability} saves" for ability in ABILITIES)
        self._names = Names(
            (*compendium.skills, *self._abbreviated, *weapons, *_ARMOR_AND_GROUPS, *saves)
        )

    def find(self, written: str) -> str:
        """Return our name, or "". Foundry writes most tools as the first letters of theirs."""
        start = own_name(written)
        fits = [name for name in self._abbreviated if name.startswith(start)]
        is_short_for = len(fits) == 1 and len(start) >= _MIN_PREFIX_LENGTH
        return self._names.exactly(written) or (fits[0] if is_short_for else "")

    def known(self, names: Iterable[str]) -> list[str]:
        """Return our names for those that we have."""
        return list(dict.fromkeys(filter(None, map(self.find, names))))


def _keys(name: str) -> tuple[str, ...]:
    """Return a name's words sorted, and run together in both orders, as in "lightcrossbow"."""
    words = re.findall(r"[^\W_]+", own_name(name).replace("'", ""))
    words = [word for word in words if word not in _FILLERS] or words
    return (" ".join(sorted(words)), "".join(words), "".join(reversed(words))) if words else ()
