"""A hero as they stand now, with their conditions and active effects counted."""

import dataclasses
from itertools import filterfalse
from typing import NamedTuple

from msgspec.structs import replace

from app.rules.core.caching import cached
from app.rules.core.character import ActiveEffect, Character
from app.rules.encounters.profiles import profile_of_hero, profile_of_monster, profile_of_sheet
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import HOUR, Condition, Trait
from app.rules.schema.characters import SheetCondition
from app.rules.schema.compendium import Compendium
from app.rules.schema.lasting import LastingEffect
from app.rules.schema.modifiers import Modifier
from app.rules.sheet.active import active_entries
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.tracking import vitality
from app.rules.table.lasting import effect_named
from app.rules.table.shapes import sheet_in_form

_NARROWED_STATS = ("imbued weapon", "natural weapon", "weapon attack", "weapon damage", "saves")


class Active(NamedTuple):
    """An effect that is on a hero, and what is stored about it."""

    effect: LastingEffect
    entry: ActiveEffect

    @property
    def condition(self) -> Condition:
        """Return what it does, at the level at which it was cast."""
        return self.effect.condition_at(self.entry["level"])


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


def active_form(compendium: Compendium, character: Character) -> Active | None:
    """Return the effect that has put the character in another creature's body, if any."""
    effects = active_effects(compendium, character)
    return next((it for it in effects if it.condition.form in compendium.monsters), None)


def conditions_now(compendium: Compendium, character: Character) -> list[tuple[str, Condition]]:
    """Return every condition and effect as the engine plays it, with its name on the sheet.

    A character at 0 hit points is unconscious. An effect's immunity suspends a marked condition.
    """
    # One effect from two sources, such as haste and a potion of speed, counts once.
    lasting = {it.condition: it.effect.name for it in active_effects(compendium, character)}
    immune = {it.of for row in lasting for it in row.modifiers if it.stat == "immunity"}
    is_down = vitality(character) in ("dying", "stable")
    marked = [
        (name, _played(row))
        for name, row in compendium.sheet_conditions.items()
        if (name in character["Conditions"] and name not in immune) or (is_down and row.unconscious)
    ]
    return [*marked, *((name, condition) for condition, name in lasting.items())]


def sheet_now(compendium: Compendium, character: Character) -> Sheet:
    """Return the sheet with conditions and active effects in its breakdowns."""
    conditions = conditions_now(compendium, character)
    traits = [Trait(name, row.summary, row.modifiers) for name, row in conditions]
    if form := active_form(compendium, character):
        return sheet_in_form(compendium, character, form.effect, traits)
    if traits:
        return sheet_of(compendium, character, traits)
    return cached_sheet(build_key(compendium, character))


def stats_now(compendium: Compendium, character: Character) -> EffectiveStats:
    """Return the engine's stats for the character, with conditions and active effects."""
    return _stats(build_key(compendium, character), tuple(conditions_now(compendium, character)))


@cached(max_entries=64)
def _stats(build: BuildKey, conditions: tuple[tuple[str, Condition], ...]) -> EffectiveStats:
    """Return the stats. What the engine cannot add in a battle is compiled into the profile."""
    compendium, rows = build.compendium, [row for _, row in conditions]
    built_in = [
        Trait(name, "", modifiers)
        for name, row in conditions
        if (modifiers := tuple(filter(_needs_the_sheet, row.modifiers)))
    ]
    if built_in:
        profile = profile_of_sheet(sheet_of(compendium, build.character(), built_in))
        rows = [
            replace(row, modifiers=tuple(filterfalse(_needs_the_sheet, row.modifiers)))
            for row in rows
        ]
    else:
        profile = profile_of_hero(build)
    # A profile has only the few forms that battles offer.
    beasts = (row.form for row in rows if row.form in compendium.monsters)
    forms = {beast: profile_of_monster(compendium, beast) for beast in beasts}
    return effective_stats(dataclasses.replace(profile, forms=forms), tuple(rows))


def _needs_the_sheet(modifier: Modifier) -> bool:
    """Return whether a modifier depends on what is worn or wielded, or is for only one save."""
    narrowed = modifier.stat in _NARROWED_STATS and bool(modifier.of)
    return narrowed or modifier.when not in ("", "melee", "ranged", "strength melee")


@cached(max_entries=64)
def _played(row: SheetCondition) -> Condition:
    """Return a marked condition as a Condition. It is cached because rows hash by identity."""
    return Condition(row.name, row.summary, row.modifiers)
