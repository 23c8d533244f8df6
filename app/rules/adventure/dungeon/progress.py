"""Opening a door, and going on from the room behind it."""

from app.rules.adventure import battles
from app.rules.adventure.dungeon.doors import LONGEST_STREAK, deal, foes_behind, prize_behind
from app.rules.adventure.dungeon.gate import full_toll
from app.rules.adventure.dungeon.locks import Riddles, carve
from app.rules.adventure.dungeon.loot import hand_over
from app.rules.adventure.dungeon.position import FIGHTS, below, between_rooms
from app.rules.adventure.dungeon.rewards import break_streak
from app.rules.adventure.dungeon.run import Door, Result, Run, Visit
from app.rules.adventure.hero import Hero
from app.rules.core.character import CURRENT, MAXIMUM, Character
from app.rules.core.dice import Chance
from app.rules.core.fight import Outcome
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import Lineup, lineup_of


def door_at(run: Run, danger: int) -> Door:
    """Give one of the three doors, by its danger."""
    for door in run["doors"]:
        if door["danger"] == danger:
            return door
    raise Refusal("Choose one of the three doors.")


def lineup_behind(hero: Hero, danger: int) -> Lineup:
    """Line up the fight that opening a door would start now."""
    run = between_rooms(hero)
    foes = foes_behind(door_at(run, danger), run)
    return lineup_of(hero.character, hero.adventure["hireling"], foes)


def open_door(hero: Hero, danger: int, riddles: Riddles, chance: Chance) -> None:
    """Step into a room. If there are monsters in it, the fight begins."""
    run = between_rooms(hero)
    door = door_at(run, danger)
    lock = carve(run, door, riddles, chance) if door["kind"] == "runes" else None
    run["visit"] = Visit(door=door.copy(), lock=lock, result=None)
    if foes := foes_behind(door, run):
        prize = prize_behind(door, run, hero.character)
        battles.start(hero, foes, hero.adventure["hireling"], "dungeon", prize)
        run["deeds"]["fights"] += 1


def unsettled_fight(hero: Hero) -> Outcome:
    """Say how the room's fight ended, if it has ended and the hero has not yet gone on."""
    run, bout = hero.adventure["run"], hero.adventure["bout"]
    if not (run and run["visit"] and run["visit"]["door"]["kind"] in FIGHTS):
        return ""
    return bout["outcome"] if bout and bout["stakes"] == "dungeon" else "fled"


def ransom(run: Run, character: Character) -> int:
    """Give the cost of a defeat: half of the purse, and no less than the winch would have been."""
    purse = character["Purse"]
    return min(purse, max(purse // 2 // GP * GP, full_toll(run)))


def go_on(hero: Hero, chance: Chance) -> Result:
    """Leave a room that has been played, and say what was picked up on the way out."""
    run, outcome = below(hero), unsettled_fight(hero)
    visit, found = run["visit"], Result()
    if not visit or not (outcome or visit["result"]):
        raise Refusal("Finish with this room first." if visit else "Choose one of the three doors.")
    run["visit"] = None
    if outcome == "lost":
        _drag_out(hero.character, run, chance)
    elif outcome == "won":
        found = _strip_the_room(hero, run, visit["door"])
    if outcome == "won" or visit["result"]:
        _advance(hero.character, run, visit, chance)
    return found


def close_the_tale(hero: Hero) -> None:
    """Put away a run that has been won."""
    run = hero.adventure["run"]
    if not (run and run["won"]):
        raise Refusal("This tale is not over yet.")
    hero.adventure["run"] = None


def _strip_the_room(hero: Hero, run: Run, door: Door) -> Result:
    bout = hero.adventure["bout"]
    run["deeds"]["copper"] += bout["prize"]["copper"] if bout else 0
    return hand_over(hero.character, door["item"])


def _advance(character: Character, run: Run, visit: Visit, chance: Chance) -> None:
    door = visit["door"]
    run["trail"].append(door)
    if "streak_lost" not in (visit["result"] or {}):
        run["streak"] = min(LONGEST_STREAK, run["streak"] + 1)
    if door["kind"] == "boss":
        run["won"], run["underground"], run["doors"] = True, False, []
        return
    if door["kind"] == "stairs":
        run["floor"], run["trail"] = run["floor"] + 1, []
    deal(run, character, chance)


def _drag_out(character: Character, run: Run, chance: Chance) -> None:
    """Bring a beaten hero up, battered and poorer, with the floor to do again."""
    character["Purse"] -= ransom(run, character)
    hp = character["HP"]
    hp[CURRENT] = max(hp[CURRENT], hp[MAXIMUM] // 4)
    break_streak(run)
    run["deeds"]["defeats"] += 1
    run["underground"], run["trail"] = False, []
    deal(run, character, chance)
