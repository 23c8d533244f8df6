"""Effect kinds that are something to do on a turn, and the uses that limit them."""

from collections.abc import Sequence
from typing import Any

from app.rules.core.character import ABILITIES
from app.rules.core.dice import NO_DICE
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects import harm
from app.rules.own_content.effects.castings import boon
from app.rules.own_content.effects.costs import pool_fields, pool_of, price_fields, price_of
from app.rules.own_content.effects.fields import Field, Values, dice, flag, number, one, several
from app.rules.own_content.effects.kind import (
    ADDITIONS,
    FEATURES,
    FEATURES_AND_ITEMS,
    EffectKind,
    Subject,
    fixed,
    gives,
)
from app.rules.own_content.effects.numbers import ANY_ROW, LASTING, ROLLS
from app.rules.schema.actions import (
    LEGENDARY_POOL,
    Action,
    Apply,
    Attack,
    Cost,
    Damage,
    Effect,
    Heal,
    Save,
    Trigger,
)
from app.rules.schema.amounts import Sum
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.schema.features import Feature
from app.rules.schema.items import Item
from app.rules.schema.modifiers import Modifier, Stat, advantage, resistance
from app.rules.schema.monsters import Monster

ACTIONS = "Things to do in a fight"
_TIMES = {"action": "An action", "bonus": "A bonus action"}
_REACH = {"ranged": "At range", "melee": "In melee"}
_AREAS = {
    "1": "One creature",
    "2": "Two, or a small area such as a 15-foot cone",
    "3": "Three, or a large area such as a 20-foot radius",
    "4": "Four, or a huge area",
}
_RECHARGES = {"0": "Every turn", "5": "Recharge 5–6", "6": "Recharge 6"}
_MONSTER_USE_FIELDS = (
    one("time", "It takes", {**_TIMES, "legendary": "A legendary action"}),
    one("recharge", "How often", _RECHARGES),
)


def _use_fields(subject: Subject, time: str = "action", uses: int = 0) -> list[Field]:
    """Return the fields for what an action takes. A spell has its casting time and its slot."""
    if subject.is_spell:
        return []
    if isinstance(subject.row, Monster):
        return list(_MONSTER_USE_FIELDS)
    return [one("time", "It takes", _TIMES, time), *price_fields(subject, uses)]


def _action(subject: Subject, values: Values, *effects: Effect, **more: Any) -> Feature:
    costs, uses = price_of(subject, values)
    more = {"kind": "item" if isinstance(subject.row, Item) else "feature", **more}
    if values.get("time") == "legendary":
        costs = (Cost(LEGENDARY_POOL),)
    more["recharge"] = int(values.get("recharge", 0))
    action = Action(subject.name, effects, values.get("time", "action"), costs=costs, **more)
    return gives(actions=(action,), uses=uses)


def _attack_fields(subject: Subject) -> Sequence[Field]:
    fields = [one("reach", "Made", _REACH)]
    if subject.has_features:
        fields.append(one("ability", "To hit, add your proficiency bonus and", ABILITIES))
    elif not subject.is_spell:
        fields.append(number("to_hit", "Bonus to hit", 0, 20, 0, hint="0 means your own."))
    return [
        *fields,
        *harm.roll_fields(subject, "Damage"),
        harm.damage_type_field(),
        number("attacks", "How many attacks", 1, 6, 1, advanced=True),
        *_use_fields(subject),
    ]


def _attack(subject: Subject, values: Values) -> Feature:
    trained = Sum(abilities=(values["ability"],), proficiency=1) if "ability" in values else 0
    attack = Attack(
        subject.name,
        harm.damage_of(subject, values),
        ranged=values["reach"] == "ranged",
        spell=True,
        plus=values.get("to_hit", trained),
    )
    return _action(subject, values, attack, repeats=values["attacks"])


MONSTER_ATTACK_FIELDS = (
    number("to_hit", "Bonus to hit", -5, 20, 4),
    dice("dice", "Damage", required=True),
    harm.damage_type_field(),
    one("reach", "Made", _REACH, "melee"),
    number("attacks", "Attacks with one action", 1, 8, 1),
)


def monster_attack(subject: Subject, values: Values) -> Feature:
    """Return the attack that the values of MONSTER_ATTACK_FIELDS describe."""
    damage = Damage(values["dice"], values["damage_type"])
    attack = Attack(subject.name, (damage,), values["to_hit"], ranged=values["reach"] == "ranged")
    return _action(subject, values, *[attack] * values["attacks"], kind="weapon")


def _save_fields(subject: Subject) -> Sequence[Field]:
    return [
        one("save", "The save", ABILITIES, "Dexterity"),
        *harm.dc_fields(subject),
        *harm.roll_fields(subject, "Damage, if any", required=False),
        harm.damage_type_field(),
        flag("half", "A success still takes half of the damage"),
        *harm.condition_fields(subject),
        one("targets", "It catches", _AREAS),
        *_use_fields(subject),
    ]


