"""The pages under /saves, and the error handler that recovers from a damaged save.

A key's secret travels in a link's fragment and in a form field, neither of which is logged.
"""

import segno
from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    flash,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from app.blueprints.saves.backups import backup_files, has_saves, restore_backup
from app.blueprints.saves.forms import KeyForm, RestoreForm
from app.blueprints.saves.session_parts import SESSION_TYPES, SIGNED_OUT, merge_sessions
from app.formats.backup import MAX_BYTES
from app.formats.saves import DamagedSave, SaveTooNew
from app.storage.class_lists import LIST_DAYS
from app.storage.database import DatabaseUnavailable
from app.storage.devices import Devices
from app.storage.parties import Parties
from app.storage.players import PLAYER_DAYS, VISITOR_DAYS
from app.storage.recovery import damaged_saves, recover
from app.storage.sessions import player_session
from app.web.errors import children_page_url, saves_unavailable
from app.web.forms import Form, form_for
from app.web.heroes import roster
from app.web.keys import hash_pasted_key, new_key, reveal_key
from app.web.limits import BACKUPS, KEYS, RESTORES, rate_limit
from app.web.moves import StaleForm, move
from app.web.own_content import refit_heroes

blueprint = Blueprint("saves", __name__, url_prefix="/saves")

KEY_REPLACED = (
    "This browser was signed out, because its key link was replaced on another device. "
    "Those saved games are still stored, and the new key link opens them."
)
# What an upload may take besides its file.
_FORM_BYTES = 64 * 1024


@blueprint.url_value_preprocessor
def _allow_large_backup(endpoint: str | None, _path: object) -> None:
    # This runs before the CSRF check, which reads the form.
    if endpoint == "saves.restore":
        request.max_content_length = MAX_BYTES + _FORM_BYTES


@blueprint.get("")
def show() -> str:
    """Show what is stored and for how long, and offer the key link and the backup."""
    stored_key = _devices().stored_key()
    key = stored_key and reveal_key(stored_key)
    key_link = url_for("saves.ask_key", _anchor=key, _external=True) if key else ""
    return render_template(
        "saves/show.html",
        form=form_for(RestoreForm),
        has_saves=has_saves(),
        key_replaced=SIGNED_OUT in player_session() and KEY_REPLACED,
        browsers=_devices().count(),
        has_key=bool(stored_key),
        key_link=key_link,
        qr=key_link and Markup(segno.make_qr(key_link).svg_inline(omitsize=True, light="#fff")),
        damaged=len(damaged_saves(player_session())),
        days={"player": PLAYER_DAYS, "visitor": VISITOR_DAYS, "list": LIST_DAYS},
    )


@blueprint.get("/forget")
def ask_forget() -> str:
    """Ask the player to confirm."""
    return render_template(
        "saves/forget.html",
        heroes=roster().count(),
        browsers=_devices().count(),
        own=len(player_session().compendium.own),
        parties=len(Parties(player_session()).own()),
        lists=_devices().count_own_lists(),
        has_saves=has_saves(),
        is_outside=_is_outside(),
    )


@blueprint.post("/forget")
@move(Form, ask_forget)
def forget(_form: Form) -> ResponseReturnValue:
    """Delete everything that is stored of the player."""
    only = "browser" if _is_outside() else None
    _devices().forget()
    return redirect(url_for("saves.forgotten", only=only), 303)


@blueprint.get("/forgotten")
def forgotten() -> str:
    """Confirm what was deleted."""
    return render_template("saves/goodbye.html", forgotten=True)


@blueprint.post("/key")
@move(Form, show)
def create_key(_form: Form) -> ResponseReturnValue:
    """Create a key, unless the player has one."""
    if not _devices().stored_key():
        player_session().pop(SIGNED_OUT, None)
        _use_new_key()
    return redirect(url_for("saves.show", key="shown"), 303)


@blueprint.post("/key/replace")
@move(Form, show)
def replace_key(_form: Form) -> ResponseReturnValue:
    """Replace a key that others have seen."""
    _require_key()
    _use_new_key()
    flash("Here is your new key link. The old one is dead, and every other browser is signed out.")
    return redirect(url_for("saves.show", key="shown"), 303)


