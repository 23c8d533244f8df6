"""Wands."""

from app.rules.content.srd51.actions import (
    HUGE_AREA,
)
from app.rules.content.srd51.conditions import (
    FRIGHTENED,
    PARALYZED,
)
from app.rules.content.srd51.magic_items.common import (
    RARITY_BY_BONUS,
    THREE_CHARGES,
    attuned,
    magic_item,
    spells,
    use,
    with_kinds,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
    Apply,
    Cost,
    Save,
)
from app.rules.schema.items import Charges, Item, ItemSpell
from app.rules.schema.modifiers import (
    Modifier,
)

SEVEN_CHARGES = Charges(7, Dice(1, 6, 1))
CONE_OF_FEAR = Action(
    "wand of fear",
    (Save("Wisdom", (Apply(FRIGHTENED, repeat=True),), dc=15, magic=True),),
    targets=HUGE_AREA,
    costs=(Cost("wand of fear", 2),),
    kind="item",
)
PARALYSIS = Save("Constitution", (Apply(PARALYZED, repeat=True),), dc=15, magic=True)


def _war_mage(bonus: int) -> Item:
    summary = f"For a spellcaster. +{bonus} to spell attacks, which ignore half cover."
    name = f"wand of the war mage +{bonus}"
    return attuned(name, RARITY_BY_BONUS[bonus], summary, Modifier("spell attack", bonus))


WANDS = (
    *with_kinds(
        attuned(
            "wand of the war mage, +1, +2, or +3",
            "varies",
            "For a spellcaster. A bonus to spell attacks.",
        ),
        map(_war_mage, RARITY_BY_BONUS),
    ),
    attuned(
        "wand of binding",
        "rare",
        "For a spellcaster. Casts hold person (2 charges) and hold monster (5), at DC 17. A charge"
        " gives advantage against being held.",
        charges=SEVEN_CHARGES,
        spells=spells(("hold person", 2), ("hold monster", 5), dc=17),
    ),
    attuned(
        "wand of enemy detection",
        "rare",
        "For a charge, it points for a minute to the nearest foe within 60 feet, seen or not.",
        charges=SEVEN_CHARGES,
        noncombat=True,
    ),
    attuned(
        "wand of fear",
        "rare",
        "A charge commands a foe to flee or grovel, and 2 frighten a 60-foot cone (DC 15 Wisdom).",
        charges=SEVEN_CHARGES,
        spells=spells(("command", 1), dc=15),
        actions=(CONE_OF_FEAR,),
    ),
    attuned(
        "wand of fireballs",
        "rare",
        "For a spellcaster. A charge casts fireball (DC 15), and each further one adds a level.",
        charges=SEVEN_CHARGES,
        spells=(ItemSpell("fireball", dc=15, upcasts=True),),
    ),
    attuned(
        "wand of lightning bolts",
        "rare",
        "For a spellcaster. A charge casts lightning bolt (DC 15), and each further one adds a"
        " level.",
        charges=SEVEN_CHARGES,
        spells=(ItemSpell("lightning bolt", dc=15, upcasts=True),),
    ),
    magic_item(
        "wand of magic detection",
        "uncommon",
        "A charge casts detect magic.",
        charges=THREE_CHARGES,
        noncombat=True,
    ),
    magic_item(
        "wand of magic missiles",
        "uncommon",
        "A charge casts magic missile, and each further one adds a dart.",
        charges=SEVEN_CHARGES,
        spells=(ItemSpell("magic missile", upcasts=True),),
    ),
    attuned(
        "wand of paralysis",
        "rare",
        "For a spellcaster. A charge paralyses a foe for a minute, or until a DC 15 Constitution"
        " save.",
        charges=SEVEN_CHARGES,
        actions=(use("wand of paralysis", PARALYSIS),),
    ),
    attuned(
        "wand of polymorph",
        "very rare",
        "For a spellcaster. A charge casts polymorph (DC 15).",
        charges=SEVEN_CHARGES,
        spells=spells(("polymorph", 1), dc=15),
    ),
    magic_item(
        "wand of secrets",
        "uncommon",
        "For a charge, it points to the nearest trap or secret door within 30 feet.",
        charges=THREE_CHARGES,
        noncombat=True,
    ),
    attuned(
        "wand of web",
        "uncommon",
        "For a spellcaster. A charge casts web (DC 15).",
        charges=SEVEN_CHARGES,
        spells=spells(("web", 1), dc=15),
    ),
    attuned(
        "wand of wonder",
        "rare",
        "For a spellcaster. Each charge does something from a d100 table: fireball, rain,"
        " butterflies.",
        charges=SEVEN_CHARGES,
    ),
)
