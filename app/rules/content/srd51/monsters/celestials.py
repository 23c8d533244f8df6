"""Angels, and the beasts of the upper planes."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import SMALL_AREA
from app.rules.content.srd51.conditions import BLINDED, POISONED
from app.rules.content.srd51.monsters.attacks import melee, ranged, routine, twice
from app.rules.content.srd51.monsters.beast_traits import charge
from app.rules.content.srd51.monsters.conditions import UNCONSCIOUS
from app.rules.content.srd51.monsters.noncombat_traits import noncombat
from app.rules.content.srd51.monsters.powers import constrict, healing_touch, legendary
from app.rules.content.srd51.monsters.table_actions import (
    TELEPORT,
    noncombat_action,
    unplayed_action,
)
from app.rules.content.srd51.monsters.traits import MAGIC_RESISTANCE, MAGIC_WEAPONS
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    DAY,
    Action,
    Apply,
    Condition,
    Cure,
    Damage,
    Heal,
    Save,
    Special,
    Trait,
)
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.modifiers import Modifier
from app.rules.schema.monsters import Caster, Monster

ANGELS_CURE = Cure(("blinded", "deafened", "poisoned", "mummy rot"))
ANGELS_TOUCH = "It also lifts any curse or disease."
ANGELIC_WEAPONS = Trait(
    "angelic weapons",
    "Whatever it wields is magical, and adds the radiant damage shown.",
    modifiers=MAGIC_WEAPONS.modifiers,
)
DIVINE_AWARENESS = noncombat("divine awareness", "No spoken lie gets past it.")
TAKE_MORTAL_SHAPE = noncombat_action(
    "change shape",
    "Becomes a beast or humanoid of its own challenge or less. It takes that body's armour "
    "class, speeds, Strength and Dexterity, and any gifts that it lacks.",
)
COUATL_VENOM = Save(
    "Constitution",
    (Apply(POISONED, rounds=DAY), Apply(replace(UNCONSCIOUS, counts_as="poisoned"), rounds=DAY)),
    dc=13,
)
UNICORN_HOOVES = melee("hooves", Dice(2, 6, 4), "bludgeoning", to_hit=7)
SHIMMERING = Condition(
    "shimmering",
    "+2 armour class.",
    modifiers=(Modifier("armor class", 2),),
    worth=0.1,
    adjective=True,
)
SHIMMERING_SHIELD = Action(
    "shimmering shield",
    (Apply(SHIMMERING, rounds=1, lingers=True),),
    aim="ally",
    area="within 60 ft",
)
SLAYING = Special("slay_weakened", Dice(0, 0, 100), effects=(Save("Constitution", (), dc=15),))
SEARING_BURST = Action(
    "searing burst",
    (
        Save(
            "Dexterity",
            (Damage(Dice(4, 6), "fire"), Damage(Dice(4, 6), "radiant")),
            dc=23,
            half=True,
            magic=True,
        ),
    ),
    targets=SMALL_AREA,
    area="10 ft radius",
)
BLINDING_GAZE = Action(
    "blinding gaze",
    (Save("Constitution", (Apply(BLINDED, rounds=DAY),), dc=15, never=("blind",)),),
    sight="target",
    area="within 30 ft",
    details="Only magic gives the sight back.",
)

MONSTERS = (
    Monster(
        "pegasus",
        size="large",
        creature_type="celestial",
        alignment="chaotic good",
        challenge=2,
        armor_class=12,
        hit_dice=Dice(7, 10, 21),
        scores=(18, 15, 16, 10, 15, 13),
        speed="60 ft, fly 90 ft",
        summary="It will carry the pure of heart, and has firm views on the rest.",
        actions=(melee("hooves", Dice(2, 6, 4), "bludgeoning", to_hit=6),),
        saves={"Dexterity": 4, "Wisdom": 4, "Charisma": 3},
        skills={"perception": 6},
        languages="understands Celestial, Common, Elvish, and Sylvan but cannot speak",
    ),
    Monster(
        "couatl",
        size="medium",
        creature_type="celestial",
        alignment="lawful good",
        challenge=4,
        armor_class=19,
        armor="natural armor",
        hit_dice=Dice(13, 8, 39),
        scores=(16, 20, 17, 18, 20, 18),
        speed="30 ft, fly 90 ft",
        summary="A rainbow with a long memory, and an errand older than your gods.",
        actions=(
            melee(
                "bite",
                Dice(1, 6, 5),
                "piercing",
                COUATL_VENOM,
                to_hit=8,
                details="Both last a day, but a friend's action wakes the sleeper.",
            ),
            melee(
                "constrict",
                Dice(2, 6, 3),
                "bludgeoning",
                constrict(dc=15, up_to="medium"),
                to_hit=6,
                reach=10,
                details="It holds one victim at a time.",
            ),
        ),
        traits=(
            MAGIC_WEAPONS,
            noncombat("shielded mind", "No magic can spy on it, find it, or read its heart."),
            TAKE_MORTAL_SHAPE,
        ),
        saves={"Constitution": 5, "Wisdom": 7, "Charisma": 6},
        resistances=("radiant",),
        immunities=("psychic", *NONMAGICAL),
        senses="truesight 120 ft",
        languages="all, telepathy 120 ft",
        caster=Caster(
            "Charisma",
            level=4,
            dc=14,
            attack=6,
            at_will=("detect evil and good", "detect magic", "detect thoughts"),
            per_day={
                "bless": 3,
                "create food and water": 3,
                "cure wounds": 3,
                "lesser restoration": 3,
                "protection from poison": 3,
                "sanctuary": 3,
                "shield": 3,
                "dream": 1,
                "greater restoration": 1,
                "scrying": 1,
            },
        ),
    ),
    Monster(
        "unicorn",
        size="large",
        creature_type="celestial",
        alignment="lawful good",
        challenge=5,
        armor_class=12,
        hit_dice=Dice(9, 10, 18),
        scores=(18, 14, 15, 11, 17, 16),
        speed="50 ft",
        summary="The forest's conscience, and it comes to a point.",
        actions=(
            *routine(melee("horn", Dice(1, 8, 4), "piercing", to_hit=7), UNICORN_HOOVES),
            healing_touch(Dice(2, 8, 2), Cure(("poisoned",)), "It also ends disease."),
            legendary(UNICORN_HOOVES),
            legendary(SHIMMERING_SHIELD, cost=2),
            legendary(Action("heal self", (Heal(Dice(2, 8, 2)),), aim="self"), cost=3),
        ),
        traits=(
            charge("horn", Dice(2, 8), "piercing", dc=15),
            MAGIC_RESISTANCE,
            MAGIC_WEAPONS,
            unplayed_action(
                "teleport",
                "Once a day, goes up to a mile to a place that it knows, with three willing "
                "companions from within 5 ft.",
            ),
        ),
        immunities=("poison", "charmed", "paralyzed", "poisoned"),
        senses="darkvision 60 ft",
        languages="Celestial, Elvish, Sylvan, telepathy 60 ft",
        pools={"healing touch": 3},
        caster=Caster(
            "Charisma",
            level=5,
            dc=14,
            attack=6,
            at_will=("detect evil and good", "druidcraft", "pass without trace"),
            per_day={"calm emotions": 1, "dispel evil and good": 1, "entangle": 1},
        ),
        legendary_uses=3,
    ),
    Monster(
        "deva",
        size="medium",
        creature_type="celestial",
        alignment="lawful good",
        challenge=10,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(16, 8, 64),
        scores=(18, 18, 18, 17, 20, 20),
        speed="30 ft, fly 90 ft",
        summary="Heaven's messenger, with a mace for when the message is not received.",
        actions=(
            *routine(
                twice(
                    melee(
                        "mace",
                        Dice(1, 6, 4),
                        "bludgeoning",
                        Damage(Dice(4, 8), "radiant"),
                        to_hit=8,
                    )
                )
            ),
            healing_touch(Dice(4, 8, 2), ANGELS_CURE, ANGELS_TOUCH),
        ),
        traits=(ANGELIC_WEAPONS, MAGIC_RESISTANCE, TAKE_MORTAL_SHAPE),
        saves={"Wisdom": 9, "Charisma": 9},
        skills={"insight": 9, "perception": 9},
        resistances=("radiant", *NONMAGICAL),
        immunities=("charmed", "exhaustion", "frightened"),
        senses="darkvision 120 ft",
        languages="all, telepathy 120 ft",
        pools={"healing touch": 3},
        caster=Caster(
            "Charisma",
            level=10,
            dc=17,
            attack=9,
            at_will=("detect evil and good",),
            per_day={"commune": 1, "raise dead": 1},
        ),
    ),
    Monster(
        "planetar",
        size="large",
        creature_type="celestial",
        alignment="lawful good",
        challenge=16,
        armor_class=19,
        armor="natural armor",
        hit_dice=Dice(16, 10, 112),
        scores=(24, 20, 24, 19, 22, 25),
        speed="40 ft, fly 120 ft",
        summary="It is sent when the warnings have all been used up.",
        actions=(
            *routine(
                twice(
                    melee(
                        "greatsword",
                        Dice(4, 6, 7),
                        "slashing",
                        Damage(Dice(5, 8), "radiant"),
                        to_hit=12,
                    )
                )
            ),
            healing_touch(Dice(6, 8, 3), ANGELS_CURE, ANGELS_TOUCH),
        ),
        traits=(ANGELIC_WEAPONS, MAGIC_RESISTANCE, DIVINE_AWARENESS),
        saves={"Constitution": 12, "Wisdom": 11, "Charisma": 12},
        skills={"perception": 11},
        resistances=("radiant", *NONMAGICAL),
        immunities=("charmed", "exhaustion", "frightened"),
        senses="truesight 120 ft",
        languages="all, telepathy 120 ft",
        pools={"healing touch": 4},
        caster=Caster(
            "Charisma",
            level=16,
            dc=20,
            attack=12,
            at_will=("detect evil and good", "invisibility"),
            per_day={
                "blade barrier": 3,
                "dispel evil and good": 3,
                "flame strike": 3,
                "raise dead": 3,
                "commune": 1,
                "control weather": 1,
                "insect plague": 1,
            },
            self_only=("invisibility",),
        ),
    ),
    Monster(
        "solar",
        size="large",
        creature_type="celestial",
        alignment="lawful good",
        challenge=21,
        armor_class=21,
        armor="natural armor",
        hit_dice=Dice(18, 10, 144),
        scores=(26, 22, 26, 25, 25, 30),
        speed="50 ft, fly 150 ft",
        summary="The dawn, in person, and it has come about you.",
        actions=(
            *routine(
                twice(
                    melee(
                        "greatsword",
                        Dice(4, 6, 8),
                        "slashing",
                        Damage(Dice(6, 8), "radiant"),
                        to_hit=15,
                    )
                )
            ),
            ranged(
                "slaying longbow",
                Dice(2, 8, 6),
                "piercing",
                Damage(Dice(6, 8), "radiant"),
                SLAYING,
                to_hit=13,
                feet="150/600",
            ),
            healing_touch(Dice(8, 8, 4), ANGELS_CURE, ANGELS_TOUCH),
            legendary(SEARING_BURST, cost=2),
            legendary(BLINDING_GAZE, cost=3),
        ),
        traits=(
            ANGELIC_WEAPONS,
            MAGIC_RESISTANCE,
            DIVINE_AWARENESS,
            unplayed_action(
                "flying sword",
                "Lets go of its sword, which hovers. A bonus action then sends it 50 ft, to "
                "strike once or to come back.",
            ),
            replace(TELEPORT, listed_as="legendary"),
        ),
        saves={"Intelligence": 14, "Wisdom": 14, "Charisma": 17},
        skills={"perception": 14},
        resistances=("radiant", *NONMAGICAL),
        immunities=("necrotic", "poison", "charmed", "exhaustion", "frightened", "poisoned"),
        senses="truesight 120 ft",
        languages="all, telepathy 120 ft",
        pools={"healing touch": 4},
        caster=Caster(
            "Charisma",
            level=20,
            dc=25,
            attack=17,
            at_will=("detect evil and good", "invisibility"),
            per_day={
                "blade barrier": 3,
                "dispel evil and good": 3,
                "resurrection": 3,
                "commune": 1,
                "control weather": 1,
            },
            self_only=("invisibility",),
        ),
        legendary_uses=3,
    ),
)
