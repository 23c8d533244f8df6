"""What the orb of discovery shows of a foe."""

from typing import NamedTuple

from app.rules.adventure.hero import Hero
from app.rules.core.character import Ability, Character
from app.rules.encounters.profiles import profile_of_monster
from app.rules.schema.compendium import Compendium
from app.rules.schema.damage_types import DAMAGE_TYPES, NONMAGICAL
from app.rules.schema.items import ORB
from app.rules.schema.monsters import Monster

# Heroes have very few ways to force the other three saves.
_COMMON_SAVES: tuple[Ability, ...] = ("Dexterity", "Constitution", "Wisdom")


class Weakness(NamedTuple):
    """A monster's worst save, and the damage types that it resists or is immune to."""

    monster: Monster
    worst_save: Ability
    save_bonus: int
    resisted_types: tuple[str, ...]


def has_orb(character: Character) -> bool:
    """Return whether the character carries the orb."""
    return ORB in character["Inventory"]


def weaknesses(hero: Hero, foes: tuple[str, ...]) -> list[Weakness]:
    """Return the weakness of each kind of foe, or nothing if the hero has no orb."""
    if not has_orb(hero.character):
        return []
    return [_weakness(hero.compendium, foe) for foe in dict.fromkeys(foes)]


def _weakness(compendium: Compendium, name: str) -> Weakness:
    monster = compendium.monsters[name]
    saves = profile_of_monster(compendium, name).saves
    worst = min(_COMMON_SAVES, key=saves.__getitem__)
    defences = (*monster.immunities, *monster.resistances)
    resisted = tuple(kind for kind in defences if kind in (*DAMAGE_TYPES, *NONMAGICAL))
    return Weakness(monster, worst, saves[worst], resisted)