def _save(subject: Subject, values: Values) -> Feature:
    damage = harm.damage_of(subject, values)
    on_fail: tuple[Effect, ...] = (*damage, *harm.condition_of(subject, values))
    if not on_fail:
        raise Refusal("Give the damage or the condition that a failed save brings.", "dice")
    half = values["half"] and bool(damage)
    save = Save(values["save"], on_fail, half=half, magic=subject.is_magic)
    return _action(subject, values, save, targets=int(values["targets"]), dc=harm.dc_of(values))


def _heal_fields(subject: Subject) -> Sequence[Field]:
    return [
        *harm.roll_fields(subject, "Hit points", required=False),
        flag("temporary", "They are temporary hit points"),
        one("aim", "For", {"ally": "You or an ally", "self": "Only you"}),
        number("targets", "How many at once", 1, 6, 1, advanced=True),
        *_use_fields(subject, uses=1),
    ]


def _heal(subject: Subject, values: Values) -> Feature:
    if values["dice"] == NO_DICE and not values.get("plus"):
        raise Refusal("Hit points: fill this in.", "dice")
    heal = Heal(temporary=values["temporary"], **harm.scaling(subject, values))
    targets = values["targets"] if values["aim"] == "ally" else 1
    return _action(subject, values, heal, aim=values["aim"], targets=targets)


_BOOSTS: dict[Stat, str] = {
    "armor class": "armour class",
    "weapon attack": "weapon attack rolls",
    "weapon damage": "weapon damage",
}


def _boost_fields(subject: Subject) -> Sequence[Field]:
    fields = []
    for stat, noun in _BOOSTS.items():
        key = stat.replace(" ", "_")
        fields.append(number(key, f"Bonus to {noun}", 0, 20, 0))
        fields.append(one(f"{key}_plus", f"Also add to {noun}", ADDITIONS, advanced=True))
    return [
        *fields,
        dice("dice", "Extra damage on each weapon hit"),
        harm.damage_type_field(weapons=True),
        number("lowest", "Lowest roll that is a critical hit", 17, 20, 20, advanced=True),
        several("resistances", "Half damage from", DAMAGE_TYPES, advanced=True),
        several("advantages", "Advantage on", ROLLS, advanced=True),
        number("rounds", "Rounds that it lasts", 1, 600, 10, hint="A minute is 10 rounds."),
        *_use_fields(subject, "bonus", uses=1),
    ]


def _boost(subject: Subject, values: Values) -> Feature:
    keys = {stat: stat.replace(" ", "_") for stat in _BOOSTS}
    amounts = {
        stat: subject.amount(values[key], values[f"{key}_plus"]) for stat, key in keys.items()
    }
    amounts["critical range"] = 20 - values["lowest"]
    modifiers = (
        *(Modifier(stat, amount) for stat, amount in amounts.items() if amount),
        *resistance(*values["resistances"]),
        *advantage(*values["advantages"]),
    )
    damage = harm.damage_of(subject, values)
    triggers = (Trigger(subject.name, "hit", effects=damage, when="weapon"),) * bool(damage)
    if not (modifiers or triggers):
        raise Refusal("Fill in at least one thing that it does.", "armor_class")
    lasting = Apply(boon(subject.name, modifiers, triggers), values["rounds"])
    return _action(subject, values, lasting, aim="self")


def _pool(subject: Subject, values: Values) -> Feature:
    if uses := pool_of(subject, values):
        return gives(uses=uses)
    raise Refusal("Give it at least one use.", "uses")


KINDS = (
    EffectKind(
        "attack",
        "A spell attack",
        ACTIONS,
        LASTING,
        _attack_fields,
        _attack,
        hint="You roll to hit, and a hit deals damage.",
        named=True,
    ),
    EffectKind(
        "companion attack",
        "An attack",
        ACTIONS,
        ("companion",),
        fixed(*MONSTER_ATTACK_FIELDS, *_MONSTER_USE_FIELDS),
        monster_attack,
        named=True,
    ),
    EffectKind(
        "save",
        "Damage or a condition, unless they save",
        ACTIONS,
        ANY_ROW,
        _save_fields,
        _save,
        named=True,
    ),
    EffectKind(
        "heal",
        "Healing, or temporary hit points",
        ACTIONS,
        ANY_ROW,
        _heal_fields,
        _heal,
        named=True,
    ),
    EffectKind(
        "boost",
        "A boost that lasts for a while",
        ACTIONS,
        FEATURES_AND_ITEMS,
        _boost_fields,
        _boost,
        hint="Something that you switch on, as a barbarian does with rage.",
        named=True,
    ),
    EffectKind(
        "uses",
        "A number of uses for each rest",
        ACTIONS,
        FEATURES,
        fixed(*pool_fields(1)),
        _pool,
        hint="The sheet counts them, and other effects can spend them.",
        named=True,
    ),
)
