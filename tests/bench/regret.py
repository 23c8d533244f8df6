"""How much chance to win does the suggested move give up?

    python -m tests.bench.regret [--positions 300] [--book] [--effort 1] [--seed 3] [--workers 2]

A position is a hero's choice between the rounds of a real fight, as the page puts it. Two moves are
judged: the one that the tactics plan at once, and the one that is advised after playouts.

The judge has dice of its own. It plays the open moves out to the end, and drops the worse half
again and again. Its best move then meets each of the two on fresh dice.
"""

import argparse
import math
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from statistics import mean, stdev
from typing import NamedTuple

from app.estimates.advice import advise
from app.estimates.studies import Progress, play_study
from app.estimates.trials import Records, play_out
from app.rules.adventure.battles import suggested_orders
from app.rules.core.fight import play_round
from app.rules.core.roller import FastRoller
from app.rules.encounters.position import position_of
from app.rules.engine.mechanics import RULES, TACTICS
from app.rules.engine.orders import takes_orders
from tests.bench.matchups import PARTY_SIZES, lineup_for, matchup_by_the_book, matchup_in_doubt
from tests.bench.open_moves import open_moves, shortlist
from tests.bench.table import print_table

POSITIONS_PER_MATCHUP = 3
# A matchup whose fights give too few positions is replaced after this many.
FIGHTS_PER_MATCHUP = 8
SCREENING_PLAYOUTS = 8
# At an effort of 1. A large battle gets as many playouts as fit in the turns.
SEARCH_PLAYOUTS, SEARCH_TURNS = 4000, 75_000
FRESH_PLAYOUTS, FRESH_TURNS = 300, 4000
MAX_MOVES = 40
BIG_LOSS = 0.10
# Fresh playouts are added until a loss is this many standard errors from BIG_LOSS, either way.
SURE = 1.65
MAX_REPLAYS, REPLAYS_PER_LOOK = 1500, 20


class Loss(NamedTuple):
    """What a move gives up, against the judge's best."""

    first: float = 0.0  # at the first look, which no result selected, so its mean is fair
    close: float = 0.0  # with all the replays that it took to tell it from BIG_LOSS
    is_settled: bool = True


class Verdict(NamedTuple):
    level: int
    party_size: int
    description: str
    planned: Loss
    advised: Loss
    win: float  # with the planned move, as the advice gives it
    claimed: float  # the gain that the advice shows, or 0 if it keeps the planned move
    tried_all: bool
    playouts: int  # of the judge's search


class Playouts:
    """Plays moves out from one position. Each is played only once on each set of dice."""

    def __init__(self, position):
        self.battle, self.hero, self._known = position.to_battle(), position.hero, {}

    def total(self, move, seeds):
        for seed in seeds:
            if (move, seed) not in self._known:
                self._known[move, seed] = play_out(self.battle, self.hero, move, seed)
        return sum((self._known[move, seed] for seed in seeds), Records({}))

    def wins(self, move, seed):
        return self.total(move, [seed])[move].wins


def new_seeds(rng, number):
    """Return seeds that are far from any others, and from those of the advice."""
    first = 2**32 + rng.getrandbits(40)
    return range(first, first + number)


def positions_in_a_fight(lineup, rng):
    """Return every choice that a hero has in one fight."""
    battle, roller = RULES.announce(lineup.to_battle()), FastRoller(rng.random)
    positions = []
    while not battle.outcome:
        heroes = (hero for hero in battle.heroes if takes_orders(hero, battle))
        positions += [position_of(lineup, battle, hero) for hero in heroes]
        play_round(battle, RULES, roller)
    return positions


def planned_move(position):
    battle = position.to_battle()
    return suggested_orders(battle, battle.fighters[position.hero])[:]


def is_in_doubt(position, rng):
    move = planned_move(position)
    played = Playouts(position).total(move, new_seeds(rng, SCREENING_PLAYOUTS))
    return 0 < played[move].win < 1


def sample_positions(rng, level, size, book):
    """Yield positions without end, each from a fight of its own."""
    has_opened = False
    for attempt in count():
        if attempt % FIGHTS_PER_MATCHUP == 0:
            matchup = (matchup_by_the_book if book else matchup_in_doubt)(rng, level, size)
        # Every fight of a matchup has the same first round, so that is taken only once.
        found = positions_in_a_fight(lineup_for(*matchup), rng)
        found = [position for position in found if position.round or not has_opened]
        for position in rng.sample(found, min(4, len(found))):
            if book or is_in_doubt(position, rng):
                has_opened |= not position.round
                yield position
                break


def play_here(trials, plan):
    return [play_study(trial, *plan) for trial in trials], Progress(1)


