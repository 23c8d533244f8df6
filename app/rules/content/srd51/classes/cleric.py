"""The cleric, and the life domain."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    HUGE_AREA,
    save_or_condition,
)
from app.rules.content.srd51.classes.common import (
    ALWAYS_PREPARED,
    CROSSBOW,
    LIGHT_AND_MEDIUM,
    RITUALS,
    TURNING,
    cantrips,
    improvements,
    prepared_details,
    spells_prepared,
    subclass,
)
from app.rules.content.srd51.conditions import (
    TURNED,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
    Cost,
    Damage,
    Heal,
    Special,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, LevelRange, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import Column, Feature, SpellBoost, SpellGrant, Uses

CHANNEL_DIVINITY_USES = ByLevel({2: 1, 6: 2, 18: 3}, of="cleric")
# Twice the highest challenge destroyed, so that 1/2 is a whole number.
DESTROY_UNDEAD_CHALLENGE = ByLevel({5: 1, 8: 2, 11: 4, 14: 6, 17: 8}, of="cleric")
DIVINE_STRIKE_DICE = ByLevel({8: 1, 14: 2}, of="cleric")
CHANNEL_DIVINITY_COST = (Cost("channel divinity"),)
DESTROY = Special("destroy", plus=DESTROY_UNDEAD_CHALLENGE)

INTERVENTION_CHANCE = ByLevel({level: level for level in range(10, 20)} | {20: 100}, of="cleric")
# The game master decides what a god does. Here it is the heal spell, for the whole party.
MIRACLE = Special("pray", plus=INTERVENTION_CHANCE, effects=(Heal(Dice(0, 0, 70)),))

LIFE = Subclass(
    "life domain",
    "The best of healers, in the heaviest of armour.",
    of="cleric",
    features=(
        Feature(
            "domain spells",
            "Your domain's spells are always prepared, and do not count against your number.",
            details="They come at cleric levels 1, 3, 5, 7 and 9, and are cleric spells for you "
            "even if the class's list lacks them.",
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
            details="Each creature that the spell heals gets the extra. Use the level at which "
            "you cast it. Cantrips gain nothing.",
            triggers=(Trigger("disciple of life", on="prepare", mechanic="add_healing", plus=2),),
        ),
        Feature(
            "preserve life",
            "Action, channel divinity: share out healing within 30 feet, raising nobody above "
            "half their hit points.",
            details="Present your holy symbol, and split 5 hit points per cleric level as you "
            "like, yourself included. Undead and constructs get none.",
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
            "blessed healer",
            "When your spell heals another, you regain 2 + its level in hit points.",
            details="Use the level at which you cast it. Cantrips do not count.",
            level=6,
            spell_boosts=(SpellBoost("blessed healer", "healing in return", plus=2),),
        ),
        Feature(
            "divine strike",
            "Once on each of your turns, a weapon hit can deal extra radiant damage.",
            details="The extra is 1d8, or 2d8 from cleric level 14. Melee and ranged weapons both "
            "count.",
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
            "supreme healing",
            "Your healing spells' dice always show their highest face.",
            details="Do not roll them: 2d6 heals 12, and any bonus is added as usual.",
            level=17,
            spell_boosts=(SpellBoost("supreme healing", "highest healing"),),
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
    veteran=Veteran(("mace", "plate armor", "shield", "sling", "sling bullet", "amulet")),
    priorities=("Wisdom", "Constitution", "Strength", "Dexterity", "Charisma", "Intelligence"),
    suggestions=(
        *("acolyte", "medicine", "persuasion", "perception", "athletics", "celestial"),
        *("sacred flame", "guidance", "spare the dying", "light", "thaumaturgy"),
        *("guiding bolt", "healing word", "inflict wounds", "shield of faith", "command", "bane"),
        *(
            "hold person",
            "aid",
            "spirit guardians",
            "revivify",
            "mass healing word",
            "dispel magic",
        ),
        *("banishment", "freedom of movement", "flame strike", "greater restoration", "heal"),
        *("harm", "blade barrier", "fire storm", "divine word", "holy aura"),
        *("earthquake", "mass heal", "insect plague", "protection from energy"),
    ),
    features=(
        Feature(
            "spellcasting",
            "You prepare cleric spells each day and cast them with Wisdom, rituals included.",
            details=prepared_details(
                "Wisdom", f"A holy symbol can be your focus. {RITUALS}", levels="your cleric level"
            ),
            choices=(cantrips(at_first=3, of="cleric"), spells_prepared("Wisdom", of="cleric")),
        ),
        subclass("divine domain", level=1, of="cleric"),
        Feature(
            "channel divinity",
            "Call on your god to turn undead, or for your domain's power.",
            details="Each use gives one effect of your choice, and any save is against your "
            "cleric spell DC. You have one use, two from cleric level 6 and three from 18. A "
            "short or long rest restores them all.",
            level=2,
            uses=Uses("channel divinity", size=CHANNEL_DIVINITY_USES, rest="short"),
            fuels=True,
        ),
        Feature(
            "turn undead",
            "Action, channel divinity: undead within 30 feet that fail a Wisdom save flee for a "
            "minute, or until hurt.",
            details="Present your holy symbol and pray aloud. Each must see or hear you, and "
            f"saves against your cleric spell DC. {TURNING}",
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
            details="It happens as soon as one fails the save. The highest challenge is 1/2, then "
            "1 from cleric level 8, 2 from 11, 3 from 14 and 4 from 17.",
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
            details="Say what help you want and roll d100: your cleric level or less succeeds, "
            "and at level 20 you need not roll. The game master decides what happens, and any "
            "cleric or domain spell is a fair measure. After a failure, a long rest lets you ask "
            "again.",
            level=10,
            uses=Uses("divine intervention"),
            column=Column("{}% chance", INTERVENTION_CHANCE),
            actions=(
                Action(
                    "divine intervention",
                    (MIRACLE,),
                    aim="self",
                    costs=(Cost("divine intervention"),),
                ),
            ),
        ),
        *improvements(),
    ),
)
