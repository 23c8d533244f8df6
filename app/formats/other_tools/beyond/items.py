"""A D&D Beyond character's inventory."""

from collections.abc import Iterator

from app.formats.other_tools.beyond import shapes
from app.formats.other_tools.beyond.modifiers import SCORE_BY_SUBTYPE, add_modifier, dice_from
from app.formats.other_tools.outline import ARMOR_TRAINING, DAMAGE_TYPE_BY_NAME, ItemEntry
from app.rules.core.money import GP
from app.rules.schema.actions import Damage
from app.rules.schema.items import Armor, ScoreChange, Weapon

_ARMOR_BY_ID = dict(enumerate(ARMOR_TRAINING, start=1))
_NOISY = _RANGED = 2
_SIMPLE = 1


def items_of(character: shapes.Character) -> Iterator[ItemEntry]:
    """Yield the inventory, and then the items that the player typed in."""
    yield from map(_entry, character.inventory)
    # Newer files list a typed item in both places.
    listed = {item.definition.name for item in character.inventory}
    for custom in character.custom_items:
        if custom.name not in listed:
            yield ItemEntry(
                custom.name,
                custom.description,
                quantity=custom.quantity,
                weight=custom.weight,
                price=round(custom.cost * GP),
            )


def _entry(item: shapes.Item) -> ItemEntry:
    definition, bundle = item.definition, max(1, item.definition.bundle_size)
    entry = ItemEntry(
        definition.name,
        definition.description,
        quantity=item.quantity,
        equipped=item.equipped,
        needs_attunement=definition.can_attune,
        attuned=item.is_attuned,
        weight=definition.weight / bundle,
        price=round(definition.cost * GP / bundle),
        base=definition.base_armor_name or definition.type,
        weapon=_weapon(definition),
        armor=_armor(definition),
    )
    if item.limited_use and item.limited_use.reset_type != "Consumable":
        entry.charges, entry.charges_spent = item.limited_use.max_uses, item.limited_use.number_used
    for modifier in definition.granted_modifiers:
        _add_item_modifier(entry, modifier, is_potion=definition.filter_type == "Potion")
    return entry


def _add_item_modifier(entry: ItemEntry, modifier: shapes.Modifier, is_potion: bool) -> None:
    key, dice = (modifier.type, modifier.sub_type), dice_from(modifier.dice)
    ability = SCORE_BY_SUBTYPE.get(modifier.sub_type)
    damage_type = DAMAGE_TYPE_BY_NAME.get(modifier.sub_type) if modifier.type == "damage" else None
    if is_potion and key == ("bonus", "hit-points") and dice:
        entry.healing = dice
    elif is_potion or modifier.type in ("proficiency", "language", "expertise"):
        entry.unread.append(" ".join(key).replace("-", " "))
    elif key == ("bonus", "magic"):
        entry.magic = modifier.value
    elif ability and modifier.type == "set":
        entry.scores.append(ScoreChange(ability, minimum=modifier.value))
    elif ability and modifier.type == "bonus":
        entry.scores.append(ScoreChange(ability, bonus=modifier.value))
    elif entry.weapon and dice and damage_type and not modifier.restriction:
        entry.riders.append(Damage(dice, damage_type, magic=True))
    else:
        add_modifier(entry, modifier)


def _weapon(definition: shapes.ItemDefinition) -> Weapon | None:
    dice = dice_from(definition.damage)
    damage_type = DAMAGE_TYPE_BY_NAME.get(definition.damage_type.lower())
    if not (dice and damage_type and definition.filter_type == "Weapon"):
        return None
    return Weapon(
        base="",
        training="simple" if definition.category_id == _SIMPLE else "martial",
        dice=dice,
        damage_type=damage_type,
        properties=tuple(quality.name.lower() for quality in definition.properties),
        ranged=definition.attack_type == _RANGED,
    )


def _armor(definition: shapes.ItemDefinition) -> Armor | None:
    if not (training := _ARMOR_BY_ID.get(definition.armor_type_id)):
        return None
    noisy = definition.stealth_check == _NOISY
    return Armor(training, definition.armor_class, definition.strength_requirement, noisy)
