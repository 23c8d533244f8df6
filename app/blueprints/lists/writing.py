"""Writing a list: the words, their preview, and saving. With a code, it edits that list."""

import secrets

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.blueprints.lists.forms import SaveForm, WordsForm
from app.blueprints.lists.keys import class_lists, kept_list, list_to_change
from app.formats.word_list import MAX_WORDS, Unreadable, read_text, to_text
from app.rules.words.lessons import LessonSettings
from app.storage.players import hashed
from app.storage.sessions import player_session
from app.web.forms import form_for
from app.web.heroes import new_roller
from app.web.keys import new_key
from app.web.limits import WORD_LISTS, rate_limit
from app.web.moves import move

blueprint = Blueprint("writing", __name__)


@blueprint.get("/new")
@blueprint.get("/<code>/words")
def words(code: str | None = None) -> str:
    """Ask for the words. Coming back from the preview, offer them as they were given."""
    if code:
        kept_list(code)
    text = class_lists().draft(code or "") if "again" in request.args else ""
    if code and not text:
        text = to_text((tally.word, tally.clue) for tally in class_lists().word_stats(code))
    form = form_for(WordsForm, words=text)
    kept = [] if code else class_lists().kept()
    return render_template("lists/words.html", form=form, code=code, kept=kept, most=MAX_WORDS)


@blueprint.post("/new")
@blueprint.post("/<code>/words")
@rate_limit(WORD_LISTS)
@move(WordsForm, words)
def draft(form: WordsForm, code: str | None = None) -> Response:
    """Keep the words for their preview."""
    if code:
        kept_list(code)
    class_lists().set_draft(code or "", form.text)
    return redirect(url_for(".preview", code=code), 303)


@blueprint.get("/preview")
@blueprint.get("/<code>/preview")
@rate_limit(WORD_LISTS)
def preview(code: str | None = None) -> ResponseReturnValue:
    """Show how the words were read, what was left out, and the other ways to read them."""
    setup = kept_list(code).setup if code else LessonSettings()
    text, reading = class_lists().draft(code or ""), request.args.get("reading")
    once = secrets.token_hex(8)
    form = form_for(SaveForm, words=text, reading=reading, once=once, **setup._asdict())
    if not form.words.data:
        return _back_to_words(code)
    try:
        found = read_text(form.words.data, form.reading.data)
    except Unreadable:
        return _back_to_words(code)
    form.reading.data = found.reading.key
    return render_template("lists/preview.html", form=form, found=found, code=code)


@blueprint.post("/save")
@blueprint.post("/<code>/save")
@rate_limit(WORD_LISTS)
@move(SaveForm, preview)
def save(form: SaveForm, code: str | None = None) -> Response:
    """Make the list that was previewed, or change it."""
    if code:
        class_lists().set_up(list_to_change(code).code, form.setup)
        class_lists().set_words(code, form.found.entries)
        flash("Saved. Pupils get the change with their next word.")
    class_lists().set_draft(code or "", "")
    return redirect(url_for("lists.keeping.show", code=code or _make_once(form)), 303)


def _make_once(form: SaveForm) -> str:
    session, mark = player_session(), hashed(repr(form.data))
    last = session.get("last_list")
    if last and last["mark"] == mark and class_lists().kept(last["code"]):
        return str(last["code"])
    code = class_lists().add(form.setup, new_key(), new_roller())
    class_lists().set_words(code, form.found.entries)
    # Holding this also makes the session a player's, which lasts, and not a passing visitor's.
    session["last_list"] = {"mark": mark, "code": code}
    flash("Your list is ready to play.")
    return code


def _back_to_words(code: str | None) -> ResponseReturnValue:
    return words(code) if request.method == "POST" else redirect(url_for(".words", code=code), 303)
