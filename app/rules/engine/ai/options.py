"""The actions that are worth weighing, with the numbers that stay the same from turn to turn.

Options that differ only in strength and cost form a *ladder*, the strongest first. The planner
starts at the highest rung that can be paid for, and steps down only to save something.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple

from app.rules.core.caching import BUDGET, cached
from app.rules.core.pools import slot_level
from app.rules.engine.advantage import Situation, shared_situation
from app.rules.engine.ai.forecast import Forecast, forecast
from app.rules.engine.ai.harm import breadth
from app.rules.engine.orders import is_guard, is_melee_weapon, is_ranged_attack, is_shove
from app.rules.engine.profile import Profile
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import Action, Apply, Attack, Cost, Cure, Effect, Heal, Special
from app.rules.schema.traversal import every_effect

# A use of anything but a slot counts as this many levels of slot, or less if there are many.
LEVELS_PER_USE: Final = 0.5
LEVELS_PER_POOL: Final = 3.0
# In the first round, going before the melee makes a ranged attack this much better.
VOLLEY_GAIN: Final = 1.25
# In ranking a ladder, an effect with no dice stands for this much damage.
PLAIN_EFFECT: Final = 10
# A weaker option may finish a foe better if its chance to land is higher by this much.
SURER: Final = 0.04
MAX_ROUNDS_AHEAD: Final = 4
_OPTION_BYTES: Final = 300

Other = Apply | Heal | Cure | Special


@dataclass(frozen=True, eq=False)
class Option:
    """An action and what it does to one target.

    With the chance ``lands`` it deals damage, which is taken to be even from ``least`` to ``most``.
    """

    action: Action
    needs: tuple[Cost, ...]  # all that must be affordable
    levels: float  # what it spends, in levels of slot
    consumes: bool  # it spends something that no rest brings back
    others: tuple[tuple[Other, float], ...]  # the effects other than damage, with their chances
    rivalry: str = ""  # of the options that share it, only the best can be taken
    damage: float = 0.0
    hindrance: float = 0.0  # about the most turns that its other effects could cost the target
    lands: float = 0.0
    least: float = 0.0
    most: float = 0.0
    spills: bool = False  # what is left when the target falls goes to the next foe
    attacks: bool = False  # it rolls to hit
    melee: bool = False
    volley: bool = False  # it goes first, since the sides are still apart

    def chance_of(self, damage: float) -> float:
        """Return the chance of dealing at least so much."""
        if damage >= self.most:
            return 0.0
        return self.lands * min(1.0, (self.most - damage) / (self.most - self.least))

    def damage_within(self, hp: float) -> float:
        """Return the damage to expect, leaving out any beyond the target's hit points."""
        if hp <= self.least:
            return self.lands * hp
        return self.damage - self.chance_of(hp) * (self.most - hp - 1) / 2


Ladder = tuple[Option, ...]


class Menu(NamedTuple):
    """What a creature can do to one foe."""

    ladders: tuple[Ladder, ...]
    obvious: tuple[str, str] | None  # a monster's action and bonus action, if it has no real choice
    unless: tuple[Option, ...]  # it has a real choice while it can pay for any of these
    ploys: tuple[Ladder, ...]  # shoving and helping, which are seldom worth a look


class Support(NamedTuple):
    """What a creature can do for its own side, by when it is worth a look."""

    heals: tuple[Ladder, ...]
    cures: tuple[Ladder, ...]
    boons: tuple[Ladder, ...]
    evasions: tuple[Ladder, ...]  # the Dodge and Hide actions
    guards: tuple[Ladder, ...]


@cached(max_entries=4096)
def menu(actor: EffectiveStats, target: EffectiveStats, situation: Situation, crowd: int) -> Menu:
    """Return the actions and bonus actions against a foe who is one of a crowd."""
    actions = (*actor.actions.values(), *actor.bonus_actions.values())
    ploys = [action for action in actions if action.kind == "basic" or is_shove(action)]
    usual = (action for action in actions if not (action.kind == "basic" or is_shove(action)))
    ladders = _hostile_ladders(usual, actor, target, situation, crowd)
    options = [option for ladder in ladders for option in ladder]
    obvious = _obvious(options, actor, situation)
    unless = () if obvious else tuple(option for option in options if option.needs)
    obvious = obvious or _obvious([it for it in options if not it.needs], actor, situation)
    return Menu(ladders, obvious, unless, _hostile_ladders(ploys, actor, target, situation, crowd))


@cached(max_entries=512)
def legendary_menu(
    actor: EffectiveStats, target: EffectiveStats, situation: Situation, crowd: int
) -> tuple[Ladder, ...]:
    """Return the legendary actions against a foe who is one of a crowd."""
    return _hostile_ladders(actor.legendary_actions.values(), actor, target, situation, crowd)


