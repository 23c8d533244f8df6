"""What one level gave a hero, found by comparing their sheets on either side of it."""

from collections.abc import Iterator
from typing import NamedTuple

from app.rules.builder.scores import level_hit_points
from app.rules.core.character import Character
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.schema.compendium import Compendium
from app.rules.sheet.sheet import FeatureLine, Sheet, sheet_of


class Increase(NamedTuple):
    """A number on the sheet that a level changed."""

    what: str
    was: str
    now: str


class Gains(NamedTuple):
    """A level's hit points, its new features and unchosen spells, and the numbers that rose."""

    hit_points: int
    features: tuple[FeatureLine, ...]
    spells: tuple[str, ...]
    rises: tuple[Increase, ...]


def gains_at(compendium: Compendium, character: Character, level: int) -> Gains:
    """Say what reaching a level gave. The first has nothing before it to rise from."""
    before, after = (
        _sheet_at(compendium, character, max(1, level - 1)),
        _sheet_at(compendium, character, level),
    )
    had = {castable.spell.name for castable in before.spells}
    unchosen = (c.spell.name for c in after.spells if c.source not in character["Choices"])
    return Gains(
        hit_points=level_hit_points(compendium, character, level),
        features=tuple(entry for entry in after.feature_lines if entry.level == level),
        spells=tuple(name for name in dict.fromkeys(unchosen) if name not in had),
        rises=tuple(rise for rise in _compared(before, after) if rise.was != rise.now),
    )


def _sheet_at(compendium: Compendium, character: Character, level: int) -> Sheet:
    younger = character.copy()
    younger["XP"] = XP_FOR_LEVEL[level]
    return sheet_of(compendium, younger)


def _compared(before: Sheet, after: Sheet) -> Iterator[Increase]:
    yield Increase(
        "proficiency bonus", f"+{before.proficiency_bonus}", f"+{after.proficiency_bonus}"
    )
    for level, slots in after.spell_slots.items():
        yield Increase(
            f"level {level} spell slots", str(before.spell_slots.get(level, 0)), str(slots)
        )
    for name, pool in after.pools.items():
        if name in before.pools and not name.startswith("slot "):
            size = "unlimited" if pool.unlimited else str(pool.size)
            was = before.pools[name]
            yield Increase(name, size if was.unlimited else str(was.size), size)
    notes = {entry.title: entry.note for entry in before.feature_lines if entry.feature.column}
    for entry in after.feature_lines:
        if entry.title in notes:
            yield Increase(entry.title, notes[entry.title], entry.note)
