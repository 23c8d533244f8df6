"""The whole roster as one file, and back again."""

from flask import Blueprint, Response, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.saves.forms import RestoreForm
from app.blueprints.saves.pages import show
from app.formats.backup import write_backup
from app.rules.adventure.hero import Hero
from app.web.heroes import roster
from app.web.limits import RESTORES, rate_limit
from app.web.moves import move

blueprint = Blueprint("backups", __name__)


def attachment(contents: bytes, name: str, mimetype: str) -> Response:
    """Offer a file to be saved."""
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(contents, mimetype=mimetype, headers=headers)


@blueprint.get("/backup.json")
def download() -> ResponseReturnValue:
    """Hand over every hero."""
    characters = [hero.character for hero in roster().all_heroes()]
    if not characters:
        return render_template("no_hero.html"), 404
    return attachment(write_backup(characters), "tavern-backup.json", "application/json")


@blueprint.post("/restore")
@rate_limit(RESTORES)
@move(RestoreForm, show)
def restore(form: RestoreForm) -> ResponseReturnValue:
    """Add the backup's heroes beside those who are here. It replaces nobody."""
    missing = _not_among(form.heroes, roster().all_heroes())
    for hero in missing:
        hero.mark("imported")
    roster().add_many(missing)
    here = len(form.heroes) - len(missing)
    flash(f"Heroes restored: {len(missing)}." + (f" Already here: {here}." if here else ""))
    return redirect(url_for("roster.show"), 303)


def _not_among(arrivals: list[Hero], present: list[Hero]) -> list[Hero]:
    """Leave out each hero who is here unchanged, so that restoring twice does it once."""
    unmatched, missing = [hero.character for hero in present], []
    for hero in arrivals:
        if hero.character in unmatched:
            unmatched.remove(hero.character)
        else:
            missing.append(hero)
    return missing
