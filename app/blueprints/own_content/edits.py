"""Saving a change to a row, with what it did to the sheet and how to take it back."""

from copy import deepcopy
from typing import NamedTuple, TypedDict, cast

from flask import flash, session

from app.blueprints.own_content.addresses import version_of, way_back
from app.formats.saves import DRAFT
from app.rules.builder.draft import character_from
from app.rules.builder.level_gains import Change
from app.rules.core.character import Character
from app.rules.own_content.preview import changes_between, figures_of, name_only
from app.rules.own_content.refitting import refit
from app.rules.own_content.rows import OwnRow, key_of, kind_of, rows_of_kind, rows_used_by
from app.rules.schema.compendium import rows_from_json, rows_to_json
from app.web.compendium import current_compendium
from app.web.heroes import roster
from app.web.own_content import save_row

ROW_EDIT = "row_edit"
MAX_CHANGES = 3  # in the dock; the page has them all


class RowEdit(TypedDict):
    """The latest change to an own row."""

    version: str  # of the row as the change left it
    before: str  # the row as it was, in JSON
    changes: list[list[str]]  # the first figures that changed on the wearer's sheet, was and now


class Wearer(NamedTuple):
    """The character on whose sheet a row's effects are shown."""

    name: str
    character: Character
    is_draft: bool = False
    is_imported: bool = False


def wearer_of(row: OwnRow) -> Wearer | None:
    """Return the hero in play or the half-built one, whichever uses the row.

    If both do, it is the one whose page the player came from.
    """
    compendium, hero = current_compendium(), roster().current
    wearers = []
    if hero:
        is_imported = "imported" in hero.adventure["marks"]
        wearers.append(Wearer(hero.name, hero.character, is_imported=is_imported))
    if draft := session.get(DRAFT):
        half_built = Wearer("your new hero", character_from(compendium, draft), is_draft=True)
        wearers.insert(0 if "guided" in (way_back() or "") else len(wearers), half_built)
    using = (
        wearer
        for wearer in wearers
        if key_of(row) in map(key_of, rows_used_by(compendium, wearer.character))
    )
    return next(using, None)


def preview_on(wearer: Wearer, row: OwnRow) -> list[Change]:
    """Return how the wearer's figures differ from those of a row with only a name."""
    compendium = current_compendium()
    without, character = compendium.with_rows([name_only(compendium, row)]), wearer.character
    plain = deepcopy(character)
    refit(compendium, without, plain, imported=wearer.is_imported)
    return changes_between(figures_of(without, plain), figures_of(compendium, character))


def save_edit(old: OwnRow, new: OwnRow, message: str) -> OwnRow:
    """Put a row in the place of its old self, remember the change, and return it as stored."""
    before = _figures(old)
    sentences = save_row(new, old.name)
    new = rows_of_kind(current_compendium(), kind_of(new))[new.name]
    changes = changes_between(before, _figures(new))
    session[ROW_EDIT] = RowEdit(
        version=version_of(new),
        before=rows_to_json([old]).decode(),
        changes=[list(change) for change in changes[:MAX_CHANGES]],
    )
    # The figures already say what changed for the wearer.
    wearer = wearer_of(new) if changes else None
    others = (it for it in sentences if not (wearer and it.startswith(f"{wearer.name}: ")))
    flash(" ".join((message, *others)))
    return new


def latest_edit(row: OwnRow) -> RowEdit | None:
    """Return the change that made the row what it is, if that is the one remembered."""
    edit: RowEdit | None = session.get(ROW_EDIT)
    return edit if edit and edit["version"] == version_of(row) else None


def row_before(edit: RowEdit) -> OwnRow:
    """Return the row as it was before a change."""
    return cast(OwnRow, rows_from_json(edit["before"].encode())[0])


def _figures(row: OwnRow) -> dict[str, str]:
    wearer = wearer_of(row)
    return figures_of(current_compendium(), wearer.character) if wearer else {}
