"""The rogue, and the thief."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    disengage,
    hide,
)
from app.rules.content.srd51.classes.common import (
    ARROWS,
    DUELLISTS_WEAPONS,
    evasion,
    expertise,
    improvements,
    subclass,
    uncanny_dodge,
)
from app.rules.content.srd51.skills import TOOLS, skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Cost,
    Damage,
    Trigger,
)
from app.rules.schema.amounts import Sum
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import Column, Feature, Uses
from app.rules.schema.modifiers import (
    Modifier,
    advantage,
    state,
)

SNEAK_DICE = Sum(level=0.5, round_up=True, of="rogue")
THIEVES_TOOLS = {"thieves' tools": TOOLS["thieves' tools"]}

THIEF = Subclass(
    "thief",
    "A burglar's quick hands and head for heights.",
    of="rogue",
    features=(
        Feature(
            "fast hands",
            "Bonus action: make a Sleight of Hand check, pick a lock or disarm a trap with "
            "thieves' tools, or use an object.",
            details="It is another use for cunning action. Activating a magic item is not the Use "
            "an Object action.",
            level=3,
            triggers=(Trigger("fast hands", on="prepare", mechanic="as_bonus_action"),),
        ),
        Feature(
            "second-story work",
            "You climb at full speed, and a running jump gains your Dexterity modifier in feet.",
            level=3,
            noncombat=True,
        ),
        Feature(
            "supreme sneak",
            "You have advantage on Stealth in a turn when you move at most half your speed.",
            modifiers=advantage("stealth"),
            level=9,
        ),
        Feature(
            "use magic device",
            "You can use a magic item whatever class, race or level it requires.",
            level=13,
            noncombat=True,
        ),
        Feature(
            "thief's reflexes",
            "You take a second turn in a fight's first round, at 10 less initiative.",
            details="Your first turn comes at your usual initiative. You get no second turn if "
            "you are surprised.",
            level=17,
            triggers=(Trigger("thief's reflexes", on="battle starts", mechanic="second_turn"),),
        ),
    ),
)

CLASS_SKILLS = skill_choice(
    "skills",
    *("acrobatics", "athletics", "deception", "insight", "intimidation", "investigation"),
    *("perception", "performance", "persuasion", "sleight of hand", "stealth"),
    count=4,
)
ROGUE = CharacterClass(
    name="rogue",
    summary="A sly expert. Wait for an opening, then make one blow count.",
    hit_die=8,
    saves=("Dexterity", "Intelligence"),
    proficiencies=("light armor", *DUELLISTS_WEAPONS, "thieves' tools"),
    skills=CLASS_SKILLS,
    multiclass_scores=({"Dexterity": 13},),
    multiclass_proficiencies=("light armor", "thieves' tools"),
    multiclass_choices=(replace(CLASS_SKILLS, count=1),),
    kit=(
        (("rapier", "shortbow", "arrow", "dagger", "dagger", "leather armor"),),
        (("quiver", "thieves' tools", "burglar's pack"),),
    ),
    veteran=Veteran(
        ("rapier", "shortbow", "shortsword", "shortsword", "studded leather armor", *ARROWS)
    ),
    priorities=("Dexterity", "Constitution", "Wisdom", "Intelligence", "Charisma", "Strength"),
    suggestions=(
        *("stealth", "perception", "thieves' tools", "sleight of hand", "investigation"),
        *("acrobatics", "deception", "insight", "goblin", "disguise kit"),
    ),
    features=(
        expertise("expertise", level=1, **THIEVES_TOOLS),
        Feature(
            "sneak attack",
            "Once a turn, a finesse or ranged hit deals more if you have advantage, or an ally "
            "beside the foe and no disadvantage.",
            details="The attack must be made with a weapon. The ally can be any enemy of the "
            "target, within 5 feet of it and not incapacitated. It can work on another's turn "
            "too, as with an opportunity attack. The extra is 1d6, and 1d6 more at each odd rogue "
            "level, of the weapon's damage type.",
            column=Column("{}d6", SNEAK_DICE),
            triggers=(
                Trigger(
                    "sneak attack",
                    on="hit",
                    effects=(Damage(Dice(1, 6), "", number=SNEAK_DICE),),
                    when="sneak attack",
                    once=True,
                ),
            ),
        ),
        Feature(
            "thieves' cant",
            "You know the underworld's secret slang and signs.",
            details="You can hide a message in ordinary talk, which takes four times as long, and "
            "only those who know the cant follow it. The signs mark such things as danger, a "
            "guild's ground, loot, easy victims and safe houses.",
            proficiencies=("thieves' cant",),
        ),
        Feature(
            "cunning action",
            "Bonus action: dash, disengage or hide.",
            level=2,
            actions=(
                hide("cunning action: hide", "bonus"),
                disengage("cunning action: disengage"),
            ),
        ),
        subclass("roguish archetype", level=3, of="rogue"),
        uncanny_dodge(level=5),
        expertise("further expertise", level=6, **THIEVES_TOOLS),
        evasion(level=7),
        Feature(
            "reliable talent",
            "On a check that you are proficient in, the d20 never counts as less than 10.",
            modifiers=(Modifier("least trained d20", 10),),
            level=11,
            noncombat=True,
        ),
        Feature(
            "blindsense",
            "You hear where hidden and invisible creatures are, within 10 feet.",
            details="It fails while you cannot hear.",
            level=14,
        ),
        Feature(
            "slippery mind",
            "You are proficient in Wisdom saves.",
            level=15,
            proficiencies=("Wisdom saves",),
        ),
        Feature(
            "elusive",
            "No attack roll has advantage against you unless you are incapacitated.",
            level=18,
            modifiers=state("elusive"),
        ),
        Feature(
            "stroke of luck",
            "Turn a miss into a hit, or a failed check's d20 into a 20.",
            details="The target of the attack must be within range.",
            level=20,
            uses=Uses("stroke of luck", size=1, rest="short"),
            triggers=(
                Trigger(
                    "stroke of luck",
                    on="about to miss",
                    mechanic="hit_instead",
                    costs=(Cost("stroke of luck"),),
                ),
            ),
        ),
        *improvements(10),
    ),
)
