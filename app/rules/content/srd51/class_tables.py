"""The columns that class tables share."""

from app.rules.schema.amounts import ByLevel


def cantrips_known(*, at_first: int, of: str) -> ByLevel:
    """Return a class's column of cantrips, which grows at levels 4 and 10."""
    return ByLevel({1: at_first, 4: at_first + 1, 10: at_first + 2}, of=of)


def each_level(*values: int, of: str) -> ByLevel:
    """Return a column with one value for each level, starting at level 1."""
    return ByLevel(dict(enumerate(values, start=1)), of=of)
