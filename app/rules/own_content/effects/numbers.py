"""Effect kinds that change a number, or how rolls and damage treat their bearer."""

from collections.abc import Callable, Sequence
from typing import get_args

from app.rules.core.character import ABILITIES
from app.rules.own_content.effects.fields import Field, Values, flag, labelled, number, one, several
from app.rules.own_content.effects.kind import (
    FEATURES,
    FEATURES_AND_ITEMS,
    MODIFIERS,
    EffectKind,
    Subject,
    bonus_fields,
    fixed,
    gives,
)
from app.rules.own_content.effects.sentences import ROLL_WORDS, WHEN, sentence
from app.rules.schema.amounts import Sum
from app.rules.schema.damage_types import DAMAGE_TYPES, NONMAGICAL
from app.rules.schema.features import Feature
from app.rules.schema.modifiers import Modifier, RollKind, Stat, When

Build = Callable[[Subject, Values], Feature]

NUMBERS, DEFENCES, WEAPONS = "Numbers on the sheet", "Defences", "Weapon attacks"
SPELLS = "Spells"
# A spell's effects last as long as it does, and only some stats are read again during a battle.
LASTING = (*FEATURES_AND_ITEMS, "spell")
ANY_ROW = (*LASTING, "companion")
CONDITIONS = (
    *("blinded", "charmed", "frightened", "grappled", "incapacitated", "paralyzed", "poisoned"),
    *("prone", "restrained", "stunned"),
)
ROLLS = {
    roll: sentence(ROLL_WORDS.get(roll, roll)).removesuffix(".") for roll in get_args(RollKind)
}


def when_field(label: str, anyway: str, *conditions: When) -> Field:
    """Return the field for what must be worn or wielded."""
    options: dict[str, str] = {when: WHEN[when].capitalize() for when in conditions}
    return one("when", label, {"": anyway, **options})


_WEARING = when_field(
    "When", "Always", "armored", "unarmored", "unarmored, no shield", "no heavy armor"
)
_WIELDING = when_field("Which attacks", "With any weapon", "melee", "ranged", "strength melee")


def _bonus(stat: Stat) -> Build:
    def build(subject: Subject, values: Values) -> Feature:
        amount = subject.amount(values["bonus"], values.get("plus", ""))
        modifier = Modifier(stat, amount, of=values.get("of", ""), when=values.get("when", ""))
        return gives(modifiers=(modifier,))

    return build


def _each(stat: Stat) -> Build:
    return lambda _subject, values: gives(
        modifiers=tuple(Modifier(stat, of=name) for name in values["of"])
    )


def _unless_spell(*fields: Field, otherwise: Field) -> Callable[[Subject], Sequence[Field]]:
    """Return the fields, and one more for any row but a spell, whose condition would ignore it."""
    return lambda subject: fields if subject.is_spell else (*fields, otherwise)


def _hit_points(subject: Subject, values: Values) -> Feature:
    each = Sum(level=float(values["bonus"]), of=subject.class_name)
    amount = each if values["each_level"] else values["bonus"]
    return gives(modifiers=(Modifier("hit points", amount),))


def _unarmored(_subject: Subject, values: Values) -> Feature:
    abilities = ("Dexterity",) * values["dexterity"] + (values["plus"],) * bool(values["plus"])
    when: When = "unarmored" if values["shield"] else "unarmored, no shield"
    formula = Sum(base=values["base"], abilities=abilities)
    return gives(modifiers=(Modifier("unarmored armor class", formula, when=when),))


def _check_fields(subject: Subject) -> Sequence[Field]:
    checks = {name: name.capitalize() for name in (*subject.compendium.skills, *ABILITIES)}
    return (one("of", "Which checks", {"": "Every ability check", **checks}), *bonus_fields())


def _critical_range(_subject: Subject, values: Values) -> Feature:
    return gives(modifiers=(Modifier("critical range", 20 - values["lowest"]),))


