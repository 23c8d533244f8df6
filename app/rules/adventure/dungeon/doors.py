"""Dealing the three doors of a step, and what each one pays and risks."""

from typing import NamedTuple

from app.rules.adventure.dungeon.loot import wonder_for
from app.rules.adventure.dungeon.position import FIGHTS, floor_of, room_behind
from app.rules.adventure.dungeon.run import Door, Run
from app.rules.adventure.hero import Prize
from app.rules.builder.levelling import level_of
from app.rules.content.dungeon.floors import LAST_FLOOR, SPREADS
from app.rules.content.srd51.class_tables import XP_FOR_LEVEL
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.core.character import Character
from app.rules.core.dice import Chance, Dice
from app.rules.core.money import GP
from app.rules.schema.floors import Encounter, Kind, Room

MILD, RISKY, DEADLY = 1, 2, 3
STEPS = len(SPREADS) + 1
SHARES = {MILD: 1, RISKY: 2, DEADLY: 4}
# A door of these kinds pays so many times the gold of any other.
HOARDS: dict[Kind, int] = {"treasure": 2, "stairs": 2, "boss": 5}
STREAK_PERCENT = 10
LONGEST_STREAK = 5


class Sign(NamedTuple):
    """All that the player knows of a door before opening it."""

    kind: Kind
    danger: int
    room: Room
    foes: tuple[str, ...]
    prize: Prize
    item: str
    harm: Dice


def deal(run: Run, character: Character, chance: Chance) -> None:
    """Put a mild, a risky and a deadly door before the hero."""
    step = len(run["trail"])
    last: Kind = "boss" if run["floor"] == LAST_FLOOR else "stairs"
    kinds = chance.pick(SPREADS[step]) if step < len(SPREADS) else (last,) * len(SHARES)
    run["doors"] = [
        Door(
            kind=kind,
            danger=danger,
            room=chance.pick(_freshest(run, kind, danger)),
            item=_item(run, kind, danger, character, chance),
        )
        for danger, kind in enumerate(kinds, start=MILD)
    ]


def sign_on(door: Door, run: Run, character: Character) -> Sign:
    """Read a door."""
    return Sign(
        kind=door["kind"],
        danger=door["danger"],
        room=room_behind(run, door, Room),
        foes=foes_behind(door, run),
        prize=prize_behind(door, run, character),
        item=door["item"],
        harm=harm_behind(door, run),
    )


def foes_behind(door: Door, run: Run) -> tuple[str, ...]:
    """List the monsters behind a door, if it has any."""
    return room_behind(run, door, Encounter).foes if door["kind"] in FIGHTS else ()


def prize_behind(door: Door, run: Run, character: Character) -> Prize:
    """Give what a door pays. A keeper's fall always brings the level of the next floor."""
    floor, share = floor_of(run), SHARES[door["danger"]]
    gold = floor.gold * share * HOARDS.get(door["kind"], 1)
    xp = sum(MONSTERS[foe].xp for foe in foes_behind(door, run))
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


def harm_behind(door: Door, run: Run) -> Dice:
    """Give the damage of a trap or a ward."""
    harm = floor_of(run).harm
    return harm._replace(number=harm.number * door["danger"])


def _freshest(run: Run, kind: Kind, danger: int) -> list[str]:
    """List the rooms entered longest ago, and of those the ones not just passed by."""
    entered = {door["room"]: step for step, door in enumerate(run["trail"], start=1)}
    passed = {door["room"] for door in run["doors"]}
    rooms = floor_of(run).rooms_for(kind, danger)
    staleness = {room.name: (entered.get(room.name, 0), room.name in passed) for room in rooms}
    return [name for name, stale in staleness.items() if stale == min(staleness.values())]


def _item(run: Run, kind: Kind, danger: int, character: Character, chance: Chance) -> str:
    floor = floor_of(run)
    if kind == "treasure" or (danger == DEADLY and kind in (*FIGHTS, "runes")):
        return wonder_for(character, floor, chance)
    if kind == "runes" or (kind, danger) == ("stairs", RISKY):
        return chance.pick(floor.supplies)
    return ""
