"""Narrowing the bestiary down."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter

from app.rules.encounters.bestiary import search_key
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import XP_BY_CHALLENGE, Monster

MAX_CHALLENGE = max(XP_BY_CHALLENGE)
QUALITIES: Mapping[str, Callable[[Compendium, Monster], object]] = {
    "flies": lambda _compendium, monster: monster.flies,
    "swims": lambda _compendium, monster: "swim" in monster.speed,
    "casts": lambda _compendium, monster: monster.caster,
    "legendary": lambda _compendium, monster: monster.legendary_uses,
    "yours": lambda compendium, monster: monster.name not in compendium.base.monsters,
}


@dataclass(frozen=True)
class MonsterSearch:
    """What a monster must be. Each of the ``words`` must be part of its names or its type."""

    words: str = ""
    lowest: float = 0
    highest: float = MAX_CHALLENGE
    creature_type: str = ""
    size: str = ""
    qualities: tuple[str, ...] = ()  # of QUALITIES

    def find(self, compendium: Compendium) -> list[Monster]:
        """Return the monsters that match, by challenge and then by name."""
        lowest, highest = sorted((self.lowest, self.highest))
        words = search_key(self.words).split()
        found = (
            monster
            for monster in compendium.bestiary.values()
            if lowest <= monster.challenge <= highest
            and self.creature_type in ("", monster.creature_type)
            and self.size in ("", monster.size)
            and all(QUALITIES[name](compendium, monster) for name in self.qualities)
            and all(word in _text_of(monster) for word in words)
        )
        return sorted(found, key=attrgetter("challenge", "name"))


def _text_of(monster: Monster) -> str:
    names = (monster.name, *monster.aliases, monster.creature_type, monster.subtype)
    return search_key(" ".join(names))
