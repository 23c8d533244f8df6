"""The fighter, and the champion."""

from app.rules.content.srd51.classes.common import (
    ALL_ARMOR,
    ALL_WEAPONS,
    ARCHERY,
    CROSSBOW,
    DEFENSE,
    DUELING,
    GREAT_WEAPON_FIGHTING,
    PROTECTION,
    TWO_WEAPON_FIGHTING,
    fighting_style,
    improvements,
    one_of,
    subclass,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Cost, Heal, Trigger
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.heroes import CharacterClass, Column, Feature, Uses
from app.rules.schema.modifiers import Modifier

STYLES = (DUELING, DEFENSE, ARCHERY, GREAT_WEAPON_FIGHTING, PROTECTION, TWO_WEAPON_FIGHTING)
ATTACKS = ByLevel({5: 2, 11: 3, 20: 4})
HALF_PROFICIENCY = Sum(proficiency=0.5, round_up=True)

CHAMPION = Feature(
    "champion",
    "Sheer athletic power, and more critical hits.",
    features=(
        Feature(
            "improved critical",
            "Your weapons score a critical hit on 19 or 20.",
            (Modifier("critical range", 1),),
            level=3,
        ),
        Feature(
            "remarkable athlete",
            "Add half your proficiency bonus to Strength, Dexterity and Constitution checks that "
            "lack it, and jump further.",
            tuple(
                Modifier("untrained checks", HALF_PROFICIENCY, of=ability)
                for ability in ("Strength", "Dexterity", "Constitution")
            ),
            level=7,
        ),
        one_of("additional fighting style", "You master a second way of fighting.", 10, *STYLES),
        Feature(
            "superior critical",
            "Your weapons score a critical hit on 18 to 20.",
            (Modifier("critical range", 2),),
            level=15,
        ),
        Feature(
            "survivor",
            "While you stand at half your hit points or fewer, you heal at the start of each turn.",
            level=18,
            column=Column("{} hit points", Sum(5, ("Constitution",))),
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
        2,
        *("acrobatics", "animal handling", "athletics", "history"),
        *("insight", "intimidation", "perception", "survival"),
    ),
    kit=(
        (("longsword", "shield"), ("rapier", "shield")),
        (("chain mail",), ("scale mail",), ("leather armor", "longbow", "arrow")),
        (("handaxe", "handaxe"), CROSSBOW),
        (("dungeoneer's pack",),),
    ),
    priorities=("Strength", "Constitution", "Dexterity", "Wisdom", "Charisma", "Intelligence"),
    suggestions=("athletics", "perception", "intimidation", "survival", "insight", "goblin"),
    features=(
        fighting_style(1, *STYLES),
        Feature(
            "second wind",
            "Bonus action: heal yourself.",
            uses=Uses("second wind", 1, "short"),
            column=Column("1d10+{}", Sum(level=1)),
            actions=(
                Action(
                    "second wind",
                    (Heal(Dice(1, 10), plus=Sum(level=1)),),
                    "bonus",
                    "self",
                    costs=(Cost("second wind"),),
                ),
            ),
        ),
        Feature(
            "action surge",
            "Take one more action this turn.",
            level=2,
            uses=Uses("action surge", ByLevel({2: 1, 17: 2}), "short"),
            triggers=(Trigger("action surge", "prepare", "surge", costs=(Cost("action surge"),)),),
        ),
        subclass("martial archetype", 3, CHAMPION),
        Feature(
            "extra attack",
            "You attack several times with one action.",
            (Modifier("attacks", ATTACKS),),
            level=5,
            column=Column("{} attacks", ATTACKS),
        ),
        Feature(
            "indomitable",
            "Reroll a failed save.",
            level=9,
            uses=Uses("indomitable", ByLevel({9: 1, 13: 2, 17: 3})),
        ),
        *improvements(6, 14),
    ),
)
