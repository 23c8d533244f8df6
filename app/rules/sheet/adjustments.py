"""The figures that a player may adjust by hand, and how an adjustment reaches each of them."""

from collections.abc import Iterator, Mapping

from app.rules.core.character import ABILITIES, Character
from app.rules.schema.modifiers import Modifier, Stat

HIT_POINTS = "hit point maximum"
PROFICIENCY = "proficiency bonus"
PASSIVE_PERCEPTION = "passive perception"
SPELL_SAVE_DC = "spell save dc"
DARKVISION = "darkvision"
ATTACKS = "attacks for each action"
CAPACITY = "carrying capacity"
# These are followed by a skill's, a weapon's or a pool's name.
SKILL, TO_HIT, DAMAGE, USES = "skill: ", "to hit: ", "damage: ", "uses: "

# An adjustment to one of these is a modifier like any other. The sheet asks for the rest by name.
_STATS: Mapping[str, tuple[Stat, str]] = {
    "armor class": ("armor class", ""),
    "initiative": ("initiative", ""),
    "speed": ("speed", ""),
    "every save": ("saves", ""),
    **{f"{ability.lower()} saves": ("saves", ability) for ability in ABILITIES},
    "every check": ("checks", ""),
    "weapon attacks": ("weapon attack", ""),
    "weapon damage": ("weapon damage", ""),
    "spell attacks": ("spell attack", ""),
}
_PREFIXES: Mapping[str, Stat] = {SKILL: "checks", TO_HIT: "weapon attack", DAMAGE: "weapon damage"}

FIGURES = (
    *_STATS,
    *(SPELL_SAVE_DC, HIT_POINTS, PROFICIENCY, PASSIVE_PERCEPTION, DARKVISION, ATTACKS, CAPACITY),
)


def adjustment_modifiers(character: Character) -> Iterator[tuple[Modifier, str]]:
    """Yield a modifier for each adjustment, with its reason."""
    for adjustment in character["Adjustments"]:
        stat, of = _stat_of(adjustment["figure"])
        yield Modifier(stat, adjustment["amount"], of=of), adjustment["reason"]


def adjusted_total(character: Character, figure: str) -> int:
    """Return the sum of the adjustments to a figure."""
    return sum(entry["amount"] for entry in character["Adjustments"] if entry["figure"] == figure)


def _stat_of(figure: str) -> tuple[Stat, str]:
    for prefix, stat in _PREFIXES.items():
        if figure.startswith(prefix):
            return stat, figure.removeprefix(prefix)
    return _STATS.get(figure, ("adjustment", figure))
