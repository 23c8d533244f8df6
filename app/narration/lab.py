"""The lab's answer in words: odds as people say them, and who is fighting whom."""

import math
from collections import Counter
from collections.abc import Sequence

from app.narration.grammar import counted, join_with_and
from app.rules.lab.rating import played_difficulty
from app.rules.lab.report import Report
from app.rules.schema.compendium import Compendium

_OPENINGS = {
    "low": "An easy",
    "moderate": "A fair",
    "high": "A dangerous",
    "beyond high": "A deadly",
}
_ALMOST_NEVER = 0.005
# Below this, a chance is said as one time in so many. Above it, in tenths.
_RARE = 0.29
_WORTH_A_MENTION = 0.1


def verdict(report: Report) -> str:
    """Return the one sentence that answers the game master's question."""
    subject, wins = ("day", "comes through") if report.encounters else ("fight", "wins")
    if report.draw > 1 / 2:
        return f"A stalemate: {how_often(report.draw)}, neither side can finish the other."
    opening = f"{_OPENINGS[played_difficulty(report)]} {subject}: the party"
    if report.wipe > 1 / 2:
        return f"{opening} is wiped out {how_often(report.wipe)}."
    return f"{opening} {wins} {how_often(report.win)}, {_cost(report)}."


def _cost(report: Report) -> str:
    if report.any_death >= _ALMOST_NEVER:
        return f"and someone dies {how_often(report.any_death)}"
    if report.any_drop >= _WORTH_A_MENTION:
        return f"though someone drops {how_often(report.any_drop)}"
    return "and seldom has anyone drop"


def how_often(chance: float) -> str:
    """Return a chance as people say it.

    >>> for chance in (0, 0.012, 0.09, 0.26, 0.33, 0.52, 0.68, 0.9, 0.96, 1):
    ...     print(how_often(chance))
    almost never
    about 1 time in 80
    about 1 time in 11
    about 1 time in 4
    about 3 times in 10
    about half the time
    about 7 times in 10
    about 9 times in 10
    about 24 times in 25
    almost every time
    """
    rarer = min(chance, 1 - chance)
    if rarer < _ALMOST_NEVER:
        return "almost never" if chance == rarer else "almost every time"
    if rarer < _RARE:
        out_of = _round_number(1 / rarer)
        times = "1 time" if chance == rarer else f"{out_of - 1} times"
        return f"about {times} in {out_of}"
    tenths = round(chance * 10)
    return "about half the time" if tenths == 5 else f"about {tenths} times in 10"


def as_percent(chance: float, fights: int) -> str:
    """Return a sampled chance. What never happened is only known to be under 3 in so many fights.

    >>> [as_percent(chance, 2000) for chance in (0, 0.004, 0.496, 1)], as_percent(1, 30)
    (['under 1%', 'under 1%', '50%', 'over 99%'], 'over 90%')
    """
    if 0.01 <= chance <= 0.99:
        return f"{chance:.0%}"
    bound = min(99, math.ceil(300 / fights)) if chance in (0, 1) else 1
    return f"under {bound}%" if chance < 0.01 else f"over {100 - bound}%"


def _round_number(number: float) -> int:
    step = 1 if number <= 12 else 5 if number <= 30 else 10 if number <= 100 else 50
    return step * round(number / step)


def describe_foes(foes: Sequence[str], compendium: Compendium | None = None) -> str:
    """Return some monsters as a phrase. With their compendium, proper names are kept.

    >>> describe_foes(["ogre", "wolf", "wolf", "swarm of rats", "swarm of rats"])
    'an ogre, 2 wolves and 2 swarms of rats'
    """
    phrases = []
    for kind, count in Counter(foes).items():
        monster = compendium.monsters.get(kind) if compendium else None
        proper = monster.proper if monster and count == 1 else ""
        phrases.append(proper or counted(count, kind))
    return join_with_and(phrases)
