"""The cleric, and the life domain."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import HUGE_AREA, save_or_condition
from app.rules.content.srd51.classes.common import (
    ALWAYS_PREPARED,
    CROSSBOW,
    LIGHT_AND_MEDIUM,
    cantrips,
    improvements,
    spells_prepared,
    subclass,
)
from app.rules.content.srd51.conditions import TURNED
from app.rules.content.srd51.skills import skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Cost, Damage, Special, Trigger
from app.rules.schema.amounts import ByLevel, LevelRange, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass
from app.rules.schema.features import Column, Feature, SpellGrant, Uses

CHANNEL_DIVINITY_USES = ByLevel({2: 1, 6: 2, 18: 3}, of="cleric")
# Twice the highest challenge destroyed, so that 1/2 is a whole number.
DESTROY_UNDEAD_CHALLENGE = ByLevel({5: 1, 8: 2, 11: 4, 14: 6, 17: 8}, of="cleric")
DIVINE_STRIKE_DICE = ByLevel({8: 1, 14: 2}, of="cleric")
CHANNEL_DIVINITY_COST = (Cost("channel divinity"),)
DESTROY = Special("destroy", plus=DESTROY_UNDEAD_CHALLENGE)

LIFE = Subclass(
    "life domain",
    "The best of healers, in the heaviest of armour.",
    of="cleric",
    features=(
        Feature(
            "domain spells",
            "Your domain's spells are always prepared, and do not count against your number.",
            grants=(
                SpellGrant(
                    {
                        1: ("bless", "cure wounds"),
                        3: ("lesser restoration", "spiritual weapon"),
                        5: ("beacon of hope", "revivify"),
                        7: ("death ward", "guardian of faith"),
                        9: ("mass cure wounds", "raise dead"),
                    },
                    ALWAYS_PREPARED,
                ),
            ),
        ),
        Feature(
            "bonus proficiency",
            "You are proficient with heavy armour.",
            proficiencies=("heavy armor",),
        ),
        Feature(
            "disciple of life",
            "Your healing spells restore 2 + the spell's level more.",
            triggers=(Trigger("disciple of life", on="prepare", mechanic="add_healing", plus=2),),
        ),
        Feature(
            "preserve life",
            "Channel divinity: share out healing within 30 feet, raising nobody above half their "
            "hit points.",
            level=2,
            column=Column("{} hit points", Sum(level=5, of="cleric")),
            actions=(
                Action(
                    "preserve life",
                    (Special("heal_to_half", plus=Sum(level=5, of="cleric")),),
                    aim="ally",
                    costs=CHANNEL_DIVINITY_COST,
                ),
            ),
        ),
        Feature(
            "blessed healer", "When your spell heals another, you regain 2 + its level.", level=6
        ),
        Feature(
            "divine strike",
            "Once a turn, a weapon hit deals extra radiant damage.",
            level=8,
            column=Column("{}d8", DIVINE_STRIKE_DICE),
            triggers=(
                Trigger(
                    "divine strike",
                    on="hit",
                    effects=(Damage(Dice(1, 8), "radiant", number=DIVINE_STRIKE_DICE),),
                    when="weapon",
                    once=True,
                ),
            ),
        ),
        Feature(
            "supreme healing", "Your healing spells' dice always show their highest face.", level=17
        ),
    ),
)

CLERIC = CharacterClass(
    name="cleric",
    summary="An armoured priest. Heal wounds and call down holy fire.",
    hit_die=8,
    saves=("Wisdom", "Charisma"),
    proficiencies=(*LIGHT_AND_MEDIUM, "simple weapons"),
    skills=skill_choice(
        "skills", "history", "insight", "medicine", "persuasion", "religion", count=2
    ),
    spellcasting=spellcasting_of("full", "Wisdom"),
    multiclass_scores=({"Wisdom": 13},),
    multiclass_proficiencies=LIGHT_AND_MEDIUM,
    kit=(
        (("warhammer",), ("mace",), ("dagger",)),
        (("chain mail",), ("scale mail",), ("leather armor",)),
        (("shield", *CROSSBOW, "amulet", "priest's pack"),),
    ),
    priorities=("Wisdom", "Constitution", "Strength", "Dexterity", "Charisma", "Intelligence"),
    suggestions=(
        *("acolyte", "medicine", "persuasion", "perception", "athletics", "celestial"),
        *("sacred flame", "guidance", "spare the dying", "light", "thaumaturgy"),
        *("guiding bolt", "healing word", "inflict wounds", "shield of faith", "command", "bane"),
        *("hold person", "aid", "spirit guardians", "mass healing word", "dispel magic"),
        *(
            "banishment",
            "freedom of movement",
            "flame strike",
            "greater restoration",
            "heal",
            "harm",
        ),
        *(
            "fire storm",
            "resurrection",
            "holy aura",
            "earthquake",
            "mass heal",
            "true resurrection",
        ),
    ),
    features=(
        Feature(
            "spellcasting",
            "You prepare cleric spells each day and cast them with Wisdom, rituals included.",
            choices=(cantrips(at_first=3, of="cleric"), spells_prepared("Wisdom", of="cleric")),
        ),
        subclass("divine domain", level=1, of="cleric"),
        Feature(
            "channel divinity",
            "Call on your god to turn undead, or for your domain's power.",
            level=2,
            uses=Uses("channel divinity", size=CHANNEL_DIVINITY_USES, rest="short"),
            fuels=True,
        ),
        Feature(
            "turn undead",
            "Channel divinity: undead within 30 feet that fail a Wisdom save flee for a minute, "
            "or until hurt.",
            level=2,
            actions=(
                Action(
                    "turn undead",
                    (replace(save_or_condition("Wisdom", TURNED), only=("undead",)),),
                    targets=HUGE_AREA,
                    costs=CHANNEL_DIVINITY_COST,
                    levels=LevelRange(first=2, last=4, of="cleric"),
                ),
            ),
        ),
        Feature(
            "destroy undead",
            "Weak undead that you turn are destroyed instead.",
            level=5,
            column=Column("up to challenge {}", DESTROY_UNDEAD_CHALLENGE, divisor=2),
            actions=(
                Action(
                    "turn undead",
                    (replace(save_or_condition("Wisdom", TURNED, DESTROY), only=("undead",)),),
                    targets=HUGE_AREA,
                    costs=CHANNEL_DIVINITY_COST,
                ),
            ),
        ),
        Feature(
            "divine intervention",
            "Action: ask your god for a miracle. If it comes, wait 7 days to ask again.",
            level=10,
            uses=Uses("divine intervention"),
            column=Column(
                "{}% chance",
                ByLevel({level: level for level in range(10, 20)} | {20: 100}, of="cleric"),
            ),
        ),
        *improvements(),
    ),
)
