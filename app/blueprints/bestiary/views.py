"""The bestiary's list, and each monster's page."""

from itertools import groupby
from operator import attrgetter

from flask import Blueprint, abort, render_template, request

from app.blueprints.bestiary import own_monsters
from app.blueprints.bestiary.forms import search_in
from app.narration.stat_block import StatBlock, stat_block_of
from app.rules.encounters.bestiary import monster_called
from app.rules.encounters.monster_search import QUALITIES
from app.rules.schema.monsters import CHALLENGES, CREATURE_TYPES, SIZES, Monster
from app.web.compendium import current_compendium

blueprint = Blueprint("bestiary", __name__)
blueprint.register_blueprint(own_monsters.blueprint)
PAGE_SIZE = 360  # the SRD's monsters and a few more, which keeps a page under 60 KB


@blueprint.app_template_global()
def stat_block(monster: Monster) -> StatBlock:
    """Return a monster in words, for the macro that draws it."""
    return stat_block_of(current_compendium(), monster)


@blueprint.get("/bestiary")
def index() -> str:
    """List the monsters that match a search, the player's own among them."""
    compendium, search = current_compendium(), search_in(request.args)
    found = search.find(compendium)
    start = max(0, min(request.args.get("start", 0, type=int), len(found) - 1))
    shown = found[start : start + PAGE_SIZE]
    return render_template(
        "bestiary/index.html",
        search=search,
        count=len(found),
        groups=[list(group) for _, group in groupby(shown, attrgetter("challenge"))],
        next_start=start + PAGE_SIZE if start + PAGE_SIZE < len(found) else 0,
        challenges=CHALLENGES,
        types=CREATURE_TYPES,
        sizes=SIZES,
        qualities=QUALITIES,
    )


@blueprint.get("/bestiary/<path:name>")
def show(name: str) -> str:
    """Show one monster, which is found by any of its names."""
    monster = monster_called(current_compendium(), name) or abort(404)
    return render_template("bestiary/show.html", monster=monster)
