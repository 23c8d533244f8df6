"""The bard, and the college of lore."""

from msgspec.structs import replace

from app.rules.content.srd51.class_tables import each_level
from app.rules.content.srd51.classes.common import (
    CROSSBOW,
    DUELLISTS_WEAPONS,
    RITUALS,
    cantrips,
    expertise,
    improvements,
    known_details,
    spells_known,
    subclass,
)
from app.rules.content.srd51.powers import (
    WHOLE_PARTY,
    failed_save,
    regain_at_initiative,
)
from app.rules.content.srd51.skills import INSTRUMENTS, skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
    Apply,
    Condition,
    Cost,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, LevelRange, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import (
    Column,
    Feature,
    ProficiencyChoice,
    ShortRestBenefit,
    SpellChoice,
    Uses,
)
from app.rules.schema.modifiers import (
    Modifier,
    advantage,
)

INSPIRATIONS = Sum(abilities=("Charisma",), at_least=1)
INSPIRATION_DIE = ByLevel({1: 6, 5: 8, 10: 10, 15: 12}, of="bard")
SONG_OF_REST_DIE = ByLevel({2: 6, 9: 8, 13: 10, 17: 12}, of="bard")
# The SRD's column also counts magical secrets, which are a choice of their own here.
SPELLS_KNOWN = each_level(4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16, of="bard")
SECRETS = (
    "fireball",
    "counterspell",
    "cone of cold",
    "wall of force",
    "finger of death",
    "meteor swarm",
    "heal",
    "chain lightning",
)
INSPIRATION_LEVELS = {
    6: LevelRange(first=1, last=4, of="bard"),
    8: LevelRange(first=5, last=9, of="bard"),
    10: LevelRange(first=10, last=14, of="bard"),
    12: LevelRange(first=15, last=20, of="bard"),
}


COUNTERCHARM = Condition(
    "countercharm",
    "Has advantage on saves against being charmed or frightened.",
    modifiers=advantage("saves against charmed", "saves against frightened"),
    ends_on=("source falls",),
    worth=0.05,
)


def inspiration(*, sides: int, levels: LevelRange) -> Action:
    """Return the action that gives an ally a die for their next attack roll, or a save."""
    inspired = Condition(
        "inspired",
        f"Adds 1d{sides} to its next attack roll, or to a save that matters.",
        modifiers=(Modifier("attack die", sides),),
        triggers=(failed_save("inspired", "add_to_save", dice=Dice(1, sides)),),
        ends_on=("attack",),
        worth=sides / 20,
        adjective=True,
    )
    cost = Cost("bardic inspiration")
    return Action(
        cost.pool,
        (Apply(inspired, rounds=100),),
        time="bonus",
        aim="ally",
        costs=(cost,),
        levels=levels,
    )


LORE = Subclass(
    "college of lore",
    "Learning, wit, and other classes' spells.",
    of="bard",
    features=(
        Feature(
            "bonus proficiencies",
            "You are proficient in three more skills.",
            level=3,
            choices=(skill_choice("lore skills", count=3),),
            noncombat=True,
        ),
        Feature(
            "cutting words",
            "Reaction: spend an inspiration to take its die off a foe's attack, check or damage.",
            details="You must see the creature, within 60 feet. Decide after it rolls, but before "
            "the outcome is announced or the damage is dealt. It fails on one that cannot hear "
            "you or cannot be charmed. It does not affect saves.",
            level=3,
            triggers=(
                Trigger(
                    "cutting words",
                    on="about to be hit",
                    mechanic="reduce_attack_roll",
                    plus=INSPIRATION_DIE,
                    costs=(Cost("bardic inspiration"),),
                    reaction=True,
                    allies=True,
                    sight=True,
                    names=("charmed",),
                ),
            ),
        ),
        Feature(
            "additional magical secrets",
            "You know two more spells, from any class.",
            details="Each is a cantrip or of a level that you can cast. They become bard spells, "
            "on top of your number known.",
            level=6,
            choices=(
                SpellChoice(
                    "additional magical secrets",
                    "Spells from any class's list, which become bard spells for you.",
                    count=2,
                    default=SECRETS,
                    source="any",
                    exchanges=1,
                ),
            ),
        ),
        Feature(
            "peerless skill",
            "Spend an inspiration to add its die to your own ability check.",
            details="You may decide after rolling the d20, but before you hear the outcome.",
            level=14,
            noncombat=True,
        ),
    ),
)

