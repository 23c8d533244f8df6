"""Further rooms for each of the five floors, so that a second try is mostly new."""

from typing import NamedTuple

from msgspec.structs import replace

from app.rules.schema.dungeon import Encounter, Floor, Site, Trial


class Rooms(NamedTuple):
    """Rooms of every kind, for one floor."""

    mild: tuple[Encounter, ...]
    risky: tuple[Encounter, ...]
    deadly: tuple[Encounter, ...]
    traps: tuple[Trial, ...]
    obstacles: tuple[Trial, ...]
    camps: tuple[Site, ...]
    caches: tuple[Site, ...]
    locks: tuple[Site, ...]

    def added_to(self, floor: Floor) -> Floor:
        """Return the floor with these rooms after its own."""
        fights = zip(floor.fights, (self.mild, self.risky, self.deadly), strict=True)
        return replace(
            floor,
            fights=tuple(own + further for own, further in fights),
            traps=floor.traps + self.traps,
            obstacles=floor.obstacles + self.obstacles,
            camps=floor.camps + self.camps,
            caches=floor.caches + self.caches,
            locks=floor.locks + self.locks,
        )
