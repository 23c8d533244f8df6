"""Play careers through the deeps, and print the tables in docs/deeps.md.

    python -m tests.bench.deeps [--careers 2] [--seed 1] [--workers 2] [CLASS ...]

Every move goes through the rules that the pages call. Besides the door that it opens, each fight
that a career is dealt is played once by a rested copy of the party, to measure the doors.
"""

import argparse
import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from statistics import median, quantiles

from app.rules.adventure import town
from app.rules.adventure.dungeon import deeps, gate, progress
from app.rules.adventure.dungeon.doors import DEADLY, MILD, RISKY
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.levels import MAX_LEVEL, level_of
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import lineup_of, rested
from app.rules.encounters.simulation import simulate_fights
from tests.bench.dungeon_players import Career, Sensible
from tests.bench.table import print_table

FIRST_LEVEL = 5
MAX_FIGHTS = 400
DANGERS = {MILD: "Mild", RISKY: "Risky", DEADLY: "Deadly"}
BANDS = {"6–10": range(6, 11), "11–15": range(11, 16), "16–20": range(16, 21)}


@dataclass
class DeepCareer(Career):
    """A career's totals. ``tries`` counts fights by kind, danger, floor and outcome.

    The kinds are "fight" and "keeper" for the rested copy, and "opened" for the career's own.
    """

    alone: bool = False
    fights_to_level_20: int | None = None
    tries: Counter = field(default_factory=Counter)
    dealing: list = field(default_factory=list)  # seconds of CPU


def best_hirelings(level):
    """Return the hirelings who came latest to the inn, of those who will follow this level."""
    offers = [offer for offer in SRD.hirelings.values() if offer.level <= level]
    return [offer.name for offer in offers if offer.level == max(it.level for it in offers)]


def wins_when_rested(hero, foes, fights, roller):
    hireling = hero.adventure["hireling"] and town.fresh_hireling(
        SRD, hero.adventure["hireling"]["kind"]
    )
    lineup = lineup_of(SRD, rested(SRD, hero.character), hireling, foes)
    return sum(result.won for result in simulate_fights(lineup, fights, roller))


class Delver(Sensible):
    """The sensible player, who starts below the Kiln and keeps up with the inn's hirelings."""

    def __init__(self, hero, roller, alone):
        super().__init__(hero, roller)
        self.career = DeepCareer(alone=alone)
        self.last_shopping_floor = min(SRD.deeps)
        self.side_roller = Roller(random.Random(roller.die(10**9)))
        self.tried = None

    def start(self):
        self.hire()
        self.go_shopping()
        gate.descend(self.hero, self.roller, min(SRD.deeps))

    def hire(self):
        if self.career.alone:
            return
        best, hireling = best_hirelings(level_of(self.character)), self.hero.adventure["hireling"]
        if not hireling:
            super().hire()
        elif hireling["kind"] not in best:
            kind = self.roller.pick(best)
            if self.can_afford(town.fee_for(self.hero, kind)):
                town.hire(self.hero, kind)

    def choose_door(self):
        if self.tried is not self.run["doors"]:
            self.tried = self.run["doors"]
            self.try_doors()
        return super().choose_door()

    def try_doors(self):
        for door in (door for door in self.run["doors"] if "foes" in door):
            won = wins_when_rested(self.hero, door["foes"], 1, self.side_roller)
            kind = "fight" if door["kind"] == "fight" else "keeper"
            self.career.tries[kind, door["danger"], self.run["floor"], won] += 1

    def fight(self):
        super().fight()
        door, won = self.run["visit"]["door"], progress.pending_outcome(self.hero) == "won"
        self.career.tries["opened", door["danger"], self.run["floor"], won] += 1

    def play_room(self):
        super().play_room()
        career = self.career
        if level_of(self.character) == MAX_LEVEL:
            career.fights_to_level_20 = career.fights_to_level_20 or career.fights
        if len(self.run["trail"]) == 1:
            self.time_dealing()

    def time_dealing(self):
        """Time the sizing of three fights, on a copy of the run."""
        doors = [door | {"kind": "fight"} for door in self.run["doors"]]
        adventure = self.hero.adventure | {"run": self.run | {"doors": doors}}
        started = time.process_time()
        deeps.stock_doors(Hero(SRD, self.character, adventure), self.side_roller)
        self.career.dealing.append(time.process_time() - started)


def career_of(job):
    """Play one career, with a hero of a random race. Every other one hires nobody."""
    class_name, number, seed = job
    started = time.process_time()
    roller = Roller(random.Random(f"deeps {seed} {class_name} {number}"))
    character = quick_character(SRD, "Aka", roller.pick(list(SRD.races)), class_name, FIRST_LEVEL)
    hero = Hero(SRD, character, new_adventure("bench", 0, []))
    career = Delver(hero, roller, alone=bool(number % 2)).play(MAX_FIGHTS)
    return class_name, career, time.process_time() - started


def won(played, kind, danger, floors=SRD.deeps):
    """Return the share of some fights that were won, and in brackets their number."""
    tries = sum((career.tries for career in played), Counter())
    lost, wins = (sum(tries[kind, danger, floor, end] for floor in floors) for end in (0, 1))
    return f"{wins / (wins + lost):.0%} ({wins + lost:,})" if wins + lost else ""


def print_doors(groups):
    columns = [(danger, band) for danger in (MILD, DEADLY) for band in BANDS]
    print_table(
        ("Heroes", *(f"{DANGERS[danger]}, {band}" for danger, band in columns)),
        (
            (name, *(won(played, "fight", danger, BANDS[band]) for danger, band in columns))
            for name, played in groups.items()
        ),
    )


def print_careers(groups):
    def row(name, played):
        fights = [it.fights_to_level_20 for it in played if it.fights_to_level_20]
        return (
            name,
            f"{len(fights)} of {len(played)}",
            f"{median(fights):g}" if fights else "",
            f"{median(it.defeats for it in played):g}",
            won(played, "opened", MILD),
        )

    headings = ("Reached level 20", "Median fights to it", "Median defeats", "Mild, as opened")
    print_table(("Heroes", *headings), (row(name, played) for name, played in groups.items()))


def print_totals(played, seconds):
    kinds = {"Fights": "fight", "Keepers": "keeper"}
    rows = ((name, *(won(played, kind, it) for it in DANGERS)) for name, kind in kinds.items())
    print_table(("All heroes", *DANGERS.values()), rows)
    dealing = [1000 * each for career in played for each in career.dealing]
    print(f"{sum(it.won for it in played)} of {len(played)} careers reached the ending.")
    print(f"Sizing three fights: median {median(dealing):.0f} ms,", end=" ")
    print(f"95th percentile {quantiles(dealing, n=20)[-1]:.0f} ms. In all, {seconds:.0f} s of CPU.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("classes", nargs="*", default=list(SRD.classes))
    parser.add_argument("--careers", type=int, default=2, help="for each class")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    names, seed = arguments.classes, arguments.seed
    jobs = [(name, number, seed) for name in names for number in range(arguments.careers)]
    with ProcessPoolExecutor(arguments.workers) as pool:
        results = list(pool.map(career_of, jobs))
    played = [career for _, career, _ in results]
    groups = {name: [career for of, career, _ in results if of == name] for name in names}
    groups["With a hireling"] = [career for career in played if not career.alone]
    groups["Alone"] = [career for career in played if career.alone]
    groups = {name: careers for name, careers in groups.items() if careers}
    print_doors(groups)
    print_careers(groups)
    print_totals(played, sum(seconds for *_, seconds in results))


if __name__ == "__main__":
    main()
