"""Staffs and rods. Any staff can be wielded as a quarterstaff."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    EVERY_FOE,
    HUGE_AREA,
    LARGE_AREA,
)
from app.rules.content.srd51.conditions import (
    CHARMED,
    FRIGHTENED,
    PARALYZED,
)
from app.rules.content.srd51.magic_items.common import (
    MAGIC_RESISTANCE,
    ONCE_A_DAY,
    THREE_CHARGES,
    absorption,
    attuned,
    magic_item,
    spells,
    use,
    uses_up,
)
from app.rules.content.srd51.magic_items.summons import summoning
from app.rules.content.srd51.magic_items.weapons import extra, magic_weapon
from app.rules.content.srd51.powers import (
    WHOLE_PARTY,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    MINUTE,
    Action,
    Apply,
    Condition,
    Cost,
    Damage,
    Effect,
    Paid,
    Save,
)
from app.rules.schema.items import Charges, Item, ItemSpell
from app.rules.schema.modifiers import (
    Modifier,
    advantage,
    resistance,
    state,
)

TEN_CHARGES = Charges(10, Dice(1, 6, 4))
SPELL_ATTACK = Modifier("spell attack", 2)
TERROR = Save("Wisdom", (Apply(FRIGHTENED, repeat=True),), dc=17, magic=True)
# Two of the staff's five daily powers throw this bolt.
LIGHTNING_STRIKE = Action(
    "lightning strike",
    (
        Save(
            "Dexterity",
            (Damage(Dice(9, 6), "lightning", magic=True),),
            dc=17,
            half=True,
            magic=True,
        ),
    ),
    targets=LARGE_AREA,
    costs=(Cost("staff of thunder and lightning", 2),),
    kind="item",
)
ALERT = Condition(
    "alerted",
    "+1 to armour class and saves, and senses the invisible.",
    modifiers=(Modifier("armor class"), Modifier("saves"), *state("sees the unseen")),
    worth=0.1,
    adjective=True,
)


def _staff(item: Item, bonus: int = 0, *riders: Effect) -> Item:
    return magic_weapon("quarterstaff", item, bonus, *riders)


def _for_a_charge(name: str, effect: Effect) -> Paid:
    return Paid(name, Cost(name), (effect,))


STAFFS = (
    _staff(
        attuned(
            "staff of charming",
            "rare",
            "For any caster but a paladin or ranger. A charge casts charm person,"
            " command or comprehend languages, or reflects an enchantment that you saved against."
            " Once a day, it turns such a failed save into a success.",
            charges=Charges(10, Dice(1, 8, 2)),
            spells=spells(("charm person", 1), ("command", 1), ("comprehend languages", 1)),
        )
    ),
    _staff(
        attuned(
            "staff of fire",
            "very rare",
            "For a druid, sorcerer, warlock or wizard. You take half fire damage. Casts burning"
            " hands (1 charge), fireball (3) and wall of fire (4).",
            *resistance("fire"),
            charges=TEN_CHARGES,
            spells=spells(("burning hands", 1), ("fireball", 3), ("wall of fire", 4)),
        )
    ),
    _staff(
        attuned(
            "staff of frost",
            "very rare",
            "For a druid, sorcerer, warlock or wizard. You take half cold damage. Casts fog cloud"
            " (1 charge), ice storm (4), wall of ice (4) and cone of cold (5).",
            *resistance("cold"),
            charges=TEN_CHARGES,
            spells=spells(
                ("fog cloud", 1), ("ice storm", 4), ("wall of ice", 4), ("cone of cold", 5)
            ),
        )
    ),
    _staff(
        attuned(
            "staff of healing",
            "rare",
            "For a bard, cleric or druid. Casts cure wounds (a charge for each level, up to 4),"
            " lesser restoration (2) and mass cure wounds (5).",
            charges=TEN_CHARGES,
            spells=(
                *(ItemSpell("cure wounds", level, level) for level in range(1, 5)),
                *spells(("lesser restoration", 2), ("mass cure wounds", 5)),
            ),
        )
    ),
    _staff(
        attuned(
            "staff of power",
            "very rare",
            "For a sorcerer, warlock or wizard. +2 as a weapon, and to armour class, saves and"
            " spell attacks. A charge adds 1d6 force to a hit, or casts magic missile or ray of"
            " enfeeblement. Also levitate (2), globe of invulnerability (6), and for 5 each: cone"
            " of cold, hold monster, wall of force, and level 5 fireball or lightning bolt. It"
            " explodes if broken.",
            Modifier("armor class", 2),
            Modifier("saves", 2),
            SPELL_ATTACK,
            charges=Charges(20, Dice(2, 8, 4)),
            spells=(
                ItemSpell("magic missile"),
                ItemSpell("fireball", 5, level=5),
                ItemSpell("lightning bolt", 5, level=5),
                *spells(("cone of cold", 5), ("hold monster", 5), ("wall of force", 5)),
                *spells(("ray of enfeeblement", 1), ("levitate", 2)),
                ItemSpell("globe of invulnerability", 6),
            ),
        ),
        2,
    ),
    _staff(
        attuned(
            "staff of striking",
            "very rare",
            "+3. Each charge adds 1d6 force to a hit, up to 3 at once.",
            charges=TEN_CHARGES,
        ),
        3,
        _for_a_charge("staff of striking", extra(Dice(1, 6), "force")),
    ),
    _staff(
        attuned(
            "staff of swarming insects",
            "rare",
            "For any caster but a paladin or ranger. Hides you in a 30-foot cloud"
            " of flies (1 charge), or casts giant insect (4) and insect plague (5).",
            charges=TEN_CHARGES,
            spells=spells(("giant insect", 4), ("insect plague", 5)),
        )
    ),
    _staff(
        attuned(
            "staff of the magi",
            "legendary",
            "For a sorcerer, warlock or wizard. +2 as a weapon and to spell attacks, and advantage"
            " on saves against spells. A reaction absorbs a spell as charges. Casts flaming"
            " sphere, invisibility, knock and web (2 each), dispel magic (3), ice storm and wall"
            " of fire (4), passwall and telekinesis (5), and conjure elemental, plane shift, and"
            " level 7 fireball or lightning bolt (7), with a few small spells free. It explodes if"
            " broken or overfilled.",
            SPELL_ATTACK,
            *MAGIC_RESISTANCE,
            charges=Charges(50, Dice(4, 6, 2)),
            spells=(
                *spells(
                    ("flaming sphere", 2), ("invisibility", 2), ("web", 2), ("enlarge/reduce", 0)
                ),
                *spells(("dispel magic", 3), ("ice storm", 4), ("wall of fire", 4)),
                *spells(("telekinesis", 5), ("conjure elemental", 7), ("plane shift", 7)),
                ItemSpell("fireball", 7, level=7),
                ItemSpell("lightning bolt", 7, level=7),
            ),
            triggers=tuple(
                replace(row, names=()) for row in absorption("staff of the magi", level=9)
            ),
        ),
        2,
    ),
    _staff(
        attuned(
            "staff of the python",
            "uncommon",
            "For a cleric, druid or warlock. Thrown down, it is a giant constrictor snake that"
            " obeys you. If the snake dies, the staff is lost.",
            actions=(
                replace(
                    summoning("staff of the python", "giant constrictor snake"),
                    name="throw down the python",
                    costs=(),
                ),
            ),
        )
    ),
    _staff(
        attuned(
            "staff of the woodlands",
            "rare",
            "For a druid. +2 as a weapon and to spell attacks. Casts pass without trace (free),"
            " animal friendship and speak with animals (1 charge), barkskin and locate animals or"
            " plants (2), speak with plants (3), awaken (5) and wall of thorns (6). A charge makes"
            " it a tree.",
            SPELL_ATTACK,
            charges=TEN_CHARGES,
            spells=spells(("barkskin", 2), ("wall of thorns", 6)),
        ),
        2,
    ),
    _staff(
        attuned(
            "staff of thunder and lightning",
            "very rare",
            "+2. Once a day each, at DC 17: 2d6 more lightning on a hit, a stunning hit, a 9d6"
            " line of lightning, a deafening 2d6 thunderclap, and those last two together.",
            charges=Charges(5),
            actions=(LIGHTNING_STRIKE,),
        ),
        2,
    ),
    _staff(
        attuned(
            "staff of withering",
            "rare",
            "For a cleric, druid or warlock. A charge adds 2d10 necrotic to a hit, and a failed DC"
            " 15 Constitution save gives an hour's disadvantage on Strength and Constitution.",
            charges=THREE_CHARGES,
        ),
        0,
        _for_a_charge("staff of withering", extra(Dice(2, 10), "necrotic")),
    ),
)

RODS = (
    magic_item(
        "immovable rod",
        "uncommon",
        "Its button pins it in the air, against 8,000 lb or any Strength check under 30.",
        weight=2,
        noncombat=True,
    ),
    attuned(
        "rod of absorption",
        "very rare",
        "A reaction swallows a spell aimed at you alone, for a charge a level. The stored levels"
        " pay for your own spells, up to level 5.",
        charges=uses_up(50),
        weight=2,
        triggers=absorption("rod of absorption", level=9),
    ),
    attuned(
        "rod of alertness",
        "very rare",
        "Advantage on initiative and Perception, and it casts four spells of detection. Planted"
        " once a day, it gives friends within 60 feet +1 to armour class and saves.",
        *advantage("initiative"),
        charges=ONCE_A_DAY,
        weight=2,
        actions=(
            replace(
                use("rod of alertness", Apply(ALERT, rounds=10 * MINUTE), targets=WHOLE_PARTY),
                aim="ally",
            ),
        ),
    ),
    magic_weapon(
        "mace",
        attuned(
            "rod of lordly might",
            "legendary",
            "A +3 mace whose buttons make it a flame tongue, axe, spear, ladder, ram or compass."
            " Once a day each, at DC 17, it drains 4d6, paralyses and terrifies.",
            charges=Charges(3),
            actions=(
                replace(use("rod of lordly might", TERROR, targets=HUGE_AREA), name="terrify"),
            ),
        ),
        3,
        _for_a_charge(
            "rod of lordly might",
            Save("Strength", (Apply(PARALYZED, repeat=True),), dc=17, magic=True),
        ),
    ),
    attuned(
        "rod of rulership",
        "rare",
        "Once a day, those within 120 feet who fail a DC 15 Wisdom save follow you for 8 hours.",
        charges=ONCE_A_DAY,
        weight=2,
        actions=(
            use(
                "rod of rulership",
                Save("Wisdom", (Apply(CHARMED),), dc=15, magic=True),
                targets=EVERY_FOE,
            ),
        ),
    ),
    magic_item(
        "rod of security",
        "very rare",
        "Every ten days, it takes a company to a private paradise, with 200 days to share out.",
        weight=2,
        noncombat=True,
    ),
)
