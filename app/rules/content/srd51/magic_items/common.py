"""Helpers for writing magic items. The SRD gives no prices, so they are ours."""

from collections.abc import Iterable
from typing import TypedDict, Unpack

from msgspec.structs import replace

from app.rules.content.srd51.equipment import STOCK
from app.rules.core.dice import NO_DICE, Dice
from app.rules.core.money import GP
from app.rules.schema.actions import Action, Cost, Effect, Trait, Trigger
from app.rules.schema.damage_types import DAMAGE_TYPES, PHYSICAL
from app.rules.schema.items import Charges, Item, ItemSpell, Rarity, ScoreChange
from app.rules.schema.modifiers import Modifier, advantage, state

MUNDANE = {item.name: item for item in STOCK}
GOLD: dict[Rarity, int] = {
    "common": 50,
    "uncommon": 200,
    "rare": 400,
    "very rare": 2000,
    "legendary": 10_000,
    "artifact": 50_000,
    "varies": 50,
}
RARITY_BY_BONUS: dict[int, Rarity] = {1: "uncommon", 2: "rare", 3: "very rare"}
RESISTIBLE = tuple(damage_type for damage_type in DAMAGE_TYPES if damage_type not in PHYSICAL)
GIANT_STRENGTH = {"hill": 21, "frost": 23, "stone": 23, "fire": 25, "cloud": 27, "storm": 29}
MAGIC_RESISTANCE = advantage("saves against magic")
FLIGHT = state("flying")
PROTECTION = ("+1 to armour class and saving throws.", Modifier("armor class"), Modifier("saves"))

ONCE_A_DAY = Charges(1)
THREE_CHARGES = Charges(3, Dice(1, 3))


class Powers(TypedDict, total=False):
    """What a magic item may have besides its modifiers."""

    attunement: bool
    charges: Charges
    scores: tuple[ScoreChange, ...]
    spells: tuple[ItemSpell, ...]
    proficiencies: tuple[str, ...]
    actions: tuple[Action, ...]
    triggers: tuple[Trigger, ...]
    noncombat: bool
    weight: float
    gold: int  # if it is not the usual price for its rarity


def magic_item(
    name: str, rarity: Rarity, summary: str, *modifiers: Modifier, **powers: Unpack[Powers]
) -> Item:
    """Return a magic item. One that changes the sheet or a battle has to be equipped."""
    actions, triggers = powers.get("actions", ()), powers.get("triggers", ())
    return Item(
        name,
        category="curios",
        price=powers.get("gold", GOLD[rarity]) * GP,
        weight=powers.get("weight", 0),
        trait=Trait(
            name, summary, modifiers, actions, triggers, noncombat=powers.get("noncombat", False)
        ),
        worn=bool(modifiers or actions or triggers),
        rarity=rarity,
        attunement=powers.get("attunement", False),
        charges=powers.get("charges"),
        scores=powers.get("scores", ()),
        spells=powers.get("spells", ()),
        proficiencies=powers.get("proficiencies", ()),
    )


def attuned(
    name: str, rarity: Rarity, summary: str, *modifiers: Modifier, **powers: Unpack[Powers]
) -> Item:
    """Return a magic item that needs attunement."""
    return replace(magic_item(name, rarity, summary, *modifiers, **powers), attunement=True)


def made_from(base: str, item: Item) -> Item:
    """Return a magic item as a kind of mundane weapon or armour, at the sum of their prices."""
    mundane = MUNDANE[base]
    return replace(
        item,
        category=mundane.category,
        price=mundane.price + item.price,
        weight=mundane.weight,
        weapon=mundane.weapon,
        armor=mundane.armor,
        worn=False,
    )


def with_kinds(general: Item, kinds: Iterable[Item]) -> tuple[Item, ...]:
    """Return an item's general row, which does nothing itself, followed by its kinds."""
    marked = (replace(kind, kind_of=general.name) for kind in kinds)
    assert general.trait
    words = Trait(general.name, general.trait.summary, noncombat=general.trait.noncombat)
    return (replace(general, general=True, trait=words, charges=None, worn=False), *marked)


def uses_up(size: int) -> Charges:
    """Return charges that never come back."""
    return Charges(size, NO_DICE)


def use(name: str, *effects: Effect, targets: int = 1, on_self: bool = False) -> Action:
    """Return the action that spends one of an item's charges, or one of a consumable item."""
    return Action(
        name,
        effects,
        aim="self" if on_self else "foe",
        targets=targets,
        costs=(Cost(name),),
        kind="item",
    )


def absorption(name: str, *, level: int) -> tuple[Trigger, ...]:
    """Return the reactions that cancel a spell up to a level, for a charge a level."""
    return tuple(
        Trigger(name, time, "absorb_spell", plus=level, reaction=True, names=(name,))
        for time in ("failed save", "about to be hit")
    )


def spells(*casts: tuple[str, int], dc: int = 0) -> tuple[ItemSpell, ...]:
    """Return an item's spells, from each one's name and its cost in charges."""
    return tuple(ItemSpell(name, charges, dc=dc) for name, charges in casts)
