"""Play the daily delve over a run of dates, and print the table in docs/daily.md.

    python -m tests.bench.daily [--days 30] [--tries 10] [--seed 1] [--by-floor]

The players choose by each door's danger alone, and in a fight they take the suggested actions.
"""

import argparse
from datetime import date, timedelta
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from app.rules.adventure import battles
from app.rules.adventure.daily import delve, plan
from app.rules.adventure.dungeon import camp_and_treasure, locks, pack, progress
from app.rules.adventure.dungeon.doors import DEADLY, MILD, RISKY
from app.rules.adventure.dungeon.position import FIGHTS
from app.rules.content import SRD
from app.rules.core.roller import Roller
from tests.bench.dungeon_players import COMMON_LETTERS, RIDDLES, Sensible

FIRST_DAY = date(2027, 1, 1)


class Played(NamedTuple):
    floor: int
    won: bool
    score: int
    presses: int


class Timid(Sensible):
    """Always the mild door."""

    def danger(self):
        return MILD

    def play_delve(self):
        self.presses = 1
        while True:
            self.heal()
            door = progress.door_at(self.run, self.danger())
            progress.open_door(self.hero, door["danger"], RIDDLES, self.roller)
            plays = {"rest": self.camp, "treasure": self.take_treasure, "runes": self.guess}
            (self.fight if door["kind"] in FIGHTS else plays.get(door["kind"], self.attempt))()
            # The door, the way on, and the choice in a room that has only one.
            self.presses += 2 + (door["kind"] not in (*FIGHTS, "runes"))
            if ending := delve.ending_at_hand(self.hero):
                score = delve.score(self.hero, ending)
                return Played(self.run["floor"], ending == "won", score, self.presses)
            progress.leave_room(self.hero, self.roller)

    def heal(self):
        while self.health < 0.6 and (remedies := pack.remedies(self.hero)):
            mildest = min(remedies, key=lambda it: (it.name in SRD.items, it.dice.average))
            pack.heal(self.hero, mildest.name, self.roller)
            self.presses += 1

    def fight(self):
        while self.hero.fight:
            battles.play(self.hero, self.roller)
            self.presses += 1

    def guess(self):
        for letter in COMMON_LETTERS:
            if not self.run["visit"]["result"]:
                locks.guess(self.hero, letter, self.roller)
                self.presses += 1

    def take_treasure(self):
        camp_and_treasure.take_treasure(self.hero, "coins", self.roller)


class Steady(Timid):
    """Risky doors while fresh, and a camp when worn."""

    def danger(self):
        if self.run["doors"][0]["kind"] == "rest" and self.freshness < 0.85:
            return MILD
        return RISKY if self.freshness >= 0.7 else MILD


class Bold(Steady):
    """As steady, but a deadly door when nearly unhurt, short of the keeper."""

    def danger(self):
        at_keeper = self.run["doors"][0]["kind"] in ("stairs", "boss")
        return DEADLY if self.freshness >= 0.9 and not at_keeper else super().danger()


class Reckless(Timid):
    """Always the deadly door."""

    def danger(self):
        return DEADLY


def play(player, days, tries, seed=1):
    roller = Roller(Random(seed))
    dates = [FIRST_DAY + timedelta(days=number) for number in range(days)]
    return [
        player(plan.hero_for(SRD, day), roller).play_delve() for day in dates for _ in range(tries)
    ]


def row(label, played):
    scores = [it.score for it in played]
    presses = [it.presses for it in played if it.won]
    cells = (
        label,
        f"{mean(it.won for it in played):.0%}",
        f"{mean(scores):.0f}",
        f"{quantiles(scores, n=10)[-1]:.0f}",
        f"{median(presses):.0f}" if presses else "",
    )
    return f"| {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--tries", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--by-floor", action="store_true")
    options = parser.parse_args()
    print("| Player | Beat the keeper | Mean score | Best tenth, from | Presses in a win |")
    print("|---|---|---|---|---|")
    for player in (Timid, Steady, Bold, Reckless):
        played = play(player, options.days, options.tries, options.seed)
        print(row(player.__doc__.rstrip("."), played))
        for floor in sorted({it.floor for it in played}) if options.by_floor else ():
            print(row(f"floor {floor}", [it for it in played if it.floor == floor]))


if __name__ == "__main__":
    main()
