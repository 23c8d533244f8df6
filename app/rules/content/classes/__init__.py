"""The twelve classes, each with the SRD's one subclass."""

from app.rules.content.classes.barbarian import BARBARIAN
from app.rules.content.classes.bard import BARD
from app.rules.content.classes.cleric import CLERIC
from app.rules.content.classes.druid import DRUID
from app.rules.content.classes.fighter import FIGHTER
from app.rules.content.classes.monk import MONK
from app.rules.content.classes.paladin import PALADIN
from app.rules.content.classes.ranger import RANGER
from app.rules.content.classes.rogue import ROGUE
from app.rules.content.classes.sorcerer import SORCERER
from app.rules.content.classes.warlock import WARLOCK
from app.rules.content.classes.wizard import WIZARD

CLASSES = {
    row.name: row
    for row in (
        *(BARBARIAN, BARD, CLERIC, DRUID, FIGHTER, MONK),
        *(PALADIN, RANGER, ROGUE, SORCERER, WARLOCK, WIZARD),
    )
}
