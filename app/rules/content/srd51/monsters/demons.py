"""The demons, from the least to the greatest."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import HUGE_AREA, LARGE_AREA, SMALL_AREA
from app.rules.content.srd51.conditions import FRIGHTENED, POISONED, STUNNED
from app.rules.content.srd51.monsters.attacks import (
    breath,
    condition_save,
    damage_save,
    melee,
    routine,
    thrice,
    twice,
)
from app.rules.content.srd51.monsters.conditions import RETCHING, hurting
from app.rules.content.srd51.monsters.noncombat_traits import noncombat
from app.rules.content.srd51.monsters.powers import (
    constrict,
    limited,
    once_each,
    seize,
    with_attacks,
)
from app.rules.content.srd51.monsters.table_actions import TELEPORT, unplayed_action
from app.rules.content.srd51.monsters.traits import (
    INVISIBILITY,
    MAGIC_RESISTANCE,
    MAGIC_WEAPONS,
    aura,
    death_burst,
    hurts_to_touch,
    stench,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Damage, Save, Trait, Trigger
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.monsters import Caster, Monster

FETID_CLOUD = Action(
    "fetid cloud",
    (condition_save("Constitution", RETCHING, dc=11),),
    targets=SMALL_AREA,
    area="10 ft radius",
    details="It hangs for a minute, and at the table forces its save as each turn starts there. A "
    "victim who acts gets no bonus action.",
)
QUASIT_VENOM = Save(
    "Constitution", (Damage(Dice(2, 4), "poison"), Apply(POISONED, repeat=True)), dc=10
)
SCARE = Action(
    "scare",
    (condition_save("Wisdom", FRIGHTENED, dc=10),),
    area="within 20 ft",
    details="Later saves have disadvantage while the quasit is in view.",
)
SPORES = breath(
    "spores",
    condition_save("Constitution", hurting(POISONED, "sprouting", Dice(1, 10), "poison"), dc=14),
    recharge=6,
    targets=LARGE_AREA,
    area="15 ft radius",
    details="Holy water washes them off.",
)
SCREECH = Action(
    "stunning screech",
    (Save("Constitution", (Apply(STUNNED, rounds=1, lingers=True),), dc=14),),
    targets=HUGE_AREA,
    area="within 20 ft",
    details="Demons and the deaf are spared.",
)
NIMBUS = Action(
    "horror nimbus",
    (
        once_each(
            "horror nimbus",
            replace(condition_save("Wisdom", FRIGHTENED, dc=15, magic=True), never=("blind",)),
        ),
    ),
    targets=LARGE_AREA,
    recharge=5,
    area="within 15 ft",
)
REACTIVE = Trigger("parry", "about to be hit", "parry_each_turn", when="melee", plus=5, sight=True)
BALOR_SWORD = melee(
    "longsword",
    Dice(3, 8, 8),
    "slashing",
    Damage(Dice(3, 8), "lightning", critical_dice=3),
    Damage(Dice(0, 8), "slashing", critical_dice=3),
    to_hit=14,
    reach=10,
    details="A critical hit rolls three times the dice.",
)
FIRE_AURA = Trait(
    "fire aura",
    "Burns for 3d6 fire: everyone within 5 ft as its turn starts, and whoever touches it "
    "or hits it from that close.",
    triggers=(
        aura("fire aura", Damage(Dice(3, 6), "fire"), feet=5),
        *hurts_to_touch("fire aura", Dice(3, 6), "fire").triggers,
    ),
)

MONSTERS = (
    Monster(
        "dretch",
        size="small",
        creature_type="fiend",
        subtype="demon",
        alignment="chaotic evil",
        challenge=1 / 4,
        armor_class=11,
        armor="natural armor",
        hit_dice=Dice(4, 6, 4),
        scores=(11, 11, 12, 5, 8, 3),
        speed="20 ft",
        summary="The least of demons, and the worst to stand behind.",
        actions=(
            *routine(
                melee("bite", Dice(1, 6), "piercing", to_hit=2),
                melee("claws", Dice(2, 4), "slashing", to_hit=2),
            ),
            limited(FETID_CLOUD),
        ),
        resistances=("cold", "fire", "lightning"),
        immunities=("poison", "poisoned"),
        senses="darkvision 60 ft",
        languages="Abyssal, telepathy 60 ft (only with those who know Abyssal)",
        pools={"fetid cloud": 1},
    ),
    Monster(
        "quasit",
        size="tiny",
        creature_type="fiend",
        subtype="demon",
        alignment="chaotic evil",
        challenge=1,
        armor_class=13,
        hit_dice=Dice(3, 4),
        scores=(5, 17, 10, 7, 10, 10),
        speed="40 ft",
        summary="A pocket demon, made of warts and bad advice.",
        actions=(
            melee("claw", Dice(1, 4, 3), "piercing", QUASIT_VENOM, to_hit=4),
            limited(SCARE),
            INVISIBILITY,
        ),
        traits=(
            MAGIC_RESISTANCE,
            noncombat(
                "shapechanger",
                "An action makes it a bat (fly 40 ft), a centipede (climb 40 ft) or a toad "
                "(swim 40 ft).",
            ),
        ),
        skills={"stealth": 5},
        resistances=("cold", "fire", "lightning", *NONMAGICAL),
        immunities=("poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Abyssal, Common",
        pools={"scare": 1},
    ),
    Monster(
        "vrock",
        size="large",
        creature_type="fiend",
        subtype="demon",
        alignment="chaotic evil",
        challenge=6,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(11, 10, 44),
        scores=(17, 15, 18, 8, 13, 8),
        speed="40 ft, fly 60 ft",
        summary="A vulture that got tired of waiting.",
        actions=(
            *routine(
                melee("beak", Dice(2, 6, 3), "piercing", to_hit=6),
                melee("talons", Dice(2, 10, 3), "slashing", to_hit=6),
            ),
            SPORES,
            limited(SCREECH),
        ),
        traits=(MAGIC_RESISTANCE,),
        saves={"Dexterity": 5, "Wisdom": 4, "Charisma": 2},
        resistances=("cold", "fire", "lightning", *NONMAGICAL),
        immunities=("poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Abyssal, telepathy 120 ft",
        pools={"stunning screech": 1},
    ),
    Monster(
        "hezrou",
        size="large",
        creature_type="fiend",
        subtype="demon",
        alignment="chaotic evil",
        challenge=8,
        armor_class=16,
        armor="natural armor",
        hit_dice=Dice(13, 10, 65),
        scores=(19, 17, 20, 5, 12, 13),
        speed="30 ft",
        summary="You will smell it a room early, and for a week afterwards.",
        actions=routine(
            melee("bite", Dice(2, 10, 4), "piercing", to_hit=7),
            twice(melee("claws", Dice(2, 6, 4), "slashing", to_hit=7)),
        ),
        traits=(MAGIC_RESISTANCE, stench(dc=14, feet=10)),
        saves={"Strength": 7, "Constitution": 8, "Wisdom": 4},
        resistances=("cold", "fire", "lightning", *NONMAGICAL),
        immunities=("poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Abyssal, telepathy 120 ft",
    ),
    Monster(
        "glabrezu",
        size="large",
        creature_type="fiend",
        subtype="demon",
        alignment="chaotic evil",
        challenge=9,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(15, 10, 75),
        scores=(20, 15, 21, 19, 17, 16),
        speed="40 ft",
        summary="It offers your heart's desire with the small hands. Watch the large ones.",
        actions=routine(
            twice(
                melee(
                    "pincer",
                    Dice(2, 10, 5),
                    "bludgeoning",
                    seize(dc=15, up_to="medium"),
                    to_hit=9,
                    reach=10,
                    details="Each pincer holds one victim.",
                )
            ),
            twice(melee("fist", Dice(2, 4, 2), "bludgeoning", to_hit=9)),
        ),
        traits=(
            MAGIC_RESISTANCE,
            unplayed_action(
                "pincers and spell", "In its multiattack, a spell may take the place of both fists."
            ),
        ),
        saves={"Strength": 9, "Constitution": 9, "Wisdom": 7, "Charisma": 7},
        resistances=("cold", "fire", "lightning", *NONMAGICAL),
        immunities=("poison", "poisoned"),
        senses="truesight 120 ft",
        languages="Abyssal, telepathy 120 ft",
        caster=Caster(
            "Intelligence",
            level=9,
            dc=16,
            attack=8,
            at_will=("darkness", "detect magic", "dispel magic"),
            per_day={"confusion": 1, "fly": 1, "power word stun": 1},
        ),
    ),
    Monster(
        "nalfeshnee",
        size="large",
        creature_type="fiend",
        subtype="demon",
        alignment="chaotic evil",
        challenge=13,
        armor_class=18,
        armor="natural armor",
        hit_dice=Dice(16, 10, 96),
        scores=(21, 10, 22, 19, 12, 15),
        speed="20 ft, fly 30 ft",
        summary="A boar, an ape and a gourmet, on wings that ought not to work.",
        actions=(
            *routine(
                melee("bite", Dice(5, 10, 5), "piercing", to_hit=10),
                twice(melee("claw", Dice(3, 6, 5), "slashing", to_hit=10, reach=10)),
            ),
            with_attacks(NIMBUS),
        ),
        traits=(MAGIC_RESISTANCE, TELEPORT),
        saves={"Constitution": 11, "Intelligence": 9, "Wisdom": 6, "Charisma": 7},
        resistances=("cold", "fire", "lightning", *NONMAGICAL),
        immunities=("poison", "poisoned"),
        senses="truesight 120 ft",
        languages="Abyssal, telepathy 120 ft",
    ),
    Monster(
        "marilith",
        size="large",
        creature_type="fiend",
        subtype="demon",
        alignment="chaotic evil",
        challenge=16,
        armor_class=18,
        armor="natural armor",
        hit_dice=Dice(18, 10, 90),
        scores=(18, 20, 20, 18, 16, 20),
        speed="40 ft",
        summary="Six swords, and still a hand free for strategy.",
        actions=routine(
            thrice(twice(melee("longsword", Dice(2, 8, 4), "slashing", to_hit=9))),
            melee(
                "tail",
                Dice(2, 10, 4),
                "bludgeoning",
                constrict(dc=19, up_to="medium"),
                to_hit=9,
                reach=10,
                details="The tail then hits that victim without a roll, and nobody else.",
            ),
        ),
        traits=(
            MAGIC_RESISTANCE,
            MAGIC_WEAPONS,
            Trait(
                "reactive",
                "Has a reaction in each creature's turn, and parries with it: +5 AC against "
                "one melee blow that it sees coming.",
                triggers=(REACTIVE,),
            ),
            TELEPORT,
        ),
        saves={"Strength": 9, "Constitution": 10, "Wisdom": 8, "Charisma": 10},
        resistances=("cold", "fire", "lightning", *NONMAGICAL),
        immunities=("poison", "poisoned"),
        senses="truesight 120 ft",
        languages="Abyssal, telepathy 120 ft",
    ),
    Monster(
        "balor",
        size="huge",
        creature_type="fiend",
        subtype="demon",
        alignment="chaotic evil",
        challenge=19,
        armor_class=19,
        armor="natural armor",
        hit_dice=Dice(21, 12, 126),
        scores=(26, 15, 22, 20, 16, 22),
        speed="40 ft, fly 80 ft",
        summary="Shadow, flame and a whip. Killing it is the second most dangerous thing that "
        "you can do.",
        actions=routine(
            BALOR_SWORD,
            melee(
                "whip",
                Dice(2, 6, 8),
                "slashing",
                Damage(Dice(3, 6), "fire"),
                to_hit=14,
                reach=30,
                details="A DC 20 Strength save, or be dragged 25 ft closer.",
            ),
        ),
        traits=(
            death_burst(
                "flame",
                damage_save("Dexterity", Dice(20, 6), "fire", dc=20),
                feet=30,
                name="death throes",
            ),
            FIRE_AURA,
            MAGIC_RESISTANCE,
            MAGIC_WEAPONS,
            TELEPORT,
        ),
        saves={"Strength": 14, "Constitution": 12, "Wisdom": 9, "Charisma": 12},
        resistances=("cold", "lightning", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="truesight 120 ft",
        languages="Abyssal, telepathy 120 ft",
    ),
)
