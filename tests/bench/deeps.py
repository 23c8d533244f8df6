"""Play careers through the deeps, and print the tables in docs/dungeon.md.

    python -m tests.bench.deeps [--careers 4] [--seed 1] [--workers 2] [CLASS ...]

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
from app.rules.adventure.dungeon import deeps, gate
from app.rules.adventure.dungeon.doors import DEADLY, MILD, RISKY
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.dice import Roller
from app.rules.core.levels import MAX_LEVEL, level_of
from app.rules.encounters.lineup import lineup_of, rested
from app.rules.encounters.simulation import simulate_fights
from tests.bench.dungeon_players import Career, Sensible
from tests.bench.table import print_table

FIRST_LEVEL = 5
MAX_FIGHTS = 400
DANGERS = (MILD, RISKY, DEADLY)
TIERS = {"5 to 10": range(5, 11), "11 to 16": range(11, 17), "17 to 20": range(17, 21)}


@dataclass
class DeepCareer(Career):
    """A career's totals. ``tries`` counts rested fights by kind, danger, level and outcome."""

    alone: bool = False
    fights_to_level_20: int | None = None
    magic_weapon_floor: int | None = None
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
            self.career.tries[kind, door["danger"], level_of(self.character), won] += 1

    def play_room(self):
        super().play_room()
        career = self.career
        if level_of(self.character) == MAX_LEVEL:
            career.fights_to_level_20 = career.fights_to_level_20 or career.fights
        if any(SRD.items[name].weapon and SRD.items[name].rarity for name in self.held):
            career.magic_weapon_floor = career.magic_weapon_floor or self.run["floor"]
        if len(self.run["trail"]) == 1:
            self.time_dealing()

    @property
    def held(self):
        return self.character["Equipped"]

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


def won(played, kind, danger, levels=range(MAX_LEVEL + 1)):
    tries = sum((career.tries for career in played), Counter())
    lost, wins = (sum(tries[kind, danger, level, end] for level in levels) for end in (0, 1))
    return f"{wins / (wins + lost):.0%}" if wins + lost else ""


def middle(figures):
    known = [figure for figure in figures if figure is not None]
    return f"{median(known):g}" if known else ""


def class_row(name, played):
    helped = [career for career in played if not career.alone]
    share = sum(it.own_damage for it in helped) / sum(it.party_damage for it in helped)
    return (
        name,
        *(won(played, "fight", danger) for danger in DANGERS),
        ", ".join(won(played, "fight", DEADLY, levels) for levels in TIERS.values()),
        f"{sum(bool(it.fights_to_level_20) for it in played)} of {len(played)}",
        middle(it.fights_to_level_20 for it in played),
        middle(it.defeats for it in played),
        f"{share:.0%}",
    )


def group_rows(played):
    def rates(careers, *levels):
        kinds = ("fight", "keeper")
        return (won(careers, kind, danger, *levels) for kind in kinds for danger in DANGERS)

    for tier, levels in TIERS.items():
        yield f"Levels {tier}", *rates(played, levels)
    yield "With a hireling", *rates([career for career in played if not career.alone])
    yield "Alone", *rates([career for career in played if career.alone])


def print_totals(played, seconds):
    dealing = [1000 * each for career in played for each in career.dealing]
    tries = sum(career.tries.total() for career in played)
    armed = [career.magic_weapon_floor for career in played]
    print(f"{sum(it.won for it in played)} of {len(played)} careers reached the ending.")
    print(f"{sum(map(bool, armed))} took up a magic weapon, at a median of floor {middle(armed)}.")
    print(f"Sizing three fights: median {median(dealing):.0f} ms,", end=" ")
    print(f"95th percentile {quantiles(dealing, n=20)[-1]:.0f} ms.")
    print(f"{tries:,} doors tried, {seconds:.0f} s of CPU.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("classes", nargs="*", default=list(SRD.classes))
    parser.add_argument("--careers", type=int, default=4, help="for each class")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    names, seed = arguments.classes, arguments.seed
    jobs = [(name, number, seed) for name in names for number in range(arguments.careers)]
    with ProcessPoolExecutor(arguments.workers) as pool:
        results = list(pool.map(career_of, jobs))
    played = [career for _, career, _ in results]
    doors = ("Mild", "Risky", "Deadly")
    careers = ("Reached level 20", "Median fights to it", "Median defeats", "Hero's damage")
    print_table(
        ("Class", *doors, "Deadly, by tier", *careers),
        (class_row(name, [it for of, it, _ in results if of == name]) for name in names),
    )
    keepers = ("Keeper: first door", "Second", "Third")
    print_table(("All classes", *doors, *keepers), group_rows(played))
    print_totals(played, sum(seconds for *_, seconds in results))


if __name__ == "__main__":
    main()
