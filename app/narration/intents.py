"""Say what a foe means to do next, briefly enough for its card."""

from app.narration.grammar import capfirst
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.state import Battle, Combatant


def describe_intent(battle: Battle, foe: Combatant) -> str:
    """Return a foe's next move, such as "Bite → Aka, about 7", or "" if it has none."""
    action = foe.stats.actions.get(foe.orders.action) if foe.hp and foe.orders else None
    if not (action and foe.orders):
        return ""
    name, target = capfirst(action.name.partition(" (")[0]), battle.fighters[foe.orders.target]
    if action.aim != "foe":
        return name
    situation = battle.situation(foe, target, battle.round + 1)
    damage = round(forecast(action, foe.stats, target.stats, situation).damage)
    return f"{name} → {target.name}" + (f", about {damage}" if damage else "")
