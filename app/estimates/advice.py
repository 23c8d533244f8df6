"""Advice on a hero's move: the planned one is played out against its alternatives.

They meet in heats, and the worse ones drop out after each. Every heat is a study of its own, so
the work stops with the heat in which the player moves on.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from app.estimates.studies import Plan, Progress
from app.estimates.trials import Move, Record, Records, Trial
from app.rules.encounters.position import Position
from app.rules.engine.ai.alternatives import uses_consumable
from app.rules.engine.ai.prices import CONSUMABLE_GAIN
from app.rules.engine.mechanics import TACTICS
from app.rules.engine.state import Combatant, Orders


class Heat(NamedTuple):
    """The most alternatives that take part, and the most playouts that each move gets."""

    others: int
    playouts: int


HEATS = (Heat(32, 24), Heat(8, 60), Heat(3, 160))
# To fit this much work, a heat leaves out up to half of its alternatives, and then cuts playouts.
HEAT_TURNS = 10_000
# The planned move is first played alone. If it always wins, there is nothing to look for.
FIRST_LOOK = Plan(40, seed=0, max_turns=HEAT_TURNS)
# About how far two moves differ by luck on one set of dice, in score and in wins.
SCORE_SPREAD, WIN_SPREAD = 700, 0.45
# What a move must add to the chance of winning, to be advised.
MIN_GAIN = 0.03

# Has trials played, and returns their totals, if they have any yet, and how far they have come.
Ask = Callable[[list[Trial], Plan], tuple[list[Records], Progress]]


class Advice(NamedTuple):
    """How the planned move did, and a move that did clearly better, with its record."""

    progress: Progress
    planned: Record
    better: tuple[Orders, Record] | None = None


def advise(position: Position, ask: Ask) -> Advice:
    """Return the advice, as far as its trials have come. Only final advice has a better move."""
    battle = position.to_battle()
    hero = battle.fighters[position.hero]
    orders = hero.orders or TACTICS.plan(battle, hero, battle.round + 1)
    planned, heats = orders[:], Records({})
    look, progress = _played(ask, Trial(position, (planned,), 0), FIRST_LOOK)
    if not progress.done:
        return Advice(_overall(0, progress), look[planned])
    others = [] if look[planned].win == 1 else TACTICS.alternatives(battle, hero, orders)
    moves = [planned, *(other[:] for other in others)]
    for number, heat in enumerate(HEATS, start=1):
        if len(moves) == 1:
            break
        moves, plan = _fitted(heat, moves, look)
        trial = Trial(position, tuple(moves), (look + heats)[planned].fights)
        total, progress = _played(ask, trial, plan)
        heats += total
        if not progress.done:
            return Advice(_overall(number, progress), (look + heats)[planned])
        moves = _still_in(moves, heats)
    for move in moves[1:]:
        if heats[move].win - heats[planned].win >= _gain_needed(move, heats, hero):
            return Advice(Progress(1), heats[planned], (Orders(*move), heats[move]))
    return Advice(Progress(1), (look + heats)[planned])


def _played(ask: Ask, trial: Trial, plan: Plan) -> tuple[Records, Progress]:
    totals, progress = ask([trial], plan)
    return sum(totals, Records({})), progress


def _overall(stage: int, progress: Progress) -> Progress:
    return Progress((stage + progress.share) / (len(HEATS) + 1))


def _fitted(heat: Heat, moves: list[Move], look: Records) -> tuple[list[Move], Plan]:
    """Return the moves and the playouts that should fit. The cap is in case they run long."""
    fit = HEAT_TURNS * look.fights // look.turns
    others = min(heat.others, max(math.ceil(heat.others / 2), fit // heat.playouts))
    moves = moves[: others + 1]
    each = max(1, min(heat.playouts, fit // len(moves)))
    return moves, Plan(each * len(moves), seed=0, max_turns=2 * HEAT_TURNS)


def _still_in(moves: list[Move], heats: Records) -> list[Move]:
    """Return the planned move, and then those that are not clearly behind it, the best first."""
    planned, *others = moves
    bar = heats[planned].score - SCORE_SPREAD / math.sqrt(heats[planned].fights)
    kept = [move for move in others if heats[move].fights and heats[move].score > bar]
    return [planned, *sorted(kept, key=lambda move: -heats[move].score)]


def _gain_needed(move: Move, heats: Records, hero: Combatant) -> float:
    """Return a gain that is worth having, and more than luck would usually give."""
    worthwhile = CONSUMABLE_GAIN if uses_consumable(Orders(*move), hero) else MIN_GAIN
    return max(worthwhile, WIN_SPREAD / math.sqrt(heats[move].fights))
