"""Companions: adding them to the sheet, and tracking their hit points there."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from app.blueprints.sheet.views import show as show_sheet
from app.rules.core.character import MAX_NAME_LENGTH
from app.rules.own_content.rows import is_own
from app.rules.sheet import companions
from app.rules.sheet.tracking import MAX_DAMAGE
from app.web.forms import Form, NumberField, form_for, line_field
from app.web.heroes import current_hero, find_blocker
from app.web.moves import move
from app.web.something_else import RowField
from app.web.table import back_to_sheet, table_change

blueprint = Blueprint("companions", __name__, url_prefix="/character/companions")


class AddForm(Form):
    """A new companion."""

    kind = RowField("companion")
    name = line_field("What you call them", MAX_NAME_LENGTH, description="You can leave it blank.")


class CompanionForm(Form):
    """The companion whose button was pressed."""

    companion = StringField(default="", id="companions")


class HitPointForm(CompanionForm):
    """A companion's damage or healing. Each has this form, so an error links to their section."""

    points = NumberField("Amount", 1, MAX_DAMAGE, id="companions")


@blueprint.get("")
def show() -> str:
    """Show the companions, and the form for another."""
    hero = current_hero()
    kinds = sorted(hero.compendium.bestiary)
    own = [kind for kind in kinds if is_own(hero.compendium, "companion", kind)]
    return render_template(
        "sheet/add_companion.html",
        form=form_for(AddForm),
        kinds={"Your own": own, "From the bestiary": [kind for kind in kinds if kind not in own]},
        blocker=find_blocker(hero.require_in_town),
    )


@blueprint.post("")
@move(AddForm, show)
def add(form: AddForm) -> ResponseReturnValue:
    """Put a companion on the sheet."""
    called = form.name.data or ""
    with table_change(f"adding {called or form.kind.data}") as hero:
        name = companions.add_companion(hero.compendium, hero.character, form.kind.data, called)
    return back_to_sheet("companions", f"On your sheet now: {name}.")


@blueprint.post("/remove")
@move(CompanionForm, show)
def remove(form: CompanionForm) -> ResponseReturnValue:
    """Take a companion off the sheet."""
    with table_change("the parting") as hero:
        companions.remove_companion(hero.character, form.companion.data or "")
    flash(f"You part with {form.companion.data}.")
    return redirect(url_for(".show"), 303)


@blueprint.post("/damage")
@move(HitPointForm, show_sheet)
def damage(form: HitPointForm) -> ResponseReturnValue:
    """Hurt a companion."""
    return _change_hit_points(form.companion.data or "", -form.points.number)


@blueprint.post("/heal")
@move(HitPointForm, show_sheet)
def heal(form: HitPointForm) -> ResponseReturnValue:
    """Heal a companion."""
    return _change_hit_points(form.companion.data or "", form.points.number)


def _change_hit_points(name: str, change: int) -> ResponseReturnValue:
    label = f"healing {name}" if change > 0 else f"{-change} damage to {name}"
    with table_change(label) as hero:
        left = companions.change_hit_points(hero.compendium, hero.character, name, change)
    return back_to_sheet("companions", f"Hit points of {name}: {left}.")
