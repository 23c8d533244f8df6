"""The spells and slots on a sheet, and how each spell is cast."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.core.character import ABILITIES, Ability
from app.rules.schema.casting import FULL_SLOTS, PACT_SLOTS
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import CastingMethod, Rest
from app.rules.schema.spells import Spell
from app.rules.sheet.adjustments import SPELL_SAVE_DC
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
    class_name: str  # if a class gave it


class ClassCasting(NamedTuple):
    """The numbers with which one class casts its spells."""

    ability: Ability
    save_dc: Breakdown
    attack_bonus: Breakdown
    pact: bool
    rituals: bool


def casting_by_class(build: Build, bonuses: Bonuses) -> dict[str, ClassCasting]:
    """Return the numbers of each class that has slots, in the order that they were taken."""
    rows = {name: build.spellcasting[name] for name in build.classes if build.class_slots(name)}
    return {
        name: ClassCasting(
            row.ability,
            save_dc(row.ability, bonuses),
            attack_bonus(row.ability, bonuses),
            pact=row.rest == "short",
            rituals=row.rituals,
        )
        for name, row in rows.items()
    }


def slots_of(build: Build, rest: Rest) -> Mapping[int, int]:
    """Return, by spell level, the shared slots (for a long rest) or the pact slots (a short one).

    One class has the slots of its own table. Several add up their levels, each rounded down.
    """
    casters = {
        name: spellcasting
        for name, spellcasting in build.spellcasting.items()
        if spellcasting.rest == rest and build.class_slots(name)
    }
    if len(casters) < 2:
        return next((dict(build.class_slots(name)) for name in casters), {})
    level = sum(build.class_level(name) // row.divisor for name, row in casters.items())
    return dict((FULL_SLOTS if rest == "long" else PACT_SLOTS)[max(1, level) - 1])


def save_dc(ability: Ability, bonuses: Bonuses) -> Breakdown:
    """Return the DC of saves against spells cast with an ability."""
    adjusted = bonuses.adjustments(SPELL_SAVE_DC)
    return add_up(
        Term(8, "base"),
        bonuses.proficiency(),
        bonuses.ability(ability),
        *bonuses.terms("spell save DC"),
        *adjusted,
    )


def attack_bonus(ability: Ability, bonuses: Bonuses) -> Breakdown:
    """Return the bonus of spell attacks made with an ability."""
    return add_up(bonuses.proficiency(), bonuses.ability(ability), *bonuses.terms("spell attack"))


def castable_spells(build: Build, bonuses: Bonuses) -> tuple[CastableSpell, ...]:
    """Return every way in which the character can cast a spell, by spell level and name."""
    spells = [
        _castable(build.compendium, known, _ability(build, known), bonuses)
        for known in build.spells
        if known.spell in build.compendium.spells
    ]
    return tuple(sorted(spells, key=lambda castable: (castable.spell.level, castable.spell.name)))


def _ability(build: Build, known: KnownSpell) -> Ability:
    """Return a spell's own ability, or else that of the class that gave it.

    Failing that, any casting class will do, best of all one with the spell on its list. With no
    such class, the highest mental score does.
    """
    if known.casting.ability:
        return known.casting.ability
    listed = (
        name for name in build.classes if name in build.compendium.spells[known.spell].classes
    )
    for name in (known.class_name, *listed, *build.classes):
        if name in build.spellcasting:
            return build.spellcasting[name].ability
    mental = {ability: build.character[ability] for ability in ABILITIES[3:]}
    return max(mental, key=mental.__getitem__)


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
        class_name=known.class_name,
    )
