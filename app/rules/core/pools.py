"""The names of the pools of spell slots, as ``Spent`` and rows' costs spell them."""

_PREFIX = "slot "


def slot_pool(spell_level: int) -> str:
    """Return the name of the pool of slots of one level."""
    return f"{_PREFIX}{spell_level}"


def slot_level(pool: str) -> int:
    """Return the spell level of a pool of slots, or 0 for any other pool.

    >>> slot_level(slot_pool(3)), slot_level("rage")
    (3, 0)
    """
    level = pool.removeprefix(_PREFIX)
    return int(level) if level != pool and level.isdecimal() else 0
