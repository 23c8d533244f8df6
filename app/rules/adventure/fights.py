"""What a hero's duels and battles have in common: the start, the stakes and the end."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, Literal, cast

from app.rules.adventure.hero import Hero, Prize, SavedFight
from app.rules.builder.levelling import gain_xp
from app.rules.core.character import CURRENT, Character, add_coins
from app.rules.core.events import Event
from app.rules.core.fight import Outcome
from app.rules.core.refusal import Refusal

NO_PRIZE = Prize(xp=0, copper=0)
# The keys of a character that a round can change.
FIGHT_KEYS = ("HP", "TemporaryHP", "Spent", "Inventory", "Equipped", "DeathSaves")

PlayRound = Callable[[Character, SavedFight], tuple[list[Event], Outcome]]


class LevelGained(Event):
    """The prize has raised the hero to a new level."""

    name: str
    level: int


def require_ready(hero: Hero) -> None:
    """Raise Refusal unless the hero can start a fight in town."""
    hero.require_alive_in_town()
    require_conscious(hero)


def require_conscious(hero: Hero) -> None:
    """Raise Refusal if the hero has no hit points."""
    if hero.character["HP"][CURRENT] == 0:
        raise Refusal(f"{hero.name} has no hit points, and needs the inn or the temple first.")


def start(
    hero: Hero,
    rules: Literal["classic", "fifth"],
    stakes: Literal["arena", "practice", "dungeon"],
    state: dict[str, Any],
    prize: Prize = NO_PRIZE,
) -> SavedFight:
    """Start a new fight and return it."""
    character = cast(dict[str, Any], hero.character)
    practice = stakes == "practice"
    practice_state = {key: deepcopy(character[key]) for key in FIGHT_KEYS} if practice else {}
    hero.adventure["fights"] += not practice
    fight = hero.adventure["fight"] = SavedFight(
        rules=rules,
        stakes=stakes,
        round=0,
        outcome="",
        prize=prize.copy(),
        level=0,
        practice_state=practice_state,
        state=state,
        log=[],
    )
    return fight


def current_fight(hero: Hero) -> SavedFight:
    """Return the fight in progress, or raise Refusal if there is none."""
    if hero.fight is None:
        raise Refusal("There is no fight going on. Choose an opponent first.")
    return hero.fight


def fighting_character(hero: Hero, fight: SavedFight) -> Character:
    """Return the character who takes the damage: the hero's own, or in practice a stand-in."""
    if not fight["practice_state"]:
        return hero.character
    return cast(Character, {**hero.character, **fight["practice_state"]})


def advance_round(hero: Hero, play: PlayRound) -> list[Event]:
    """Play one round with ``play``, and finish the fight if that round ends it."""
    fight = current_fight(hero)
    character = fighting_character(hero, fight)
    events, outcome = play(character, fight)
    fight["round"] += 1
    fight["practice_state"] = {
        key: cast(dict[str, Any], character)[key] for key in fight["practice_state"]
    }
    return events + finish(hero, outcome) if outcome else events


def give_up(hero: Hero) -> None:
    """Yield a duel or stop a practice fight. There is no prize, and real damage stays."""
    fight = current_fight(hero)
    if fight["rules"] == "fifth" and fight["stakes"] != "practice":
        raise Refusal("Monsters take no surrender. Choose to flee instead.")
    finish(hero, "fled")


def finish(hero: Hero, outcome: Outcome) -> list[Event]:
    """End the fight, and pay the prize for a win."""
    fight = current_fight(hero)
    fight["outcome"] = outcome
    if outcome != "won" or fight["stakes"] == "practice":
        return []
    hero.adventure["victories"] += 1
    add_coins(hero.character, fight["prize"]["copper"])
    levels = gain_xp(hero.compendium, hero.character, fight["prize"]["xp"])
    fight["level"] = max(levels, default=0)
    return [LevelGained(hero.name, level) for level in levels]
