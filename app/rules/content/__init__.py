"""Rows, and nothing else. The other layers are handed a ``Compendium``, and never import these."""

from app.rules.content import srd51
from app.rules.content.dungeon.floors import FLOORS
from app.rules.content.dungeon.hirelings import HIRELINGS
from app.rules.schema.compendium import Compendium

# Everything that the tavern ships. A player's own rows are laid over it.
SRD = Compendium().with_rows((*srd51.ROWS, *FLOORS, *HIRELINGS))
