"""What a character has equipped, and its effect on armour class and modifiers."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from app.rules.core.caching import cached
from app.rules.core.character import Character
from app.rules.schema.actions import Trait
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Armor, Item
from app.rules.schema.modifiers import Modifier, When, disadvantage, state
from app.rules.sheet.breakdown import Bonuses, Breakdown, Term, add_up, at_least

MAX_DEXTERITY_BONUS = {"medium": 2}
NOISY = disadvantage("stealth")
TOO_HEAVY = (Modifier("speed", -10),)
UNTRAINED = (
    *disadvantage("attacks", "Strength saves", "Dexterity saves"),
    *disadvantage("Strength checks", "Dexterity checks"),
    *state("no spells"),
)


@dataclass(frozen=True)
class Loadout:
    """The equipped items, by use. ``wearing`` says which armour conditions are met."""

    armor: Item | None
    shield: Item | None
    weapons: tuple[Item, ...]
    wearing: dict[When, bool]


def is_shield(item: Item) -> bool:
    """Return whether an item is a shield."""
    return item.armor is not None and item.armor.training == "shield"


def is_body_armor(item: Item) -> bool:
    """Return whether an item is a suit of armour."""
    return item.armor is not None and item.armor.training != "shield"


def trained_in(armor: Armor, proficiencies: Collection[str]) -> bool:
    """Return whether these proficiencies cover a suit of armour or a shield."""
    return ("shields" if armor.training == "shield" else f"{armor.training} armor") in proficiencies


def loadout_of(compendium: Compendium, character: Character, strength: int) -> Loadout:
    """Return the character's equipped items, sorted by use."""
    items = [compendium.items[name] for name in character["Equipped"] if name in compendium.items]
    armor = next(filter(is_body_armor, items), None)
    shield = next(filter(is_shield, items), None)
    suit = armor.armor if armor else None
    wearing: dict[When, bool] = {
        "armored": bool(suit),
        "unarmored": not suit,
        "unarmored, no shield": not suit and not shield,
        "no heavy armor": not suit or suit.training != "heavy",
        "armor too heavy": suit is not None and suit.strength > strength,
    }
    weapons = {item: _loaded(item, items) for item in items if item.weapon}
    return Loadout(armor, shield, tuple(weapons[item] for item in items if item.weapon), wearing)


def _loaded(item: Item, equipped: Iterable[Item]) -> Item:
    """Return a weapon as it is with any magic ammunition that is equipped for it."""
    for shot in equipped:
        if item.weapon and shot.ammunition and shot.ammunition.base == item.weapon.ammunition:
            magic = item.weapon.magic + shot.ammunition.magic
            return replace(item, weapon=replace(item.weapon, ammunition=shot.name, magic=magic))
    return item


def item_traits(compendium: Compendium, character: Character) -> list[Trait]:
    """Return the traits of equipped items, and of carried items that cannot be equipped."""
    items = (
        compendium.items[name]
        for name in dict.fromkeys(character["Inventory"])
        if name in compendium.items
    )
    return [
        item.trait
        for item in items
        if item.trait and (not item.equippable or item.name in character["Equipped"])
    ]


def active_modifiers(traits: Iterable[Trait], loadout: Loadout) -> Iterator[tuple[Modifier, str]]:
    """Yield each modifier whose armour condition is met, with the name of its trait.

    Weapon conditions stay on the modifier, since they differ from one attack to the next.
    """
    for trait in traits:
        for modifier in trait.modifiers:
            if modifier.when not in loadout.wearing:
                yield modifier, trait.name
            elif loadout.wearing[modifier.when]:
                yield _unconditional(modifier), trait.name


@cached(max_entries=256)
def _unconditional(modifier: Modifier) -> Modifier:
    """Return a copy with no condition. It is cached because modifiers are hashed by identity."""
    return replace(modifier, when="")


def armor_penalties(
    loadout: Loadout, proficiencies: Collection[str]
) -> Iterator[tuple[Modifier, str]]:
    """Yield the penalties for noisy, too heavy or untrained armour, each with its source."""
    if loadout.armor and loadout.wearing["armor too heavy"]:
        yield from ((modifier, f"too weak for {loadout.armor.name}") for modifier in TOO_HEAVY)
    for item in (loadout.armor, loadout.shield):
        if item and item.armor:
            penalties = NOISY if item.armor.noisy else ()
            penalties += () if trained_in(item.armor, proficiencies) else UNTRAINED
            yield from ((modifier, item.name) for modifier in penalties)


def dexterity_in(armor: Armor, dexterity: int) -> int:
    """Return how much of a Dexterity modifier counts in a suit of armour."""
    if armor.training == "heavy":
        return 0
    return min(dexterity, MAX_DEXTERITY_BONUS.get(armor.training, dexterity))


def armor_class(loadout: Loadout, bonuses: Bonuses) -> Breakdown:
    """Return the armour class: the armour or best unarmoured formula, plus shield and bonuses."""
    dexterity = bonuses.ability("Dexterity")
    if loadout.armor and (suit := loadout.armor.armor):
        allowed = Term(dexterity_in(suit, dexterity.value), dexterity.reason)
        terms = [Term(suit.armor_class, loadout.armor.name), allowed]
    else:
        formula = bonuses.best("unarmored armor class")
        terms = [formula] if formula.value > 10 + dexterity.value else [Term(10, "base"), dexterity]
    if loadout.shield and loadout.shield.armor:
        terms.append(Term(loadout.shield.armor.armor_class, loadout.shield.name))
    total = add_up(*terms, *bonuses.terms("armor class"))
    return at_least(total, bonuses.best("least armor class"))
