"""Between the town and the dungeon: going down, and the price of coming up."""

from copy import deepcopy

from app.rules.adventure import fights, town
from app.rules.adventure.dungeon.doors import deal
from app.rules.adventure.dungeon.pack import hireling_missing_hit_points
from app.rules.adventure.dungeon.position import between_rooms, floor_of
from app.rules.adventure.dungeon.rewards import break_streak
from app.rules.adventure.dungeon.run import Deeds, Run
from app.rules.adventure.hero import Hero
from app.rules.builder import outfitting
from app.rules.core.character import Character
from app.rules.core.dice import Roller
from app.rules.core.levels import level_of
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.sheet.rests import needs_rest

# The winch costs what so many mild rooms pay.
TOLL_IN_ROOMS = 2


def kit_on_offer(compendium: Compendium, character: Character) -> list[str]:
    """Say what outfitting would change, which is nothing if it cannot be had."""
    try:
        return outfitting.outfit(compendium, deepcopy(character))
    except Refusal:
        return []


def outfit(hero: Hero) -> list[str]:
    """Outfit a classic hero, and say what changed."""
    hero.require_alive_in_town()
    return outfitting.outfit(hero.compendium, hero.character)


def party_needs_rest(hero: Hero) -> bool:
    """Say whether a night at the inn would do the party any good."""
    return needs_rest(hero.compendium, hero.character) or bool(hireling_missing_hit_points(hero))


def open_floors(compendium: Compendium, character: Character) -> range:
    """Give the floors on which a new run may begin: as deep as the hero's level."""
    return range(1, min(level_of(character), len(compendium.floors)) + 1)


def descend(hero: Hero, roller: Roller, floor: int = 1, volunteer: str = "") -> None:
    """Go back down to the same three doors, or with no run under way begin one on a floor."""
    fights.require_ready(hero)
    if volunteer and volunteer not in town.free_hirelings(hero):
        raise Refusal("Only a first hireling comes free. Others wait at the inn.", "hireling")
    run = hero.adventure["run"]
    if run is None or run["won"]:
        run = hero.adventure["run"] = _new_run(hero.compendium, hero.character, floor, roller)
    if volunteer:
        town.hire(hero, volunteer)
    run["underground"] = True


def toll(compendium: Compendium, run: Run, character: Character) -> int:
    """Give the winch's price: nothing from a floor's landing, and never more than the purse."""
    return min(character["Purse"], full_toll(compendium, run)) if run["trail"] else 0


def full_toll(compendium: Compendium, run: Run) -> int:
    """Give the winch's price on this floor, for whoever can pay it."""
    return TOLL_IN_ROOMS * floor_of(compendium, run).gold * GP


def climb(hero: Hero) -> int:
    """Ride the winch up to town, losing the streak, and give what it cost."""
    run = between_rooms(hero)
    price = toll(hero.compendium, run, hero.character)
    hero.character["Purse"] -= price
    break_streak(run)
    run["deeds"]["climbs"] += 1
    run["underground"] = False
    return price


def _new_run(compendium: Compendium, character: Character, floor: int, roller: Roller) -> Run:
    if floor not in open_floors(compendium, character):
        raise Refusal("The winch goes no deeper than a hero's level.", "floor")
    level = level_of(character)
    run = Run(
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
    deal(compendium, run, character, roller)
    return run
