"""The wizard, and the school of evocation."""

from app.rules.content.srd51.classes.common import (
    ALWAYS_PREPARED,
    CROSSBOW,
    RITUALS,
    SCHOLARS_WEAPONS,
    cantrips,
    improvements,
    prepared_details,
    spells_prepared,
    subclass,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.schema.actions import (
    Cost,
    Trigger,
)
from app.rules.schema.amounts import Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import (
    UNLIMITED,
    CastingRule,
    Choice,
    Column,
    Feature,
    ShortRestBenefit,
    SpellBoost,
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
        Feature(
            "evocation savant",
            "Copying an evocation takes half the time and gold.",
            level=2,
            noncombat=True,
        ),
        Feature(
            "sculpt spells",
            "Your evocations spare 1 + their level in creatures of your choice.",
            details="Pick among the other creatures in the spell that you can see. They pass its "
            "save without rolling, and take no damage where a success would halve it.",
            level=2,
            triggers=(Trigger("sculpt spells", on="prepare", mechanic="add_area_target"),),
        ),
        Feature(
            "potent cantrip",
            "A creature that saves against your cantrip still takes half its damage.",
            details="It suffers none of the cantrip's other effects. A cantrip that misses with "
            "an attack roll still does nothing.",
            level=6,
            spell_boosts=(SpellBoost("potent cantrip", "half damage"),),
        ),
        Feature(
            "empowered evocation",
            "One damage roll of each wizard evocation gains your Intelligence modifier.",
            level=10,
            spell_boosts=(
                SpellBoost(
                    "empowered evocation",
                    "damage",
                    Sum(abilities=("Intelligence",)),
                    school="evocation",
                ),
            ),
        ),
        Feature(
            "overchannel",
            "A spell of level 1 to 5 deals its greatest damage. Doing it again before a long "
            "rest hurts you badly.",
            details="It must be a wizard spell. The first use after a long rest is free. Straight "
            "after the second you take 2d12 necrotic per level of the spell, and each further use "
            "adds 1d12 per level. No resistance or immunity lessens that.",
            level=14,
            uses=Uses("overchannel"),
            triggers=(
                Trigger(
                    "overchannelled",
                    on="prepare",
                    mechanic="maximize_damage",
                    plus=5,
                    costs=(Cost("overchannel"),),
                ),
            ),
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
    veteran=Veteran(
        ("dagger", *CROSSBOW, "spellbook", "wand"),
        {"level 1 mastery": ("shield",), "level 2 mastery": ("scorching ray",)},
    ),
    priorities=("Intelligence", "Constitution", "Dexterity", "Wisdom", "Charisma", "Strength"),
    suggestions=(
        *("arcana", "investigation", "history", "perception", "insight", "draconic", "elvish"),
        *("fire bolt", "shocking grasp", "ray of frost", "mage hand", "light"),
        *("magic missile", "mage armor", "sleep", "shield", "burning hands", "thunderwave"),
        *("false life", "detect magic", "scorching ray", "shatter", "mirror image", "misty step"),
        *("fireball", "counterspell", "haste", "hypnotic pattern", "lightning bolt"),
        *("polymorph", "greater invisibility", "banishment", "ice storm"),
        *("cone of cold", "wall of force", "animate objects"),
        *("hold monster", "telekinesis", "chain lightning", "disintegrate", "sunbeam"),
        *("globe of invulnerability", "true seeing"),
        *("finger of death", "forcecage", "prismatic spray", "sunburst", "maze"),
        *("power word stun", "feeblemind", "meteor swarm", "foresight", "power word kill"),
    ),
    features=(
        Feature(
            "spellcasting",
            "You prepare spells from your book each day and cast them with Intelligence. Its "
            "rituals need no preparing.",
            details=prepared_details(
                "Intelligence",
                f"You can cast with an arcane focus. {RITUALS} You must read it from your book. "
                "Each new wizard level adds two spells to the book. Copying in a wizard spell "
                "that you find, of a level that you can prepare, takes 2 hours and 50 gp per "
                "spell level. Copying your own into a spare book takes 1 hour and 10 gp per "
                "level; if the book is lost, you can rewrite only those that you have prepared.",
                levels="your wizard level",
            ),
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
            details="You pick the spent slots. Their levels add up to at most half your wizard "
            "level, rounded up.",
            uses=Uses("arcane recovery"),
            column=Column("slot levels: {}", RECOVERED_LEVELS),
            short_rest_benefit=ShortRestBenefit("slots", RECOVERED_LEVELS),
        ),
        subclass("arcane tradition", level=2, of="wizard"),
        Feature(
            "spell mastery",
            "You cast one first-level and one second-level spell at will.",
            details="Both come from your book and must be prepared. They are free only at their "
            "own level, and a higher one takes a slot. Eight hours of study lets you change "
            "either or both.",
            level=18,
            choices=(spell_mastery(level=1), spell_mastery(level=2)),
        ),
        Feature(
            "signature spells",
            "Two third-level spells are always prepared, and each is free once between rests.",
            details="Both come from your book, and do not count against your number prepared. A "
            "short or long rest restores each free casting, which is at level 3. A higher level "
            "takes a slot.",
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
