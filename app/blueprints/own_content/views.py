"""The pages of one own row: its fields, its effects, a copy to start from, and deleting it."""

from itertools import groupby
from operator import attrgetter
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from app.blueprints.own_content import forms, library, on_sheet
from app.blueprints.own_content.addresses import (
    address_of,
    addressed_row,
    shown_row,
    version_of,
    way_back,
)
from app.blueprints.own_content.edits import (
    ROW_EDIT,
    latest_edit,
    preview_on,
    row_before,
    save_edit,
    wearer_of,
)
from app.blueprints.own_content.effect_memory import recall_form, remember_form
from app.rules.core.refusal import Refusal
from app.rules.own_content import effects
from app.rules.own_content.copies import copied_over
from app.rules.own_content.effects.fields import read_values, text
from app.rules.own_content.holding import HELD_KINDS
from app.rules.own_content.rows import OwnRow, key_of, kind_of, listed_rows, row_name
from app.rules.schema.monsters import Monster
from app.web.compendium import current_compendium
from app.web.forms import Form
from app.web.moves import StaleForm, move
from app.web.own_content import delete_row, heroes_using

blueprint = Blueprint("own_content", __name__, url_prefix="/content")
blueprint.register_blueprint(library.blueprint)
blueprint.register_blueprint(on_sheet.blueprint)


@blueprint.get("/row")
def show() -> ResponseReturnValue:
    """Show a row: what it does, what that did to the sheet, and its fields."""
    if not (row := addressed_row()):
        return library.in_place_of_page()
    wearer = wearer_of(row)
    # A spell or a companion changes no figure of its owner's.
    has_figures = kind_of(row) not in ("spell", "companion")
    return _render(
        "row",
        row,
        effects=effects.effects_of(row),
        inputs=forms.inputs_for(_row_fields(row), forms.RowForm),
        edit=latest_edit(row),
        wearer=wearer,
        preview=preview_on(wearer, row) if wearer and has_figures else None,
        heroes=heroes_using(*key_of(row)),
        can_be_held=kind_of(row) in HELD_KINDS,
        is_monster=isinstance(row, Monster),
    )


@blueprint.post("/row")
@move(forms.RowForm, show)
def save_fields(form: forms.RowForm) -> ResponseReturnValue:
    """Save a row's name and plain fields."""
    row = shown_row()
    fields = _row_fields(row)
    values = forms.values_of(fields, request.form)
    try:
        changed = effects.with_fields(current_compendium(), row, values)
        changed = replace(changed, name=row_name(read_values(fields, values)["name"]))
        if version_of(changed) != version_of(row) or not form.go.data:
            save_edit(row, changed, "Saved.")
    except Refusal as refusal:
        raise form.attach_refusal(refusal, fields) from None
    if form.go.data:
        return redirect(
            _done() if form.go.data == "done" else address_of(changed, "ask_effect"), 303
        )
    return _back_to(changed)


@blueprint.get("/effect")
def ask_effect() -> ResponseReturnValue:
    """Show the form for one kind of effect, or else the menu of the kinds that suit the row."""
    if not (row := addressed_row()):
        return library.in_place_of_page()
    suited = {kind.key: kind for kind in effects.kinds_for(row)}
    replaced = _replaced_effect(row)
    remembered_kind, start = recall_form(row, replaced) if replaced else ("", {})
    kind = suited.get(request.args.get("effect", remembered_kind))
    if kind is None:
        groups = [(name, [*kinds]) for name, kinds in groupby(suited.values(), attrgetter("group"))]
        return _render("menu", row, groups=groups, replaced=replaced)
    fields = effects.effect_fields(current_compendium(), row, kind.key)
    start = start if kind.key == remembered_kind else _placement(row, replaced)
    inputs = forms.inputs_for(fields, forms.EffectForm, start)
    return _render("effect", row, effect=kind, inputs=inputs, replaced=replaced)


