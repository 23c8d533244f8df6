"""The twelve classes, each with the SRD's one subclass."""

from app.rules.content.srd51.classes.barbarian import BARBARIAN, BERSERKER
from app.rules.content.srd51.classes.bard import BARD, LORE
from app.rules.content.srd51.classes.cleric import CLERIC, LIFE
from app.rules.content.srd51.classes.druid import CIRCLE_OF_THE_LAND, DRUID
from app.rules.content.srd51.classes.fighter import CHAMPION, FIGHTER
from app.rules.content.srd51.classes.monk import MONK, OPEN_HAND
from app.rules.content.srd51.classes.paladin import DEVOTION, PALADIN
from app.rules.content.srd51.classes.ranger import HUNTER, RANGER
from app.rules.content.srd51.classes.rogue import ROGUE, THIEF
from app.rules.content.srd51.classes.sorcerer import DRACONIC, SORCERER
from app.rules.content.srd51.classes.warlock import FIEND, WARLOCK
from app.rules.content.srd51.classes.wizard import EVOCATION, WIZARD

CLASSES = (
    BARBARIAN,
    BARD,
    CLERIC,
    DRUID,
    FIGHTER,
    MONK,
    PALADIN,
    RANGER,
    ROGUE,
    SORCERER,
    WARLOCK,
    WIZARD,
)
SUBCLASSES = (
    BERSERKER,
    LORE,
    LIFE,
    CIRCLE_OF_THE_LAND,
    CHAMPION,
    OPEN_HAND,
    DEVOTION,
    HUNTER,
    THIEF,
    DRACONIC,
    FIEND,
    EVOCATION,
)
