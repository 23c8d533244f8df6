"""What each foe means to do next. The player sees it, and so do the heroes' tactics."""

from typing import NamedTuple

from app.rules.engine.orders import aimed_at, place_in_round, stats_on_turn_of
from app.rules.engine.state import Battle, Combatant
from app.rules.schema.actions import Action, Attack, Condition


class Intent(NamedTuple):
    """A foe's next turn, as far as it is known."""

    action: Action | None
    target: Combatant  # whom the action is aimed at, or else the bonus action
    bonus: Action | None
    announced: bool  # it comes last in the round, and can be spoilt
    able: bool  # as things stand, the foe will be able to act


def intent_of(battle: Battle, foe: Combatant) -> Intent | None:
    """Return what a foe means to do, or None if it has fallen, has acted or can reach nobody."""
    orders = foe.orders
    if orders is None or not foe.hp or foe.out:
        return None
    action, bonus = foe.stats.actions.get(orders.action), foe.stats.bonus_actions.get(orders.bonus)
    target, friend = battle.fighters[orders.target], battle.fighters[orders.friend]
    if main := action or bonus:
        target = aimed_at(main, foe, target, friend)
    able = stats_on_turn_of(foe, foe, battle).can_act
    return Intent(action, target, bonus, bool(action and action.announced), able)


def comes_first(battle: Battle, foe: Combatant, hero: Combatant) -> bool | None:
    """Return whether a foe acts before a hero next round, or None if initiative is to decide."""
    if not battle.round and not foe.announced_action():
        return None
    return place_in_round(foe) < place_in_round(hero)


def spoilers_of(action: Action) -> tuple[str, ...]:
    """Return the conditions and states that spoil an action. Only an announced one has any."""
    if not action.announced:
        return ()
    melee = any(isinstance(effect, Attack) and not effect.ranged for effect in action.effects)
    return tuple(dict.fromkeys([*action.announced.spoiled_by, *["prone"] * melee, "incapacitated"]))


def spoils(condition: Condition, action: Action) -> bool:
    """Return whether a condition spoils an action that its bearer has announced."""
    states = (row.of for row in condition.modifiers if row.stat == "state")
    return not {condition.name, condition.counts_as, *states}.isdisjoint(spoilers_of(action))
