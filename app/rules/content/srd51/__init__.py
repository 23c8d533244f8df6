"""The rows of the System Reference Document 5.1."""

from app.rules.content.srd51.actions import BASIC_ACTIONS
from app.rules.content.srd51.backgrounds import ALIGNMENT, BACKGROUND, BACKGROUNDS
from app.rules.content.srd51.classes import CLASSES, SUBCLASSES
from app.rules.content.srd51.conditions import LASTING
from app.rules.content.srd51.equipment import STOCK
from app.rules.content.srd51.feats import FEATS
from app.rules.content.srd51.lasting_effects import LASTING_EFFECTS
from app.rules.content.srd51.magic_items import MAGIC_ITEMS
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.content.srd51.races import RACES, SUBRACES
from app.rules.content.srd51.sheet_conditions import SHEET_CONDITIONS
from app.rules.content.srd51.skills import LANGUAGES, SECRET_LANGUAGES, SKILLS, TOOLS
from app.rules.content.srd51.spells import SPELLS
from app.rules.schema.characters import Language, Tool
from app.rules.schema.compendium import CompendiumRow

ROWS: tuple[CompendiumRow, ...] = (
    *RACES,
    *SUBRACES,
    *CLASSES,
    *SUBCLASSES,
    *BACKGROUNDS,
    *FEATS,
    BACKGROUND,
    ALIGNMENT,
    *SKILLS.values(),
    *map(Language, (*LANGUAGES, *SECRET_LANGUAGES)),
    *map(Tool, TOOLS),
    *SPELLS,
    *STOCK,
    *MAGIC_ITEMS,
    *MONSTERS.values(),
    *BASIC_ACTIONS,
    *LASTING,
    *SHEET_CONDITIONS,
    *LASTING_EFFECTS,
)
