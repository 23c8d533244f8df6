"""D&D Beyond's modifiers, as our effects."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.formats.other_tools.beyond import shapes
from app.formats.other_tools.outline import Entry
from app.formats.other_tools.wording import dice_of
from app.rules.core.character import ABILITIES, Ability
from app.rules.core.dice import Dice
from app.rules.schema.amounts import Amount, Sum
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.schema.modifiers import Modifier

SKILL_BY_ID = {
    "2": "athletics",
    "3": "acrobatics",
    "4": "sleight of hand",
    "5": "stealth",
    "6": "arcana",
    "7": "history",
    "8": "investigation",
    "9": "nature",
    "10": "religion",
    "11": "animal handling",
    "12": "insight",
    "13": "medicine",
    "14": "perception",
    "15": "survival",
    "16": "deception",
    "17": "intimidation",
    "18": "performance",
    "19": "persuasion",
}
CONDITION_BY_ID = dict(
    enumerate(
        (
            *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled"),
            *("incapacitated", "invisible", "paralyzed", "petrified", "poisoned", "prone"),
            *("restrained", "stunned", "unconscious"),
        ),
        start=1,
    )
)
ABILITY_BY_ID = dict(enumerate(ABILITIES, start=1))
SCORE_BY_SUBTYPE = {f"{ability.lower()}-score": ability for ability in ABILITIES}

_SAVE_BY_SUBTYPE = {f"{ability.lower()}-saving-throws": ability for ability in ABILITIES}
_PROFICIENCY_BONUS = 1  # among a modifier's bonus types
# By type and subtype. Each takes its value from the file.
_NUMBERS = {
    ("bonus", "armor-class"): Modifier("armor class"),
    ("bonus", "armored-armor-class"): Modifier("armor class", when="armored"),
    ("bonus", "unarmored-armor-class"): Modifier("armor class", when="unarmored"),
    ("bonus", "initiative"): Modifier("initiative"),
    ("bonus", "speed"): Modifier("speed"),
    ("bonus", "speed-walking"): Modifier("speed"),
    ("bonus", "unarmored-movement"): Modifier("speed", when="unarmored, no shield"),
    ("bonus", "saving-throws"): Modifier("saves"),
    ("bonus", "ability-checks"): Modifier("checks"),
    ("bonus", "spell-attacks"): Modifier("spell attack"),
    ("bonus", "weapon-attacks"): Modifier("weapon attack"),
    ("bonus", "melee-weapon-attacks"): Modifier("weapon attack", when="melee"),
    ("bonus", "ranged-weapon-attacks"): Modifier("weapon attack", when="ranged"),
    ("damage", "melee-weapon-attacks"): Modifier("weapon damage", when="melee"),
    ("damage", "ranged-weapon-attacks"): Modifier("weapon damage", when="ranged"),
    ("damage", "one-handed-melee-attacks"): Modifier("weapon damage", when="one hand"),
    ("set-base", "darkvision"): Modifier("darkvision"),
    ("sense", "darkvision"): Modifier("darkvision"),
    **{("bonus", key): Modifier("saves", of=name) for key, name in _SAVE_BY_SUBTYPE.items()},
    **{
        ("bonus", skill.replace(" ", "-")): Modifier("checks", of=skill)
        for skill in SKILL_BY_ID.values()
    },
}
_STATES: dict[tuple[str, str], Modifier] = {
    **{("resistance", name): Modifier("resistance", of=name) for name in DAMAGE_TYPES},
    **{("vulnerability", name): Modifier("vulnerability", of=name) for name in DAMAGE_TYPES},
    **{
        ("immunity", name): Modifier("immunity", of=name)
        for name in (*DAMAGE_TYPES, *CONDITION_BY_ID.values())
    },
    **{
        ("advantage", key): Modifier("advantage", of=f"{name} saves")
        for key, name in _SAVE_BY_SUBTYPE.items()
    },
    ("advantage", "initiative"): Modifier("advantage", of="initiative"),
    ("advantage", "stealth"): Modifier("advantage", of="stealth"),
}
# Words in the restriction of an advantage on saves, and what they mean that it is against.
_SAVES_AGAINST = {
    "charmed": "charmed",
    "frightened": "frightened",
    "poison": "poison",
    "spells": "magic",
}
# Bookkeeping, which other fields repeat.
_IGNORED = ("size", "subclass", "self", "innate-speed-walking")


def add_modifier(entry: Entry, modifier: shapes.Modifier, class_name: str = "") -> None:
    """Give an entry the effect of a modifier, or note that we have no such effect."""
    if {modifier.type, modifier.sub_type} & {*_IGNORED} or modifier.sub_type.startswith("choose"):
        return
    if modifier.type in ("proficiency", "language"):
        entry.proficiencies.append(proficiency_name(modifier))
    elif modifier.type == "expertise":
        entry.expertise.append(proficiency_name(modifier))
    elif ability := raised_score(modifier):
        entry.bonuses[ability] += modifier.value
    elif ours := list(_our_modifiers(modifier, class_name)):
        entry.modifiers += ours
    else:
        words = f"{modifier.type} {modifier.sub_type}".replace("-", " ")
        entry.unread.append(f"{words} ({modifier.restriction})".removesuffix(" ()"))


def proficiency_name(modifier: shapes.Modifier) -> str:
    """Return what a modifier gives proficiency in."""
    if ability := _SAVE_BY_SUBTYPE.get(modifier.sub_type):
        return f"{ability} saves"
    return modifier.friendly_subtype_name.lower() or modifier.sub_type.replace("-", " ")


def raised_score(modifier: shapes.Modifier) -> Ability | None:
    """Return the ability whose score a modifier adds to, if any."""
    return SCORE_BY_SUBTYPE.get(modifier.sub_type) if modifier.type == "bonus" else None


def dice_from(die: shapes.Die | None) -> Dice | None:
    """Return D&D Beyond's dice as ours."""
    return dice_of(die.dice_count, die.dice_value, die.fixed_value) if die else None


def _our_modifiers(modifier: shapes.Modifier, class_name: str) -> Iterator[Modifier]:
    key, restriction = (modifier.type, modifier.sub_type), modifier.restriction.strip().lower()
    if key == ("advantage", "saving-throws"):
        for word, against in _SAVES_AGAINST.items():
            if word in restriction:
                yield Modifier("advantage", of=f"saves against {against}")
    # A restriction is prose, and may limit the effect to a few moments or only remark on it.
    elif not restriction and (ours := _unrestricted(key, modifier, class_name)):
        yield ours


def _unrestricted(
    key: tuple[str, str], modifier: shapes.Modifier, class_name: str
) -> Modifier | None:
    abilities = (ABILITY_BY_ID[modifier.stat_id],) if modifier.stat_id else ()
    match key:
        case ("bonus", "hit-points-per-level"):
            return Modifier("hit points", Sum(level=modifier.value, of=class_name))
        case ("set", "extra-attacks"):
            return Modifier("attacks", modifier.value + 1)
        case ("set", "unarmored-armor-class"):
            formula = Sum(base=10 + modifier.value, abilities=("Dexterity", *abilities))
            return Modifier("unarmored armor class", formula)
    if key in _NUMBERS and (amount := _amount(modifier, abilities)):
        return replace(_NUMBERS[key], value=amount)
    return _STATES.get(key)


def _amount(modifier: shapes.Modifier, abilities: tuple[Ability, ...]) -> Amount:
    proficiency = int(_PROFICIENCY_BONUS in modifier.bonus_types)
    if abilities or proficiency:
        return Sum(base=modifier.value, abilities=abilities, proficiency=proficiency)
    return modifier.value
