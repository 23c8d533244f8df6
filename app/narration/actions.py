"""Describe an action from its row: in full for a stat block, and in brief for a menu."""

from collections import Counter
from collections.abc import Iterable

from app.rules.core.caching import cached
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
from app.rules.schema.traversal import every_effect

_SPECIALS = {
    "hide": "a Stealth check",
    "flee": "leave the fight, risking parting blows",
    "affect_weakest": "{dice} hit points of foes",
    "destroy": "destroys the weak",
    "heal_to_half": "shares {dice} hit points, up to half of each maximum",
    "refill_pool": "",
    "slay": "drops to 0 hit points",
    "behead": "beheads on a 20",
    "on_critical": "on a critical hit",
    "if_weakened": "at {dice} hit points or fewer",
    "end_vibrations": "on the foe who was struck",
    "end_spell": "ends a foe's spell on an ally",
    "pray": "a {dice}% chance for the whole party",
    "until_saved": "{effects} (a success gives immunity for a day)",
    "once_each": "{effects} (once over or resisted, it gives immunity for a day)",
    "if_failed_badly": "on failing by 5 or more, {effects}",
    "drain_maximum": "as much off the hit point maximum",
    "drink_blood": "the necrotic damage comes off the hit point maximum, and heals it",
    "drain_strength": "{dice} off Strength, which kills at 0",
    "petrify": "petrified",
    "slay_weakened": "may kill outright at {dice} hit points or fewer",
    **dict.fromkeys(("banish", "no_first_save", "transform", "dismiss"), ""),
    "if_at_most": "at {dice} hit points or fewer",
    "kill_outright": "death",
    "three_saves": "three saves decide",
    "random_ray": "one at random",
    "best_ward": "the ward that suits the foes",
    "raise_maximum": "{dice} more hit points",
    "share_healing": "heals {dice} in all",
    "revive": "raises a dead hero",
    "stabilize": "stabilises the dying",
    "dispel": "ends the foes' spells on one creature",
    "at_another": "on a different foe, {effects}",
}


def describe_action(action: Action) -> str:
    """Return a full description of an action, for a stat block."""
    counts = Counter(
        _describe_effect(effect, named=len(action.effects) > 1) for effect in action.effects
    )
    text = "; then ".join(
        f"{count} × {description}" if count > 1 else description
        for description, count in counts.items()
    )
    reach = f" Catches {action.targets}." if action.targets > 1 else ""
    recharge = f" Recharges on {action.recharge} or more." if action.recharge else ""
    return f"{text}.{reach}{recharge}"


@cached(max_entries=2048)
def summarize_action(
    action: Action, actor: EffectiveStats, target: EffectiveStats, situation: Situation
) -> str:
    """Return an action's chance against a target, and its damage or other result."""
    if not actor.can_aim(action, target):
        return "cannot see where to aim it"
    effects = [it for it in every_effect(action.effects) if target.is_affected_by(it)]
    if not any(target.is_affected_by(it) for it in action.effects):
        return "no effect on this target"
    first, *others = action.effects
    if isinstance(first, Apply) and not others:
        return first.condition.summary[:1].lower() + first.condition.summary[1:].removesuffix(".")
    roll = next((effect for effect in effects if isinstance(effect, Attack | Save)), None)
    expected = forecast(action, actor, target, situation)
    chance = expected.chance
    riders = (f"+{it.dice} {name}" for name, adds in expected.riders.items() for it in adds)
    odds = f"{chance:.0%} to {'hit' if isinstance(roll, Attack) else 'land'}" if roll else ""
    results = Counter(filter(None, map(_describe_result, effects)))
    listed = (f"{n} × {it}" if n > 1 and it[0].isdigit() else it for it, n in results.items())
    reach = f"up to {action.targets} targets" if action.targets > 1 else ""
    return ", ".join(filter(None, (odds, *listed, *riders, reach)))


def _describe_result(effect: Effect) -> str:
    match effect:
        case Damage(critical_only=True):
            return f"{effect.critical_dice}d{effect.dice.sides} more on a critical hit"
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
            inner = _describe_effects(effect.effects)
            return _SPECIALS[effect.mechanic].format(dice=effect.dice, effects=inner)
    return ""


def _describe_effect(effect: Effect, *, named: bool = False) -> str:
    match effect:
        case Attack():
            name = f"{effect.name} " if named else ""
            reach = " at range" if effect.ranged else ""
            return f"{name}{effect.bonus:+} to hit{reach}, {_describe_effects(effect.on_hit)}"
        case Save():
            half = " (half on a success)" if effect.half else ""
            return (
                f"DC {effect.dc} {effect.ability} save or {_describe_effects(effect.on_fail)}{half}"
            )
        case Paid():
            return _describe_effects(effect.effects)
        case Apply() if effect.repeat:
            return f"{effect.condition.name} until the save is made"
    return _describe_result(effect)


def _describe_effects(effects: Iterable[Effect]) -> str:
    return " and ".join(_describe_effect(effect, named=True) for effect in effects)
