"""Rows that the player puts on the sheet by hand, outside any choice."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.own_content import forms
from app.blueprints.sheet.views import show as show_sheet
from app.rules.adventure.hero import Hero
from app.rules.own_content.holding import HELD_KINDS, give_row, take_row
from app.rules.own_content.rows import find_row, is_own, key_of, listed_rows
from app.web.compendium import current_compendium
from app.web.forms import form_for
from app.web.heroes import acting_hero, current_hero, find_blocker
from app.web.moves import move
from app.web.own_content import adopt_extra
from app.web.shown import require_shown
from app.web.something_else import row_url
from app.web.table import back_to_sheet, table_change
from app.web.undo import undoable

blueprint = Blueprint("on_sheet", __name__)
_SECTIONS = {"feat": "features", "spell": "spells", "item": "gear", "companion": "companions"}


@blueprint.get("/add")
def ask() -> str:
    """Offer every row of a kind, the player's own first, and then something else."""
    hero, kind, form = current_hero(), _kind(), form_for(forms.GiveForm)
    names = sorted(listed_rows(hero.compendium, kind))
    own = [name for name in names if is_own(hero.compendium, kind, name)]
    return render_template(
        "own_content/give_spell.html" if kind == "spell" else "own_content/give.html",
        kind=kind,
        form=form,
        typed=form.typed(kind),
        groups={"Your own": own, "The free rules": [name for name in names if name not in own]},
        blocker=find_blocker(hero.require_in_town),
    )


@blueprint.post("/add")
@move(forms.GiveForm, ask)
def give(form: forms.GiveForm) -> ResponseReturnValue:
    """Add a row to the sheet, first making it if its name is new."""
    kind, before = _kind(), current_compendium()
    name = form.typed(kind).pick() if form.typed(kind).name else form.name.data or ""
    hero = _hero_in_town()
    with undoable(hero, f"adding {name}"):
        give_row(hero.compendium, hero.character, kind, name)
        hero.mark("edited")
    flash(f"Now on the sheet: {name}.", "tool")
    # A new row's "Add what it does" is at the top of the page.
    section = _SECTIONS[kind] if find_row(before, kind, name) else None
    return redirect(url_for("sheet.show", _anchor=section), 303)


@blueprint.post("/take")
@move(forms.HeldForm, show_sheet)
def take(form: forms.HeldForm) -> ResponseReturnValue:
    """Take a feat or a spell that no choice gave off the sheet."""
    name = form.name.data or ""
    with table_change(f"taking off {name}") as hero:
        take_row(hero.compendium, hero.character, form.kind.data or "", name)
    section = "spells" if form.kind.data == "spell" else "features"
    return back_to_sheet(section, f"Taken off the sheet: {name}.")


@blueprint.post("/adopt")
@move(forms.ExtraForm, show_sheet)
def adopt(form: forms.ExtraForm) -> ResponseReturnValue:
    """Make an entry from another book an own row, and go on to what it does."""
    hero, index = _hero_in_town("sheet"), form.index.number
    for extra in hero.character["Extras"][index : index + 1]:
        require_shown("shown", extra["name"], "The list has changed since that page.")
    kind, name = key_of(adopt_extra(hero, index))
    flash(f"“{name}” is now your own {kind}.")
    return redirect(row_url(kind, name, back=url_for("sheet.show")), 303)


def _kind() -> str:
    kind = request.args.get("kind", "")
    return kind if kind in HELD_KINDS else HELD_KINDS[0]


def _hero_in_town(game: str = "") -> Hero:
    hero = acting_hero(game)
    hero.require_in_town()
    return hero
