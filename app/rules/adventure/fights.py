"""What every fight on the web shares: its start, its stakes and its end."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal, cast

from app.rules.adventure.hero import Bout, Hero, Prize
from app.rules.builder.levelling import gain_xp
from app.rules.core.character import CURRENT, Character, earn
from app.rules.core.fight import Event, Outcome
from app.rules.core.refusal import Refusal

NO_PRIZE = Prize(xp=0, copper=0)
# All that a fight can change in a character.
WEAR_AND_TEAR = ("HP", "TemporaryHP", "Spent", "Inventory", "Equipped", "DeathSaves")

Round = Callable[[Character, Bout], tuple[list[Event], Outcome]]


@dataclass(slots=True)
class Levelled(Event):
    """The prize has carried the hero to a new level."""

    name: str
    level: int


def require_fit(hero: Hero) -> None:
    """Refuse unless the hero can start a fight in town."""
    hero.require_alive_in_town()
    require_standing(hero)


def require_standing(hero: Hero) -> None:
    """Refuse a hero who has no hit points."""
    if hero.character["HP"][CURRENT] == 0:
        raise Refusal(f"{hero.name} has no hit points, and needs the inn or the temple first.")


def begin(
    hero: Hero,
    rules: Literal["classic", "fifth"],
    stakes: Literal["arena", "practice", "dungeon"],
    state: dict[str, Any],
    prize: Prize = NO_PRIZE,
) -> Bout:
    """Put the hero into a new bout."""
    character = cast(dict[str, Any], hero.character)
    practice = stakes == "practice"
    stand_in = {key: deepcopy(character[key]) for key in WEAR_AND_TEAR} if practice else {}
    hero.adventure["fights"] += not practice
    bout = hero.adventure["bout"] = Bout(
        rules=rules,
        stakes=stakes,
        round=0,
        outcome="",
        prize=prize.copy(),
        level=0,
        stand_in=stand_in,
        state=state,
        log=[],
    )
    return bout


def ongoing(hero: Hero) -> Bout:
    """Give the bout that is being fought, or refuse."""
    if hero.fight is None:
        raise Refusal("There is no fight going on. Choose an opponent first.")
    return hero.fight


def fighting(hero: Hero, bout: Bout) -> Character:
    """Give the character who takes the blows: the hero, or in practice a stand-in."""
    if not bout["stand_in"]:
        return hero.character
    return cast(Character, {**hero.character, **bout["stand_in"]})


def advance(hero: Hero, play: Round) -> list[Event]:
    """Play one round by a rule set, and settle the bout if that ends it."""
    bout = ongoing(hero)
    character = fighting(hero, bout)
    events, outcome = play(character, bout)
    bout["round"] += 1
    bout["stand_in"] = {key: cast(dict[str, Any], character)[key] for key in bout["stand_in"]}
    return events + settle(hero, outcome) if outcome else events


def give_up(hero: Hero) -> None:
    """Yield a duel or call off practice. There is no prize, and real wounds stay."""
    bout = ongoing(hero)
    if bout["rules"] == "fifth" and bout["stakes"] != "practice":
        raise Refusal("Monsters take no surrender. Choose to flee instead.")
    settle(hero, "fled")


def settle(hero: Hero, outcome: Outcome) -> list[Event]:
    """End the bout, and pay for a win."""
    bout = ongoing(hero)
    bout["outcome"] = outcome
    if outcome != "won" or bout["stakes"] == "practice":
        return []
    hero.adventure["victories"] += 1
    earn(hero.character, bout["prize"]["copper"])
    levels = gain_xp(hero.character, bout["prize"]["xp"])
    bout["level"] = max(levels, default=0)
    return [Levelled(hero.name, level) for level in levels]
