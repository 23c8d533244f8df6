"""Potions, oils, scrolls and other things that one use consumes."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    LARGE_AREA,
    SMALL_AREA,
)
from app.rules.content.srd51.conditions import (
    INVISIBLE,
)
from app.rules.content.srd51.equipment import healing_trait
from app.rules.content.srd51.magic_items.common import (
    FLIGHT,
    GIANT_STRENGTH,
    GOLD,
    RESISTIBLE,
    magic_item,
    use,
    with_kinds,
)
from app.rules.content.srd51.spells.conditions import BLESSED, ENLARGED, HASTED
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    HOUR,
    MINUTE,
    Apply,
    Condition,
    Cure,
    Damage,
    Effect,
    Heal,
    Save,
    Trait,
)
from app.rules.schema.items import Item, Rarity, ScoreChange
from app.rules.schema.modifiers import (
    resistance,
)

RARITY_BY_STRENGTH: dict[int, Rarity] = {
    21: "uncommon",
    23: "rare",
    25: "rare",
    27: "very rare",
    29: "legendary",
}
# Each level of scroll, with its rarity and its save DC.
SCROLL_LEVELS: dict[str, tuple[Rarity, int]] = {
    "cantrip": ("common", 13),
    "1st": ("common", 13),
    "2nd": ("uncommon", 13),
    "3rd": ("uncommon", 15),
    "4th": ("rare", 15),
    "5th": ("rare", 17),
    "6th": ("very rare", 17),
    "7th": ("very rare", 18),
    "8th": ("very rare", 18),
    "9th": ("legendary", 19),
}
SCROLL = (
    "One casting of a spell on your class's list. One above your level takes a spellcasting check"
    " against 10 + its level."
)
ALOFT = Condition("aloft", "Flies.", modifiers=FLIGHT, worth=0.15, adjective=True)


def potion(
    name: str,
    rarity: Rarity,
    summary: str,
    *effects: Effect,
    gold: int = 0,
    noncombat: bool = False,
) -> Item:
    """Return a potion. With effects, it can be drunk in a battle."""
    actions = (use(name, *effects, on_self=True),) if effects else ()
    item = magic_item(
        name, rarity, summary, actions=actions, gold=gold or GOLD[rarity] // 2, noncombat=noncombat
    )
    return replace(item, category="potions", weight=0.5, worn=False)


def _healing(name: str, rarity: Rarity, dice: Dice, *, gold: int) -> Item:
    return replace(potion(name, rarity, "", gold=gold), trait=healing_trait(name, dice))


def _thrown(name: str, summary: str, save: Save, *, targets: int, gold: int) -> Item:
    trait = Trait(name, summary, actions=(use(name, save, targets=targets),))
    return replace(potion(name, "rare", summary, gold=gold), trait=trait, weight=0)


def _giant_strength(giant: str, score: int) -> Item:
    name, summary = f"potion of {giant} giant strength", f"Your Strength is {score} for an hour."
    item = potion(name, RARITY_BY_STRENGTH[score], summary)
    return replace(item, scores=(ScoreChange("Strength", minimum=score),))


def _resistance(damage_type: str) -> Item:
    warded = Condition(
        f"warded against {damage_type}",
        f"Takes half {damage_type} damage.",
        modifiers=resistance(damage_type),
        adjective=True,
    )
    name, summary = (
        f"potion of {damage_type} resistance",
        f"Halves {damage_type} damage for an hour.",
    )
    return potion(name, "uncommon", summary, Apply(warded, rounds=HOUR))


def _scroll(level: str, rarity: Rarity, dc: int) -> Item:
    summary = f"{SCROLL} Save DC {dc}, and +{dc - 8} to hit."
    return replace(potion(f"spell scroll ({level})", rarity, summary), weight=0)


POTIONS = (
    _healing("potion of greater healing", "uncommon", Dice(4, 4, 4), gold=100),
    _healing("potion of superior healing", "rare", Dice(8, 4, 8), gold=200),
    _healing("potion of supreme healing", "very rare", Dice(10, 4, 20), gold=500),
    *with_kinds(
        potion("potion of giant strength", "varies", "A giant's Strength for an hour: 21 to 29."),
        (_giant_strength(*giant) for giant in GIANT_STRENGTH.items()),
    ),
    *with_kinds(
        potion("potion of resistance", "uncommon", "Halves one type of damage for an hour."),
        map(_resistance, RESISTIBLE),
    ),
    potion(
        "oil of etherealness",
        "rare",
        "Rubbed on for 10 minutes, it makes you ethereal for an hour.",
        noncombat=True,
    ),
    potion(
        "oil of sharpness", "very rare", "Makes one blade or point, or five shots, +3 for an hour."
    ),
    potion(
        "oil of slipperiness",
        "uncommon",
        "8 hours of freedom of movement if rubbed on, or of grease if poured out.",
    ),
    potion(
        "philter of love",
        "uncommon",
        "The next creature that you see charms you for an hour.",
        noncombat=True,
    ),
    potion(
        "potion of animal friendship",
        "uncommon",
        "Cast animal friendship (DC 13) freely for an hour.",
        noncombat=True,
    ),
    potion("potion of clairvoyance", "rare", "Works as the clairvoyance spell.", noncombat=True),
    potion(
        "potion of climbing",
        "common",
        "For an hour you climb as fast as you walk, with advantage on the checks.",
        noncombat=True,
    ),
    potion(
        "potion of diminution",
        "rare",
        "Shrinks you, as enlarge/reduce does, for 1d4 hours.",
        noncombat=True,
    ),
    potion(
        "potion of flying",
        "very rare",
        "For an hour you hover, and fly as fast as you walk.",
        Apply(ALOFT, rounds=HOUR),
    ),
    potion(
        "potion of gaseous form", "rare", "Turns you to mist for up to an hour.", noncombat=True
    ),
    potion(
        "potion of growth",
        "uncommon",
        "Enlarges you for 1d4 hours, for 1d4 more weapon damage.",
        Apply(ENLARGED, rounds=HOUR),
    ),
    potion(
        "potion of heroism",
        "rare",
        "10 temporary hit points, and +1d4 to attacks and saves.",
        Heal(Dice(0, 0, 10), temporary=True),
        Apply(BLESSED, rounds=HOUR),
        gold=120,
    ),
    potion(
        "potion of invisibility",
        "very rare",
        "You vanish for an hour, or until you attack or cast.",
        Apply(INVISIBLE, rounds=HOUR),
    ),
    potion("potion of mind reading", "rare", "Works as detect thoughts (DC 13).", noncombat=True),
    potion(
        "potion of poison",
        "uncommon",
        "Passes for healing, but deals 3d6 poison. On a failed DC 13 Constitution save you are"
        " poisoned and take 3d6 each turn, less 1d6 for each later save that you make.",
        noncombat=True,
    ),
    potion(
        "potion of speed",
        "very rare",
        "A minute of haste, with no concentration.",
        Apply(HASTED, rounds=MINUTE),
    ),
    potion(
        "potion of water breathing", "uncommon", "An hour of breathing under water.", noncombat=True
    ),
    potion(
        "restorative ointment",
        "uncommon",
        "One dose heals 2d8+2 hit points, and cures poison and disease. A jar has 1d4 + 1.",
        Heal(Dice(2, 8, 2)),
        Cure(("poisoned",)),
    ),
    _thrown(
        "bead of force",
        "Thrown: 5d4 force and a minute inside a 10-foot sphere, unless a DC 15 Dexterity save.",
        Save("Dexterity", (Damage(Dice(5, 4), "force", magic=True),), dc=15, magic=True),
        targets=SMALL_AREA,
        gold=200,
    ),
    _thrown(
        "necklace of fireballs",
        "One bead is left: 8d6 fire to three foes, or half on a Dexterity save.",
        Save("Dexterity", (Damage(Dice(8, 6), "fire", magic=True),), dc=15, half=True, magic=True),
        targets=LARGE_AREA,
        gold=300,
    ),
)

SCROLLS = with_kinds(
    magic_item("spell scroll", "varies", SCROLL),
    (_scroll(level, *figures) for level, figures in SCROLL_LEVELS.items()),
)
