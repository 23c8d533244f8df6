"""Actions that a stat block lists for the table, and that a battle without a grid does not play."""

from app.rules.schema.actions import Trait


def unplayed_action(name: str, summary: str) -> Trait:
    """Return an action that could change a fight at the table."""
    return Trait(name, summary, listed_as="action")


def noncombat_action(name: str, summary: str) -> Trait:
    """Return an action that would not change a fight, even at the table."""
    return Trait(name, summary, noncombat=True, listed_as="action")


DETECT = Trait(
    "detect", "Looks about, with a Perception check.", noncombat=True, listed_as="legendary"
)
ETHEREALNESS = unplayed_action("etherealness", "Steps into the Ethereal Plane, or out of it.")
TELEPORT = unplayed_action("teleport", "Blinks up to 120 ft, to a free spot in view.")
