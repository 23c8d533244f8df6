"""Whom a combatant aims at."""

from app.rules.core.dice import Roller
from app.rules.engine.ai.valuation import threat
from app.rules.engine.ranks import usual_targets
from app.rules.engine.state import Battle, Combatant


def priority_target(foes: list[Combatant], actor: Combatant) -> Combatant:
    """Return the foe with the most damage per hit point, avoiding any that damage would wake."""
    if len(foes) == 1:
        return foes[0]
    awake = [
        foe
        for foe in foes
        if not any("damage" in condition.ends_on for condition in foe.stats.conditions)
    ]
    return max(awake or foes, key=lambda foe: threat(foe.stats, actor.stats) / foe.hp)


def monster_target(battle: Battle, monster: Combatant, roller: Roller) -> Combatant:
    """Return whom a monster attacks: anyone in reach, or the weakest if the monsters gang up."""
    foes = usual_targets(battle, monster, battle.foes_of(monster))
    if len(foes) == 1:
        return foes[0]
    if battle.targeting == "weakest":
        return min(foes, key=lambda foe: foe.hp + foe.temporary_hp)
    return roller.pick(foes)


def most_hurt_ally(battle: Battle, actor: Combatant) -> Combatant:
    """Return the ally with the lowest share of their hit points. The actor wins a tie."""
    side = battle.sides[actor.side]
    if len(side) == 1:
        return actor
    alive = (ally for ally in side if ally is actor or not (ally.dead or ally.stats.absent))
    return min(alive, key=lambda ally: (ally.hp / ally.max_hp, ally is not actor))
