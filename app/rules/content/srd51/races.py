"""The nine races, with their four subraces."""

from typing import NamedTuple

from app.rules.content.srd51.actions import LARGE_AREA, SMALL_AREA
from app.rules.content.srd51.skills import TOOLS, language_choice, skill_choice
from app.rules.core.character import ABILITIES, Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Cost, Damage, Save, Trigger
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.characters import Race, Subrace
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.features import (
    CastingRule,
    Column,
    Feature,
    FeatureChoice,
    ProficiencyChoice,
    ScoreChoice,
    SpellChoice,
    SpellGrant,
    Uses,
)
from app.rules.schema.modifiers import Modifier, advantage, immunity, resistance


class Dragon(NamedTuple):
    """A kind of dragon, and its breath."""

    colour: str
    damage_type: OptionalDamageType
    area: str
    save: Ability


LINE, CONE = "30-foot line", "15-foot cone"
DRAGONS = (
    Dragon("black", "acid", LINE, "Dexterity"),
    Dragon("blue", "lightning", LINE, "Dexterity"),
    Dragon("brass", "fire", LINE, "Dexterity"),
    Dragon("bronze", "lightning", LINE, "Dexterity"),
    Dragon("copper", "acid", LINE, "Dexterity"),
    Dragon("gold", "fire", CONE, "Dexterity"),
    Dragon("green", "poison", CONE, "Constitution"),
    Dragon("red", "fire", CONE, "Dexterity"),
    Dragon("silver", "cold", CONE, "Constitution"),
    Dragon("white", "cold", CONE, "Constitution"),
)
BREATH_DICE = ByLevel({1: 2, 6: 3, 11: 4, 16: 5})
BREATH_DC = Sum(base=8, abilities=("Constitution",), proficiency=1)


def ancestry(dragon: Dragon) -> Feature:
    """Return the dragonborn's ancestry feature for one kind of dragon."""
    breath = Feature(
        "breath weapon",
        f"Action: breathe {dragon.damage_type} in a {dragon.area}. A {dragon.save} save halves it.",
        details=f"{'The line is 5 feet wide. ' if dragon.area == LINE else ''}Every creature in "
        "the area saves, at DC 8 + proficiency bonus + Constitution modifier. The damage is 2d6, "
        "then 3d6 from level 6, 4d6 from 11 and 5d6 from 16.",
        uses=Uses("breath weapon", size=1, rest="short"),
        column=Column("{}d6", BREATH_DICE),
        actions=(
            Action(
                "breath weapon",
                (
                    Save(
                        dragon.save,
                        (Damage(Dice(2, 6), dragon.damage_type, number=BREATH_DICE),),
                        half=True,
                    ),
                ),
                targets=SMALL_AREA if dragon.area == CONE else LARGE_AREA,
                costs=(Cost("breath weapon"),),
                dc=BREATH_DC,
            ),
        ),
    )
    return Feature(
        f"{dragon.colour} dragon",
        f"You breathe {dragon.damage_type} in a {dragon.area}, "
        f"and resist {dragon.damage_type} damage.",
        modifiers=resistance(dragon.damage_type),
        column=Column("breath DC {}", BREATH_DC),
        features=(breath,),
    )


def subrace(*, of: str) -> Feature:
    """Return the choice of a subrace."""
    explanation = "The branch of your people that you come from."
    choice = FeatureChoice("subrace", explanation, table="subraces", of=of, step="race")
    return Feature("subrace", explanation, choices=(choice,))


DARKVISION = Feature(
    "darkvision",
    "You see 60 feet in the dark, in greys.",
    details="Within that range, dim light is as good as bright for you, and darkness is as good "
    "as dim light.",
    modifiers=(Modifier("darkvision", 60),),
    noncombat=True,
)
FEY_ANCESTRY = Feature(
    "fey ancestry",
    "You have advantage on saves against being charmed, and no magic puts you to sleep.",
    modifiers=(*advantage("saves against charmed"), *immunity("asleep")),
)
EXTRA_LANGUAGE = Feature(
    "extra language",
    "You know one more language.",
    choices=(language_choice("extra language"),),
    noncombat=True,
)

DRAGONBORN = Race(
    name="dragonborn",
    summary="Proud and scaled, with a dragon's breath to scorch a crowd.",
    bonuses={"Strength": 2, "Charisma": 1},
    languages=("common", "draconic"),
    features=(
        Feature(
            "draconic ancestry",
            "One kind of dragon gives you its breath and its resistance.",
            choices=(
                FeatureChoice(
                    "draconic ancestry",
                    "Your dragon decides what you breathe, and what you resist.",
                    options=tuple(ancestry(dragon) for dragon in DRAGONS),
                    default=("red dragon",),
                    step="race",
                ),
            ),
        ),
    ),
)

