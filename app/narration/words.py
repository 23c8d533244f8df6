"""Messages for the word games."""

from typing import Literal, NamedTuple

from app.narration.log import pick_phrase
from app.rules.words.letters import base_letter
from app.rules.words.puzzle import Puzzle
from app.rules.words.rounds import Round, puzzle_of


class Message(NamedTuple):
    """A status message. Each tone has its own colour and icon."""

    tone: Literal["plain", "good", "bad", "warning"]
    text: str


class GamePhrases(NamedTuple):
    """The phrases of one game. {name} is ", Mary Ann" or empty."""

    drawing: str
    miss_effect: str
    loss_condition: str
    won: str
    lost: str


PHRASES = {
    "snowman": GamePhrases(
        drawing="The snowman",
        miss_effect="builds a little more of the snowman",
        loss_condition="the snowman is built",
        won="You win{name}! You found the word.",
        lost="The snowman is built, so you lose this one{name}.",
    ),
    "hangman": GamePhrases(
        drawing="The gallows",
        miss_effect="adds a piece to the figure on the gallows",
        loss_condition="the drawing is complete",
        won="You win! The hangman goes home.",
        lost="You lose. The drawing is complete.",
    ),
}
_CHEERS = ("Yes!", "Good guess!", "Well spotted!", "That's it!")
_SPOKEN = {"": "blank", " ": "space", "-": "hyphen", "'": "apostrophe", ".": "full stop"}
_MARKS = {"right": "✓", "wrong": "✗", "repeat": "↺"}


def status_message(puzzle: Puzzle, game: str, player: str = "") -> Message:
    """Return the result of the latest move."""
    # Unicode isolates stop a right-to-left name from reordering the punctuation after it.
    name = f", \u2068{player}\u2069" if player else ""
    if puzzle.outcome == "won":
        return Message("good", PHRASES[game].won.format(name=name))
    if puzzle.given_up:
        return Message("bad", "You gave this one up. Here is the word.")
    if puzzle.outcome == "lost":
        cause = f"{_already_tried(puzzle)} " if puzzle.verdicts[-1] == "repeat" else ""
        return Message("bad", cause + PHRASES[game].lost.format(name=name))
    return _guess_message(puzzle) if puzzle.guesses else Message("plain", f"Pick a letter{name}.")


def spell_out(puzzle: Puzzle) -> str:
    """Spell the word as far as it is known, for a screen reader.

    >>> spell_out(Puzzle("party", guesses="pat"))
    'P, A, blank, T, blank'
    """
    return ", ".join(_SPOKEN.get(tile.text, tile.text) for tile in puzzle.tiles)


def describe_lives(puzzle: Puzzle) -> str:
    """Return the number of lives left, in words."""
    return "1 life left" if puzzle.lives_left == 1 else f"{puzzle.lives_left} lives left"


def describe_drawing(puzzle: Puzzle, game: str) -> str:
    """Return the drawing's alternative text."""
    return f"{PHRASES[game].drawing}: stage {puzzle.misses} of {puzzle.lives}"


def daily_summary(round_: Round, game_name: str) -> str:
    """Return a daily word's result as one line to share, which reveals no letter."""
    puzzle = puzzle_of(round_)
    result = f"won with {describe_lives(puzzle)}" if puzzle.outcome == "won" else "lost"
    hint = ", with a hint" if round_["hinted"] else ""
    marks = "".join(_MARKS[verdict] for verdict in puzzle.verdicts)
    return f"{game_name} {round_['day']}: {result}{hint} {marks}".strip()


def _guess_message(puzzle: Puzzle) -> Message:
    letter, verdict = puzzle.guesses[-1], puzzle.verdicts[-1]
    if verdict == "repeat":
        price = "That costs a life." if puzzle.repeats_cost else "No life lost."
        return Message("warning", f"{_already_tried(puzzle)} {price}")
    if verdict == "wrong":
        return Message("bad", f"No {letter.upper()} in this word. That costs a life.")
    count = sum(base_letter(character) == letter for character in puzzle.word)
    times = {1: "", 2: " twice"}.get(count, f" {count} times")
    cheer = pick_phrase(_CHEERS, len(puzzle.guesses) - 1)
    return Message("good", f"{cheer} {letter.upper()} is in the word{times}.")


def _already_tried(puzzle: Puzzle) -> str:
    return f"You already tried {puzzle.guesses[-1].upper()}."