INSTRUMENTS_PLAYED = ProficiencyChoice(
    "instruments",
    "The instruments that you play well.",
    count=3,
    among=INSTRUMENTS,
    default=("lute", "flute", "drum"),
)
BARD = CharacterClass(
    name="bard",
    summary="A performer whose music is magic. Mock foes and inspire friends.",
    hit_die=8,
    saves=("Dexterity", "Charisma"),
    proficiencies=("light armor", *DUELLISTS_WEAPONS),
    skills=skill_choice("skills", count=3),
    spellcasting=spellcasting_of("full", "Charisma"),
    multiclass_scores=({"Charisma": 13},),
    multiclass_proficiencies=("light armor",),
    multiclass_choices=(skill_choice("skills", count=1), replace(INSTRUMENTS_PLAYED, count=1)),
    kit=(
        (("rapier",), ("longsword",)),
        (("leather armor", "dagger", "lute", "entertainer's pack"),),
    ),
    veteran=Veteran(("rapier", "studded leather armor", *CROSSBOW, "lute")),
    priorities=("Charisma", "Dexterity", "Constitution", "Wisdom", "Intelligence", "Strength"),
    suggestions=(
        *("persuasion", "perception", "performance", "deception", "stealth", "insight", "arcana"),
        *("vicious mockery", "minor illusion", "mage hand", "prestidigitation"),
        *("healing word", "thunderwave", "sleep", "hideous laughter", "faerie fire", "cure wounds"),
        *("shatter", "heat metal", "hold person", "hypnotic pattern", "dispel magic"),
        *("greater invisibility", "polymorph", "hold monster", "mass cure wounds"),
        *("irresistible dance", "forcecage", "dominate monster", "foresight"),
        *("power word kill", "animate objects", "power word stun"),
    ),
    features=(
        Feature(
            "spellcasting",
            "You cast the bard spells that you know with Charisma, and their rituals too.",
            details=known_details("Charisma", f"A musical instrument can be your focus. {RITUALS}"),
            choices=(cantrips(at_first=2, of="bard"), spells_known(SPELLS_KNOWN)),
        ),
        Feature(
            "musician",
            "You play three instruments.",
            choices=(INSTRUMENTS_PLAYED,),
            first_class_only=True,
            noncombat=True,
        ),
        Feature(
            "bardic inspiration",
            "Bonus action: give an ally within 60 feet a die to add to one attack roll, check or "
            "save within 10 minutes.",
            details="The ally must hear you, cannot be you, and holds one such die at most. They "
            "may add it after rolling the d20, but before hearing the outcome, and it is then "
            "gone. It is a d6, then a d8 from bard level 5, a d10 from 10 and a d12 from 15. Your "
            "uses equal your Charisma modifier, at least 1.",
            uses=Uses("bardic inspiration", size=INSPIRATIONS),
            column=Column("d{}", INSPIRATION_DIE),
            actions=tuple(
                inspiration(sides=sides, levels=levels)
                for sides, levels in INSPIRATION_LEVELS.items()
            ),
        ),
        Feature(
            "jack of all trades",
            "Add half your proficiency bonus to every check that lacks it.",
            details="Round down. Initiative is a check, so it counts too.",
            modifiers=(Modifier("untrained checks", Sum(proficiency=0.5)),),
            level=2,
        ),
        Feature(
            "song of rest",
            "Whoever spends hit dice on a short rest with you heals one die more.",
            details="It helps you and each friend who hears you, once per rest however many hit "
            "dice they spend. The die is 1d6, then 1d8 from bard level 9, 1d10 from 13 and 1d12 "
            "from 17.",
            level=2,
            column=Column("d{}", SONG_OF_REST_DIE),
            short_rest_benefit=ShortRestBenefit("healing", SONG_OF_REST_DIE),
        ),
        subclass("bard college", level=3, of="bard"),
        expertise("expertise", level=3),
        Feature(
            "font of inspiration",
            "All your inspirations return on a short rest as well as a long one.",
            level=5,
            uses=Uses("bardic inspiration", size=INSPIRATIONS, rest="short"),
            fuels=True,
        ),
        Feature(
            "countercharm",
            "Action: you and friends within 30 feet have advantage on saves against being "
            "frightened or charmed.",
            details="They must be able to hear you. It lasts through your next turn, unless you "
            "are incapacitated or silenced first, or stop, which takes no action.",
            level=6,
            actions=(
                Action(
                    "countercharm",
                    (Apply(COUNTERCHARM, rounds=1, lingers=True),),
                    aim="ally",
                    targets=WHOLE_PARTY,
                ),
            ),
        ),
        expertise("further expertise", level=10),
        Feature(
            "magical secrets",
            "You know spells from any class: two, and two more at levels 14 and 18.",
            details="Each is a cantrip or of a level that you can cast, and becomes a bard spell "
            "for you.",
            level=10,
            choices=(
                SpellChoice(
                    "magical secrets",
                    "Spells from any class's list, which become bard spells for you.",
                    count=ByLevel({10: 2, 14: 4, 18: 6}, of="bard"),
                    default=SECRETS,
                    source="any",
                    exchanges=1,
                ),
            ),
        ),
        Feature(
            "superior inspiration",
            "If you roll initiative with no inspiration left, regain one.",
            level=20,
            triggers=(regain_at_initiative("superior inspiration", "bardic inspiration", 1),),
        ),
        *improvements(),
    ),
)
