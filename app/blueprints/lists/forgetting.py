"""Make a shared tablet forget a list's private link. The list itself goes on."""

from flask import Blueprint, flash, redirect, render_template, url_for
from werkzeug import Response

from app.blueprints.lists.access import owned_list, owns_list
from app.blueprints.lists.team_games import forget_match
from app.blueprints.words.saved import word_games
from app.storage.class_lists import class_lists
from app.web import keys
from app.web.forms import Form
from app.web.moves import move

blueprint = Blueprint("forgetting", __name__, url_prefix="/<code>/forget")


@blueprint.get("")
def ask(code: str) -> str:
    """Ask first, and say what is needed to get back in."""
    class_list = owned_list(code)
    return render_template(
        "lists/forget.html",
        code=code,
        setup=class_list.setup,
        key=keys.reveal_key(class_list.stored_key),
        is_only_editor=class_lists().count_editors(code) == 1,
    )


@blueprint.post("")
@move(Form, ask)
def forget(_form: Form, code: str) -> Response:
    """Give up this browser's right to the list. A second press finds nothing left to do."""
    if owns_list(code):
        class_lists().remove_editor(code)
        forget_match(code)
        # Or the teacher's trial would go on as a pupil's homework.
        word_games()["lessons"].pop(code, None)
        flash(f"This device has forgotten the private link. Pupils can still play with {code}.")
    return redirect(url_for("words.menu"), 303)
