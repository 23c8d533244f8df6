"""The plain fields of an item: what it is a kind of, and what it costs and weighs."""

from typing import get_args

from msgspec.structs import replace

from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects.fields import Field, Values, flag, labelled, number, one
from app.rules.own_content.effects.listing import described, effects_of
from app.rules.schema.actions import Trait
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Category, Item, Rarity

CARRIED, WORN, POTION = "carried", "worn", "potion"
MAX_GOLD = 1_000_000
MAX_POUNDS = 9999

_PLAIN_KINDS = {
    CARRIED: "Something carried",
    WORN: "Something worn or held",
    POTION: "A potion, or something else that is used up",
}
_CATEGORIES: dict[str, Category] = {CARRIED: "gear", WORN: "curios", POTION: "potions"}


def item_fields(compendium: Compendium, item: Item) -> list[Field]:
    """Return an item's plain fields, each with its present value as its default."""
    kinds = {**_PLAIN_KINDS, **labelled(list(_bases(compendium)))}
    rarities = {**labelled(get_args(Rarity)), "": "Not magical"}
    hint = "For a weapon, to hit and to damage. For armour or a shield, to armour class."
    return [
        one("base", "What it is", kinds, _base_name(compendium, item)),
        number("magic", "Magic bonus", 0, 5, _magic(compendium, item), hint=hint),
        flag("attunement", "Needs attunement", item.attunement),
        one("rarity", "Rarity", rarities, item.rarity, advanced=True),
        number("gold", "Price in gold", 0, MAX_GOLD, item.price // GP, advanced=True),
        number("pounds", "Weight in pounds", 0, MAX_POUNDS, int(item.weight), advanced=True),
    ]


def with_item_fields(compendium: Compendium, item: Item, values: Values) -> Item:
    """Return the item with the values of its fields and its "description"."""
    # A price or weight that was left alone keeps its fraction.
    price = item.price if values["gold"] == item.price // GP else values["gold"] * GP
    weight = item.weight if values["pounds"] == int(item.weight) else float(values["pounds"])
    item = replace(item, price=price, weight=weight)
    if values["base"] != _base_name(compendium, item):
        item = _rebased(compendium, item, values["base"])
    if item.trait or values["description"]:
        trait = replace(item.trait or Trait(item.name, ""), summary=values["description"])
        trait = described(trait, trait)
        item = replace(item, trait=trait if trait.summary else None)
    item = _with_magic(item, values["magic"] - _magic(compendium, item))
    return replace(item, attunement=values["attunement"], rarity=values["rarity"])


def _bases(compendium: Compendium) -> dict[str, Item]:
    """Return the plain weapons and armour."""
    return {item.name: item for item in compendium.base.stock if item.weapon or item.armor}


def _base_name(compendium: Compendium, item: Item) -> str:
    bases = _bases(compendium)
    if item.weapon and item.weapon.base in bases:
        return item.weapon.base
    if armor := item.armor:
        alike = [
            (base.weight != item.weight, abs(armor.armor_class - base.armor.armor_class), name)
            for name, base in bases.items()
            if base.armor and base.armor.training == armor.training
            if armor.base in ("", name)
        ]
        return min(alike)[-1]
    return WORN if item.worn else POTION if item.category == "potions" else CARRIED


def _magic(compendium: Compendium, item: Item) -> int:
    if item.weapon:
        return item.weapon.magic
    base = _bases(compendium).get(_base_name(compendium, item))
    if item.armor and base and base.armor:
        return max(0, item.armor.armor_class - base.armor.armor_class)
    return 0


def _with_magic(item: Item, change: int) -> Item:
    if item.weapon:
        return replace(item, weapon=replace(item.weapon, magic=item.weapon.magic + change))
    if item.armor:
        return replace(item, armor=replace(item.armor, armor_class=item.armor.armor_class + change))
    if change:
        raise Refusal("Only a weapon or armour has a magic bonus. Add an effect instead.", "magic")
    return item


def _rebased(compendium: Compendium, item: Item, name: str) -> Item:
    base = _bases(compendium).get(name)
    riders = item.weapon.riders if item.weapon else ()
    if riders and not (base and base.weapon):
        raise Refusal("Only a weapon can add to its hits. Remove that effect first.", "base")
    if (name == POTION) != (item.category == "potions") and effects_of(item):
        raise Refusal(
            "A potion is used up, and other things are not. Remove its effects first.", "base"
        )
    if not base:
        return replace(item, category=_CATEGORIES[name], weapon=None, armor=None, worn=name == WORN)
    return replace(
        item,
        category=base.category,
        weapon=replace(base.weapon, riders=riders) if base.weapon else None,
        armor=replace(base.armor, base=name) if base.armor else None,
        worn=False,
        weight=item.weight or base.weight,
    )
