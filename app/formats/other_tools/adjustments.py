"""Put on a finished sheet what the player set by hand, and compare the rest with the file."""

from collections.abc import Iterator

from app.formats.other_tools.matching import Names
from app.formats.other_tools.outline import Outline
from app.formats.other_tools.wording import listing, own_name, shorten
from app.formats.user_text import clean_line
from app.rules.builder.adjusting import MAX_AMOUNT, adjust
from app.rules.core.character import MAX_NAME_LENGTH, Adjustment, Character
from app.rules.core.refusal import Refusal
from app.rules.sheet.companions import add_companion, change_hit_points
from app.rules.sheet.sheet import Sheet

REASON = "set by hand before the import"


def add_adjustments(sheet: Sheet, character: Character, outline: Outline) -> list[str]:
    """Add the file's own bonuses, and return a remark on them."""
    amounts = dict(outline.adjustments)
    if outline.armor_class:
        amounts["armor class"] = outline.armor_class - sheet.armor_class.value
    kept = {figure: n for figure, n in amounts.items() if 0 < abs(n) <= MAX_AMOUNT}
    for figure, amount in kept.items():
        adjust(sheet.compendium, character, Adjustment(figure=figure, amount=amount, reason=REASON))
    return listing("Set by hand, so kept as adjustments", (f"{f} {n:+}" for f, n in kept.items()))


def add_companions(sheet: Sheet, character: Character, outline: Outline) -> list[str]:
    """Add the creatures whose stat blocks we have, and return a remark on any others."""
    kinds, left_out = Names(sheet.compendium.base.bestiary), []
    for creature in outline.companions:
        name = shorten(clean_line(creature["name"]), MAX_NAME_LENGTH)
        try:
            name = add_companion(sheet.compendium, character, kinds.exactly(creature["kind"]), name)
        except Refusal:
            left_out.append(name or creature["kind"])
        else:
            change_hit_points(sheet.compendium, character, name, -creature["damage"])
    return listing("Creatures that were not carried over", left_out)


def differences(sheet: Sheet, character: Character, outline: Outline) -> list[str]:
    """Return a remark on the totals in the file that the sheet does not reach."""
    return listing("In the file but not on the sheet", _differences(sheet, character, outline))


def _differences(sheet: Sheet, character: Character, outline: Outline) -> Iterator[str]:
    held = {(modifier.stat, modifier.of) for modifier in sheet.modifiers}
    yield from (f"{d.stat} to {d.of}" for d in outline.defenses if (d.stat, d.of) not in held)
    if outline.speed not in (0, sheet.speed.value):
        yield f"speed {outline.speed}"
    for level, counted in outline.slots.items():
        if counted > 0 and level not in sheet.spell_slots:
            yield f"spell slots of level {level}"
    for item in outline.items:
        for change in item.scores if item.in_use else ():
            own = character[change.ability]
            if (change.bonus or change.minimum > own) and sheet.scores[change.ability] == own:
                yield f"the {change.ability} from {own_name(item.name)}"
