"""Are fights that are given 70% won about 70% of the time?

    python -m tests.bench.calibration [MATCHUPS]

Random heroes, some wounded and some with a hireling, meet random monsters. Each matchup gets a
door's estimate. It is then wins_fight on other dice the way the combat page fights it: a round at a
time, saved and loaded, taking the suggested orders.
"""

import random
import sys
from collections import defaultdict
from copy import deepcopy
from statistics import mean

from app.rules.adventure import battles
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.adventure.town import fresh_hireling
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.dice import FastRoller, Roller
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.simulation import DOOR_FIGHTS, estimate, simulate_fights
from app.web.estimating import SEED

FRESH_FIGHTS = 40


def random_matchup(rng):
    level = rng.randint(1, 5)
    character = quick_character(
        SRD, "Aka", rng.choice(list(SRD.races)), rng.choice(list(SRD.classes)), level
    )
    character["HP"][1] = rng.randint(character["HP"][0] // 2, character["HP"][0])
    number = rng.randint(1, 3)
    fitting = [it.name for it in SRD.monsters.values() if 50 <= it.xp * number / level <= 200]
    hireling = rng.choice([None, fresh_hireling(SRD, "guard"), fresh_hireling(SRD, "acolyte")])
    return character, hireling, rng.choices(fitting, k=number)


def wins_fight(character, hireling, foes, roller):
    hero = Hero(SRD, deepcopy(character), new_adventure("aka", 0, []))
    fight = battles.start(hero, foes, hireling, "arena")
    while not fight["outcome"]:
        battle = battles.battle_of(hero, fight)
        orders = (
            battles.suggested_orders(battle)._asdict() if battles.hero_can_act(battle) else None
        )
        battles.play(hero, roller, orders)
    return fight["outcome"] == "won"


def main(matchups=300):
    rng, roller, bands = random.Random(2), Roller(random.Random(3)), defaultdict(list)
    for _ in range(matchups):
        sides = random_matchup(rng)
        seeded = FastRoller(random.Random(SEED).random)
        given = estimate(simulate_fights(lineup_of(SRD, *sides), DOOR_FIGHTS, seeded)).win
        won = mean(wins_fight(*sides, roller) for _ in range(FRESH_FIGHTS))
        bands[min(9, int(given * 10))].append((given, won))
    print("| Odds given | Matchups | Mean given | Won on fresh dice |\n|---|---|---|---|")
    for band, pairs in sorted(bands.items()):
        given, won = map(mean, zip(*pairs, strict=True))
        print(f"| {band * 10} to {band * 10 + 10}% | {len(pairs)} | {given:.1%} | {won:.1%} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
