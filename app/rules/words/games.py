"""Snowman and Hangman, as rows."""

from typing import NamedTuple

from app.rules.core.translation import N_
from app.rules.words.puzzle import DEFAULT_LIVES


class DrawingPart(NamedTuple):
    """A part of a drawing, which has its own stage in games of ``min_lives`` or more.

    With fewer lives it appears with the part before it, or is there from the start.
    """

    name: str
    min_lives: int = DEFAULT_LIVES


class Game(NamedTuple):
    """The settings in which the two word games differ."""

    key: str
    name: str
    asks_name: bool
    repeats_cost: bool
    portrait_stage: int
    parts: tuple[DrawingPart, ...]

    def visible_parts(self, misses: int, lives: int) -> dict[str, int]:
        """Return the visible parts, each with the number of the miss that added it."""
        stages, stage = {}, 0
        for part in self.parts:
            stage += part.min_lives <= lives
            if stage <= misses:
                stages[part.name] = stage
        return stages


SNOWMAN = Game(
    "snowman",
    N_("Snowman"),
    asks_name=True,
    repeats_cost=True,
    portrait_stage=DEFAULT_LIVES,
    parts=(
        DrawingPart("base"),
        DrawingPart("middle"),
        DrawingPart("head"),
        DrawingPart("left_arm"),
        DrawingPart("right_arm", min_lives=10),
        DrawingPart("face"),
        DrawingPart("nose", min_lives=9),
        DrawingPart("buttons"),
        DrawingPart("scarf", min_lives=8),
        DrawingPart("hat", min_lives=7),
    ),
)
HANGMAN = Game(
    "hangman",
    N_("Hangman"),
    asks_name=False,
    repeats_cost=False,
    portrait_stage=0,
    parts=(
        DrawingPart("platform", min_lives=10),
        DrawingPart("post", min_lives=9),
        DrawingPart("beam", min_lives=8),
        DrawingPart("rope", min_lives=7),
        DrawingPart("head"),
        DrawingPart("body"),
        DrawingPart("left_arm"),
        DrawingPart("right_arm"),
        DrawingPart("left_leg"),
        DrawingPart("right_leg"),
    ),
)
GAMES = {game.key: game for game in (SNOWMAN, HANGMAN)}
