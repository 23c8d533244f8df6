"""The combat page, for duels and battles alike."""

from app.blueprints.combat.views import blueprint

__all__ = ["blueprint"]
