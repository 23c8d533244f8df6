"""Rendering for each of the dungeon's pages."""

from typing import Any, NamedTuple

from flask import render_template, request

from app.blueprints.dungeon.forms import GateForm
from app.narration import dungeon as narration
from app.narration.lab import describe_foes
from app.rules.adventure import fights, tabletop, town
from app.rules.adventure.dungeon import (
    camp_and_treasure,
    doors,
    gate,
    hall_of_fame,
    locks,
    orb,
    pack,
    progress,
    trials,
)
from app.rules.adventure.dungeon.item_effects import ItemEffects, effects_of
from app.rules.adventure.dungeon.new_levels import NewLevel, levels_from
from app.rules.adventure.dungeon.position import (
    FIGHTS,
    floor_numbered,
    floor_of,
    floors_down_to,
    room_behind,
)
from app.rules.adventure.dungeon.run import Door, Run, Spoil, Visit
from app.rules.adventure.hero import Hero
from app.rules.core.character import missing_hit_points
from app.rules.core.levels import next_level_xp
from app.rules.schema.compendium import Compendium
from app.rules.schema.dungeon import Room, Trial
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.sheet.gear import stacks_of
from app.rules.sheet.tracking import uses_left
from app.web.forms import form_for
from app.web.heroes import find_blocker


class DoorView(NamedTuple):
    """A door, with all that the page says of it."""

    preview: doors.DoorPreview
    foes: str
    weaknesses: list[orb.Weakness]
    best_chance: float  # of the three ways through a trial
    effects: ItemEffects | None


class Offer(NamedTuple):
    """A reward, and what each kind of item in it would do."""

    spoil: Spoil
    effects: list[ItemEffects]


class Winnings(NamedTuple):
    """The levels that a finished room gave, and the rewards that it offers."""

    levels: list[NewLevel]
    offers: list[Offer]


def aftermath(hero: Hero) -> dict[str, Any] | None:
    """Describe a finished fight whose room has not been left yet, or return None."""
    run, outcome = hero.adventure["run"], progress.pending_outcome(hero)
    if not (run and run["visit"] and outcome):
        return None
    door, fight = run["visit"]["door"], hero.adventure["fight"]
    return {
        "winnings": _winnings(hero, fight["prize"]["xp"] if fight and outcome == "won" else 0),
        "outcome": outcome,
        "kind": door["kind"],
        "room": room_behind(hero, door, Room),
        "floor": floor_of(hero),
        "item": hero.compendium.items.get(door["item"]),
        "defeat_cost": progress.defeat_cost(hero),
    }


def render_ending(hero: Hero, run: Run) -> str:
    """Render the end of the tale, with the way down, or the end of the deeps."""
    name = "ending" if gate.can_go_deeper(hero) else "last_ending"
    entry, bottom = hall_of_fame.entry_for(hero, run), max(hero.compendium.deeps)
    return _render(name, hero, run, entry=entry, bottom=bottom)


def render_hall(compendium: Compendium, hall: list[hall_of_fame.HallEntry]) -> str:
    """Render the hall of fame, with the deepest floor that each entry has cleared."""
    entries = [(entry, floor_numbered(compendium, hall_of_fame.depth_of(entry))) for entry in hall]
    return render_template("dungeon/hall.html", entries=entries, bottom=max(compendium.deeps))


def render_gate(hero: Hero, run: Run | None) -> str:
    """Render the entrance, for a hero who is in town."""
    free_hirelings = town.free_hirelings(hero)
    return render_template(
        "dungeon/gate.html",
        run=run,
        floors=floors_down_to(hero.compendium, run["floor"] if run else 1),
        tale=hero.compendium.floors,
        deeps=hero.compendium.deeps,
        steps=doors.STEPS,
        form=_gate_form(hero, free_hirelings[0] if free_hirelings and not run else ""),
        suggested_floor=gate.suggested_floor(hero),
        defeat_costs=progress.defeat_costs(hero),
        kit=gate.kit_on_offer(hero),
        free_hirelings={kind: hero.compendium.hirelings[kind].pitch for kind in free_hirelings},
        open_floors=gate.open_floors(hero),
        needs_rest=gate.party_needs_rest(hero),
        night_price=town.price_of_night(hero),
        blocker=find_blocker(lambda: fights.require_ready(hero)),
    )


