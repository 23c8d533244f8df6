"""The dungeon's pages. One address shows whichever of them the run has come to."""

from typing import Any

from flask import abort, render_template, session
from werkzeug import Response

from app.blueprints.dungeon.forms import GateForm
from app.narration import dungeon as narration
from app.rules.adventure import fights, town
from app.rules.adventure.dungeon import (
    doors,
    gate,
    hall_of_fame,
    locks,
    orb,
    pack,
    progress,
    trials,
)
from app.rules.adventure.dungeon.position import FIGHTS, floor_of, room_behind
from app.rules.adventure.dungeon.run import Run, Visit
from app.rules.adventure.hero import Hero
from app.rules.builder.levelling import next_level_xp
from app.rules.content.dungeon.floors import FLOORS
from app.rules.content.dungeon.hirelings import FOR_HIRE
from app.rules.content.srd51.items import ITEMS
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.core.character import missing_hit_points
from app.rules.core.refusal import Refusal
from app.rules.encounters.simulation import DOOR_FIGHTS, Estimate
from app.rules.schema.floors import Room, Trial
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.sheet.gear import stacks_of
from app.rules.sheet.tracking import uses_left
from app.web.estimating import estimate_page
from app.web.forms import form_for
from app.web.heroes import current_hero, find_blocker
from app.web.limits import ESTIMATES, rate_limit

HALL = "hall"


def show() -> str:
    """Show the gate, the doors, a room or the ending."""
    hero = current_hero()
    run = hero.adventure["run"]
    if run and run["won"]:
        return _page("ending", hero, run, line=hall_of_fame.entry_for(hero, run))
    if not (run and run["underground"]):
        return _gate(hero, run)
    return _room(hero, run, run["visit"]) if run["visit"] else _doors(hero, run)


def hall() -> str:
    """Show the player's hall of fame."""
    return render_template("dungeon/hall.html", lines=session.get(HALL, []))


@rate_limit(ESTIMATES)
def odds(danger: int) -> Response:
    """Estimate the fight behind a door, for the hero as they stand now."""
    hero = current_hero()
    try:
        lineup = progress.lineup_behind(hero, danger)
    except Refusal:
        abort(404)

    def page(estimates: list[Estimate]) -> str:
        return render_template("dungeon/odds.html", estimate=estimates[0])

    return estimate_page([lineup], DOOR_FIGHTS, page)


def aftermath(hero: Hero) -> dict[str, Any] | None:
    """Describe a fight that has ended and is still to be settled, for any page that shows it."""
    run, outcome = hero.adventure["run"], progress.pending_outcome(hero)
    if not (run and run["visit"] and outcome):
        return None
    door = run["visit"]["door"]
    return {
        "outcome": outcome,
        "kind": door["kind"],
        "room": room_behind(run, door, Room),
        "floor": floor_of(run),
        "item": ITEMS.get(door["item"]),
        "ransom": progress.defeat_cost(run, hero.character),
    }


def _gate(hero: Hero, run: Run | None) -> str:
    character, volunteers = hero.character, gate.free_hirelings(hero)
    return render_template(
        "dungeon/gate.html",
        run=run,
        floors=FLOORS,
        steps=doors.STEPS,
        form=form_for(GateForm, hireling=volunteers[0] if volunteers and not run else ""),
        kit=gate.kit_on_offer(character),
        volunteers={kind: FOR_HIRE[kind].pitch for kind in volunteers},
        open_floors=gate.open_floors(character),
        weary=gate.party_needs_rest(hero),
        night=town.price_of_night(hero),
        blocker=find_blocker(lambda: fights.require_ready(hero)),
    )


def _doors(hero: Hero, run: Run) -> str:
    character = hero.character
    previews = [doors.preview_door(door, run, character) for door in run["doors"]]
    sheet = cached_sheet(build_key(character))
    pools = {name: pool for name, pool in sheet.pools.items() if not pool.unlimited}
    return _page(
        "doors",
        hero,
        run,
        previews=[(preview, orb.weaknesses(character, preview.foes)) for preview in previews],
        dangers=narration.DANGER_LABELS,
        keeper_dangers=narration.KEEPER_DANGER_LABELS,
        toll=gate.toll(run, character),
        remedies=pack.remedies(character),
        wounds=missing_hit_points(character),
        hireling_wounds=pack.hireling_missing_hit_points(hero),
        stacks=stacks_of(character),
        sheet=sheet,
        pools=[(name, uses_left(character, name, sheet), it.size) for name, it in pools.items()],
        next_level=next_level_xp(character),
    )


def _room(hero: Hero, run: Run, visit: Visit) -> str:
    door, result = visit["door"], visit["result"]
    preview = doors.preview_door(door, run, hero.character)
    shown: dict[str, Any] = {"preview": preview, "room": preview.room, "result": result}
    if door["kind"] in FIGHTS:
        return _page("fight", hero, run, **shown)
    if visit["lock"]:
        # The page gets the tiles and never the puzzle, which knows the word.
        puzzle = locks.puzzle_of(visit)
        shown |= {"tiles": puzzle.tiles, "tried": puzzle.tried, "lives": puzzle.lives_left}
        shown |= {"riddle": visit["lock"]["riddle"], "can_gaze": locks.can_use_orb(hero, visit)}
    if result:
        story, lines = (
            narration.narrate_room(preview.room, result),
            narration.list_gains_and_losses(result),
        )
        return _page("result", hero, run, story=story, lines=lines, **shown)
    if isinstance(preview.room, Trial):
        attempts = trials.attempts(hero.character, run, door)
        has_tool = trials.carries(hero.character, preview.room.tool)
        return _page("trial", hero, run, attempts=attempts, has_tool=has_tool, **shown)
    return _page(door["kind"], hero, run, **shown)


def _page(name: str, hero: Hero, run: Run, **context: Any) -> str:
    hireling = hero.adventure["hireling"]
    return render_template(
        f"dungeon/{name}.html",
        run=run,
        floor=floor_of(run),
        floors=FLOORS,
        steps=doors.STEPS,
        streak_bonus=doors.streak_bonus(run),
        companion=hireling and MONSTERS[hireling["kind"]],
        items=ITEMS,
        kinds=narration.ROOM_LABELS,
        **context,
    )