@blueprint.post("/effect")
@move(forms.EffectForm, ask_effect)
def add_effect(form: forms.EffectForm) -> ResponseReturnValue:
    """Add an effect, in the place of another if the address names one."""
    row, kind = shown_row(), request.args.get("effect", "")
    replaces = request.args.get("replaces")
    without = effects.remove_effect(row, replaces) if replaces else row
    fields = effects.effect_fields(current_compendium(), without, kind)
    values = forms.values_of(fields, request.form)
    try:
        changed = effects.add_effect(current_compendium(), without, kind, values)
        changed = save_edit(row, changed, "Changed." if replaces else "Added.")
    except Refusal as refusal:
        raise form.attach_refusal(refusal, fields) from None
    remember_form(without, changed, kind, values)
    return _back_to(changed)


@blueprint.post("/effect/remove")
@move(forms.KeyForm, show)
def remove_effect(form: forms.KeyForm) -> ResponseReturnValue:
    """Remove an effect."""
    row = shown_row()
    save_edit(row, effects.remove_effect(row, form.key.data or ""), "Removed.")
    return _back_to(row)


@blueprint.get("/copy")
def ask_copy() -> ResponseReturnValue:
    """Offer the SRD's rows of the same kind to start from."""
    if not (row := addressed_row()):
        return library.in_place_of_page()
    sources = sorted(listed_rows(current_compendium().base, kind_of(row)))
    return _render("copy", row, sources=sources)


@blueprint.post("/copy")
@move(forms.CopyForm, ask_copy)
def copy(form: forms.CopyForm) -> ResponseReturnValue:
    """Make a row a copy of one of the SRD's, under its own name."""
    row, source = shown_row(), form.source.data or ""
    save_edit(row, copied_over(current_compendium(), row, source), f"It is now a copy of {source}.")
    return _back_to(row)


@blueprint.post("/undo")
@move(Form, show)
def undo(_form: Form) -> ResponseReturnValue:
    """Take back the latest change to a row."""
    row = shown_row()
    if not (edit := latest_edit(row)):
        raise StaleForm("There is nothing to undo.")
    before = row_before(edit)
    save_edit(row, before, "Undone.")
    del session[ROW_EDIT]
    return _back_to(before)


@blueprint.get("/delete")
def ask_delete() -> ResponseReturnValue:
    """Ask before deleting a row, and say which heroes that would change."""
    if not (row := addressed_row()):
        return library.in_place_of_page()
    return _render("delete", row, heroes=heroes_using(*key_of(row)), wearer=wearer_of(row))


@blueprint.post("/delete")
@move(Form, ask_delete)
def delete(_form: Form) -> ResponseReturnValue:
    """Delete a row."""
    kind, name = key_of(shown_row())
    flash(" ".join((f"The {kind} “{name}” is deleted.", *delete_row(kind, name))))
    session.pop(ROW_EDIT, None)
    return library.redirect_here()


def _render(page: str, row: OwnRow, **values: Any) -> str:
    return render_template(
        f"own_content/{page}.html",
        row=row,
        kind=kind_of(row),
        version=version_of(row),
        address_of=address_of,
        **values,
    )


def _done() -> str:
    return way_back() or url_for("own_content.library.show")


def _back_to(row: OwnRow) -> ResponseReturnValue:
    return redirect(address_of(row), 303)


def _row_fields(row: OwnRow) -> list[effects.Field]:
    name = text("name", "Name", row.name, required=True)
    return [name, *effects.fields_of(current_compendium(), row)]


def _replaced_effect(row: OwnRow) -> effects.ListedEffect | None:
    key = request.args.get("replaces")
    return next((effect for effect in effects.effects_of(row) if effect.key == key), None)


def _placement(row: OwnRow, replaced: effects.ListedEffect | None) -> effects.Values:
    """Return the values that keep a new effect in the feature of the one that it replaces."""
    if not replaced:
        return {}
    return {"level": replaced.level, "feature": replaced.feature * (replaced.feature != row.name)}
