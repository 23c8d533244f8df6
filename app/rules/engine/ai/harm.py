"""How much harm one creature does to another in an average round."""

from collections.abc import Iterable

from app.rules.core.caching import cached
from app.rules.engine.advantage import Situation, shared_situation
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.orders import is_shove
from app.rules.engine.profile import Profile
from app.rules.engine.ranks import number_caught
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import LEGENDARY_POOL, Action, Apply, Cost, Damage
from app.rules.schema.traversal import every_effect

MIN_THREAT = 0.5
# What each further target of an area adds, since damage that is spread out drops nobody sooner.
FURTHER_TARGET = 0.6
# The share of its turns on which a creature is taken to spend a slot or a use, for each one it has.
TURNS_PER_USE = 0.3
MAX_SPENDING_TURNS = 0.6
# So many of a creature's costly actions, the most damaging, stand for them all.
COSTLY_ACTIONS = 4


@cached(max_entries=1024)
def threat(attacker: EffectiveStats, defender: EffectiveStats) -> float:
    """Return the damage to expect in a round from actions that cost nothing."""
    situation = shared_situation(False, True, False)  # no ally, in melee, the target unhurt

    def best(actions: Iterable[Action]) -> float:
        free = (action for action in actions if not action.costs + action.reserves)
        damages = (forecast(action, attacker, defender, situation).damage for action in free)
        return max(damages, default=0)

    return max(MIN_THREAT, best(attacker.actions.values()) + best(attacker.bonus_actions.values()))


def harm_per_round(attacker: EffectiveStats, defender: EffectiveStats, *, has_ally: bool) -> float:
    """Return the harm to one foe in an average round, by a creature that spends its uses."""
    return harm_in_round(attacker, defender, shared_situation(has_ally, True, True), 1, True)


def breadth(action: Action, crowd: int) -> float:
    """Return how many single targets an action is as good as, against a crowd."""
    return 1 + FURTHER_TARGET * (min(crowd, number_caught(action, crowd)) - 1)


@cached(max_entries=2048)
def harm_in_round(
    attacker: EffectiveStats,
    defender: EffectiveStats,
    situation: Situation,
    crowd: int,
    spends: bool,
) -> float:
    """Return the harm that a creature does in an average round, with or without its uses."""

    def harm(action: Action) -> float:
        return harm_of(action, attacker, defender, situation, crowd)

    total = 0.0
    for staples in staples_of(attacker):
        free = max((harm(action) for action, turns in staples if turns == 1), default=0.0)
        gains = ((harm(row) - free) * turns for row, turns in staples if spends and turns < 1)
        total += free + max([0.0, *gains])
    legendary = (harm(row) / legendary_uses(row) for row in attacker.legendary_actions.values())
    total += max(legendary, default=0.0) * attacker.profile.pools.get(LEGENDARY_POOL, 0)
    return max(MIN_THREAT, total + sum(map(harm, _unbidden(attacker))))


def harm_of(
    action: Action,
    attacker: EffectiveStats,
    defender: EffectiveStats,
    situation: Situation,
    crowd: int,
) -> float:
    """Return an action's damage to a crowd, counting for more if it also hinders them."""
    expected = forecast(action, attacker, defender, situation)
    hindrance = sum(
        chance * effect.condition.worth
        for effect, chance in expected.others
        if isinstance(effect, Apply)
        and not (effect.on_self or defender.is_immune_to(effect.condition))
    )
    return expected.damage * (1 + min(1.0, max(0.0, hindrance))) * breadth(action, crowd)


def own_costs(action: Action, profile: Profile) -> tuple[Cost, ...]:
    """Return what an action needs from the pools of the profile, as distinct from supplies."""
    return tuple(cost for cost in action.costs + action.reserves if cost.pool in profile.pools)


def legendary_uses(action: Action) -> int:
    """Return how many of a round's legendary actions this one takes."""
    return max(1, sum(cost.uses for cost in action.costs if cost.pool == LEGENDARY_POOL))


@cached(max_entries=512)
def staples_of(stats: EffectiveStats) -> list[list[tuple[Action, float]]]:
    """Return the main actions, then bonus actions, each with the share of turns it can fill."""
    staples = []
    for actions in (stats.actions, stats.bonus_actions):
        rows = usual_blows(actions.values(), stats.profile)
        shares = [(row, _share_of_turns(row, stats.profile)) for row in rows]
        costly = [(row, share) for row, share in shares if share < 1]
        costly.sort(key=lambda pair: -raw_damage(pair[0]) * pair[1])
        staples.append([*(pair for pair in shares if pair[1] == 1), *costly[:COSTLY_ACTIONS]])
    return staples


def usual_blows(actions: Iterable[Action], profile: Profile) -> list[Action]:
    """Return the actions that harm a foe on any turn, without using up a supply."""
    hostile = (row for row in actions if row.aim == "foe" and row.needs != "range")
    blows = (row for row in hostile if not (row.kind == "basic" or is_shove(row)))
    return [row for row in blows if _share_of_turns(row, profile)]


def regeneration(stats: EffectiveStats) -> int:
    """Return the hit points that a creature regains on each of its turns."""
    triggers = stats.triggers.get("turn", ())
    return sum(row.dice.bonus for row in triggers if row.mechanic == "regenerate")


def _share_of_turns(action: Action, profile: Profile) -> float:
    if action.kind == "item" and action.costs and action.costs[0].pool not in profile.pools:
        return 0.0
    if not (costs := own_costs(action, profile)):
        return 1.0
    if action.announced and action.recharge:
        return min(MAX_SPENDING_TURNS, (7 - action.recharge) / 6)  # The first use is seen coming.
    uses = min(profile.pools[cost.pool] / max(1, cost.uses) for cost in costs)
    return min(MAX_SPENDING_TURNS, (uses + bool(action.recharge) / 2) * TURNS_PER_USE)


def raw_damage(action: Action) -> float:
    """Return an action's damage if all of it lands, with no regard to the target."""
    damages = (effect for effect in every_effect(action.effects) if isinstance(effect, Damage))
    return sum(damage.dice.average for damage in damages) * min(2, action.targets)


@cached(max_entries=512)
def _unbidden(stats: EffectiveStats) -> list[Action]:
    """Return, as actions, what a creature's triggers do to its foes on each of its turns."""
    actions = []
    for trigger in (*stats.triggers.get("turn", ()), *stats.triggers.get("turn ends", ())):
        if trigger.mechanic in ("effects", "aura", "close_aura") and trigger.effects:
            actions.append(Action(trigger.name, trigger.effects, targets=99))
        elif trigger.mechanic == "strike_area" and trigger.effects:
            actions.append(
                Action(trigger.name, trigger.effects, targets=max(1, trigger.dice.bonus))
            )
        elif trigger.mechanic == "extra_attack" and (attack := stats.best_melee_attack()):
            actions.append(Action(trigger.name, (attack,)))
    return actions
