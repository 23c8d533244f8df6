"""Vampires and the lich, who chose not to die."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import HUGE_AREA
from app.rules.content.srd51.conditions import FRIGHTENED
from app.rules.content.srd51.monsters.attacks import (
    as_spell_attack,
    condition_save,
    damage_save,
    melee,
    multiattack,
    paralyse,
    routine,
    twice,
)
from app.rules.content.srd51.monsters.noncombat_traits import SPIDER_CLIMB, noncombat
from app.rules.content.srd51.monsters.powers import (
    beguile,
    grapple_then,
    legendary,
    legendary_casting,
    once_each,
    only_against,
)
from app.rules.content.srd51.monsters.table_actions import unplayed_action
from app.rules.content.srd51.monsters.traits import (
    LEGENDARY_RESISTANCE,
    regeneration,
    steady_against,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Damage, Special, Trait
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.monsters import Caster, Monster

SUN_AND_WATER = "Sunlight and running water stop it, and holy water counts as radiant."
WEAKNESSES = Trait(
    "vampire weaknesses",
    "It enters no home uninvited. A turn begun in sunlight deals 20 radiant, and there it "
    "attacks and makes checks with disadvantage. A turn ended in running water deals 20 acid. "
    "A wooden stake, driven in as it lies helpless at home, paralyses a vampire and destroys "
    "a spawn.",
)
BITTEN = ("held", "incapacitated")
BITE_DETAILS = "Only on the willing, the grappled, the restrained or the incapacitated."
SPAWN_CLAWS = melee(
    "claws",
    Dice(2, 4, 3),
    "slashing",
    to_hit=6,
    details="It may grapple (escape DC 13) instead of wounding.",
)
SPAWN_BITE = melee(
    "bite",
    Dice(1, 6, 3),
    "piercing",
    Damage(Dice(2, 6), "necrotic"),
    Special("drink_blood", Dice(2, 6), on_fallen=True),
    to_hit=6,
    details=BITE_DETAILS,
)
STRIKE = melee(
    "unarmed strike",
    Dice(1, 8, 4),
    "bludgeoning",
    to_hit=9,
    details="It may grapple (escape DC 18) instead of wounding.",
)
BITE = melee(
    "bite",
    Dice(1, 6, 4),
    "piercing",
    Damage(Dice(3, 6), "necrotic"),
    Special("drink_blood", Dice(3, 6), on_fallen=True),
    to_hit=9,
    details=BITE_DETAILS + " Those it drains rise as its spawn, if buried.",
)
CHARM = Action(
    "charm",
    (replace(beguile("enthralled", dc=17), only=("humanoid",), never=("blind",)),),
    sight="target",
    area="within 30 ft",
    details="For a day the victim takes it for a dear friend, and offers a neck. Harm from its "
    "side gives a new save.",
)
TOUCH = as_spell_attack(melee("paralyzing touch", Dice(3, 6), "cold", paralyse(dc=18), to_hit=12))
GAZE = Action(
    "frightening gaze",
    (once_each("frightening gaze", condition_save("Wisdom", FRIGHTENED, dc=18, magic=True)),),
    sight="target",
    area="within 10 ft",
)
DISRUPT_LIFE = Action(
    "disrupt life",
    (
        replace(
            damage_save("Constitution", Dice(6, 6), "necrotic", dc=18),
            magic=True,
            never=("undead", "construct"),
        ),
    ),
    targets=HUGE_AREA,
    area="within 20 ft",
)

MONSTERS = (
    Monster(
        "vampire spawn",
        size="medium",
        creature_type="undead",
        alignment="neutral evil",
        challenge=5,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(11, 8, 33),
        scores=(16, 16, 16, 11, 10, 12),
        speed="30 ft",
        summary="All of the thirst, and none of the castle.",
        actions=(
            *routine(twice(SPAWN_CLAWS)),
            grapple_then(SPAWN_CLAWS, SPAWN_BITE, dc=13),
            multiattack(SPAWN_CLAWS, only_against(SPAWN_BITE, *BITTEN), name="claws and bite"),
            only_against(SPAWN_BITE, *BITTEN),
        ),
        traits=(regeneration(10, "radiant", proviso=SUN_AND_WATER), SPIDER_CLIMB, WEAKNESSES),
        saves={"Dexterity": 6, "Wisdom": 3},
        skills={"perception": 3, "stealth": 6},
        resistances=("necrotic", *NONMAGICAL),
        senses="darkvision 60 ft",
        languages="those that it knew when alive",
    ),
    Monster(
        "vampire",
        size="medium",
        creature_type="undead",
        subtype="shapechanger",
        alignment="lawful evil",
        challenge=13,
        armor_class=16,
        armor="natural armor",
        hit_dice=Dice(17, 8, 68),
        scores=(18, 18, 18, 17, 15, 18),
        speed="30 ft",
        summary="Old money, lovely manners, and so glad that you could stay for dinner.",
        actions=(
            *routine(twice(STRIKE)),
            grapple_then(STRIKE, BITE, dc=18),
            multiattack(STRIKE, only_against(BITE, *BITTEN), name="strike and bite"),
            only_against(BITE, *BITTEN),
            CHARM,
            legendary(STRIKE),
            legendary(only_against(BITE, *BITTEN), cost=2),
        ),
        traits=(
            LEGENDARY_RESISTANCE,
            regeneration(20, "radiant", proviso=SUN_AND_WATER),
            Trait(
                "shapechanger",
                "Out of sun and running water, an action makes it a tiny bat (5 ft, fly 30 "
                "ft) or a mist (fly 20 ft). The mist takes no actions, goes where air goes, "
                "ignores nonmagical damage, and makes its three bodily saves with advantage.",
            ),
            noncombat(
                "misty escape",
                "At 0 hit points it turns to mist if it can, and has 2 hours to get home. "
                "There it lies paralysed for an hour, and wakes with 1.",
            ),
            SPIDER_CLIMB,
            WEAKNESSES,
            unplayed_action(
                "children of the night",
                "Once a day, after dark, calls 2d4 swarms of bats or rats, or outdoors 3d6 "
                "wolves. They come in 1d4 rounds, and stay an hour.",
            ),
            Trait(
                "move", "Goes its speed, and draws no opportunity attack.", listed_as="legendary"
            ),
        ),
        saves={"Dexterity": 9, "Wisdom": 7, "Charisma": 9},
        skills={"perception": 7, "stealth": 9},
        resistances=("necrotic", *NONMAGICAL),
        senses="darkvision 120 ft",
        languages="those that it knew when alive",
        pools={"legendary resistance": 3},
        legendary_uses=3,
        aliases=("vampire, vampire form", "vampire, bat form", "vampire, mist form"),
    ),
    Monster(
        "lich",
        size="medium",
        creature_type="undead",
        alignment="any evil alignment",
        challenge=21,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(18, 8, 54),
        scores=(11, 16, 16, 20, 14, 16),
        speed="30 ft",
        summary="It gave up everything for more time to read, and you are interrupting.",
        actions=(
            TOUCH,
            legendary(TOUCH, cost=2),
            legendary(GAZE, cost=2),
            legendary(DISRUPT_LIFE, cost=3),
        ),
        traits=(
            LEGENDARY_RESISTANCE,
            noncombat(
                "rejuvenation",
                "While its phylactery is whole, a new body forms beside that in 1d10 days.",
            ),
            steady_against(
                "turn resistance", "Saves with advantage against being turned.", "turned"
            ),
            legendary_casting("cantrip", "Casts one of its cantrips.", up_to_level=0, cost=1),
        ),
        saves={"Constitution": 10, "Intelligence": 12, "Wisdom": 9},
        skills={"arcana": 18, "history": 12, "insight": 9, "perception": 9},
        resistances=("cold", "lightning", "necrotic"),
        immunities=(
            "poison",
            *NONMAGICAL,
            "charmed",
            "exhaustion",
            "frightened",
            "paralyzed",
            "poisoned",
        ),
        senses="truesight 120 ft",
        languages="Common plus as many as five more",
        pools={"legendary resistance": 3},
        caster=Caster(
            "Intelligence",
            level=18,
            dc=20,
            attack=12,
            slots=(4, 3, 3, 3, 3, 1, 1, 1, 1),
            spells=(
                "mage hand",
                "prestidigitation",
                "ray of frost",
                "detect magic",
                "magic missile",
                "shield",
                "thunderwave",
                "acid arrow",
                "detect thoughts",
                "invisibility",
                "mirror image",
                "animate dead",
                "counterspell",
                "dispel magic",
                "fireball",
                "blight",
                "dimension door",
                "cloudkill",
                "scrying",
                "disintegrate",
                "globe of invulnerability",
                "finger of death",
                "plane shift",
                "dominate monster",
                "power word stun",
                "power word kill",
            ),
        ),
        legendary_uses=3,
    ),
)
