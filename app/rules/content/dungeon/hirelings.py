"""The hirelings available at the inn."""

from app.rules.core.money import GP
from app.rules.schema.dungeon import HirelingOffer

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
)
