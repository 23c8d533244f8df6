"""Do the suggested tactics beat basic attacks, and do they use each class's features?

    python -m tests.bench.tactics [FIGHTS]

A quick-built human of each class, at levels 1, 3 and 5, fights each of that level's encounters
from a rested start. "Basic" is the same hero with nothing that costs a use: weapons and cantrips.
"""

import random
import re
import sys
from collections import Counter
from dataclasses import replace

from app.rules.adventure.town import fresh_hireling
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.core.roller import FastRoller
from app.rules.encounters.lineup import lineup_of
from app.rules.engine.events import ActionTaken, Triggered, UsesSpent
from app.rules.engine.mechanics import RULES

# A smaller gap is within the noise of 3,000 fights, so it is measured again with 20 times as many.
TOO_CLOSE = 0.025
# Each is a hireling, or none, and the foes.
ENCOUNTERS = {
    1: [("", ["orc"]), ("", ["kobold", "kobold"]), ("guard", ["skeleton", "wolf", "goblin"])],
    3: [("", ["ogre"]), ("", ["goblin"] * 3), ("guard", ["ghoul", "zombie", "orc"])],
    5: [("", ["owlbear"]), ("", ["orc"] * 4), ("guard", ["wight", "skeleton", "skeleton"])],
}


def variants(action):
    """List an action's modifiers, such as "twinned", from its name."""
    return action.name.replace("crossbow, ", "crossbow ").split(", ")[1:]


def basic(battle):
    """Leave the hero one free attack a turn, and the features that need no decision."""
    hero = battle.fighters[0]
    free = [it for it in hero.profile.actions if not it.costs and it.time == "action"]
    attacks = [it for it in free if it.kind in ("weapon", "spell") and not variants(it)]
    triggers = [trigger for trigger in hero.profile.triggers if not trigger.costs]
    hero.profile = replace(hero.profile, actions=tuple(attacks), triggers=tuple(triggers))
    hero.refresh_stats()
    return battle


def features_used(events):
    for event in events:
        if getattr(event, "actor", None) is None or event.actor.index:
            continue
        if isinstance(event, ActionTaken):
            # An action that is paid for on a hit is counted when it hits.
            yield from () if event.action.reserves else variants(event.action)
            if event.action.kind != "weapon" and event.action.spell_level != 0:
                yield re.split(r" \(|:|,| again", event.action.name)[0]
        elif isinstance(event, Triggered):
            yield event.trigger.name
        elif isinstance(event, UsesSpent) and event.name:
            yield event.name


def play(battles, fights):
    """Return the share of the fights won, and how often each feature fired in a fight."""
    roller, wins, used = FastRoller(random.Random(1).random), 0, Counter()
    for first in battles:
        for _ in range(fights):
            battle = first.copy()
            while not battle.outcome:
                used.update(features_used(play_round(battle, RULES, roller)))
            wins += battle.outcome == "won"
    total = fights * len(battles)
    return wins / total, {name: count / total for name, count in used.most_common()}


def compare(lineups, fights):
    plain, _ = play([basic(lineup.to_battle()) for lineup in lineups], fights)
    return plain, *play([lineup.to_battle() for lineup in lineups], fights)


def main(fights=1000):
    print("| Class | Level | Basic | Suggested | Uses in a fight |\n|---|---|---|---|---|")
    worse = []
    for class_name in SRD.classes:
        for level, encounters in ENCOUNTERS.items():
            hero = quick_character(SRD, "Aka", "human", class_name, level)
            lineups = [
                lineup_of(SRD, hero, (ally and fresh_hireling(SRD, ally)) or None, foes)
                for ally, foes in encounters
            ]
            plain, suggested, used = compare(lineups, fights)
            if abs(suggested - plain) < TOO_CLOSE:
                plain, suggested, used = compare(lineups, fights * 20)
            uses = ", ".join(f"{name} {rate:.2f}" for name, rate in used.items() if rate >= 0.005)
            print(f"| {class_name} | {level} | {plain:.1%} | {suggested:.1%} | {uses or 'none'} |")
            worse += [f"{class_name} {level}"] * (suggested < plain)
    print(f"\nWorse than basic attacks: {', '.join(worse) or 'none'}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
