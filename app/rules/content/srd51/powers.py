"""Helpers for writing the powers that features and magic items have in common."""

from app.rules.core.dice import NO_DICE, Dice
from app.rules.schema.actions import HOUR, Apply, Condition, Cost, Special, Trigger
from app.rules.schema.amounts import Amount
from app.rules.schema.modifiers import Modifier

WHOLE_PARTY = 8
SLAY = Special("slay")


def aura(name: str, summary: str, *modifiers: Modifier, feet: Amount) -> tuple[Trigger, ...]:
    """Return the triggers that share modifiers with allies, and renew them after a fall."""
    gift = Apply(Condition(name, summary, modifiers, ends_on=("source falls",)), rounds=HOUR)
    return tuple(
        Trigger(name, on=time, mechanic="extend_aura", effects=(gift,), plus=feet, allies=True)
        for time in ("battle starts", "turn")
    )


def failed_save(
    name: str,
    mechanic: str,
    *cases: str,
    pool: str = "",
    dice: Dice = NO_DICE,
    reaction: bool = False,
) -> Trigger:
    """Return a trigger that may rescue a failed save: in any of these cases, or else in all."""
    costs = (Cost(pool),) if pool else ()
    return Trigger(
        name, "failed save", mechanic, dice=dice, costs=costs, reaction=reaction, names=cases
    )


def regain_at_initiative(name: str, pool: str, uses: int) -> Trigger:
    """Return a trigger that puts some uses into an empty pool as a battle starts."""
    return Trigger(name, on="battle starts", mechanic="regain_if_empty", plus=uses, names=(pool,))
