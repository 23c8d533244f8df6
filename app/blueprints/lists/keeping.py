"""Keeping a list: its code, how the class did, its settings and its private link."""

from functools import lru_cache

import segno
from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug import Response

from app.blueprints.lists.forms import KeyForm, SetupForm
from app.blueprints.lists.keys import class_lists, kept_list, list_to_change
from app.storage.class_lists import ClassList, WordStats
from app.web import keys
from app.web.forms import Form, form_for
from app.web.limits import KEYS, rate_limit
from app.web.moves import move

blueprint = Blueprint("keeping", __name__)


@blueprint.get("/<code>")
def show(code: str) -> str:
    """Show the teacher's page."""
    kept, word_stats = kept_list(code), class_lists().word_stats(code)
    return render_template(
        "lists/list.html",
        **_invitation(kept),
        form=form_for(SetupForm, **kept.setup._asdict()),
        key=keys.reveal_key(kept.lock),
        word_stats=word_stats,
        missed=sorted((tally for tally in word_stats if tally.misses), key=_most_missed),
    )


@blueprint.get("/<code>/poster")
def poster(code: str) -> str:
    """Show the code, the link and the QR code alone, for a projector or a printer."""
    return render_template("lists/poster.html", **_invitation(kept_list(code)))


@blueprint.post("/<code>/setup")
@move(SetupForm, show)
def set_up(form: SetupForm, code: str) -> Response:
    """Change how the class plays."""
    class_lists().set_up(list_to_change(code).code, form.setup)
    flash("Saved. Pupils get the change with their next word.")
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/clear")
@move(Form, show)
def clear(_form: Form, code: str) -> Response:
    """Start the counts again, for another class."""
    class_lists().clear_counts(list_to_change(code).code)
    flash("The counts are back to nothing.")
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/key")
@move(Form, show)
def replace_key(_form: Form, code: str) -> Response:
    """Replace a private link that others have seen."""
    class_lists().replace_stored_key(list_to_change(code).code, keys.new_key())
    flash("There is a new private link. The old one no longer works.")
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/delete")
@move(Form, show)
def delete(_form: Form, code: str) -> Response:
    """Delete the list."""
    class_lists().remove(list_to_change(code).code)
    flash("The list is deleted.")
    return redirect(url_for("words.menu"), 303)


@blueprint.get("/open")
def door() -> str:
    """Ask for a private key. The script takes it from the link's fragment."""
    return render_template("lists/open.html", form=form_for(KeyForm), locked_out=False)


@blueprint.post("/open")
@rate_limit(KEYS)
@move(KeyForm, door)
def unlock(form: KeyForm) -> Response:
    """Let this browser keep the list that the key opens."""
    return redirect(
        url_for(".show", code=class_lists().unlock(keys.hash_pasted_key(form.key.data or ""))), 303
    )


def ask_for_key(_error: Exception) -> ResponseReturnValue:
    """Answer someone who does not keep the list that they asked for."""
    return render_template("lists/open.html", form=form_for(KeyForm), locked_out=True), 403


def _invitation(kept: ClassList) -> dict[str, object]:
    address = url_for("words.pupils.show", code=kept.code, _external=True)
    return {"code": kept.code, "setup": kept.setup, "address": address, "qr": _qr_code(address)}


@lru_cache(maxsize=64)
def _qr_code(address: str) -> Markup:
    # Coloured by attributes, which the CSP allows; and dark on light in both themes, for cameras.
    return Markup(segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff"))


def _most_missed(tally: WordStats) -> tuple[int, int]:
    return -tally.misses, tally.plays
