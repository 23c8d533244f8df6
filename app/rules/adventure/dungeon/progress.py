"""Opening a door, and leaving the room behind it."""

from app.rules.adventure import battles
from app.rules.adventure.dungeon.doors import MAX_STREAK, deal, foes_behind, prize_behind
from app.rules.adventure.dungeon.gate import full_toll, open_floors
from app.rules.adventure.dungeon.locks import Riddles, new_lock
from app.rules.adventure.dungeon.loot import give_item
from app.rules.adventure.dungeon.position import (
    FIGHTS,
    between_rooms,
    current_run,
    floor_numbered,
    floor_of,
)
from app.rules.adventure.dungeon.rewards import break_streak
from app.rules.adventure.dungeon.run import Door, RoomResult, Run, Spoil, Visit
from app.rules.adventure.dungeon.spoils import chosen_spoil, deal_spoils, give_spoil
from app.rules.adventure.hero import Hero
from app.rules.core.character import CURRENT, MAXIMUM
from app.rules.core.fight import Outcome
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import Lineup, lineup_of
from app.rules.schema.dungeon import Floor


def door_at(run: Run, danger: int) -> Door:
    """Return the door with the given danger, or raise Refusal."""
    for door in run["doors"]:
        if door["danger"] == danger:
            return door
    raise Refusal("Choose one of the three doors.")


def lineup_behind(hero: Hero, danger: int) -> Lineup:
    """Return the lineup of the battle that opening a door would start now."""
    run = between_rooms(hero)
    foes = foes_behind(hero, door_at(run, danger))
    return lineup_of(hero.compendium, hero.character, hero.adventure["hireling"], foes)


def open_door(hero: Hero, danger: int, riddles: Riddles, roller: Roller) -> None:
    """Enter a room, and start a battle if it has monsters."""
    run = between_rooms(hero)
    door = door_at(run, danger)
    lock = new_lock(run, door, riddles, roller) if door["kind"] == "runes" else None
    visit = run["visit"] = Visit(door=door.copy(), lock=lock, result=None)
    if spoils := deal_spoils(hero, door, roller):
        visit["spoils"] = spoils
    if foes := foes_behind(hero, door):
        prize = prize_behind(hero, door)
        battles.start(hero, foes, hero.adventure["hireling"], "dungeon", prize)
        run["deeds"]["fights"] += 1


def pending_outcome(hero: Hero) -> Outcome:
    """Return the outcome of the current room's battle, or "" if there is none yet."""
    run, fight = hero.adventure["run"], hero.adventure["fight"]
    if not (run and run["visit"] and run["visit"]["door"]["kind"] in FIGHTS):
        return ""
    return fight["outcome"] if fight and fight["stakes"] == "dungeon" else "fled"


def is_defeated(hero: Hero) -> bool:
    """Return whether the current room has beaten the hero, by a battle, a trap or a ward."""
    return pending_outcome(hero) == "lost" or "knocked_out" in _result_of(hero)


def spoils_on_offer(hero: Hero) -> list[Spoil]:
    """Return the rewards to choose between, once the current room has been won."""
    run = hero.adventure["run"]
    is_won = pending_outcome(hero) == "won" or _result_of(hero).get("passed")
    return run["visit"].get("spoils", []) if run and run["visit"] and is_won else []


def defeat_cost(hero: Hero, floor: Floor | None = None) -> int:
    """Return the cost of a defeat on a floor, by default the hero's.

    It is half of the purse or the full toll, whichever is more, and at most the purse. A
    daily delve has no toll.
    """
    purse = hero.character["Purse"]
    if "route" in (hero.adventure["run"] or {}):
        return purse // 2 // GP * GP
    return min(purse, max(purse // 2 // GP * GP, full_toll(floor or floor_of(hero))))


def defeat_costs(hero: Hero) -> dict[int, int]:
    """Return the cost of a defeat on each floor that the hero can go down to from the gate."""
    run = hero.adventure["run"]
    numbers = [run["floor"]] if run else open_floors(hero)
    return {
        number: defeat_cost(hero, floor_numbered(hero.compendium, number)) for number in numbers
    }


def leave_room(hero: Hero, roller: Roller, choice: str = "") -> RoomResult:
    """Leave a room that has been played, and return what the hero takes from it.

    ``choice`` is the kind of reward to take, if there are three. The default is the first.
    """
    run, outcome = current_run(hero), pending_outcome(hero)
    visit, found = run["visit"], RoomResult()
    if not visit or not (outcome or visit["result"]):
        raise Refusal("Finish with this room first." if visit else "Choose one of the three doors.")
    spoils, defeated = spoils_on_offer(hero), is_defeated(hero)
    spoil = chosen_spoil(spoils, choice) if spoils else None
    run["visit"] = None
    if defeated:
        _apply_defeat(hero, run, roller)
        return found
    if outcome == "won":
        found = _collect_loot(hero, run, visit["door"])
    if spoil:
        found = give_spoil(hero, spoil, roller)
    if outcome == "won" or visit["result"]:
        _advance(hero, run, visit, roller)
    return found


def end_run(hero: Hero) -> None:
    """Clear a run that has been won."""
    run = hero.adventure["run"]
    if not (run and run["won"]):
        raise Refusal("This tale is not over yet.")
    hero.adventure["run"] = None


def _result_of(hero: Hero) -> RoomResult:
    run = hero.adventure["run"]
    return (run["visit"]["result"] if run and run["visit"] else None) or RoomResult()


def _collect_loot(hero: Hero, run: Run, door: Door) -> RoomResult:
    fight = hero.adventure["fight"]
    run["deeds"]["copper"] += fight["prize"]["copper"] if fight else 0
    return give_item(hero, door["item"])


def _advance(hero: Hero, run: Run, visit: Visit, roller: Roller) -> None:
    door = visit["door"]
    run["trail"].append(door)
    if "streak_lost" not in (visit["result"] or {}):
        run["streak"] = min(MAX_STREAK, run["streak"] + 1)
    if door["kind"] == "boss":
        run["won"], run["underground"], run["doors"] = True, False, []
        return
    if door["kind"] == "stairs":
        run["floor"], run["trail"] = run["floor"] + 1, []
    deal(hero, roller)


def _apply_defeat(hero: Hero, run: Run, roller: Roller) -> None:
    """Send a defeated hero to town, hurt and poorer, and restart the floor."""
    hero.character["Purse"] -= defeat_cost(hero)
    hp = hero.character["HP"]
    hp[CURRENT] = max(hp[CURRENT], hp[MAXIMUM] // 4)
    break_streak(run)
    run["deeds"]["defeats"] += 1
    run["underground"], run["trail"] = False, []
    deal(hero, roller)
