"""The tables that every class shares."""

from app.rules.schema.amounts import ByLevel

MAX_LEVEL = 20
# fmt: off
XP_FOR_LEVEL = dict(enumerate((
    0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000,
    85_000, 100_000, 120_000, 140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000,
), start=1))
# fmt: on
PROFICIENCY_BONUS = {level: (level + 7) // 4 for level in XP_FOR_LEVEL}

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


def cantrips_known(at_first: int) -> ByLevel:
    """Write a class's column of cantrips, which grows at levels 4 and 10."""
    return ByLevel({1: at_first, 4: at_first + 1, 10: at_first + 2})


def each_level(*values: int) -> ByLevel:
    """Write a column in full, from level 1."""
    return ByLevel(dict(enumerate(values, start=1)))
