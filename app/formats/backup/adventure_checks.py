"""Check that a hero's adventure from a backup can be played on."""

from copy import deepcopy
from random import Random
from typing import Annotated, Any, NotRequired, TypedDict

from msgspec import Meta

from app.formats.backup.checks import require, typed
from app.formats.backup.session_checks import check_deeds, check_puzzle
from app.formats.hero_file import character_from
from app.formats.hero_file.schema import HitPoints, Score
from app.formats.hero_file.writer import file_fields
from app.rules.adventure import arena, battles, fights, roll_log
from app.rules.adventure.dungeon import doors, spoils
from app.rules.adventure.dungeon.position import FIGHTS, floor_of, keeper_kind, run_of
from app.rules.adventure.dungeon.run import Door, RoomResult, Run, Spoil, Visit
from app.rules.adventure.hero import Hero, SavedFight
from app.rules.core.character import CURRENT, MAX_ITEMS, MAXIMUM, Ability
from app.rules.core.fight import FOES, PARTY
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import MAX_FOES, Hireling
from app.rules.schema.compendium import Compendium
from app.rules.schema.dungeon import Deep, Room, Trial
from app.rules.schema.row import Copper, Name, SpellLevel

MAX_CONDITIONS = 100
MAX_SUPPLIES = 10
Count = Annotated[int, Meta(ge=0)]


class _Duellist(TypedDict):
    Name: str
    Race: str
    Class: str
    HP: tuple[HitPoints, HitPoints]
    Dexterity: Score


class _LogLine(TypedDict):
    round: int
    tone: str
    text: list[str]
    dice: list[tuple[int, int]]
    sums: list[str]
    changes: NotRequired[list[tuple[int, int]]]


class _Fighter(TypedDict):
    rank: int
    out: bool
    dead: bool
    used: list[str]
    conditions: Annotated[
        list[tuple[str, Count, int, bool, bool, tuple[Ability, int, bool] | None]],
        Meta(max_length=MAX_CONDITIONS),
    ]
    left: dict[str, int]
    hp: NotRequired[tuple[HitPoints, HitPoints]]
    max_hp: NotRequired[HitPoints]
    spell_levels: NotRequired[list[SpellLevel | None]]
    intent: NotRequired[tuple[str, str, Count, Count]]


class _Snapshot(TypedDict):
    foes: list[str]
    hireling: Hireling | None
    fighters: list[_Fighter]


def check_adventure(hero: Hero) -> None:
    """Raise Damaged unless an adventure of the right type also fits the content and the rules."""
    compendium, adventure = hero.compendium, hero.adventure
    require(len(adventure["rivals"]) == len(arena.RIVAL_POWER))
    for rival in adventure["rivals"]:
        _check_duellist(compendium, rival, is_standing=True)
    for name, quantity in adventure["cart"].items():
        require(compendium.items[name].number, quantity > 0)
    require(sum(adventure["cart"].values()) <= MAX_ITEMS)
    require(all(kind in compendium.hirelings for kind in adventure.get("waiting", ())))
    require(all(name in compendium.items for name in adventure.get("sold", ())))
    require(len(adventure.get("seen_rooms", ())) <= doors.REMEMBERED_ROOMS)
    typed(adventure.get("seen_rooms", []), list[Name])
    rolls = roll_log.latest_rolls(hero)
    require(len(rolls) <= roll_log.MAX_ROLLS, all(roll.get("number", 0) > 0 for roll in rolls))
    require("route" not in (adventure["run"] or {}))
    check_party(hero)


def check_party(hero: Hero) -> None:
    """Check a hero's hireling, fight and run, which are all that a daily delve's hero has."""
    adventure = hero.adventure
    _check_hireling(hero.compendium, adventure["hireling"])
    if fight := adventure["fight"]:
        _check_fight(hero, fight)
    if run := adventure["run"]:
        _check_run(hero, run)


def _check_duellist(compendium: Compendium, value: object, *, is_standing: bool) -> None:
    rival = typed(value, _Duellist)
    require(rival["Race"] in compendium.races, rival["Class"] in compendium.classes)
    require(rival["HP"][MAXIMUM] >= max(1, rival["HP"][CURRENT]))
    require(rival["HP"][CURRENT] or not is_standing)


def _check_hireling(compendium: Compendium, hireling: Hireling | None) -> None:
    if hireling:
        require(hireling["kind"] in compendium.hirelings)
        require(0 < hireling["hp"] <= compendium.monsters[hireling["kind"]].hit_points)
        typed(hireling["spent"], dict[str, Count])


def _check_fight(hero: Hero, fight: SavedFight) -> None:
    typed([fight["round"], *fight["prize"].values()], list[Count])
    # A turn's story and sums can be longer than any other text, so their parts are bounded.
    log = [
        line | {"text": line["text"].split(". "), "sums": line["sums"].splitlines()}
        for line in fight["log"]
    ]
    typed(log, list[_LogLine])
    if fight["practice_state"]:
        _check_practice_state(hero, fight["practice_state"])
    if fight["rules"] == "classic":
        _check_duellist(hero.compendium, arena.rival_of(fight), is_standing=not fight["outcome"])
    else:
        _check_battle(hero, fight)


