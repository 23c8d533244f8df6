"""The conditions of the lower spells, and those that several spells share."""

from msgspec.structs import replace

from app.rules.content.srd51 import conditions as srd
from app.rules.content.srd51.actions import (
    HUGE_AREA,
)
from app.rules.content.srd51.conditions import (
    ATTACKED_WITH_ADVANTAGE,
    ATTACKED_WITH_DISADVANTAGE,
)
from app.rules.content.srd51.spells.builders import (
    slot_damage,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    DAY,
    Apply,
    Condition,
    Cost,
    Damage,
    Heal,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.amounts import SPELLCASTING, Sum
from app.rules.schema.damage_types import DAMAGE_TYPES, DamageType
from app.rules.schema.modifiers import (
    Modifier,
    advantage,
    disadvantage,
    immunity,
    resistance,
    state,
)


def weapon_damage_bonus(name: str, damage: Damage, *, worth: float) -> Condition:
    """Return a condition that adds damage to each weapon hit."""
    rider = Trigger(name, on="hit", effects=(damage,), when="weapon")
    return Condition(name, f"Weapon hits deal {damage.dice} more.", triggers=(rider,), worth=worth)


BANED = Condition(
    "baned",
    "Takes 1d4 off attacks and saves.",
    modifiers=(Modifier("attack die", -4), Modifier("save die", -4)),
    worth=0.25,
    adjective=True,
)
BARKSKIN = Condition(
    "barkskin",
    "Armour class is at least 16.",
    modifiers=(Modifier("least armor class", 16),),
    worth=0.15,
)
BLESSED = Condition(
    "blessed",
    "Adds 1d4 to attacks and saves.",
    modifiers=(Modifier("attack die", 4), Modifier("save die", 4)),
    worth=0.25,
    adjective=True,
)
BLURRED = Condition(
    "blurred",
    "Is attacked with disadvantage.",
    modifiers=ATTACKED_WITH_DISADVANTAGE,
    worth=0.55,
    adjective=True,
)
CHILLED = Condition(
    "chilled", "Cannot regain hit points.", modifiers=state("no healing"), adjective=True
)
CURSED = Condition(
    "cursed",
    "Attacks with disadvantage.",
    modifiers=disadvantage("attacks"),
    worth=0.4,
    adjective=True,
)
ENLARGED = replace(
    weapon_damage_bonus("enlarged", Damage(Dice(1, 4), ""), worth=0.25),
    modifiers=advantage("Strength saves"),
    adjective=True,
)
GROVELLING = Condition(
    "grovelling",
    "Loses its turn, flat on the floor.",
    modifiers=(*state("incapacitated"), *srd.PRONE.modifiers),
    counts_as="charmed",
    worth=1,
    adjective=True,
)
GUIDED = Condition(
    "glittering",
    "The next attack on it has advantage.",
    modifiers=ATTACKED_WITH_ADVANTAGE,
    ends_on=("attacked",),
    worth=0.2,
    adjective=True,
)
HASTED = Condition(
    "hasted",
    "+2 armour class, and one more weapon attack each turn.",
    modifiers=(Modifier("armor class", 2), *advantage("Dexterity saves")),
    triggers=(Trigger("haste", on="turn", mechanic="extra_attack"),),
    worth=0.5,
    adjective=True,
)
HEROIC = Condition(
    "heroic",
    "Fearless, with fresh temporary hit points each turn.",
    modifiers=immunity("frightened"),
    triggers=(
        Trigger(
            "heroism",
            on="turn",
            effects=(
                Heal(
                    Dice(0, 0),
                    temporary=True,
                    on_self=True,
                    plus=Sum(abilities=(SPELLCASTING,), at_least=1),
                ),
            ),
        ),
    ),
    worth=0.25,
    adjective=True,
)
LAUGHING = Condition(
    "laughing",
    "Rolls on the floor, and cannot act.",
    modifiers=(*state("incapacitated"), *srd.PRONE.modifiers),
    worth=1,
    adjective=True,
)
MOCKED = Condition(
    "mocked",
    "Its next attack has disadvantage.",
    modifiers=disadvantage("attacks"),
    ends_on=("attack",),
    worth=0.3,
    adjective=True,
)
MIRRORED = Condition(
    "mirrored",
    "Up to three images may each take a hit.",
    triggers=(
        Trigger(
            "mirror image",
            on="about to be hit",
            mechanic="redirect_to_image",
            costs=(Cost("images"),),
        ),
    ),
    worth=0.35,
    adjective=True,
)
OUTLINED = Condition(
    "outlined",
    "Is attacked with advantage.",
    modifiers=ATTACKED_WITH_ADVANTAGE,
    worth=0.35,
    adjective=True,
)
SHIELDED = Condition(
    "shielded", "+5 armour class.", modifiers=(Modifier("armor class", 5),), adjective=True
)
SHOCKED = Condition(
    "shocked", "Takes no reactions.", modifiers=state("no reactions"), adjective=True
)
SLOWED = Condition(
    "slowed",
    "-2 armour class, no reactions, and sluggish attacks.",
    modifiers=(Modifier("armor class", -2), *state("no reactions"), *disadvantage("attacks")),
    worth=0.5,
    adjective=True,
)
TRUE_STRIKE = Condition(
    "sure of aim",
    "Its next attack has advantage.",
    modifiers=advantage("attacks"),
    ends_on=("attack",),
    adjective=True,
)
SHIELD_OF_FAITH = Condition(
    "warded by faith",
    "+2 armour class.",
    modifiers=(Modifier("armor class", 2),),
    worth=0.25,
    adjective=True,
)
SPIRIT_GUARDIANS = Condition(
    "spirit guardians",
    "Each turn, the foes nearby save or take radiant damage.",
    triggers=(
        Trigger(
            "spirit guardians",
            on="turn",
            mechanic="strike_area",
            plus=HUGE_AREA,
            effects=(Save("Wisdom", (slot_damage(Dice(3, 8), "radiant"),), half=True),),
        ),
    ),
    worth=1.6,
)
ACID_ARROW = Condition(
    "acid arrow",
    "Takes more acid as its turn starts.",
    triggers=(
        Trigger(
            "acid arrow",
            on="turn",
            mechanic="affect_bearer",
            effects=(slot_damage(Dice(2, 4), "acid"),),
        ),
    ),
    worth=0.4,
)
ANTIDOTE = Condition(
    "proof against poison",
    "Resists poison.",
    modifiers=(*resistance("poison"), *advantage("saves against poison")),
    adjective=True,
)

OTHERWORLDLY = ("aberration", "celestial", "elemental", "fey", "fiend", "undead")
FROM_OTHER_PLANES = ("celestial", "elemental", "fey", "fiend")


def warded_against(*creature_types: str) -> tuple[Modifier, ...]:
    """Return modifiers that give these kinds of creature disadvantage to attack the bearer."""
    return tuple(Modifier("disadvantage", of=f"{kind} attacks against") for kind in creature_types)


def energy_ward(damage_type: DamageType) -> Condition:
    """Return the condition of protection from one kind of energy."""
    return Condition(f"{damage_type} ward", f"Resists {damage_type}.", resistance(damage_type))


ELSEWHERE = Condition(
    "exiled",
    "Is on another plane, and does not come back in this fight.",
    state("absent", "incapacitated"),
    worth=1,
    adjective=True,
)
SENT_AWAY = Special("dismiss", effects=(Apply(ELSEWHERE, rounds=DAY),))
BLINKING = Condition(
    "blinking",
    "Flickers in and out, and is attacked with disadvantage.",
    modifiers=ATTACKED_WITH_DISADVANTAGE,
    worth=0.45,
    adjective=True,
)
BONDED = Condition(
    "bonded",
    "+1 to armour class and saves, and resists all damage. The caster shares each hit.",
    modifiers=(Modifier("armor class"), Modifier("saves"), *resistance(*DAMAGE_TYPES)),
    triggers=(Trigger("warding bond", on="took damage", mechanic="share_damage"),),
    ends_on=("source falls",),
    worth=0.05,
    adjective=True,
)
ENFEEBLED = Condition(
    "enfeebled",
    "Its melee attacks have disadvantage.",
    disadvantage("melee attacks"),
    worth=0.35,
    adjective=True,
)
FLOATING = Condition(
    "floating",
    "Hangs in the air. It cannot flee, and its melee attacks have disadvantage.",
    modifiers=(*state("held"), *disadvantage("melee attacks")),
    worth=0.35,
    adjective=True,
)
DRIVEN_BACK = Condition(
    "driven back",
    "Struggles to close, so its melee attacks have disadvantage.",
    modifiers=disadvantage("melee attacks"),
    worth=0.3,
    adjective=True,
)
FLYING = Condition(
    "flying", "Passes over the front rank, or stays aloft.", state("flying"), adjective=True
)
HOPEFUL = Condition(
    "beacon of hope",
    "Has advantage on Wisdom saves, and gets the most from any healing.",
    modifiers=(*advantage("Wisdom saves"), *state("highest healing")),
    worth=0.08,
)
IN_SANCTUARY = Condition(
    "sanctuary",
    "Whoever attacks it must first make a Wisdom save, until it acts against a foe.",
    triggers=(
        Trigger(
            "sanctuary",
            on="about to be attacked",
            mechanic="deter_attack",
            effects=(Save("Wisdom", ()),),
        ),
    ),
    ends_on=("attack", "hostility"),
    worth=0.45,
)
MAGIC_WEAPON = Condition(
    "magic weapon",
    "Its weapons are magical, with +1 to hit and to damage.",
    modifiers=(Modifier("weapon attack"), Modifier("weapon damage"), *state("magic weapons")),
    worth=0.15,
)
PROTECTED = Condition(
    "protected",
    "Otherworldly creatures and the undead attack it with disadvantage.",
    modifiers=warded_against(*OTHERWORLDLY),
    adjective=True,
)
SEEING = Condition("seeing", "Sees the hidden and the invisible.", state("sees the unseen"))
