"""SRD monsters of challenge 0 to 5, a file for each family.

A versatile weapon is held in one hand, and a spear is kept rather than thrown. A spell that is
innate once a day is cast from a single slot of its level.
"""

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
from app.rules.schema.monsters import Monster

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
