"""Play whole dungeon careers with scripted players, and print the table in docs/dungeon.md.

    python -m tests.bench.careers [--careers 100] [--seed 1] [CLASS ...]

Every move goes through the rules that the pages call, and every round through ``battles.play``.
"""

import argparse
import random
import time
from statistics import mean, median

from app.rules.adventure.hero import Hero, new_adventure
from app.rules.builder.creation import complete, quick_hero
from app.rules.classic import duel
from app.rules.content.srd51.classes import CLASSES
from app.rules.content.srd51.races import RACES
from app.rules.core.dice import Roller
from tests.bench.delvers import Homebody, Loner, Reckless, RecklessSleeper, Sensible, Stubborn

MOST_FIGHTS = 150
RECKLESS_FIGHTS = 40
HEADINGS = (
    "Class",
    "Quick: level 2 undefeated",
    "Classic: level 2 undefeated",
    "Median fights",
    "Median defeats",
    "Finished",
    "Hero's damage",
    "Reckless: fights lost",
    "Alone: level 2 undefeated",
    "Alone: fights, defeats",
)


def quick(character_class, roller):
    return quick_hero("Aka", roller.pick(list(RACES)), character_class)


def rolled(character_class, roller):
    rolls = duel.roll_dice_for(character_class, roller)
    return complete(duel.character_from("Aka", roller.pick(list(RACES)), character_class, rolls))


def careers(player, build, character_class, count, seed, **limits):
    """Play so many careers, each with a hero of a random race and dice of its own."""
    played = []
    for number in range(count):
        roller = Roller(random.Random(f"{seed} {character_class} {number}"))
        hero = Hero(build(character_class, roller), new_adventure("bench", 0, []))
        played.append(player(hero, roller).play(**{"most_fights": MOST_FIGHTS, **limits}))
    return played


def unbeaten(played):
    return f"{mean(career.unbeaten_at_level_2 for career in played):.0%}"


def lost(played):
    return f"{sum(it.defeats for it in played) / sum(it.fights for it in played):.0%}"


def middle(played, figure):
    return f"{median(getattr(career, figure) for career in played):g}"


def finished(played):
    return f"{mean(career.won for career in played):.0%}"


def class_row(character_class, count, seed):
    whole = careers(Sensible, quick, character_class, count, seed)
    classics = careers(Sensible, rolled, character_class, count, seed, until_level=2)
    reckless = careers(
        Reckless, quick, character_class, max(1, count // 10), seed, most_fights=RECKLESS_FIGHTS
    )
    alone = careers(Loner, quick, character_class, count // 5, seed)
    share = sum(it.own_damage for it in whole) / sum(it.party_damage for it in whole)
    return (
        character_class,
        unbeaten(whole),
        unbeaten(classics),
        middle(whole, "fights"),
        middle(whole, "defeats"),
        finished(whole),
        f"{share:.0%}",
        lost(reckless),
        unbeaten(alone),
        f"{middle(alone, 'fights')}, {middle(alone, 'defeats')}",
    )


def style_rows(callings, count, seed):
    """Compare ways of playing, over all the classes together."""
    styles = (
        ("Sensible", Sensible, quick, {}),
        ("Sensible, with a classic hero", Sensible, rolled, {}),
        ("Goes up whenever hurt", Homebody, quick, {}),
        ("Goes up only from a landing", Stubborn, quick, {}),
        (
            "Reckless, but sleeps after a defeat",
            RecklessSleeper,
            quick,
            {"most_fights": RECKLESS_FIGHTS},
        ),
    )
    for label, player, build, limits in styles:
        played = [it for c in callings for it in careers(player, build, c, count, seed, **limits)]
        means = (mean(getattr(it, key) for it in played) for key in ("defeats", "climbs", "kept"))
        figures = (f"{figure:,.1f}" for figure in means)
        yield label, len(played), finished(played), middle(played, "fights"), lost(played), *figures


def print_table(headings, rows):
    print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("classes", nargs="*", default=list(CLASSES))
    parser.add_argument("--careers", type=int, default=100, help="for each class, at least 5")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    count, seed = max(5, asked.careers), asked.seed
    print_table(
        HEADINGS, (class_row(character_class, count, seed) for character_class in asked.classes)
    )
    headings = ("Player", "Careers", "Finished", "Median fights", "Fights lost")
    means = ("Mean defeats", "Mean trips up", "Mean gp won, less tolls and ransoms")
    print_table((*headings, *means), style_rows(asked.classes, max(1, count // 20), seed))
    print(f"{count} careers a class, seed {seed}, {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
