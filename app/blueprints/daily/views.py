"""The daily delve's own routes: its beginning and its ends."""

from flask import Blueprint, flash, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.daily import pages
from app.blueprints.dungeon import views as dungeon
from app.blueprints.dungeon.forms import ChoiceForm
from app.narration.daily import describe_day
from app.narration.dungeon import list_gains_and_losses
from app.rules.adventure.daily import delve
from app.rules.adventure.dungeon import progress
from app.web.compendium import current_compendium
from app.web.daily import DAILY, PREFIX, daily_hero
from app.web.forms import Form
from app.web.heroes import NoDelve, acting_hero, new_roller
from app.web.moves import move
from app.web.shown import require_shown

blueprint = Blueprint("daily", __name__, url_prefix=PREFIX)
blueprint.add_app_template_filter(describe_day)
blueprint.add_app_template_global(pages.status, "daily_status")


@blueprint.get("")
def show() -> ResponseReturnValue:
    """Show the delve in progress, or else today's entrance or result."""
    if daily_hero():
        return dungeon.show()
    return pages.render_surface(request.args.get("finished", ""))


@blueprint.post("")
@move(Form, show)
def begin(_form: Form) -> ResponseReturnValue:
    """Begin today's delve."""
    record, today = session.setdefault(DAILY, pages.current_record()), pages.today()
    if not record["delve"]:
        require_shown("day", today, "The day has changed since that page. This is today’s delve.")
    delve.begin(record, current_compendium().base, today)
    return redirect(url_for("daily.show"), 303)


@blueprint.post("/onward")
@move(ChoiceForm, show)
def leave_room(form: ChoiceForm) -> ResponseReturnValue:
    """Leave a room that has been played. After a defeat or the keeper, that ends the delve."""
    hero = acting_hero("dungeon")
    if ending := delve.ending_at_hand(hero):
        delve.end(session[DAILY], hero, ending)
        return _to_result()
    found = progress.leave_room(hero, new_roller(), form.choice.data or "")
    if lines := list_gains_and_losses(found):
        flash(" ".join(lines))
    return redirect(url_for("daily.show"), 303)


@blueprint.post("/climb")
@move(Form, show)
def climb(_form: Form) -> ResponseReturnValue:
    """End the delve early, and keep its gold."""
    hero = acting_hero("dungeon")
    delve.climb_out(session[DAILY], hero)
    return _to_result()


@blueprint.app_errorhandler(NoDelve)
def show_instead(_error: NoDelve) -> ResponseReturnValue:
    """Answer a link or a form from a delve that is over."""
    if request.method != "POST":
        return redirect(url_for("daily.show"), 303)
    return pages.render_over(), 409


def _to_result() -> ResponseReturnValue:
    """Lead to the result just made, even if midnight has passed and a new delve is open."""
    day = pages.current_record()["results"][-1]["day"]
    return redirect(url_for("daily.show", finished=None if day == str(pages.today()) else day), 303)
