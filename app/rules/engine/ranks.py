"""Who can reach whom. With no grid, each side has a front rank and a back rank."""

from typing import Final

from app.rules.engine.state import Battle, Combatant
from app.rules.schema.actions import Action, Heal

# Each creature in a front rank keeps this many foes from getting round it.
FOES_HELD_BACK: Final = 2
# An area's own number of targets is for a side of up to this many.
SMALL_CROWD: Final = 4
# Of a larger crowd, each of those targets also catches one in this many of the rest.
CROWD_PER_TARGET: Final = 12


def within_reach(battle: Battle, actor: Combatant, foes: list[Combatant]) -> list[Combatant]:
    """Return those of the standing foes whom the actor can get to, for a melee attack."""
    if len(foes) == 1 or actor.stats.flies:
        return foes
    front = [foe for foe in foes if not foe.stats.profile.back_rank]
    if len(front) == len(foes):
        return foes
    guards = sum([foe.stats.can_act for foe in front])
    ours = battle.sides[actor.side]
    attackers = len([ally for ally in ours if ally.hp and not ally.stats.profile.back_rank])
    return front if guards and attackers <= guards * FOES_HELD_BACK else foes


def usual_targets(battle: Battle, actor: Combatant, foes: list[Combatant]) -> list[Combatant]:
    """Return the foes that the actor's usual attacks reach: all of them, from the back rank."""
    return foes if actor.stats.profile.back_rank else within_reach(battle, actor, foes)


def number_caught(action: Action, crowd: int) -> int:
    """Return how many of a crowd an action can catch. An area catches more of a larger one.

    >>> fireball = Action("fireball", (), targets=4)
    >>> [number_caught(fireball, crowd) for crowd in (2, 4, 7, 24)]
    [4, 4, 5, 10]
    """
    if crowd <= SMALL_CROWD or not action.is_area:
        return action.targets
    return action.targets + (crowd - SMALL_CROWD) * action.targets // CROWD_PER_TARGET


def targets_of(action: Action, battle: Battle, actor: Combatant, aim: Combatant) -> list[Combatant]:
    """Return everyone that an action reaches: the one aimed at, then others on that side."""
    if action.targets == 1 or actor.stats.absent:
        return [aim]
    side = battle.sides[aim.side]
    place = side.index(aim)
    others = [other for other in side[place + 1 :] + side[:place] if not other.stats.absent]
    if aim.side == actor.side and _heals(action):
        others = [other for other in others if not other.dead]
        others.sort(key=lambda ally: ally.hp / ally.max_hp)
    else:
        rank = aim.stats.profile.back_rank
        others = [other for other in others if other.hp]
        others.sort(key=lambda other: other.stats.profile.back_rank != rank)
    caught = number_caught(action, len(others) + 1)
    return [aim, *in_sight(action, actor, others)][:caught]


def in_sight(action: Action, actor: Combatant, targets: list[Combatant]) -> list[Combatant]:
    """Return those of the targets that the actor sees well enough to aim the action at."""
    if not action.sight:
        return targets
    return [target for target in targets if actor.stats.can_aim(action, target.stats)]


def _heals(action: Action) -> bool:
    first = action.effects[0]
    return isinstance(first, Heal) and not first.temporary
