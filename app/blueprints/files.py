"""A hero's file: export and import."""

from io import BytesIO

from flask import Blueprint, flash, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.file import FileField
from wtforms import Field
from wtforms.validators import ValidationError

from app.formats.backup import is_backup
from app.formats.hero_file import MAX_BYTES, ImportedHero, file_name, import_hero, write_hero
from app.formats.text import Unreadable
from app.web.compendium import current_compendium
from app.web.forms import Form, LongTextField, form_for
from app.web.heroes import add_imported, roster, shown_hero
from app.web.limits import IMPORTS, rate_limit
from app.web.moves import move

blueprint = Blueprint("files", __name__)


class ImportForm(Form):
    """A hero, in a file or pasted. Once it is valid, ``imported`` holds them."""

    file = FileField(
        "A hero’s file", description="One that was exported here, or a bare dictionary."
    )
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
            self.imported = import_hero(current_compendium(), data)
        except Unreadable as error:
            raise ValidationError(str(error)) from None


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
    hero = add_imported(form.imported.character)
    flash(" ".join((f"{hero.name} has joined your roster.", *form.imported.remarks)))
    return redirect(url_for("sheet.show"), 303)
