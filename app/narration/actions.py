"""Describe an action from its row: in full for a stat block, and in brief for a menu."""

from collections import Counter
from collections.abc import Iterable

from app.narration.grammar import capfirst
from app.rules.core.caching import cached
from app.rules.core.dice import Dice
from app.rules.engine.advantage import Situation
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import (
    DAY,
    HOUR,
    MINUTE,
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
from app.rules.schema.monsters import SIZES
from app.rules.schema.traversal import every_effect

# The SRD's own conditions, which a stat block need not explain.
_KNOWN_BY_NAME = (
    *("blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible"),
    *("paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)
_SPECIALS = {
    "hide": "a Stealth check",
    "shove": "a contest of Athletics to knock it prone",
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
    "swallow": "{effects}",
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


def describe_action(action: Action, others: Iterable[Action] = ()) -> str:
    """Return an action as a stat block has it, apart from its name, recharge and costs.

    An attack that is one of the ``others`` by itself is only named.
    """
    alone = [it for it in others if it is not action and it.time == "action"]
    named = {_in_full(it.effects[0]) for it in alone if len(it.effects) == 1}
    is_single = len(action.effects) == 1 and action.time == "action"
    steps = Counter(
        (step.name if isinstance(step, Attack) else "", _in_full(step)) for step in action.effects
    )
    sentences = [capfirst(action.area)] if action.area else []
    if not is_single and all(name and words in named for name, words in steps):
        counts = (f"{count} × {name}" for (name, _), count in steps.items())
        sentences.append(", ".join(counts))
        return " ".join((f"{'. '.join(sentences)}.", _own_details(action, alone))).strip()
    for (name, words), count in steps.items():
        is_named = name and (name != action.name or len(action.effects) > 1)
        times = f"{count} × " * (count > 1)
        sentences.append(capfirst(f"{times}{name}: {words}" if is_named else f"{times}{words}"))
    return f"{'. '.join(filter(None, sentences))}. {action.details}".strip(". ") + "."


def _own_details(action: Action, others: Iterable[Action]) -> str:
    return "" if any(action.details == other.details for other in others) else action.details


def _in_full(effect: Effect) -> str:
    match effect:
        case Attack():
            words = f"{_attack_roll(effect)}. Hit: {_all_in_full(effect.on_hit)}"
        case Save():
            failure = f" or {_all_in_full(effect.on_fail)}" if effect.on_fail else ""
            half = " (half damage on a success)" if effect.half else ""
            words = f"DC {effect.dc} {effect.ability} save{failure}{half}"
        case Damage(critical_only=False):
            words = f"{_with_average(effect.dice)} {effect.damage_type or 'more'} damage"
        case Heal(temporary=False):
            words = f"heals {_with_average(effect.dice)}"
        case Apply():
            words = _condition_in_full(effect)
        case Paid():
            words = _all_in_full(effect.effects)
        case Special():
            inner, wording = _all_in_full(effect.effects), _SPECIALS.get(effect.mechanic, "")
            words = wording.format(dice=effect.dice, effects=inner)
            if inner and "{effects}" not in wording:
                words = f"{words} ({inner})" if words else inner
        case _:
            words = _describe_result(effect)
    return (words + _whom(effect)).replace(") (", "; ") if words else ""


def _all_in_full(effects: Iterable[Effect]) -> str:
    text = ""
    for effect in effects:
        joiner = " plus " if isinstance(effect, Damage) else ", and "
        if isinstance(effect, Attack):
            joiner = f". Then its {effect.name}: "
        if not isinstance(effect, Cure) and (words := _in_full(effect)):
            text += f"{joiner}{words}" if text else words
    return text


def _attack_roll(attack: Attack) -> str:
    how = "ranged" if attack.ranged else "melee or ranged" if attack.range else "melee"
    reach = [] if attack.ranged else [f"reach {attack.reach} ft"]
    distances = " or ".join(reach + [f"range {attack.range} ft"] * bool(attack.range))
    return f"{how}{' spell' * attack.spell}, {attack.bonus:+} to hit, {distances}".rstrip(", ")


def _with_average(dice: Dice) -> str:
    return f"{max(1, int(dice.average))} ({dice})" if dice.number else str(dice)


def _condition_in_full(effect: Apply) -> str:
    condition = effect.condition
    notes = (
        []
        if condition.name in _KNOWN_BY_NAME
        else list(map(_lower_case, condition.summary.split(". ")))
    )
    if effect.escape_dc:
        notes.append(f"escape DC {effect.escape_dc}")
    elif effect.repeat:
        notes.append("repeat the save each turn")
    lasts = "" if effect.escape_dc or "turn" in condition.ends_on else _duration(effect.rounds)
    return f"{condition.name}{lasts}" + (f" ({'; '.join(notes)})" if notes else "")


def _duration(rounds: int) -> str:
    """Return how long something lasts. A day stands for anything that outlasts a fight."""
    for unit, length in (("hour", HOUR), ("minute", MINUTE), ("round", 1)):
        if 0 < rounds < DAY and not rounds % length:
            return f" for {rounds // length} {unit}{'s' * (rounds > length)}"
    return ""


def _whom(effect: Effect) -> str:
    """Return whom an effect is limited to, apart from what the effects inside it say."""
    _, *inside = every_effect([effect])
    said = {limit for inner in inside for limit in _limits(inner)}
    limits = [limit for limit in _limits(effect) if limit not in said]
    return f" ({', '.join(limits)})" if limits else ""


def _limits(effect: Effect) -> list[str]:
    sizes = [size for size in SIZES if size not in effect.never]
    spared = [name for name in effect.never if name not in SIZES]
    limits = [f"{sizes[-1]} or smaller"] if 0 < len(sizes) < len(SIZES) else []
    limits += [f"only if {' or '.join(effect.only)}"] if effect.only else []
    return limits + ([f"not if {' or '.join(spared)}"] if spared else [])


def _lower_case(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:].removesuffix(".")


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
        return _lower_case(first.condition.summary)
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
