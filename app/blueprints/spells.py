"""Every spell, to search and to read."""

from flask import Blueprint, abort, render_template, request

from app.web.compendium import current_compendium
from app.web.spell_search import SpellSearch, by_level

blueprint = Blueprint("spells", __name__)


@blueprint.get("/spells")
def search() -> str:
    """List the spells that match a search, the player's own among them."""
    compendium, wanted = current_compendium(), SpellSearch.read(request.args)
    found = wanted.find(compendium.spells.values())
    classes = sorted({name for spell in compendium.spells.values() for name in spell.classes})
    return render_template(
        "spells/search.html",
        search=wanted,
        count=len(found),
        levels=by_level(found),
        classes=classes,
    )


@blueprint.get("/spell")
def show() -> str:
    """Show a spell in full. Its name is in the query, since an own one may not suit a path."""
    spell = current_compendium().spells.get(request.args.get("name", "")) or abort(404)
    return render_template("spells/show.html", spell=spell)
