"""The druid, and the circle of the land."""

from app.rules.content.srd51.classes.common import (
    ALWAYS_PREPARED,
    LIGHT_AND_MEDIUM,
    RITUALS,
    cantrips,
    improvements,
    lands_stride,
    one_of,
    prepared_details,
    spells_prepared,
    subclass,
)
from app.rules.content.srd51.powers import (
    failed_save,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.schema.actions import (
    HOUR,
    Action,
    Apply,
    Condition,
    Cost,
    Cure,
    Save,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, LevelRange, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import (
    UNLIMITED,
    Column,
    Feature,
    ShortRestBenefit,
    SpellChoice,
    SpellGrant,
    Uses,
)
from app.rules.schema.modifiers import (
    immunity,
    state,
)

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
    "brown bear": 8,
    "giant eagle": 8,
}


UNDAUNTED = Condition(
    "undeterred", "Has overcome nature's sanctuary, and attacks freely.", adjective=True
)
FEY_AND_ELEMENTAL_WILES = tuple(
    f"{creature} and {condition}"
    for creature in ("elemental", "fey")
    for condition in ("charmed", "frightened")
)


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
    by_level = " ".join(f"Level {level}: {' and '.join(pair)}." for level, pair in spells.items())
    details = f"{by_level} They are druid spells for you, on top of the number that you prepare."
    return Feature(name, summary, details=details, grants=(SpellGrant(spells, ALWAYS_PREPARED),))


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
            "Once between long rests, a short rest returns spell slots of level 5 or lower.",
            details="You pick the spent slots. Their levels add up to at most half your druid "
            "level, rounded up.",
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
            "You are immune to poison and disease, and elementals and fey cannot charm or "
            "frighten you.",
            modifiers=immunity("poison", "poisoned"),
            level=10,
            triggers=(failed_save("nature's ward", "succeed_against", *FEY_AND_ELEMENTAL_WILES),),
        ),
        Feature(
            "nature's sanctuary",
            "A beast or plant must pass a Wisdom save to attack you.",
            details="It saves against your druid spell DC when it attacks, and knows of this "
            "beforehand. If it fails, it picks another target or misses. If it passes, it is "
            "immune for 24 hours.",
            level=14,
            triggers=(
                Trigger(
                    "nature's sanctuary",
                    on="about to be attacked",
                    mechanic="deter_attacker",
                    effects=(Save("Wisdom", ()), Apply(UNDAUNTED, rounds=HOUR)),
                    names=("beast", "plant"),
                ),
            ),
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
    shuns_metal=True,
    veteran=Veteran(("scimitar", "studded leather armor", "shield", "sling", "sling bullet")),
    priorities=("Wisdom", "Constitution", "Dexterity", "Intelligence", "Charisma", "Strength"),
    suggestions=(
        *("perception", "nature", "survival", "animal handling", "medicine", "sylvan", "elvish"),
        *("produce flame", "shillelagh", "guidance", "poison spray", "druidcraft"),
        *("thunderwave", "healing word", "entangle", "cure wounds", "faerie fire", "goodberry"),
        *("moonbeam", "flaming sphere", "heat metal", "hold person", "conjure animals"),
        *("call lightning", "dispel magic", "ice storm", "polymorph", "wall of fire"),
        *("blight", "mass cure wounds", "conjure elemental"),
        *("insect plague", "heal", "sunbeam", "fire storm", "sunburst", "foresight"),
        *("feeblemind", "storm of vengeance"),
    ),
    features=(
        Feature(
            "druidic",
            "You know the druids' secret speech and signs. Druids wear no metal armour.",
            details="You can leave hidden messages, which anyone who knows Druidic notices at "
            "once. Others need a DC 15 Perception check to notice one, and magic to read it. "
            "Druids shun metal shields too.",
            proficiencies=("druidic",),
        ),
        Feature(
            "spellcasting",
            "You prepare druid spells each day and cast them with Wisdom, rituals included.",
            details=prepared_details(
                "Wisdom", f"You can cast with a druidic focus. {RITUALS}", levels="your druid level"
            ),
            choices=(cantrips(at_first=2, of="druid"), spells_prepared("Wisdom", of="druid")),
        ),
        Feature(
            "wild shape",
            "Action: become a beast that you have seen, with its hit points, for half your druid "
            "level in hours. Swimmers from level 4, fliers from level 8.",
            details="The highest challenge is 1/4, then 1/2 from druid level 4 and 1 from 8. "
            "Round the hours down; another use extends them. You change back with a bonus action, "
            "or when you fall unconscious, reach 0 hit points or die. You then have your earlier "
            "hit points, less any damage that the beast could not absorb. Use the beast's "
            "statistics and hit dice, but no legendary or lair actions. Keep your Intelligence, "
            "Wisdom, Charisma, alignment and personality. You have both its skill and save "
            "proficiencies and yours, at the better bonus. Your features work if its body allows, "
            "but your special senses only if it has them too. You cannot cast, and speak or "
            "handle things only as it could, but you keep concentration and can still act with a "
            "spell already cast. Each piece of gear drops, merges and does nothing, or is worn if "
            "the game master agrees that it fits.",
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
        Feature("timeless body", "Your body ages one year in every ten.", level=18, noncombat=True),
        Feature(
            "beast spells",
            "In a beast's shape you can cast druid spells that need no material components.",
            level=18,
            casts_in_form=True,
            modifiers=state("beast spells"),
        ),
        Feature(
            "archdruid",
            "You use wild shape without limit, and your druid spells need no words, gestures or "
            "ordinary materials.",
            details="You still need any material that has a price or is consumed. This holds in a "
            "beast's shape as well as your own.",
            level=20,
            played_by="wild shape",
        ),
        *improvements(),
    ),
)
