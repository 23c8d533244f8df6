"""Play whole dungeon careers with scripted players, and print the tables in docs/dungeon.md.

    python -m tests.bench.careers [--careers 100] [--seed 1] [--processes 1] [CLASS ...]

Every move goes through the rules that the pages call, and every round through ``battles.play``.
"""

import argparse
import os
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median

from app.rules.adventure.hero import Hero, new_adventure
from app.rules.builder.creation import complete, quick_character
from app.rules.classic import rolling
from app.rules.content import SRD
from app.rules.core.roller import Roller
from tests.bench.dungeon_players import (
    Cautious,
    Reckless,
    RecklessSleeper,
    Sensible,
    Solo,
    Thrifty,
    Watched,
)
from tests.bench.rematches import rematches
from tests.bench.table import print_table

MAX_FIGHTS = 150
RECKLESS_FIGHTS = 40
HEADINGS = (
    "Class",
    "Quick: level 2 undefeated",
    "Classic: level 2 undefeated",
    "Median fights",
    "Median defeats",
    "Finished",
    "Hero's damage",
    "Fights from level 2",
    "Not one move",
    "Not one move, weapons as one",
    "Reckless: fights lost",
    "Alone: level 2 undefeated",
    "Alone: fights, defeats",
)
STYLE_HEADINGS = (
    *("Player", "Careers", "Finished", "Median fights", "Fights lost"),
    *("Mean defeats", "Mean trips up", "Mean gp won, less tolls and ransoms"),
)
FLOOR_HEADINGS = (
    *("Floor", "Mild, risky, deadly", "Keeper", "Keeper’s doors"),
    *("Fights each way", "Trick answered", "Trick ignored", "Gain"),
)
DANGERS = (1, 2, 3)


def quick(character_class, roller):
    return quick_character(SRD, "Aka", roller.pick(list(SRD.races)), character_class)


def rolled(character_class, roller):
    rolls = rolling.roll_dice_for(SRD, character_class, roller)
    return complete(
        SRD, rolling.character_from("Aka", roller.pick(list(SRD.races)), character_class, rolls)
    )


def careers(player, build, character_class, count, seed, **limits):
    """Play ``count`` careers, each with a hero of a random race and dice of its own."""
    played = []
    for number in range(count):
        roller = Roller(random.Random(f"{seed} {character_class} {number}"))
        hero = Hero(SRD, build(character_class, roller), new_adventure("bench", 0, []))
        played.append(player(hero, roller).play(**{"max_fights": MAX_FIGHTS, **limits}))
    return played


def undefeated(played):
    return f"{mean(career.undefeated_at_level_2 for career in played):.0%}"


def lost(played):
    return f"{sum(it.defeats for it in played) / sum(it.fights for it in played):.0%}"


def median_of(played, figure):
    return f"{median(getattr(career, figure) for career in played):g}"


def finished(played):
    return f"{mean(career.won for career in played):.0%}"


def share(played, part, whole):
    parts, wholes = (sum(getattr(it, key) for it in played) for key in (part, whole))
    return f"{parts / wholes:.0%}"


def measure_class(character_class, count, seed):
    """Return a class's row, and the fights and wins of its rematches."""
    whole = careers(Watched, quick, character_class, count, seed)
    classics = careers(Sensible, rolled, character_class, count, seed, until_level=2)
    reckless = careers(
        Reckless, quick, character_class, max(1, count // 10), seed, max_fights=RECKLESS_FIGHTS
    )
    alone = careers(Solo, quick, character_class, count // 5, seed)
    row = (
        character_class,
        undefeated(whole),
        undefeated(classics),
        median_of(whole, "fights"),
        median_of(whole, "defeats"),
        finished(whole),
        share(whole, "own_damage", "party_damage"),
        sum(career.watched for career in whole),
        share(whole, "varied", "watched"),
        share(whole, "broadly_varied", "watched"),
        lost(reckless),
        undefeated(alone),
        f"{median_of(alone, 'fights')}, {median_of(alone, 'defeats')}",
    )
    return row, *rematches(whole, f"{seed} {character_class}")


def floor_rows(fought, won):
    """Compare each floor's doors, and answering its keeper's trick with ignoring it."""

    def rate(number, kind, dangers=DANGERS):
        keys = [(number, kind, danger) for danger in dangers]
        return sum(won[key] for key in keys) / max(1, sum(fought[key] for key in keys))

    def by_door(number, kind):
        return ", ".join(f"{rate(number, kind, [danger]):.0%}" for danger in DANGERS)

    for number, floor in SRD.floors.items():
        answered, ignored = rate(number, "answered"), rate(number, "ignored")
        yield (
            number,
            by_door(number, "ordinary"),
            SRD.monsters[floor.keeper_rooms[0].foes[0]].proper,
            by_door(number, "answered"),
            sum(fought[number, "answered", danger] for danger in DANGERS),
            f"{answered:.0%}",
            f"{ignored:.0%}",
            f"{100 * (answered - ignored):+.0f}",
        )


def style_rows(classes, count, seed):
    """Compare ways of playing, over all the classes together."""
    styles = (
        ("Sensible", Sensible, quick, {}),
        ("Sensible, with a classic hero", Sensible, rolled, {}),
        ("Goes up whenever hurt", Cautious, quick, {}),
        ("Goes up only from a landing", Thrifty, quick, {}),
        (
            "Reckless, but sleeps after a defeat",
            RecklessSleeper,
            quick,
            {"max_fights": RECKLESS_FIGHTS},
        ),
    )
    for label, player, build, limits in styles:
        played = [
            it for name in classes for it in careers(player, build, name, count, seed, **limits)
        ]
        means = (
            mean(getattr(it, key) for it in played) for key in ("defeats", "climbs", "net_gold")
        )
        figures = (f"{figure:,.1f}" for figure in means)
        yield (
            label,
            len(played),
            finished(played),
            median_of(played, "fights"),
            lost(played),
            *figures,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("classes", nargs="*", default=list(SRD.classes))
    parser.add_argument("--careers", type=int, default=100, help="for each class, at least 5")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--processes", type=int, default=1)
    arguments = parser.parse_args()
    count, seed = max(5, arguments.careers), arguments.seed
    measure = partial(measure_class, count=count, seed=seed)
    with ProcessPoolExecutor(arguments.processes) as pool:
        rows, fought, won = zip(*pool.map(measure, arguments.classes), strict=True)
    print_table(HEADINGS, rows)
    print_table(FLOOR_HEADINGS, floor_rows(sum(fought, Counter()), sum(won, Counter())))
    print_table(STYLE_HEADINGS, style_rows(arguments.classes, max(1, count // 20), seed))
    print(f"{count} careers a class, seed {seed}, {sum(os.times()[:4]):.0f} s of CPU.")


if __name__ == "__main__":
    main()
