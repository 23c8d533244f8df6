"""Adjusting a figure on the sheet by hand, for whatever no effect can express."""

from app.rules.core.character import (
    MAX_HIT_POINTS,
    MAXIMUM,
    Adjustment,
    Character,
    shift_hit_points,
)
from app.rules.core.pools import slot_pool
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.sheet import adjustments
from app.rules.sheet.adjustments import DAMAGE, FIGURES, SKILL, TO_HIT, USES
from app.rules.sheet.sheet import sheet_of

MAX_ADJUSTMENTS = 40
MAX_AMOUNT = 999
MAX_REASON_LENGTH = 60
_SLOT_LEVELS = range(1, 10)


def figures_of(compendium: Compendium, character: Character) -> dict[str, list[str]]:
    """Return the figures of a character's sheet that can be adjusted, under headings."""
    sheet = sheet_of(compendium, character)
    weapons = dict.fromkeys(attack.weapon.base for attack in sheet.attacks)
    pools = [feature.uses.pool for feature in sheet.features if feature.uses]
    slots = [slot_pool(level) for level in _SLOT_LEVELS] if sheet.shared_slots else []
    return {
        "Main figures": list(FIGURES),
        "Skills": [SKILL + name for name in compendium.skills],
        "Weapons": [prefix + name for name in weapons for prefix in (TO_HIT, DAMAGE)],
        "Uses": [USES + name for name in dict.fromkeys([*pools, *slots])],
    }


def adjust(compendium: Compendium, character: Character, adjustment: Adjustment) -> None:
    """Add an adjustment, or raise Refusal."""
    figure, amount = adjustment["figure"], adjustment["amount"]
    if not any(figure in group for group in figures_of(compendium, character).values()):
        raise Refusal("Choose a figure from the list.", "figure")
    if not amount:
        raise Refusal("Enter how much to add, or with a minus sign how much to take.", "amount")
    if len(character["Adjustments"]) >= MAX_ADJUSTMENTS:
        raise Refusal(f"A sheet has at most {MAX_ADJUSTMENTS} adjustments.")
    if figure == adjustments.HIT_POINTS:
        # Otherwise removing the adjustment would not give the old maximum back.
        if not 1 <= character["HP"][MAXIMUM] + amount <= MAX_HIT_POINTS:
            raise Refusal(f"The maximum must stay from 1 to {MAX_HIT_POINTS}.", "amount")
        shift_hit_points(character, amount)
    character["Adjustments"].append(adjustment)


def remove_adjustment(character: Character, index: int) -> Adjustment:
    """Remove and return the adjustment at an index."""
    if not 0 <= index < len(character["Adjustments"]):
        raise Refusal("That adjustment has already gone.")
    adjustment = character["Adjustments"].pop(index)
    if adjustment["figure"] == adjustments.HIT_POINTS:
        shift_hit_points(character, -adjustment["amount"])
    return adjustment
