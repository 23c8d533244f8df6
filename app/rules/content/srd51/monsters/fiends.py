"""Devils, demons and their hounds."""

from app.rules.content.srd51.actions import SMALL_AREA
from app.rules.content.srd51.conditions import FRIGHTENED, POISONED
from app.rules.content.srd51.monsters.attacks import (
    as_spell_attack,
    breath,
    condition_save,
    damage_save,
    melee,
    multiattack,
    poison_save,
    ranged,
    twice,
    volley,
)
from app.rules.content.srd51.monsters.conditions import FESTERING, RETCHING
from app.rules.content.srd51.monsters.noncombat_traits import (
    DEVILS_SIGHT,
    KEEN_HEARING_AND_SMELL,
    SHAPECHANGER,
)
from app.rules.content.srd51.monsters.traits import INVISIBILITY, MAGIC_RESISTANCE, PACK_TACTICS
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Cost, Damage, Save, Trait
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.monsters import Monster

QUASIT_VENOM = Save(
    "Constitution", (Damage(Dice(2, 4), "poison"), Apply(POISONED, repeat=True)), dc=10
)
SCARE = Action("scare", (condition_save("Wisdom", FRIGHTENED, dc=10),), costs=(Cost("scare"),))
FETID_CLOUD = Action(
    "fetid cloud",
    (condition_save("Constitution", RETCHING, dc=11),),
    targets=SMALL_AREA,
    costs=(Cost("fetid cloud"),),
)

MONSTERS = (
    Monster(
        "lemure",
        size="medium",
        creature_type="fiend",
        challenge=0,
        armor_class=7,
        hit_dice=Dice(3, 8),
        scores=(10, 5, 11, 1, 11, 3),
        speed="15 ft",
        summary="A damned soul, run together like candle wax.",
        actions=(melee("fist", Dice(1, 4), "bludgeoning", to_hit=3),),
        traits=(
            DEVILS_SIGHT,
            Trait("hellish rejuvenation", "Slain in the Hells, it is back within ten days."),
        ),
        resistances=("cold",),
        immunities=("fire", "poison", "charmed", "frightened", "poisoned"),
    ),
    Monster(
        "imp",
        size="tiny",
        creature_type="fiend",
        challenge=1,
        armor_class=13,
        hit_dice=Dice(3, 4, 3),
        scores=(6, 17, 13, 11, 12, 14),
        speed="20 ft, fly 40 ft",
        summary="Hell's errand boy, with a sting in the small print.",
        actions=(
            melee("sting", Dice(1, 4, 3), "piercing", poison_save(Dice(3, 6), dc=11), to_hit=5),
            INVISIBILITY,
        ),
        traits=(MAGIC_RESISTANCE, DEVILS_SIGHT, SHAPECHANGER),
        skills={"deception": 4, "insight": 3, "persuasion": 4, "stealth": 5},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
    ),
    Monster(
        "quasit",
        size="tiny",
        creature_type="fiend",
        challenge=1,
        armor_class=13,
        hit_dice=Dice(3, 4),
        scores=(5, 17, 10, 7, 10, 10),
        speed="40 ft",
        summary="A pocket demon, made of warts and bad advice.",
        actions=(
            melee("claw", Dice(1, 4, 3), "piercing", QUASIT_VENOM, to_hit=4),
            SCARE,
            INVISIBILITY,
        ),
        traits=(MAGIC_RESISTANCE, SHAPECHANGER),
        skills={"stealth": 5},
        resistances=("cold", "fire", "lightning", *NONMAGICAL),
        immunities=("poison", "poisoned"),
        pools={"scare": 1},
    ),
    Monster(
        "dretch",
        size="small",
        creature_type="fiend",
        challenge=1 / 4,
        armor_class=11,
        hit_dice=Dice(4, 6, 4),
        scores=(11, 11, 12, 5, 8, 3),
        speed="20 ft",
        summary="The least of demons, and the worst to stand behind.",
        actions=(
            multiattack(
                melee("bite", Dice(1, 6), "piercing", to_hit=2),
                melee("claws", Dice(2, 4), "slashing", to_hit=2),
            ),
            FETID_CLOUD,
        ),
        traits=(Trait("sickly sloth", "In its cloud, acting costs you your bonus action."),),
        resistances=("cold", "fire", "lightning"),
        immunities=("poison", "poisoned"),
        pools={"fetid cloud": 1},
    ),
    Monster(
        "hell hound",
        size="medium",
        creature_type="fiend",
        challenge=3,
        armor_class=15,
        hit_dice=Dice(7, 8, 14),
        scores=(17, 12, 14, 6, 13, 6),
        speed="50 ft",
        summary="Its bark is a good deal worse than its bite.",
        actions=(
            melee("bite", Dice(1, 8, 3), "piercing", Damage(Dice(2, 6), "fire"), to_hit=5),
            breath("fire breath", damage_save("Dexterity", Dice(6, 6), "fire", dc=12)),
        ),
        traits=(PACK_TACTICS, KEEN_HEARING_AND_SMELL),
        skills={"perception": 5},
        immunities=("fire",),
    ),
    Monster(
        "bearded devil",
        size="medium",
        creature_type="fiend",
        challenge=3,
        armor_class=13,
        hit_dice=Dice(8, 8, 16),
        scores=(16, 15, 15, 9, 11, 11),
        speed="30 ft",
        summary="A foot soldier of the pit, whose very whiskers are venomous.",
        actions=(
            multiattack(
                melee(
                    "beard",
                    Dice(1, 8, 2),
                    "piercing",
                    condition_save("Constitution", FESTERING, dc=12),
                    to_hit=5,
                ),
                melee("glaive", Dice(1, 10, 3), "slashing", to_hit=5),
            ),
        ),
        traits=(
            MAGIC_RESISTANCE,
            Trait("infernal wound", "A cut from the glaive bleeds 1d10 a turn until staunched."),
            Trait("steadfast", "Knows no fear with an ally in sight."),
            DEVILS_SIGHT,
        ),
        saves={"Strength": 5, "Constitution": 4, "Wisdom": 2},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
    ),
    Monster(
        "barbed devil",
        size="medium",
        creature_type="fiend",
        challenge=5,
        armor_class=15,
        hit_dice=Dice(13, 8, 52),
        scores=(16, 17, 18, 12, 14, 14),
        speed="30 ft",
        summary="The jailer of the vaults below, with not one safe place to hold it by.",
        actions=(
            multiattack(
                melee("tail", Dice(2, 6, 3), "piercing", to_hit=6),
                twice(melee("claw", Dice(1, 6, 3), "piercing", to_hit=6)),
            ),
            volley(as_spell_attack(ranged("hurl flame", Dice(3, 6), "fire", to_hit=5))),
        ),
        traits=(
            MAGIC_RESISTANCE,
            Trait("barbed hide", "Whoever grapples it takes 1d10 piercing a turn."),
            DEVILS_SIGHT,
        ),
        saves={"Strength": 6, "Constitution": 7, "Wisdom": 5, "Charisma": 5},
        skills={"deception": 5, "insight": 5, "perception": 8},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
    ),
)
