"""The ranger, and the hunter."""

from msgspec.structs import replace

from app.rules.content.srd51.classes.common import (
    ALL_WEAPONS,
    ARCHERY,
    DEFENSE,
    DUELING,
    EXTRA_ATTACK,
    LIGHT_AND_MEDIUM,
    TWO_WEAPON_FIGHTING,
    evasion,
    fighting_style,
    improvements,
    lands_stride,
    one_of,
    spells_known,
    subclass,
    uncanny_dodge,
)
from app.rules.content.srd51.skills import LANGUAGES, skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage, Trigger
from app.rules.schema.amounts import ByLevel
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass
from app.rules.schema.features import Feature, ProficiencyChoice, WordChoice
from app.rules.schema.modifiers import advantage, state

SPELLS_KNOWN = ByLevel(
    {2: 2, 3: 3, 5: 4, 7: 5, 9: 6, 11: 7, 13: 8, 15: 9, 17: 10, 19: 11}, of="ranger"
)
FAVORED_ENEMIES = ByLevel({1: 1, 6: 2, 14: 3}, of="ranger")
ENEMIES = (
    *(
        "aberrations",
        "beasts",
        "celestials",
        "constructs",
        "dragons",
        "elementals",
        "fey",
        "fiends",
    ),
    *("giants", "monstrosities", "oozes", "plants", "undead", "two races of humanoid"),
)
TERRAINS = ("forest", "arctic", "coast", "desert", "grassland", "mountain", "swamp")

HUNTER = Subclass(
    "hunter",
    "A slayer of the things that threaten the borderlands.",
    of="ranger",
    features=(
        one_of(
            "hunter's prey",
            "The kind of fight that you have trained for.",
            Feature(
                "colossus slayer",
                "Once a turn, a weapon hit on a wounded foe deals 1d8 more.",
                triggers=(
                    Trigger(
                        "colossus slayer",
                        on="hit",
                        effects=(Damage(Dice(1, 8), ""),),
                        when="wounded",
                        once=True,
                    ),
                ),
            ),
            Feature(
                "giant killer",
                "Reaction: strike a Large or larger foe beside you after it attacks you.",
                triggers=(
                    Trigger(
                        "giant killer",
                        on="was attacked",
                        mechanic="extra_attack",
                        when="large",
                        sight=True,
                        reaction=True,
                    ),
                ),
            ),
            Feature(
                "horde breaker",
                "Once a turn, also attack a second foe that stands beside your target.",
                triggers=(
                    Trigger(
                        "horde breaker",
                        on="has attacked",
                        mechanic="attack_another",
                        when="weapon",
                        once=True,
                    ),
                ),
            ),
            level=3,
        ),
        one_of(
            "defensive tactics",
            "How you keep yourself alive.",
            Feature(
                "multiattack defense",
                "A foe that hits you faces +4 armour class for the rest of its turn.",
            ),
            Feature("escape the horde", "Opportunity attacks on you have disadvantage."),
            Feature(
                "steel will",
                "You have advantage on saves against fear.",
                modifiers=advantage("saves against frightened"),
            ),
            level=7,
        ),
        one_of(
            "multiattack",
            "How you fight a crowd.",
            Feature("volley", "Action: shoot at every creature within 10 feet of one spot."),
            Feature("whirlwind attack", "Action: strike at every creature beside you."),
            level=11,
        ),
        one_of(
            "superior hunter's defense",
            "How you survive the worst.",
            evasion(level=15),
            uncanny_dodge(level=15),
            Feature(
                "stand against the tide",
                "Reaction: turn a melee attack that misses you on another creature.",
            ),
            level=15,
        ),
    ),
)

CLASS_SKILLS = skill_choice(
    "skills",
    *("animal handling", "athletics", "insight", "investigation"),
    *("nature", "perception", "stealth", "survival"),
    count=3,
)
RANGER = CharacterClass(
    name="ranger",
    summary="A hunter of the borderlands. Mark your prey and bring it down.",
    hit_die=10,
    saves=("Strength", "Dexterity"),
    proficiencies=(*LIGHT_AND_MEDIUM, *ALL_WEAPONS),
    skills=CLASS_SKILLS,
    spellcasting=spellcasting_of("half", "Wisdom"),
    multiclass_scores=({"Dexterity": 13, "Wisdom": 13},),
    multiclass_proficiencies=(*LIGHT_AND_MEDIUM, *ALL_WEAPONS),
    multiclass_choices=(replace(CLASS_SKILLS, count=1),),
    kit=(
        (("longbow", "arrow"), ("shortbow", "arrow")),
        (("shortsword", "shortsword"),),
        (("leather armor",), ("scale mail",)),
        (("explorer's pack",),),
    ),
    priorities=("Dexterity", "Constitution", "Wisdom", "Strength", "Intelligence", "Charisma"),
    suggestions=(
        *("perception", "stealth", "survival", "nature", "athletics", "goblin", "sylvan"),
        *("hunter's mark", "cure wounds", "goodberry", "spike growth", "pass without trace"),
        *("conjure animals", "protection from energy", "stoneskin", "freedom of movement"),
    ),
    features=(
        Feature(
            "favored enemy",
            "You have advantage to track your favoured enemies and to recall lore about them.",
            choices=(
                WordChoice(
                    "favored enemies",
                    "The creatures that you have studied and hunted.",
                    count=FAVORED_ENEMIES,
                    among=dict.fromkeys(ENEMIES, ""),
                    default=("undead", "giants", "dragons"),
                ),
                ProficiencyChoice(
                    "enemies' languages",
                    "For each favoured enemy that speaks, you may know one of its languages.",
                    count=FAVORED_ENEMIES,
                    among=LANGUAGES,
                    optional=True,
                ),
            ),
        ),
        Feature(
            "natural explorer",
            "In your favoured terrain you never get lost, travel and forage well, and double "
            "your proficiency on Intelligence and Wisdom checks about it.",
            choices=(
                WordChoice(
                    "favored terrain",
                    "The country that you know best.",
                    count=ByLevel({1: 1, 6: 2, 10: 3}, of="ranger"),
                    among=dict.fromkeys(TERRAINS, ""),
                    default=("forest", "mountain", "grassland"),
                ),
            ),
        ),
        fighting_style(ARCHERY, DEFENSE, DUELING, TWO_WEAPON_FIGHTING, level=2),
        Feature(
            "spellcasting",
            "You cast the ranger spells that you know with Wisdom.",
            level=2,
            choices=(spells_known(SPELLS_KNOWN),),
        ),
        subclass("ranger archetype", level=3, of="ranger"),
        Feature(
            "primeval awareness",
            "Action: spend a slot to sense which unnatural kinds of creature are within a mile.",
            level=3,
        ),
        EXTRA_ATTACK,
        lands_stride(level=8),
        Feature(
            "hide in plain sight",
            "A minute's camouflage gives +10 to Stealth while you keep still.",
            level=10,
        ),
        Feature("vanish", "You hide as a bonus action, and only magic can track you.", level=14),
        Feature(
            "feral senses",
            "Not seeing a foe gives you no disadvantage, and you sense the invisible within 30 "
            "feet.",
            modifiers=state("sees the unseen"),
            level=18,
        ),
        Feature(
            "foe slayer",
            "Once a turn, add your Wisdom modifier to an attack or its damage on a favoured enemy.",
            level=20,
        ),
        *improvements(),
    ),
)