HILL_DWARF = Subrace(
    "hill dwarf",
    "Wise, and tough even for a dwarf.",
    of="dwarf",
    bonuses={"Wisdom": 1},
    features=(
        Feature(
            "dwarven toughness",
            "You have one more hit point for each level.",
            modifiers=(Modifier("hit points", Sum(level=1)),),
        ),
    ),
)
DWARF = Race(
    name="dwarf",
    summary="Stout mountain folk: hard to poison, and harder to knock down.",
    speed=25,
    bonuses={"Constitution": 2},
    languages=("common", "dwarvish"),
    features=(
        DARKVISION,
        Feature(
            "dwarven resilience",
            "You have advantage on saves against poison, and resist poison damage.",
            modifiers=(*advantage("saves against poison"), *resistance("poison")),
        ),
        Feature(
            "dwarven stride",
            "Heavy armour never slows you.",
            modifiers=(Modifier("speed", 10, when="armor too heavy"),),
            noncombat=True,
        ),
        Feature(
            "dwarven combat training",
            "You are proficient with battleaxes, handaxes, light hammers and warhammers.",
            proficiencies=("battleaxe", "handaxe", "light hammer", "warhammer"),
        ),
        Feature(
            "tool proficiency",
            "You know a dwarven craft.",
            choices=(
                ProficiencyChoice(
                    "dwarven craft",
                    "Every dwarf learns a trade.",
                    among={
                        name: TOOLS[name]
                        for name in ("smith's tools", "brewer's supplies", "mason's tools")
                    },
                ),
            ),
            noncombat=True,
        ),
        Feature(
            "stonecunning",
            "Add twice your proficiency bonus to History about stonework.",
            details="It applies to checks on where stonework came from, in place of your usual "
            "bonus, even if you lack the skill.",
            noncombat=True,
        ),
        subrace(of="dwarf"),
    ),
)

HIGH_ELF = Subrace(
    "high elf",
    "Learned, and raised to the sword, the bow and a little wizardry.",
    of="elf",
    bonuses={"Intelligence": 1},
    features=(
        Feature(
            "elf weapon training",
            "You are proficient with longswords, shortswords, shortbows and longbows.",
            proficiencies=("longsword", "shortsword", "shortbow", "longbow"),
        ),
        Feature(
            "high elf cantrip",
            "You know a wizard's cantrip, and cast it with Intelligence.",
            choices=(
                SpellChoice(
                    "high elf cantrip",
                    "A small spell that you can cast as often as you like, with Intelligence.",
                    default=("fire bolt", "mage hand", "prestidigitation"),
                    source="wizard",
                    level=0,
                    castings=(CastingRule(ability="Intelligence"),),
                ),
            ),
        ),
        EXTRA_LANGUAGE,
    ),
)
ELF = Race(
    name="elf",
    summary="Graceful and long-lived, with sharp eyes and a little magic.",
    bonuses={"Dexterity": 2},
    languages=("common", "elvish"),
    features=(
        DARKVISION,
        Feature("keen senses", "You are proficient in Perception.", proficiencies=("perception",)),
        FEY_ANCESTRY,
        Feature(
            "trance",
            "Four hours of meditation serve you for a night's sleep.",
            details="You stay half conscious, and gain all that 8 hours of sleep give a human.",
            noncombat=True,
        ),
        subrace(of="elf"),
    ),
)

ROCK_GNOME = Subrace(
    "rock gnome",
    "Hardy, and never happier than among cogs.",
    of="gnome",
    bonuses={"Constitution": 1},
    features=(
        Feature(
            "artificer's lore",
            "Add twice your proficiency bonus to History about magic items, alchemy and devices.",
            details="This takes the place of any proficiency bonus that the check would have.",
            noncombat=True,
        ),
        Feature(
            "tinker",
            "An hour and 10 gp make a clockwork toy, lighter or music box. You can keep three.",
            details="You are proficient with tinker's tools, and need them for it. A device is "
            "Tiny, with armour class 5 and 1 hit point. It stops after 24 hours unless you spend "
            "an hour repairing it, and an action takes it apart to recover the materials. A toy "
            "that is set down walks 5 feet in a random direction on each of your turns, making "
            "its creature's noises. A lighter takes an action to light a candle, torch or "
            "campfire. A music box plays one tune, until that ends or the lid is shut.",
            proficiencies=("tinker's tools",),
        ),
    ),
)
GNOME = Race(
    name="gnome",
    summary="Small, clever tinkerers whose minds shrug off spells.",
    size="small",
    speed=25,
    bonuses={"Intelligence": 2},
    languages=("common", "gnomish"),
    features=(
        DARKVISION,
        Feature(
            "gnome cunning",
            "You have advantage on Intelligence, Wisdom and Charisma saves against magic.",
            modifiers=advantage("mental saves against magic"),
        ),
        subrace(of="gnome"),
    ),
)

