"""Fight again with the parties that careers brought to a door: other doors, and other tactics."""

import random
from collections import Counter
from dataclasses import replace

from app.rules.content import SRD
from app.rules.core.fight import PARTY, play_round
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import Lineup
from app.rules.engine.mechanics import RULES, TACTICS


class Heedless:
    """The same tactics, but the party is not shown any announced move."""

    plan_legendary = TACTICS.plan_legendary

    def plan(self, battle, actor, round_number, target=None, **when):
        announcing = [foe for foe in battle.announcers if foe.announced_action()]
        hidden = {foe: foe.orders for foe in announcing if actor.side == PARTY}
        for foe in hidden:
            foe.orders = None
        orders = TACTICS.plan(battle, actor, round_number, target, **when)
        for foe, intent in hidden.items():
            foe.orders = intent
        return orders


HEEDLESS_RULES = replace(RULES, tactics=Heedless())


def wins(party, room, roller, rules=RULES):
    battle = Lineup(party, SRD, room.foes).to_battle()
    while not battle.outcome:
        play_round(battle, rules, roller)
    return battle.outcome == "won"


def rematches(careers, seed):
    """Count fights and wins, by floor, by the kind of rematch, and by danger.

    A career's first party at each keeper meets all three keeper rooms, answering and ignoring.
    One party from each floor's ordinary fights meets a random room of each danger.
    """
    roller, fought, won = Roller(random.Random(seed)), Counter(), Counter()

    def fight(key, party, room, rules=RULES):
        fought[key] += 1
        won[key] += wins(party, room, roller, rules)

    for career in careers:
        for number, parties in career.at_keeper.items():
            for danger, room in enumerate(SRD.floors[number].keeper_rooms, start=1):
                fight((number, "answered", danger), parties[0], room)
                fight((number, "ignored", danger), parties[0], room, HEEDLESS_RULES)
        for number, parties in career.at_doors.items():
            party = roller.pick(parties)
            for danger, rooms in enumerate(SRD.floors[number].fights, start=1):
                fight((number, "ordinary", danger), party, roller.pick(rooms))
    return fought, won
