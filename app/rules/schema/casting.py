"""The tables of spell slots, and spellcasting for a class or subclass that a player makes."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from app.rules.core.character import Ability
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.features import Feature, Rest, Spellcasting, SpellChoice

Progression = Literal["full", "half", "third", "pact"]

# This is also the table of a multiclass spellcaster.
FULL_SLOTS = tuple(
    dict(enumerate(slots, start=1))
    for slots in (
        (2,),
        (3,),
        (4, 2),
        (4, 3),
        (4, 3, 2),
        (4, 3, 3),
        (4, 3, 3, 1),
        (4, 3, 3, 2),
        (4, 3, 3, 3, 1),
        (4, 3, 3, 3, 2),
        (4, 3, 3, 3, 2, 1),
        (4, 3, 3, 3, 2, 1),
        (4, 3, 3, 3, 2, 1, 1),
        (4, 3, 3, 3, 2, 1, 1),
        (4, 3, 3, 3, 2, 1, 1, 1),
        (4, 3, 3, 3, 2, 1, 1, 1),
        (4, 3, 3, 3, 2, 1, 1, 1, 1),
        (4, 3, 3, 3, 3, 1, 1, 1, 1),
        (4, 3, 3, 3, 3, 2, 1, 1, 1),
        (4, 3, 3, 3, 3, 2, 2, 1, 1),
    )
)
# From level 2, a half caster has the slots of a full caster of half their level, rounded up.
HALF_SLOTS = tuple(FULL_SLOTS[(level - 1) // 2] if level > 1 else {} for level in XP_FOR_LEVEL)
THIRD_SLOTS = tuple(FULL_SLOTS[(level - 1) // 3] if level > 2 else {} for level in XP_FOR_LEVEL)
PACT_SLOTS = tuple(
    {min(5, (level + 1) // 2): 1 + sum(level >= more for more in (2, 11, 17))}
    for level in XP_FOR_LEVEL
)


class _Columns(NamedTuple):
    """A progression's columns in a class table. Those of spells have the levels that add one."""

    slots: tuple[Mapping[int, int], ...]
    divisor: Literal[1, 2, 3]
    rest: Rest
    cantrips: tuple[int, ...]
    known: tuple[int, ...]


_PROGRESSIONS: dict[Progression, _Columns] = {
    "full": _Columns(FULL_SLOTS, 1, "long", (1, 1, 1, 4, 10), (1, *range(1, 12), 13, 15, 17)),
    "half": _Columns(HALF_SLOTS, 2, "long", (), (2, 2, *range(3, 20, 2))),
    "third": _Columns(
        THIRD_SLOTS, 3, "long", (3, 3, 10), (3, 3, 3, 4, 7, 8, 10, 11, 13, 14, 16, 19, 20)
    ),
    "pact": _Columns(PACT_SLOTS, 1, "short", (1, 1, 4, 10), (1, *range(1, 10), *range(11, 20, 2))),
}


def spellcasting_of(
    progression: Progression, ability: Ability, spell_list: str = "", *, rituals: bool = True
) -> Spellcasting:
    """Return the slots of a progression, cast with an ability."""
    columns = _PROGRESSIONS[progression]
    return Spellcasting(ability, columns.slots, columns.rest, columns.divisor, spell_list, rituals)


def casting_feature(
    progression: Progression, ability: Ability, *, of: str, spell_list: str, prepared: bool = False
) -> Feature:
    """Return a feature that gives the class ``of`` slots, and choices from a class's spells.

    The class or one of its subclasses can hold it. ``spell_list`` may also be "any".
    """
    columns = _PROGRESSIONS[progression]
    cantrips = SpellChoice(
        "cantrips",
        "Small spells that you can cast as often as you like.",
        count=_running_total(columns.cantrips, of),
        level=0,
    )
    if prepared:
        count = Sum(abilities=(ability,), level=1 / columns.divisor, of=of, at_least=1)
        explanation = "The spells that you have ready. Change them any day."
        spells = SpellChoice("prepared spells", explanation, count=count, prepared=True)
    else:
        known = _running_total(columns.known, of)
        explanation = "The spells that you know by heart."
        spells = SpellChoice("spells known", explanation, count=known, exchanges=1)
    return Feature(
        "pact magic" if progression == "pact" else "spellcasting",
        f"You cast spells with {ability}. Your slots return on a {columns.rest} rest.",
        level=columns.known[0],
        spellcasting=spellcasting_of(progression, ability, spell_list),
        choices=(cantrips, spells) if columns.cantrips else (spells,),
    )


def _running_total(levels: tuple[int, ...], of: str) -> ByLevel:
    return ByLevel({level: total for total, level in enumerate(levels, start=1)}, of=of)
