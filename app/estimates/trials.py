"""A trial: some moves from one position, each played out to the end on the same dice."""

import math
import random
from dataclasses import dataclass

from app.estimates.studies import BATCH_FIGHTS
from app.rules.core.fight import play_round
from app.rules.core.roller import FastRoller, Roller
from app.rules.encounters.playout import turns_taken
from app.rules.encounters.position import Position
from app.rules.engine.mechanics import RULES
from app.rules.engine.state import Battle, Combatant, Events, Orders

# Orders as a plain tuple, which can be pickled even if the engine is compiled.
Move = tuple[str, str, int, int]

# A playout scores for a win, and for each side's hit points, which tells moves apart sooner.
WIN_SCORE = 400
HIT_POINTS_SCORE = 1000


@dataclass(frozen=True)
class Record:
    """How one move's playouts went."""

    fights: int = 0
    wins: int = 0
    total_score: int = 0

    def __add__(self, other: "Record") -> "Record":
        return Record(
            self.fights + other.fights, self.wins + other.wins, self.total_score + other.total_score
        )

    @property
    def win(self) -> float:
        """Return the share that were won."""
        return self.wins / max(1, self.fights)

    @property
    def score(self) -> float:
        """Return their mean score."""
        return self.total_score / max(1, self.fights)


@dataclass(frozen=True)
class Records:
    """The record of each move, and how much work they all were."""

    by_move: dict[Move, Record]
    turns: int = 0

    def __add__(self, other: "Records") -> "Records":
        moves = self.by_move | other.by_move
        return Records({it: self[it] + other[it] for it in moves}, self.turns + other.turns)

    def __getitem__(self, move: Move) -> Record:
        return self.by_move.get(move, Record())

    @property
    def fights(self) -> int:
        """Return how many playouts there were."""
        return sum(record.fights for record in self.by_move.values())


@dataclass(frozen=True)
class Trial:
    """The study of some moves. They take turns, and each set of dice serves once for each."""

    position: Position
    moves: tuple[Move, ...]
    first_seed: int

    def play(self, batch: int, fights: int, roller: Roller) -> Records:
        """Play one batch of playouts. Their dice go by their numbers, and not by the batch."""
        battle, total = self.position.to_battle(), Records({})
        for number in range(batch * BATCH_FIGHTS, batch * BATCH_FIGHTS + fights):
            dice, place = divmod(number, len(self.moves))
            total += play_out(battle, self.position.hero, self.moves[place], self.first_seed + dice)
        return total


class _SameLuck:
    """The rules, with each turn's dice seeded, so that what one turn rolls shifts no other."""

    def __init__(self, seed: int) -> None:
        self._seed, self._source = seed, random.Random()
        self.roller = FastRoller(self._source.random)

    def open_round(self, battle: Battle, roller: Roller) -> Events:
        self._reseed(battle, len(battle.fighters))
        return RULES.open_round(battle, roller)

    def take_turn(self, battle: Battle, fighter: Combatant, roller: Roller) -> Events:
        self._reseed(battle, fighter.index)
        return RULES.take_turn(battle, fighter, roller)

    def close_round(self, battle: Battle, roller: Roller) -> Events:
        self._reseed(battle, len(battle.fighters) + 1)
        return RULES.close_round(battle, roller)

    def _reseed(self, battle: Battle, step: int) -> None:
        self._source.seed((self._seed << 16) + (battle.round << 8) + step)


def play_out(start: Battle, hero: int, move: Move, seed: int) -> Records:
    """Give a hero one round's orders, and let the tactics fight on. ``start`` is left as it is."""
    battle, rules, events = start.copy(), _SameLuck(seed), 0
    battle.fighters[hero].orders = Orders(*move)
    while not battle.outcome:
        events += len(play_round(battle, rules, rules.roller))
    won = battle.outcome == "won"
    ours, theirs = (
        math.sqrt(sum(it.hp for it in side) / max(1, sum(it.max_hp for it in side)))
        for side in battle.sides
    )
    score = WIN_SCORE * won + round(HIT_POINTS_SCORE * (ours - theirs))
    return Records({move: Record(1, won, score)}, turns_taken(battle, events, since=start.round))
