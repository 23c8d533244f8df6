"""Measure how hard each built-in word is to guess, and check its spelling.

    python -m tests.bench.word_difficulty            rewrite the difficulty column in app/wordlists
    python -m tests.bench.word_difficulty cat jazz   print those words' difficulties

A word's difficulty is the mean number of misses of a guesser who never runs out of lives and
picks each letter in proportion to how many still-possible dictionary words contain it. The
dictionary is the entries of Debian's wamerican that are spelt with a to z alone.

To add a word, append its row with the difficulty left empty, then run this.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from pathlib import Path
from statistics import fmean
from string import ascii_lowercase

DICTIONARY = Path("/usr/share/dict/american-english")
WORDLISTS = Path(__file__).parents[2] / "app" / "wordlists"
HEADER = "word\tdifficulty\tmeaning"
GAMES = 500


class WordIndex:
    """The dictionary's words of one length. A set of them is an integer with a bit for each."""

    def __init__(self, words: list[str]) -> None:
        self.everything = (1 << len(words)) - 1
        self.containing = dict.fromkeys(ascii_lowercase, 0)
        self.placed: dict[tuple[str, tuple[int, ...]], int] = defaultdict(int)
        for bit, word in enumerate(words):
            for letter in set(word):
                self.containing[letter] |= 1 << bit
                self.placed[letter, places(letter, word)] |= 1 << bit

    def agreeing(self, letter: str, word: str) -> int:
        """Find the words that answer a guess of this letter just as this word does."""
        if letter in word:
            return self.placed[letter, places(letter, word)]
        return self.everything & ~self.containing[letter]


def places(letter: str, word: str) -> tuple[int, ...]:
    """List where a letter stands in a word."""
    return tuple(index for index, found in enumerate(word) if found == letter)


def read_dictionary(path: Path = DICTIONARY) -> set[str]:
    """Read the dictionary, without its names, possessives and accented words."""
    entries = path.read_text(encoding="utf-8").split()
    return {entry for entry in entries if set(entry) <= set(ascii_lowercase)}


def index_by_length(dictionary: Iterable[str]) -> dict[int, WordIndex]:
    """Index the dictionary by length, which is all that a guesser knows at first."""
    by_length = defaultdict(list)
    for word in sorted(dictionary):
        by_length[len(word)].append(word)
    return {length: WordIndex(words) for length, words in by_length.items()}


def difficulty(word: str, index: WordIndex, games: int = GAMES) -> float:
    """Average the guesser's misses over many games of a word that is in the index."""
    # Seeded by the word, so that adding or moving a row changes no other row's figure.
    roller = random.Random(word)
    agreeing = {letter: index.agreeing(letter, word) for letter in ascii_lowercase}

    @cache
    def options(possible: int) -> tuple[list[str], list[int]]:
        """List the letters that would rule a word out, with their cumulative weights."""
        # Any other letter is in no possible word, or is a sure hit that reveals nothing new.
        # Skipping those leaves the misses as they were and saves tracking what was tried.
        letters = [letter for letter, words in agreeing.items() if possible & words != possible]
        counts = ((possible & index.containing[letter]).bit_count() for letter in letters)
        return letters, list(accumulate(counts))

    def play() -> int:
        """Count the misses until only the word itself is possible."""
        possible, misses = index.everything, 0
        while possible.bit_count() > 1:
            letters, weights = options(possible)
            [letter] = roller.choices(letters, cum_weights=weights)
            possible &= agreeing[letter]
            misses += letter not in word
        return misses

    return fmean(play() for _ in range(games))


def read_rows(path: Path) -> list[tuple[str, str]]:
    """Read a category's words and meanings, in order."""
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:])
    return [(word, meaning) for word, _, meaning in rows]


def rewrite(path: Path, indexes: dict[int, WordIndex]) -> None:
    """Measure a category again, keeping the order of its rows, on which saved games depend."""
    rows = [
        f"{word}\t{difficulty(word, indexes[len(word)]):.1f}\t{meaning}"
        for word, meaning in read_rows(path)
    ]
    path.write_text("\n".join([HEADER, *rows, ""]), encoding="utf-8", newline="\n")


def check_spelling(words: Iterable[str], dictionary: set[str]) -> None:
    """Exit, naming every word that the dictionary lacks."""
    if unknown := [word for word in words if word not in dictionary]:
        raise SystemExit(f"Not in the dictionary: {', '.join(unknown)}. No file was changed.")


def main() -> None:
    """Print the difficulties of the words given, or with none rewrite every category."""
    parser = argparse.ArgumentParser(description="Measure how hard words are to guess.")
    parser.add_argument("words", nargs="*", type=str.lower, help="default: the built-in words")
    words = parser.parse_args().words
    if not DICTIONARY.exists():
        raise SystemExit(f"{DICTIONARY} is missing. Install Debian's wamerican package.")
    dictionary = read_dictionary()
    paths = [] if words else sorted(WORDLISTS.glob("*.tsv"))
    check_spelling(words or (word for path in paths for word, _ in read_rows(path)), dictionary)
    indexes = index_by_length(dictionary)
    for word in words:
        print(f"{word}\t{difficulty(word, indexes[len(word)]):.1f}")
    for path in paths:
        rewrite(path, indexes)
        print(f"Measured {path.name}")


if __name__ == "__main__":
    main()
