"""The fighter, and the champion."""

from app.rules.content.srd51.classes.common import (
    ALL_ARMOR,
    ALL_WEAPONS,
    ARCHERY,
    CROSSBOW,
    DEFENSE,
    DUELING,
    GREAT_WEAPON_FIGHTING,
    LIGHT_AND_MEDIUM,
    PROTECTION,
    TWO_WEAPON_FIGHTING,
    fighting_style,
    improvements,
    one_of,
    subclass,
)
from app.rules.content.srd51.powers import (
    failed_save,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
    Cost,
    Heal,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import Column, Feature, Uses
from app.rules.schema.modifiers import (
    Modifier,
)

STYLES = (DUELING, DEFENSE, ARCHERY, GREAT_WEAPON_FIGHTING, PROTECTION, TWO_WEAPON_FIGHTING)
ATTACKS = ByLevel({5: 2, 11: 3, 20: 4}, of="fighter")
HALF_PROFICIENCY = Sum(proficiency=0.5, round_up=True)
SURVIVOR_HEALING = Sum(base=5, abilities=("Constitution",))

CHAMPION = Subclass(
    "champion",
    "Sheer athletic power, and more critical hits.",
    of="fighter",
    features=(
        Feature(
            "improved critical",
            "Your weapon attacks score a critical hit when the d20 shows 19 or 20.",
            modifiers=(Modifier("critical range", 1),),
            level=3,
        ),
        Feature(
            "remarkable athlete",
            "Add half your proficiency bonus to Strength, Dexterity and Constitution checks that "
            "lack it, and jump further.",
            details="Round up. Initiative counts. A running long jump gains your Strength "
            "modifier in feet.",
            modifiers=tuple(
                Modifier("untrained checks", HALF_PROFICIENCY, of=ability)
                for ability in ("Strength", "Dexterity", "Constitution")
            ),
            level=7,
        ),
        one_of(
            "additional fighting style", "You master a second way of fighting.", *STYLES, level=10
        ),
        Feature(
            "superior critical",
            "Your weapon attacks score a critical hit when the d20 shows 18 to 20.",
            modifiers=(Modifier("critical range", 2),),
            level=15,
        ),
        Feature(
            "survivor",
            "While you stand at half your hit points or fewer, you heal at the start of each turn.",
            details="You regain 5 + your Constitution modifier, but nothing while you are at 0 "
            "hit points.",
            level=18,
            column=Column("{} hit points", SURVIVOR_HEALING),
            triggers=(
                Trigger("survivor", on="turn", mechanic="heal_below_half", plus=SURVIVOR_HEALING),
            ),
        ),
    ),
)

FIGHTER = CharacterClass(
    name="fighter",
    summary="A master of arms and armour. Sturdy, and the easiest to learn.",
    hit_die=10,
    saves=("Strength", "Constitution"),
    proficiencies=(*ALL_ARMOR, *ALL_WEAPONS),
    skills=skill_choice(
        "skills",
        *("acrobatics", "animal handling", "athletics", "history"),
        *("insight", "intimidation", "perception", "survival"),
        count=2,
    ),
    multiclass_scores=({"Strength": 13}, {"Dexterity": 13}),
    multiclass_proficiencies=(*LIGHT_AND_MEDIUM, *ALL_WEAPONS),
    kit=(
        (("longsword", "shield"), ("rapier", "shield")),
        (("chain mail",), ("scale mail",), ("leather armor", "longbow", "arrow")),
        (("handaxe", "handaxe"), CROSSBOW),
        (("dungeoneer's pack",),),
    ),
    veteran=Veteran(("longsword", "plate armor", "shield", "javelin", "dart")),
    priorities=("Strength", "Constitution", "Dexterity", "Wisdom", "Charisma", "Intelligence"),
    suggestions=("athletics", "perception", "intimidation", "survival", "insight", "goblin"),
    features=(
        fighting_style(*STYLES, level=1),
        Feature(
            "second wind",
            "Bonus action: regain 1d10 + your fighter level in hit points.",
            uses=Uses("second wind", size=1, rest="short"),
            column=Column("1d10+{}", Sum(level=1, of="fighter")),
            actions=(
                Action(
                    "second wind",
                    (Heal(Dice(1, 10), plus=Sum(level=1, of="fighter")),),
                    time="bonus",
                    aim="self",
                    costs=(Cost("second wind"),),
                ),
            ),
        ),
        Feature(
            "action surge",
            "On your turn, take one more action.",
            details="It gives no second bonus action. From fighter level 17 you have two uses "
            "between rests, but only one in a turn.",
            level=2,
            uses=Uses("action surge", size=ByLevel({2: 1, 17: 2}, of="fighter"), rest="short"),
            triggers=(
                Trigger(
                    "action surge",
                    on="prepare",
                    mechanic="double_attacks",
                    costs=(Cost("action surge"),),
                ),
            ),
        ),
        subclass("martial archetype", level=3, of="fighter"),
        Feature(
            "extra attack",
            "The Attack action gives you several attacks on your turn.",
            details="You make two attacks, three from fighter level 11 and four at 20. Another "
            "class's extra attack adds none.",
            modifiers=(Modifier("attacks", ATTACKS),),
            level=5,
            column=Column("{} attacks", ATTACKS),
        ),
        Feature(
            "indomitable",
            "Reroll a failed save, and keep the new roll.",
            details="You have one use per long rest, two from fighter level 13 and three from 17.",
            level=9,
            uses=Uses("indomitable", size=ByLevel({9: 1, 13: 2, 17: 3}, of="fighter")),
            triggers=(failed_save("indomitable", "reroll_save", pool="indomitable"),),
        ),
        *improvements(6, 14),
    ),
)
