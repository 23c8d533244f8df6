"""A hero's latest rolls at the table."""

from app.rules.adventure.hero import Hero
from app.rules.table.rolls import TableRoll

MAX_ROLLS = 10


def latest_rolls(hero: Hero) -> list[TableRoll]:
    """Return the hero's latest rolls, the newest first."""
    return hero.adventure.get("rolls", [])


def record(hero: Hero, *rolls: TableRoll) -> None:
    """Number some rolls and add them to the latest, forgetting the oldest."""
    for roll in rolls:
        earlier = latest_rolls(hero)
        roll["number"] = earlier[0].get("number", 0) + 1 if earlier else 1
        hero.adventure["rolls"] = [roll, *earlier][:MAX_ROLLS]
