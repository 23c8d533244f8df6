"""What the hero carries: equipping, finding, dropping, drinking, and coins."""

from app.blueprints.sheet.forms import CoinForm, DropForm, FindForm, GripForm, ItemForm
from app.blueprints.sheet.health import standing
from app.blueprints.sheet.page import tool
from app.formats.hero_file import canonical_item_name
from app.rules.adventure import tabletop
from app.rules.adventure.hero import Hero
from app.rules.content.srd51.items import ITEMS
from app.rules.core.money import coins
from app.rules.sheet import gear, tracking
from app.rules.sheet.sheet import sheet_of
from app.web.heroes import new_roller


@tool("/equip", ItemForm, "gear")
def equip(form: ItemForm, hero: Hero) -> str:
    """Take an item in hand, or put it on."""
    was = _armor_class(hero)
    away = gear.equip(hero.character, form.item.data or "")
    swapped = f" Put away: {'; '.join(away)}." if away else ""
    return f"Equipped: {form.item.data}.{swapped}{_change_in_armor(hero, was)}"


@tool("/unequip", ItemForm, "gear")
def unequip(form: ItemForm, hero: Hero) -> str:
    """Put an item away."""
    was = _armor_class(hero)
    gear.unequip(hero.character, form.item.data or "")
    return f"Put away: {form.item.data}.{_change_in_armor(hero, was)}"


@tool("/grip", GripForm, "attacks")
def grip(form: GripForm, hero: Hero) -> str:
    """Hold versatile weapons in one hand or in two."""
    gear.set_grip(hero.character, form.one_hand.data)
    return f"Versatile weapons are held in {'one hand' if form.one_hand.data else 'two hands'}."


@tool("/item", FindForm, "gear")
def add_item(form: FindForm, hero: Hero) -> str:
    """Write down something that was found."""
    name = gear.add_item(
        hero.character, canonical_item_name(form.item.data or ""), form.quantity.number
    )
    hero.mark("edited")
    return f"Now in the pack{'' if name in ITEMS else ', as a keepsake'}: {_label(hero, name)}."


@tool("/drop", DropForm, "gear")
def drop(form: DropForm, hero: Hero) -> str:
    """Strike something out."""
    gear.remove_item(hero.character, form.item.data, form.quantity.number)
    return f"Dropped: {form.item.data}. Left: {_label(hero, form.item.data)}."


@tool("/shoot", ItemForm, "gear")
def shoot(form: ItemForm, hero: Hero) -> str:
    """Use up one piece of ammunition."""
    gear.spend_ammunition(hero.character, form.item.data or "")
    return f"Left: {_label(hero, form.item.data or '')}."


@tool("/potion", ItemForm, "gear")
def drink(form: ItemForm, hero: Hero) -> str:
    """Drink a healing potion."""
    dice, faces, healed = tabletop.drink_potion(hero.character, form.item.data or "", new_roller())
    rolled = " + ".join(map(str, (*faces, dice.bonus)))
    return f"The potion’s {dice} comes to {rolled}, and heals {healed}. {standing(hero.character)}"


@tool("/coins/gain", CoinForm, "gear")
def gain_coins(form: CoinForm, hero: Hero) -> str:
    """Put coins in the purse."""
    tracking.change_purse(hero.character, form.copper)
    hero.mark("edited")
    return f"Gained {coins(form.copper)}. The purse holds {coins(hero.character['Purse'])}."


@tool("/coins/pay", CoinForm, "gear")
def pay_coins(form: CoinForm, hero: Hero) -> str:
    """Take coins out of the purse."""
    tracking.change_purse(hero.character, -form.copper)
    return f"Paid {coins(form.copper)}. The purse holds {coins(hero.character['Purse'])}."


def _label(hero: Hero, name: str) -> str:
    return next(
        (stack.label for stack in gear.stacks_of(hero.character) if stack.name == name), "none"
    )


def _armor_class(hero: Hero) -> int:
    return tabletop.armor_class_now(hero.character, sheet_of(hero.character)).value


def _change_in_armor(hero: Hero, was: int) -> str:
    now = _armor_class(hero)
    return f" Armour class {was} becomes {now}." if now != was else ""
