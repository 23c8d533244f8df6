"""Dice that show what a test tells them to, and heroes to roll them for."""

import json
import random
from pathlib import Path

from app.rules.adventure.arena import roll_rivals
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.builder.creation import complete
from app.rules.content import SRD
from app.rules.core.roller import Roller

CASES = Path(__file__).parent / "cases"


class Script:
    """A source that gives these faces in order, and always draws the first lot."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, low, high):
        assert self.faces, "the rules rolled more dice than the script has"
        assert low <= self.faces[0] <= high, f"a d{high} cannot show {self.faces[0]}"
        return self.faces.pop(0)

    def choice(self, options):
        return options[0]


def scripted(*faces):
    return Roller(Script(*faces))


def seeded(seed=1):
    return Roller(random.Random(seed))


def cases(name):
    return json.loads((CASES / name).read_text("utf-8"))


def classic_character(**changes):
    """Give Aka, a human fighter with 10 in everything."""
    abilities = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
    heading = {"Name": "Aka", "Race": "human", "Class": "fighter", "HP": [10, 10]}
    return {**heading, **dict.fromkeys(abilities, 10), "XP": 0, "Inventory": [], **changes}


def at_play(character):
    """Give a character the record of a hero who has just walked in."""
    character = complete(SRD, character)
    return Hero(SRD, character, new_adventure("aka", 0, roll_rivals(SRD, character, seeded())))
