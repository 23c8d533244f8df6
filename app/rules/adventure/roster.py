"""Rules for a player's roster: renaming, restoring a backup, and merging halls of fame."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from app.rules.adventure.dungeon.hall_of_fame import (
    MAX_ENTRIES,
    HallEntry,
    depth_of,
    is_same_run,
    rank,
)
from app.rules.adventure.hero import Adventure, Hero
from app.rules.core.character import Character


class Saved(Protocol):
    """A hero in a backup. An older backup has no adventures."""

    @property
    def character(self) -> Character: ...
    @property
    def adventure(self) -> Adventure | None: ...


S = TypeVar("S", bound=Saved)


def rename_hero(hero: Hero, name: str) -> None:
    """Rename a hero. Raise Refusal if they are in a fight."""
    hero.require_no_fight()
    hero.character["Name"] = name


def missing_heroes(backup: Iterable[S], present: Iterable[Hero]) -> list[S]:
    """Return the backup's heroes who are missing or have changed.

    So restoring a backup a second time adds nobody.
    """
    missing = list(backup)
    for hero in present:
        if twin := next((saved for saved in missing if _is_unchanged(saved, hero)), None):
            missing.remove(twin)
    return missing


def merge_halls(ours: list[HallEntry], theirs: list[HallEntry]) -> list[HallEntry]:
    """Return one hall of fame with the best entries of both. A run in both appears once."""
    merged = list(ours)
    for entry in (entry for entry in theirs if entry not in ours):
        tellings = [entry, *(other for other in merged if is_same_run(other, entry))]
        latest = max(tellings, key=lambda told: (depth_of(told), told["deeds"].get("fights", 0)))
        merged = [*(other for other in merged if not is_same_run(other, entry)), latest]
    return sorted(merged, key=rank)[:MAX_ENTRIES]


def _is_unchanged(saved: Saved, hero: Hero) -> bool:
    if saved.character != hero.character:
        return False
    # Turns are counted even for moves that leave no trace, such as filling a cart and emptying it.
    ignored = {"id": "", "turns": {}}
    return not saved.adventure or {**saved.adventure, **ignored} == {**hero.adventure, **ignored}
