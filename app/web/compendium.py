"""The content that this request is played with."""

from app.rules.schema.compendium import Compendium
from app.storage.sessions import player_session


def current_compendium() -> Compendium:
    """Return the player's compendium. Views look content up here, or in ``hero.compendium``."""
    return player_session().compendium
