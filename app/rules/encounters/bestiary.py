"""Finding monsters by name, by challenge rating, or to match a character."""

import math
import re
from collections.abc import Mapping
from difflib import get_close_matches
from operator import attrgetter

from app.rules.core.caching import cached
from app.rules.core.character import MAXIMUM, Character
from app.rules.core.levels import level_of
from app.rules.core.refusal import Refusal
from app.rules.encounters.profiles import profile_of_hero, profile_of_monster
from app.rules.engine.ai.matchup import threat
from app.rules.engine.stats import effective_stats
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Monster
from app.rules.schema.row import MAX_NAME_LENGTH
from app.rules.sheet.cache import build_key

# Simple monsters to test a shopping cart against, weakest first.
BENCHMARK_FOES = (
    *((name,) for name in ("rat", "kobold", "goblin", "orc", "bugbear", "ogre", "owlbear")),
    *(("hill giant",) * number for number in (1, 2, 3, 4)),
)
# How much stronger spells and features make a character, per level, than attacks alone suggest.
POWER_PER_LEVEL = 0.15


def find_monster(compendium: Compendium, text: str) -> str:
    """Return the name of the monster typed, or raise Refusal with the closest names."""
    if monster := monster_called(compendium, text):
        return monster.name
    name = search_key(text[:MAX_NAME_LENGTH])
    closest = get_close_matches(name, compendium.bestiary, n=3)
    advice = f"Did you mean {' or '.join(closest)}?" if closest else "The bestiary lists them all."
    raise Refusal(f"There is no monster called “{text[:40]}”. {advice}", "monster")


def monster_called(compendium: Compendium, text: str) -> Monster | None:
    """Return the monster with this name or alias, whatever its case and punctuation."""
    exact = compendium.bestiary.get(text.lower())
    return exact or _by_search_key(compendium).get(search_key(text))


def search_key(text: str) -> str:
    """Return a name as its words alone, in lower case.

    >>> search_key("Will-o'-Wisp"), search_key("giant_rat (Diseased)")
    ('will o wisp', 'giant rat diseased')
    """
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


@cached(max_entries=32)
def _by_search_key(compendium: Compendium) -> Mapping[str, Monster]:
    monsters = compendium.bestiary.values()
    aliases = {search_key(alias): monster for monster in monsters for alias in monster.aliases}
    found = aliases | {search_key(monster.name): monster for monster in monsters}
    return {key: monster for key, monster in found.items() if key}


@cached(max_entries=32)
def by_challenge(compendium: Compendium) -> Mapping[str, list[Monster]]:
    """Return the monsters, sorted by name, under challenge ratings such as "1/4"."""
    groups: dict[str, list[Monster]] = {}
    for monster in sorted(compendium.bestiary.values(), key=attrgetter("challenge", "name")):
        groups.setdefault(monster.challenge_text, []).append(monster)
    return groups


def even_match(compendium: Compendium, character: Character) -> tuple[str, ...]:
    """Return the foes closest to an even match, where a change of gear shows most."""
    hero = effective_stats(profile_of_hero(build_key(compendium, character)))
    effective_hp = character["HP"][MAXIMUM] * (1 + POWER_PER_LEVEL * level_of(character))

    def mismatch(foes: tuple[str, ...]) -> float:
        foe = effective_stats(profile_of_monster(compendium, foes[0]))
        rounds_to_lose = effective_hp / (threat(foe, hero) * (len(foes) + 1) / 2)
        rounds_to_win = foe.profile.max_hp * len(foes) / threat(hero, foe)
        return abs(math.log(rounds_to_lose / rounds_to_win))

    return min(BENCHMARK_FOES, key=mismatch)
