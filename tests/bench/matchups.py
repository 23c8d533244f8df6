"""Random parties and monsters, for the benchmarks of the tactics and of the odds."""

import math
import random
from functools import cache

from app.rules.builder.veterans import veteran_character
from app.rules.content import SRD
from app.rules.core.roller import FastRoller
from app.rules.encounters.lineup import MAX_FOES, Lineup, PartyCreature, party_hero
from app.rules.encounters.simulation import estimate, simulate_fights
from app.rules.lab.rating import XP_BUDGETS

# Small parties come up more often. They are the usual ones, and one move matters more to them.
PARTY_SIZES = (1, 2, 4, 1, 3, 5, 1, 2, 6, 1, 4, 3, 1, 2, 7, 1, 4, 2, 8, 1, 3)
COMPANIONS = ("guard", "acolyte", "scout", "mastiff")
POTION = "potion of healing"
TRIAL_FIGHTS = 8
MAX_TRIALS = 6


@cache
def veteran(race, class_name, level):
    return veteran_character(SRD, "Aka", race, class_name, level)


def random_hero(rng, level):
    """Return a hero of any race and class. A third are wounded, and a third have potions."""
    hero = veteran(rng.choice(list(SRD.races)), rng.choice(list(SRD.classes)), level).copy()
    most = hero["HP"][0]
    hero["HP"] = [most, rng.choice([most, most, rng.randint(most // 2, most)])]
    hero["Inventory"] = [*hero["Inventory"], *[POTION] * rng.choice([0, 0, 2])]
    return hero


def random_party(rng, level, size):
    """Return heroes' characters, and the name of a companion in one small party in three."""
    companion = [rng.choice(COMPANIONS)] if 1 < size < 4 and rng.random() < 1 / 3 else []
    return [random_hero(rng, level) for _ in range(size - len(companion))] + companion


def random_foes(rng, xp, size):
    """Return monsters worth about this much: of one kind, or a leader and a band."""
    number = min(MAX_FOES, rng.choice([1, 1, 2, 3, size, size + 1, 2 * size]))
    if number > 2 and rng.random() < 0.6:
        return (_monster_near(rng, xp / 2), *[_monster_near(rng, xp / 2 / number)] * (number - 1))
    return (_monster_near(rng, xp / number),) * number


def _monster_near(rng, xp):
    monsters = [monster for monster in SRD.bestiary.values() if monster.actions and monster.xp]
    gap = {monster.name: abs(math.log(monster.xp / xp)) for monster in monsters}
    nearest = min(gap.values())
    return rng.choice(sorted(name for name in gap if gap[name] <= nearest + 0.25))


def lineup_for(party, foes, targeting):
    members = tuple(
        PartyCreature(SRD, member, SRD.monsters[member].hit_points)
        if isinstance(member, str)
        else party_hero(SRD, member)
        for member in party
    )
    return Lineup(members, SRD, foes, targeting)


def matchup_by_the_book(rng, level, size):
    """Return a party, foes and targeting, with about the XP of the book's high difficulty."""
    party = random_party(rng, level, size)
    xp = XP_BUDGETS[level][-1] * sum(not isinstance(member, str) for member in party)
    return party, random_foes(rng, xp, size), rng.choice(["spread", "weakest"])


def matchup_in_doubt(rng, level, size, trial_fights=TRIAL_FIGHTS):
    """Return a party, foes and targeting such that a few trial fights are both won and lost.

    The monsters' XP goes up after a trial that is all but won, and down after one all but lost.
    """
    roller = FastRoller(random.Random(rng.random()).random)
    while True:
        party = random_party(rng, level, size)
        targeting, xp = rng.choice(["spread", "weakest"]), size * (45 * level**1.8 + 60)
        for _ in range(MAX_TRIALS):
            foes = random_foes(rng, xp, size)
            lineup = lineup_for(party, foes, targeting)
            wins = estimate(simulate_fights(lineup, trial_fights, roller)).wins
            if 0.2 <= wins / trial_fights <= 0.8:
                return party, foes, targeting
            xp *= 1.4 if wins > trial_fights / 2 else 0.7
