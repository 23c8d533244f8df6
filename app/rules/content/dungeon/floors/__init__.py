"""The five floors under the tavern, and the kinds of door that each step may offer."""

from app.rules.content.dungeon.floors.abbey import ABBEY
from app.rules.content.dungeon.floors.cellars import CELLARS
from app.rules.content.dungeon.floors.garden import GARDEN
from app.rules.content.dungeon.floors.kiln import KILN
from app.rules.content.dungeon.floors.market import MARKET
from app.rules.schema.floors import RoomKind

FLOORS = dict(enumerate((CELLARS, MARKET, ABBEY, GARDEN, KILN), start=1))
LAST_FLOOR = len(FLOORS)

# For each step before the keeper's, one of its spreads is drawn: the mild, risky and deadly door.
# fmt: off
SPREADS: tuple[tuple[tuple[RoomKind, RoomKind, RoomKind], ...], ...] = (
    (("fight", "fight", "fight"),),
    (("obstacle", "fight", "fight"), ("fight", "trap", "fight"), ("fight", "fight", "obstacle")),
    (("fight", "runes", "fight"), ("fight", "fight", "trap"), ("trap", "fight", "fight")),
    (("rest", "fight", "fight"), ("rest", "trap", "fight"), ("rest", "fight", "obstacle")),
    (("fight", "obstacle", "fight"), ("fight", "treasure", "fight"), ("fight", "fight", "fight")),
    (("trap", "fight", "fight"), ("fight", "runes", "fight"), ("fight", "fight", "runes")),
    (("fight", "fight", "fight"), ("fight", "fight", "trap")),
    (("rest", "treasure", "fight"), ("rest", "fight", "treasure")),
)
# fmt: on
