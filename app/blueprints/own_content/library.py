"""All of a player's own rows: the list, a new one, and a file of them for a friend."""

from io import BytesIO
from typing import NamedTuple

from flask import Blueprint, flash, g, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.own_content import forms
from app.formats.own_file import FILE_NAME, write_own_file
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects import effects_of
from app.rules.own_content.preview import description_of, is_blank
from app.rules.own_content.rows import (
    KINDS,
    OwnRow,
    is_own,
    kind_of,
    own_rows,
)
from app.rules.own_content.suggestions import owners_for
from app.web.compendium import current_compendium
from app.web.forms import form_for
from app.web.limits import IMPORTS, rate_limit
from app.web.moves import Problem, move
from app.web.own_content import add_rows
from app.web.something_else import row_url

blueprint = Blueprint("library", __name__)


class Entry(NamedTuple):
    """A row in the list. ``mark`` is its position, which is short enough for a link to hold all."""

    kind: str
    name: str
    gist: str
    mark: int


@blueprint.get("")
def show() -> str:
    """List the rows by kind, after those that have only a name."""
    compendium = current_compendium()
    shelves: dict[str, list[Entry]] = {kind: [] for kind in ("", *KINDS)}
    for mark, row in sorted(enumerate(own_rows(compendium)), key=lambda pair: pair[1].name):
        shelf = "" if is_blank(compendium, row) else kind_of(row)
        shelves[shelf].append(Entry(kind_of(row), row.name, _gist(row), mark))
    return render_template(
        "own_content/library.html",
        shelves={kind: entries for kind, entries in shelves.items() if entries},
        version=_version(),
        form=form_for(forms.ImportForm),
    )


@blueprint.get("/new")
def ask_name() -> str:
    """Ask for a new row's name, and for the race of a subrace or the class of a subclass."""
    kind = _kind()
    return render_template(
        "own_content/new.html",
        kind=kind,
        typed=form_for(forms.NewForm).typed(kind),
        owners=owners_for(current_compendium(), kind),
    )


@blueprint.post("/new")
@move(forms.NewForm, ask_name)
def create(form: forms.NewForm) -> ResponseReturnValue:
    """Make a row with only a name, and go on to what it does."""
    typed = form.typed(_kind())
    if not typed.name:
        raise Refusal("Give it a name.")
    name = typed.pick()
    if is_own(current_compendium(), typed.kind, name):
        return redirect(row_url(typed.kind, name), 303)
    flash(f"The free rules have {name} already, so it is there for any hero to pick.")
    return redirect_here()


@blueprint.get("/export.json")
def export() -> ResponseReturnValue:
    """Download the ticked rows and those that they need, or all if none is ticked."""
    rows, ticked = own_rows(current_compendium()), set(request.args.getlist("r"))
    if ticked and request.args.get("version") != _version():
        g.problems = [Problem("Your content has changed since that page. Please tick it again.")]
        return show(), 409
    chosen = [row for mark, row in enumerate(rows) if str(mark) in ticked or not ticked]
    contents = BytesIO(write_own_file(current_compendium(), chosen))
    response = send_file(contents, "application/json", as_attachment=True, download_name=FILE_NAME)
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/import")
@rate_limit(IMPORTS)
@move(forms.ImportForm, show)
def import_file(form: forms.ImportForm) -> ResponseReturnValue:
    """Add a friend's rows. None replaces one of the player's."""
    had = len(own_rows(current_compendium()))
    renames = add_rows(form.rows)
    added = len(own_rows(current_compendium())) - had
    known = f" You had {len(form.rows) - added} already." if added < len(form.rows) else ""
    flash(f"Added {added} to your own content.{known}")
    if renames:
        pairs = "; ".join(f"{old} is here as {new}" for (_, old), new in renames.items())
        flash(f"You have others by the same names, which are unchanged: {pairs}.")
    return redirect_here()


def redirect_here() -> ResponseReturnValue:
    """Redirect to the list."""
    return redirect(url_for("own_content.library.show"), 303)


def in_place_of_page() -> ResponseReturnValue:
    """Answer for the page of a row that is gone: with the list, and any refusal on it."""
    return show() if g.get("problems") else redirect_here()


def _kind() -> str:
    kind = request.args.get("kind", "")
    return kind if kind in KINDS else "feat"


def _version() -> str:
    return current_compendium().digest[:12]


def _gist(row: OwnRow) -> str:
    sentences = " ".join(effect.sentence for effect in effects_of(row))
    return description_of(row) or sentences
