"""The built-in words, read from one tab-separated file per category in app/wordlists."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

LEVELS = ("easy", "medium", "hard")

# A difficulty is the mean number of misses of the guesser in tests/bench/word_difficulty.py.
# These two thresholds cut the words roughly into thirds.
MIN_MEDIUM_DIFFICULTY = 4.2
MIN_HARD_DIFFICULTY = 6.2


@dataclass(frozen=True)
class Word:
    """A word to guess, with the meaning that serves as its hint."""

    text: str
    meaning: str
    category: str
    level: str


def level_of(difficulty: float) -> str:
    """Return the level for a measured difficulty.

    >>> level_of(3.3), level_of(5.0), level_of(12.9)
    ('easy', 'medium', 'hard')
    """
    if difficulty < MIN_MEDIUM_DIFFICULTY:
        return "easy"
    return "medium" if difficulty < MIN_HARD_DIFFICULTY else "hard"


@cache
def load_words() -> tuple[Word, ...]:
    """Read every word, in an order that is the same on every machine."""
    # Saves keep a position in a shuffle of this order, so it must not depend on the file system.
    wordlists = sorted((files("app") / "wordlists").iterdir(), key=lambda file: file.name)
    return tuple(
        _parse_row(row, category=file.name.removesuffix(".tsv"))
        for file in wordlists
        if file.name.endswith(".tsv")
        for row in file.read_text(encoding="utf-8").splitlines()[1:]
    )


@cache
def categories() -> tuple[str, ...]:
    """List the categories in alphabetical order."""
    return tuple(sorted({word.category for word in load_words()}))


@lru_cache(maxsize=128)
def words_for(level: str, category: str | None = None) -> tuple[Word, ...]:
    """List a level's words in one category or in all; an unknown name has none."""
    return tuple(
        word for word in load_words() if word.level == level and category in (None, word.category)
    )


def _parse_row(row: str, category: str) -> Word:
    """Turn one line of a category's file into a word."""
    text, difficulty, meaning = row.split("\t")
    return Word(text, meaning, category, level_of(float(difficulty)))