def render_doors(hero: Hero, run: Run) -> str:
    """Render the three doors and the hero's pack."""
    character = hero.character
    sheet = cached_sheet(build_key(hero.compendium, character))
    pools = {name: pool for name, pool in sheet.pools.items() if not pool.unlimited}
    return _render(
        "doors",
        hero,
        run,
        doors=[_door_view(hero, door) for door in run["doors"]],
        prize_labels=narration.PRIZE_LABELS,
        toll=gate.toll(hero),
        remedies=pack.remedies(hero),
        badly_hurt=pack.is_badly_hurt(hero),
        missing_hp=missing_hit_points(character),
        hireling_missing_hp=pack.hireling_missing_hit_points(hero),
        stacks=stacks_of(hero.compendium, character),
        sheet=sheet,
        armor_class=tabletop.armor_class_now(character, sheet).value,
        pools=[
            (name, uses_left(hero.compendium, character, name, sheet), pool.size)
            for name, pool in pools.items()
        ],
        next_level=next_level_xp(character),
    )


def render_room(hero: Hero, run: Run, visit: Visit) -> str:
    """Render the room that the hero is in, or its result."""
    door, result = visit["door"], visit["result"]
    preview = doors.preview_door(hero, door)
    context: dict[str, Any] = {"preview": preview, "room": preview.room, "result": result}
    if door["kind"] in FIGHTS:
        return _render("fight", hero, run, **context)
    if visit["lock"]:
        # The page gets the tiles and never the puzzle, which knows the word.
        puzzle = locks.puzzle_of(visit)
        context |= {"tiles": puzzle.tiles, "tried": puzzle.tried, "lives": puzzle.lives_left}
        context |= {
            "riddle": visit["lock"]["riddle"],
            "can_use_orb": locks.can_use_orb(hero, visit),
        }
    if result:
        story = narration.narrate_room(preview.room, result)
        lines = narration.list_gains_and_losses(result)
        context["winnings"] = _winnings(hero, result.get("xp", 0))
        return _render("result", hero, run, story=story, lines=lines, **context)
    if isinstance(preview.room, Trial):
        attempts = trials.attempts(hero, door)
        has_tool = trials.carries(hero, preview.room.tool)
        return _render("trial", hero, run, attempts=attempts, has_tool=has_tool, **context)
    if door["kind"] == "treasure":
        context["effects"] = effects_of(hero, door["item"])
    if door["kind"] == "rest":
        context["hour_helps"] = camp_and_treasure.hour_helps(hero)
        context["needs_rest"] = gate.party_needs_rest(hero)
    return _render(door["kind"], hero, run, **context)


def _door_view(hero: Hero, door: Door) -> DoorView:
    preview = doors.preview_door(hero, door)
    attempts = trials.attempts(hero, door) if isinstance(preview.room, Trial) else []
    return DoorView(
        preview=preview,
        foes=describe_foes(preview.foes, hero.compendium),
        weaknesses=orb.weaknesses(hero, preview.foes),
        best_chance=max((attempt.chance for attempt in attempts), default=0),
        effects=effects_of(hero, preview.item) if preview.item else None,
    )


def _winnings(hero: Hero, xp: int) -> Winnings:
    offers = [
        Offer(spoil, [effects_of(hero, name) for name in dict.fromkeys(spoil["items"])])
        for spoil in progress.spoils_on_offer(hero)
    ]
    return Winnings(levels_from(hero, xp), offers)


def _gate_form(hero: Hero, suggested_hireling: str) -> GateForm:
    """Return the gate's form, with what was chosen before another of its buttons was pressed."""
    hireling = request.values.get("hireling", suggested_hireling)
    # Until a hero has outgrown the tale, it is best told from the top.
    suggested = gate.suggested_floor(hero)
    usual = suggested if suggested in hero.compendium.deeps else 1
    return form_for(GateForm, hireling=hireling, floor=request.values.get("floor", usual, type=int))


def _render(name: str, hero: Hero, run: Run, **context: Any) -> str:
    hireling = hero.adventure["hireling"]
    return render_template(
        f"dungeon/{name}.html",
        run=run,
        floor=floor_of(hero),
        floors=floors_down_to(hero.compendium, run["floor"]),
        steps=doors.STEPS,
        defeat_cost=progress.defeat_cost(hero),
        streak_bonus=doors.streak_bonus(run),
        hireling_monster=hireling and hero.compendium.monsters[hireling["kind"]],
        items=hero.compendium.items,
        room_labels=narration.ROOM_LABELS,
        **context,
    )
