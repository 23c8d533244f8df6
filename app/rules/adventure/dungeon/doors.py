"""Dealing the three doors of a step, and what each one pays and risks."""

from typing import NamedTuple

from app.rules.adventure.dungeon.deeps import stock_doors
from app.rules.adventure.dungeon.hazards import knockout_chance
from app.rules.adventure.dungeon.loot import magic_item_for
from app.rules.adventure.dungeon.position import FIGHTS, floor_of, keeper_kind, room_behind, run_of
from app.rules.adventure.dungeon.run import Door, Run
from app.rules.adventure.hero import Hero, Prize
from app.rules.core.dice import Dice
from app.rules.core.levels import XP_FOR_LEVEL, level_of
from app.rules.core.money import GP
from app.rules.core.roller import Roller
from app.rules.schema.dungeon import Encounter, Room, RoomKind

MILD, RISKY, DEADLY = 1, 2, 3
# For each step before the keeper's, the possible layouts: the kinds of room behind the mild, the
# risky and the deadly door.
# fmt: off
LAYOUTS: tuple[tuple[tuple[RoomKind, RoomKind, RoomKind], ...], ...] = (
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
STEPS = len(LAYOUTS) + 1
PRIZE_SHARES = {MILD: 1, RISKY: 2, DEADLY: 4}
GOLD_MULTIPLIERS: dict[RoomKind, int] = {"treasure": 2, "stairs": 2, "boss": 5}
# A daily delve pays alike on every floor, since its gold is its score.
ROUTE_GOLD = 20
ROUTE_MULTIPLIERS: dict[RoomKind, int] = {"treasure": 2, "stairs": 3, "boss": 3}
HARMFUL: tuple[RoomKind, ...] = ("trap", "runes", "treasure")
STREAK_PERCENT = 10
MAX_STREAK = 5
# More than the first five floors have, so that a whole run later they are still remembered.
REMEMBERED_ROOMS = 400


class DoorPreview(NamedTuple):
    """What the player is shown of a door before opening it."""

    kind: RoomKind
    danger: int
    room: Room
    foes: tuple[str, ...]
    prize: Prize
    item: str
    damage: Dice
    knockout: float  # the chance that the damage, if it is dealt, defeats the hero
    has_riddle: bool
    offers_spoils: bool


def deal(hero: Hero, roller: Roller) -> None:
    """Deal a mild, a risky and a deadly door for the hero's next step."""
    run = run_of(hero)
    step = len(run["trail"])
    if "route" in run:
        run["doors"] = [door.copy() for door in run["route"][step]]
        return
    keeper = keeper_kind(hero)
    kinds = roller.pick(LAYOUTS[step]) if step < len(LAYOUTS) else (keeper,) * len(PRIZE_SHARES)
    run["doors"] = [
        Door(
            kind=kind,
            danger=danger,
            room=roller.pick(_least_recent_rooms(hero, kind, danger)),
            item=_item_for(hero, kind, danger, roller),
        )
        for danger, kind in enumerate(kinds, start=MILD)
    ]
    stock_doors(hero, roller)
    _remember(hero, [door["room"] for door in run["doors"]])


def preview_door(hero: Hero, door: Door) -> DoorPreview:
    """Return what the player is shown of a door."""
    damage = damage_behind(hero, door)
    return DoorPreview(
        kind=door["kind"],
        danger=door["danger"],
        room=room_behind(hero, door, Room),
        foes=foes_behind(hero, door),
        prize=prize_behind(hero, door),
        item=door["item"],
        damage=damage,
        knockout=knockout_chance(hero.character, damage) if door["kind"] in HARMFUL else 0,
        has_riddle=has_riddle(door),
        offers_spoils=offers_spoils(run_of(hero), door),
    )


def foes_behind(hero: Hero, door: Door) -> tuple[str, ...]:
    """Return the monsters behind a door, if it has any."""
    if "foes" in door:
        return tuple(door["foes"])
    return room_behind(hero, door, Encounter).foes if door["kind"] in FIGHTS else ()


def prize_behind(hero: Hero, door: Door) -> Prize:
    """Return what a door pays. Beating a keeper always gives the level of the next floor."""
    run, floor = run_of(hero), floor_of(hero)
    share = PRIZE_SHARES[door["danger"]]
    if "route" in run:
        gold = ROUTE_GOLD * share * ROUTE_MULTIPLIERS.get(door["kind"], 1)
        return Prize(xp=0, copper=gold * (100 + streak_bonus(run)) // 100 * GP)
    gold = floor.gold * share * GOLD_MULTIPLIERS.get(door["kind"], 1)
    # Foes that were sized to the hero give none, or a stronger class would also rise faster.
    foes = () if "foes" in door else foes_behind(hero, door)
    xp = sum(hero.compendium.monsters[foe].xp for foe in foes)
    # The room's own XP stops once the hero's level is above the floor's number.
    xp += floor.xp * share if level_of(hero.character) <= run["floor"] else 0
    percent = 100 + streak_bonus(run)
    xp = xp * percent // 100
    if door["kind"] == "stairs":
        xp = max(xp, XP_FOR_LEVEL[run["floor"] + 1] - hero.character["XP"])
    return Prize(xp=xp, copper=gold * percent // 100 * GP)


def streak_bonus(run: Run) -> int:
    """Return the percentage that the streak adds to gold and XP."""
    return STREAK_PERCENT * run["streak"]


def has_riddle(door: Door) -> bool:
    """Return whether the door is a rune lock with a riddle. A deadly lock has none."""
    return door["kind"] == "runes" and door["danger"] != DEADLY


def offers_spoils(run: Run, door: Door) -> bool:
    """Return whether winning the room gives a choice of rewards. A door's own item replaces it."""
    if "route" in run and door["kind"] in ("stairs", "boss"):
        return False  # a daily delve ends there
    return not door["item"] and (door["danger"] == DEADLY or door["kind"] in ("stairs", "boss"))


def damage_behind(hero: Hero, door: Door) -> Dice:
    """Return the damage dice of a door's trap or ward."""
    damage = floor_of(hero).damage
    return damage._replace(number=damage.number * door["danger"])


def _least_recent_rooms(hero: Hero, kind: RoomKind, danger: int) -> list[str]:
    """Return the rooms that the hero has never seen on a door, or else saw longest ago."""
    run = run_of(hero)
    # A run from an older save has doors that are not among the rooms seen.
    seen = [door["room"] for door in (*run["trail"], *run["doors"])]
    seen += hero.adventure.get("seen_rooms", ())
    recency = {name: place for place, name in enumerate(seen, start=1)}
    names = [room.name for room in floor_of(hero).rooms_for(kind, danger)]
    if unseen := [name for name in names if name not in recency]:
        return unseen
    # The oldest third, so that the rooms do not come round again in the same order.
    return sorted(names, key=recency.__getitem__)[: max(1, len(names) // 3)]


def _remember(hero: Hero, rooms: list[str]) -> None:
    earlier = [name for name in hero.adventure.get("seen_rooms", ()) if name not in rooms]
    hero.adventure["seen_rooms"] = [*earlier, *rooms][-REMEMBERED_ROOMS:]


def _item_for(hero: Hero, kind: RoomKind, danger: int, roller: Roller) -> str:
    floor = floor_of(hero)
    if kind == "treasure":
        return magic_item_for(hero, floor, roller)
    return roller.pick(floor.supplies) if kind == "runes" and danger != DEADLY else ""
