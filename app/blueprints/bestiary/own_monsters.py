"""Three ways to a monster of one's own: paste a stat block, fill in a form, or copy one."""

from contextlib import suppress

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from app.blueprints.bestiary.forms import CopyForm, PasteForm, ShortForm
from app.blueprints.own_content.addresses import version_of
from app.blueprints.own_content.forms import inputs_for, values_of
from app.formats.stat_block import Reading, read_stat_block
from app.rules.core.refusal import Refusal
from app.rules.encounters.bestiary import find_monster
from app.rules.own_content import monsters
from app.rules.schema.monsters import Monster
from app.web.compendium import current_compendium
from app.web.forms import form_for
from app.web.limits import STAT_BLOCKS, rate_limit
from app.web.moves import move
from app.web.own_content import add_rows, save_row
from app.web.something_else import row_url

blueprint = Blueprint("own", __name__, url_prefix="/monsters")
PASTED = "pasted_stat_block"


@blueprint.get("/paste")
def paste() -> str:
    """Ask for a stat block, under a preview of the one that was last pasted."""
    compendium, text = current_compendium(), session.get(PASTED, "")
    form = form_for(PasteForm, text=text)
    reading = None if form.text.errors else _reading_of(form.text.data or "")
    if reading:
        form.previewed.data = version_of(reading.monster)
        if not form.name.raw_data:
            form.name.data = monsters.offered_name(compendium, reading.monster.name)
    return render_template("bestiary/paste.html", form=form, reading=reading)


@blueprint.post("/paste")
@rate_limit(STAT_BLOCKS)
@move(PasteForm, paste)
def preview(form: PasteForm) -> ResponseReturnValue:
    """Keep a stat block that can be read, to preview it."""
    session[PASTED] = form.text.data
    return redirect(url_for(".paste"), 303)


@blueprint.post("/paste/save")
@rate_limit(STAT_BLOCKS)
@move(PasteForm, paste)
def save(form: PasteForm) -> ResponseReturnValue:
    """Save the monster that was previewed."""
    monster = form.reading.monster
    if form.previewed.data not in (None, version_of(monster)):
        raise Refusal("The text has changed, so nothing was saved. This is how it reads now.")
    name = monsters.free_name(current_compendium(), form.name.data or "", may_replace=True)
    monster = replace(monster, name=name)
    other = current_compendium().monsters.get(name)
    if other and not form.replaces.data and version_of(other) != version_of(monster):
        raise Refusal(f"You have a {name} already. Replace it, or choose another name.", "name")
    session.pop(PASTED, None)
    return _saved(monster)


@blueprint.get("/new")
def ask_figures() -> str:
    """Show the short form."""
    body, attack = monsters.short_form_fields(current_compendium())
    return render_template(
        "bestiary/new.html", body=inputs_for(body, ShortForm), attack=inputs_for(attack, ShortForm)
    )


@blueprint.post("/new")
@move(ShortForm, ask_figures)
def create(form: ShortForm) -> ResponseReturnValue:
    """Make a monster from the short form."""
    body, attack = monsters.short_form_fields(current_compendium())
    try:
        values = values_of([*body, *attack], request.form)
        return _saved(monsters.from_short_form(current_compendium(), values))
    except Refusal as refusal:
        raise form.attach_refusal(refusal, [*body, *attack]) from None


@blueprint.get("/copy")
def ask_source() -> str:
    """Ask which monster to start from."""
    names = sorted(current_compendium().base.bestiary)
    return render_template("bestiary/copy.html", form=form_for(CopyForm), names=names)


@blueprint.post("/copy")
@move(CopyForm, ask_source)
def copy(form: CopyForm) -> ResponseReturnValue:
    """Copy a monster, and go on to change the copy."""
    compendium = current_compendium()
    source = compendium.monsters[find_monster(compendium, form.monster.data or "")]
    made = monsters.copy_of_monster(source)
    name = add_rows([made]).name("companion", made.name)
    flash(f"This is your own copy of the {source.name}. Change what you like.")
    return redirect(row_url("companion", name), 303)


def _reading_of(text: str) -> Reading | None:
    with suppress(Refusal):
        return read_stat_block(text, current_compendium())
    return None


def _saved(monster: Monster) -> ResponseReturnValue:
    flash(" ".join(("It is in your bestiary, and ready for the lab.", *save_row(monster))))
    return redirect(url_for("bestiary.show", name=monster.name), 303)
