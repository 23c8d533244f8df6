"""How hard an encounter is: by the book's budgets of XP, and by the fights that were played."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from app.rules.encounters.lineup import PartyHero, PartyMember
from app.rules.lab.report import Report
from app.rules.schema.compendium import Compendium
from app.rules.sheet.cache import cached_sheet

Difficulty = Literal["low", "moderate", "high", "beyond high"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

# The XP for each character of a level, at low, moderate and high difficulty. From SRD 5.2.1.
XP_BUDGETS = {
    1: (50, 75, 100),
    2: (100, 150, 200),
    3: (150, 225, 400),
    4: (250, 375, 500),
    5: (500, 750, 1100),
    6: (600, 1000, 1400),
    7: (750, 1300, 1700),
    8: (1000, 1700, 2100),
    9: (1300, 2000, 2600),
    10: (1600, 2300, 3100),
    11: (1900, 2900, 4100),
    12: (2200, 3700, 4700),
    13: (2600, 4200, 5400),
    14: (2900, 4900, 6200),
    15: (3300, 5400, 7800),
    16: (3800, 6100, 9800),
    17: (4500, 7200, 11_700),
    18: (5000, 8700, 14_200),
    19: (5500, 10_700, 17_200),
    20: (6400, 13_200, 22_000),
}
# For the same three: the highest chances that a hero drops, that one dies, and of a wipe.
RISK_LIMITS = ((0.25, 0.02, 0.01), (1, 0.1, 0.05), (1, 0.5, 0.25))


class Rating(NamedTuple):
    """The book's difficulty, which is the first whose budget covers the monsters' XP."""

    difficulty: Difficulty
    xp: int
    budgets: tuple[int, ...]  # the party's: low, moderate and high


def rating(party: Sequence[PartyMember], compendium: Compendium, foes: Sequence[str]) -> Rating:
    """Rate an encounter by the book, in which companions count for nothing."""
    levels = [cached_sheet(hero.build).level for hero in party if isinstance(hero, PartyHero)]
    budgets = tuple(sum(XP_BUDGETS[level][column] for level in levels) for column in range(3))
    xp = sum(compendium.monsters[foe].xp for foe in foes)
    return Rating(DIFFICULTIES[sum(xp > budget for budget in budgets)], xp, budgets)


def played_difficulty(report: Report) -> Difficulty:
    """Rate an encounter on the book's scale, by what happened when it was played."""
    for difficulty, (drop, death, wipe) in zip(DIFFICULTIES, RISK_LIMITS, strict=False):
        if report.any_drop <= drop and report.any_death <= death and report.wipe <= wipe:
            return difficulty
    return DIFFICULTIES[-1]
