"""Putting a floor of the deeps together from its words. Its figures follow from its number."""

from typing import NamedTuple

from app.rules.content.dungeon.deeps.keepers import KEEPERS_BY_FLOOR
from app.rules.content.dungeon.deeps.treasure import hoard_of
from app.rules.core.dice import Dice
from app.rules.core.levels import MAX_LEVEL, XP_FOR_LEVEL
from app.rules.schema.dungeon import Deep, Encounter, Site, Trial

# A level takes the XP of so many mild rooms, which leaves some for the keeper to make up.
ROOMS_TO_A_LEVEL = 24

# fmt: off
# These name no foes, so they draw on the whole bestiary when a floor's own are no match.
STRAYS = (
    Encounter("The wrong floor", "Something in there is asking for directions.", (),
              "It wanted two floors up. It had brought its fare."),
    Encounter("The temporary staff", "The agency sends whatever it has.", (),
              "They will not be asked back. You sign for their wages."),
    Encounter("Any other business", "A noise that is not on the agenda.", (),
              "There being none left, the meeting is closed."),
)
# fmt: on


class Region(NamedTuple):
    """The rooms without monsters, which three floors share."""

    traps: tuple[Trial, ...]
    obstacles: tuple[Trial, ...]
    camps: tuple[Site, ...]
    caches: tuple[Site, ...]
    locks: tuple[Site, ...]


def deep(
    number: int,
    name: str,
    region: Region,
    *,
    fights: tuple[Encounter, ...],
    keeper_rooms: tuple[Encounter, Encounter, Encounter],
    **words: str,
) -> Deep:
    """Return a floor. ``words`` are its arrival, keeper, parting and rescue."""
    level = min(number, MAX_LEVEL - 1)
    hoard = hoard_of(number)
    return Deep(
        number=number,
        name=name,
        gold=20 * (number - 2),
        xp=round((XP_FOR_LEVEL[level + 1] - XP_FOR_LEVEL[level]) // ROOMS_TO_A_LEVEL, -1),
        damage=Dice((number + 1) // 3, 6),
        difficulty=10 + number // 4,
        supplies=hoard.supplies,
        magic_items=hoard.magic_items,
        fights=((*fights, *STRAYS),) * len(keeper_rooms),
        traps=region.traps,
        obstacles=region.obstacles,
        camps=region.camps,
        caches=region.caches,
        locks=region.locks,
        keeper_rooms=keeper_rooms,
        keeper_grades=tuple(grade.name for grade in KEEPERS_BY_FLOOR[number]),
        arrival=words["arrival"],
        keeper=words["keeper"],
        parting=words["parting"],
        rescue=words["rescue"],
    )
