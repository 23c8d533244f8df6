"""Finding those whom a set-up's keys name.

| Key                | Names                                                    |
| ``cleric:7``       | a stand-in                                               |
| ``ID``             | a hero on the roster                                     |
| ``party-ID``       | another player's hero, in a party that this player runs  |
| ``link-0``         | a hero who is stored with the set-up's link              |
| ``KEY~NAME``       | that hero's companion, or with no name their hireling    |

A key opens nothing by itself, so an address holds no party's code.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from app.narration.grammar import capfirst
from app.rules.adventure.hero import Hero
from app.rules.core.character import Character
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import Counts, PartyCreature, PartyMember, party_hero, rested
from app.rules.lab.setup import parse_stand_in
from app.rules.lab.stand_ins import stand_in
from app.rules.schema.compendium import Compendium
from app.rules.sheet.companions import companions_of
from app.storage import parties
from app.storage.lab_links import Link
from app.storage.sessions import player_session
from app.web.heroes import roster

IN_PARTY, IN_LINK, FOLLOWER = "party-", "link-", "~"
NOT_FOUND = (
    "This set-up names someone who is not on your roster or in your parties. "
    "If it was sent to you, ask for the link that Share gives."
)


class Member(NamedTuple):
    """One of the party, as they would enter the first encounter."""

    key: str  # blank for an ally from the bestiary
    name: str
    fighter: PartyMember
    character: Character | None = None
    hero: Hero | None = None  # whom they are, or whom they follow

    @property
    def kind(self) -> str:
        """Return the name of a creature's stat block, or "" for a hero."""
        return self.fighter.kind if isinstance(self.fighter, PartyCreature) else ""


def key_of(member: parties.Member) -> str:
    """Return the key of a party's member. The game master's own are known by their id."""
    return member.hero_id if member.is_own and member.hero_id else IN_PARTY + member.id


def ally(compendium: Compendium, kind: str) -> Member:
    """Return a monster as one of the party."""
    creature = PartyCreature(compendium, kind, compendium.monsters[kind].hit_points)
    return Member("", capfirst(kind), creature)


def followers_of(key: str, hero: Hero, *, is_rested: bool) -> Iterator[Member]:
    """Yield a hero's companions and their hireling."""

    def follower(name: str, kind: str, hp: int, spent: Counts = ()) -> Member:
        fresh = ally(hero.compendium, kind).fighter
        fighter = fresh if is_rested else PartyCreature(hero.compendium, kind, hp, spent)
        return Member(key + FOLLOWER + name, capfirst(name or kind), fighter, hero=hero)

    for companion in companions_of(hero.compendium, hero.character):
        yield follower(companion.name, companion.monster.name, companion.hit_points)
    if hireling := hero.adventure["hireling"]:
        yield follower("", hireling["kind"], hireling["hp"], tuple(hireling["spent"].items()))


class Finder:
    """Finds members for one request."""

    def __init__(self, link: Link | None, *, is_rested: bool) -> None:
        self._link, self._is_rested = link, is_rested
        self._store = parties.Parties(player_session())

    @cached_property
    def parties(self) -> dict[parties.Party, list[parties.Member]]:
        """Return the parties that this player runs, with the heroes who are in each."""
        return {
            party: [member for member in self._store.members(party.code) if member.hero_id]
            for party in self._store.own()
        }

    def member(self, key: str) -> Member:
        """Return whom a key names, or raise Refusal."""
        base = player_session().compendium.base
        if (parsed := parse_stand_in(key)) and parsed[0] in base.classes:
            character = stand_in(base, *parsed)
            return Member(key, character["Name"], party_hero(base, character), character)
        hero_key, is_follower, _ = key.partition(FOLLOWER)
        hero = self._hero(hero_key)
        if hero and not is_follower:
            compendium, character = hero.compendium, hero.character
            character = rested(compendium, character) if self._is_rested else character
            return Member(key, hero.name, party_hero(compendium, character), character, hero)
        for follower in followers_of(hero_key, hero, is_rested=self._is_rested) if hero else ():
            if follower.key == key:
                return follower
        raise Refusal(NOT_FOUND)

    def _hero(self, key: str) -> Hero | None:
        if key.startswith(IN_LINK):
            stored = enumerate(self._link.heroes if self._link else ())
            return next((hero for place, hero in stored if key == f"{IN_LINK}{place}"), None)
        if key.startswith(IN_PARTY):
            everyone = (member for members in self.parties.values() for member in members)
            found = next((member for member in everyone if key == IN_PARTY + member.id), None)
            return self._store.hero_of(found) if found else None
        try:
            return roster().find(key)
        except Refusal:
            return None
