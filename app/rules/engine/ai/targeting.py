"""Whom a combatant aims at."""

from app.rules.core.roller import Roller
from app.rules.engine.ai.harm import threat
from app.rules.engine.ranks import usual_targets
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats


def priority_target(foes: list[Combatant], actor: Combatant) -> Combatant:
    """Return the foe with the most damage per hit point, avoiding any that damage would wake."""
    if len(foes) == 1:
        return foes[0]
    awake = [foe for foe in foes if not is_asleep(foe.stats)]
    return max(awake or foes, key=lambda foe: threat(foe.stats, actor.stats) / foe.hp)


def is_asleep(stats: EffectiveStats) -> bool:
    """Return whether a creature cannot act until it is hurt."""
    return not stats.can_act and any("damage" in it.ends_on for it in stats.conditions)


def monster_target(battle: Battle, monster: Combatant, roller: Roller | None) -> Combatant:
    """Return whom a monster attacks: anyone in reach, or the weakest if the monsters gang up.

    With no dice, as before round 1, the monsters pair off with those in reach, in order.
    """
    foes = _prey(battle, monster)
    if len(foes) == 1:
        return foes[0]
    if battle.targeting == "weakest":
        return min(foes, key=lambda foe: foe.hp + foe.temporary_hp)
    if roller is None:
        return foes[battle.sides[monster.side].index(monster) % len(foes)]
    return roller.pick(foes)


def _prey(battle: Battle, monster: Combatant) -> list[Combatant]:
    """Return those whom a monster holds, or else those in reach who are not on its side for now."""
    foes = battle.foes_of(monster)
    if len(foes) > 1 and any(foe.conditions for foe in foes):
        caused = battle.caused_by(monster)
        held = [foe for foe, active in caused if active.condition.has_state("held") and foe in foes]
        if held:
            return held
        foes = [foe for foe in foes if "dominated" not in foe.stats.states] or foes
    return usual_targets(battle, monster, foes)


def most_hurt_ally(battle: Battle, actor: Combatant) -> Combatant:
    """Return the ally with the lowest share of their hit points. The actor wins a tie."""
    side = battle.sides[actor.side]
    if len(side) == 1 or actor.stats.absent:
        return actor
    alive = (ally for ally in side if ally is actor or not (ally.dead or ally.stats.absent))
    return min(alive, key=lambda ally: (ally.hp / ally.max_hp, ally is not actor))
