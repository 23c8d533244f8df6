"""Rules for a player's roster: renaming, restoring a backup, and merging halls of fame."""

from collections.abc import Iterable
from functools import reduce

from app.rules.adventure.dungeon.hall_of_fame import HallEntry, add_entry
from app.rules.adventure.hero import Hero


def rename_hero(hero: Hero, name: str) -> None:
    """Rename a hero. Raise Refusal if they are in a fight."""
    hero.require_no_fight()
    hero.character["Name"] = name


def restore_heroes(backup: Iterable[Hero], present: Iterable[Hero]) -> list[Hero]:
    """Return the backup's heroes who are missing or have changed, marked as imported.

    So restoring a backup a second time adds nobody.
    """
    unmatched, restored = [hero.character for hero in present], []
    for hero in backup:
        if hero.character in unmatched:
            unmatched.remove(hero.character)
        else:
            hero.mark("imported")
            restored.append(hero)
    return restored


def merge_halls(ours: list[HallEntry], theirs: list[HallEntry]) -> list[HallEntry]:
    """Return one hall of fame with the best entries of both."""
    return reduce(add_entry, reversed(theirs), ours)
