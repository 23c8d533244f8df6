"""Snowman and Hangman, as rows."""

from typing import NamedTuple

from app.rules.words.puzzle import LIVES


class Part(NamedTuple):
    """A piece of a drawing, which is a stage of its own in a game of at least so many lives.

    With fewer lives it comes with the piece before it, or stands there from the start.
    """

    name: str
    from_lives: int = LIVES


class Game(NamedTuple):
    """What sets one word game apart from the other."""

    key: str
    name: str
    asks_name: bool
    repeats_cost: bool
    portrait_stage: int
    parts: tuple[Part, ...]

    def drawn(self, misses: int, lives: int) -> dict[str, int]:
        """Give the pieces on show, each with the miss that brought it."""
        stages, stage = {}, 0
        for part in self.parts:
            stage += part.from_lives <= lives
            if stage <= misses:
                stages[part.name] = stage
        return stages


SNOWMAN = Game(
    "snowman",
    "Snowman",
    asks_name=True,
    repeats_cost=True,
    portrait_stage=LIVES,
    parts=(
        Part("base"),
        Part("middle"),
        Part("head"),
        Part("left_arm"),
        Part("right_arm", from_lives=10),
        Part("face"),
        Part("nose", from_lives=9),
        Part("buttons"),
        Part("scarf", from_lives=8),
        Part("hat", from_lives=7),
    ),
)
HANGMAN = Game(
    "hangman",
    "Hangman",
    asks_name=False,
    repeats_cost=False,
    portrait_stage=0,
    parts=(
        Part("platform", from_lives=10),
        Part("post", from_lives=9),
        Part("beam", from_lives=8),
        Part("rope", from_lives=7),
        Part("head"),
        Part("body"),
        Part("left_arm"),
        Part("right_arm"),
        Part("left_leg"),
        Part("right_leg"),
    ),
)
GAMES = {game.key: game for game in (SNOWMAN, HANGMAN)}
