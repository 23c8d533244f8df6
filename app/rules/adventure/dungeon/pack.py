"""What a hero can do between rooms: heal, and change what is at hand."""

from typing import NamedTuple

from app.rules.adventure.dungeon.position import between_rooms
from app.rules.adventure.hero import Hero
from app.rules.core.character import CURRENT, Character, missing_hit_points
from app.rules.core.dice import Dice, Roller
from app.rules.core.refusal import Refusal
from app.rules.encounters.profiles import profile_of_hero
from app.rules.schema.actions import Action, Cost, Heal
from app.rules.schema.compendium import Compendium
from app.rules.sheet import gear, tracking
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet


class Remedy(NamedTuple):
    """A potion, spell or feature that heals, and how many times it can still be used."""

    name: str
    dice: Dice
    cost: Cost
    left: int
    shared: bool  # can be given to a hireling


def remedies(compendium: Compendium, character: Character) -> list[Remedy]:
    """List the healing at hand: the very actions that a fight would offer."""
    build = build_key(compendium, character)
    silenced = any(change.of == "no spells" for change in cached_sheet(build).modifiers)
    actions = (it for it in profile_of_hero(build).actions if not (silenced and it.kind == "spell"))
    found = (_remedy(character, action, build) for action in actions)
    return [remedy for remedy in found if remedy and remedy.left]


def heal(hero: Hero, name: str, roller: Roller, *, hireling: bool = False) -> int:
    """Use a remedy on the hero or their hireling, and give the hit points regained."""
    between_rooms(hero)
    character, friend = hero.character, hero.adventure["hireling"]
    remedy = next(
        (remedy for remedy in remedies(hero.compendium, character) if remedy.name == name), None
    )
    if remedy is None or (hireling and not (friend and remedy.shared)):
        raise Refusal("That remedy is not to be had.")
    missing = hireling_missing_hit_points(hero) if hireling else missing_hit_points(character)
    if not missing:
        raise Refusal("There is no wound to heal, so nothing was used.")
    _pay(hero.compendium, character, remedy.cost)
    healed = min(missing, max(0, roller.roll(remedy.dice)))
    if hireling and friend:
        friend["hp"] += healed
    else:
        character["HP"][CURRENT] += healed
    return healed


def hireling_missing_hit_points(hero: Hero) -> int:
    """Count the hit points that any hireling is short of."""
    hireling = hero.adventure["hireling"]
    return hero.compendium.monsters[hireling["kind"]].hit_points - hireling["hp"] if hireling else 0


def equip(hero: Hero, name: str) -> list[str]:
    """Take an item in hand or put it on, and list what had to be put away for it."""
    between_rooms(hero)
    return gear.equip(hero.compendium, hero.character, name)


def unequip(hero: Hero, name: str) -> None:
    """Put an item away."""
    between_rooms(hero)
    gear.unequip(hero.character, name)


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


def _pay(compendium: Compendium, character: Character, cost: Cost) -> None:
    if gear.ammunition_left(compendium, character, cost.pool):
        gear.spend_ammunition(compendium, character, cost.pool, cost.uses)
    else:
        tracking.spend_use(compendium, character, cost.pool, cost.uses)
