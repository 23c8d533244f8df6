"""A turn's orders, in a few words."""

from app.narration.grammar import capfirst
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.actions import Action


def describe_orders(orders: Orders, hero: Combatant, battle: Battle) -> str:
    """Return an action and a bonus action, each with its aim wherever there is a choice."""

    def aimed(action: Action) -> str:
        if action.aim == "foe" and len(battle.foes_of(hero)) > 1:
            return f"{action.name} at {battle.fighters[orders.target].name}"
        if action.aim == "ally" and len(battle.sides[hero.side]) > 1:
            return f"{action.name} for {battle.fighters[orders.friend].name}"
        return action.name

    rows = hero.stats.actions.get(orders.action), hero.stats.bonus_actions.get(orders.bonus)
    return capfirst(" + ".join(aimed(row) for row in rows if row))
