"""The word games: a menu, the two games with the built-in words, and the pupils' pages."""

from flask import Blueprint, render_template

from app.blueprints.words import games, pupils
from app.storage.class_lists import ClassLists
from app.storage.sessions import player_session

blueprint = Blueprint("words", __name__)
blueprint.register_blueprint(games.blueprint)
blueprint.register_blueprint(pupils.blueprint)


@blueprint.get("/words")
def menu() -> str:
    """Offer both games, the box for a class code, and the teacher's own lists."""
    return render_template("words/menu.html", kept=ClassLists(player_session()).kept())
