"""The bestiary's list, and each monster's page."""

from flask import Blueprint, abort, render_template

from app.narration.actions import describe_action
from app.rules.core.character import ABILITIES, modifier
from app.rules.encounters.bestiary import by_challenge
from app.web.compendium import current_compendium

blueprint = Blueprint("bestiary", __name__)


@blueprint.get("/bestiary")
def index() -> str:
    """List every monster."""
    return render_template("bestiary/index.html")


@blueprint.get("/bestiary/<name>")
def show(name: str) -> str:
    """Show one monster."""
    monster = current_compendium().monsters.get(name) or abort(404)
    scores = zip(ABILITIES, monster.scores, map(modifier, monster.scores), strict=True)
    return render_template(
        "bestiary/show.html",
        monster=monster,
        challenge=next(
            key for key, group in by_challenge(current_compendium()).items() if monster in group
        ),
        scores=list(scores),
        actions=[(action.name, describe_action(action)) for action in monster.actions],
        spells=[current_compendium().spells[spell] for spell in monster.caster.spells]
        if monster.caster
        else [],
    )
