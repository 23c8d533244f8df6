"""A teacher's side of a class list: writing it, sharing it and seeing how the class did."""

from app.blueprints.lists import forgetting, teams
from app.blueprints.lists.access import owns_list
from app.blueprints.lists.views import blueprint

blueprint.register_blueprint(forgetting.blueprint)
blueprint.register_blueprint(teams.blueprint)
blueprint.add_app_template_global(owns_list)

__all__ = ["blueprint"]
