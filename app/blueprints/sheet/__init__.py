"""The character sheet, and the forms that change it during a game at a real table."""

from app.blueprints.sheet import active, casting, rolling
from app.blueprints.sheet.views import blueprint

blueprint.register_blueprint(active.blueprint)
blueprint.register_blueprint(casting.blueprint)
blueprint.register_blueprint(rolling.blueprint)

__all__ = ["blueprint"]
