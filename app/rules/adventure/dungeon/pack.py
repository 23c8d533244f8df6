"""What a hero can do between rooms: heal, and change equipment."""

from typing import NamedTuple

from app.rules.adventure.dungeon.position import between_rooms
from app.rules.adventure.hero import Hero
from app.rules.core.character import CURRENT, Character, missing_hit_points
from app.rules.core.dice import Dice
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.encounters.profiles import profile_of_hero
from app.rules.schema.actions import Action, Cost, Heal
from app.rules.sheet import gear, tracking
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet


class Remedy(NamedTuple):
    """A potion, spell or feature that heals, and how many times it can still be used."""

    name: str
    dice: Dice
    cost: Cost
    left: int
    shared: bool  # can be given to a hireling


def remedies(hero: Hero) -> list[Remedy]:
    """Return the healing that the hero can use, which is the same as in a battle."""
    build = build_key(hero.compendium, hero.character)
    no_spells = any(modifier.of == "no spells" for modifier in cached_sheet(build).modifiers)
    actions = (
        action
        for action in profile_of_hero(build).actions
        if not (no_spells and action.kind == "spell")
    )
    found = (_remedy(hero.character, action, build) for action in actions)
    return [remedy for remedy in found if remedy and remedy.left]


def heal(hero: Hero, name: str, roller: Roller, *, hireling: bool = False) -> int:
    """Use a remedy on the hero or their hireling, and return the hit points regained."""
    between_rooms(hero)
    character, companion = hero.character, hero.adventure["hireling"]
    remedy = next((remedy for remedy in remedies(hero) if remedy.name == name), None)
    if remedy is None or (hireling and not (companion and remedy.shared)):
        raise Refusal("That remedy is not to be had.")
    missing = hireling_missing_hit_points(hero) if hireling else missing_hit_points(character)
    if not missing:
        raise Refusal("There is no wound to heal, so nothing was used.")
    _pay(hero, remedy.cost)
    healed = min(missing, max(0, roller.roll(remedy.dice)))
    if hireling and companion:
        companion["hp"] += healed
    else:
        character["HP"][CURRENT] += healed
    return healed


def is_badly_hurt(hero: Hero) -> bool:
    """Return whether the hero is down to a third of their hit points."""
    maximum, current = hero.character["HP"]
    return current * 3 <= maximum


def hireling_missing_hit_points(hero: Hero) -> int:
    """Return how far the hireling is below full hit points, or 0 if there is none."""
    hireling = hero.adventure["hireling"]
    return hero.compendium.monsters[hireling["kind"]].hit_points - hireling["hp"] if hireling else 0


def equip(hero: Hero, name: str) -> list[str]:
    """Equip an item, and return the items that were unequipped to make way for it."""
    between_rooms(hero)
    return gear.equip(hero.compendium, hero.character, name)


def unequip(hero: Hero, name: str) -> None:
    """Unequip an item."""
    between_rooms(hero)
    gear.unequip(hero.compendium, hero.character, name)


def _remedy(character: Character, action: Action, build: BuildKey) -> Remedy | None:
    match action:
        case Action(effects=(Heal(temporary=False) as heal,), costs=(cost,), needs=""):
            sheet = cached_sheet(build)
            if cost.pool in sheet.pools:
                uses = tracking.uses_left(build.compendium, character, cost.pool, sheet)
            else:
                uses = gear.ammunition_left(build.compendium, character, cost.pool)
            return Remedy(action.name, heal.dice, cost, uses // cost.uses, action.aim == "ally")
    return None


def _pay(hero: Hero, cost: Cost) -> None:
    compendium, character = hero.compendium, hero.character
    if gear.ammunition_left(compendium, character, cost.pool):
        gear.spend_ammunition(compendium, character, cost.pool, cost.uses)
    else:
        tracking.spend_use(compendium, character, cost.pool, cost.uses)
