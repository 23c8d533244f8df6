"""The paladin, and the oath of devotion."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    HUGE_AREA,
    save_or_condition,
    self_buff,
)
from app.rules.content.srd51.classes.common import (
    ALL_ARMOR,
    ALL_WEAPONS,
    ALWAYS_PREPARED,
    DEFENSE,
    DUELING,
    EXTRA_ATTACK,
    GREAT_WEAPON_FIGHTING,
    LIGHT_AND_MEDIUM,
    PROTECTION,
    TURNING,
    fighting_style,
    improvements,
    prepared_details,
    spells_prepared,
    subclass,
)
from app.rules.content.srd51.conditions import (
    TURNED,
)
from app.rules.content.srd51.powers import (
    aura,
    failed_save,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
    Condition,
    Cost,
    Cure,
    Damage,
    Heal,
    Special,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import Column, Feature, SpellGrant, Uses
from app.rules.schema.modifiers import (
    Modifier,
    immunity,
    state,
)

AURA_RANGE = ByLevel({6: 10, 18: 30}, of="paladin")
AURA_DETAILS = (
    "The aura reaches 10 feet, or 30 feet from paladin level 18, and works only while you are "
    "conscious."
)
CHARISMA = Sum(abilities=("Charisma",), at_least=1)
UNDEAD_AND_FIENDS = ("undead", "fiend")
SACRED_WEAPON = Condition(
    "sacred weapon",
    "Adds Charisma to weapon attacks, which count as magical.",
    modifiers=(Modifier("weapon attack", CHARISMA), *state("magic weapons")),
    worth=0.25,
)
CLEANSING = Action(
    "lay on hands: cure poison",
    (Cure(("poisoned",)),),
    aim="ally",
    costs=(Cost("lay on hands", 5),),
)


OTHERWORLDLY = ("aberration", "celestial", "elemental", "fey", "fiend", "undead")
OTHERWORLDLY_WILES = tuple(
    f"{creature} and {condition}"
    for creature in OTHERWORLDLY
    for condition in ("charmed", "frightened")
)
HOLY_NIMBUS = Condition(
    "holy nimbus",
    "Sears every foe for 10 radiant each round, and wards off unholy spells.",
    triggers=(
        Trigger("holy nimbus", on="turn", effects=(Damage(Dice(0, 0, 10), "radiant", magic=True),)),
        failed_save("holy nimbus", "reroll_save", "fiend and spell", "undead and spell"),
    ),
    worth=0.8,
)


def lay_on_hands(*, points: int) -> Action:
    """Return the action that heals this many points from the lay on hands pool."""
    cost = Cost("lay on hands", points)
    return Action(f"{cost.pool}: {points}", (Heal(Dice(0, 0, points)),), aim="ally", costs=(cost,))


DEVOTION = Subclass(
    "oath of devotion",
    "The shining knight's vow of honesty, courage and mercy.",
    of="paladin",
    features=(
        Feature(
            "oath spells",
            "Your oath's spells are always prepared, and do not count against your number.",
            details="They come at paladin levels 3, 5, 9, 13 and 17, and are paladin spells for "
            "you even if the class's list lacks them.",
            level=3,
            grants=(
                SpellGrant(
                    {
                        3: ("protection from evil and good", "sanctuary"),
                        5: ("lesser restoration", "zone of truth"),
                        9: ("beacon of hope", "dispel magic"),
                        13: ("freedom of movement", "guardian of faith"),
                        17: ("commune", "flame strike"),
                    },
                    ALWAYS_PREPARED,
                ),
            ),
        ),
        Feature(
            "sacred weapon",
            "Action, channel divinity: for a minute a weapon that you hold shines, is magical and "
            "hits more often.",
            details="Its attack rolls gain your Charisma modifier, at least +1. Its light is "
            "bright for 20 feet and dim for 20 more. It ends early if you fall unconscious or no "
            "longer hold or carry the weapon. You can also end it during any action on your turn.",
            level=3,
            column=Column("+{} to hit", CHARISMA),
            actions=(self_buff("sacred weapon", SACRED_WEAPON, Cost("channel divinity")),),
        ),
        Feature(
            "turn the unholy",
            "Action, channel divinity: fiends and undead within 30 feet that fail a Wisdom save "
            "flee for a minute, or until hurt.",
            details="Present your holy symbol and pray aloud. Each must see or hear you, and "
            f"saves against your paladin spell DC. {TURNING}",
            level=3,
            actions=(
                Action(
                    "turn the unholy",
                    (replace(save_or_condition("Wisdom", TURNED), only=UNDEAD_AND_FIENDS),),
                    targets=HUGE_AREA,
                    costs=(Cost("channel divinity"),),
                ),
            ),
        ),
        Feature(
            "aura of devotion",
            "You and friends in your aura cannot be charmed.",
            details=AURA_DETAILS,
            modifiers=immunity("charmed"),
            level=7,
            triggers=aura(
                "aura of devotion", "Cannot be charmed.", *immunity("charmed"), feet=AURA_RANGE
            ),
        ),
        Feature(
            "purity of spirit",
            "You are always under protection from evil and good.",
            details="Aberrations, celestials, elementals, fey, fiends and undead attack you with "
            "disadvantage, and cannot charm, frighten or possess you. It needs no concentration.",
            level=15,
            triggers=(
                Trigger(
                    "purity of spirit",
                    on="about to be attacked",
                    mechanic="hamper_attacker",
                    names=OTHERWORLDLY,
                ),
                failed_save("purity of spirit", "succeed_against", *OTHERWORLDLY_WILES),
            ),
        ),
        Feature(
            "holy nimbus",
            "Action: for a minute, foes within 30 feet take 10 radiant each turn, and you save "
            "with advantage against the spells of fiends and undead.",
            details="You shed sunlight, bright for 30 feet and dim for 30 more. A foe takes the "
            "damage when it begins a turn in the bright part, with no save.",
            level=20,
            uses=Uses("holy nimbus"),
            actions=(self_buff("holy nimbus", HOLY_NIMBUS, Cost("holy nimbus")),),
        ),
    ),
)

PALADIN = CharacterClass(
    name="paladin",
    summary="A knight under oath. Smite with a sword and heal with a touch.",
    hit_die=10,
    saves=("Wisdom", "Charisma"),
    proficiencies=(*ALL_ARMOR, *ALL_WEAPONS),
    skills=skill_choice(
        "skills",
        "athletics",
        "insight",
        "intimidation",
        "medicine",
        "persuasion",
        "religion",
        count=2,
    ),
    spellcasting=spellcasting_of("half", "Charisma", rituals=False),
    multiclass_scores=({"Strength": 13, "Charisma": 13},),
    multiclass_proficiencies=(*LIGHT_AND_MEDIUM, *ALL_WEAPONS),
    kit=(
        (("longsword", "shield"), ("rapier", "shield")),
        (("chain mail",), ("scale mail",)),
        ((*["javelin"] * 5, "emblem", "priest's pack"),),
    ),
    veteran=Veteran(("longsword", "plate armor", "shield", "javelin", "dart", "emblem")),
    priorities=("Strength", "Charisma", "Constitution", "Wisdom", "Dexterity", "Intelligence"),
    suggestions=(
        *("acolyte", "athletics", "persuasion", "perception", "intimidation", "celestial"),
        *("bless", "cure wounds", "shield of faith", "divine favor", "heroism", "command"),
        *(
            "branding smite",
            "aid",
            "find steed",
            "revivify",
            "death ward",
            "banishment",
            "raise dead",
        ),
    ),
    features=(
        Feature(
            "divine sense",
            "Action: sense celestials, fiends, undead and holy or unholy ground within 60 feet.",
            details="It lasts through your next turn. You learn where each creature is and its "
            "type, but not who it is, and total cover hides it. Consecrated or desecrated objects "
            "show as well as places. Your uses are 1 + your Charisma modifier.",
            uses=Uses("divine sense", size=Sum(base=1, abilities=("Charisma",), at_least=0)),
            noncombat=True,
        ),
        Feature(
            "lay on hands",
            "Action: heal by touch from a pool of hit points. 5 of them cure a poison or disease.",
            details="The pool holds 5 per paladin level, and a long rest refills it. Spend as "
            "many as you like on one creature, which can be you. One touch can cure several "
            "poisons and diseases, at 5 each. It does nothing for undead or constructs.",
            uses=Uses("lay on hands", size=Sum(level=5, of="paladin")),
            actions=(
                *(lay_on_hands(points=points) for points in (5, 10, 15, 25, 50, 100)),
                CLEANSING,
            ),
        ),
        fighting_style(DUELING, DEFENSE, GREAT_WEAPON_FIGHTING, PROTECTION, level=2),
        Feature(
            "spellcasting",
            "You prepare paladin spells each day and cast them with Charisma.",
            details=prepared_details(
                "Charisma",
                "A holy symbol can be your focus. You cannot cast them as rituals.",
                levels="half of your paladin level, rounded down",
            ),
            level=2,
            choices=(spells_prepared("Charisma", share=0.5, of="paladin"),),
        ),
        Feature(
            "divine smite",
            "Spend a slot on a melee hit for 2d8 radiant, 1d8 more for each slot level above the "
            "first (to 5d8), and 1d8 more against undead and fiends.",
            details="Decide after a melee weapon attack hits; it takes no action. Any class's "
            "slot will do. The die against undead and fiends is on top of the limit, and a "
            "critical hit doubles all the dice.",
            level=2,
            triggers=(
                Trigger(
                    "divine smite",
                    on="prepare",
                    mechanic="spend_slot_on_hit",
                    effects=(
                        Damage(Dice(2, 8), "radiant"),
                        Damage(Dice(1, 8), "radiant", only=UNDEAD_AND_FIENDS),
                    ),
                ),
            ),
        ),
        Feature("divine health", "You are immune to disease.", level=3, noncombat=True),
        subclass("sacred oath", level=3, of="paladin"),
        Feature(
            "channel divinity",
            "Call on one of your oath's powers, as an action.",
            details="Each use gives one power of your choice, and any save is against your "
            "paladin spell DC. A short or long rest restores it.",
            level=3,
            uses=Uses("channel divinity", size=1, rest="short"),
            fuels=True,
        ),
        EXTRA_ATTACK,
        Feature(
            "aura of protection",
            "You and friends in your aura add your Charisma modifier, at least +1, to saves.",
            details=AURA_DETAILS,
            modifiers=(Modifier("saves", CHARISMA),),
            level=6,
            column=Column("{} feet", AURA_RANGE),
            triggers=aura(
                "aura of protection",
                "Adds the paladin's Charisma modifier to saves.",
                Modifier("saves", CHARISMA),
                feet=AURA_RANGE,
            ),
        ),
        Feature(
            "aura of courage",
            "You and friends in your aura cannot be frightened.",
            details=AURA_DETAILS,
            modifiers=immunity("frightened"),
            level=10,
            triggers=aura(
                "aura of courage", "Cannot be frightened.", *immunity("frightened"), feet=AURA_RANGE
            ),
        ),
        Feature(
            "improved divine smite",
            "Every melee weapon hit deals 1d8 more, as radiant damage.",
            details="It costs nothing, and adds to a divine smite on the same hit.",
            level=11,
            triggers=(
                Trigger(
                    "improved divine smite",
                    on="hit",
                    effects=(Damage(Dice(1, 8), "radiant"),),
                    when="melee weapon",
                ),
            ),
        ),
        Feature(
            "cleansing touch",
            "Action: end one spell on yourself, or on a willing creature that you touch.",
            details="Your uses per long rest equal your Charisma modifier, at least 1.",
            level=14,
            uses=Uses("cleansing touch", size=CHARISMA),
            actions=(
                Action(
                    "cleansing touch",
                    (Special("end_spell"),),
                    aim="self",
                    costs=(Cost("cleansing touch"),),
                ),
            ),
        ),
        *improvements(),
    ),
)
