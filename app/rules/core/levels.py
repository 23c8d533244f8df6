"""Character levels and class levels.

XP decides the character level. ``ClassByLevel`` says which class was taken at each of those
levels, and a class level is the number of times that its class was taken.
"""

from bisect import bisect_right
from collections import Counter

from app.rules.core.character import Character, ClassicCharacter

MAX_LEVEL = 20

# fmt: off
XP_FOR_LEVEL = dict(enumerate((
    0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000,
    85_000, 100_000, 120_000, 140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000,
), start=1))
# fmt: on

PROFICIENCY_BONUS = {level: (level + 7) // 4 for level in XP_FOR_LEVEL}
_THRESHOLDS = tuple(XP_FOR_LEVEL.values())


def level_of(character: ClassicCharacter) -> int:
    """Return the character level."""
    return max(1, bisect_right(_THRESHOLDS, character["XP"]))


def next_level_xp(character: ClassicCharacter) -> int | None:
    """Return the XP at which the next level comes, or None at the highest level."""
    return XP_FOR_LEVEL.get(level_of(character) + 1)


def class_by_level(character: Character) -> list[str]:
    """Return the class taken at each character level. A new level continues the latest class.

    >>> class_by_level({"Class": "monk", "XP": 900, "ClassByLevel": ["monk", "rogue"]})
    ['monk', 'rogue', 'rogue']
    """
    level = level_of(character)
    taken = [character["Class"], *character["ClassByLevel"][1:level]]
    return taken + taken[-1:] * (level - len(taken))


def class_levels(character: Character, up_to: int = MAX_LEVEL) -> Counter[str]:
    """Return the level in each class, now or at an earlier character level."""
    return Counter(class_by_level(character)[:up_to])
