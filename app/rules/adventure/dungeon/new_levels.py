"""The levels that a room's XP has just given, with what each one brought."""

from typing import NamedTuple

from app.rules.adventure.hero import Hero
from app.rules.builder.choices import Question, questions_at
from app.rules.builder.level_gains import Gains, gains_at
from app.rules.core.levels import XP_FOR_LEVEL, level_of


class NewLevel(NamedTuple):
    """A level, what it gave, and its questions, which hold the suggested answers until changed."""

    number: int
    gains: Gains
    questions: list[Question]


def levels_from(hero: Hero, xp: int) -> list[NewLevel]:
    """Return the levels that the hero owes to the latest ``xp`` of their experience."""
    compendium, character = hero.compendium, hero.character
    return [
        NewLevel(
            level,
            gains_at(compendium, character, level),
            questions_at(compendium, character, level),
        )
        for level in range(2, level_of(character) + 1)
        if XP_FOR_LEVEL[level] > character["XP"] - xp
    ]
