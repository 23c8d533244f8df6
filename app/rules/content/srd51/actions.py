"""The basic actions of a battle, and helpers for writing those of features and spells."""

from app.rules.content.srd51.conditions import (
    DISENGAGED,
    DISTRACTED,
    DODGING,
    GUARDED,
    HIDDEN,
    PRONE,
)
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

# With no grid, an area catches a stated number of foes, and more of a crowd (engine/ranks.py).
SMALL_AREA = 2  # a cone or line up to 15 feet, or a radius up to 10
LARGE_AREA = 3
HUGE_AREA = 4
VAST_AREA = 6  # a cone of 60 feet or more, or a radius of 30 or more
EVERY_FOE = 24


def self_buff(
    name: str, condition: Condition, *costs: Cost, time: ActionTime = "action", rounds: int = 10
) -> Action:
    """Return an action that puts a condition on the actor."""
    return Action(name, (Apply(condition, rounds=rounds),), time=time, aim="self", costs=costs)


def save_or_condition(
    ability: Ability, condition: Condition, *effects: Effect, repeat: bool = False
) -> Save:
    """Return a save against a condition that lasts a minute, and against any other effects."""
    return Save(ability, (*effects, Apply(condition, repeat=repeat)))


def dodge(name: str, *costs: Cost, time: ActionTime) -> Action:
    """Return the Dodge action."""
    return Action(
        name, (Apply(DODGING, rounds=1),), time=time, aim="self", costs=costs, kind="basic"
    )


def hide(name: str, time: ActionTime) -> Action:
    """Return the Hide action."""
    return Action(
        name, (Special("hide", effects=(Apply(HIDDEN),)),), time=time, aim="self", kind="basic"
    )


def disengage(name: str, *costs: Cost) -> Action:
    """Return a bonus action that makes fleeing safe."""
    return self_buff(name, DISENGAGED, *costs, time="bonus", rounds=1)


FLEE = Action("flee", (Special("flee"),), aim="self", needs="freedom", kind="basic")
SHOVE = Action("shove", (Special("shove", effects=(Apply(PRONE),)),), kind="basic")
HELP = Action("help", (Apply(DISTRACTED, rounds=1),), needs="ally", kind="basic")
GUARD = Action(
    "guard",
    (Apply(GUARDED, rounds=1), Apply(DODGING, rounds=1, on_self=True)),
    aim="ally",
    needs="ally",
    kind="basic",
)
BASIC_ACTIONS = (dodge("dodge", time="action"), SHOVE, HELP, GUARD, hide("hide", "action"), FLEE)
