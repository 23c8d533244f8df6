"""The built-in rows. Other layers take a ``Compendium`` as an argument and never import these."""

from app.rules.content import srd51
from app.rules.content.dungeon.deeps import DEEPS
from app.rules.content.dungeon.deeps.keepers import DEEP_KEEPERS
from app.rules.content.dungeon.floors import FLOORS
from app.rules.content.dungeon.hirelings import HIRELINGS
from app.rules.content.dungeon.keepers import KEEPERS
from app.rules.content.dungeon.tricksters import TRICKSTERS
from app.rules.schema.compendium import Compendium

# All built-in content. A player's own rows are added on top of it.
SRD = Compendium().with_rows(
    (*srd51.ROWS, *KEEPERS, *TRICKSTERS, *DEEP_KEEPERS, *FLOORS, *DEEPS, *HIRELINGS)
)
