"""A hero's file: export and import."""

from collections.abc import Iterable
from io import BytesIO
from typing import TypedDict

from flask import Blueprint, flash, redirect, render_template, request, send_file, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.file import FileField
from wtforms import Field
from wtforms.validators import ValidationError

from app.formats.backup import is_backup
from app.formats.hero_file import (
    MAX_BYTES,
    ImportedHero,
    close_names,
    file_name,
    is_blank,
    with_name_replaced,
    write_hero,
)
from app.formats.hero_file.schema import MAX_TEXT_LENGTH
from app.formats.other_tools import import_from_any_tool
from app.formats.text import Unreadable
from app.rules.adventure.hero import Hero
from app.rules.core.refusal import Refusal
from app.rules.own_content.references import needed_by
from app.rules.own_content.rows import OwnRow, key_of, kind_of, own_rows, rows_used_by
from app.rules.sheet.sheet import sheet_of
from app.web.compendium import current_compendium
from app.web.forms import Form, LongTextField, form_for, line_field
from app.web.heroes import add_imported, current_hero, roster, shown_hero
from app.web.limits import IMPORTS, rate_limit
from app.web.moves import StaleForm, move
from app.web.own_content import add_rows, delete_row, heroes_using, rename_in

blueprint = Blueprint("files", __name__)

REPORT = "import_report"
# What an upload may take besides its file.
_FORM_BYTES = 64 * 1024


class Report(TypedDict):
    """What the latest import had to say, and the keys that its file stated."""

    hero: str
    remarks: list[str]
    stated: list[str]


class ImportForm(Form):
    """A hero, in a file or pasted. Once it is valid, ``imported`` holds them."""

    file = FileField("A hero’s file", description="One from here, from D&D Beyond or from Foundry.")
    text = LongTextField(
        "Or paste the hero", MAX_BYTES, description="As JSON, or as Python prints a dictionary."
    )
    imported: ImportedHero

    def validate_file(self, field: Field) -> None:
        """Read the file, if there is one."""
        if field.data:
            self._read(field.data.read(MAX_BYTES + 1))
        elif not (self.text.data or "").strip():
            raise ValidationError("Choose a file, or paste a hero below.")

    def validate_text(self, field: Field) -> None:
        """Read what was pasted, unless a file came too."""
        if not self.file.data and (field.data or "").strip():
            self._read(field.data.encode(errors="replace"))

    def _read(self, data: bytes) -> None:
        if is_backup(data):
            raise ValidationError("This is a backup, not one hero. Use “Restore a backup” below.")
        try:
            self.imported = import_from_any_tool(current_compendium(), data)
        except Unreadable as error:
            raise ValidationError(str(error)) from None


class CorrectionForm(Form):
    """A blank row, and the SRD's name that was meant."""

    kind = line_field("Kind", MAX_TEXT_LENGTH)
    name = line_field("Name", MAX_TEXT_LENGTH)
    meant = line_field("The SRD’s name", MAX_TEXT_LENGTH)


@blueprint.url_value_preprocessor
def _allow_large_file(endpoint: str | None, _path: object) -> None:
    # This runs before the CSRF check, which reads the form.
    if endpoint == "files.import_file":
        request.max_content_length = request.max_form_memory_size = MAX_BYTES + _FORM_BYTES


@blueprint.get("/character.json")
def export() -> ResponseReturnValue:
    """Download the file of the hero that the link names, or else of the one in play."""
    if roster().current is None:
        return render_template("no_hero.html"), 404
    hero = shown_hero()
    contents, name = (
        BytesIO(write_hero(hero.compendium, hero.character)),
        file_name(hero.character),
    )
    response = send_file(contents, "application/json", as_attachment=True, download_name=name)
    # send_file would let a cache keep it, provided that it asked again.
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/character/import")
def show_import() -> str:
    """Ask for a hero's file."""
    return render_template("files/import.html", form=form_for(ImportForm))


@blueprint.post("/character/import")
@rate_limit(IMPORTS)
@move(ImportForm, show_import)
def import_file(form: ImportForm) -> ResponseReturnValue:
    """Add the imported hero to the roster as a new one, and put them in play."""
    imported = form.imported
    rename_in(imported.character, renames := add_rows(imported.rows))
    hero = add_imported(imported.character)
    joined = f"{hero.name} has joined your roster."
    if not (imported.stated or renames or _blanks_among(imported.rows)):
        flash(" ".join((joined, *imported.remarks)))
        return redirect(url_for("sheet.show"), 303)
    renamed = [
        f"You already have a different {kind} called {name}, so this one is {new_name}."
        for (kind, name), new_name in renames.items()
    ]
    session[REPORT] = Report(
        hero=hero.adventure["id"],
        remarks=[*renamed, *imported.remarks],
        stated=list(imported.stated),
    )
    flash(joined)
    return redirect(url_for("files.show_report"), 303)


@blueprint.get("/character/imported")
def show_report() -> str:
    """List the hero's entries that are still to be filled in, and what their import said."""
    hero = current_hero()
    rows = rows_used_by(hero.compendium, hero.character)
    blanks = _blanks_among(rows)
    return render_template(
        "files/report.html",
        hero=hero,
        sheet=sheet_of(hero.compendium, hero.character),
        blanks=[(kind_of(row), row, close_names(hero.compendium, row)) for row in blanks],
        filled=[key_of(row) for row in rows if row not in blanks],
        remarks=_report_on(hero)["remarks"],
    )


@blueprint.post("/character/imported")
@move(CorrectionForm, show_report)
def correct_name(form: CorrectionForm) -> ResponseReturnValue:
    """Put the SRD's row in the place of a blank one, and delete that if nobody else uses it."""
    hero = current_hero()
    hero.require_in_town()
    key, name = (form.kind.data, form.name.data), form.meant.data
    blanks = _blanks_among(rows_used_by(hero.compendium, hero.character))
    row = next((row for row in blanks if key_of(row) == key), None)
    if row is None or name not in close_names(hero.compendium, row):
        raise StaleForm("That entry has changed since that page. Please look again.")
    report = _report_on(hero)
    try:
        again = with_name_replaced(hero.compendium, hero.character, report["stated"], row, name)
    except Unreadable as error:
        raise Refusal(str(error)) from None
    add_rows(again.rows)
    hero.character.update(again.character)
    # A subclass comes after its class, and has to go before it.
    for unused in reversed(blanks):
        if not heroes_using(*key_of(unused)) and not _has_dependants(unused):
            delete_row(*key_of(unused))
    flash(" ".join((f"{hero.name} now has {name} in the place of {row.name}.", *again.remarks)))
    return redirect(url_for("files.show_report"), 303)


def _blanks_among(rows: Iterable[OwnRow]) -> list[OwnRow]:
    return [row for row in rows if is_blank(current_compendium(), row)]


def _has_dependants(row: OwnRow) -> bool:
    return any(key_of(row) in needed_by(other) for other in own_rows(current_compendium()))


def _report_on(hero: Hero) -> Report:
    """Return the latest import's report if it is about this hero, or else an empty one."""
    empty = Report(hero=hero.adventure["id"], remarks=[], stated=[])
    report: Report = session.get(REPORT, empty)
    return report if report["hero"] == empty["hero"] else empty
