"""Which of the built-in words a rune lock may use."""

from collections.abc import Iterable

from app.rules.adventure.dungeon.locks import Riddles
from app.rules.words.game_state import Word

CATEGORY = "fantasy"
# With a riddle to go on, a shorter word would fall to the first guess.
MIN_WORD_LENGTH = 6


def riddles_from(words: Iterable[Word]) -> Riddles:
    """Return each suitable word with its meaning, which serves as the riddle."""
    return {
        word.text: word.meaning
        for word in words
        if word.category == CATEGORY and len(word.text) >= MIN_WORD_LENGTH
    }
