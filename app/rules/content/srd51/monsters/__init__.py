"""The SRD's monsters, a file for each family.

A versatile weapon is held in one hand, and a spear is kept rather than thrown.
"""

from app.rules.content.srd51.monsters import (
    aberrations,
    beasts,
    celestials,
    constructs,
    dragons,
    elementals,
    fey,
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
    aberrations,
    celestials,
    fey,
)
MONSTERS: dict[str, Monster] = {
    monster.name: monster for family in FAMILIES for monster in family.MONSTERS
}
