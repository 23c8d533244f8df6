"""A hero as they stand now, with their conditions and active effects counted."""

from typing import NamedTuple

from app.rules.core.caching import cached
from app.rules.core.character import ActiveEffect, Character
from app.rules.encounters.profiles import profile_of_hero
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import HOUR, Condition, Trait
from app.rules.schema.characters import SheetCondition
from app.rules.schema.compendium import Compendium
from app.rules.schema.lasting import LastingEffect
from app.rules.sheet.active import active_entries
from app.rules.sheet.cache import build_key
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.table.lasting import effect_named


class Active(NamedTuple):
    """An effect that is on a hero, and what is stored about it."""

    effect: LastingEffect
    entry: ActiveEffect


def active_effects(compendium: Compendium, character: Character) -> list[Active]:
    """Return the effects on a character. One whose row they no longer have is left out."""
    carried = [
        ActiveEffect(name=name, rounds=8 * HOUR, concentration=False, level=0, damage=0)
        for name in character["Conditions"]
        if name in compendium.lasting_conditions
    ]
    entries = {entry["name"]: entry for entry in (*carried, *active_entries(character))}
    if not entries:
        return []
    build = build_key(compendium, character)
    found = ((effect_named(build, name), entry) for name, entry in entries.items())
    return [Active(effect, entry) for effect, entry in found if effect]


def conditions_now(compendium: Compendium, character: Character) -> list[tuple[str, Condition]]:
    """Return every condition and effect as the engine plays it, with its name on the sheet."""
    rows = compendium.sheet_conditions
    marked = [(name, _played(rows[name])) for name in character["Conditions"] if name in rows]
    # One effect from two sources, such as haste and a potion of speed, counts once.
    lasting = {it.condition: it.name for it, _ in active_effects(compendium, character)}
    return [*marked, *((name, condition) for condition, name in lasting.items())]


def sheet_now(compendium: Compendium, character: Character) -> Sheet:
    """Return the sheet with conditions and active effects in its breakdowns."""
    conditions = conditions_now(compendium, character)
    traits = [Trait(name, row.summary, row.modifiers) for name, row in conditions]
    return sheet_of(compendium, character, traits)


def stats_now(compendium: Compendium, character: Character) -> EffectiveStats:
    """Return the engine's stats for the character, with conditions and active effects."""
    conditions = tuple(condition for _, condition in conditions_now(compendium, character))
    return effective_stats(profile_of_hero(build_key(compendium, character)), conditions)


@cached(max_entries=64)
def _played(row: SheetCondition) -> Condition:
    """Return a marked condition as a Condition. It is cached because rows hash by identity."""
    return Condition(row.name, row.summary, row.modifiers)
