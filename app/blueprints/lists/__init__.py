"""A teacher's side of a class list: writing it, sharing it and seeing how the class did."""

from app.blueprints.lists.views import blueprint

__all__ = ["blueprint"]
