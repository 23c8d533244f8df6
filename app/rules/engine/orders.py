"""What a combatant may do in a round."""

from collections.abc import Iterable, Mapping

from app.rules.core.caching import cached
from app.rules.core.refusal import Refusal
from app.rules.engine.state import ActiveCondition, Battle, Combatant, Orders
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Action, Apply, Attack, Condition, Heal, Special
from app.rules.schema.modifiers import State


def is_available(action: Action, actor: Combatant, battle: Battle, round_number: int) -> bool:
    """Return whether the action is possible, and no cheaper one has the same result."""
    if action.only_if_empty and actor.uses_left.get(action.only_if_empty):
        return False
    return is_possible(action, actor, battle, round_number)


def is_possible(action: Action, actor: Combatant, battle: Battle, round_number: int) -> bool:
    """Return whether the actor can pay for the action, and has what it needs."""
    if (action.costs or action.reserves) and not actor.can_pay(action.costs + action.reserves):
        return False
    if not action.needs:
        return True
    if action.needs == "ally":
        return battle.has_ally(actor)
    if action.needs == "fallen":
        return not all(ally.hp for ally in battle.sides[actor.side])
    return action.needs != "range" or round_number <= 1


def available_actions(
    actions: Iterable[Action], actor: Combatant, battle: Battle, round_number: int
) -> list[Action]:
    """Return those of the actions that are available."""
    return [action for action in actions if is_available(action, actor, battle, round_number)]


def aimed_at(action: Action, actor: Combatant, target: Combatant, friend: Combatant) -> Combatant:
    """Return the combatant that an action is aimed at."""
    return target if action.aim == "foe" else friend if action.aim == "ally" else actor


def conflict_between(action: Action | None, bonus: Action, actor: Combatant) -> str:
    """Return the reason why the two cannot be taken in one turn, or "" if they can."""
    if bonus.needs == "attack" and not (action and _enables(action, bonus)):
        weapons = f" with the {' or '.join(bonus.follows)}" if bonus.follows else ""
        return f"The bonus action “{bonus.name}” must follow a melee attack{weapons}."
    if action is None:
        return ""
    if bonus.kind == "spell" and action.spell_level:
        return "With a spell as a bonus action, the only other spell in the turn can be a cantrip."
    if action.kind == "spell" and _prevents_spells(bonus):
        return f"No spell can be cast after “{bonus.name}”."
    costs = action.costs + action.reserves + bonus.costs
    for pool in [cost.pool for cost in bonus.costs]:
        if sum(cost.uses for cost in costs if cost.pool == pool) > actor.uses_left.get(pool, 0):
            return f"There is not enough {pool} left for both."
    return ""


def is_melee_weapon(action: Action) -> bool:
    """Return whether it is the Attack action, in melee."""
    last = action.effects[-1]
    return action.kind == "weapon" and isinstance(last, Attack) and not last.ranged


def is_shove(action: Action) -> bool:
    """Return whether it starts with a shove."""
    first = action.effects[0]
    return isinstance(first, Special) and first.mechanic == "shove"


def is_guard(action: Action) -> bool:
    """Return whether it puts the actor between an ally and their foes."""
    first = action.effects[0]
    return isinstance(first, Apply) and first.condition.has_state("guarded")


def is_ranged_attack(action: Action | None) -> bool:
    """Return whether it is a ranged attack, which goes first while the sides are apart."""
    for effect in action.effects if action else ():
        if isinstance(effect, Attack) and effect.ranged:
            return True
    return False


def place_in_round(fighter: Combatant) -> tuple[bool, int]:
    """Return what turns are sorted by after round 1: initiative, but announced actions last."""
    return fighter.announced_action() is not None, fighter.initiative_rank


def stats_on_turn_of(actor: Combatant, fighter: Combatant, battle: Battle) -> EffectiveStats:
    """Return a combatant's stats without the conditions that end before the actor's next turn."""
    remaining = [
        active for active in fighter.conditions if not _expires(active, fighter, actor, battle)
    ]
    return fighter.stats_under(remaining)


def on_turn_of(actor: Combatant, battle: Battle) -> Battle:
    """Return the battle without the conditions that end before the actor's next turn.

    Those that limit what can be ordered are kept, since orders are checked as they are given.
    """
    later = battle
    for fighter in battle.fighters:
        if not fighter.conditions:
            continue
        is_ally = fighter.side == actor.side and fighter is not actor
        kept = [
            active
            for active in fighter.conditions
            if not _expires(active, fighter, actor, battle)
            or _limits_orders(active.condition, is_ally)
        ]
        if len(kept) < len(fighter.conditions):
            later = battle.copy() if later is battle else later
            later.fighters[fighter.index].conditions = kept
            later.fighters[fighter.index].refresh_stats()
    return later


