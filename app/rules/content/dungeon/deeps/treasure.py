"""What is found in the deeps. It grows rarer with the depth."""

from typing import NamedTuple


class Hoard(NamedTuple):
    """The finds of some floors. A name that is listed several times is the likelier for it."""

    supplies: tuple[str, ...]
    magic_items: tuple[str, ...]


# fmt: off
_UNCOMMON = Hoard(
    ("potion of greater healing", "potion of superior healing", "potion of heroism"),
    # From here on many monsters resist plain steel, so a magic weapon comes first.
    (*["weapon +1"] * 12, "shield +1", "cloak of protection", "gauntlets of ogre power",
     "headband of intellect", "bracers of archery", "wand of the war mage +1",
     "wand of magic missiles", "wand of web", "brooch of shielding", "circlet of blasting",
     "stone of good luck", "ring of warmth"),
)
_RARE = Hoard(
    ("potion of superior healing", "potion of heroism", "necklace of fireballs"),
    (*["weapon +2"] * 6, *["armor +1"] * 3, "shield +2", "ring of protection", "amulet of health",
     "bracers of defense", "cloak of displacement", "mantle of spell resistance", "elven chain",
     "belt of hill giant strength", "wand of the war mage +2", "wand of fireballs",
     "wand of lightning bolts", "staff of healing", "periapt of proof against poison",
     "ring of fire resistance", "ring of cold resistance", "flame tongue longsword", "sun blade"),
)
_VERY_RARE = Hoard(
    ("potion of superior healing", "potion of supreme healing", "potion of speed"),
    (*["weapon +3"] * 5, *["armor +2"] * 3, "shield +3", "dwarven plate", "spellguard shield",
     "belt of fire giant strength", "wand of the war mage +3", "staff of power", "staff of fire",
     "staff of frost", "robe of stars", "red dragon scale mail", "frost brand longsword",
     "scimitar of speed", "oathbow", "dwarven thrower"),
)
_LEGENDARY = Hoard(
    ("potion of supreme healing", "potion of speed", "potion of invisibility"),
    (*["weapon +3"] * 2, *["armor +3"] * 3, "shield +3", "armor of invulnerability",
     "belt of storm giant strength", "robe of the archmagi", "staff of the magi",
     "scarab of protection", "ring of spell turning", "holy avenger longsword",
     "defender longsword", "luck blade shortsword", "vorpal greatsword"),
)
# fmt: on
_FROM_FLOOR = {6: _UNCOMMON, 9: _RARE, 14: _VERY_RARE, 18: _LEGENDARY}


def hoard_of(floor: int) -> Hoard:
    """Return what is found on a floor."""
    return _FROM_FLOOR[max(first for first in _FROM_FLOOR if first <= floor)]
