"""A teacher's side of a class list: writing it, sharing it and seeing how the class did."""

from flask import Blueprint

from app.blueprints.lists import keeping, writing

blueprint = Blueprint("lists", __name__, url_prefix="/lists")
blueprint.register_blueprint(writing.blueprint)
blueprint.register_blueprint(keeping.blueprint)
blueprint.register_error_handler(403, keeping.ask_for_key)
