"""Dealing the three doors of a step, and what each one pays and risks."""

from typing import NamedTuple

from app.rules.adventure.dungeon.loot import magic_item_for
from app.rules.adventure.dungeon.position import FIGHTS, floor_of, room_behind
from app.rules.adventure.dungeon.run import Door, Run
from app.rules.adventure.hero import Prize
from app.rules.core.character import Character
from app.rules.core.dice import Dice, Roller
from app.rules.core.levels import XP_FOR_LEVEL, level_of
from app.rules.core.money import GP
from app.rules.schema.compendium import Compendium
from app.rules.schema.dungeon import Encounter, Room, RoomKind

MILD, RISKY, DEADLY = 1, 2, 3
# For each step before the keeper's, the kinds of mild, risky and deadly door that may be dealt.
# fmt: off
SPREADS: tuple[tuple[tuple[RoomKind, RoomKind, RoomKind], ...], ...] = (
    (("fight", "fight", "fight"),),
    (("obstacle", "fight", "fight"), ("fight", "trap", "fight"), ("fight", "fight", "obstacle")),
    (("fight", "runes", "fight"), ("fight", "fight", "trap"), ("trap", "fight", "fight")),
    (("rest", "fight", "fight"), ("rest", "trap", "fight"), ("rest", "fight", "obstacle")),
    (("fight", "obstacle", "fight"), ("fight", "treasure", "fight"), ("fight", "fight", "fight")),
    (("trap", "fight", "fight"), ("fight", "runes", "fight"), ("fight", "fight", "runes")),
    (("fight", "fight", "fight"), ("fight", "fight", "trap")),
    (("rest", "treasure", "fight"), ("rest", "fight", "treasure")),
)
# fmt: on
STEPS = len(SPREADS) + 1
SHARES = {MILD: 1, RISKY: 2, DEADLY: 4}
# A door of these kinds pays so many times the gold of any other.
GOLD_MULTIPLIERS: dict[RoomKind, int] = {"treasure": 2, "stairs": 2, "boss": 5}
STREAK_PERCENT = 10
MAX_STREAK = 5


class DoorPreview(NamedTuple):
    """All that the player knows of a door before opening it."""

    kind: RoomKind
    danger: int
    room: Room
    foes: tuple[str, ...]
    prize: Prize
    item: str
    damage: Dice


def deal(compendium: Compendium, run: Run, character: Character, roller: Roller) -> None:
    """Put a mild, a risky and a deadly door before the hero."""
    step = len(run["trail"])
    last: RoomKind = "boss" if run["floor"] == len(compendium.floors) else "stairs"
    kinds = roller.pick(SPREADS[step]) if step < len(SPREADS) else (last,) * len(SHARES)
    run["doors"] = [
        Door(
            kind=kind,
            danger=danger,
            room=roller.pick(_least_recent_rooms(compendium, run, kind, danger)),
            item=_item(compendium, run, kind, danger, character, roller),
        )
        for danger, kind in enumerate(kinds, start=MILD)
    ]


def preview_door(compendium: Compendium, door: Door, run: Run, character: Character) -> DoorPreview:
    """Read a door."""
    return DoorPreview(
        kind=door["kind"],
        danger=door["danger"],
        room=room_behind(compendium, run, door, Room),
        foes=foes_behind(compendium, door, run),
        prize=prize_behind(compendium, door, run, character),
        item=door["item"],
        damage=damage_behind(compendium, door, run),
    )


def foes_behind(compendium: Compendium, door: Door, run: Run) -> tuple[str, ...]:
    """List the monsters behind a door, if it has any."""
    return room_behind(compendium, run, door, Encounter).foes if door["kind"] in FIGHTS else ()


def prize_behind(compendium: Compendium, door: Door, run: Run, character: Character) -> Prize:
    """Give what a door pays. A keeper's fall always brings the level of the next floor."""
    floor, share = floor_of(compendium, run), SHARES[door["danger"]]
    gold = floor.gold * share * GOLD_MULTIPLIERS.get(door["kind"], 1)
    xp = sum(compendium.monsters[foe].xp for foe in foes_behind(compendium, door, run))
    # A floor has nothing of its own to teach a hero who has outgrown it.
    xp += floor.xp * share if level_of(character) <= run["floor"] else 0
    percent = 100 + streak_bonus(run)
    xp = xp * percent // 100
    if door["kind"] == "stairs":
        xp = max(xp, XP_FOR_LEVEL[run["floor"] + 1] - character["XP"])
    return Prize(xp=xp, copper=gold * percent // 100 * GP)


def streak_bonus(run: Run) -> int:
    """Give the percentage that pressing on adds to gold and XP."""
    return STREAK_PERCENT * run["streak"]


def damage_behind(compendium: Compendium, door: Door, run: Run) -> Dice:
    """Give the damage of a trap or a ward."""
    damage = floor_of(compendium, run).damage
    return damage._replace(number=damage.number * door["danger"])


def _least_recent_rooms(compendium: Compendium, run: Run, kind: RoomKind, danger: int) -> list[str]:
    """List the rooms entered longest ago, and of those the ones not just passed by."""
    entered = {door["room"]: step for step, door in enumerate(run["trail"], start=1)}
    passed = {door["room"] for door in run["doors"]}
    rooms = floor_of(compendium, run).rooms_for(kind, danger)
    staleness = {room.name: (entered.get(room.name, 0), room.name in passed) for room in rooms}
    return [name for name, stale in staleness.items() if stale == min(staleness.values())]


def _item(
    compendium: Compendium,
    run: Run,
    kind: RoomKind,
    danger: int,
    character: Character,
    roller: Roller,
) -> str:
    floor = floor_of(compendium, run)
    if kind == "treasure" or (danger == DEADLY and kind in (*FIGHTS, "runes")):
        return magic_item_for(compendium, character, floor, roller)
    if kind == "runes" or (kind, danger) == ("stairs", RISKY):
        return roller.pick(floor.supplies)
    return ""
