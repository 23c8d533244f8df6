"""Checks that the engine can play a part of a row, and in good time.

The engine trusts its rows. Each function here returns what is wrong with a part, or "".
"""

from collections.abc import Sequence

from app.rules.core.character import ABILITIES, MAX_SCORE, modifier
from app.rules.core.dice import Dice
from app.rules.core.levels import MAX_LEVEL, PROFICIENCY_BONUS
from app.rules.engine.mechanics import APPRAISALS, TIMES, TRIGGERS
from app.rules.engine.mechanics.variants import PREPARATIONS
from app.rules.engine.profile import LEGENDARY_CASTING
from app.rules.own_content.limits import MAX_ATTACKS, MAX_DICE, MAX_EFFECTS
from app.rules.own_content.references import parts_of
from app.rules.schema.actions import (
    Action,
    Attack,
    Condition,
    Cost,
    Damage,
    Effect,
    Heal,
    Special,
    Trigger,
)
from app.rules.schema.amounts import SPELLCASTING, Amount, ByLevel, Variables
from app.rules.schema.items import Weapon
from app.rules.schema.modifiers import Modifier
from app.rules.schema.monsters import Monster
from app.rules.schema.row import Row
from app.rules.schema.spells import Spell
from app.rules.schema.traversal import every_effect

_MAX_UPCAST = 8
_MAX_SIDES = 100
# The stats whose value is a number of things to roll or to count through.
_MAX_MODIFIERS = {
    "attacks": MAX_ATTACKS,
    "critical dice": 20,
    **dict.fromkeys(("attack die", "save die", "martial arts", "damage reroll"), _MAX_SIDES),
}
_NEED_A_COST = ("pay_on_hit", "second_target", "redirect_to_image")
_MAKE_AN_ATTACK = ("extra_attack", "attack_another", "redirect_miss")


def battle_problem(part: Row) -> str:
    """Return why the engine cannot play a part of a row, or "" if it can."""
    match part:
        case Action():
            return _action_problem(part)
        case Trigger():
            return _mechanic_problem(part) or _trigger_problem(part)
        case Attack() | Damage() | Heal() | Special():
            return _effect_problem(part)
        case Weapon():
            effects = (*filter(None, [part.on_hit]), *part.riders)
            return _dice_problem(part.dice, part.versatile or part.dice) or _size_problem(effects)
        case Monster():
            return _dice_problem(part.hit_dice)
        case Cost() if not part.uses:
            return "a cost must be at least 1"
        case Modifier() if part.stat in _MAX_MODIFIERS:
            maximum = _MAX_MODIFIERS[part.stat]
            if not is_within(part.value, -maximum, maximum):
                return f"{part.stat} can be at most {maximum}"
    return ""


def placement_problem(row: Row) -> str:
    """Return which of a row's parts cannot work where it is, or ""."""
    parts = list(parts_of(row))
    conditions = [part for part in parts if isinstance(part, Condition)]
    passing = {modifier for condition in conditions for modifier in condition.modifiers}
    borne = {each for held in conditions for each in held.triggers if each.name == held.name}
    cast = row.triggers if isinstance(row, Spell) else ()
    for part in parts:
        match part:
            case Action() if part.recharge and not isinstance(row, Monster):
                return "only a companion's action can recharge on a die"
            case Action(kind="weapon") if not isinstance(row, Monster) and _is_several(part):
                return "a weapon's action is repeated by extra attack, so it makes only one"
            case Modifier(stat="state", of="incapacitated") if part not in passing:
                return "only a condition can incapacitate"
            case Trigger(mechanic="affect_bearer") if part not in borne or part.on != "turn":
                return "affect_bearer is only for the turns of a condition of the same name"
            case Trigger() if part.mechanic == LEGENDARY_CASTING and not isinstance(row, Monster):
                return "only a monster can cast as a legendary action"
            case Trigger() if part in cast and part.mechanic in _NEED_A_COST:
                return f"a spell cannot be cast as the mechanic {part.mechanic}"
    return ""


def extremes(amount: Amount) -> tuple[int, int]:
    """Return the lowest and the highest value that an amount can have for anyone.

    >>> extremes(3), extremes(ByLevel({5: 2, 11: 3}))
    ((3, 3), (0, 3))
    """
    if isinstance(amount, int):
        return amount, amount
    if isinstance(amount, ByLevel):
        values = [*amount.steps.values(), *([] if 1 in amount.steps and not amount.of else [0])]
        return min(values), max(values)
    values = [
        amount.evaluate(
            Variables(
                level,
                PROFICIENCY_BONUS[level],
                dict.fromkeys((*ABILITIES, SPELLCASTING), modifier(score)),
                {amount.of: class_level},
            )
        )
        for level, class_level in ((1, 0), (MAX_LEVEL, 0), (MAX_LEVEL, MAX_LEVEL))
        for score in (1, MAX_SCORE)
    ]
    return min(values), max(values)


