"""What any hero can do in a fight, and short ways to write the actions of features and spells."""

from app.rules.content.srd51.conditions import DISENGAGED, DODGING, HIDDEN
from app.rules.core.character import Ability
from app.rules.schema.actions import (
    Action,
    ActionTime,
    Apply,
    Condition,
    Cost,
    Effect,
    Save,
    Special,
)

# With no grid, an area catches a stated number of foes.
SMALL_AREA = 2  # a cone or line up to 15 feet, or a radius up to 10
LARGE_AREA = 3
EVERYONE = 4


def boon(
    name: str, condition: Condition, *costs: Cost, time: ActionTime = "action", rounds: int = 10
) -> Action:
    """Write an action that puts a condition on its taker."""
    return Action(name, (Apply(condition, rounds=rounds),), time=time, aim="self", costs=costs)


def bane(ability: Ability, condition: Condition, *more: Effect, repeat: bool = False) -> Save:
    """Write a save against a condition that lasts a minute."""
    return Save(ability, (*more, Apply(condition, repeat=repeat)))


def dodge(name: str, *costs: Cost, time: ActionTime) -> Action:
    """Write the Dodge action."""
    return Action(
        name, (Apply(DODGING, rounds=1),), time=time, aim="self", costs=costs, kind="basic"
    )


def hide(name: str, time: ActionTime) -> Action:
    """Write the Hide action."""
    return Action(
        name, (Special("hide", effects=(Apply(HIDDEN),)),), time=time, aim="self", kind="basic"
    )


def disengage(name: str, *costs: Cost) -> Action:
    """Write a bonus action that makes fleeing safe."""
    return boon(name, DISENGAGED, *costs, time="bonus", rounds=1)


FLEE = Action("flee", (Special("flee"),), aim="self", needs="freedom", kind="basic")
BASIC_ACTIONS = (dodge("dodge", time="action"), hide("hide", "action"), FLEE)
