"""The teacher's routes. The words, preview and save routes edit a list when given its code."""

import secrets
from io import BytesIO
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.blueprints.lists import versions
from app.blueprints.lists.access import locked_list, owned_list
from app.blueprints.lists.forms import KeyForm, SaveForm, WordsForm
from app.blueprints.lists.layout import LAYOUT_FIELDS
from app.blueprints.lists.settings import SettingsForm
from app.blueprints.lists.team_games import forget_match
from app.formats.results_file import MEDIA_TYPE, write_results
from app.formats.text import Unreadable
from app.formats.word_list.files import Source, open_file
from app.formats.word_list.limits import MAX_WORDS
from app.formats.word_list.models import WordEntry, WordList
from app.formats.word_list.reader import read_text, to_text
from app.rules.words.games import GAMES
from app.rules.words.lessons import LessonSettings
from app.storage.class_lists import ClassList, Draft, WordStats, class_lists
from app.storage.class_pupils import ClassPupils
from app.storage.players import hashed
from app.storage.sessions import player_session
from app.web import keys
from app.web.forms import Form, form_for
from app.web.heroes import new_roller
from app.web.keys import new_key
from app.web.languages import use_language
from app.web.limits import KEYS, WORD_LISTS, rate_limit
from app.web.moves import move
from app.web.qr_codes import qr_code

blueprint = Blueprint("lists", __name__, url_prefix="/lists")


@blueprint.get("/new")
@blueprint.get("/<code>/words")
def edit_words(code: str | None = None) -> str:
    """Ask for the words. Coming back from the preview, show them as they were typed."""
    if code:
        owned_list(code)
    draft = _requested_draft(code) if "draft" in request.args else Draft()
    stored = _stored_words(code)
    form = form_for(
        WordsForm,
        words=_source_of(draft).text or to_text(stored),
        draft=draft.id,
        words_version=_opened_version(draft, stored),
    )
    owned = [] if code else class_lists().editable()
    return render_template(
        "lists/words.html", form=form, code=code, class_lists=owned, max_words=MAX_WORDS
    )


@blueprint.post("/new")
@blueprint.post("/<code>/words")
@rate_limit(WORD_LISTS)
@move(WordsForm, edit_words)
def save_draft(form: WordsForm, code: str | None = None) -> Response:
    """Store the words for their preview, with what was chosen for those that they replace."""
    if code:
        owned_list(code)
    choices = class_lists().draft(code or "", form.draft.data or "").choices
    if form.upload:
        choices = {name: value for name, value in choices.items() if name not in LAYOUT_FIELDS}
    text = "" if form.upload else form.words.data or ""
    draft_id = class_lists().add_draft(code or "", text, form.upload, choices)
    version = form.words_version.data if code else None
    return redirect(url_for(".preview", code=code, draft=draft_id, version=version), 303)


@blueprint.get("/preview")
@blueprint.get("/<code>/preview")
@rate_limit(WORD_LISTS)
def preview(code: str | None = None) -> ResponseReturnValue:
    """Show how the words were read, what was left out, and how else to read them."""
    setup = owned_list(code).setup if code else LessonSettings()
    draft, stored = _requested_draft(code), _stored_words(code)
    form = form_for(
        SaveForm,
        words=draft.text,
        draft=draft.id,
        words_version=_opened_version(draft, stored),
        once=secrets.token_hex(8),
        **{**_settings_data(setup), **draft.choices},
    )
    notes = []
    if draft.upload and draft.id == form.draft.data:
        source = _source_of(draft._replace(choices=form.choices))
        form.words.data = source.text
        notes = form.offer_file(draft.upload, source.sheets)
    if not form.words.data:
        return _back_to_words(code)
    try:
        found = read_text(form.words.data, form.layout)
    except Unreadable as error:
        found = WordList([], [], [str(error)], form.layout, [])
    found = found._replace(notes=notes + found.notes)
    form.offer_layouts(found)
    form.layout_version.data = versions.layout_version(form.layout_data)
    kept = set(found.entries)
    lost = [entry for entry in stored if entry not in kept]
    return render_template("lists/preview.html", form=form, found=found, code=code, lost=lost)


@blueprint.get("/save")
def back_to_preview() -> Response:
    """Lead to the form's page. Without this route, "save" would be taken for a list's code."""
    return redirect(url_for(".preview"), 303)


@blueprint.post("/save")
@blueprint.post("/<code>/save")
@rate_limit(WORD_LISTS)
@move(SaveForm, preview)
def save(form: SaveForm, code: str | None = None) -> Response:
    """Create the list that was previewed, or update it, unless another button was pressed."""
    if form.instead.data or not form.is_as_previewed:
        return _keep_choices(form, code)
    if code:
        setup = locked_list(code).setup
        versions.refuse_conflicts(
            versions.words_conflict(form.words_version, _stored_words(code), form.found.entries),
            versions.settings_conflict(form.settings_version, setup, form.setup),
        )
        class_lists().update_settings(code, form.setup)
        class_lists().set_words(code, form.found.entries)
        flash("Saved. Pupils get the change with their next word.")
    class_lists().remove_draft(form.draft.data or "")
    return redirect(url_for(".show", code=code or _create_once(form)), 303)


@blueprint.get("/<code>")
def show(code: str) -> str:
    """Show the teacher's page."""
    class_list, word_stats = owned_list(code), class_lists().word_stats(code)
    return render_template(
        "lists/list.html",
        **_sharing_context(class_list),
        form=form_for(SettingsForm, **_settings_data(class_list.setup)),
        key=keys.reveal_key(class_list.stored_key),
        word_stats=word_stats,
        pupils=ClassPupils(player_session(), code).all(),
        missed=sorted((stats for stats in word_stats if stats.misses), key=_most_missed),
    )


