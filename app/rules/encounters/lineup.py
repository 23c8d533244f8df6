"""The lineup of a battle: who takes part, and in what state."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from app.rules.core.character import CURRENT, MAXIMUM, Character
from app.rules.core.dice import NO_DICE
from app.rules.core.fight import FOES, PARTY
from app.rules.core.refusal import Refusal
from app.rules.encounters.profiles import profile_of_hero, profile_of_monster
from app.rules.engine.state import ActiveCondition, Battle, Combatant, Targeting
from app.rules.schema.actions import HOUR
from app.rules.schema.compendium import Compendium
from app.rules.sheet.cache import BuildKey, build_key
from app.rules.sheet.gear import ammunition_left

MAX_PARTY = 8
MAX_FOES = 24
_ORDINALS = ("first", "second", "third", "fourth")

Counts = tuple[tuple[str, int], ...]


class Hireling(TypedDict):
    """A hired companion."""

    kind: str
    hp: int
    spent: dict[str, int]


@dataclass(frozen=True)
class PartyHero:
    """A hero as they enter a battle."""

    build: BuildKey
    hp: tuple[int, int, int]  # maximum, current, temporary
    spent: Counts
    supplies: Counts
    lasting: tuple[str, ...]  # conditions that carry over between battles

    @property
    def compendium(self) -> Compendium:
        """Return the compendium that the hero is from."""
        return self.build.compendium

    def to_combatant(self, index: int, name: str) -> Combatant:
        """Return the hero at a place in a new battle."""
        hero = Combatant(name, PARTY, index, profile_of_hero(self.build), is_hero=True)
        hero.max_hp, hero.hp, hero.temporary_hp = self.hp
        _spend(hero, self.spent)
        hero.uses_left.update(self.supplies)
        hero.conditions = [
            ActiveCondition(self.compendium.lasting_conditions[lasting], index, HOUR)
            for lasting in self.lasting
        ]
        hero.refresh_stats()
        return hero


@dataclass(frozen=True)
class PartyCreature:
    """A hireling or a companion, who fights for the party by a stat block."""

    compendium: Compendium
    kind: str
    hp: int
    spent: Counts = ()

    def to_combatant(self, index: int, name: str) -> Combatant:
        """Return the creature at a place in a new battle."""
        profile = profile_of_monster(self.compendium, self.kind)
        creature = Combatant(name or f"your {self.kind}", PARTY, index, profile)
        creature.hp, creature.out = self.hp, not self.hp
        _spend(creature, self.spent)
        return creature


PartyMember = PartyHero | PartyCreature


@dataclass(frozen=True)
class Lineup:
    """All that a battle's odds depend on. It is immutable, to serve as a cache key.

    It holds no names of heroes, since a cache's key must hold no text of the player's.
    """

    party: tuple[PartyMember, ...]
    compendium: Compendium  # that the monsters are from
    foes: tuple[str, ...]
    targeting: Targeting = "spread"

    def __post_init__(self) -> None:
        if not 1 <= len(self.party) <= MAX_PARTY:
            raise Refusal(f"A party has from 1 to {MAX_PARTY} heroes and companions.", "party")
        if not 1 <= len(self.foes) <= MAX_FOES:
            raise Refusal(f"Choose from 1 to {MAX_FOES} monsters.", "monster")
        if any(foe not in self.compendium.monsters for foe in self.foes):
            raise Refusal("Choose monsters from the bestiary.", "monster")

    def compendium_of(self, index: int) -> Compendium:
        """Return the compendium of the combatant at a place in the battle."""
        return self.party[index].compendium if index < len(self.party) else self.compendium

    def to_battle(self, *party_names: str) -> Battle:
        """Return a new battle, ready for its first round. The names go to the party, in order."""
        names = dict(enumerate(party_names))
        party = [
            member.to_combatant(index, names.get(index, ""))
            for index, member in enumerate(self.party)
        ]
        proper = {kind: self.compendium.monsters[kind].proper for kind in self.foes}
        named_foes = zip(self.foes, _display_names(self.foes, proper), strict=True)
        foes = [
            Combatant(name, FOES, index, profile_of_monster(self.compendium, kind))
            for index, (kind, name) in enumerate(named_foes, start=len(party))
        ]
        return Battle([*party, *foes], targeting=self.targeting)


def party_hero(compendium: Compendium, character: Character) -> PartyHero:
    """Return a character as they would enter a battle now."""
    hp, build = character["HP"], build_key(compendium, character)
    # A hero file may name any pool, and a cache's key must hold no text of the player's.
    pools = character["Spent"].keys() & profile_of_hero(build).pools.keys()
    return PartyHero(
        build=build,
        hp=(hp[MAXIMUM], hp[CURRENT], character["TemporaryHP"]),
        spent=tuple((pool, character["Spent"][pool]) for pool in sorted(pools)),
        supplies=tuple(supplies_of(compendium, character).items()),
        lasting=tuple(
            name for name in character["Conditions"] if name in compendium.lasting_conditions
        ),
    )


def lineup_of(
    compendium: Compendium, character: Character, hireling: Hireling | None, foes: Sequence[str]
) -> Lineup:
    """Return the lineup of one character and their hireling, against some monsters."""
    party: list[PartyMember] = [party_hero(compendium, character)]
    if hireling:
        spent = tuple(hireling["spent"].items())
        party.append(PartyCreature(compendium, hireling["kind"], hireling["hp"], spent))
    return Lineup(tuple(party), compendium, tuple(foes))


def rested(compendium: Compendium, character: Character) -> Character:
    """Return a copy with full hit points and uses. Spent supplies stay spent."""
    fresh = character.copy()
    fresh["HP"] = [character["HP"][MAXIMUM]] * 2
    fresh["TemporaryHP"] = 0
    fresh["Spent"] = {
        name: uses
        for name, uses in character["Spent"].items()
        if (item := compendium.items.get(name))
        and (not item.charges or item.charges.regain == NO_DICE)
    }
    return fresh


def supplies_of(compendium: Compendium, character: Character) -> dict[str, int]:
    """Return how much is left of each kind of ammunition, potion and flask."""
    return {
        name: ammunition_left(compendium, character, name)
        for name in dict.fromkeys(character["Inventory"])
        if (item := compendium.items.get(name)) and item.is_supply
    }


def _spend(fighter: Combatant, spent: Counts) -> None:
    for pool, uses in spent:
        if pool in fighter.uses_left:
            fighter.uses_left[pool] = max(0, fighter.uses_left[pool] - uses)


def _display_names(foes: Sequence[str], proper: Mapping[str, str]) -> list[str]:
    """Return the monsters' names as the narration uses them.

    >>> _display_names(["goblin", "wolf", "goblin"], {})
    ['the first goblin', 'the wolf', 'the second goblin']
    >>> _display_names(["rat"] * 5, {})[-1]
    'rat 5'
    """
    counts = Counter(foes)
    return [
        (counts[foe] == 1 and proper.get(foe))
        or _display_name(foe, foes[:index].count(foe), counts[foe])
        for index, foe in enumerate(foes)
    ]


def _display_name(kind: str, place: int, count: int) -> str:
    if count > len(_ORDINALS):
        return f"{kind} {place + 1}"
    return f"the {_ORDINALS[place]} {kind}" if count > 1 else f"the {kind}"
