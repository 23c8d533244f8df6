"""The word games: a menu, the two games with the built-in words, and the pupils' pages."""

from app.blueprints.words.views import blueprint

__all__ = ["blueprint"]
