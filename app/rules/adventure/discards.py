"""Dropping items and striking out entries on the sheet. The latest of these can be undone."""

from app.rules.adventure.hero import DroppedItems, Hero
from app.rules.core.refusal import Refusal
from app.rules.sheet import gear, tracking


def drop(hero: Hero, name: str, quantity: int) -> None:
    """Remove items from the pack, and remember them."""
    character = hero.character
    equipped, spent = character["Equipped"].count(name), character["Spent"].get(name, 0)
    gear.remove_item(hero.compendium, character, name, quantity)
    hero.adventure["discarded"] = {
        "items": DroppedItems(
            name=name,
            quantity=quantity,
            equipped=[name] * (equipped - character["Equipped"].count(name)),
            spent=spent - character["Spent"].get(name, 0),
        )
    }


def strike_out(hero: Hero, index: int) -> str:
    """Remove a feature or spell from another book, remember it, and return its name."""
    extra = tracking.remove_extra(hero.character, index)
    hero.adventure["discarded"] = {"extra": extra}
    return extra["name"]


def undo(hero: Hero) -> str:
    """Put back what was last discarded, and return its name. This is not an edit by hand."""
    discarded = hero.adventure.pop("discarded", {})
    if items := discarded.get("items"):
        _pick_up(hero, items)
        return items["name"]
    if extra := discarded.get("extra"):
        tracking.add_extra(hero.character, extra["kind"], extra["name"], extra["text"])
        return extra["name"]
    raise Refusal("There is nothing to put back.")


def _pick_up(hero: Hero, items: DroppedItems) -> None:
    compendium, character = hero.compendium, hero.character
    name = gear.add_item(compendium, character, items["name"], items["quantity"])
    wanted = [*character["Equipped"], *items["equipped"]]
    kept = gear.compatible(compendium, character["Inventory"], wanted)
    gear.set_equipped(compendium, character, kept)
    if items["spent"] > 0:
        character["Spent"][name] = character["Spent"].get(name, 0) + items["spent"]
