"""What winning a run earns."""

from app.rules.adventure.dungeon.hall_of_fame import HallEntry, add_entry, entry_for
from app.rules.adventure.hero import Hero


def record_victory(hall: list[HallEntry], hero: Hero) -> list[HallEntry]:
    """Return the hall of fame, with a new entry if the room just left has won the hero's run."""
    run = hero.adventure["run"]
    return add_entry(hall, entry_for(hero, run)) if run and run["won"] else hall
