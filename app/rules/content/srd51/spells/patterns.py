"""The ways in which a battle with no map plays a spell that lasts, summons or sends away."""

from msgspec.structs import replace

from app.rules.content.srd51 import conditions as srd
from app.rules.content.srd51.actions import (
    EVERY_FOE,
    save_or_condition,
)
from app.rules.content.srd51.spells import at_table_high, at_table_low
from app.rules.content.srd51.spells.builders import (
    ally_spell,
    save_negates,
)
from app.rules.core.character import Ability
from app.rules.schema.actions import (
    MINUTE,
    Action,
    ActionTime,
    Apply,
    Attack,
    Condition,
    Effect,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.modifiers import (
    state,
)

WHOLE_SIDE = EVERY_FOE
_AT_TABLE = {action.name: action for action in (*at_table_low.ACTIONS, *at_table_high.ACTIONS)}


def rolled_at_table(name: str, *, targets: int = 1) -> Action:
    """Return what a spell rolls at the table, for a battle to build on."""
    return replace(_AT_TABLE[name], targets=targets)


def with_failure(action: Action, *effects: Effect) -> Action:
    """Return an action that ends in a save, whose failure has these effects too."""
    *first, save = action.effects
    assert isinstance(save, Save)
    return replace(action, effects=(*first, replace(save, on_fail=(*save.on_fail, *effects))))


def only_for(action: Action, *only: str, never: tuple[str, ...] = ()) -> Action:
    """Return an action that works on only some kinds of creature, or on all but some."""
    return replace(
        action, effects=tuple(replace(it, only=only, never=never) for it in action.effects)
    )


def one_more_per_slot(action: Action) -> Action:
    """Return an action that has one more target for each higher level of slot."""
    return replace(action, per_slot="target")


def chosen(action: Action, targets: int) -> Action:
    """Return an action whose targets are picked one by one."""
    return replace(action, targets=targets, exact_targets=True)


def sustained(first: Action, time: ActionTime, *, worth: float) -> tuple[Action, Action]:
    """Return a spell that strikes as it is cast, and again each turn for no slot."""
    active = Condition(first.name, f"Can strike with the {first.name} again.", worth=worth)
    activate = Apply(active, on_self=True, only=first.effects[0].only)
    casting = replace(first, effects=(activate, *first.effects))
    return casting, replace(first, name=f"{first.name} again", time=time, needs=active.name)


def conjured(name: str, *attacks: Attack, worth: float, times: int = 1) -> tuple[Action, Action]:
    """Return a summoning: the creatures attack as it is cast, and then for each bonus action."""
    return sustained(Action(name, attacks, repeats=times), "bonus", worth=worth)


def lingering(first: Action, later: int, *, worth: float, rounds: int = MINUTE) -> Action:
    """Return an area that strikes as it is cast, and fewer foes as each later turn starts."""
    strike = Trigger(first.name, "turn", "strike_area", first.effects, plus=later)
    summary = "Strikes again as its caster's turn starts."
    zone = Condition(first.name, summary, triggers=(strike,), worth=worth)
    return replace(first, effects=(Apply(zone, rounds=rounds, on_self=True), *first.effects))


def ward(name: str, *conditions: Condition, rounds: int) -> Action:
    """Return a spell that gives an ally the one of several defences that suits the foes."""
    wards = tuple(Apply(condition, rounds=rounds) for condition in conditions)
    return ally_spell(name, Special("best_ward", effects=wards))


def set_aside(
    name: str, summary: str, *afterwards: Effect, helpless: bool = False, repeat: bool = False
) -> Apply:
    """Return an absence, which ends after a minute or once the rest of that side is beaten."""
    back = Trigger(name, "turn ends", "return_when_alone", afterwards)
    states = state("absent", "incapacitated") if helpless else state("absent")
    condition = Condition(name, summary, states, (back,), worth=1, adjective=True)
    return Apply(condition, repeat=repeat)


def sure_then_saves(ability: Ability, *effects: Effect, dc: int = 0) -> Special:
    """Return effects that allow no first save. A condition that repeats its save uses this one."""
    return Special("no_first_save", effects=(Save(ability, effects, dc=dc),))


def dominate(name: str, *only: str) -> Action:
    """Return a domination. Its victim is in a fight with the caster, so it saves with advantage."""
    condition = Condition(
        "dominated",
        "Attacks its own side, until hurt.",
        modifiers=state("incapacitated", "dominated"),
        triggers=(Trigger("dominated", "turn", "turn_on_friends"),),
        ends_on=("damage",),
        counts_as="charmed",
        worth=1.5,
        adjective=True,
    )
    return Action(name, (Save("Wisdom", (Apply(condition),), advantage=True, only=only),))


def phantasm(name: str, *, targets: int = 1) -> Action:
    """Return a terror that hurts its victim at each later save that fails."""
    torment = Trigger(name, "turn ends", "save_or_suffer", rolled_at_table(name).effects)
    haunted = replace(
        srd.FRIGHTENED,
        name="haunted",
        summary="Is frightened, and is hurt by each save that it fails to shake this off.",
        triggers=(torment,),
        counts_as="frightened",
        worth=0.5,
    )
    return save_negates(name, save_or_condition("Wisdom", haunted), targets=targets)


def creeping(condition: Condition, name: str, *outcome: Effect, worth: float) -> Apply:
    """Return a condition of three rounds, after which three Constitution saves decide."""
    saves = Special("three_saves", effects=(Save("Constitution", outcome),))
    verdict = Trigger(name, "turn ends", "in_last_round", (saves,))
    slow = replace(condition, name=name, triggers=(verdict,), counts_as=condition.name, worth=worth)
    return Apply(slow, rounds=3)
