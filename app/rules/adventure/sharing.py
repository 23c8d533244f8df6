"""What other players may see of a hero, and how large a party may be."""

from typing import Literal

from app.rules.adventure.hero import Hero, new_adventure

MAX_PARTY_NAME_LENGTH = 60
MAX_MEMBERS = 8
MAX_PARTIES = 20
# A backup may take a game master past that, as far as this.
MAX_RESTORED_PARTIES = 100
MAX_PARTIES_PER_HERO = 10

# Why a hero is no longer in a party. "gone" is retired, forgotten or expired.
Departure = Literal["gone", "left", "withdrawn"]


def public_hero(hero: Hero) -> Hero:
    """Return the hero without their notes, their id and their games."""
    character = hero.character.copy()
    character["Notes"] = ""
    adventure = new_adventure(hero_id="", joined=0, rivals=[])
    adventure["marks"] = hero.adventure["marks"].copy()
    return Hero(hero.compendium, character, adventure)
