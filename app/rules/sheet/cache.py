"""Sheets cached between requests. Most pages show a character whose build has not changed.

A key leaves out keepsakes, notes and whatever else is long and changes no figure.
"""

from collections import Counter
from typing import Any, NamedTuple, cast

import msgspec

from app.rules.core.caching import BUDGET, cached
from app.rules.core.character import ABILITIES, Character
from app.rules.core.levels import XP_FOR_LEVEL, level_of
from app.rules.schema.compendium import Compendium
from app.rules.sheet.sheet import Sheet, sheet_of

_SHEET_BYTES = 50_000  # at level 20
_BUILD_KEYS = ("Race", "Class", "ClassByLevel", *ABILITIES, "Equipped", "Choices", "Adjustments")


class BuildKey(NamedTuple):
    """A cache key that holds exactly what a sheet depends on."""

    compendium: Compendium
    json: bytes

    def character(self) -> Character:
        """Return a partial character, with only the fields that are in the key."""
        build = msgspec.json.decode(self.json)
        build["Inventory"] = list(Counter(build["Inventory"]).elements())
        return cast(Character, build)


def build_key(compendium: Compendium, character: Character) -> BuildKey:
    """Return the key of a character's build. Keepsakes are left out, as they change nothing."""
    build = {key: cast(dict[str, Any], character)[key] for key in _BUILD_KEYS}
    build["XP"] = XP_FOR_LEVEL[level_of(character)]
    counts = Counter(character["Inventory"])
    build["Inventory"] = {name: count for name, count in counts.items() if name in compendium.items}
    return BuildKey(compendium, msgspec.json.encode(build))


@cached(max_entries=128)
def cached_sheet(key: BuildKey) -> Sheet:
    """Return the sheet of a build."""
    BUDGET.spend(_SHEET_BYTES + len(key.json))
    return sheet_of(key.compendium, key.character())
