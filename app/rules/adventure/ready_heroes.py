"""Heroes who are ready to play at one press: well built, named and equipped."""

from app.rules.builder.creation import quick_character
from app.rules.core.character import Character
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium

# For each class, the races whose bonuses suit it, and the names that such a person earns.
_RACES = {
    "barbarian": ("half-orc", "dwarf"),
    "bard": ("half-elf", "halfling"),
    "cleric": ("dwarf", "human"),
    "druid": ("dwarf", "human"),
    "fighter": ("half-orc", "dragonborn", "human"),
    "monk": ("elf", "human"),
    "paladin": ("dragonborn", "half-elf"),
    "ranger": ("elf", "halfling"),
    "rogue": ("halfling", "elf"),
    "sorcerer": ("tiefling", "half-elf"),
    "warlock": ("tiefling", "half-elf"),
    "wizard": ("gnome", "elf"),
}
_BYNAMES = {
    "barbarian": ("Doorbreaker", "the Loud", "Twice-Barred"),
    "bard": ("Longverse", "the Unasked", "Encore"),
    "cleric": ("Candlewick", "the Patient", "Goodbread"),
    "druid": ("Mossback", "Nettlebed", "the Damp"),
    "fighter": ("Dentshield", "the Steady", "Ironsides"),
    "monk": ("Softstep", "the Brief", "Stillwater"),
    "paladin": ("Brightbuckle", "the Punctual", "Oathfast"),
    "ranger": ("Farafield", "Muddyboots", "the Unlost"),
    "rogue": ("Lightpurse", "the Innocent", "Backstairs"),
    "sorcerer": ("Sparkwell", "the Singed", "Hiccup"),
    "warlock": ("Smallprint", "the Indebted", "Nightowl"),
    "wizard": ("Inkthumb", "the Overdue", "Footnote"),
}
_GIVEN_NAMES = (
    *("Bram", "Corra", "Dunstan", "Edda", "Fenn", "Gwenna", "Hob", "Isolde", "Joss", "Kestrel"),
    *("Linnet", "Merrin", "Nessa", "Osric", "Perrin", "Rowan", "Sable", "Tamsin", "Ulric", "Wren"),
)

CLASSES = tuple(_RACES)
# These outlast a beginner's mistakes at level 1, and have few options to learn.
FIRST_CLASSES = ("barbarian", "cleric", "fighter", "paladin", "ranger")


def ready_character(
    compendium: Compendium, class_name: str, level: int, roller: Roller
) -> Character:
    """Return a quick build of an SRD class, with a race and a name that suit it."""
    name = f"{roller.pick(_GIVEN_NAMES)} {roller.pick(_BYNAMES[class_name])}"
    return quick_character(compendium, name, roller.pick(_RACES[class_name]), class_name, level)


def first_character(compendium: Compendium, roller: Roller) -> Character:
    """Return a level 1 character for someone who has never played."""
    return ready_character(compendium, roller.pick(FIRST_CLASSES), 1, roller)
