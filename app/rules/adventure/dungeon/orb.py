"""What the orb of discovery shows of a foe."""

from typing import NamedTuple

from app.rules.core.character import Ability, Character
from app.rules.encounters.profiles import profile_of_monster
from app.rules.schema.compendium import Compendium
from app.rules.schema.damage_types import DAMAGE_TYPES, NONMAGICAL
from app.rules.schema.items import ORB
from app.rules.schema.monsters import Monster

# Hardly anything that a hero can do calls for the other three.
_COMMON_SAVES: tuple[Ability, ...] = ("Dexterity", "Constitution", "Wisdom")


class Weakness(NamedTuple):
    """Where to hit a monster, and with what not to bother."""

    monster: Monster
    worst_save: Ability
    save_bonus: int
    is_immune_to: tuple[str, ...]


def has_orb(character: Character) -> bool:
    """Say whether the hero carries the orb."""
    return ORB in character["Inventory"]


def weaknesses(
    compendium: Compendium, character: Character, foes: tuple[str, ...]
) -> list[Weakness]:
    """List what the hero's orb shows of each kind of foe. With no orb, that is nothing."""
    return [
        _weakness(compendium, compendium.monsters[foe])
        for foe in dict.fromkeys(foes)
        if has_orb(character)
    ]


def _weakness(compendium: Compendium, monster: Monster) -> Weakness:
    saves = profile_of_monster(compendium, monster.name).saves
    worst = min(_COMMON_SAVES, key=saves.__getitem__)
    proofs = (*monster.immunities, *monster.resistances)
    damage_rolls = tuple(kind for kind in proofs if kind in (*DAMAGE_TYPES, *NONMAGICAL))
    return Weakness(monster, worst, saves[worst], damage_rolls)
