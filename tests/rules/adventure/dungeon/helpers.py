"""Helpers that put a hero in front of whichever door a test needs."""

from app.rules.adventure import battles
from app.rules.adventure.dungeon import gate, progress
from app.rules.adventure.dungeon.position import run_of
from app.rules.adventure.dungeon.run import Door
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from tests.scripted import seeded

RIDDLES = {"quixotry": "A quixotry is a fool's errand."}


def hero_in_town(character_class="fighter", level=1, race="human"):
    return Hero(
        SRD, quick_character(SRD, "Aka", race, character_class, level), new_adventure("aka", 0, [])
    )


def hero_in_dungeon(character_class="fighter", level=1, race="human", floor=1, seed=1):
    hero = hero_in_town(character_class, level, race)
    gate.descend(hero, seeded(seed), floor)
    return hero


def place_door(run, kind, danger=1, item=""):
    """Put the floor's first room of a kind behind one of the three doors."""
    room = SRD.floors[run["floor"]].rooms_for(kind, danger)[0]
    run["doors"][danger - 1] = Door(kind=kind, danger=danger, room=room.name, item=item)


def enter_room(hero, kind, danger=1, item=""):
    place_door(run_of(hero), kind, danger, item)
    progress.open_door(hero, danger, RIDDLES, seeded())
    return run_of(hero)["visit"]


def fight_to_end(hero, **orders):
    roller = seeded()
    while hero.fight:
        battles.play(hero, roller, orders)
    return progress.pending_outcome(hero)
