"""The druid, and the circle of the land."""

from app.rules.content.srd51.classes.common import (
    ALWAYS_PREPARED,
    LIGHT_AND_MEDIUM,
    cantrips,
    improvements,
    lands_stride,
    one_of,
    spells_prepared,
    subclass,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.schema.actions import HOUR, Action, Apply, Condition, Cost, Cure
from app.rules.schema.amounts import ByLevel, LevelRange, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass
from app.rules.schema.features import (
    UNLIMITED,
    Column,
    Feature,
    ShortRestBenefit,
    SpellChoice,
    SpellGrant,
    Uses,
)
from app.rules.schema.modifiers import immunity

# Four times the highest challenge of a shape, so that 1/4 is a whole number.
WILD_SHAPE_CHALLENGE = ByLevel({2: 1, 4: 2, 8: 4}, of="druid")
RECOVERED_LEVELS = Sum(level=0.5, round_up=True, of="druid")
SHAPES = {
    "wolf": 2,
    "panther": 2,
    "boar": 2,
    "ape": 4,
    "black bear": 4,
    "crocodile": 4,
    "dire wolf": 8,
}


def wild_shape(name: str, *, level: int) -> tuple[Action, Action]:
    """Return the actions that enter and leave a beast's shape."""
    form = Condition(
        f"{name} shape",
        f"Fights as a {name}, until its hit points are gone.",
        ends_on=("no temporary hit points",),
        form=name,
    )
    return (
        Action(
            f"wild shape: {name}",
            (Apply(form, rounds=HOUR),),
            aim="self",
            costs=(Cost("wild shape"),),
            levels=LevelRange(first=level, of="druid"),
        ),
        Action(
            f"leave the {form.name}",
            (Cure((form.name,)),),
            time="bonus",
            aim="self",
            needs=form.name,
            after_action=True,
        ),
    )


def land(name: str, *pairs: tuple[str, str]) -> Feature:
    """Return a land, with the spells that it gives at levels 3, 5, 7 and 9."""
    spells = dict(zip((3, 5, 7, 9), pairs, strict=True))
    summary = f"Always prepared from level 3: {' and '.join(pairs[0])}. More follow to level 9."
    return Feature(name, summary, grants=(SpellGrant(spells, ALWAYS_PREPARED),))


LANDS = (
    land(
        "forest",
        ("barkskin", "spider climb"),
        ("call lightning", "plant growth"),
        ("divination", "freedom of movement"),
        ("commune with nature", "tree stride"),
    ),
    land(
        "arctic",
        ("hold person", "spike growth"),
        ("sleet storm", "slow"),
        ("freedom of movement", "ice storm"),
        ("commune with nature", "cone of cold"),
    ),
    land(
        "coast",
        ("mirror image", "misty step"),
        ("water breathing", "water walk"),
        ("control water", "freedom of movement"),
        ("conjure elemental", "scrying"),
    ),
    land(
        "desert",
        ("blur", "silence"),
        ("create food and water", "protection from energy"),
        ("blight", "hallucinatory terrain"),
        ("insect plague", "wall of stone"),
    ),
    land(
        "grassland",
        ("invisibility", "pass without trace"),
        ("daylight", "haste"),
        ("divination", "freedom of movement"),
        ("dream", "insect plague"),
    ),
    land(
        "mountain",
        ("spider climb", "spike growth"),
        ("lightning bolt", "meld into stone"),
        ("stone shape", "stoneskin"),
        ("passwall", "wall of stone"),
    ),
    land(
        "swamp",
        ("acid arrow", "darkness"),
        ("water walk", "stinking cloud"),
        ("freedom of movement", "locate creature"),
        ("insect plague", "scrying"),
    ),
)

CIRCLE_OF_THE_LAND = Subclass(
    "circle of the land",
    "A mystic whose homeland lends more spells.",
    of="druid",
    features=(
        Feature(
            "bonus cantrip",
            "You know one more druid cantrip.",
            level=2,
            choices=(
                SpellChoice(
                    "bonus cantrip", "One more spell to cast as often as you like.", level=0
                ),
            ),
        ),
        Feature(
            "natural recovery",
            "Once a day, a short rest returns spell slots of level 5 or lower.",
            level=2,
            uses=Uses("natural recovery"),
            column=Column("slot levels: {}", RECOVERED_LEVELS),
            short_rest_benefit=ShortRestBenefit("slots", RECOVERED_LEVELS),
        ),
        one_of(
            "land", "The country where you became a druid, which gives you spells.", *LANDS, level=2
        ),
        lands_stride(level=6),
        Feature(
            "nature's ward",
            "Poison and disease cannot touch you, nor elementals and fey charm or frighten you.",
            modifiers=immunity("poison", "poisoned"),
            level=10,
        ),
        Feature(
            "nature's sanctuary",
            "A beast or plant must pass a Wisdom save to attack you.",
            level=14,
        ),
    ),
)

DRUID = CharacterClass(
    name="druid",
    summary="A keeper of the wild. Cast nature's spells, or become a beast.",
    hit_die=8,
    saves=("Intelligence", "Wisdom"),
    proficiencies=(
        *LIGHT_AND_MEDIUM,
        *("club", "dagger", "dart", "javelin", "mace", "quarterstaff", "scimitar", "sickle"),
        *("sling", "spear", "herbalism kit"),
    ),
    skills=skill_choice(
        "skills",
        *("arcana", "animal handling", "insight", "medicine"),
        *("nature", "perception", "religion", "survival"),
        count=2,
    ),
    spellcasting=spellcasting_of("full", "Wisdom"),
    multiclass_scores=({"Wisdom": 13},),
    multiclass_proficiencies=LIGHT_AND_MEDIUM,
    # The staff is the druid's focus, and what shillelagh is cast on.
    kit=((("scimitar", "quarterstaff", "leather armor", "shield", "explorer's pack"),),),
    priorities=("Wisdom", "Constitution", "Dexterity", "Intelligence", "Charisma", "Strength"),
    suggestions=(
        *("perception", "nature", "survival", "animal handling", "medicine", "sylvan", "elvish"),
        *("produce flame", "shillelagh", "guidance", "poison spray", "druidcraft"),
        *("thunderwave", "healing word", "entangle", "cure wounds", "faerie fire", "goodberry"),
        *("moonbeam", "flaming sphere", "heat metal", "hold person", "call lightning"),
        *("conjure animals", "dispel magic", "ice storm", "polymorph", "mass cure wounds"),
        *("insect plague", "heal", "sunbeam", "fire storm", "regenerate", "sunburst", "foresight"),
    ),
    features=(
        Feature(
            "druidic",
            "You know the druids' secret speech and signs. Druids wear no metal armour.",
            proficiencies=("druidic",),
        ),
        Feature(
            "spellcasting",
            "You prepare druid spells each day and cast them with Wisdom, rituals included.",
            choices=(cantrips(at_first=2, of="druid"), spells_prepared("Wisdom", of="druid")),
        ),
        Feature(
            "wild shape",
            "Action: become a beast that you have seen, with its hit points, for half your level "
            "in hours. Swimmers from level 4, fliers from level 8.",
            level=2,
            uses=Uses("wild shape", size=ByLevel({2: 2, 20: UNLIMITED}, of="druid"), rest="short"),
            column=Column("up to challenge {}", WILD_SHAPE_CHALLENGE, divisor=4),
            actions=tuple(
                action
                for beast, level in SHAPES.items()
                for action in wild_shape(beast, level=level)
            ),
        ),
        subclass("druid circle", level=2, of="druid"),
        Feature("timeless body", "You age one year in ten.", level=18),
        Feature(
            "beast spells",
            "In a beast's shape you can cast spells that need no materials.",
            level=18,
        ),
        Feature(
            "archdruid",
            "You change shape without limit, and your spells need no words, gestures or cheap "
            "materials.",
            level=20,
        ),
        *improvements(),
    ),
)
