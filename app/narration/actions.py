"""Describe an action from its row: in full for a stat block, and in brief for a menu."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from app.rules.engine.advantage import Situation
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Cure,
    Damage,
    Effect,
    Heal,
    Paid,
    Save,
    Special,
)
from app.rules.schema.nesting import every_effect

_SPECIALS = {
    "hide": "a Stealth check",
    "flee": "leave the fight, risking parting blows",
    "overwhelm": "{dice} hit points of foes",
    "destroy": "destroys the weak",
    "preserve": "heals up to {dice}, to half",
    "stock": "",
}


def describe_action(action: Action) -> str:
    """Say all that an action does."""
    blows = Counter(_effect(effect, named=len(action.effects) > 1) for effect in action.effects)
    text = "; then ".join(
        f"{count} × {blow}" if count > 1 else blow for blow, count in blows.items()
    )
    reach = f" Catches {action.targets}." if action.targets > 1 else ""
    recharge = f" Recharges on {action.recharge} or more." if action.recharge else ""
    return f"{text}.{reach}{recharge}"


@lru_cache(maxsize=2048)
def summarize_action(
    action: Action, mine: EffectiveStats, theirs: EffectiveStats, now: Situation
) -> str:
    """Give an action's chance on a target, and its damage or other result."""
    effects = [it for it in every_effect(action.effects) if theirs.is_affected_by(it)]
    if not any(theirs.is_affected_by(it) for it in action.effects):
        return "no effect on this target"
    only, *others = action.effects
    if isinstance(only, Apply) and not others:
        return only.condition.summary[:1].lower() + only.condition.summary[1:].removesuffix(".")
    roll = next((effect for effect in effects if isinstance(effect, Attack | Save)), None)
    expected = forecast(action, mine, theirs, now)
    chance = expected.chance
    riders = (f"+{it.dice} {name}" for name, adds in expected.riders.items() for it in adds)
    odds = f"{chance:.0%} to {'hit' if isinstance(roll, Attack) else 'land'}" if roll else ""
    results = Counter(filter(None, map(_result, effects)))
    listed = (f"{n} × {it}" if n > 1 and it[0].isdigit() else it for it, n in results.items())
    reach = f"up to {action.targets} targets" if action.targets > 1 else ""
    return ", ".join(filter(None, (odds, *listed, *riders, reach)))


def _result(effect: Effect) -> str:
    match effect:
        case Damage():
            return f"{effect.dice} {effect.damage_type}".strip()
        case Heal():
            return (
                f"{effect.dice} temporary hit points"
                if effect.temporary
                else f"heals {effect.dice}"
            )
        case Apply():
            return effect.condition.name
        case Cure():
            return f"ends {' or '.join(effect.conditions)}"
        case Special():
            return _SPECIALS[effect.mechanic].format(dice=effect.dice)
    return ""


def _effect(effect: Effect, *, named: bool = False) -> str:
    match effect:
        case Attack():
            name = f"{effect.name} " if named else ""
            reach = " at range" if effect.ranged else ""
            return f"{name}{effect.bonus:+} to hit{reach}, {_effects(effect.on_hit)}"
        case Save():
            half = " (half on a success)" if effect.half else ""
            return f"DC {effect.dc} {effect.ability} save or {_effects(effect.on_fail)}{half}"
        case Paid():
            return _effects(effect.effects)
        case Apply() if effect.repeat:
            return f"{effect.condition.name} until the save is made"
    return _result(effect)


def _effects(effects: Iterable[Effect]) -> str:
    return " and ".join(_effect(effect, named=True) for effect in effects)