@cached(max_entries=1024)
def support(actor: EffectiveStats, legendary: bool) -> Support:
    """Return the actions and bonus actions, or else the legendary ones, for the actor's side."""
    usual = (*actor.actions.values(), *actor.bonus_actions.values())
    actions = actor.legendary_actions.values() if legendary else usual
    helpful = (action for action in actions if action.aim != "foe" and not action.announced)
    options = [helpful_option(action, actor.profile) for action in helpful]
    groups: dict[str, list[Ladder]] = {name: [] for name in Support._fields}
    for ladder in _ladders(options, actor, crowd=3):
        if not all(_only_helps_to_flee(effect) for effect, _ in ladder[0].others):
            groups[_kind_of_support(ladder[0])].append(ladder)
    return Support(*map(tuple, groups.values()))


def _kind_of_support(option: Option) -> str:
    action, effects = option.action, [effect for effect, _ in option.others]
    if all(isinstance(effect, Cure) for effect in effects):
        return "cures"
    if all(isinstance(effect, Heal) and not effect.temporary for effect in effects):
        return "heals"
    if is_guard(action):
        return "guards"
    return "evasions" if action.kind == "basic" and action.time == "action" else "boons"


@cached(max_entries=8192)
def option_against(
    action: Action, actor: EffectiveStats, target: EffectiveStats, situation: Situation
) -> Option:
    """Return what an action does to one foe."""
    if not _rolls_to_hit(action):
        # Neither the actor's conditions nor the situation matter, so one option serves for all.
        plain = effective_stats(actor.profile, ()), shared_situation(False, True, False)
        if (actor, situation) != plain:
            return _plain_option(action, plain[0], target, plain[1])
    return _hostile(action, actor, target, situation)


def _hostile(
    action: Action, actor: EffectiveStats, target: EffectiveStats, situation: Situation
) -> Option:
    BUDGET.spend(_OPTION_BYTES)
    expected = forecast(action, actor, target, situation)
    lands = 1 - expected.harmless if expected.damage > 0 else 0.0
    mean = expected.damage / lands if lands else 0.0
    variance = (expected.variance + expected.damage**2) / lands - mean**2 if lands else 0.0
    reach = min(mean, math.sqrt(3 * max(0.0, variance)))
    others = _merged(expected, target)
    spent = [*((cost, 1.0) for cost in action.costs), *expected.paid]
    return Option(
        action,
        needs=action.costs + action.reserves,
        levels=sum([chance * _levels(cost, actor.profile) for cost, chance in spent]),
        consumes=consumes(action, actor.profile),
        others=others,
        rivalry=_rivalry(action),
        hindrance=sum([chance * _most_turns_lost(effect) for effect, chance in others if chance]),
        damage=expected.damage,
        lands=lands,
        least=mean - reach,
        most=mean + reach + 1,
        spills=action.targets == 1 and sum(not step.on_self for step in action.effects) > 1,
        attacks=_rolls_to_hit(action),
        melee=action.time == "action" and (is_melee_weapon(action) or is_shove(action)),
        volley=not situation.in_melee and action.time == "action" and is_ranged_attack(action),
    )


_plain_option = cached(max_entries=8192)(_hostile)


@cached(max_entries=2048)
def helpful_option(action: Action, profile: Profile) -> Option:
    """Return what an action does for one of the actor's own side."""
    return Option(
        action,
        needs=action.costs + action.reserves,
        levels=sum([_levels(cost, profile) for cost in action.costs]),
        consumes=consumes(action, profile),
        others=tuple((effect, 1.0) for effect in action.effects if isinstance(effect, Other)),
        rivalry=_rivalry(action),
    )


@cached(max_entries=256)
def as_action(effects: tuple[Effect, ...]) -> Action:
    """Return one action for the same effects each time, so that its forecasts are cached."""
    return Action("", effects)


def _hostile_ladders(
    actions: Iterable[Action],
    actor: EffectiveStats,
    target: EffectiveStats,
    situation: Situation,
    crowd: int,
) -> tuple[Ladder, ...]:
    options = [
        option_against(action, actor, target, situation)
        for action in actions
        if action.aim == "foe" and _suits(action, situation) and actor.can_aim(action, target)
        if not action.announced
    ]
    return _ladders(options, actor, crowd)


def _ladders(options: list[Option], actor: EffectiveStats, crowd: int) -> tuple[Ladder, ...]:
    follows = [row.follows for row in actor.bonus_actions.values() if row.needs == "attack"]
    families: dict[Hashable, list[Option]] = defaultdict(list)
    for option in sorted(options, key=lambda option: (-_strength(option, crowd), option.levels)):
        if option.damage > 0 or option.others:
            rungs = families[_family(option, follows, crowd)]
            if not any(_always_replaces(rung, option) for rung in rungs):
                rungs.append(option)
    return tuple(map(tuple, families.values()))


