"""The page that says what is stored, and the way to have it all deleted."""

import segno
from flask import Blueprint, redirect, render_template, url_for
from markupsafe import Markup
from werkzeug import Response

from app.blueprints.saves.forms import RestoreForm
from app.storage.class_lists import LIST_DAYS
from app.storage.devices import Devices
from app.storage.players import PLAYER_DAYS, VISITOR_DAYS
from app.storage.rescue import damaged_saves
from app.storage.sessions import player_session
from app.web.forms import Form, form_for
from app.web.heroes import roster
from app.web.keys import reveal_key
from app.web.moves import move

blueprint = Blueprint("saves", __name__, url_prefix="/saves")


def devices() -> Devices:
    """Give the ways into this player's save."""
    return Devices(player_session())


@blueprint.get("")
def show() -> str:
    """Say what is stored and for how long, and offer the key link and the backup."""
    lock = devices().lock()
    key = lock and reveal_key(lock)
    key_link = url_for("saves.keys.ask", _anchor=key, _external=True) if key else ""
    return render_template(
        "saves/show.html",
        form=form_for(RestoreForm),
        heroes=roster().count(),
        browsers=devices().count(),
        has_key=bool(lock),
        key_link=key_link,
        qr=key_link and Markup(segno.make_qr(key_link).svg_inline(omitsize=True, light="#fff")),
        kept_aside=len(damaged_saves(player_session())),
        days={"player": PLAYER_DAYS, "visitor": VISITOR_DAYS, "list": LIST_DAYS},
    )


@blueprint.get("/forget")
def ask_forget() -> str:
    """Ask whether the player means it."""
    return render_template(
        "saves/forget.html",
        heroes=roster().count(),
        browsers=devices().count(),
        lists=devices().count_own_lists(),
    )


@blueprint.post("/forget")
@move(Form, ask_forget)
def forget(_form: Form) -> Response:
    """Delete everything."""
    devices().forget()
    return redirect(url_for("saves.forgotten"), 303)


@blueprint.get("/forgotten")
def forgotten() -> str:
    """Say that it is done."""
    return render_template("saves/farewell.html", forgotten=True)
