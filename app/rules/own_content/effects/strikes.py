"""Effect kinds that change weapon attacks, or answer a foe's."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from app.rules.core.character import ABILITIES
from app.rules.core.dice import NO_DICE, Dice
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects import harm
from app.rules.own_content.effects.costs import price_fields, price_of
from app.rules.own_content.effects.fields import Field, Values, dice, flag, number, one, several
from app.rules.own_content.effects.kind import (
    ADDITIONS,
    FEATURES,
    FEATURES_AND_ITEMS,
    EffectKind,
    Subject,
    bonus_fields,
    fixed,
    gives,
)
from app.rules.own_content.effects.numbers import DEFENCES, LASTING, WEAPONS, when_field
from app.rules.own_content.references import parts_of
from app.rules.schema.actions import Damage, Effect, Save, Trigger, TriggerTime
from app.rules.schema.damage_types import PHYSICAL
from app.rules.schema.features import Feature, FeatureChoice
from app.rules.schema.items import Item
from app.rules.schema.modifiers import Modifier

_WEAPONS = {"weapon": "Any weapon", "melee weapon": "Melee weapons", "ranged": "Ranged weapons"}
_HEAVY = {"heavy melee": "Heavy melee weapons"}
_STYLE = "fighting style"
_NATURAL_DICE = {str(sides): f"1d{sides}" for sides in (4, 6, 8, 10, 12)}


def _trigger(
    subject: Subject, values: Values, on: TriggerTime, mechanic: str, **more: Any
) -> Feature:
    costs, uses = price_of(subject, values)
    return gives(triggers=(Trigger(subject.name, on, mechanic, costs=costs, **more),), uses=uses)


def _hit_fields(subject: Subject) -> Sequence[Field]:
    row, damage_type = subject.row, harm.damage_type_field(weapons=True)
    if isinstance(row, Item) and row.weapon:
        types = sorted({each.creature_type for each in subject.compendium.base.monsters.values()})
        only = several("only", "Only against", types, advanced=True)
        return [dice("dice", "Extra damage with this weapon", required=True), damage_type, only]
    if subject.is_spell:
        which = one("when", "On hits with", {"": "Any attack, spells too", **_WEAPONS})
        return [dice("dice", "Extra damage", required=True), harm.damage_type_field(), which]
    return [
        *harm.roll_fields(subject, "Extra damage", required=False),
        damage_type,
        one("when", "On hits with", {**_WEAPONS, **_HEAVY}),
        flag("once", "Only once a round"),
        *price_fields(subject),
        *harm.condition_fields(subject, advanced=True),
        one("save", "The save against that", ABILITIES, advanced=True),
        *harm.dc_fields(subject, advanced=True),
    ]


def _hit(subject: Subject, values: Values) -> Feature | Item:
    row, damage = subject.row, harm.damage_of(subject, values)
    if isinstance(row, Item) and row.weapon:
        riders = (*row.weapon.riders, replace(damage[0], only=values["only"]))
        return replace(row, weapon=replace(row.weapon, riders=riders))
    effects: tuple[Effect, ...] = damage
    if values.get("condition"):
        effects += (Save(values["save"], harm.condition_of(subject, values)),)
    if not effects:
        raise Refusal("Extra damage: fill this in.", "dice")
    once = values.get("once", False)
    more = {"effects": effects, "when": values["when"], "dc": harm.dc_of(values)}
    if price_of(subject, values).costs and not once:
        # Limited uses are the player's to spend, so each weapon gets a variant that spends them.
        return _trigger(subject, values, "prepare", "pay_on_hit", **more)
    return _trigger(subject, values, "hit", "effects", once=once, **more)


def _trade(subject: Subject, values: Values) -> Feature:
    gain, to_hit = Damage(Dice(0, 0, values["damage"]), ""), -values["penalty"]
    trigger = Trigger(
        subject.name, "prepare", "trade_accuracy", (gain,), values["when"], plus=to_hit
    )
    return gives(triggers=(trigger,))


def _weapon_ability(_subject: Subject, values: Values) -> Feature:
    return gives(modifiers=(Modifier("weapon ability", of=values["ability"], when=values["when"]),))


def _natural_weapon(_subject: Subject, values: Values) -> Feature:
    modifier = Modifier("natural weapon", int(values["die"]), of=values["damage_type"])
    return gives(modifiers=(modifier,))


def _fighting_style(subject: Subject, _values: Values) -> Feature:
    """Offer the fighter's styles, which are all that there are."""
    parts = parts_of(subject.compendium.base.classes["fighter"])
    styles = next(part for part in parts if isinstance(part, FeatureChoice) and part.key == _STYLE)
    return gives(choices=(replace(styles, key=subject.choice_key(_STYLE)),))


