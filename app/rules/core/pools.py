"""The names of the pools of spell slots and hit dice, as ``Spent`` and rows' costs spell them.

A character with one kind of slot, or one size of hit die, uses only the plain names. So a
warlock's slots are "slot 2" until another class gives slots too, and then "pact slot 2".
"""

HIT_DICE = "hit dice"
_SLOT = "slot "
_PACT = "pact "


def slot_pool(spell_level: int, pact: bool = False) -> str:
    """Return the name of the pool of slots of one level."""
    return f"{_PACT if pact else ''}{_SLOT}{spell_level}"


def slot_level(pool: str) -> int:
    """Return the spell level of a pool of slots, or 0 for any other pool.

    >>> slot_level(slot_pool(3)), slot_level("pact slot 2"), slot_level("rage")
    (3, 2, 0)
    """
    before, _, level = pool.partition(_SLOT)
    return int(level) if before in ("", _PACT) and level.isdecimal() else 0


def is_pact_pool(pool: str) -> bool:
    """Return whether a pool holds pact slots that are kept apart from other slots."""
    return pool == slot_pool(slot_level(pool), pact=True)


def hit_dice_pool(sides: int, first_sides: int) -> str:
    """Return the name of the pool of hit dice of one size, given the first class's size.

    >>> hit_dice_pool(10, first_sides=10), hit_dice_pool(8, first_sides=10)
    ('hit dice', 'd8 hit dice')
    """
    return HIT_DICE if sides == first_sides else f"d{sides} {HIT_DICE}"


def is_hit_dice_pool(pool: str) -> bool:
    """Return whether a pool holds hit dice, of any size."""
    return pool.endswith(HIT_DICE)
