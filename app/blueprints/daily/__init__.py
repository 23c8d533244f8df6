"""The daily delve. Its rooms and fights are the dungeon's own pages, at addresses of its own."""

from app.blueprints.daily.addresses import add_addresses
from app.blueprints.daily.views import blueprint

__all__ = ["add_addresses", "blueprint"]
