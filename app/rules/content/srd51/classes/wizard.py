"""The wizard, and the school of evocation."""

from app.rules.content.srd51.classes.common import (
    ALWAYS_PREPARED,
    SCHOLARS_WEAPONS,
    cantrips,
    improvements,
    spells_prepared,
    subclass,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.schema.actions import Trigger
from app.rules.schema.amounts import Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass
from app.rules.schema.features import (
    UNLIMITED,
    CastingRule,
    Choice,
    Column,
    Feature,
    ShortRestBenefit,
    SpellChoice,
    Uses,
)

RECOVERED_LEVELS = Sum(level=0.5, round_up=True, of="wizard")
SPELLBOOK = SpellChoice(
    "spellbook",
    "The spells written in your book: six at first, and two more at each level.",
    count=Sum(base=4, level=2, of="wizard"),
    exchanges=0,
    castings=(),
)
COPIED = SpellChoice(
    "copied spells",
    "Spells found on your travels. Copying one takes 2 hours and 50 gp for each of its levels.",
    count=UNLIMITED,
    castings=(),
    optional=True,
    step="play",
)


def spell_mastery(*, level: int) -> Choice:
    """Return the choice of a spell of one level to cast at will."""
    return SpellChoice(
        f"level {level} mastery",
        "A spell from your book that needs no slot while you have it prepared.",
        source="spellbook",
        level=level,
        castings=(CastingRule("at will"),),
    )


EVOCATION = Subclass(
    "school of evocation",
    "The study of fire, frost and lightning.",
    of="wizard",
    features=(
        Feature("evocation savant", "Copying an evocation takes half the time and gold.", level=2),
        Feature(
            "sculpt spells",
            "Your evocations spare 1 + their level in creatures of your choice.",
            level=2,
            triggers=(Trigger("sculpt spells", on="prepare", mechanic="add_area_target"),),
        ),
        Feature(
            "potent cantrip",
            "A creature that saves against your cantrip still takes half its damage.",
            level=6,
        ),
        Feature(
            "empowered evocation",
            "Your evocations add your Intelligence modifier to one damage roll.",
            level=10,
        ),
        Feature(
            "overchannel",
            "A spell of level 1 to 5 deals its greatest damage. Doing it again before a long "
            "rest hurts you badly.",
            level=14,
            uses=Uses("overchannel"),
        ),
    ),
)

WIZARD = CharacterClass(
    name="wizard",
    summary="A scholar of magic. Frail, but with a spell for everything.",
    hit_die=6,
    saves=("Intelligence", "Wisdom"),
    proficiencies=SCHOLARS_WEAPONS,
    skills=skill_choice(
        "skills", "arcana", "history", "insight", "investigation", "medicine", "religion", count=2
    ),
    spellcasting=spellcasting_of("full", "Intelligence"),
    multiclass_scores=({"Intelligence": 13},),
    multiclass_proficiencies=(),
    kit=((("quarterstaff",), ("dagger",)), (("spellbook", "wand", "scholar's pack"),)),
    priorities=("Intelligence", "Constitution", "Dexterity", "Wisdom", "Charisma", "Strength"),
    suggestions=(
        *("arcana", "investigation", "history", "perception", "insight", "draconic", "elvish"),
        *("fire bolt", "shocking grasp", "ray of frost", "mage hand", "light"),
        *("magic missile", "mage armor", "sleep", "shield", "burning hands", "thunderwave"),
        *("false life", "detect magic", "scorching ray", "shatter", "mirror image", "misty step"),
        *("fireball", "haste", "lightning bolt", "counterspell", "greater invisibility"),
        *("ice storm", "polymorph", "dimension door", "cone of cold", "wall of force"),
        *("hold monster", "telekinesis", "chain lightning", "disintegrate", "true seeing"),
        *("finger of death", "teleport", "forcecage", "sunburst", "maze", "meteor swarm", "wish"),
    ),
    features=(
        Feature(
            "spellcasting",
            "You prepare spells from your book each day and cast them with Intelligence. Its "
            "rituals need no preparing.",
            choices=(
                cantrips(at_first=3, of="wizard"),
                SPELLBOOK,
                COPIED,
                spells_prepared("Intelligence", source="spellbook", of="wizard"),
            ),
        ),
        Feature(
            "arcane recovery",
            "Once a day, a short rest returns spell slots of level 5 or lower.",
            uses=Uses("arcane recovery"),
            column=Column("slot levels: {}", RECOVERED_LEVELS),
            short_rest_benefit=ShortRestBenefit("slots", RECOVERED_LEVELS),
        ),
        subclass("arcane tradition", level=2, of="wizard"),
        Feature(
            "spell mastery",
            "You cast one first-level and one second-level spell at will.",
            level=18,
            choices=(spell_mastery(level=1), spell_mastery(level=2)),
        ),
        Feature(
            "signature spells",
            "Two third-level spells are always prepared, and each is free once between rests.",
            level=20,
            choices=(
                SpellChoice(
                    "signature spells",
                    "Spells from your book that are always prepared, and each free once between "
                    "rests.",
                    count=2,
                    source="spellbook",
                    level=3,
                    castings=(ALWAYS_PREPARED, CastingRule("pool", rest="short")),
                ),
            ),
        ),
        *improvements(),
    ),
)
