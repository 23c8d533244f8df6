"""The barbarian, and the path of the berserker."""

from app.rules.content.srd51.actions import self_buff
from app.rules.content.srd51.classes.common import (
    ALL_WEAPONS,
    EXTRA_ATTACK,
    LIGHT_AND_MEDIUM,
    improvements,
    subclass,
)
from app.rules.content.srd51.conditions import RECKLESS
from app.rules.content.srd51.skills import skill_choice
from app.rules.schema.actions import Apply, Condition, Cost, Trigger
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.characters import CharacterClass, Subclass
from app.rules.schema.damage_types import PHYSICAL
from app.rules.schema.features import UNLIMITED, Column, Feature, Uses
from app.rules.schema.modifiers import Modifier, advantage, resistance, state

RAGES = ByLevel({1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: UNLIMITED}, of="barbarian")
RAGE_DAMAGE = ByLevel({1: 2, 9: 3, 16: 4}, of="barbarian")
BRUTAL_DICE = ByLevel({9: 1, 13: 2, 17: 3}, of="barbarian")
RAGING = Condition(
    "raging",
    "Hits harder with Strength, and takes half damage from weapons.",
    modifiers=(
        Modifier("weapon damage", RAGE_DAMAGE, when="strength melee"),
        *resistance(*PHYSICAL),
        *advantage("Strength saves"),
        *state("no spells"),
    ),
    worth=1.1,
)

BERSERKER = Subclass(
    "path of the berserker",
    "Rage for its own sake, and more blows for it.",
    of="barbarian",
    features=(
        Feature(
            "frenzy",
            "In a rage you may frenzy: a melee attack as a bonus action each turn, and a level "
            "of exhaustion afterwards.",
            level=3,
            triggers=(
                Trigger(
                    "frenzy", on="prepare", mechanic="add_bonus_attacks", plus=1, needs=RAGING.name
                ),
            ),
        ),
        Feature("mindless rage", "In a rage you cannot be charmed or frightened.", level=6),
        Feature(
            "intimidating presence",
            "Action: frighten a creature within 30 feet that fails a Wisdom save.",
            level=10,
            column=Column("DC {}", Sum(base=8, abilities=("Charisma",), proficiency=1)),
        ),
        Feature(
            "retaliation",
            "Reaction: strike back at a creature beside you that hurts you.",
            level=14,
        ),
    ),
)

BARBARIAN = CharacterClass(
    name="barbarian",
    summary="A furious warrior. Rage, swing hard and shrug off blows.",
    hit_die=12,
    saves=("Strength", "Constitution"),
    proficiencies=(*LIGHT_AND_MEDIUM, *ALL_WEAPONS),
    skills=skill_choice(
        "skills",
        "animal handling",
        "athletics",
        "intimidation",
        "nature",
        "perception",
        "survival",
        count=2,
    ),
    multiclass_scores=({"Strength": 13},),
    multiclass_proficiencies=("shields", *ALL_WEAPONS),
    kit=(
        (("greataxe",), ("battleaxe",), ("rapier",)),
        (("handaxe", "handaxe", *["javelin"] * 4, "explorer's pack"),),
    ),
    priorities=("Strength", "Constitution", "Dexterity", "Wisdom", "Charisma", "Intelligence"),
    suggestions=("athletics", "perception", "survival", "intimidation", "stealth", "giant", "orc"),
    features=(
        Feature(
            "rage",
            "Bonus action: for a minute, deal more damage with Strength in melee, take half from "
            "weapons, and have advantage on Strength checks and saves.",
            uses=Uses("rage", size=RAGES),
            column=Column("+{} damage", RAGE_DAMAGE),
            actions=(self_buff("rage", RAGING, Cost("rage"), time="bonus"),),
        ),
        Feature(
            "unarmored defense",
            "Without armour, your armour class is 10 + Dexterity + Constitution. A shield still "
            "counts.",
            modifiers=(
                Modifier(
                    "unarmored armor class",
                    Sum(base=10, abilities=("Dexterity", "Constitution")),
                    when="unarmored",
                ),
            ),
            exclusive=True,
        ),
        Feature(
            "reckless attack",
            "Take advantage on this turn's Strength melee attacks, and give it to attacks on you.",
            level=2,
            triggers=(
                Trigger(
                    "recklessly",
                    on="prepare",
                    mechanic="effects_before_melee",
                    effects=(Apply(RECKLESS, rounds=1, on_self=True),),
                ),
            ),
        ),
        Feature(
            "danger sense",
            "You have advantage on Dexterity saves against what you can see.",
            modifiers=advantage("Dexterity saves", unless=("blind", "incapacitated")),
            level=2,
        ),
        subclass("primal path", level=3, of="barbarian"),
        EXTRA_ATTACK,
        Feature(
            "fast movement",
            "You are 10 feet faster out of heavy armour.",
            modifiers=(Modifier("speed", 10, when="no heavy armor"),),
            level=5,
        ),
        Feature(
            "feral instinct",
            "You have advantage on initiative, and can act when surprised if you rage.",
            modifiers=advantage("initiative"),
            level=7,
        ),
        Feature(
            "brutal critical",
            "A melee critical hit rolls more of the weapon's dice.",
            modifiers=(Modifier("critical dice", BRUTAL_DICE),),
            level=9,
            column=Column("{} more", BRUTAL_DICE),
        ),
        Feature(
            "relentless rage",
            "In a rage, a DC 10 Constitution save keeps you at 1 hit point instead of 0. The DC "
            "rises by 5 each time until you rest.",
            level=11,
        ),
        Feature(
            "persistent rage",
            "Your rage ends early only if you wish it or fall unconscious.",
            level=15,
        ),
        Feature(
            "indomitable might",
            "A Strength check never totals less than your Strength score.",
            level=18,
        ),
        Feature(
            "primal champion",
            "Your Strength and Constitution rise by 4, and may reach 24.",
            level=20,
            bonuses={"Strength": 4, "Constitution": 4},
        ),
        *improvements(),
    ),
)
