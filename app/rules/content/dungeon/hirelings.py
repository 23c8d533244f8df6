"""The hirelings available at the inn."""

from app.rules.core.money import GP
from app.rules.schema.dungeon import HirelingOffer


def _seasoned(name: str, level: int, gold: int, pitch: str) -> HirelingOffer:
    """Return a hireling for the deeps, who comes at a level where the hero is still the better."""
    return HirelingOffer(name=name, fee=gold * GP, pitch=pitch, free_at_first=False, level=level)


HIRELINGS = (
    HirelingOffer(
        name="guard", fee=25 * GP, pitch="Hard to hit, and stands between you and the teeth."
    ),
    HirelingOffer(
        name="acolyte", fee=40 * GP, pitch="Frail, but can bless you and close your wounds."
    ),
    HirelingOffer(
        name="tribal warrior",
        fee=20 * GP,
        pitch="Thin armour and a sure spear, best with you alongside.",
    ),
    HirelingOffer(
        name="mastiff", fee=10 * GP, pitch="Cheap, loyal, and good at knocking people over."
    ),
    HirelingOffer(
        name="scout",
        fee=400 * GP,
        pitch="Two attacks a round, with bow or blade.",
        free_at_first=False,
    ),
    _seasoned("berserker", 6, 1000, "Takes a great deal of killing, and does not duck."),
    _seasoned("priest", 6, 1200, "Mends you, and has something stronger for the other side."),
    _seasoned("veteran", 9, 3000, "Three attacks a round, and has seen worse than this."),
    _seasoned("gladiator", 13, 8000, "Knocks things over, and looks round for the applause."),
    _seasoned("shield guardian", 17, 15_000, "Mends itself, and has never asked for a day off."),
    _seasoned("mage", 17, 15_000, "Clears a room, so long as nobody in it gets a turn."),
)