@cached(max_entries=256)
def _limits_orders(condition: Condition, on_ally: bool) -> bool:
    states: tuple[State, ...] = ("absent", "held", "no spells")
    cannot_help = on_ally and condition.has_state("incapacitated")
    return cannot_help or bool(condition.form) or any(map(condition.has_state, states))


def takes_orders(actor: Combatant, battle: Battle) -> bool:
    """Return whether a combatant will be able to act on their next turn."""
    able = actor.hp > 0 and stats_on_turn_of(actor, actor, battle).can_act
    return able and battle.has_foe(actor)


def check_orders(orders: Orders, actor: Combatant, battle: Battle) -> None:
    """Raise Refusal if the orders cannot be carried out in the coming round."""
    action = _require_available(orders.action, actor.stats.actions, "action", actor, battle)
    bonus = _require_available(orders.bonus, actor.stats.bonus_actions, "bonus", actor, battle)
    if bonus and (reason := conflict_between(action, bonus, actor)):
        raise Refusal(reason, "bonus")
    if orders.target not in [foe.index for foe in battle.foes_of(actor)]:
        raise Refusal("Choose a foe who is still standing.", "target")
    if orders.friend not in [ally.index for ally in battle.sides[actor.side]]:
        raise Refusal("Choose one of your own side to help.", "friend")
    for field, chosen in (("action", action), ("bonus", bonus)):
        if chosen and not _will_see(chosen, orders, actor, battle):
            raise Refusal(f"{actor.name} cannot see where to aim “{chosen.name}”.", field)
        if chosen and _guards_nobody(chosen, orders, actor, battle):
            raise Refusal("Choose a friend who is still standing to guard.", "friend")
        if chosen and _heals_nobody(chosen, orders, actor, battle):
            reason = f"There is no wound for “{chosen.name}” to heal, so it was not used."
            raise Refusal(reason, field)


def _heals_nobody(action: Action, orders: Orders, actor: Combatant, battle: Battle) -> bool:
    """Return whether an action only heals, and all whom it would reach are unhurt."""
    only_heals = all(isinstance(effect, Heal) and not effect.temporary for effect in action.effects)
    aim = aimed_at(action, actor, battle.fighters[orders.target], battle.fighters[orders.friend])
    reached = battle.sides[aim.side] if action.targets > 1 else [aim]
    return only_heals and all(fighter.hp >= fighter.max_hp for fighter in reached)


def _guards_nobody(action: Action, orders: Orders, actor: Combatant, battle: Battle) -> bool:
    friend = battle.fighters[orders.friend]
    return is_guard(action) and (friend is actor or not friend.hp)


def _will_see(action: Action, orders: Orders, actor: Combatant, battle: Battle) -> bool:
    aim = aimed_at(action, actor, battle.fighters[orders.target], battle.fighters[orders.friend])
    stats = stats_on_turn_of(actor, actor, battle)
    return stats.can_aim(action, stats_on_turn_of(actor, aim, battle))


def _expires(active: ActiveCondition, bearer: Combatant, actor: Combatant, battle: Battle) -> bool:
    source = battle.fighters[active.source]
    if "turn" in active.condition.ends_on:
        return place_in_round(bearer) <= place_in_round(actor)
    if source is actor:
        return active.rounds <= 1 and not active.lingers
    # A foe is expected to renew a one-round condition that it puts on itself.
    return (
        active.rounds <= 1
        and place_in_round(source) < place_in_round(actor)
        and source is not bearer
    )


def _prevents_spells(bonus: Action) -> bool:
    first = bonus.effects[0]
    on_self = bonus.aim == "self"
    return on_self and isinstance(first, Apply) and first.condition.has_state("no spells")


def _enables(action: Action, bonus: Action) -> bool:
    weapons = [effect.name for effect in action.effects if isinstance(effect, Attack)]
    return is_melee_weapon(action) and (not bonus.follows or weapons[-1] in bonus.follows)


def _require_available(
    name: str, actions: Mapping[str, Action], field: str, actor: Combatant, battle: Battle
) -> Action | None:
    action = actions.get(name)
    if name and not (action and is_available(action, actor, battle, battle.round + 1)):
        raise Refusal(f"{actor.name} cannot do that now. Choose from the list.", field)
    return action
