"""A saved puzzle. It has its own copy of the word and meaning, so it survives its list."""

from typing import Any, NotRequired, TypedDict

from app.rules.core.refusal import Refusal
from app.rules.core.translation import N_
from app.rules.words.alphabets import OTHER
from app.rules.words.clues import mask_word
from app.rules.words.puzzle import Puzzle


class Round(TypedDict):
    """One word, in play or just finished. Only a daily word has a ``day``."""

    puzzle: dict[str, Any]
    meaning: str
    topic: str
    hinted: bool
    day: str
    level: NotRequired[str]  # of a built-in word, once the menu's level may differ from it
    spoken_clue: NotRequired[bool]


def new_round(puzzle: Puzzle, meaning: str, topic: str = "", day: str = "") -> Round:
    """Return a new round for a puzzle."""
    return Round(puzzle=puzzle.to_dict(), meaning=meaning, topic=topic, hinted=False, day=day)


def puzzle_of(round_: Round) -> Puzzle:
    """Return the round's puzzle."""
    return Puzzle(**round_["puzzle"])


def in_play(round_: Round | None) -> bool:
    """Return whether there is a word that is neither won nor lost."""
    return round_ is not None and not puzzle_of(round_).outcome


def require_in_play(round_: Round | None) -> Round:
    """Return the round, or raise Refusal if no word is in play."""
    if round_ is None or not in_play(round_):
        raise Refusal(N_("No word is in play, so nothing was done."))
    return round_


def require_finished(round_: Round | None) -> None:
    """Raise Refusal if a word is still in play."""
    if in_play(round_):
        raise Refusal(N_("Finish this word first, or give it up."))


def guess(round_: Round, text: str) -> None:
    """Try a letter."""
    round_["puzzle"] = puzzle_of(round_).guess(text).to_dict()


def give_up(round_: Round) -> None:
    """Lose the round, which reveals the word."""
    round_["puzzle"] = puzzle_of(round_).give_up().to_dict()


def ask_hint(round_: Round) -> None:
    """Show the meaning from now on. It costs nothing."""
    if not round_["meaning"]:
        raise Refusal(N_("This word has no hint."))
    round_["hinted"] = True


def word_to_speak(round_: Round) -> str:
    """Return the word if a browser may say it: once it is over, or if it is its own clue."""
    puzzle = puzzle_of(round_)
    is_allowed = puzzle.outcome or round_.get("spoken_clue", False)
    return puzzle.word if is_allowed and puzzle.language not in {"", OTHER.key} else ""


def hint_of(round_: Round) -> str:
    """Return the hint with the word masked, or "" if it has not been asked for."""
    return mask_word(round_["meaning"], round_["puzzle"]["word"]) if round_["hinted"] else ""
