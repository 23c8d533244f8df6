"""Fit the factors that size the deeps' fights, and write app/rules/encounters/race_factors.py.

    python -m tests.bench.race_factors [--heroes 6] [--seed 1] [--workers 2] [--keep FILE]

Heroes of every class are taken down the floors, with more or less treasure and help. The doors
that they are dealt are played, and a logistic regression turns each race's figures into its odds.
The doors depend on the factors, so after a large change to the rules, run it twice.
"""

import argparse
import json
import math
import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from app.rules.adventure import town
from app.rules.adventure.dungeon import doors, gate, loot
from app.rules.adventure.dungeon.position import floor_of
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.builder.creation import quick_character
from app.rules.builder.levelling import gain_xp
from app.rules.builder.veterans import veteran_character
from app.rules.content import SRD
from app.rules.core.levels import MAX_LEVEL, XP_FOR_LEVEL, level_of
from app.rules.core.roller import Roller
from app.rules.encounters import race_factors
from app.rules.encounters.matchmaking import even_match
from app.rules.encounters.race import Race
from app.rules.sheet import gear
from tests.bench.deeps import best_hirelings, wins_when_rested

FIGHTS = 3
SWEEPS = 80
# How far each kind of factor is believed to stray from 0, as a standard deviation.
SPREADS = {"monster": 0.8, "class": 0.9, "hireling": 0.5}
OTHER_SPREAD = 10


def samples_of(job):
    """Take one hero down, and return the figures and the wins of each fight that was tried."""
    class_name, number, seed = job
    roller = Roller(random.Random(f"factors {seed} {class_name} {number}"))
    build = roller.pick((quick_character, veteran_character))
    character = build(SRD, "Aka", roller.pick(list(SRD.races)), class_name, 6)
    hero = Hero(SRD, character, new_adventure("bench", 0, []))
    gate.descend(hero, roller, min(SRD.deeps))
    finds = (1, 2, 0)[number % 3]
    samples = early_samples(class_name, roller)
    for floor in SRD.deeps:
        gain_xp(SRD, character, max(0, XP_FOR_LEVEL[min(floor, MAX_LEVEL)] - character["XP"]))
        hero.adventure["run"]["floor"] = floor
        fit_out(hero, finds, roller)
        samples += [sample(hero, foes, roller) for foes in fights_dealt(hero, roller)]
    return samples


def early_samples(class_name, roller):
    """Return some even matches from before the deeps, where the shop and the arena want them."""
    samples = []
    for level in [*range(1, 6)] * 2:
        character = quick_character(SRD, "Aka", roller.pick(list(SRD.races)), class_name, level)
        hero = Hero(SRD, character, new_adventure("bench", 0, []))
        samples.append(sample(hero, even_match(SRD, character), roller))
    return samples


def fit_out(hero, finds, roller):
    """Give the hero a floor's finds, a potion or two, and perhaps a hireling."""
    floor, character = floor_of(hero), hero.character
    for _ in range(finds):
        loot.give_item(hero, loot.helpful_item(hero, floor, roller))
    character["Inventory"] = [
        name for name in character["Inventory"] if SRD.items[name].category != "potions"
    ]
    for _ in range(finds):
        loot.give_item(hero, roller.pick([it for it in floor.supplies if it.startswith("potion")]))
    for name in character["Equipped"]:
        shot = (weapon := SRD.items[name].weapon) and weapon.ammunition
        while shot and gear.ammunition_left(SRD, character, shot) < 40:
            gear.add_item(SRD, character, shot)
    willing = [kind for kind in SRD.hirelings if town.will_follow(hero, kind)]
    kind = roller.pick(roller.pick(([""], best_hirelings(level_of(character)), willing)))
    hero.adventure["hireling"] = town.fresh_hireling(SRD, kind) if kind else None


def fights_dealt(hero, roller):
    """Return the foes of some doors. Those nearest to an even match say most, so they abound."""
    run, found = hero.adventure["run"], []
    for step, dangers in ((0, (1, 2, 3)), (0, (3,)), (doors.STEPS - 1, (1, roller.pick((2, 3))))):
        run["trail"] = run["doors"][:1] * step
        doors.deal(hero, roller)
        found += [door["foes"] for door in run["doors"] if door["danger"] in dangers]
    return found if hero.adventure["hireling"] else [*found, even_match(SRD, hero.character)]


def sample(hero, foes, roller):
    hireling = hero.adventure["hireling"]
    race = Race(SRD, hero.character, hireling["kind"] if hireling else "")
    return race.terms(foes), wins_when_rested(hero, foes, FIGHTS, roller)


def fit(samples):
    """Return the likeliest factors, by Newton's method on one factor at a time."""
    columns = defaultdict(list)
    for row, (terms, _) in enumerate(samples):
        for name, value in terms.items():
            columns[name].append((row, value))
    factors = {name: race_factors.FACTORS.get(name, 0.0) for name in columns}
    dangers = [sum(factors[name] * value for name, value in it.items()) for it, _ in samples]
    losses = [FIGHTS - wins for _, wins in samples]
    for _ in range(SWEEPS):
        for name, column in columns.items():
            curve = SPREADS.get(name.split()[0], OTHER_SPREAD) ** -2
            slope = -factors[name] * curve
            for row, value in column:
                chance = 1 / (1 + math.exp(-dangers[row]))
                slope += value * (losses[row] - FIGHTS * chance)
                curve += value * value * FIGHTS * chance * (1 - chance)
            step = max(-0.5, min(0.5, slope / curve))
            factors[name] += step
            for row, value in column:
                dangers[row] += step * value
    return factors


def write(factors, fights):
    rows = (f'    "{name}": {factors[name]:.2f},\n' for name in sorted(factors))
    Path(race_factors.__file__).write_text(
        '"""What each figure of a race adds to the log-odds of not winning. A missing factor is 0.'
        f"\n\nWritten by ``python -m tests.bench.race_factors``, from {fights:,} fights. "
        f'Do not edit it by hand.\n"""\n\nFACTORS: dict[str, float] = {{\n{"".join(rows)}}}\n'
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--heroes", type=int, default=6, help="for each class")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a file that gathers the fights of several runs")
    arguments = parser.parse_args()
    jobs = [(name, at, arguments.seed) for name in SRD.classes for at in range(arguments.heroes)]
    with ProcessPoolExecutor(arguments.workers) as pool:
        samples = [each for some in pool.map(samples_of, jobs) for each in some]
    if kept := arguments.keep:
        samples += json.loads(kept.read_text()) if kept.exists() else []
        kept.write_text(json.dumps(samples))
    write(fit(samples), FIGHTS * len(samples))
    print(f"Fitted to {len(samples):,} lineups, each played {FIGHTS} times.")


if __name__ == "__main__":
    main()
