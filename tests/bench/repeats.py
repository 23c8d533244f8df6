"""How many of a floor's 24 doors, the keeper's aside, were seen on an earlier try?

python -m tests.bench.repeats [--heroes 200]
"""

import argparse
from statistics import mean

from app.rules.adventure.dungeon import doors, gate
from app.rules.adventure.dungeon.position import run_of
from app.rules.content import SRD
from tests.rules.adventure.dungeon.helpers import hero_in_town
from tests.scripted import seeded


def rooms_of_a_try(hero, floor, roller):
    """Begin a run on a floor, and return the rooms on its doors up to the keeper's."""
    hero.adventure["run"] = None
    gate.descend(hero, roller, floor)
    run, rooms = run_of(hero), []
    for _ in doors.LAYOUTS:
        rooms += [door["room"] for door in run["doors"]]
        run["trail"].append(roller.pick(run["doors"]))
        doors.deal(hero, roller)
    return rooms


def repeats(floor, seed, tries=3):
    """Return how many doors of each try had a room that the hero had seen before."""
    hero, roller, seen, counts = hero_in_town(level=floor), seeded(seed), set(), []
    for _ in range(tries):
        rooms = rooms_of_a_try(hero, floor, roller)
        counts.append(len(rooms) - len(set(rooms) - seen))
        seen.update(rooms)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--heroes", type=int, default=200, help="on each floor")
    seeds = range(parser.parse_args().heroes)
    samples = [repeats(floor, 5 * seed + floor) for floor in SRD.floors for seed in seeds]
    for number, counts in enumerate(zip(*samples, strict=True), start=1):
        print(f"Try {number}: {mean(counts):.1f} repeats on average, and {max(counts)} at most")


if __name__ == "__main__":
    main()
