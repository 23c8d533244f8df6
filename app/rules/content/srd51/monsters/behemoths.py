"""The largest monstrosities. A bite that swallows comes last, as its victim is then gone."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import SMALL_AREA
from app.rules.content.srd51.conditions import PRONE
from app.rules.content.srd51.monsters.attacks import (
    breath,
    damage_save,
    knock_prone,
    melee,
    multiattack,
    poison_save,
    routine,
    thrice,
    twice,
)
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMPHIBIOUS,
    KEEN_SIGHT,
    SIEGE_MONSTER,
    hold_breath,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import (
    constrict,
    frightful_presence,
    gullet,
    larger_than,
    legendary,
    only_against,
    swallow,
    swallowed,
)
from app.rules.content.srd51.monsters.traits import (
    LEGENDARY_RESISTANCE,
    MAGIC_RESISTANCE,
    MANY_HEADED,
    hurts_to_touch,
    steady_against,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Attack, Cure, Damage, Save, Trait, Trigger
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.modifiers import immunity
from app.rules.schema.monsters import Monster

HYDRA_BITE = Action(
    "bite",
    (
        Attack(
            "bite",
            (Damage(Dice(1, 10, 5), "piercing"),),
            bonus=8,
            reach=10,
            ammunition="ready heads",
        ),
    ),
    kind="weapon",
)
HEADS = replace(
    steady_against(
        "multiple heads",
        "Starts with five, and bites once with each. A turn's damage of 25 kills one, and it "
        "dies with the last. As its turn ends, two grow for each lost, and each heals 10, "
        "unless it was burnt since its last. It has advantage against blindness, charm, "
        "deafness, fear, stunning and sleep.",
        *MANY_HEADED,
    ),
    triggers=(
        Trigger("multiple heads", "struck", "lose_head", plus=25),
        Trigger("multiple heads", "turn", "ready_heads"),
        Trigger("multiple heads", "turn ends", "regrow_heads", plus=10, names=("fire",)),
    ),
)
BEHIR_BITE = melee("bite", Dice(3, 10, 6), "piercing", to_hit=10, reach=10)
REMORHAZ_BITE = melee(
    "bite",
    Dice(6, 10, 7),
    "piercing",
    Damage(Dice(3, 6), "fire"),
    constrict(dc=17),
    to_hit=11,
    reach=10,
    details="It then bites only that victim.",
)
TENTACLE = melee(
    "tentacle",
    Dice(3, 6, 10),
    "bludgeoning",
    constrict(dc=18),
    to_hit=17,
    reach=30,
    details="It has ten, and each holds one victim.",
)
FLING = only_against(
    Action(
        "fling",
        (Damage(Dice(6, 6), "bludgeoning"), Cure(("grappled",)), Apply(PRONE)),
        details="It may replace any tentacle attack. The throw is up to 60 ft, for 1d6 each 10 ft. "
        "Anyone in the way makes a DC 18 Dexterity save or shares the fall.",
    ),
    "held",
    up_to="large",
)
STORM = Action(
    "lightning storm",
    (replace(damage_save("Dexterity", Dice(4, 10), "lightning", dc=23), magic=True),),
    targets=3,
    exact_targets=True,
    sight="target",
    area="within 120 ft",
    details="Three bolts, which may share a target.",
)
JAWS = melee(
    "bite",
    Dice(4, 12, 10),
    "piercing",
    constrict(dc=20),
    to_hit=19,
    reach=10,
    details="It then bites only that victim.",
)
CLAW = melee("claw", Dice(4, 8, 10), "slashing", to_hit=19, reach=15)
TAIL = melee("tail", Dice(4, 6, 10), "bludgeoning", knock_prone(dc=20), to_hit=19, reach=20)
HORNS = melee("horns", Dice(4, 10, 10), "piercing", to_hit=19, reach=10)
GULP = swallow(JAWS, up_to="large")
LINE_SPELLS = ("lightning bolt", "sunbeam", "gust of wind")
CARAPACE = Trait(
    "reflective carapace",
    "Magic missiles, lines and ranged spell attacks do nothing to it. On a d6's 6, they "
    "strike their caster instead.",
    triggers=(
        Trigger(
            "reflective carapace",
            "spell aimed",
            "reflect_spell",
            when="ranged",
            names=("magic missile", *LINE_SPELLS),
        ),
    ),
)

MONSTERS = (
    Monster(
        "hydra",
        size="huge",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=8,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(15, 12, 75),
        scores=(20, 12, 20, 2, 10, 7),
        speed="30 ft, swim 30 ft",
        summary="Every problem that you solve becomes two problems.",
        actions=routine(*(HYDRA_BITE,) * 5),
        traits=(
            HEADS,
            Trait("reactive heads", "Can make one opportunity attack a round with each head."),
            noncombat("wakeful", "One head is always on watch."),
            hold_breath("an hour"),
        ),
        skills={"perception": 6},
        senses="darkvision 60 ft",
        pools={"heads": 5, "ready heads": 5},
    ),
    Monster(
        "behir",
        size="huge",
        creature_type="monstrosity",
        alignment="neutral evil",
        challenge=11,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(16, 12, 64),
        scores=(23, 16, 18, 7, 14, 12),
        speed="50 ft, climb 40 ft",
        summary="Twelve legs, one lightning bolt, and room inside for one more.",
        actions=(
            *routine(
                BEHIR_BITE,
                melee(
                    "constrict",
                    Dice(2, 10, 6),
                    "bludgeoning",
                    Damage(Dice(2, 10, 6), "slashing"),
                    constrict(dc=16, up_to="large"),
                    to_hit=10,
                    details="Only a large or smaller foe, and one at a time.",
                ),
            ),
            breath(
                "lightning breath",
                damage_save("Dexterity", Dice(12, 10), "lightning", dc=16),
                targets=SMALL_AREA,
                area="20 ft line, 5 ft wide",
            ),
            swallow(BEHIR_BITE, up_to="medium", details="It has room for one."),
        ),
        traits=(gullet(Dice(6, 6), threshold=30, dc=14),),
        skills={"perception": 6, "stealth": 7},
        immunities=("lightning",),
        senses="darkvision 90 ft",
        languages="Draconic",
    ),
    Monster(
        "remorhaz",
        size="huge",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=11,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(17, 12, 85),
        scores=(24, 13, 21, 4, 10, 5),
        speed="30 ft, burrow 20 ft",
        summary="The only warm place on the glacier, and you will be shown inside.",
        actions=(REMORHAZ_BITE, swallow(REMORHAZ_BITE, up_to="medium")),
        traits=(
            hurts_to_touch("heated body", Dice(3, 6), "fire"),
            gullet(Dice(6, 6), threshold=30, dc=15),
        ),
        immunities=("cold", "fire"),
        senses="darkvision 60 ft, tremorsense 60 ft",
    ),
    Monster(
        "roc",
        size="gargantuan",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=11,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(16, 20, 80),
        scores=(28, 10, 20, 3, 10, 9),
        speed="20 ft, fly 120 ft",
        summary="That is not a cloud, and that was your elephant.",
        actions=routine(
            melee(
                "talons",
                Dice(4, 6, 9),
                "slashing",
                constrict(dc=19),
                to_hit=13,
                details="It holds one victim at a time.",
            ),
            melee("beak", Dice(4, 8, 9), "piercing", to_hit=13, reach=10),
        ),
        traits=(KEEN_SIGHT,),
        saves={"Dexterity": 4, "Constitution": 9, "Wisdom": 4, "Charisma": 3},
        skills={"perception": 4},
    ),
    Monster(
        "purple worm",
        size="gargantuan",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=15,
        armor_class=18,
        armor="natural armor",
        hit_dice=Dice(15, 20, 90),
        scores=(28, 7, 22, 1, 8, 4),
        speed="50 ft, burrow 30 ft",
        summary="The tunnel is smooth, round and new, and it has teeth at one end.",
        actions=routine(
            melee(
                "tail stinger",
                Dice(3, 6, 9),
                "piercing",
                poison_save(Dice(12, 6), dc=19),
                to_hit=9,
                reach=10,
            ),
            melee(
                "bite",
                Dice(3, 8, 9),
                "piercing",
                Save("Dexterity", (swallowed(up_to="large"),), dc=19, never=larger_than("large")),
                to_hit=9,
                reach=10,
            ),
        ),
        traits=(
            gullet(Dice(6, 6), threshold=30, dc=21),
            noncombat(
                "tunneler", "Bores through rock at half speed, and leaves a hole 10 ft across."
            ),
        ),
        saves={"Constitution": 11, "Wisdom": 4},
        senses="blindsight 30 ft, tremorsense 60 ft",
    ),
    Monster(
        "kraken",
        size="gargantuan",
        creature_type="monstrosity",
        subtype="titan",
        alignment="chaotic evil",
        challenge=23,
        armor_class=18,
        armor="natural armor",
        hit_dice=Dice(27, 20, 189),
        scores=(30, 11, 25, 22, 18, 20),
        speed="20 ft, swim 60 ft",
        summary="The sea has a landlord, and the rent is ships.",
        actions=(
            *routine(thrice(TENTACLE)),
            melee(
                "bite",
                Dice(3, 8, 10),
                "piercing",
                swallowed(up_to="large", grappled=True),
                to_hit=17,
            ),
            FLING,
            STORM,
            legendary(TENTACLE, "tentacle attack or fling"),
            legendary(replace(FLING, details=""), "tentacle attack or fling (fling)"),
            legendary(STORM, cost=2),
        ),
        traits=(
            gullet(Dice(12, 6), threshold=50, dc=25),
            Trait(
                "freedom of movement",
                "No ground or spell slows it, and 5 ft of movement slips any grip.",
                modifiers=immunity("grappled", "restrained"),
            ),
            AMPHIBIOUS,
            SIEGE_MONSTER,
            Trait(
                "ink cloud",
                "Costs 3. Under water, blots out 60 ft around for all but itself, through its "
                "next turn. Ending a turn there means 3d10 poison, halved by a DC 23 "
                "Constitution save.",
                listed_as="legendary",
            ),
        ),
        saves={
            "Strength": 17,
            "Dexterity": 7,
            "Constitution": 14,
            "Intelligence": 13,
            "Wisdom": 11,
        },
        immunities=("lightning", *NONMAGICAL, "frightened", "paralyzed"),
        senses="truesight 120 ft",
        languages="understands Abyssal, Celestial, Infernal, and Primordial but cannot speak, "
        "telepathy 120 ft",
        legendary_uses=3,
    ),
    Monster(
        "tarrasque",
        size="gargantuan",
        creature_type="monstrosity",
        subtype="titan",
        alignment="unaligned",
        challenge=30,
        armor_class=25,
        armor="natural armor",
        hit_dice=Dice(33, 20, 330),
        scores=(30, 11, 30, 3, 11, 11),
        speed="40 ft",
        summary="It wakes, it eats a kingdom, it goes back to sleep. Try to be elsewhere.",
        actions=(
            *routine(TAIL, HORNS, twice(CLAW), JAWS),
            multiattack(TAIL, HORNS, twice(CLAW), GULP, name="maul and swallow"),
            GULP,
            frightful_presence(dc=17, details="Later saves have disadvantage while it is in view."),
            legendary(CLAW, "attack"),
            legendary(TAIL, "attack (tail)"),
            legendary(JAWS, "chomp", cost=2),
            legendary(GULP, "chomp (swallow)", cost=2),
        ),
        traits=(
            LEGENDARY_RESISTANCE,
            MAGIC_RESISTANCE,
            CARAPACE,
            gullet(Dice(16, 6), threshold=60, dc=20),
            SIEGE_MONSTER,
            Trait("move", "Goes 20 ft.", listed_as="legendary"),
        ),
        saves={"Intelligence": 5, "Wisdom": 9, "Charisma": 9},
        immunities=(
            "fire",
            "poison",
            *NONMAGICAL,
            "charmed",
            "frightened",
            "paralyzed",
            "poisoned",
        ),
        senses="blindsight 120 ft",
        pools={"legendary resistance": 3},
        legendary_uses=3,
    ),
)
