"""Turning an entry from another book, which is only text, into an own row."""

from msgspec.structs import replace

from app.rules.core.character import Character, Extra
from app.rules.core.refusal import Refusal
from app.rules.own_content.rows import OwnRow, blank_row, kind_of
from app.rules.schema.characters import Feat
from app.rules.schema.compendium import Compendium
from app.rules.schema.spells import Spell
from app.rules.sheet.additions import ADDED_FEATS, ADDED_SPELLS
from app.rules.sheet.build import stored_picks


def row_from_extra(compendium: Compendium, character: Character, index: int) -> OwnRow:
    """Return a feat or a spell with the name and text of the entry at an index of ``Extras``."""
    if not 0 <= index < len(character["Extras"]):
        raise Refusal("That entry is no longer on the sheet.")
    extra: Extra = character["Extras"][index]
    row = blank_row(compendium, "spell" if extra["kind"] == "spell" else "feat", extra["name"])
    assert isinstance(row, Feat | Spell)
    return replace(row, summary=extra["text"])


def replace_extra(character: Character, index: int, row: OwnRow) -> None:
    """Give the character a feat or a spell in place of the entry at an index of ``Extras``."""
    key = ADDED_SPELLS if kind_of(row) == "spell" else ADDED_FEATS
    character["Choices"][key] = list(dict.fromkeys([*stored_picks(character, key), row.name]))
    del character["Extras"][index]
