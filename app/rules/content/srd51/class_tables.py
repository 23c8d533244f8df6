"""The columns that class tables share."""

from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.schema.amounts import ByLevel

FULL_SLOTS = tuple(
    dict(enumerate(slots, start=1))
    for slots in (
        (2,),
        (3,),
        (4, 2),
        (4, 3),
        (4, 3, 2),
        (4, 3, 3),
        (4, 3, 3, 1),
        (4, 3, 3, 2),
        (4, 3, 3, 3, 1),
        (4, 3, 3, 3, 2),
        (4, 3, 3, 3, 2, 1),
        (4, 3, 3, 3, 2, 1),
        (4, 3, 3, 3, 2, 1, 1),
        (4, 3, 3, 3, 2, 1, 1),
        (4, 3, 3, 3, 2, 1, 1, 1),
        (4, 3, 3, 3, 2, 1, 1, 1),
        (4, 3, 3, 3, 2, 1, 1, 1, 1),
        (4, 3, 3, 3, 3, 1, 1, 1, 1),
        (4, 3, 3, 3, 3, 2, 1, 1, 1),
        (4, 3, 3, 3, 3, 2, 2, 1, 1),
    )
)
# From level 2, a half caster has the slots of a full caster of half their level, rounded up.
HALF_SLOTS = tuple(FULL_SLOTS[(level - 1) // 2] if level > 1 else {} for level in XP_FOR_LEVEL)
PACT_SLOTS = tuple(
    {min(5, (level + 1) // 2): 1 + sum(level >= more for more in (2, 11, 17))}
    for level in XP_FOR_LEVEL
)


def cantrips_known(*, at_first: int, of: str) -> ByLevel:
    """Return a class's column of cantrips, which grows at levels 4 and 10."""
    return ByLevel({1: at_first, 4: at_first + 1, 10: at_first + 2}, of=of)


def each_level(*values: int, of: str) -> ByLevel:
    """Return a column with one value for each level, starting at level 1."""
    return ByLevel(dict(enumerate(values, start=1)), of=of)