def search(playouts, rivals, judged, budget, rng):
    """Return the best move by successive halving. Those that are being judged always stay in."""
    stages, seeds = max(1, math.ceil(math.log2(len(rivals) + 1))), new_seeds(rng, 0)

    def score(move):
        return playouts.total(move, seeds)[move].score

    for _ in range(stages):
        each = max(2, budget // stages // (len(rivals) + len(judged)))
        seeds = range(seeds.start, seeds.stop + each)
        rivals = sorted(rivals, key=score, reverse=True)[: math.ceil(len(rivals) / 2)]
    return max((*judged, *rivals), key=score)


def is_settled(losses):
    """Return whether the mean loss is clearly over BIG_LOSS or clearly under it."""
    # One made-up loss and gain keep a short run of ties from looking certain.
    error = stdev([*losses, 1, -1]) / math.sqrt(len(losses))
    return abs(mean(losses) - BIG_LOSS) > SURE * error


def loss_of(playouts, move, best, seeds, first_look):
    if move == best:
        return Loss()
    each = (playouts.wins(best, seed) - playouts.wins(move, seed) for seed in seeds)
    losses = list(islice(each, first_look))
    first = mean(losses)
    while not is_settled(losses) and (more := list(islice(each, REPLAYS_PER_LOOK))):
        losses += more
    return Loss(first, mean(losses), is_settled(losses))


def judge(position, level, effort, rng, planned=None):
    """Return the verdict on a position's planned move, or one given for it, and on the advice."""
    playouts, advice = Playouts(position), advise(position, play_here)
    battle, hero = playouts.battle, playouts.battle.fighters[position.hero]
    suggested = suggested_orders(battle, hero)
    planned = planned or suggested[:]
    advised = advice.better[0][:] if advice.better else suggested[:]
    judged = list(dict.fromkeys([planned, advised]))
    turns = playouts.total(planned, new_seeds(rng, SCREENING_PLAYOUTS)).turns / SCREENING_PLAYOUTS
    budget = int(effort * min(SEARCH_PLAYOUTS, SEARCH_TURNS / turns))
    every, likely = open_moves(battle, hero), TACTICS.alternatives(battle, hero, suggested)
    tried = shortlist(every, suggested, likely, int(MAX_MOVES * effort**0.5), rng)
    best = search(playouts, [it[:] for it in tried if it[:] not in judged], judged, budget, rng)
    first_look = max(2, int(effort * min(FRESH_PLAYOUTS, FRESH_TURNS / turns)))
    seeds = new_seeds(rng, max(first_look, MAX_REPLAYS))
    return Verdict(
        level,
        len(position.lineup.party),
        f"{describe(battle, hero)}\n    planned {planned}, advised {advised}, best {best}",
        *(loss_of(playouts, move, best, seeds, first_look) for move in (planned, advised)),
        win=advice.planned.win,
        claimed=advice.better[1].win - advice.planned.win if advice.better else 0,
        tried_all=set(every) <= {suggested, *tried},
        playouts=budget,
    )


def judge_matchup(number, seed, effort, book):
    """Return the verdicts on one matchup's positions. They depend on nothing but the arguments."""
    rng, level = random.Random(f"{seed} {number}"), number % 20 + 1
    positions = sample_positions(rng, level, PARTY_SIZES[number % len(PARTY_SIZES)], book)
    return [judge(it, level, effort, rng) for it in islice(positions, POSITIONS_PER_MATCHUP)]


def describe(battle, hero):
    fighters = ", ".join(
        f"{it.index}{'*' * (it is hero)} {it.profile.kind} {it.hp}/{it.max_hp}"
        + "".join(f" {condition.name}" for condition in it.stats.conditions)
        for it in battle.fighters
        if not it.dead
    )
    return f"round {battle.round + 1}, {battle.targeting}: {fighters}"


def in_points(shares):
    return f"{100 * mean(shares):.1f} ± {196 * stdev(shares) / math.sqrt(len(shares)):.1f}"


def summary(name, verdicts):
    row = [name, len(verdicts)]
    for losses in ([it.advised for it in verdicts], [it.planned for it in verdicts]):
        big = mean(loss.close > BIG_LOSS for loss in losses)
        row += in_points([loss.first for loss in losses]), f"{big:.1%}"
    return row


def report(verdicts, worst):
    groups = {"All": verdicts}
    for low, high in ((1, 1), (2, 3), (4, 8)):
        chosen = [it for it in verdicts if low <= it.party_size <= high]
        groups[f"Parties of {low} to {high}" if high > low else "Lone heroes"] = chosen
    for low, high in ((1, 5), (6, 12), (13, 20)):
        groups[f"Levels {low} to {high}"] = [it for it in verdicts if low <= it.level <= high]
    print_table(
        ("Positions", "Number", "Advised: loss", "Over 10", "Tactics alone: loss", "Over 10"),
        (summary(name, group) for name, group in groups.items() if len(group) > 1),
    )
    wins = [it.win for it in verdicts]
    in_doubt = mean(0.1 <= win <= 0.9 for win in wins)
    print(f"The mean chance to win was {mean(wins):.0%}. It was 10 to 90% in {in_doubt:.0%}.")
    whole, playouts = mean(it.tried_all for it in verdicts), mean(it.playouts for it in verdicts)
    print(f"Every open move was tried in {whole:.0%}. A search took {playouts:.0f} playouts.")
    unsure = [
        mean(not getattr(it, of).is_settled for it in verdicts) for of in ("planned", "advised")
    ]
    print(f"Too near to 10 points to tell: {unsure[0]:.1%} planned, and {unsure[1]:.1%} advised.")
    if len(changed := [it for it in verdicts if it.claimed]) > 1:
        shown = in_points([it.claimed for it in changed])
        real = in_points([it.planned.first - it.advised.first for it in changed])
        print(f"{len(changed)} moves were changed. They showed {shown} points, and gained {real}.")
    for verdict in sorted(verdicts, key=lambda it: -it.advised.close)[:worst]:
        print(f"{verdict.advised.close:.0%} at level {verdict.level}, {verdict.description}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument(
        "--book", action="store_true", help="any choice in a hard fight by the book"
    )
    parser.add_argument("--effort", type=float, default=1, help="multiplies the judge's playouts")
    parser.add_argument("--seed", type=int, default=3, help="the tactics were tuned on others")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--worst", type=int, default=5, help="how many positions to show")
    options = parser.parse_args()
    work = partial(judge_matchup, seed=options.seed, effort=options.effort, book=options.book)
    numbers = range(math.ceil(options.positions / POSITIONS_PER_MATCHUP))
    with ProcessPoolExecutor(options.workers) as pool:
        verdicts = [verdict for batch in pool.map(work, numbers) for verdict in batch]
    report(verdicts, options.worst)


if __name__ == "__main__":
    main()
