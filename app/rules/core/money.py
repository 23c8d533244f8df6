"""Money, always counted in whole copper pieces."""

CP, SP, GP = 1, 10, 100
MAX_PURSE = 10_000_000 * GP


def coins(copper: int) -> str:
    """Format an amount in the fewest gold, silver and copper pieces.

    >>> coins(430), coins(150_005), coins(0)
    ('4 gp 3 sp', '1,500 gp 5 cp', '0 gp')
    """
    gold, change = divmod(copper, GP)
    counts = zip((gold, *divmod(change, SP)), ("gp", "sp", "cp"), strict=True)
    return " ".join(f"{count:,} {coin}" for count, coin in counts if count) or "0 gp"
