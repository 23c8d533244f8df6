"""What a combatant may do in a round."""

from collections.abc import Iterable, Mapping

from app.rules.core.refusal import Refusal
from app.rules.engine.state import ActiveCondition, Battle, Combatant, Orders
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Action, Apply, Attack


def is_available(action: Action, actor: Combatant, battle: Battle, round_number: int) -> bool:
    """Say whether the action is possible, and no cheaper one does as well."""
    if action.only_if_empty and actor.uses_left.get(action.only_if_empty):
        return False
    return is_possible(action, actor, battle, round_number)


def is_possible(action: Action, actor: Combatant, battle: Battle, round_number: int) -> bool:
    """Say whether the actor can pay for the action, and has what it needs."""
    if (action.costs or action.reserves) and not actor.can_pay(action.costs + action.reserves):
        return False
    if action.needs == "ally":
        return battle.has_ally(actor)
    return action.needs != "range" or round_number <= 1


def available_actions(
    actions: Iterable[Action], actor: Combatant, battle: Battle, round_number: int
) -> list[Action]:
    """Keep the actions that are open."""
    return [action for action in actions if is_available(action, actor, battle, round_number)]


def conflict_between(action: Action | None, bonus: Action, actor: Combatant) -> str:
    """Say why the two cannot be taken in one turn, or give "" if they can."""
    if bonus.needs == "attack" and not (action and _leads_to(action, bonus)):
        weapons = f" with the {' or '.join(bonus.follows)}" if bonus.follows else ""
        return f"The bonus action “{bonus.name}” must follow a melee attack{weapons}."
    if action is None:
        return ""
    if bonus.kind == "spell" and action.spell_level:
        return "With a spell as a bonus action, the only other spell in the turn can be a cantrip."
    if action.kind == "spell" and _silences(bonus):
        return f"No spell can be cast after “{bonus.name}”."
    owed = action.costs + action.reserves + bonus.costs
    for pool in [cost.pool for cost in bonus.costs]:
        if sum(cost.uses for cost in owed if cost.pool == pool) > actor.uses_left.get(pool, 0):
            return f"There is not enough {pool} left for both."
    return ""


def is_melee_weapon(action: Action) -> bool:
    """Say whether it is the Attack action, in melee."""
    last = action.effects[-1]
    return action.kind == "weapon" and isinstance(last, Attack) and not last.ranged


def is_ranged_attack(action: Action | None) -> bool:
    """Say whether it is a ranged attack, which goes first while the sides are apart."""
    return action is not None and any(isinstance(e, Attack) and e.ranged for e in action.effects)


def stats_on_hero_turn(fighter: Combatant, battle: Battle) -> EffectiveStats:
    """Give someone's stance without what will have worn off when the hero's next turn comes."""
    return fighter.under([it for it in fighter.conditions if not _lapses(it, fighter, battle)])


def check_orders(orders: Orders, actor: Combatant, battle: Battle) -> None:
    """Refuse orders for the coming round that cannot be carried out."""
    action = _named(orders.action, actor.stats.actions, "action", actor, battle)
    bonus = _named(orders.bonus, actor.stats.bonus_actions, "bonus", actor, battle)
    if bonus and (reason := conflict_between(action, bonus, actor)):
        raise Refusal(reason, "bonus")
    if orders.target not in [foe.index for foe in battle.foes_of(actor)]:
        raise Refusal("Choose a foe who is still standing.", "target")
    if orders.friend not in [ally.index for ally in battle.sides[actor.side]]:
        raise Refusal("Choose one of your own side to help.", "friend")


def _lapses(active: ActiveCondition, bearer: Combatant, battle: Battle) -> bool:
    hero, source = battle.fighters[0], battle.fighters[active.source]
    if "turn" in active.condition.ends_on:
        return bearer.initiative_rank <= hero.initiative_rank
    if source is hero:
        return active.rounds <= 1 and not active.lingers
    # What a foe puts on itself for a round, it puts on again.
    return (
        active.rounds <= 1
        and source.initiative_rank < hero.initiative_rank
        and source is not bearer
    )


def _silences(bonus: Action) -> bool:
    first = bonus.effects[0]
    return (
        bonus.aim == "self" and isinstance(first, Apply) and first.condition.has_state("no spells")
    )


def _leads_to(action: Action, bonus: Action) -> bool:
    weapons = [effect.name for effect in action.effects if isinstance(effect, Attack)]
    return is_melee_weapon(action) and (not bonus.follows or weapons[-1] in bonus.follows)


def _named(
    name: str, actions: Mapping[str, Action], field: str, actor: Combatant, battle: Battle
) -> Action | None:
    if name and not (
        name in actions and is_available(actions[name], actor, battle, battle.round + 1)
    ):
        raise Refusal(f"{actor.name} cannot do that now. Choose from the list.", field)
    return actions.get(name)
