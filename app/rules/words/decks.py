"""Deal each word once before any comes again, remembering only a seed and a position.

The seed gives every word a rank, and the position is the rank of the last word dealt. A word's
rank does not depend on the others, so adding or removing words never brings back a dealt one.
Words come in named piles, such as the categories of a level, and each pile has its own deck.
"""

from collections.abc import Collection, Iterable, Mapping
from hashlib import blake2s
from typing import TypedDict

from app.rules.core.roller import Roller

Piles = Mapping[str, Collection[str]]
_SEEDS = 2**32
_TOP = -1


class Deck(TypedDict):
    """How far a player is through one pile."""

    seed: int
    position: int


def rank(seed: int | str, word: str) -> int:
    """Return a word's sort key in a shuffle. Changing its case does not move it."""
    return int.from_bytes(blake2s(f"{seed}:{word.casefold()}".encode(), digest_size=6).digest())


def is_dealt(deck: Deck, word: str) -> bool:
    """Return whether a word of the deck's pile has been dealt."""
    return rank(deck["seed"], word) <= deck["position"]


def count_undealt(decks: Mapping[str, Deck], piles: Piles) -> dict[str, int]:
    """Return the number of undealt words in each pile."""
    return {
        name: len(_undealt(decks[name], words) if name in decks else words)
        for name, words in piles.items()
    }


def reshuffle(decks: dict[str, Deck], piles: Piles, roller: Roller) -> None:
    """Shuffle each pile again, so that it does not start with the word it dealt last."""
    for name in sorted(decks.keys() & piles.keys()):
        old, words = decks[name], piles[name]
        last = [word for word in words if rank(old["seed"], word) == old["position"]]
        decks[name] = _new_deck(roller)
        while len(words) > len(last) and _undealt(decks[name], words)[:1] == last:
            decks[name]["seed"] += 1


def deal(decks: dict[str, Deck], piles: Piles, roller: Roller) -> str:
    """Take the next word from any of the piles, reshuffling only when all are used up."""
    if not any(count_undealt(decks, piles).values()):
        reshuffle(decks, piles, roller)
    name = roller.pick(
        [name for name, left in count_undealt(decks, piles).items() for _ in range(left)]
    )
    deck = decks.setdefault(name, _new_deck(roller))
    word = _undealt(deck, piles[name])[0]
    deck["position"] = rank(deck["seed"], word)
    return word


def _new_deck(roller: Roller) -> Deck:
    return Deck(seed=roller.die(_SEEDS), position=_TOP)


def _undealt(deck: Deck, words: Iterable[str]) -> list[str]:
    ranked = sorted((rank(deck["seed"], word), word) for word in words)
    return [word for word_rank, word in ranked if word_rank > deck["position"]]