HALF_ELF = Race(
    name="half-elf",
    summary="Charming wanderers between two worlds, who suit any class.",
    bonuses={"Charisma": 2},
    languages=("common", "elvish"),
    features=(
        DARKVISION,
        FEY_ANCESTRY,
        Feature(
            "gifts of two peoples",
            "Two scores other than Charisma rise by 1.",
            choices=(
                ScoreChoice(
                    "half-elf bonuses",
                    "Your Charisma has already risen by 2. Raise two other scores by 1.",
                    count=2,
                    options=tuple(
                        Feature(ability, f"{ability} rises by 1.", bonuses={ability: 1})
                        for ability in ABILITIES
                        if ability != "Charisma"
                    ),
                ),
            ),
        ),
        Feature(
            "skill versatility",
            "You are proficient in two more skills.",
            choices=(skill_choice("half-elf skills", count=2),),
            noncombat=True,
        ),
        EXTRA_LANGUAGE,
    ),
)

HALF_ORC = Race(
    name="half-orc",
    summary="Fierce and strong: hits brutally, and refuses to fall.",
    bonuses={"Strength": 2, "Constitution": 1},
    languages=("common", "orc"),
    features=(
        DARKVISION,
        Feature("menacing", "You are proficient in Intimidation.", proficiencies=("intimidation",)),
        Feature(
            "relentless endurance",
            "When damage would drop you to 0 hit points without killing you outright, you can "
            "stay at 1.",
            uses=Uses("relentless endurance"),
            triggers=(
                Trigger(
                    "relentless endurance",
                    on="drop",
                    mechanic="survive",
                    costs=(Cost("relentless endurance"),),
                ),
            ),
        ),
        Feature(
            "savage attacks",
            "A critical hit with a melee weapon rolls one more of its dice.",
            details="Add one die of the weapon's damage after doubling.",
            modifiers=(Modifier("critical dice"),),
        ),
    ),
)

LIGHTFOOT = Subrace(
    "lightfoot halfling",
    "Friendly, and easily overlooked.",
    of="halfling",
    bonuses={"Charisma": 1},
    features=(
        Feature(
            "naturally stealthy",
            "You can try to hide behind a creature that is one or more sizes larger than you.",
            noncombat=True,
        ),
    ),
)
HALFLING = Race(
    name="halfling",
    summary="Small, brave and so lucky that a roll of 1 gets a second try.",
    size="small",
    speed=25,
    bonuses={"Dexterity": 2},
    languages=("common", "halfling"),
    features=(
        Feature(
            "lucky",
            "When the d20 shows 1 on an attack, check or save, you can reroll it, and must keep "
            "the new roll.",
            modifiers=(Modifier("lucky"),),
        ),
        Feature(
            "brave",
            "You have advantage on saves against being frightened.",
            modifiers=advantage("saves against frightened"),
        ),
        Feature(
            "halfling nimbleness",
            "You can pass through the space of a creature of a larger size, even a foe.",
            details="Its space is difficult terrain, and you cannot stop there.",
            noncombat=True,
        ),
        subrace(of="halfling"),
    ),
)

HUMAN = Race(
    name="human",
    summary="Adaptable and ambitious: a little better at everything.",
    bonuses=dict.fromkeys(ABILITIES, 1),
    languages=("common",),
    features=(EXTRA_LANGUAGE,),
)

TIEFLING = Race(
    name="tiefling",
    summary="Horned heirs of a devil's bargain, at home with fire.",
    bonuses={"Intelligence": 1, "Charisma": 2},
    languages=("common", "infernal"),
    features=(
        DARKVISION,
        Feature("hellish resistance", "You resist fire damage.", modifiers=resistance("fire")),
        Feature(
            "infernal legacy",
            "You cast thaumaturgy; and once per long rest each, hellish rebuke from level 3 and "
            "darkness from level 5. All use Charisma.",
            details="They need no slot, and hellish rebuke is cast at level 2.",
            grants=(
                SpellGrant({1: ("thaumaturgy",)}, CastingRule(ability="Charisma")),
                SpellGrant(
                    {3: ("hellish rebuke",), 5: ("darkness",)},
                    CastingRule("pool", ability="Charisma", level=2),
                ),
            ),
        ),
    ),
)

RACES = (DRAGONBORN, DWARF, ELF, GNOME, HALF_ELF, HALF_ORC, HALFLING, HUMAN, TIEFLING)
SUBRACES = (HILL_DWARF, HIGH_ELF, ROCK_GNOME, LIGHTFOOT)
