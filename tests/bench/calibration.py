"""Are fights that are given 70% won about 70% of the time?

    python -m tests.bench.calibration [--matchups 400] [--fights 400] [--fresh 60] [--workers 2]

Random parties of levels 1 to 20 meet random monsters (see matchups.py), and each matchup gets an
estimate. It is then fought on other dice as the pages fight it: a round at a time, saved and
loaded. A lone hero takes the combat page's suggested orders, and a party plays a practice fight.
"""

import argparse
import json
import math
import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from statistics import mean

from app.rules.adventure import battles, practice
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.content import SRD
from app.rules.core.dice import FastRoller, Roller
from app.rules.encounters.simulation import DOOR_FIGHTS, Z_95, estimate, simulate_fights
from tests.bench.matchups import PARTY_SIZES, lineup_for, matchup_in_doubt
from tests.bench.table import print_table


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


def given_and_won(number, fights, fresh):
    """Return a matchup's estimate, and the share that it wins on other dice."""
    rng = random.Random(f"calibration {number}")
    size = PARTY_SIZES[number % len(PARTY_SIZES)]
    party, foes, targeting = matchup_in_doubt(rng, number % 20 + 1, size, trial_fights=4)
    seeded = FastRoller(random.Random(rng.random()).random)
    given = estimate(simulate_fights(lineup_for(party, foes, targeting), fights, seeded)).win
    if size == 1:
        wins = partial(hero_wins, party[0], foes, Roller(rng))
    else:
        wins = partial(party_wins, practice_of(party, foes, targeting), Roller(rng))
    return given, mean(wins() for _ in range(fresh))


def band_row(band, pairs, fights, fresh):
    given, won = map(mean, zip(*pairs, strict=True))
    margin = Z_95 * math.sqrt(given * (1 - given) * (1 / fights + 1 / fresh) / len(pairs))
    gap = f"{100 * (won - given):+.1f} ± {100 * margin:.1f}"
    return f"{band * 10} to {band * 10 + 10}%", len(pairs), f"{given:.1%}", f"{won:.1%}", gap


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matchups", type=int, default=400)
    parser.add_argument("--fights", type=int, default=DOOR_FIGHTS, help="in each estimate")
    parser.add_argument("--fresh", type=int, default=60, help="fights on other dice")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    work = partial(given_and_won, fights=options.fights, fresh=options.fresh)
    bands = defaultdict(list)
    with ProcessPoolExecutor(options.workers) as pool:
        for given, won in pool.map(work, range(options.matchups)):
            bands[min(9, int(given * 10))].append((given, won))
    print_table(
        ("Odds given", "Matchups", "Mean given", "Won on fresh dice", "Gap, in points"),
        (band_row(*band, options.fights, options.fresh) for band in sorted(bands.items())),
    )


if __name__ == "__main__":
    main()