def _check_practice_state(hero: Hero, state: dict[str, Any]) -> None:
    require(state.keys() == set(fights.FIGHT_KEYS))
    stand_in: Any = character_from(hero.compendium, file_fields(hero.character) | state)
    state.update({key: stand_in[key] for key in state})


def _check_battle(hero: Hero, fight: SavedFight) -> None:
    snapshot = typed(fight["state"], _Snapshot)
    _check_hireling(hero.compendium, snapshot["hireling"])
    for saved in snapshot["fighters"]:
        require(len(saved.get("spell_levels", ())) <= len(saved["conditions"]))
        require(saved.get("max_hp", 1))
    battle = battles.battle_of(hero, fight)
    require(len(snapshot["fighters"]) == (len(battle.fighters) if fight["round"] else 0))
    party, foes = ([fighter.index for fighter in side] for side in battle.sides)
    for fighter in battle.fighters:
        if intent := fighter.orders:
            require(fighter.side == FOES, intent.target in party, intent.friend in foes)
    if not fight["outcome"]:
        require(all(foe.out or foe.hp for foe in battle.sides[FOES]))
        for side in (PARTY, FOES):
            require(any(not fighter.out for fighter in battle.sides[side]))
        # Conditions can be combined in too many ways to check, so a copy plays a round.
        copy = Hero(hero.compendium, deepcopy(hero.character), deepcopy(hero.adventure))
        battles.play(copy, Roller(Random(0)))


def _check_run(hero: Hero, run: Run) -> None:
    check_deeds(run["deeds"])
    require(0 <= run["streak"] <= doors.MAX_STREAK)
    if run["won"]:
        require(run["trail"], not run["underground"], not run["visit"])
    else:
        require(len(run["trail"]) < doors.STEPS)
        require([door["danger"] for door in run["doors"]] == list(doors.PRIZE_SHARES))
    typed([run.get("id", ""), run.get("sized_for", "")], list[Name])
    require(run.get("boss_danger", doors.MILD) in doors.PRIZE_SHARES)
    keeper = keeper_kind(hero)
    for door in run["doors"]:
        require((door["kind"] == keeper) == (len(run["trail"]) == doors.STEPS - 1))
        require(door["kind"] == keeper or door["kind"] not in ("boss", "stairs"))
    for door in (*run["trail"], *run["doors"]):
        check_door(hero, door)
    if visit := run["visit"]:
        require(visit["door"] in run["doors"])
        _check_visit(hero, visit)


def check_door(hero: Hero, door: Door) -> None:
    """Check that a door could have been dealt on the hero's floor."""
    require(door["danger"] in doors.PRIZE_SHARES)
    floor = floor_of(hero)
    require(floor.rooms[door["room"]] in floor.rooms_for(door["kind"], door["danger"]))
    require(("foes" in door) == (isinstance(floor, Deep) and door["kind"] in FIGHTS))
    if "foes" in door:
        require(0 < len(door["foes"]) <= MAX_FOES)
        require(all(foe in hero.compendium.base.monsters for foe in door["foes"]))
    require(hero.compendium.items[door["item"]].trait if door["item"] else True)


def _check_visit(hero: Hero, visit: Visit) -> None:
    door, lock, result = visit["door"], visit["lock"], visit["result"]
    require(bool(lock) == (door["kind"] == "runes"))
    if lock:
        require(bool(check_puzzle(lock["puzzle"]).outcome) == bool(result))
    if result:
        require(door["kind"] not in FIGHTS)
        _check_result(floor_of(hero).rooms[door["room"]], door, result)
    if "spoils" in visit:
        kinds = [spoil["kind"] for spoil in visit["spoils"]]
        require(doors.offers_spoils(run_of(hero), door))
        require(len(kinds) == len(set(kinds)) == spoils.SPOILS_OFFERED)
        for spoil in visit["spoils"]:
            _check_spoil(hero.compendium, spoil)


def _check_spoil(compendium: Compendium, spoil: Spoil) -> None:
    names = spoil["items"]
    require(all(name in compendium.base.items for name in names), len(names) <= MAX_SUPPLIES)
    require(bool(names) == (spoil["kind"] in ("item", "supplies")))
    typed(spoil["amount"], HitPoints if spoil["kind"] == "boon" else Copper)


def _check_result(room: Room, door: Door, result: RoomResult) -> None:
    require("passed" in result, ("check" in result) == isinstance(room, Trial))
    if isinstance(room, Trial):
        require(result["choice"] in (approach.skill for approach in room.approaches))
    if "knocked_out" in result:
        require(result["knocked_out"], "damage" in result, not result["passed"])
    if "item" in result:
        require(door["item"], result["item"] == door["item"], "equipped" in result)
