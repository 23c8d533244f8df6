"""Rolling from the sheet. The latest rolls are shown in its dock."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.sheet.roll_forms import OfferForm, RollForm
from app.blueprints.sheet.views import show
from app.rules.adventure import roll_log
from app.rules.table import attacks
from app.rules.table.named_rolls import roll_named
from app.rules.table.rolls import ADVANTAGE_OF
from app.web.heroes import new_roller
from app.web.moves import StaleForm, move
from app.web.table import table_change

blueprint = Blueprint("rolling", __name__, url_prefix="/roll")


@blueprint.post("")
@move(RollForm, show)
def roll(form: RollForm) -> ResponseReturnValue:
    """Roll the figure that was pressed, or else whatever was typed."""
    mode = ADVANTAGE_OF[form.mode.data]
    with table_change(f"what the {form.wanted} roll used", by_hand=False) as hero:
        rolled = roll_named(hero.compendium, hero.character, form.wanted, mode, new_roller())
    roll_log.record(hero, rolled)
    if form.figure.data:
        return _back_to(form.figure.data, typed=form.roll.data or None)
    return redirect(url_for("sheet.show"), 303)


@blueprint.post("/add")
@move(OfferForm, show)
def take_offer(form: OfferForm) -> ResponseReturnValue:
    """Add a sneak attack, a smite or the like to the latest roll."""
    name = form.offer.data or ""
    with table_change(name, by_hand=False) as hero:
        latest = roll_log.reopen(hero, form.number.number)
        if not latest:
            raise StaleForm("There has been another roll since that page, so nothing was added.")
        attacks.take_offer(hero.compendium, hero.character, latest, name, new_roller())
    return _back_to(latest["title"])


def _back_to(figure: str, typed: str | None = None) -> ResponseReturnValue:
    """Redirect to a figure's button, with whatever was left typed in the form."""
    anchor = f"figure-{figure}".lower().replace(" ", "-")
    return redirect(url_for("sheet.show", typed=typed, _anchor=anchor), 303)
