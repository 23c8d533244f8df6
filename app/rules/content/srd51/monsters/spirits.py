"""The undead that have no body."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import EVERY_FOE
from app.rules.content.srd51.conditions import FRIGHTENED
from app.rules.content.srd51.monsters.attacks import as_spell_attack, condition_save, melee
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMORPHOUS,
    INCORPOREAL,
    SUNLIGHT_SENSITIVITY,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import drain_maximum, once_each
from app.rules.content.srd51.monsters.table_actions import ETHEREALNESS, unplayed_action
from app.rules.content.srd51.monsters.traits import INVISIBILITY, bonus_action_hide
from app.rules.core.dice import Dice
from app.rules.schema.actions import DAY, Action, Apply, Condition, Save, Special, Trait, Trigger
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.modifiers import state
from app.rules.schema.monsters import Monster

CONSUME_LIFE = Trigger(
    "consume life",
    "kill",
    "consume_life",
    effects=(Save("Constitution", (), dc=10, magic=True),),
    dice=Dice(3, 6),
)
POSSESSED = Condition(
    "possessed",
    "Is worn by a ghost, and attacks its friends until it drops.",
    modifiers=state("incapacitated", "dominated"),
    ends_on=("source falls",),
    worth=2,
    adjective=True,
)
POSSESSING = Condition(
    "possessing",
    "Is inside its host, where nothing can reach it.",
    modifiers=state("absent"),
    triggers=(Trigger("possessing", on="turn", mechanic="ride_host"),),
    adjective=True,
)
POSSESSION = Save(
    "Charisma",
    (Apply(POSSESSED, rounds=DAY), Apply(POSSESSING, rounds=DAY, on_self=True)),
    dc=13,
    only=("humanoid",),
)
VISAGE = once_each(
    "horrifying visage",
    replace(condition_save("Wisdom", FRIGHTENED, dc=13), never=("undead", "blind")),
)

MONSTERS = (
    Monster(
        "shadow",
        size="medium",
        creature_type="undead",
        alignment="chaotic evil",
        challenge=1 / 2,
        armor_class=12,
        hit_dice=Dice(3, 8, 3),
        scores=(6, 14, 13, 6, 10, 8),
        speed="40 ft",
        summary="Count the shadows on the wall, then count the party.",
        actions=(
            melee(
                "strength drain",
                Dice(2, 6, 2),
                "necrotic",
                Special("drain_strength", Dice(1, 4), on_fallen=True),
                to_hit=4,
                details="A rest gives the Strength back. Those it kills, unless evil, rise as "
                "shadows "
                "in 1d4 hours.",
            ),
        ),
        traits=(
            replace(
                bonus_action_hide("shadow stealth"),
                summary="Hides as a bonus action in dim light or darkness, at +6.",
            ),
            Trait(
                "sunlight weakness", "In sunlight, has disadvantage on attacks, checks and saves."
            ),
            AMORPHOUS,
        ),
        skills={"stealth": 4},
        resistances=("acid", "cold", "fire", "lightning", "thunder", *NONMAGICAL),
        vulnerabilities=("radiant",),
        immunities=(
            "necrotic",
            "poison",
            "exhaustion",
            "frightened",
            "grappled",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
        ),
        senses="darkvision 60 ft",
    ),
    Monster(
        "specter",
        size="medium",
        creature_type="undead",
        alignment="chaotic evil",
        challenge=1,
        armor_class=12,
        hit_dice=Dice(5, 8),
        scores=(1, 14, 11, 10, 10, 11),
        speed="0 ft, fly 50 ft (hover)",
        summary="All that is left of someone is the grudge.",
        actions=(
            as_spell_attack(
                melee("life drain", Dice(3, 6), "necrotic", drain_maximum(dc=10), to_hit=4)
            ),
        ),
        traits=(INCORPOREAL, SUNLIGHT_SENSITIVITY),
        resistances=("acid", "cold", "fire", "lightning", "thunder", *NONMAGICAL),
        immunities=(
            "necrotic",
            "poison",
            "charmed",
            "exhaustion",
            "grappled",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "unconscious",
        ),
        senses="darkvision 60 ft",
        languages="understands all that it knew when alive but cannot speak",
    ),
    Monster(
        "will-o'-wisp",
        size="tiny",
        creature_type="undead",
        alignment="chaotic evil",
        challenge=2,
        armor_class=19,
        hit_dice=Dice(9, 4),
        scores=(1, 28, 10, 13, 14, 11),
        speed="0 ft, fly 50 ft (hover)",
        summary="A friendly light, just a little further into the bog.",
        actions=(as_spell_attack(melee("shock", Dice(2, 8), "lightning", to_hit=4)), INVISIBILITY),
        traits=(
            Trait(
                "consume life",
                "As a bonus action, feeds on someone dying within 5 ft: a DC 10 Constitution "
                "save, or they die and it heals 3d6.",
                triggers=(CONSUME_LIFE,),
            ),
            noncombat("ephemeral", "Has no way to hold or wear a thing."),
            INCORPOREAL,
            noncombat(
                "variable illumination",
                "Shines for 5 to 20 ft, and dimly as far again. A bonus action changes it.",
            ),
        ),
        resistances=("acid", "cold", "fire", "necrotic", "thunder", *NONMAGICAL),
        immunities=(
            "lightning",
            "poison",
            "exhaustion",
            "grappled",
            "paralyzed",
            "poisoned",
            "prone",
            "restrained",
            "unconscious",
        ),
        senses="darkvision 120 ft",
        languages="those that it knew when alive",
        aliases=("will o wisp",),
    ),
    Monster(
        "ghost",
        size="medium",
        creature_type="undead",
        alignment="any alignment",
        challenge=4,
        armor_class=11,
        hit_dice=Dice(10, 8),
        scores=(7, 13, 10, 10, 12, 17),
        speed="0 ft, fly 40 ft (hover)",
        summary="It has unfinished business, and would like to borrow your hands.",
        actions=(
            melee("withering touch", Dice(4, 6, 3), "necrotic", to_hit=5),
            Action(
                "horrifying visage",
                (VISAGE,),
                targets=EVERY_FOE,
                area="within 60 ft",
                details="Failing by 5 adds 1d4 decades of age, which greater restoration undoes "
                "within a day.",
            ),
            Action(
                "possession",
                (once_each("possession", POSSESSION),),
                recharge=6,
                sight="target",
                area="within 5 ft",
                details="It uses the host's body but not its training. It leaves when the body "
                "drops, "
                "when it is turned or driven out, or as a bonus action.",
            ),
        ),
        traits=(
            noncombat(
                "ethereal sight", "Sees 60 ft into whichever of its two planes it is not on."
            ),
            INCORPOREAL,
            ETHEREALNESS,
        ),
        resistances=("acid", "fire", "lightning", "thunder", *NONMAGICAL),
        immunities=(
            "cold",
            "necrotic",
            "poison",
            "charmed",
            "exhaustion",
            "frightened",
            "grappled",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
        ),
        senses="darkvision 60 ft",
        languages="any that it knew when alive",
    ),
    Monster(
        "wraith",
        size="medium",
        creature_type="undead",
        alignment="neutral evil",
        challenge=5,
        armor_class=13,
        hit_dice=Dice(9, 8, 27),
        scores=(6, 16, 16, 12, 14, 15),
        speed="0 ft, fly 60 ft (hover)",
        summary="A cold hole in the air, wearing a crown.",
        actions=(melee("life drain", Dice(4, 8, 3), "necrotic", drain_maximum(dc=14), to_hit=6),),
        traits=(
            unplayed_action(
                "create specter",
                "Raises a humanoid within 10 ft, slain in the last minute, as a specter. It "
                "keeps seven at most.",
            ),
            INCORPOREAL,
            SUNLIGHT_SENSITIVITY,
        ),
        resistances=("acid", "cold", "fire", "lightning", "thunder", *NONMAGICAL),
        immunities=(
            "necrotic",
            "poison",
            "charmed",
            "exhaustion",
            "grappled",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
        ),
        senses="darkvision 60 ft",
        languages="those that it knew when alive",
    ),
)
