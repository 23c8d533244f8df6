"""Advice in the shop: which items suit a character badly, and what a cart would change."""

from typing import NamedTuple

from app.rules.adventure.shop import Cart, Delivery, deliver
from app.rules.adventure.tabletop import armor_class_now
from app.rules.core.caching import cached
from app.rules.core.character import Character
from app.rules.core.dice import Dice
from app.rules.schema.compendium import Compendium
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet
from app.rules.sheet.gear import cautions
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.weapons import WeaponAttack

Cautions = tuple[tuple[str, str], ...]


class CartComparison(NamedTuple):
    """The sheet before and after a purchase, and what would become of the items."""

    before: Sheet
    after: Sheet
    delivery: Delivery

    def armor_classes(self, character: Character) -> tuple[int, int]:
        """Return the armour class before and after, under any spell that is on the character."""
        before, after = (armor_class_now(character, sheet) for sheet in (self.before, self.after))
        return before.value, after.value

    def changed_attacks(self) -> list[tuple[WeaponAttack | None, WeaponAttack | None]]:
        """Return each attack that is gained, altered or lost, as it is before and after."""
        before, after = (
            {(attack.name, attack.off_hand): attack for attack in sheet.attacks}
            for sheet in (self.before, self.after)
        )
        pairs = [(before.get(key), after.get(key)) for key in after | before]
        return [(old, new) for old, new in pairs if _figures(old) != _figures(new)]


def _figures(attack: WeaponAttack | None) -> tuple[int, Dice] | None:
    return (attack.bonus.value, attack.damage) if attack else None


def stock_cautions(compendium: Compendium, character: Character) -> Cautions:
    """Return each item on sale that would suit the character badly, with the reason."""
    return _cautions(build_key(compendium, character))


def compare_cart(compendium: Compendium, character: Character, cart: Cart) -> CartComparison:
    """Return the character's sheet without and with the cart's items."""
    spent = tuple(pair for pair in character["Spent"].items() if pair[0] in compendium.items)
    return _comparison(build_key(compendium, character), spent, tuple(cart.items()))


@cached(max_entries=128)
def _cautions(build: BuildKey) -> Cautions:
    character, sheet = build.character(), cached_sheet(build)
    found = (
        (item.name, " ".join(cautions(build.compendium, character, item, sheet)))
        for item in build.compendium.stock
    )
    return tuple((name, reason) for name, reason in found if reason)


@cached(max_entries=128)
def _comparison(
    build: BuildKey, spent: tuple[tuple[str, int], ...], cart: tuple[tuple[str, int], ...]
) -> CartComparison:
    character = build.character()
    character["Spent"] = dict(spent)
    delivery = deliver(build.compendium, character, dict(cart))
    after = cached_sheet(build_key(build.compendium, character))
    return CartComparison(cached_sheet(build), after, delivery)
