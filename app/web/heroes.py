"""The hero that a request is about, and the dice that it rolls."""

import random
import secrets
import time
from collections.abc import Callable

from flask import current_app, request

from app.rules.adventure import arena, new_heroes
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.core.character import Character
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.storage.roster import Roster
from app.storage.sessions import player_session
from app.web.compendium import current_compendium
from app.web.daily import daily_hero, in_daily
from app.web.moves import Problem, StaleForm, problem_of, take_turn


class NoHero(Exception):
    """The page needs a hero, and the player has none."""


class NoDelve(NoHero):
    """The page belongs to a daily delve, and none is in progress."""


class OtherHero(StaleForm):
    """The request came from a page that showed a hero who is no longer in play."""

    def __init__(self, shown: Hero | None) -> None:
        who = f"{shown.name}, who is not in play now" if shown else "who has left your roster"
        super().__init__(f"That page showed another hero, {who}. Nothing was done.")
        self.shown = shown


def new_roller() -> Roller:
    """Return a roller that nobody can predict. Tests set ``DICE`` to a seeded source."""
    # Each generator is newly seeded by the system, which is cheaper than asking it for every die.
    return Roller(current_app.config.get("DICE") or random.Random(secrets.randbits(256)))


def roster() -> Roster:
    """Return the player's heroes."""
    return Roster(player_session())


def hero_in_play() -> Hero | None:
    """Return the roster's current hero, or at the daily delve's addresses, that delve's."""
    return daily_hero() if in_daily() else roster().current


def current_hero() -> Hero:
    """Return the hero in play, or raise NoHero.

    Raise OtherHero if the form or link names anyone else, so that no move acts on the wrong hero,
    and no page is drawn for one hero with what was typed for another.
    """
    hero = hero_in_play()
    if hero is None:
        raise NoDelve if in_daily() else NoHero
    if request.values.get("hero", hero.adventure["id"]) != hero.adventure["id"]:
        raise NoDelve if in_daily() else OtherHero(shown_hero())
    return hero


def shown_hero() -> Hero:
    """Return the hero that the link names, in play or not, for a page that has no forms."""
    if in_daily() or "hero" not in request.values:
        return current_hero()
    try:
        return roster().find(request.values["hero"])
    except Refusal:
        raise OtherHero(None) from None


def acting_hero(game: str = "") -> Hero:
    """Return the hero that the posted form was made for, and count their turn in ``game``."""
    hero = current_hero()
    if game:
        take_turn(hero.adventure["turns"], game)
    return hero


def find_blocker(require: Callable[[], None]) -> Problem | None:
    """Return the problem that ``require`` raises, if any, so that a page can warn of it early."""
    try:
        require()
    except Refusal as refusal:
        return problem_of(refusal)
    return None


def new_hero(character: Character) -> Hero:
    """Make a character into a hero, with an id and their first rivals."""
    rivals = arena.roll_rivals(current_compendium(), character, new_roller())
    return Hero(
        current_compendium(),
        character,
        new_adventure(secrets.token_hex(8), time.time_ns() // 1000, rivals),
    )


def add_hero(character: Character) -> Hero:
    """Add a character to the roster, and put them in play."""
    hero = new_hero(character)
    roster().add(hero)
    return hero


def add_copy(original: Hero) -> Hero:
    """Add a copy of a hero to the roster, and put it in play."""
    copy = new_hero(original.copy_character())
    new_heroes.mark_copy(copy, original)
    roster().add(copy)
    return copy


def add_imported(character: Character) -> Hero:
    """Add a character from a file to the roster, and put them in play."""
    hero = new_hero(character)
    new_heroes.mark_imported(hero)
    roster().add(hero)
    return hero
