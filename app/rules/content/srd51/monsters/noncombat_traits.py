"""Shared traits that have no effect in a battle. The bestiary marks them as not played."""

from app.rules.schema.actions import Trait


def noncombat(name: str, summary: str) -> Trait:
    """Return a trait that would not change a fight, even at the table."""
    return Trait(name, summary, noncombat=True)


def hold_breath(time: str) -> Trait:
    """Return the trait of a creature that can go without air for a time."""
    return noncombat("hold breath", f"Goes without air for {time}.")


AMORPHOUS = noncombat("amorphous", "Pours through a gap an inch wide.")
AMPHIBIOUS = noncombat("amphibious", "At home above water and below it.")
ANTIMAGIC = Trait(
    "antimagic susceptibility",
    "Goes limp in an antimagic field. Dispel magic stops it for a minute, unless it makes a "
    "Constitution save against the caster's DC.",
)
DEVILS_SIGHT = noncombat("devil's sight", "Sees even through magical darkness.")
FALSE_APPEARANCE = noncombat("false appearance", "Passes for part of the scenery until it moves.")
ILLUMINATION = noncombat("illumination", "Glows: bright for 10 ft, dim for 10 ft more.")
INCORPOREAL = Trait(
    "incorporeal movement",
    "Drifts through walls and bodies at half speed. Stopping in a wall deals 1d10 force.",
)
KEEN_HEARING = noncombat("keen hearing", "Advantage on noticing things by ear.")
KEEN_HEARING_AND_SMELL = noncombat(
    "keen hearing and smell", "Advantage on noticing by ear or nose."
)
KEEN_HEARING_AND_SIGHT = noncombat("keen hearing and sight", "Advantage on noticing by ear or eye.")
KEEN_SIGHT = noncombat("keen sight", "Advantage on noticing things by eye.")
KEEN_SIGHT_AND_SMELL = noncombat("keen sight and smell", "Advantage on noticing by eye or nose.")
KEEN_SMELL = noncombat("keen smell", "Advantage on noticing things by scent.")
PARALYSING_VENOM = Trait(
    "paralysing venom",
    "Whoever its poison fells is stable, but poisoned and paralysed for an hour, even if healed.",
)
SIEGE_MONSTER = noncombat("siege monster", "Buildings and objects take twice its damage.")
SPIDER_CLIMB = noncombat("spider climb", "Walks on walls and ceilings.")
SPLIT = Trait(
    "split",
    "If it is Medium or larger with 10 hit points or more, lightning or slashing damage makes two "
    "of it, each a size smaller with half the hit points.",
    listed_as="reaction",
)
STONE_CAMOUFLAGE = noncombat("stone camouflage", "Advantage on hiding among rocks.")
SUNLIGHT_SENSITIVITY = Trait("sunlight sensitivity", "Fights and sees badly by daylight.")
WATER_BREATHING = noncombat("water breathing", "Breathes water, and nothing else.")
WEB_SENSE = noncombat("web sense", "Feels whatever touches its web.")
WEB_WALKER = noncombat("web walker", "Never sticks in a web.")
