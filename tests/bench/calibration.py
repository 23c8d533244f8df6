"""Are fights that are given 70% won about 70% of the time?

    python -m tests.bench.calibration [--matchups 100] [--seed 1] [--workers 2]

Random parties of levels 1 to 20 meet random monsters (see matchups.py), and each matchup gets an
estimate. It is then fought on other dice as the pages fight it: a round at a time, saved and
loaded. A lone hero takes the combat page's suggested orders, and a party plays a practice fight.
"""

import argparse
import json
import math
import random
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from statistics import fmean, mean
from typing import NamedTuple

from app.rules.adventure import battles, practice
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.content import SRD
from app.rules.core.roller import FastRoller, Roller
from app.rules.encounters.simulation import DOOR_FIGHTS, Z_95, estimate, simulate_fights
from tests.bench.matchups import PARTY_SIZES, lineup_for, matchup_in_doubt
from tests.bench.table import print_table

# Each matchup gets about the same work, so a large one gets fewer fights.
ESTIMATE_TURNS = 10_000
FRESH_TURNS = 4_000


class Result(NamedTuple):
    level: int
    size: int
    given: float
    fights: int  # in the estimate
    won: float
    fresh: int

    @property
    def band(self):
        return min(9, int(self.given * 10))


def hero_wins(character, foes, roller):
    hero = Hero(SRD, deepcopy(character), new_adventure("aka", 0, []))
    fight = battles.start(hero, foes, None, "arena")
    while not fight["outcome"]:
        battle = battles.battle_of(hero, fight)
        orders = (
            battles.suggested_orders(battle)._asdict() if battles.hero_can_act(battle) else None
        )
        battles.play(hero, roller, orders)
    return fight["outcome"] == "won"


def party_wins(saved, roller):
    practice.restart(saved)
    while not saved["outcome"]:
        practice.play(SRD, saved, roller)
        saved["fighters"] = json.loads(json.dumps(saved["fighters"]))
    return saved["outcome"] == "won"


def practice_of(party, foes, targeting):
    members = [
        practice.Member("", SRD, None, it) if isinstance(it, str) else practice.Member("", SRD, it)
        for it in party
    ]
    return practice.start(SRD, members, foes, targeting)


def play_matchup(number, seed):
    """Return a matchup's estimate, and the share that it wins on other dice."""
    rng = random.Random(f"calibration {seed} {number}")
    level, size = number % 20 + 1, PARTY_SIZES[number % len(PARTY_SIZES)]
    party, foes, targeting = matchup_in_doubt(rng, level, size, trial_fights=4)
    seeded = FastRoller(random.Random(rng.random()).random)
    fights = simulate_fights(lineup_for(party, foes, targeting), DOOR_FIGHTS, seeded)
    odds = estimate(fights, ESTIMATE_TURNS)
    if size == 1:
        wins = partial(hero_wins, party[0], foes, Roller(rng))
    else:
        wins = partial(party_wins, practice_of(party, foes, targeting), Roller(rng))
    fresh = min(DOOR_FIGHTS, math.ceil(FRESH_TURNS * odds.fights / odds.turns))
    return Result(level, size, odds.win, odds.fights, mean(wins() for _ in range(fresh)), fresh)


def summary(name, results):
    """Return a row of the table. A matchup counts for as much as its gap is precise."""
    weights = [1 / (1 / it.fights + 1 / it.fresh) for it in results]
    given = fmean([it.given for it in results], weights)
    won = fmean([it.won for it in results], weights)
    variance = fmean([it.given * (1 - it.given) for it in results], weights) / sum(weights)
    gap = f"{100 * (won - given):+.1f} ± {100 * Z_95 * math.sqrt(variance):.1f}"
    fresh = sum(it.fresh for it in results)
    return name, len(results), f"{fresh:,}", f"{given:.1%}", f"{won:.1%}", gap


def report(results):
    groups = {
        f"Given {band * 10} to {band * 10 + 10}%": [it for it in results if it.band == band]
        for band in range(10)
    }
    groups["Lone heroes"] = [it for it in results if it.size == 1]
    groups["Parties of 2 to 8"] = [it for it in results if it.size > 1]
    for low, high in ((1, 10), (11, 20)):
        groups[f"Levels {low} to {high}"] = [it for it in results if low <= it.level <= high]
    groups["All"] = results
    print_table(
        ("Matchups", "Number", "Fresh fights", "Mean given", "Won", "Gap, in points"),
        (summary(name, group) for name, group in groups.items() if group),
    )
    print(f"An estimate took {mean(it.fights for it in results):.0f} fights on average.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matchups", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    work = partial(play_matchup, seed=options.seed)
    with ProcessPoolExecutor(options.workers) as pool:
        report(list(pool.map(work, range(options.matchups))))


if __name__ == "__main__":
    main()
