"""A player's own races, classes, feats, spells and the like."""

from app.blueprints.own_content.views import blueprint

__all__ = ["blueprint"]
