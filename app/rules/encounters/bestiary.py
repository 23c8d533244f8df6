"""Finding monsters: by a name as it is typed, or to suit a hero."""

import math
from collections.abc import Mapping
from difflib import get_close_matches
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter

from app.rules.core.character import MAXIMUM, Character
from app.rules.core.levels import level_of
from app.rules.core.refusal import Refusal
from app.rules.encounters.profiles import profile_of_hero, profile_of_monster
from app.rules.engine.ai.valuation import threat
from app.rules.engine.stats import effective_stats
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Monster
from app.rules.sheet.cache import build_key

# Plain fighters, from the feeblest up, against whom a cart can be measured.
BENCHMARK_FOES = (
    *((name,) for name in ("rat", "kobold", "goblin", "orc", "bugbear", "ogre", "owlbear")),
    *(("hill giant",) * number for number in (1, 2, 3, 4)),
)
# What spells and features add, for each level, to a hero's plain attacks.
RESOURCES = 0.15


def find_monster(compendium: Compendium, text: str) -> str:
    """Find a monster by its name, or refuse with the nearest ones."""
    name = " ".join(text.lower().replace("-", " ").replace("_", " ").split())
    known = {monster.replace("-", " "): monster for monster in compendium.monsters}
    if name in known:
        return known[name]
    near = get_close_matches(name, compendium.monsters, n=3)
    advice = f"Did you mean {' or '.join(near)}?" if near else "The bestiary lists them all."
    raise Refusal(f"There is no monster called “{text[:40]}”. {advice}", "monster")


@lru_cache(maxsize=32)
def by_challenge(compendium: Compendium) -> Mapping[str, list[Monster]]:
    """Return the monsters by name, under each challenge rating as it is written, such as "1/4"."""
    groups: dict[str, list[Monster]] = {}
    for monster in sorted(compendium.monsters.values(), key=attrgetter("challenge", "name")):
        groups.setdefault(str(Fraction(monster.challenge)), []).append(monster)
    return groups


def even_match(compendium: Compendium, character: Character) -> tuple[str, ...]:
    """Give the foes nearest to an even match, since that is the fight that gear can tip."""
    mine = effective_stats(profile_of_hero(build_key(compendium, character)))
    staying_power = character["HP"][MAXIMUM] * (1 + RESOURCES * level_of(character))

    def mismatch(foes: tuple[str, ...]) -> float:
        theirs = effective_stats(profile_of_monster(compendium, foes[0]))
        rounds_to_lose = staying_power / (threat(theirs, mine) * (len(foes) + 1) / 2)
        rounds_to_win = theirs.profile.max_hp * len(foes) / threat(mine, theirs)
        return abs(math.log(rounds_to_lose / rounds_to_win))

    return min(BENCHMARK_FOES, key=mismatch)
