"""The five floors under the tavern."""

from app.rules.content.dungeon.floors.abbey import ABBEY
from app.rules.content.dungeon.floors.cellars import CELLARS
from app.rules.content.dungeon.floors.garden import GARDEN
from app.rules.content.dungeon.floors.kiln import KILN
from app.rules.content.dungeon.floors.market import MARKET
from app.rules.content.dungeon.rooms import abbey, cellars, garden, kiln, market

FLOORS = (
    cellars.ROOMS.added_to(CELLARS),
    market.ROOMS.added_to(MARKET),
    abbey.ROOMS.added_to(ABBEY),
    garden.ROOMS.added_to(GARDEN),
    kiln.ROOMS.added_to(KILN),
)
