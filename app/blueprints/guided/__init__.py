"""The guided builder: a fifth-edition hero, one explained step at a time."""

from app.blueprints.guided.views import blueprint

__all__ = ["blueprint"]
