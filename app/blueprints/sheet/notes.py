"""The player's own words: notes, and features and spells from other books."""

from app.blueprints.sheet.forms import ExtraForm, NotesForm, StrikeForm
from app.blueprints.sheet.page import tool
from app.rules.adventure.hero import Hero
from app.rules.sheet import tracking


@tool("/notes", NotesForm, "journal")
def write_notes(form: NotesForm, hero: Hero) -> str:
    """Replace the notes."""
    tracking.write_notes(hero.character, form.notes.data or "")
    return "The notes are saved."


@tool("/extras", ExtraForm, "features")
def add_extra(form: ExtraForm, hero: Hero) -> str:
    """Write down a feature or a spell from another book."""
    tracking.add_extra(hero.character, form.kind.data, form.name.data or "", form.text.data or "")
    return f"{form.name.data} is among your {form.kind.data}s."


@tool("/extras/remove", StrikeForm, "features")
def remove_extra(form: StrikeForm, hero: Hero) -> str:
    """Strike one out."""
    tracking.remove_extra(hero.character, form.index.number)
    return "It is struck out."
