"""What a character level gave, found by comparing the sheets before and after it."""

from collections.abc import Iterator
from typing import NamedTuple

from app.rules.builder.scores import level_hit_points
from app.rules.core.character import Character
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.core.pools import slot_level
from app.rules.schema.compendium import Compendium
from app.rules.sheet.sheet import FeatureLine, Sheet, sheet_of


class Increase(NamedTuple):
    """A number on the sheet that a level changed."""

    what: str
    was: str
    now: str


class Gains(NamedTuple):
    """A level's hit points, new features, automatic spells and increased numbers."""

    hit_points: int
    features: tuple[FeatureLine, ...]
    spells: tuple[str, ...]
    rises: tuple[Increase, ...]


def gains_at(compendium: Compendium, character: Character, level: int) -> Gains:
    """Return what a character level gave. Level 1 is compared with itself, so nothing rises."""
    before = _sheet_at(compendium, character, max(1, level - 1))
    after = _sheet_at(compendium, character, level)
    had = {castable.spell.name for castable in before.spells}
    automatic = (
        castable.spell.name
        for castable in after.spells
        if castable.source not in character["Choices"]
    )
    return Gains(
        hit_points=level_hit_points(compendium, character, level),
        features=tuple(line for line in after.feature_lines if line.character_level == level),
        spells=tuple(name for name in dict.fromkeys(automatic) if name not in had),
        rises=tuple(
            increase for increase in _compare(before, after) if increase.was != increase.now
        ),
    )


def _sheet_at(compendium: Compendium, character: Character, level: int) -> Sheet:
    earlier = character.copy()
    earlier["XP"] = XP_FOR_LEVEL[level]
    return sheet_of(compendium, earlier)


def _compare(before: Sheet, after: Sheet) -> Iterator[Increase]:
    yield Increase(
        "proficiency bonus", f"+{before.proficiency_bonus}", f"+{after.proficiency_bonus}"
    )
    for spell_level, slots in after.spell_slots.items():
        old_slots = before.spell_slots.get(spell_level, 0)
        yield Increase(f"level {spell_level} spell slots", str(old_slots), str(slots))
    for name, pool in after.pools.items():
        if name in before.pools and not slot_level(name):
            size = "unlimited" if pool.unlimited else str(pool.size)
            was = before.pools[name]
            yield Increase(name, size if was.unlimited else str(was.size), size)
    notes = {line.title: line.note for line in before.feature_lines if line.feature.column}
    for line in after.feature_lines:
        if line.title in notes:
            yield Increase(line.title, notes[line.title], line.note)
