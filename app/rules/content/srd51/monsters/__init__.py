"""The SRD's monsters, a file for each family.

A versatile weapon is held in one hand, and a spear is kept rather than thrown.
"""

from app.rules.content.srd51.monsters import (
    aberrations,
    beasts,
    birds,
    celestials,
    constructs,
    dragons,
    elementals,
    fey,
    fiends,
    giants,
    hoofed_beasts,
    humanoids,
    lycanthropes,
    mephits,
    monstrosities,
    npcs,
    plants_and_oozes,
    reptiles,
    sea_beasts,
    spellcasters,
    swarms,
    undead,
    vermin,
)
from app.rules.schema.monsters import Monster

FAMILIES = (
    aberrations,
    beasts,
    birds,
    celestials,
    constructs,
    dragons,
    elementals,
    fey,
    fiends,
    giants,
    hoofed_beasts,
    humanoids,
    lycanthropes,
    mephits,
    monstrosities,
    npcs,
    plants_and_oozes,
    reptiles,
    sea_beasts,
    spellcasters,
    swarms,
    undead,
    vermin,
)
MONSTERS: dict[str, Monster] = {
    monster.name: monster for family in FAMILIES for monster in family.MONSTERS
}
