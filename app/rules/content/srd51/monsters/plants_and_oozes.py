"""Trees, fungi, walking rot and oozes."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import SMALL_AREA, self_buff
from app.rules.content.srd51.monsters.attacks import (
    damage_save,
    melee,
    multiattack,
    ranged,
    routine,
    twice,
)
from app.rules.content.srd51.monsters.conditions import CONSTRICTED, hurting
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMORPHOUS,
    FALSE_APPEARANCE,
    SIEGE_MONSTER,
    SPIDER_CLIMB,
    SPLIT,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import larger_than, seize
from app.rules.content.srd51.monsters.traits import absorption, hurts_to_touch
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    DAY,
    Action,
    Apply,
    Condition,
    Cost,
    Damage,
    Save,
    Trait,
    Trigger,
)
from app.rules.schema.modifiers import state
from app.rules.schema.monsters import Monster

OOZE_IMMUNITIES = ("blinded", "charmed", "deafened", "exhaustion", "frightened", "prone")

ARMOR_EATEN = "Each hit takes 1 off {} for good, and destroys it at AC 10."
ENTWINED = Condition("entwined", "Will be engulfed if the second slam hits too.", adjective=True)
BURIED = Condition(
    "buried",
    "Is grappled, restrained and blinded, and may be crushed as each turn starts.",
    modifiers=(*CONSTRICTED.modifiers, *state("blind")),
    triggers=(
        Trigger(
            "buried",
            on="turn",
            mechanic="affect_bearer",
            effects=(damage_save("Constitution", Dice(2, 8, 4), "bludgeoning", dc=14, half=False),),
        ),
    ),
    ends_on=CONSTRICTED.ends_on,
    counts_as="grappled",
    worth=1,
    adjective=True,
)
MOUND_ENGULF = Trait(
    "engulf",
    "A foe up to Medium size whom both slams hit is grappled (escape DC 14), restrained, blind "
    "and without air. Each turn it makes a DC 14 Constitution save or takes 2d8+4 bludgeoning. "
    "There is room for one.",
    triggers=(Trigger(ENTWINED.name, on="hit", effects=(seize(BURIED, dc=14),), when="marked"),),
    listed_as="action",
)
ENGULFED = hurting(CONSTRICTED, "engulfed", Dice(6, 6), "acid")
CUBE_ENGULF = Action(
    "engulf",
    (
        Save(
            "Dexterity",
            (Damage(Dice(3, 6), "acid"), seize(ENGULFED, dc=12)),
            dc=12,
            never=(*larger_than("large"), ENGULFED.name),
        ),
    ),
    targets=SMALL_AREA,
    area="its path",
    details="A success steps 5 ft aside. Those inside have total cover, and cannot breathe.",
)
ROUSED_TREES = Condition("roused trees", "Two trees fight beside it.", worth=1)

TREANT_SLAM = melee("slam", Dice(3, 6, 6), "bludgeoning", to_hit=10)
MOUND_SLAM = melee("slam", Dice(2, 8, 4), "bludgeoning", to_hit=7)

MONSTERS = (
    Monster(
        "awakened shrub",
        size="small",
        creature_type="plant",
        alignment="unaligned",
        challenge=0,
        armor_class=9,
        hit_dice=Dice(3, 6),
        scores=(3, 8, 11, 10, 10, 6),
        speed="20 ft",
        summary="Has been given the gift of thought, and thinks about goats.",
        actions=(melee("rake", Dice(1, 4, -1), "slashing", to_hit=1),),
        traits=(FALSE_APPEARANCE,),
        resistances=("piercing",),
        vulnerabilities=("fire",),
        languages="one language known by its creator",
    ),
    Monster(
        "awakened tree",
        size="huge",
        creature_type="plant",
        alignment="unaligned",
        challenge=2,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(7, 12, 14),
        scores=(19, 6, 15, 10, 10, 7),
        speed="20 ft",
        summary="Remembers who carved those initials.",
        actions=(melee("slam", Dice(3, 6, 4), "bludgeoning", to_hit=6, reach=10),),
        traits=(FALSE_APPEARANCE,),
        resistances=("bludgeoning", "piercing"),
        vulnerabilities=("fire",),
        languages="one language known by its creator",
    ),
    Monster(
        "treant",
        size="huge",
        creature_type="plant",
        alignment="chaotic good",
        challenge=9,
        armor_class=16,
        armor="natural armor",
        hit_dice=Dice(12, 12, 60),
        scores=(23, 8, 21, 12, 16, 12),
        speed="30 ft",
        summary="Slow to anger, but it started some centuries ago.",
        actions=(
            *routine(twice(TREANT_SLAM)),
            ranged("rock", Dice(4, 10, 6), "bludgeoning", to_hit=10, feet="60/180"),
            self_buff("animate trees", ROUSED_TREES, Cost("animate trees"), rounds=DAY),
            replace(
                multiattack(TREANT_SLAM, TREANT_SLAM, name="two trees"),
                time="bonus",
                needs=ROUSED_TREES.name,
                details="Each tree within 120 ft is a mindless treant with one slam a turn.",
            ),
        ),
        traits=(FALSE_APPEARANCE, SIEGE_MONSTER),
        resistances=("bludgeoning", "piercing"),
        vulnerabilities=("fire",),
        languages="Common, Druidic, Elvish, Sylvan",
        pools={"animate trees": 1},
    ),
    Monster(
        "shrieker",
        size="medium",
        creature_type="plant",
        alignment="unaligned",
        challenge=0,
        armor_class=5,
        hit_dice=Dice(3, 8),
        scores=(1, 1, 10, 1, 3, 1),
        speed="0 ft",
        summary="A mushroom that tells everyone you are here.",
        actions=(),
        traits=(
            FALSE_APPEARANCE,
            Trait(
                "shriek",
                "Light or a visitor within 30 ft sets it off, to be heard for 300 ft, until 1d4 "
                "turns after they leave.",
                listed_as="reaction",
                noncombat=True,
            ),
        ),
        immunities=("blinded", "deafened", "frightened"),
        senses="blindsight 30 ft (blind beyond that)",
    ),
    Monster(
        "violet fungus",
        size="medium",
        creature_type="plant",
        alignment="unaligned",
        challenge=1 / 4,
        armor_class=5,
        hit_dice=Dice(4, 8),
        scores=(3, 1, 10, 1, 3, 1),
        speed="5 ft",
        summary="A handsome purple toadstool, which makes its own compost.",
        actions=routine(twice(melee("rotting touch", Dice(1, 8), "necrotic", to_hit=2, reach=10))),
        traits=(
            FALSE_APPEARANCE,
            Trait("flailing stalks", "Lashes out 1d4 times a turn; here it is always twice."),
        ),
        immunities=("blinded", "deafened", "frightened"),
        senses="blindsight 30 ft (blind beyond that)",
    ),
    Monster(
        "shambling mound",
        size="large",
        creature_type="plant",
        alignment="unaligned",
        challenge=5,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(16, 10, 48),
        scores=(18, 8, 16, 5, 10, 5),
        speed="20 ft, swim 20 ft",
        summary="The swamp has got up, and wants you for mulch.",
        actions=(
            multiattack(
                melee(
                    "slam",
                    Dice(2, 8, 4),
                    "bludgeoning",
                    Apply(ENTWINED, rounds=0, never=larger_than("medium")),
                    to_hit=7,
                ),
                MOUND_SLAM,
            ),
            MOUND_SLAM,
        ),
        traits=(absorption("lightning"), MOUND_ENGULF),
        skills={"stealth": 2},
        resistances=("cold", "fire"),
        immunities=("lightning", "blinded", "deafened", "exhaustion"),
        senses="blindsight 60 ft (blind beyond that)",
    ),
    Monster(
        "gray ooze",
        size="medium",
        creature_type="ooze",
        alignment="unaligned",
        challenge=1 / 2,
        armor_class=8,
        hit_dice=Dice(3, 8, 9),
        scores=(12, 6, 16, 1, 6, 2),
        speed="10 ft, climb 10 ft",
        summary="A wet flagstone with a taste for ironwork.",
        actions=(
            melee(
                "pseudopod",
                Dice(1, 6, 1),
                "bludgeoning",
                Damage(Dice(2, 6), "acid"),
                to_hit=3,
                details=ARMOR_EATEN.format("mundane metal armour"),
            ),
        ),
        traits=(
            AMORPHOUS,
            Trait(
                "corrode metal",
                "Each hit on it takes 1 off a mundane metal weapon's damage for good, and 5 "
                "destroy it. Its own hits eat armour.",
            ),
            FALSE_APPEARANCE,
        ),
        skills={"stealth": 2},
        resistances=("acid", "cold", "fire"),
        immunities=OOZE_IMMUNITIES,
        senses="blindsight 60 ft (blind beyond that)",
    ),
    Monster(
        "ochre jelly",
        size="large",
        creature_type="ooze",
        alignment="unaligned",
        challenge=2,
        armor_class=8,
        hit_dice=Dice(6, 10, 12),
        scores=(15, 6, 14, 2, 6, 1),
        speed="10 ft, climb 10 ft",
        summary="A cartload of mustard that comes under the door.",
        actions=(
            melee("pseudopod", Dice(2, 6, 2), "bludgeoning", Damage(Dice(1, 6), "acid"), to_hit=4),
        ),
        traits=(AMORPHOUS, SPIDER_CLIMB, SPLIT),
        resistances=("acid",),
        immunities=("lightning", "slashing", *OOZE_IMMUNITIES),
        senses="blindsight 60 ft (blind beyond that)",
    ),
    Monster(
        "gelatinous cube",
        size="large",
        creature_type="ooze",
        alignment="unaligned",
        challenge=2,
        armor_class=6,
        hit_dice=Dice(8, 10, 40),
        scores=(14, 3, 20, 1, 6, 1),
        speed="15 ft",
        summary="That skeleton is not floating. Stop walking.",
        actions=(melee("pseudopod", Dice(3, 6), "acid", to_hit=4), CUBE_ENGULF),
        traits=(
            noncombat(
                "ooze cube",
                "Holds one Large victim or four smaller. Pulling one out takes an action and a "
                "DC 12 Strength check, and costs 3d6 acid. Whoever walks into it saves against "
                "its engulf with disadvantage.",
            ),
            Trait(
                "transparent",
                "While it keeps still, it takes DC 15 Perception to notice. Whoever walks into "
                "it is surprised.",
            ),
        ),
        immunities=OOZE_IMMUNITIES,
        senses="blindsight 60 ft (blind beyond that)",
    ),
    Monster(
        "black pudding",
        size="large",
        creature_type="ooze",
        alignment="unaligned",
        challenge=4,
        armor_class=7,
        hit_dice=Dice(10, 10, 30),
        scores=(16, 5, 16, 1, 6, 1),
        speed="20 ft, climb 20 ft",
        summary="The reason that this corridor is so very clean.",
        actions=(
            melee(
                "pseudopod",
                Dice(1, 6, 3),
                "bludgeoning",
                Damage(Dice(4, 8), "acid"),
                to_hit=5,
                details=ARMOR_EATEN.format("mundane armour"),
            ),
        ),
        traits=(
            AMORPHOUS,
            hurts_to_touch("corrosive form", Dice(1, 8), "acid"),
            Trait(
                "ruined gear",
                "Each hit on it takes 1 off a mundane weapon's damage for good, and 5 destroy "
                "it. Its own hits eat armour.",
            ),
            SPIDER_CLIMB,
            SPLIT,
        ),
        immunities=("acid", "cold", "lightning", "slashing", *OOZE_IMMUNITIES),
        senses="blindsight 60 ft (blind beyond that)",
    ),
)