@blueprint.post("/sign-out")
@move(Form, show)
def sign_out(_form: Form) -> ResponseReturnValue:
    """Sign this browser out, as on a borrowed computer."""
    _require_key()
    _devices().sign_out()
    return redirect(url_for(".signed_out"), 303)


@blueprint.get("/signed-out")
def signed_out() -> str:
    """Confirm that this browser is signed out."""
    return render_template("saves/goodbye.html", forgotten=False)


@blueprint.get("/open")
def ask_key() -> str:
    """Ask before using a key. The page's script copies it from the link's fragment."""
    return render_template(
        "saves/open.html",
        form=form_for(KeyForm),
        heroes=roster().count(),
        is_shared=bool(_devices().stored_key()),
    )


@blueprint.post("/open")
@rate_limit(KEYS)
@move(KeyForm, ask_key)
def use_key(form: KeyForm) -> ResponseReturnValue:
    """Merge this browser's game into the one that the key opens."""
    old_session = _devices().join(hash_pasted_key(form.key.data or ""), SESSION_TYPES)
    merge_sessions(player_session(), old_session)
    refit_heroes()
    flash("The key turns. This browser now shares that roster.")
    return redirect(url_for("roster.show" if roster().current else "saves.show"), 303)


@blueprint.get("/backup.json")
@rate_limit(BACKUPS)
def download_backup() -> ResponseReturnValue:
    """Send the whole save as a file. If it takes several, list them, or send the one asked for."""
    if not has_saves():
        return render_template("no_hero.html"), 404
    files = backup_files()
    if (number := request.args.get("file", type=int)) is not None:
        chosen = (file for index, file in enumerate(files, 1) if index == number)
        name = f"tavern-backup-{number}.json"
        return _attachment(next(chosen, None) or abort(404), name, "application/json")
    first = next(files)
    if more := sum(1 for _ in files):
        return render_template("saves/files.html", count=1 + more), 300
    return _attachment(first, "tavern-backup.json", "application/json")


@blueprint.post("/restore")
@rate_limit(RESTORES)
@move(RestoreForm, show)
def restore(form: RestoreForm) -> ResponseReturnValue:
    """Add whatever the backup has and the player has not."""
    flash(restore_backup(form.backup))
    return redirect(url_for("roster.show" if form.backup.heroes else "saves.show"), 303)


@blueprint.app_errorhandler(Exception)
def recover_from_damage(error: Exception) -> ResponseReturnValue:
    """Repair the save if that is why a page failed. Any other error is a plain 500."""
    try:
        damaged = recover(player_session(), SESSION_TYPES) or isinstance(error, DamagedSave)
    except (DatabaseUnavailable, SaveTooNew) as cause:
        return saves_unavailable(cause)
    if not damaged:
        raise error
    current_app.logger.error("A damaged save was set aside.", exc_info=error)
    return render_template("saves/damaged.html", back_url=children_page_url()), 409


@blueprint.get("/kept-aside.txt")
def download_damaged() -> ResponseReturnValue:
    """Send the saves that could not be read, for repair by hand."""
    saves = damaged_saves(player_session()) or abort(404)
    return _attachment("\n\n".join(saves).encode(), "tavern-kept-aside.txt", "text/plain")


def _use_new_key() -> None:
    farewell = {SIGNED_OUT: True, "_flashes": [["message", KEY_REPLACED]]}
    _devices().replace_stored_key(new_key(), farewell)


def _is_outside() -> bool:
    """Return whether the saves that the player means are likely to be behind a key, not here."""
    return SIGNED_OUT in player_session() or not (has_saves() or _devices().stored_key())


def _require_key() -> None:
    if not _devices().stored_key():
        raise StaleForm("This browser has no key link, so nothing was done.")


def _devices() -> Devices:
    return Devices(player_session())


def _attachment(contents: bytes, name: str, mimetype: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(contents, mimetype=mimetype, headers=headers)
