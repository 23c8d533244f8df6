"""The ranger, and the hunter."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    LARGE_AREA,
    hide,
)
from app.rules.content.srd51.classes.common import (
    ALL_WEAPONS,
    ARCHERY,
    ARROWS,
    DEFENSE,
    DUELING,
    EXTRA_ATTACK,
    LIGHT_AND_MEDIUM,
    TWO_WEAPON_FIGHTING,
    evasion,
    fighting_style,
    improvements,
    known_details,
    lands_stride,
    one_of,
    spells_known,
    subclass,
    uncanny_dodge,
)
from app.rules.content.srd51.skills import LANGUAGES, skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Apply,
    Condition,
    Damage,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import Feature, ProficiencyChoice, WordChoice
from app.rules.schema.modifiers import (
    advantage,
    disadvantage,
    state,
)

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

STUDIED = Condition(
    "studied",
    "Its attacks on the ranger face +4 armour class, until its next turn.",
    ends_on=("turn",),
    adjective=True,
)
WISDOM = Sum(abilities=("Wisdom",), at_least=0)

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
                details="A foe is wounded if it has fewer hit points than its maximum.",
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
                details="It must be within 5 feet and in your sight. You make one attack straight "
                "after its own, whether that hit or missed.",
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
                "Once on each of your turns, a weapon attack earns another on a second creature "
                "within 5 feet of the target.",
                details="Use the same weapon, which must reach the second creature. The first "
                "attack need not hit.",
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
                triggers=(
                    Trigger(
                        "multiattack defense",
                        on="about to be hit",
                        mechanic="guard_after_hit",
                        effects=(Apply(STUDIED),),
                        plus=4,
                    ),
                ),
            ),
            Feature(
                "escape the horde",
                "Opportunity attacks on you have disadvantage.",
                modifiers=disadvantage("opportunity attacks against"),
            ),
            Feature(
                "steel will",
                "You have advantage on saves against being frightened.",
                modifiers=advantage("saves against frightened"),
            ),
            level=7,
        ),
        one_of(
            "multiattack",
            "How you fight a crowd.",
            Feature(
                "volley",
                "Action: make a ranged attack on each creature that you choose within 10 feet of "
                "one spot.",
                details="You must see the spot, and it must be in your weapon's range. Each "
                "target takes its own attack roll and its own ammunition.",
                triggers=(
                    Trigger(
                        "volley",
                        on="prepare",
                        mechanic="attack_several",
                        when="ranged",
                        plus=LARGE_AREA,
                    ),
                ),
            ),
            Feature(
                "whirlwind attack",
                "Action: make a melee attack on each creature that you choose within 5 feet, "
                "rolling for each.",
                triggers=(
                    Trigger(
                        "whirlwind",
                        on="prepare",
                        mechanic="attack_several",
                        when="melee weapon",
                        plus=LARGE_AREA,
                    ),
                ),
            ),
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
                details="When a foe misses you in melee, it must make that attack again on a "
                "creature that you pick, other than itself.",
                triggers=(
                    Trigger(
                        "stand against the tide",
                        on="was attacked",
                        mechanic="redirect_miss",
                        when="melee",
                        reaction=True,
                    ),
                ),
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
    spellcasting=spellcasting_of("half", "Wisdom", rituals=False),
    multiclass_scores=({"Dexterity": 13, "Wisdom": 13},),
    multiclass_proficiencies=(*LIGHT_AND_MEDIUM, *ALL_WEAPONS),
    multiclass_choices=(replace(CLASS_SKILLS, count=1),),
    kit=(
        (("longbow", "arrow"), ("shortbow", "arrow")),
        (("shortsword", "shortsword"),),
        (("leather armor",), ("scale mail",)),
        (("explorer's pack",),),
    ),
    veteran=Veteran(("longbow", "shortsword", "shortsword", "studded leather armor", *ARROWS)),
    priorities=("Dexterity", "Constitution", "Wisdom", "Strength", "Intelligence", "Charisma"),
    suggestions=(
        *("perception", "stealth", "survival", "nature", "athletics", "goblin", "sylvan"),
        *("hunter's mark", "cure wounds", "goodberry", "spike growth", "pass without trace"),
        *("conjure animals", "protection from energy", "stoneskin", "freedom of movement"),
        *("lesser restoration", "conjure woodland beings"),
    ),
    features=(
        Feature(
            "favored enemy",
            "You have advantage to track your favoured enemies and to recall lore about them.",
            details="The advantage is on Survival checks to track them and Intelligence checks to "
            "remember facts. Each favoured enemy is a creature type or two races of humanoid, and "
            "brings one of its languages, if it has any. You gain another at ranger levels 6 and "
            "14.",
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
            noncombat=True,
        ),
        Feature(
            "natural explorer",
            "In your favoured terrain you never get lost, travel and forage well, and double "
            "your proficiency on Intelligence and Wisdom checks about it.",
            details="The doubling needs a skill that you are proficient in. On a journey of an "
            "hour or more there, difficult terrain does not slow your party and only magic can "
            "make it lose its way. You stay alert while you forage, navigate or track, sneak at a "
            "normal pace when alone, and forage double the food. Tracks tell you how many "
            "creatures passed, how large they were and when. You gain another terrain at ranger "
            "levels 6 and 10.",
            choices=(
                WordChoice(
                    "favored terrain",
                    "The country that you know best.",
                    count=ByLevel({1: 1, 6: 2, 10: 3}, of="ranger"),
                    among=dict.fromkeys(TERRAINS, ""),
                    default=("forest", "mountain", "grassland"),
                ),
            ),
            noncombat=True,
        ),
        fighting_style(ARCHERY, DEFENSE, DUELING, TWO_WEAPON_FIGHTING, level=2),
        Feature(
            "spellcasting",
            "You cast the ranger spells that you know with Wisdom.",
            details=known_details("Wisdom", "You have no focus, and cannot cast them as rituals."),
            level=2,
            choices=(spells_known(SPELLS_KNOWN),),
        ),
        subclass("ranger archetype", level=3, of="ranger"),
        Feature(
            "primeval awareness",
            "Action: spend a slot to sense which unnatural kinds of creature are within a mile.",
            details="It lasts a minute per level of the slot, and reaches 1 mile, or 6 miles in "
            "your favoured terrain. It tells you whether there are aberrations, celestials, "
            "dragons, elementals, fey, fiends or undead, but not where or how many.",
            level=3,
            noncombat=True,
        ),
        EXTRA_ATTACK,
        lands_stride(level=8),
        Feature(
            "hide in plain sight",
            "A minute's camouflage gives +10 to Stealth while you keep still.",
            details="You need natural stuff such as mud, leaves or soot, and must press against "
            "something solid that is no smaller than you. Moving, an action or a reaction spoils "
            "it, and you must start again.",
            level=10,
            noncombat=True,
        ),
        Feature(
            "vanish",
            "You hide as a bonus action, and only magic can track you.",
            details="You can still leave a trail on purpose.",
            level=14,
            actions=(hide("vanish", "bonus"),),
        ),
        Feature(
            "feral senses",
            "Not seeing a foe gives you no disadvantage, and you sense the invisible within 30 "
            "feet.",
            details="Your attack rolls ignore that you cannot see the target. You know where an "
            "invisible creature is unless it is hidden from you, or you are blinded or deafened.",
            modifiers=state("sees the unseen"),
            level=18,
        ),
        Feature(
            "foe slayer",
            "Once on each of your turns, add your Wisdom modifier to an attack roll or its damage "
            "on a favoured enemy.",
            details="You may decide after rolling, but before the roll takes effect.",
            level=20,
            triggers=(
                Trigger(
                    "foe slayer",
                    on="about to miss",
                    mechanic="add_to_attack",
                    plus=WISDOM,
                    once=True,
                    picks="favored enemies",
                ),
                Trigger(
                    "foe slayer",
                    on="hit",
                    mechanic="effects_against",
                    effects=(Damage(Dice(0, 0), "", plus=WISDOM),),
                    when="weapon",
                    once=True,
                    picks="favored enemies",
                ),
            ),
        ),
        *improvements(),
    ),
)
