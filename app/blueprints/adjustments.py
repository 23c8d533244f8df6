"""Adjusting any figure on the sheet by hand, with a reason."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectField
from wtforms.validators import DataRequired

from app.rules.adventure import tabletop
from app.rules.builder import adjusting
from app.rules.builder.adjusting import MAX_ADJUSTMENTS, MAX_AMOUNT, MAX_REASON_LENGTH
from app.rules.core.character import Adjustment
from app.web.forms import Form, NumberField, form_for, line_field
from app.web.heroes import acting_hero, current_hero, find_blocker
from app.web.moves import move
from app.web.undo import undoable

blueprint = Blueprint("adjustments", __name__, url_prefix="/character/adjustments")


class AdjustmentForm(Form):
    """A figure, what to add to it, and why."""

    figure = SelectField("Figure", validate_choice=False)
    amount = NumberField("Add", -MAX_AMOUNT, MAX_AMOUNT, description="Such as 2, or -1.")
    reason = line_field("Reason", MAX_REASON_LENGTH, DataRequired("Say why, in a word or two."))


class RemoveForm(Form):
    """Which adjustment to remove."""

    index = NumberField("Adjustment", 0, MAX_ADJUSTMENTS, id="adjustments")


@blueprint.get("")
def show() -> str:
    """Show the adjustments, and the form for another."""
    hero = current_hero()
    return render_template(
        "sheet/adjustments.html",
        form=form_for(AdjustmentForm),
        figures=adjusting.figures_of(hero.compendium, hero.character),
        blocker=find_blocker(hero.require_in_town),
    )


@blueprint.post("")
@move(AdjustmentForm, show)
def add(form: AdjustmentForm) -> ResponseReturnValue:
    """Add an adjustment."""
    hero = acting_hero("sheet")
    hero.require_in_town()
    adjustment = Adjustment(
        figure=form.figure.data or "", amount=form.amount.number, reason=form.reason.data or ""
    )
    with undoable(hero, "the adjustment"), tabletop.editing(hero) as character:
        adjusting.adjust(hero.compendium, character, adjustment)
    flash("Adjusted. Tap the figure on your sheet to see the reason.")
    return redirect(url_for(".show"), 303)


@blueprint.post("/remove")
@move(RemoveForm, show)
def remove(form: RemoveForm) -> ResponseReturnValue:
    """Remove an adjustment."""
    hero = acting_hero("sheet")
    hero.require_in_town()
    with undoable(hero, "the removal"):
        removed = adjusting.remove_adjustment(hero.character, form.index.number)
    flash(f"Removed: {removed['reason']}.")
    return redirect(url_for(".show"), 303)
