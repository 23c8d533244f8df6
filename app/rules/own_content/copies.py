"""Starting an own row from one of the SRD's."""

from typing import cast

from msgspec.structs import replace

from app.rules.core.refusal import Refusal
from app.rules.own_content.renaming import copy_of, renamed
from app.rules.own_content.rows import OwnRow, find_row, kind_of
from app.rules.schema.characters import OptionRow, Subclass
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.schema.spells import Spell


def copied_over(compendium: Compendium, row: OwnRow, source_name: str) -> OwnRow:
    """Return a copy of an SRD row, with this row's name and its place among races and classes."""
    source = find_row(compendium.base, kind_of(row), source_name)
    if source is None:
        raise Refusal("Choose one from the list.")
    match copy_of(source, row.name), row:
        case Subclass() as copy, Subclass(of=class_name):
            return renamed(copy, {("class", copy.of): class_name})
        case OptionRow() as copy, OptionRow(of=parent):
            return cast(OwnRow, replace(copy, of=parent))
        case Spell() as copy, Spell(classes=classes):
            return replace(copy, classes=tuple(dict.fromkeys((*classes, *copy.classes))))
        case Item() as copy, _:
            return replace(copy, number=0)  # the merchant does not stock it
        case copy, _:
            return copy
