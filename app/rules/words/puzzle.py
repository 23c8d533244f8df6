"""The guessing game. Its state is the word and the guesses in order; the rest is derived."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.core.translation import N_
from app.rules.words.alphabets import guess_language
from app.rules.words.letters import BLANK, Alphabet, alphabet_of, extra_keys_for, split_characters

DEFAULT_LIVES = 6
MAX_LIVES = 10
# Only a list's words use these, so other saves leave them out.
_OPTIONAL = ("language", "accents", "extra_keys", "small_letters")

Verdict = Literal["right", "wrong", "repeat"]
Outcome = Literal["won", "lost", ""]


class Tile(NamedTuple):
    """One character of the word as the player sees it. A blank tile has no text."""

    text: str
    state: Literal["blank", "found", "missed", "free"]


@dataclass(frozen=True)
class Puzzle:
    """A word being guessed. Each move returns a new puzzle.

    With no language, only a to z are hidden. ``extra_keys`` are the letters of the word's list that
    its language lacks.

    >>> puzzle = Puzzle("pasta salad").guess("A").guess("z").guess("p")
    >>> puzzle.masked, puzzle.wrong, puzzle.lives_left
    ('PA__A _A_A_', 'z', 5)
    """

    word: str
    lives: int = DEFAULT_LIVES
    repeats_cost: bool = False
    guesses: str = ""
    revealed: str = ""
    given_up: bool = False
    language: str = ""
    accents: bool = False
    extra_keys: str = ""
    small_letters: bool = False

    def in_list(self, words: Sequence[str], language: str = "") -> "Puzzle":
        """Return the puzzle with its whole list's keys. With no language, one is guessed."""
        language = language or guess_language(words)
        extra_keys = extra_keys_for(words, language, accents=self.accents)
        return replace(self, language=language, extra_keys=extra_keys)

    def guess(self, text: str) -> "Puzzle":
        """Try a letter."""
        self.require_open()
        letter = self.alphabet.parse(text)
        guesses = self.guesses
        if not self.repeats_cost and self.verdicts[-1:] == ("repeat",):
            # Keep only the latest free repeat, or the save could grow without limit.
            guesses = guesses[:-1]
        return replace(self, guesses=guesses + letter)

    def reveal(self, roller: Roller) -> "Puzzle":
        """Reveal one hidden letter at no cost. If it is the last, the puzzle is won."""
        self.require_open()
        return replace(self, revealed=self.revealed + roller.pick(sorted(self.hidden)))

    def give_up(self) -> "Puzzle":
        """Lose without spending the lives that are left."""
        self.require_open()
        return replace(self, given_up=True)

    def require_open(self) -> None:
        """Raise Refusal if the puzzle is won or lost."""
        if self.outcome:
            raise Refusal(N_("That word is finished, so nothing was done."))

    def to_dict(self) -> dict[str, Any]:
        """Return the state as a dictionary, which ``Puzzle(**state)`` restores."""
        state = asdict(self)
        return {name: value for name, value in state.items() if value or name not in _OPTIONAL}

    def label(self, letter: str) -> str:
        """Return a letter as it is printed on its key."""
        return letter if self.small_letters else self.alphabet.as_shown(letter)

    def count(self, letter: str) -> int:
        """Count the characters that a letter reveals."""
        return self._letters_in_order.count(letter)

    @property
    def alphabet(self) -> Alphabet:
        """Return the alphabet that the word is guessed in."""
        return alphabet_of(self.language, accents=self.accents, extra_keys=self.extra_keys)

    @cached_property
    def letters(self) -> frozenset[str]:
        """Return the letters needed to reveal the whole word."""
        return frozenset(self._letters_in_order) - {""}

    @cached_property
    def hidden(self) -> frozenset[str]:
        """Return the letters still to find."""
        return self.letters.difference(self.guesses, self.revealed)

    @cached_property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Return the verdict on each guess."""
        return tuple(map(self._verdict, range(len(self.guesses))))

    @property
    def wrong(self) -> str:
        """List the letters tried that are not in the word, in order and once each."""
        return "".join(
            letter for letter in dict.fromkeys(self.guesses) if letter not in self.letters
        )

    @property
    def tried(self) -> dict[str, Verdict]:
        """Return whether each letter that was tried or revealed is in the word."""
        known = self.guesses + self.revealed
        return {letter: "right" if letter in self.letters else "wrong" for letter in known}

    @cached_property
    def misses(self) -> int:
        """Count the lives lost."""
        return self.verdicts.count("wrong") + self.repeats_cost * self.verdicts.count("repeat")

    @property
    def just_missed(self) -> bool:
        """Return whether the latest guess cost a life."""
        latest = self.verdicts[-1:]
        return latest == ("wrong",) or (self.repeats_cost and latest == ("repeat",))

    @property
    def lives_left(self) -> int:
        """Count the lives not yet lost."""
        return self.lives - self.misses

    @cached_property
    def outcome(self) -> Outcome:
        """Return how the game ended, or "" while it goes on."""
        if not self.hidden:
            return "won"
        return "lost" if self.given_up or self.lives_left <= 0 else ""

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """Return the word's tiles, with the hidden letters blank."""
        if not self.small_letters:
            return self._tiles(map(self.alphabet.as_shown, split_characters(self.word)))
        # A capital that the teacher wrote, as in Berlin, is part of the spelling.
        word = self.alphabet.to_lower(self.word) if self.word.isupper() else self.word
        return self._tiles(split_characters(word))

    @property
    def masked(self) -> str:
        """Return the word in capitals with its blanks, or whole once the game is over."""
        capitals = map(self.alphabet.to_upper, split_characters(self.word))
        return "".join(tile.text or BLANK for tile in self._tiles(capitals))

    @cached_property
    def _letters_in_order(self) -> list[str]:
        return list(map(self.alphabet.letter_of, split_characters(self.word)))

    def _verdict(self, turn: int) -> Verdict:
        letter = self.guesses[turn]
        if self.guesses.index(letter) < turn:
            return "repeat"
        return "right" if letter in self.letters else "wrong"

    def _tiles(self, texts: Iterable[str]) -> tuple[Tile, ...]:
        return tuple(map(self._tile, texts, self._letters_in_order))

    def _tile(self, text: str, letter: str) -> Tile:
        if letter not in self.hidden:
            return Tile(text, "found" if letter else "free")
        return Tile(text, "missed") if self.outcome else Tile("", "blank")
