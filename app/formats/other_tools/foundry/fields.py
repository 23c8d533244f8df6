"""Fields that several types of Foundry item share, in both their newer and older forms."""

import re
from collections.abc import Iterator

from app.formats.other_tools.foundry import shapes
from app.formats.other_tools.wording import dice_of, leading_dice
from app.rules.core.character import ABILITIES
from app.rules.core.dice import Dice
from app.rules.schema.amounts import Amount, Sum

ABILITY_BY_KEY = {ability[:3].lower(): ability for ability in ABILITIES}
SKILL_BY_KEY = {
    "acr": "acrobatics",
    "ani": "animal handling",
    "arc": "arcana",
    "ath": "athletics",
    "dec": "deception",
    "his": "history",
    "ins": "insight",
    "itm": "intimidation",
    "inv": "investigation",
    "med": "medicine",
    "nat": "nature",
    "prc": "perception",
    "prf": "performance",
    "per": "persuasion",
    "rel": "religion",
    "slt": "sleight of hand",
    "ste": "stealth",
    "sur": "survival",
}

_NUMBER = re.compile(r"\s*([+-]?)\s*(\d{1,9})(?:\.\d+)?\s*")
_TERMS = {
    "@prof": Sum(proficiency=1),
    "@attributes.prof": Sum(proficiency=1),
    "@details.level": Sum(level=1),
    **{f"@abilities.{key}.mod": Sum(abilities=(name,)) for key, name in ABILITY_BY_KEY.items()},
}


def whole(formula: object) -> int:
    """Return the whole part of a plain number, and 0 for any other formula.

    >>> whole("+ 2"), whole(3.0), whole("@prof")
    (2, 3, 0)
    """
    match = _NUMBER.fullmatch(str(formula))
    return int(match[1] + match[2]) if match else 0


def amount(formula: object) -> Amount:
    """Return a formula that has one term as an amount, and 0 for any other."""
    return _TERMS.get(str(formula).lstrip("+ ").rstrip()) or whole(formula)


def type_of(system: shapes.ItemSystem) -> str:
    """Return an item's narrower type, such as "heavy", "potion" or "feat"."""
    newer = system.type.value if isinstance(system.type, shapes.ItemType) else ""
    return newer or system.weapon_type or system.consumable_type or system.armor.type


def source_of(system: shapes.ItemSystem) -> shapes.Source:
    """Return the book that an item is from."""
    return shapes.Source(system.source) if isinstance(system.source, str) else system.source


def properties_of(system: shapes.ItemSystem) -> set[str]:
    """Return the keys of a weapon's properties or a spell's components."""
    listed = system.properties
    ticks = dict.fromkeys(listed, True) if isinstance(listed, tuple) else listed
    return {key for key, ticked in (ticks | system.components).items() if ticked is True}


def uses_spent(uses: shapes.Uses) -> int:
    """Return how many uses are spent."""
    return uses.spent if uses.value is None else max(0, whole(uses.max) - uses.value)


def part_dice(part: shapes.DamagePart) -> Dice | None:
    """Return the dice of one part of a damage roll."""
    return dice_of(part.number, part.denomination, whole(part.bonus))


def damage_rolls(damage: shapes.Damage) -> Iterator[tuple[Dice, str]]:
    """Yield the dice and the type of each part of a damage roll."""
    for part in (damage.base, *damage.parts):
        if isinstance(part, shapes.DamagePart):
            dice, kind = part_dice(part), "".join(part.types[:1])
        elif part:
            dice, kind = leading_dice(str(part[0])), str(part[-1])
        else:
            continue
        if dice:
            yield dice, kind