@blueprint.get("/<code>/results.xlsx")
@rate_limit(WORD_LISTS)
def download_results(code: str) -> Response:
    """Send who has finished and what they missed, as a workbook."""
    word_stats = class_lists().word_stats(owned_list(code).code)
    counts = [(stats.word, stats.plays, stats.misses) for stats in word_stats]
    book = BytesIO(write_results(ClassPupils(player_session(), code).all(), counts))
    response = send_file(book, MEDIA_TYPE, as_attachment=True, download_name=f"results-{code}.xlsx")
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/<code>/poster")
def poster(code: str) -> str:
    """Show the code, the link and the QR code alone, for a projector or a printer."""
    found = owned_list(code)
    use_language(found.setup.page_language)
    return render_template(
        "lists/poster.html", **_sharing_context(found), game=GAMES[found.setup.game]
    )


@blueprint.post("/<code>/setup")
@move(SettingsForm, show)
def change_settings(form: SettingsForm, code: str) -> Response:
    """Change how the class plays."""
    setup = locked_list(code).setup
    versions.refuse_conflicts(versions.settings_conflict(form.settings_version, setup, form.setup))
    class_lists().update_settings(code, form.setup)
    flash("Saved. Pupils get the change with their next word.")
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/clear")
@move(Form, show)
def clear_counts(_form: Form, code: str) -> Response:
    """Reset the counts and delete the pupils' names, for another class."""
    class_lists().clear_counts(locked_list(code).code)
    flash("The counts are back to nothing.")
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/key")
@move(Form, show)
def replace_key(_form: Form, code: str) -> Response:
    """Replace a private link that others have seen."""
    class_lists().replace_stored_key(locked_list(code).code, keys.new_key())
    flash("There is a new private link. The old one no longer works.")
    return redirect(url_for(".show", code=code), 303)


@blueprint.post("/<code>/delete")
@move(Form, show)
def delete(_form: Form, code: str) -> Response:
    """Delete the list."""
    class_lists().remove(locked_list(code).code)
    forget_match(code)
    flash("The list is deleted.")
    return redirect(url_for("words.menu"), 303)


@blueprint.get("/open")
def ask_key() -> str:
    """Ask for a private key. The script takes it from the link's fragment."""
    return render_template("lists/open.html", form=form_for(KeyForm), locked_out=False)


@blueprint.post("/open")
@rate_limit(KEYS)
@move(KeyForm, ask_key)
def unlock(form: KeyForm) -> Response:
    """Make this browser an owner of the list that the key opens."""
    return redirect(
        url_for(".show", code=class_lists().add_editor(keys.hash_pasted_key(form.key.data or ""))),
        303,
    )


@blueprint.errorhandler(403)
def forbidden(_error: Exception) -> ResponseReturnValue:
    """Ask for the key, when someone requests a list that they do not own."""
    return render_template("lists/open.html", form=form_for(KeyForm), locked_out=True), 403


def _requested_draft(code: str | None) -> Draft:
    return class_lists().draft(code or "", request.values.get("draft"))


def _source_of(draft: Draft) -> Source:
    if not draft.upload:
        return Source(draft.text)
    chosen = draft.choices
    return open_file(draft.upload, chosen.get("encoding") or "", chosen.get("sheet") or 0)


def _keep_choices(form: SaveForm, code: str | None) -> Response:
    """Put a preview's choices in its draft, and go to the words or to a new preview."""
    if code:
        owned_list(code)
    draft_id = form.draft.data or ""
    if not class_lists().update_draft(code or "", draft_id, form.choices):
        draft_id = class_lists().add_draft(code or "", form.words.data or "", None, form.choices)
    if not form.instead.data:
        flash("You changed how the list is read, so it is not saved yet. Check it, then save.")
    page = ".edit_words" if form.instead.data == "edit" else ".preview"
    version = form.words_version.data if code else None
    return redirect(url_for(page, code=code, draft=draft_id, version=version), 303)


def _stored_words(code: str | None) -> list[WordEntry]:
    word_stats = class_lists().word_stats(code) if code else []
    return [WordEntry(stats.word, stats.clue) for stats in word_stats]


def _opened_version(draft: Draft, stored: list[WordEntry]) -> str:
    """Return the version of the words from which the teacher began. A draft's is in its URL."""
    version = request.args.get("version") if draft.id else None
    return version or versions.words_version(stored)


def _settings_data(setup: LessonSettings) -> dict[str, Any]:
    return {**setup._asdict(), "settings_version": versions.settings_version(setup)}


def _create_once(form: SaveForm) -> str:
    session, digest = player_session(), hashed(repr(form.data))
    last = session.get("last_list")
    if last and last["mark"] == digest and class_lists().editable(last["code"]):
        return str(last["code"])
    code = class_lists().add(form.setup, new_key(), new_roller())
    class_lists().set_words(code, form.found.entries)
    # Storing this also gives the session a player's long expiry, in place of a visitor's.
    session["last_list"] = {"mark": digest, "code": code}
    flash("Your list is ready to play.")
    return code


def _back_to_words(code: str | None) -> ResponseReturnValue:
    return (
        edit_words(code)
        if request.method == "POST"
        else redirect(url_for(".edit_words", code=code), 303)
    )


def _sharing_context(class_list: ClassList) -> dict[str, object]:
    url = url_for("words.pupils.show", code=class_list.code, _external=True)
    return {"code": class_list.code, "setup": class_list.setup, "url": url, "qr": qr_code(url)}


def _most_missed(stats: WordStats) -> tuple[int, int]:
    return -stats.misses, stats.plays