def is_within(amount: Amount, minimum: int, maximum: int) -> bool:
    """Return whether an amount is within these bounds for anyone."""
    lowest, highest = extremes(amount)
    return minimum <= lowest and highest <= maximum


def can_chain(trigger: Trigger) -> bool:
    """Return whether a trigger can set off more triggers, itself among them."""
    effects = list(every_effect(trigger.effects))
    starters = Attack | Special | Damage if trigger.on in ("drop", "struck") else Attack | Special
    starts = any(isinstance(effect, starters) for effect in effects)
    return trigger.on != "prepare" and (starts or trigger.mechanic in _MAKE_AN_ATTACK)


def dice_in(effects: Sequence[Effect]) -> int:
    """Return the most dice that these effects can roll, without a critical hit's doubling."""
    return sum(map(_most_dice, every_effect(effects)))


def _action_problem(action: Action) -> str:
    if not (action.effects and action.targets):
        return f"the action {action.name} needs an effect and a target"
    repeats = max(1, extremes(action.repeats)[1]) + _MAX_UPCAST * (action.per_slot == "repeat")
    return _size_problem(action.effects, repeats)


def _is_several(action: Action) -> bool:
    attacks = sum(isinstance(effect, Attack) for effect in every_effect(action.effects))
    return max(attacks, len(action.effects), extremes(action.repeats)[1]) > 1


def _mechanic_problem(trigger: Trigger) -> str:
    mechanic = trigger.mechanic
    known = (*PREPARATIONS, LEGENDARY_CASTING) if trigger.on == "prepare" else TRIGGERS
    if mechanic not in known or trigger.on not in TIMES.get(mechanic, (trigger.on,)):
        return f"there is no mechanic called {mechanic} for “{trigger.on}”"
    if trigger.on == "spell aimed" and mechanic not in TIMES:
        return f"there is no mechanic called {mechanic} for “{trigger.on}”"
    if mechanic in _NEED_A_COST and not trigger.costs:
        return f"the mechanic {mechanic} needs a cost"
    first = next(iter(trigger.effects), None)
    if mechanic == "spend_slot_on_hit" and not (isinstance(first, Damage) and first.dice.sides):
        return f"the mechanic {mechanic} must start with dice of damage"
    bonus = trigger.dice.bonus + extremes(trigger.plus)[1]
    if mechanic == "add_bonus_attacks" and bonus > MAX_ATTACKS:
        return f"an action can make at most {MAX_ATTACKS} attacks"
    return ""


def _trigger_problem(trigger: Trigger) -> str:
    once_a_turn = trigger.once or trigger.reaction or trigger.on in ("turn", "turn ends")
    if can_chain(trigger) and not once_a_turn:
        return f"{trigger.name} could set itself off, so it must be a reaction or once a round"
    effects = every_effect(trigger.effects)
    if trigger.on == "prepare" and any(isinstance(effect, Attack) for effect in effects):
        return f"{trigger.name} cannot add an attack to another"
    return _dice_problem(trigger.dice) or _size_problem(trigger.effects)


def _effect_problem(effect: Attack | Damage | Heal | Special) -> str:
    if isinstance(effect, Attack):
        return "" if effect.on_hit else f"the attack {effect.name} needs an effect on a hit"
    if isinstance(effect, Special) and effect.mechanic not in APPRAISALS:
        return f"there is no mechanic called {effect.mechanic}"
    return _dice_problem(Dice(_most_dice(effect), effect.dice.sides))


def _dice_problem(*rolls: Dice) -> str:
    return "dice must have sides" if any(dice.number and not dice.sides for dice in rolls) else ""


def _size_problem(effects: Sequence[Effect], repeats: int = 1) -> str:
    every = list(every_effect(effects))
    totals = (
        ("attacks", MAX_ATTACKS, sum(isinstance(effect, Attack) for effect in every)),
        ("effects", MAX_EFFECTS, len(every)),
        ("dice", MAX_DICE, dice_in(effects)),
    )
    for what, maximum, total in totals:
        if total * repeats > maximum:
            return f"an action can have at most {maximum} {what}, with its repeats"
    return ""


def _most_dice(effect: Effect) -> int:
    if not isinstance(effect, Damage | Heal | Special):
        return 0
    number = max(effect.dice.number, extremes(effect.number)[1])
    critical = effect.critical_dice if isinstance(effect, Damage) else 0
    return number + effect.per_slot.number * _MAX_UPCAST + critical
