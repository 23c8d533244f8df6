"""The lineup of a battle: who takes part, and in what state."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from app.rules.core.character import CURRENT, MAXIMUM, Character
from app.rules.core.dice import NO_DICE
from app.rules.core.fight import FOES, PARTY
from app.rules.core.refusal import Refusal
from app.rules.encounters.profiles import profile_of_hero, profile_of_monster
from app.rules.engine.state import ActiveCondition, Battle, Combatant, combatant
from app.rules.schema.actions import HOUR
from app.rules.schema.compendium import Compendium
from app.rules.sheet.cache import BuildKey, build_key
from app.rules.sheet.gear import ammunition_left

MAX_FOES = 4
_ORDINALS = ("first", "second", "third", "fourth")

Counts = tuple[tuple[str, int], ...]


class Hireling(TypedDict):
    """A hired companion."""

    kind: str
    hp: int
    spent: dict[str, int]


@dataclass(frozen=True)
class Lineup:
    """All that a battle's odds depend on. It is immutable, to serve as a cache key and a seed."""

    build: BuildKey
    hp: tuple[int, int, int]  # maximum, current, temporary
    spent: Counts
    supplies: Counts
    lasting: tuple[str, ...]  # conditions that carry over between battles
    hireling: tuple[str, int, Counts] | None  # kind, hit points, spent uses
    foes: tuple[str, ...]

    @property
    def compendium(self) -> Compendium:
        """Return the compendium that the hero and the monsters are from."""
        return self.build.compendium

    def to_battle(self, hero_name: str = "") -> Battle:
        """Return a new battle, ready for its first round."""
        party = [self._hero(hero_name), *self._hirelings()]
        names = zip(self.foes, _display_names(self.foes), strict=True)
        foes = [
            combatant(name, FOES, index, profile_of_monster(self.compendium, kind))
            for index, (kind, name) in enumerate(names, start=len(party))
        ]
        return Battle([*party, *foes])

    def _hero(self, name: str) -> Combatant:
        hero = combatant(name, PARTY, 0, profile_of_hero(self.build))
        hero.max_hp, hero.hp, hero.temporary_hp = self.hp
        _spend(hero, self.spent)
        hero.uses_left.update(self.supplies)
        hero.conditions = [
            ActiveCondition(self.compendium.lasting_conditions[name], 0, HOUR)
            for name in self.lasting
        ]
        hero.refresh_stats()
        return hero

    def _hirelings(self) -> list[Combatant]:
        if self.hireling is None:
            return []
        kind, hp, spent = self.hireling
        hireling = combatant(f"your {kind}", PARTY, 1, profile_of_monster(self.compendium, kind))
        hireling.hp = hp
        _spend(hireling, spent)
        return [hireling]


def lineup_of(
    compendium: Compendium, character: Character, hireling: Hireling | None, foes: Sequence[str]
) -> Lineup:
    """Return the lineup of a character, in their current state, against some monsters."""
    if not 1 <= len(foes) <= MAX_FOES:
        raise Refusal(f"Choose from 1 to {MAX_FOES} monsters.", "monster")
    if any(foe not in compendium.monsters for foe in foes):
        raise Refusal("Choose monsters from the bestiary.", "monster")
    hp, build = character["HP"], build_key(compendium, character)
    # A hero file may name any pool, and a cache's key must hold no text of the player's.
    pools = character["Spent"].keys() & profile_of_hero(build).pools.keys()
    return Lineup(
        build=build,
        hp=(hp[MAXIMUM], hp[CURRENT], character["TemporaryHP"]),
        spent=tuple((pool, character["Spent"][pool]) for pool in sorted(pools)),
        supplies=tuple(supplies_of(compendium, character).items()),
        lasting=tuple(
            name for name in character["Conditions"] if name in compendium.lasting_conditions
        ),
        hireling=hireling and (hireling["kind"], hireling["hp"], tuple(hireling["spent"].items())),
        foes=tuple(foes),
    )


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
    """Return how much is left of each kind of ammunition and potion."""
    return {
        name: ammunition_left(compendium, character, name)
        for name in dict.fromkeys(character["Inventory"])
        if (item := compendium.items.get(name))
        and item.category in ("ammunition", "potions")
        and not item.charges
    }


def _spend(fighter: Combatant, spent: Counts) -> None:
    for pool, uses in spent:
        if pool in fighter.uses_left:
            fighter.uses_left[pool] = max(0, fighter.uses_left[pool] - uses)


def _display_names(foes: Sequence[str]) -> list[str]:
    """Return the monsters' names as the narration uses them.

    >>> _display_names(["goblin", "wolf", "goblin"])
    ['the first goblin', 'the wolf', 'the second goblin']
    """
    counts = Counter(foes)
    return [
        f"the {_ORDINALS[foes[:index].count(foe)]} {foe}" if counts[foe] > 1 else f"the {foe}"
        for index, foe in enumerate(foes)
    ]
