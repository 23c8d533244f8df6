"""A Foundry actor's gear."""

from app.formats.other_tools.foundry import shapes
from app.formats.other_tools.foundry.effects import add_change, changes_of
from app.formats.other_tools.foundry.fields import (
    damage_rolls,
    part_dice,
    properties_of,
    type_of,
    uses_spent,
    whole,
)
from app.formats.other_tools.outline import (
    ARMOR_TRAINING,
    COPPER_IN,
    DAMAGE_TYPE_BY_NAME,
    ItemEntry,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage
from app.rules.schema.items import Armor, Weapon
from app.rules.schema.modifiers import Modifier

GEAR_TYPES = ("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")

_ATTUNED = 2
_PROPERTIES = {
    "fin": "finesse",
    "hvy": "heavy",
    "lgt": "light",
    "lod": "loading",
    "rch": "reach",
    "thr": "thrown",
    "two": "two-handed",
}


def item_entry(item: shapes.Item) -> ItemEntry:
    """Return a stack of gear."""
    system = item.system
    newer_base = system.type.base_item if isinstance(system.type, shapes.ItemType) else ""
    entry = ItemEntry(
        item.name,
        system.description.value,
        quantity=system.quantity,
        equipped=system.equipped,
        needs_attunement=system.attunement not in (0, "0", "optional"),
        attuned=system.attuned or system.attunement == _ATTUNED,
        weight=_number(system.weight),
        price=_price(system.price),
        base=newer_base or system.base_item,
        armor=_armor(system),
        healing=_healing(system) if type_of(system) == "potion" else None,
    )
    if item.type == "weapon":
        _arm(entry, system)
    if item.type != "consumable" or type_of(system) in ("wand", "rod"):
        entry.charges, entry.charges_spent = whole(system.uses.max), uses_spent(system.uses)
    if entry.armor and (bonus := whole(system.armor.magical_bonus)):
        entry.modifiers.append(Modifier("armor class", bonus))
    for change in changes_of(item):
        add_change(entry, change)
    return entry


def _number(measure: shapes.Measure | float | str) -> float:
    value = measure.value if isinstance(measure, shapes.Measure) else measure
    return whole(value) if isinstance(value, str) else value


def _price(price: shapes.Measure | float | str) -> int:
    coin = price.denomination if isinstance(price, shapes.Measure) else "gp"
    return round(_number(price) * COPPER_IN.get(coin, 0))


def _armor(system: shapes.ItemSystem) -> Armor | None:
    training = next((name for name in ARMOR_TRAINING if name == type_of(system)), None)
    noisy = system.stealth or "stealthDisadvantage" in properties_of(system)
    return Armor(training, system.armor.value, system.strength, noisy) if training else None


def _arm(entry: ItemEntry, system: shapes.ItemSystem) -> None:
    """Make an entry a weapon. Its first roll is its own damage, and any others ride on a hit."""
    added = (activity.damage for activity in list(system.activities.values())[:1])
    rolls = [
        (dice, DAMAGE_TYPE_BY_NAME[kind])
        for damage in (system.damage, *added)
        for dice, kind in damage_rolls(damage)
        if kind in DAMAGE_TYPE_BY_NAME
    ]
    entry.magic = whole(system.magical_bonus) or whole(system.attack_bonus)
    if not rolls:
        return
    (dice, damage_type), *riders = rolls
    entry.riders = [Damage(*rider, magic=True) for rider in riders]
    entry.weapon = Weapon(
        base="",
        training="martial" if type_of(system).startswith("martial") else "simple",
        # An older file repeats the magic bonus in the damage.
        dice=dice._replace(bonus=max(0, dice.bonus - whole(system.attack_bonus))),
        damage_type=damage_type,
        properties=tuple(name for key, name in _PROPERTIES.items() if key in properties_of(system)),
        ranged=type_of(system).endswith("R"),
    )


def _healing(system: shapes.ItemSystem) -> Dice | None:
    newer = (part_dice(each.healing) for each in system.activities.values() if each.healing)
    older = (dice for dice, kind in damage_rolls(system.damage) if kind == "healing")
    return next(newer, None) or next(older, None)
