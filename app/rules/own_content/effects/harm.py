"""The fields that attacks, saves and healing share: dice, a DC, and a condition."""

from collections.abc import Mapping
from typing import Any

from app.rules.core.caching import cached
from app.rules.core.dice import NO_DICE, Dice
from app.rules.own_content.effects.castings import rounds_of
from app.rules.own_content.effects.fields import Field, Values, dice, labelled, number, one
from app.rules.own_content.effects.kind import ADDITIONS, MODIFIERS, Subject
from app.rules.own_content.effects.numbers import CONDITIONS
from app.rules.own_content.references import parts_of
from app.rules.schema.actions import MINUTE, Apply, Condition, Damage
from app.rules.schema.amounts import SPELLCASTING, Amount, ByLevel, Sum
from app.rules.schema.compendium import Compendium
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.schema.spells import Spell

CANTRIP_LEVELS = (1, 5, 11, 17)
BASE_DC = 8
_LASTS = {
    "save": "Until it makes the save, which it repeats each turn",
    "round": "Until the end of your next turn",
    "whole": "A minute, or as long as the spell",
}


def roll_fields(subject: Subject, label: str, *, required: bool = True) -> list[Field]:
    """Return the fields of a roll of damage or healing."""
    fields = [dice("dice", label, required=required)]
    growth = {"": "They stay the same", "level": "More at levels 5, 11 and 17, as a cantrip's"}
    if isinstance(subject.row, Spell):
        growth["slot"] = "One more for each higher slot"
        usual = "slot" if subject.row.level else "level"
        additions = {"": "Nothing", SPELLCASTING: "Your spellcasting modifier"}
        fields += [one("growth", "The dice grow", growth, usual), one("plus", "Plus", additions)]
    elif subject.has_features:
        fields.append(one("plus", "Plus", ADDITIONS))
        fields.append(one("growth", "The dice grow", growth, advanced=True))
    return fields


def scaling(subject: Subject, values: Values) -> dict[str, Any]:
    """Return the fields of a Damage or a Heal, from the values of ``roll_fields``."""
    rolled, growth = values["dice"], values.get("growth") if values["dice"].number else ""
    steps = {level: rolled.number * step for step, level in enumerate(CANTRIP_LEVELS, start=1)}
    return {
        "dice": rolled,
        "plus": subject.amount(0, values.get("plus", "")),
        "number": ByLevel(steps, of=subject.class_name) if growth == "level" else 0,
        "per_slot": Dice(1, rolled.sides) if growth == "slot" else NO_DICE,
    }


def damage_type_field(*, weapons: bool = False) -> Field:
    """Return the field for a type of damage, which may be that of the weapon that hit."""
    types = {"": "The same as the weapon"} if weapons else {}
    return one("damage_type", "Type of damage", {**types, **labelled(DAMAGE_TYPES)})


def damage_of(subject: Subject, values: Values) -> tuple[Damage, ...]:
    """Return the damage that the values describe, if there is any."""
    if values["dice"] == NO_DICE and not values.get("plus"):
        return ()
    magic = subject.is_magic
    return (Damage(damage_type=values["damage_type"], magic=magic, **scaling(subject, values)),)


def dc_fields(subject: Subject, **more: Any) -> list[Field]:
    """Return the field that sets a save's DC. A spell uses its caster's."""
    if subject.has_features:
        return [one("dc_ability", "The DC is 8 + your proficiency bonus +", MODIFIERS, **more)]
    return [] if subject.is_spell else [number("dc", "DC", 1, 30, 13, **more)]


def dc_of(values: Values) -> Amount:
    """Return the DC that the values of ``dc_fields`` describe, where 0 is the caster's."""
    if "dc_ability" in values:
        return Sum(base=BASE_DC, abilities=(values["dc_ability"],), proficiency=1)
    dc: int = values.get("dc", 0)
    return dc


def condition_fields(subject: Subject, **more: Any) -> list[Field]:
    """Return the fields of a condition that a failed save brings."""
    names = {"": "Nothing more", **labelled(list(usual_conditions(subject.compendium.base)))}
    return [
        one("condition", "A failed save leaves it", names, **more),
        one("lasts", "That lasts", _LASTS, advanced=True),
    ]


def condition_of(subject: Subject, values: Values) -> tuple[Apply, ...]:
    """Return the condition that the values of ``condition_fields`` describe, if there is one."""
    if not values["condition"]:
        return ()
    condition = usual_conditions(subject.compendium.base)[values["condition"]]
    if values["lasts"] == "round":
        return (Apply(condition, rounds=1, lingers=True),)
    rounds = rounds_of(subject.row.duration) if isinstance(subject.row, Spell) else MINUTE
    return (Apply(condition, rounds, repeat=values["lasts"] == "save"),)


@cached(max_entries=2)
def usual_conditions(compendium: Compendium) -> Mapping[str, Condition]:
    """Return the usual conditions, which are held only by the rows that cause them."""
    rows = (
        *compendium.bestiary.values(),
        *compendium.classes.values(),
        *compendium.spells.values(),
    )
    found = {part.name: part for part in parts_of(rows) if isinstance(part, Condition)}
    return {name: found[name] for name in (*CONDITIONS, "asleep") if name in found}
