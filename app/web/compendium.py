"""The content that this request is played with."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import g

from app.rules.schema.compendium import Compendium
from app.storage.sessions import player_session


def current_compendium() -> Compendium:
    """Return the player's compendium. Views look content up here, or in ``hero.compendium``."""
    shown: Compendium | None = g.get("shown_compendium")
    return shown or player_session().compendium


@contextmanager
def showing(compendium: Compendium) -> Iterator[None]:
    """Make another player's compendium the current one, while their hero is rendered."""
    g.shown_compendium = compendium
    try:
        yield
    finally:
        del g.shown_compendium
