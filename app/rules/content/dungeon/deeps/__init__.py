"""The deeps: fifteen floors below the Kiln, down which the tavern's rent must be carried."""

from app.rules.content.dungeon.deeps import courts, holdings, outer_office, residence, treasury

DEEPS = (
    *outer_office.FLOORS,
    *holdings.FLOORS,
    *treasury.FLOORS,
    *courts.FLOORS,
    *residence.FLOORS,
)
