"""SRD monsters of challenge 0 to 5, a file for each family.

A versatile weapon is held in one hand, and a spear is kept rather than thrown. A spell that is
innate once a day is cast from a single slot of its level.
"""

from fractions import Fraction

from app.rules.content.srd51.monsters import (
    beasts,
    constructs,
    dragons,
    elementals,
    fiends,
    giants,
    humanoids,
    monstrosities,
    npcs,
    plants_and_oozes,
    undead,
    vermin,
)
from app.rules.schema.monsters import XP_BY_CHALLENGE, Monster

FAMILIES = (
    beasts,
    constructs,
    dragons,
    elementals,
    fiends,
    giants,
    plants_and_oozes,
    monstrosities,
    npcs,
    undead,
    vermin,
    humanoids,
)
MONSTERS: dict[str, Monster] = {
    monster.name: monster for family in FAMILIES for monster in family.MONSTERS
}
# Under each challenge rating as it is written ("1/4"), lowest first, its monsters by name.
BY_CHALLENGE = {
    str(Fraction(challenge)): sorted(
        (monster for monster in MONSTERS.values() if monster.challenge == challenge),
        key=lambda monster: monster.name,
    )
    for challenge in XP_BY_CHALLENGE
}