def _family(option: Option, follows: list[tuple[str, ...]], crowd: int) -> Hashable:
    """Return what options share if the stronger is always the better, but for its cost."""
    action, last = option.action, option.action.effects[-1]
    weapon = last.name if option.melee and isinstance(last, Attack) else ""
    return (
        action.time,
        action.aim,
        action.concentration,
        action.needs in ("attack", "ally") and (action.needs, action.follows),
        action.kind == "spell" and 1 + bool(action.spell_level),
        action.targets > 1 and crowd > 1,
        option.melee and tuple(not names or weapon in names for names in follows),
        option.consumes,
        option.volley,
        *(subject_of(effect) for effect, _ in option.others),
    )


def subject_of(effect: object) -> Hashable:
    """Return what effects share if they do the same thing, whatever their strength."""
    match effect:
        case Apply():
            return effect.condition.name
        case Special():
            return effect.mechanic, effect.pool, *map(subject_of, effect.effects)
        case Cure():
            return effect.conditions
    return isinstance(effect, Heal) and effect.temporary


def _strength(option: Option, crowd: int) -> float:
    others = sum([chance * _size(effect) for effect, chance in option.others])
    return (option.damage + others) * breadth(option.action, crowd)


def _size(effect: Other) -> float:
    if isinstance(effect, Heal | Special):
        return effect.dice.average
    # A spell's condition may grow with its slot.
    return PLAIN_EFFECT + ((effect.condition.spell_level or 0) if isinstance(effect, Apply) else 0)


def _always_replaces(stronger: Option, weaker: Option) -> bool:
    """Return whether the stronger can be taken whenever the weaker can, and is as sure."""
    needs = {(cost.pool, cost.uses) for cost in weaker.needs}
    return (
        all((cost.pool, cost.uses) in needs for cost in stronger.needs)
        and weaker.lands <= stronger.lands + SURER
        and stronger.action.only_if_empty in ("", weaker.action.only_if_empty)
        and stronger.action.sight in ("", weaker.action.sight)
    )


def _obvious(
    options: list[Option], actor: EffectiveStats, situation: Situation
) -> tuple[str, str] | None:
    """Return the hardest blow, if nothing else is on offer but lesser blows and a free Hide."""
    helpful = [row[0].action for kind in support(actor, False) for row in kind]
    bonuses = [action for action in helpful if _suits(action, situation)]
    only_hides = all(row.kind == "basic" and row.time == "bonus" for row in bonuses)
    if not (options and only_hides) or any(row.costs for row in bonuses):
        return None
    best = max(options, key=lambda option: option.damage * (VOLLEY_GAIN if option.volley else 1))
    lesser = (
        row.action.time == "action" and not row.others and row.action.targets == 1
        for row in options
        if row is not best
    )
    if best.needs or best.action.time != "action" or best.action.concentration or not all(lesser):
        return None
    return best.action.name, bonuses[0].name if bonuses and not actor.unseen else ""


def _merged(expected: Forecast, target: EffectiveStats) -> tuple[tuple[Other, float], ...]:
    """Return the other effects that can work. Several tries at one condition count as one."""
    merged: dict[Hashable, tuple[Other, float]] = {}
    for place, (effect, chance) in enumerate(expected.others):
        if not isinstance(effect, Apply):
            merged[place] = effect, chance
        elif effect.on_self or not target.is_immune_to(effect.condition):
            _, earlier = merged.get(effect.condition.name, (effect, 0.0))
            merged[effect.condition.name] = effect, 1 - (1 - earlier) * (1 - chance)
    return tuple(merged.values())


def _most_turns_lost(effect: Other) -> float:
    if not isinstance(effect, Apply) or effect.on_self:
        return math.inf
    rounds = min(effect.rounds, 2 if effect.repeat else MAX_ROUNDS_AHEAD)
    return max(0.2, effect.condition.worth) * rounds * 1.3


def _rivalry(action: Action) -> str:
    """Name the group of an action. Bonus actions of different kinds go with different actions."""
    if action.time == "bonus":
        return f"{action.kind} {action.needs == 'attack'} {action.concentration}"
    return action.time if action.time == "action" else action.name


def _suits(action: Action, situation: Situation) -> bool:
    if action.needs == "ally":
        return situation.has_ally
    return action.needs != "range" or not situation.in_melee


@cached(max_entries=4096)
def _rolls_to_hit(action: Action) -> bool:
    return any(isinstance(effect, Attack) for effect in every_effect(action.effects))


def _only_helps_to_flee(effect: Other) -> bool:
    if isinstance(effect, Apply):
        return effect.condition.has_state("disengaged") and not effect.condition.worth
    return isinstance(effect, Special) and effect.mechanic == "flee"


def _levels(cost: Cost, profile: Profile) -> float:
    size = max(1, profile.pools.get(cost.pool, 1))
    return slot_level(cost.pool) or cost.uses * min(LEVELS_PER_USE, LEVELS_PER_POOL / size)


def consumes(action: Action, profile: Profile) -> bool:
    """Return whether it spends a charge that never returns, or a supply such as a potion."""
    pools = [cost.pool for cost in action.costs]
    supply = action.kind == "item" and any(pool not in profile.pools for pool in pools)
    return supply or not profile.consumables.isdisjoint(pools)
