"""The spells on a sheet, and how each of them is cast."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.rules.core.character import Ability
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import CastingMethod, Rest
from app.rules.schema.spells import Spell
from app.rules.sheet.breakdown import Bonuses, Breakdown, Term, add_up
from app.rules.sheet.build import Build, KnownSpell


@dataclass(frozen=True)
class CastableSpell:
    """One way to cast a spell. A cantrip is cast "at will".

    ``level`` is the spell level at which it is cast without a slot. ``pool`` names the pool that
    casting it spends, if there is one.
    """

    spell: Spell
    how: CastingMethod
    level: int
    pool: str
    rest: Rest
    ability: Ability
    save_dc: int
    attack_bonus: int
    always_prepared: bool
    source: str


def slots_of(build: Build) -> Mapping[int, int]:
    """Return the number of spell slots at each spell level."""
    spellcasting = build.character_class.spellcasting
    return dict(spellcasting.slots[build.class_level() - 1]) if spellcasting else {}


def save_dc(ability: Ability, bonuses: Bonuses) -> Breakdown:
    """Return the DC of saves against spells cast with an ability."""
    return add_up(Term(8, "base"), bonuses.proficiency(), bonuses.ability(ability))


def attack_bonus(ability: Ability, bonuses: Bonuses) -> Breakdown:
    """Return the bonus of spell attacks made with an ability."""
    return add_up(bonuses.proficiency(), bonuses.ability(ability), *bonuses.terms("spell attack"))


def castable_spells(build: Build, bonuses: Bonuses) -> tuple[CastableSpell, ...]:
    """Return every way in which the character can cast a spell, by spell level and name."""
    spellcasting = build.character_class.spellcasting
    default = spellcasting.ability if spellcasting else None
    spells = [
        _castable(build.compendium, known, ability, bonuses)
        for known in build.spells
        if known.spell in build.compendium.spells and (ability := known.casting.ability or default)
    ]
    return tuple(sorted(spells, key=lambda castable: (castable.spell.level, castable.spell.name)))


def _castable(
    compendium: Compendium, known: KnownSpell, ability: Ability, bonuses: Bonuses
) -> CastableSpell:
    spell, casting = compendium.spells[known.spell], known.casting
    return CastableSpell(
        spell=spell,
        how=casting.how if spell.level else "at will",
        level=casting.level or spell.level,
        pool=spell.name if casting.how in ("pool", "slot and pool") else "",
        rest=casting.rest,
        ability=ability,
        save_dc=save_dc(ability, bonuses).value,
        attack_bonus=attack_bonus(ability, bonuses).value,
        always_prepared=casting.always_prepared,
        source=known.source,
    )