KINDS = (
    EffectKind(
        "hit points",
        "More hit points",
        NUMBERS,
        FEATURES,
        fixed(number("bonus", "Hit points", 1, 10, 1), flag("each_level", "For each level", True)),
        _hit_points,
    ),
    EffectKind(
        "initiative",
        "A bonus to initiative",
        NUMBERS,
        FEATURES_AND_ITEMS,
        fixed(*bonus_fields()),
        _bonus("initiative"),
    ),
    EffectKind(
        "speed",
        "More speed",
        NUMBERS,
        FEATURES_AND_ITEMS,
        fixed(number("bonus", "Extra feet", -30, 60, 10), _WEARING),
        _bonus("speed"),
    ),
    EffectKind(
        "darkvision",
        "Darkvision",
        NUMBERS,
        (*FEATURES_AND_ITEMS, "companion"),
        fixed(number("bonus", "Range in feet", 5, 300, 60)),
        _bonus("darkvision"),
    ),
    EffectKind(
        "checks",
        "A bonus to a skill or to ability checks",
        NUMBERS,
        FEATURES_AND_ITEMS,
        _check_fields,
        _bonus("checks"),
    ),
    EffectKind(
        "advantage",
        "Advantage on a kind of roll",
        NUMBERS,
        ANY_ROW,
        fixed(several("of", "Advantage on", ROLLS, required=True)),
        _each("advantage"),
    ),
    EffectKind(
        "disadvantage",
        "Disadvantage on a kind of roll",
        NUMBERS,
        (*FEATURES_AND_ITEMS, "companion"),
        fixed(several("of", "Disadvantage on", ROLLS, required=True)),
        _each("disadvantage"),
    ),
    EffectKind(
        "lucky",
        "Reroll a 1 on a d20",
        NUMBERS,
        FEATURES_AND_ITEMS,
        fixed(),
        lambda _subject, _values: gives(modifiers=(Modifier("lucky"),)),
    ),
    EffectKind(
        "armor class",
        "A bonus to armour class",
        DEFENCES,
        LASTING,
        _unless_spell(*bonus_fields(maximum=10), otherwise=_WEARING),
        _bonus("armor class"),
    ),
    EffectKind(
        "unarmored defense",
        "Unarmoured defence, or natural armour",
        DEFENCES,
        FEATURES_AND_ITEMS,
        fixed(
            number("base", "Armour class starts at", 10, 20, 10),
            flag("dexterity", "Add your Dexterity modifier", True),
            one("plus", "Also add", {"": "Nothing", **MODIFIERS}),
            flag("shield", "It still works with a shield", True),
        ),
        _unarmored,
    ),
    EffectKind(
        "saves",
        "A bonus to saving throws",
        DEFENCES,
        LASTING,
        _unless_spell(
            *bonus_fields(maximum=10),
            otherwise=one("of", "Which saves", {"": "All", **labelled(ABILITIES)}),
        ),
        _bonus("saves"),
    ),
    EffectKind(
        "resistance",
        "Resistance to damage",
        DEFENCES,
        ANY_ROW,
        fixed(several("of", "Half damage from", (*DAMAGE_TYPES, *NONMAGICAL), required=True)),
        _each("resistance"),
    ),
    EffectKind(
        "immunity",
        "Immunity to damage or a condition",
        DEFENCES,
        ANY_ROW,
        fixed(several("of", "Immune to", (*DAMAGE_TYPES, *CONDITIONS, "asleep"), required=True)),
        _each("immunity"),
    ),
    EffectKind(
        "vulnerability",
        "Vulnerability to damage",
        DEFENCES,
        (*FEATURES_AND_ITEMS, "companion"),
        fixed(several("of", "Double damage from", DAMAGE_TYPES, required=True)),
        _each("vulnerability"),
    ),
    EffectKind(
        "weapon attack",
        "A bonus to hit with weapons",
        WEAPONS,
        LASTING,
        fixed(*bonus_fields(maximum=10), _WIELDING),
        _bonus("weapon attack"),
    ),
    EffectKind(
        "weapon damage",
        "A bonus to weapon damage",
        WEAPONS,
        LASTING,
        fixed(*bonus_fields(), _WIELDING),
        _bonus("weapon damage"),
    ),
    EffectKind(
        "extra attack",
        "Extra attack",
        WEAPONS,
        FEATURES,
        fixed(number("bonus", "Attacks with one action", 2, 4, 2)),
        _bonus("attacks"),
    ),
    EffectKind(
        "critical range",
        "More critical hits",
        WEAPONS,
        LASTING,
        fixed(number("lowest", "Lowest roll that is a critical hit", 17, 19, 19)),
        _critical_range,
    ),
    EffectKind(
        "spell attack",
        "A bonus to spell attacks",
        SPELLS,
        FEATURES_AND_ITEMS,
        fixed(*bonus_fields(maximum=10)),
        _bonus("spell attack"),
    ),
    EffectKind(
        "spell save DC",
        "A bonus to your spell save DC",
        SPELLS,
        FEATURES_AND_ITEMS,
        fixed(*bonus_fields(maximum=10)),
        _bonus("spell save DC"),
    ),
)
