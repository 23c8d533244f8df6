"""Which action and bonus action are worth taking in the same turn."""

from app.rules.core.caching import cached
from app.rules.engine.ai.options import subject_of
from app.rules.engine.orders import conflict_between
from app.rules.engine.state import Combatant
from app.rules.schema.actions import Action
from app.rules.schema.traversal import every_condition


def go_together(
    actor: Combatant, action: Action, aim: Combatant, bonus: Action, bonus_aim: Combatant
) -> bool:
    """Return whether the two, so aimed, make legal orders in which neither is wasted."""
    if clash(action, bonus, bonus_aim is actor):
        return False
    # Orders name one foe and one friend, and one heal is enough to raise that friend.
    if action.aim == bonus.aim and (aim is not bonus_aim or (action.aim == "ally" and not aim.hp)):
        return False
    return not conflict_between(action, bonus, actor)


@cached(max_entries=1024)
def clash(action: Action, bonus: Action, bonus_on_actor: bool) -> bool:
    """Return whether a pair is a waste, since one would repeat, undo or prevent the other."""
    if action.concentration and bonus.concentration:
        return True
    first, second = (action, bonus) if bonus.after_action else (bonus, action)
    given = list(every_condition(first.effects))
    if first.aim == "foe":
        return second.aim == "foe" and any("damage" in it.ends_on for it in given)
    if first is bonus and bonus_on_actor and any(it.form for it in given):
        return action.kind != "basic"
    same = list(map(subject_of, action.effects)) == list(map(subject_of, bonus.effects))
    return same and action.aim == "self"
