"""The fight lab: a party against an encounter or a day, with its odds, replays and links."""

from app.blueprints.lab.views import blueprint

__all__ = ["blueprint"]
