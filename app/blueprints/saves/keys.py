"""The key link, which opens one save in several browsers.

Its secret travels in a link's fragment and in a form field, neither of which is logged.
"""

from flask import Blueprint, flash, redirect, render_template, url_for
from werkzeug import Response

from app.blueprints.saves.forms import KeyForm
from app.blueprints.saves.pages import devices, show
from app.blueprints.saves.parts import SHAPES, merge
from app.storage.sessions import player_session
from app.web.forms import Form, form_for
from app.web.heroes import roster
from app.web.keys import hash_pasted_key, new_key
from app.web.limits import KEYS, rate_limit
from app.web.moves import StaleForm, move

blueprint = Blueprint("keys", __name__)


@blueprint.post("/key")
@move(Form, show)
def make(_form: Form) -> Response:
    """Give the player a key, unless they have one."""
    if not devices().lock():
        devices().replace_stored_key(new_key())
    return redirect(url_for("saves.show", key="shown"), 303)


@blueprint.post("/key/replace")
@move(Form, show)
def replace(_form: Form) -> Response:
    """Replace a key that others have seen."""
    _require_key()
    devices().replace_stored_key(new_key())
    flash("Here is your new key link. The old one is dead, and every other browser is signed out.")
    return redirect(url_for("saves.show", key="shown"), 303)


@blueprint.post("/sign-out")
@move(Form, show)
def sign_out(_form: Form) -> Response:
    """Leave a borrowed computer."""
    _require_key()
    devices().sign_out()
    return redirect(url_for(".signed_out"), 303)


@blueprint.get("/signed-out")
def signed_out() -> str:
    """Say that it is done."""
    return render_template("saves/farewell.html", forgotten=False)


@blueprint.get("/open")
def ask() -> str:
    """Say what using a key will do, and ask. The script fills it in from the link's fragment."""
    return render_template(
        "saves/open.html",
        form=form_for(KeyForm),
        heroes=roster().count(),
        is_shared=bool(devices().lock()),
    )


@blueprint.post("/open")
@rate_limit(KEYS)
@move(KeyForm, ask)
def use(form: KeyForm) -> Response:
    """Join the save that the key opens, and bring along all that was here."""
    brought = devices().join(hash_pasted_key(form.key.data or ""), SHAPES)
    merge(player_session(), brought)
    flash("The key turns. This browser now shares that roster.")
    return redirect(url_for("roster.show" if roster().current else "saves.show"), 303)


def _require_key() -> None:
    if not devices().lock():
        raise StaleForm("This browser has no key link, so nothing was done.")
