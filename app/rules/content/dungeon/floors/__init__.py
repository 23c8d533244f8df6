"""The five floors under the tavern."""

from app.rules.content.dungeon.floors.abbey import ABBEY
from app.rules.content.dungeon.floors.cellars import CELLARS
from app.rules.content.dungeon.floors.garden import GARDEN
from app.rules.content.dungeon.floors.kiln import KILN
from app.rules.content.dungeon.floors.market import MARKET

FLOORS = (CELLARS, MARKET, ABBEY, GARDEN, KILN)
