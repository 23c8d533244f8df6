"""Messages for the word games, in the page's language."""

from typing import Literal, NamedTuple

from app.narration.log import pick_phrase
from app.rules.core.translation import N_
from app.rules.words.puzzle import Puzzle
from app.rules.words.rounds import Round, puzzle_of
from app.web.languages import gettext, ngettext


class Message(NamedTuple):
    """A status message. Each tone has its own colour and icon."""

    tone: Literal["plain", "good", "bad", "warning"]
    text: str


class GamePhrases(NamedTuple):
    """The phrases of one game. %(name)s is ", Mary Ann" or empty."""

    goal: str
    drawing: str
    miss_effect: str
    loss_condition: str
    won: str
    lost: str


PHRASES = {
    "snowman": GamePhrases(
        goal=N_("Find the secret word, one letter at a time, before the snowman is built."),
        drawing=N_("The snowman: stage %(stage)d of %(stages)d"),
        miss_effect="builds a little more of the snowman",
        loss_condition="the snowman is built",
        won=N_("You win%(name)s! You found the word."),
        lost=N_("The snowman is built, so you lose this one%(name)s."),
    ),
    "hangman": GamePhrases(
        goal=N_("Find the secret word, one letter at a time, before the drawing is complete."),
        drawing=N_("The gallows: stage %(stage)d of %(stages)d"),
        miss_effect="adds a piece to the figure on the gallows",
        loss_condition="the drawing is complete",
        won=N_("You win! The hangman goes home."),
        lost=N_("You lose. The drawing is complete."),
    ),
}
_CHEERS = (N_("Yes!"), N_("Good guess!"), N_("Well spotted!"), N_("That's it!"))
_SPOKEN = {
    "": N_("blank"),
    " ": N_("space"),
    "-": N_("hyphen"),
    "'": N_("apostrophe"),
    ".": N_("full stop"),
}
_MARKS = {"right": "✓", "wrong": "✗", "repeat": "↺"}


def status_message(puzzle: Puzzle, game: str, player: str = "") -> Message:
    """Return the result of the latest move."""
    # Unicode isolates stop a right-to-left name from reordering the punctuation after it.
    name = f", \u2068{player}\u2069" if player else ""
    if puzzle.outcome == "won":
        return Message("good", gettext(PHRASES[game].won, name=name))
    if puzzle.given_up:
        return Message("bad", gettext("You gave this one up. Here is the word."))
    if puzzle.outcome == "lost":
        cause = f"{_already_tried(puzzle)} " if puzzle.verdicts[-1] == "repeat" else ""
        return Message("bad", cause + gettext(PHRASES[game].lost, name=name))
    if puzzle.guesses:
        return _guess_message(puzzle)
    return Message("plain", gettext("Pick a letter%(name)s.", name=name))


def spell_out(puzzle: Puzzle) -> str:
    """Spell the word as far as it is known, for a screen reader.

    >>> spell_out(Puzzle("party", guesses="pat"))
    'P, A, blank, T, blank'
    """
    texts = [tile.text for tile in puzzle.tiles]
    spoken = {text: gettext(name) for text, name in _SPOKEN.items() if text in texts}
    return ", ".join(spoken.get(text, text) for text in texts)


def describe_lives(puzzle: Puzzle) -> str:
    """Return the number of lives left, in words."""
    return ngettext("%(num)d life left", "%(num)d lives left", puzzle.lives_left)


def describe_drawing(puzzle: Puzzle, game: str) -> str:
    """Return the drawing's alternative text."""
    return gettext(PHRASES[game].drawing, stage=puzzle.misses, stages=puzzle.lives)


def daily_summary(round_: Round, game_name: str, streak: int) -> str:
    """Return a daily word's result as one line to share, which reveals no letter."""
    puzzle = puzzle_of(round_)
    result = f"won with {describe_lives(puzzle)}" if puzzle.outcome == "won" else "lost"
    hint = ", with a hint" if round_["hinted"] else ""
    marks = "".join(_MARKS[verdict] for verdict in puzzle.verdicts)
    days = f", {streak} days running" if streak > 1 else ""
    return f"{game_name} {round_['day']}: {result}{hint}{days} {marks}".strip()


def _guess_message(puzzle: Puzzle) -> Message:
    letter, verdict = puzzle.guesses[-1], puzzle.verdicts[-1]
    if verdict == "repeat":
        price = gettext("That costs a life.") if puzzle.repeats_cost else gettext("No life lost.")
        return Message("warning", f"{_already_tried(puzzle)} {price}")
    label = puzzle.label(letter)
    if verdict == "wrong":
        return Message(
            "bad", gettext("No %(letter)s in this word. That costs a life.", letter=label)
        )
    cheer = gettext(pick_phrase(_CHEERS, len(puzzle.guesses) - 1))
    return Message("good", f"{cheer} {_times_found(label, puzzle.count(letter))}")


def _times_found(letter: str, count: int) -> str:
    if count == 2:
        return gettext("%(letter)s is in the word twice.", letter=letter)
    return ngettext(
        "%(letter)s is in the word.",
        "%(letter)s is in the word %(num)d times.",
        count,
        letter=letter,
    )


def _already_tried(puzzle: Puzzle) -> str:
    return gettext("You already tried %(letter)s.", letter=puzzle.label(puzzle.guesses[-1]))