def _bonus_attack_fields(subject: Subject) -> Sequence[Field]:
    follows = flag("follows", "Only after you attack in melee with your action", True)
    return [follows, *price_fields(subject)]


def _bonus_attack(subject: Subject, values: Values) -> Feature:
    needs = "attack" if values["follows"] else ""
    return _trigger(subject, values, "prepare", "add_bonus_attacks", plus=1, needs=needs)


def _parry(subject: Subject, values: Values) -> Feature:
    plus = subject.amount(values["bonus"], values["plus"])
    return _trigger(
        subject, values, "about to be hit", "raise_armor_class", plus=plus, reaction=True
    )


def _soften_fields(subject: Subject) -> Sequence[Field]:
    return [
        dice("dice", "Take off", hint="Such as 1d12. Leave it empty to halve the damage."),
        one("plus", "Plus", ADDITIONS),
        *price_fields(subject),
    ]


def _soften(subject: Subject, values: Values) -> Feature:
    rolled, plus = values["dice"], subject.amount(0, values["plus"])
    mechanic = "reduce_damage" if rolled != NO_DICE or plus else "halve_damage"
    on: TriggerTime = "about to take damage"
    return _trigger(subject, values, on, mechanic, dice=rolled, plus=plus, reaction=True)


def _survive(subject: Subject, values: Values) -> Feature:
    if not price_of(subject, values).costs:
        raise Refusal("Give it a limit, or no fight could ever be lost.", "uses")
    return _trigger(subject, values, "drop", "survive")


KINDS = (
    EffectKind(
        "hit damage",
        "Extra damage on a hit",
        WEAPONS,
        LASTING,
        _hit_fields,
        _hit,
        named=True,
    ),
    EffectKind(
        "trade",
        "Trade accuracy for damage",
        WEAPONS,
        FEATURES_AND_ITEMS,
        fixed(
            number("penalty", "Taken off the roll to hit", 1, 10, 5),
            number("damage", "Added to the damage", 1, 20, 10),
            one("when", "With", {**_WEAPONS, **_HEAVY}),
        ),
        _trade,
        hint="You choose each turn. When a fight is played for you, it is used only if it pays.",
        named=True,
    ),
    EffectKind(
        "weapon ability",
        "Attack with another ability",
        WEAPONS,
        FEATURES_AND_ITEMS,
        fixed(
            one("ability", "Ability", ABILITIES, "Charisma"),
            when_field("Which attacks", "With any weapon", "not two-handed", "melee", "ranged"),
        ),
        _weapon_ability,
        hint="It counts to hit and for damage, whenever it is better than the usual one.",
    ),
    EffectKind(
        "natural weapon",
        "Claws, horns or a bite",
        WEAPONS,
        FEATURES,
        fixed(one("die", "Damage", _NATURAL_DICE), one("damage_type", "Type of damage", PHYSICAL)),
        _natural_weapon,
        hint="Your unarmed strike deals this, plus your Strength modifier.",
    ),
    EffectKind(
        _STYLE, "A fighting style of your choice", WEAPONS, FEATURES, fixed(), _fighting_style
    ),
    EffectKind(
        "bonus attack",
        "A melee attack as a bonus action",
        WEAPONS,
        FEATURES_AND_ITEMS,
        _bonus_attack_fields,
        _bonus_attack,
        named=True,
    ),
    EffectKind(
        "parry",
        "A reaction that raises armour class",
        DEFENCES,
        FEATURES_AND_ITEMS,
        lambda subject: [*bonus_fields(2, maximum=10), *price_fields(subject)],
        _parry,
        hint="It is used only when it turns a hit into a miss.",
        named=True,
    ),
    EffectKind(
        "soften",
        "A reaction that lessens a hit's damage",
        DEFENCES,
        FEATURES_AND_ITEMS,
        _soften_fields,
        _soften,
        named=True,
    ),
    EffectKind(
        "survive",
        "Drop to 1 hit point instead of 0",
        DEFENCES,
        FEATURES,
        lambda subject: price_fields(subject, 1),
        _survive,
        named=True,
    ),
)
