"""A hero's latest rolls at the table."""

from itertools import takewhile

from app.rules.adventure.hero import Hero
from app.rules.table.rolls import TableRoll

MAX_ROLLS = 12


def latest_rolls(hero: Hero) -> list[TableRoll]:
    """Return the hero's latest rolls, the newest first."""
    return hero.adventure.get("rolls", [])


def fresh_rolls(hero: Hero) -> list[TableRoll]:
    """Return the rolls that the latest move on the sheet made, such as a spell's three rays."""
    return list(takewhile(lambda roll: roll.get("turn") == _turn(hero), latest_rolls(hero)))


def record(hero: Hero, *rolls: TableRoll) -> None:
    """Number some rolls and add them to the latest, forgetting the oldest."""
    for roll in rolls:
        earlier = latest_rolls(hero)
        roll["number"] = earlier[0].get("number", 0) + 1 if earlier else 1
        roll["turn"] = _turn(hero)
        hero.adventure["rolls"] = [roll, *earlier][:MAX_ROLLS]


def reopen(hero: Hero, number: int) -> TableRoll | None:
    """Return the newest roll, to be added to and shown again, or None if its number is another."""
    for roll in latest_rolls(hero)[:1]:
        if roll.get("number") == number:
            roll["turn"] = _turn(hero)
            return roll
    return None


def put_back(hero: Hero, earlier: list[TableRoll]) -> None:
    """Replace rolls with earlier copies of themselves, and show them again."""
    copies = {roll.get("number"): roll for roll in earlier}
    for roll in latest_rolls(hero):
        if copy := copies.get(roll.get("number")):
            roll.update(copy)
            roll["turn"] = _turn(hero)


def _turn(hero: Hero) -> int:
    return hero.adventure["turns"].get("sheet", 0)
