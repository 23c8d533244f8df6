"""Reads one action: an attack, a saving throw or healing, with what limits its use."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from app.formats.stat_block.effects import Prose
from app.formats.stat_block.layout import Entry
from app.formats.stat_block.notation import AMOUNT, NUMBER, NUMBERS, dice_of, pattern
from app.rules.schema.actions import (
    LEGENDARY_POOL,
    Action,
    Attack,
    Condition,
    Cost,
    Effect,
    Heal,
    Special,
)
from app.rules.schema.monsters import CREATURE_TYPES

_ATTACK = pattern(
    r"(?P<how>melee or ranged|melee|ranged)(?P<with> weapon| spell)? attack(?: roll)?[:.]? ?"
    r"(?P<sign>[-+]) ?(?P<bonus>\d{1,2})\b"
)
_HIT = pattern(r"(?<!to )\bhit ?(?::|(?=\d)) ?")
_REACH = pattern(r"reach (\d{1,3})")
_RANGE = pattern(r"ranged? (\d{1,4}(?: ?(?:ft)?/ ?\d{1,4})?)")
_HEALING = pattern(rf"(?P<who>target|creature)?(?: magically)? regains (?P<amount>{AMOUNT}) hit p")
_RECHARGE = pattern(r"recha[rn]ge:? ([1-6])")
_USES = pattern(r"(\d{1,2}) ?/ ?day|recharges? after")
_COST = pattern(r"costs (\d) actions")
_FEET = r"(?P<feet>\d{1,3})[- ]{1,2}(?:foot|feet|ft\.?)"
_AREAS = (
    pattern(rf"{_FEET}[- ]{{1,2}}(?P<shape>cone|line|cube|radius|sphere|emanation)"),
    pattern(rf"(?P<shape>line) that is {_FEET}"),
    pattern(rf"{_FEET}-long, \d{{1,2}}-foot-wide (?P<shape>line)"),
    pattern(rf".*(?P<shape>within) {_FEET}"),
)
_MANY = pattern(r"\b(?:each|every|all|any) (?:[\w-]{1,20} ){0,2}(?:creature|target|humanoid|enem)")
_CHOSEN = pattern(rf"(?:up to|targets) ({NUMBER}) (?:creatures|targets)")
_SPARED = pattern(rf"(?:non-? ?|isn't an? )({'|'.join(CREATURE_TYPES)})")
_THEN_IMMUNE = pattern(r"immune to .{1,80}? for (?:the next )?24 hours")
# An action that waits for one of these would be played far too often.
_CONDITIONAL = pattern(r"grappl|charmed by|frightened creature|underwater|if the \w{1,20} jumps")
# The least length in feet at which a shape catches each number of foes, as the SRD's spells do.
_CAUGHT = {
    "cone": {60: 6, 30: 3, 0: 2},
    "line": {30: 3, 0: 2},
    "cube": {40: 6, 30: 4, 20: 3, 0: 2},
    "radius": {60: 24, 30: 6, 20: 4, 15: 3, 0: 2},
}


class ReadAction(NamedTuple):
    """An action, and the sentences of its text that it does not wholly play."""

    action: Action
    unread: list[str]


def read_action(entry: Entry, conditions: Mapping[str, Condition]) -> ReadAction | None:
    """Return an entry as an action that costs nothing, or None if it is not understood."""
    prose = Prose(conditions)
    if _ATTACK.match(entry.text):
        action = _attack(entry, prose)
    else:
        action = _saving_throw(entry, prose) or _healing(entry, prose)
    if not action:
        return None
    limit = f"{entry.note}." if "only" in entry.note.lower() else ""
    details = " ".join(filter(None, (limit, *prose.asides, *prose.unread)))
    return ReadAction(replace(action, details=details), prose.unread)


def limited(action: Action, entry: Entry) -> Action:
    """Return the action with the time that it takes, its recharge and its costs."""
    recharge = _RECHARGE.search(entry.note)
    costs = [*action.costs, *([Cost(action.name)] if uses_of(entry) else [])]
    if entry.section == "legendary":
        cost = _COST.search(entry.note)
        costs.append(Cost(LEGENDARY_POOL, int(cost[1]) if cost else 1))
        action = replace(action, time="legendary")
    elif entry.section == "bonus":
        action = replace(action, time="bonus")
    return replace(action, recharge=int(recharge[1]) if recharge else 0, costs=tuple(costs))


def uses_of(entry: Entry) -> int:
    """Return how often it can be used in one fight, or 0 if there is no such limit."""
    uses = _USES.search(entry.note)
    return int(uses[1] or 1) if uses else 0


def _attack(entry: Entry, prose: Prose) -> Action | None:
    roll, hit = _ATTACK.match(entry.text), _HIT.search(entry.text)
    if not roll or not hit:
        return None
    aim = entry.text[: hit.start()]
    prose.read_hit(pattern(r"(?<=\.) ").split(entry.text[hit.end() :]))
    reach, distance = _REACH.search(aim), _RANGE.search(aim)
    attack = Attack(
        entry.name,
        tuple(prose.effects),
        bonus=int(roll["sign"] + roll["bonus"]),
        ranged=roll["how"].lower() == "ranged",
        spell="spell" in roll[0].lower(),
        reach=int(reach[1]) if reach else 5,
        range=pattern(r" |ft").sub("", distance[1]) if distance else "",
    )
    return Action(entry.name, (attack,), kind="weapon") if prose.effects else None


def _saving_throw(entry: Entry, prose: Prose) -> Action | None:
    who = prose.read_save(entry.sentences)
    if not prose.effects or _CONDITIONAL.search(who.partition("provided")[0]):
        return None
    spared = tuple(name.lower() for name in _SPARED.findall(who))
    effects: tuple[Effect, ...]
    effects = tuple(replace(effect, never=(*effect.never, *spared)) for effect in prose.effects)
    if immunity := next(filter(_THEN_IMMUNE.search, prose.unread), None):
        prose.unread.remove(immunity)
        mechanic = "once_each" if "effect ends" in immunity else "until_saved"
        effects = (Special(mechanic, effects=effects[:1], pool=entry.name, never=spared),)
    area = next(filter(None, (each.search(who[-400:]) for each in _AREAS)), None)
    shape, feet = (area["shape"].lower(), int(area["feet"])) if area else ("", 0)
    words = f"within {feet} ft" if shape == "within" else f"{feet} ft {shape}"
    action = Action(entry.name, effects, area=words if area else "")
    if chosen := _CHOSEN.search(who):
        return replace(action, targets=NUMBERS[chosen[1].lower()], exact_targets=True)
    if _MANY.search(who) or shape not in ("", "within"):
        steps = _CAUGHT.get(shape, _CAUGHT["radius"])
        return replace(action, targets=next(steps[least] for least in steps if feet >= least))
    return action


def _healing(entry: Entry, prose: Prose) -> Action | None:
    healing = _HEALING.search(entry.text)
    if not healing or pattern(r"\b(?:if|when|damage|sav(?:e|ing))\b").search(entry.text):
        return None
    if entry.text[healing.end() :].lower() != "oints.":
        prose.unread.append(entry.sentences[-1])
    heal = Heal(dice_of(healing["amount"]))
    return Action(entry.name, (heal,), aim="ally" if healing["who"] else "self")
