"""Going down into the dungeon, and paying the toll to come back up."""

from copy import deepcopy

from app.rules.adventure import fights, town
from app.rules.adventure.dungeon.deeps import restock_for_hireling
from app.rules.adventure.dungeon.doors import deal
from app.rules.adventure.dungeon.pack import hireling_missing_hit_points
from app.rules.adventure.dungeon.position import between_rooms, floor_of, run_of
from app.rules.adventure.dungeon.rewards import break_streak
from app.rules.adventure.dungeon.run import Deeds, Run
from app.rules.adventure.hero import Hero
from app.rules.builder import outfitting
from app.rules.core.levels import level_of
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.dungeon import Floor
from app.rules.sheet.rests import needs_rest

# The toll equals the gold from this many mild rooms.
TOLL_IN_ROOMS = 2


def kit_on_offer(hero: Hero) -> list[str]:
    """Return the changes that outfitting would make, or nothing if it is not allowed."""
    try:
        return outfitting.outfit(hero.compendium, deepcopy(hero.character))
    except Refusal:
        return []


def outfit(hero: Hero) -> list[str]:
    """Outfit a classic hero, and return the changes."""
    hero.require_alive_in_town()
    return outfitting.outfit(hero.compendium, hero.character)


def party_needs_rest(hero: Hero) -> bool:
    """Return whether a long rest would help the hero or their hireling."""
    return needs_rest(hero.compendium, hero.character) or bool(hireling_missing_hit_points(hero))


def open_floors(hero: Hero) -> range:
    """Return the floors on which a new run may begin, down to the hero's level.

    A hero who is ready for the tale's last floor may also begin just below it.
    """
    level = level_of(hero.character)
    return range(1, level + (level == max(hero.compendium.floors)) + 1)


def suggested_floor(hero: Hero) -> int:
    """Return the floor that suits the hero, which is that of their level."""
    return level_of(hero.character)


def can_go_deeper(hero: Hero) -> bool:
    """Return whether the hero has won the tale, and has the deeps still before them."""
    run = hero.adventure["run"]
    return bool(run and run["won"] and run["floor"] + 1 in hero.compendium.deeps)


def go_deeper(hero: Hero, roller: Roller) -> None:
    """Carry a run that has won the tale on to the deeps. The hero is still in town."""
    if not can_go_deeper(hero):
        raise Refusal("The way to the deeps lies under Vermilia’s bed.")
    run = run_of(hero)
    run["boss_danger"] = run["trail"][-1]["danger"]
    run["won"], run["floor"], run["trail"] = False, run["floor"] + 1, []
    break_streak(run)
    deal(hero, roller)


def descend(hero: Hero, roller: Roller, floor: int = 1, volunteer: str = "") -> None:
    """Resume the run at the same three doors, or start a new run on ``floor``."""
    fights.require_ready(hero)
    if volunteer and volunteer not in town.free_hirelings(hero):
        raise Refusal("Only a first hireling comes free. Others wait at the inn.", "hireling")
    run = hero.adventure["run"]
    if run is None or run["won"]:
        run = hero.adventure["run"] = _new_run(hero, floor)
        deal(hero, roller)
    if volunteer:
        town.hire(hero, volunteer)
    restock_for_hireling(hero, roller)
    run["underground"] = True


def toll(hero: Hero) -> int:
    """Return the price of going up: 0 from a floor's first step, and at most the purse."""
    return min(hero.character["Purse"], full_toll(floor_of(hero))) if run_of(hero)["trail"] else 0


def full_toll(floor: Floor) -> int:
    """Return a floor's toll before any reduction."""
    return TOLL_IN_ROOMS * floor.gold * GP


def climb(hero: Hero) -> int:
    """Go up to town, ending the streak, and return the toll paid."""
    run = between_rooms(hero)
    price = toll(hero)
    hero.character["Purse"] -= price
    break_streak(run)
    run["deeds"]["climbs"] += 1
    run["underground"] = False
    return price


def abandon(hero: Hero) -> None:
    """Give up an unfinished run. The hero must be in town, so that it never saves the toll."""
    hero.require_in_town()
    run = hero.adventure["run"]
    if run is None or run["won"]:
        raise Refusal(f"{hero.name} has no run to abandon.")
    hero.adventure["run"] = None


def _new_run(hero: Hero, floor: int) -> Run:
    if floor not in open_floors(hero):
        raise Refusal("The winch goes no deeper than a hero's level.", "floor")
    level = level_of(hero.character)
    return Run(
        underground=False,
        floor=floor,
        trail=[],
        doors=[],
        visit=None,
        streak=0,
        words=[],
        deeds=Deeds(first_level=level, first_floor=floor, fights=0, defeats=0, climbs=0, copper=0),
        won=False,
    )
