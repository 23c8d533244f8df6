"""The twelve classes, each with the SRD's one subclass."""

from app.rules.content.srd51.classes.barbarian import BARBARIAN
from app.rules.content.srd51.classes.bard import BARD
from app.rules.content.srd51.classes.cleric import CLERIC
from app.rules.content.srd51.classes.druid import DRUID
from app.rules.content.srd51.classes.fighter import FIGHTER
from app.rules.content.srd51.classes.monk import MONK
from app.rules.content.srd51.classes.paladin import PALADIN
from app.rules.content.srd51.classes.ranger import RANGER
from app.rules.content.srd51.classes.rogue import ROGUE
from app.rules.content.srd51.classes.sorcerer import SORCERER
from app.rules.content.srd51.classes.warlock import WARLOCK
from app.rules.content.srd51.classes.wizard import WIZARD

CLASSES = {
    row.name: row
    for row in (
        *(BARBARIAN, BARD, CLERIC, DRUID, FIGHTER, MONK),
        *(PALADIN, RANGER, ROGUE, SORCERER, WARLOCK, WIZARD),
    )
}
