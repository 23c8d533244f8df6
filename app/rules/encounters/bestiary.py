"""Finding monsters by name or by challenge rating."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from operator import attrgetter

from app.rules.core.caching import cached
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Monster
from app.rules.schema.row import MAX_NAME_LENGTH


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
