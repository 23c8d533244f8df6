"""The dungeon's routes. ``show`` renders whichever page the run has come to."""

from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.dungeon import pages
from app.blueprints.dungeon.forms import ChoiceForm, DoorForm, GateForm, PackForm, RuneForm
from app.estimates import Progress
from app.formats.builtin_words import load_words
from app.narration.dungeon import list_gains_and_losses
from app.narration.grammar import pluralize
from app.rules.adventure import town
from app.rules.adventure.dungeon import (
    camp_and_treasure,
    gate,
    locks,
    pack,
    progress,
    trials,
)
from app.rules.adventure.dungeon.hall_of_fame import record_progress
from app.rules.adventure.dungeon.riddles import riddles_from
from app.rules.adventure.hero import Hero
from app.rules.core.money import coins
from app.rules.core.refusal import Refusal
from app.rules.encounters.simulation import DOOR_FIGHTS, Estimate, OddsStudy
from app.web.compendium import current_compendium
from app.web.estimating import estimate_page
from app.web.forms import Form
from app.web.heroes import acting_hero, add_copy, current_hero, new_roller, shown_hero
from app.web.limits import ESTIMATES, rate_limit
from app.web.moves import move
from app.web.shown import require_price_shown

blueprint = Blueprint("dungeon", __name__, url_prefix="/dungeon")
blueprint.add_app_template_global(pages.aftermath, "dungeon_aftermath")

HALL = "hall"


@blueprint.get("")
def show() -> str:
    """Show the gate, the doors, a room or the ending."""
    hero = current_hero()
    run = hero.adventure["run"]
    if run and run["won"]:
        return pages.render_ending(hero, run)
    if not (run and run["underground"]):
        return pages.render_gate(hero, run)
    if run["visit"]:
        return pages.render_room(hero, run, run["visit"])
    return pages.render_doors(hero, run)


@blueprint.get("/hall")
def hall() -> str:
    """Show the player's hall of fame."""
    return pages.render_hall(current_compendium(), session.get(HALL, []))


@blueprint.get("/odds/<int:danger>")
@rate_limit(ESTIMATES)
def odds(danger: int) -> ResponseReturnValue:
    """Estimate the fight behind a door, for the hero as they stand now."""
    hero = shown_hero()
    try:
        lineup = progress.lineup_behind(hero, danger)
    except Refusal:
        abort(404)

    def render(estimates: list[Estimate], progress: Progress) -> str:
        return render_template("dungeon/odds.html", estimate=estimates[0], progress=progress)

    return estimate_page([OddsStudy(lineup)], DOOR_FIGHTS, render)


@blueprint.post("/outfit")
@move(Form, show)
def take_kit(_form: Form) -> ResponseReturnValue:
    """Give a classic hero their class's kit."""
    flash(" ".join(gate.outfit(acting_hero("dungeon"))))
    return _back_to_gate()


@blueprint.post("/copy")
@move(Form, show)
def play_copy(_form: Form) -> ResponseReturnValue:
    """Put a copy of the hero in play, so that the run leaves the original's sheet alone."""
    original = acting_hero("dungeon")
    copy = add_copy(original)
    flash(f"{copy.name} will go down, while {original.name} rests on your roster.")
    return _back_to_gate()


@blueprint.post("/sleep")
@move(Form, show)
def sleep(_form: Form) -> ResponseReturnValue:
    """Sleep at the inn without leaving this page."""
    hero = acting_hero("dungeon")
    price = town.sleep_at_inn(hero, new_roller())
    require_price_shown(price)
    flash(f"{hero.name} sleeps at the inn, for {coins(price)}, and wakes whole.")
    return _back_to_gate()


@blueprint.post("/enter")
@move(GateForm, show)
def enter(form: GateForm) -> ResponseReturnValue:
    """Enter the dungeon."""
    gate.descend(acting_hero("dungeon"), new_roller(), form.floor.number, form.hireling.data or "")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/climb")
@move(Form, show)
def climb(_form: Form) -> ResponseReturnValue:
    """Return to town."""
    price = gate.climb(acting_hero("dungeon"))
    flash(f"Old Maud winds you up to the daylight, for {coins(price) if price else 'nothing'}.")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/abandon")
@move(Form, show)
def abandon(_form: Form) -> ResponseReturnValue:
    """Give up the run, so that a new one can begin."""
    gate.abandon(acting_hero("dungeon"))
    flash("Old Maud rubs your name off her slate. You can begin again whenever you like.")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/door")
@move(DoorForm, show)
def open_door(form: DoorForm) -> ResponseReturnValue:
    """Open one of the three doors."""
    hero = acting_hero("dungeon")
    progress.open_door(hero, form.door.number, riddles_from(load_words()), new_roller())
    return redirect(url_for("combat.show" if hero.fight else "dungeon.show"), 303)


@blueprint.post("/attempt")
@move(ChoiceForm, show)
def attempt(form: ChoiceForm) -> ResponseReturnValue:
    """Make a skill check against a trap or an obstacle."""
    trials.attempt(acting_hero("dungeon"), form.choice.data or "", new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/camp")
@move(ChoiceForm, show)
def camp(form: ChoiceForm) -> ResponseReturnValue:
    """Rest, sleep or search in a rest room."""
    camp_and_treasure.camp(acting_hero("dungeon"), form.choice.data or "", new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/plunder")
@move(ChoiceForm, show)
def take_treasure(form: ChoiceForm) -> ResponseReturnValue:
    """Take one of a treasure room's two prizes."""
    camp_and_treasure.take_treasure(acting_hero("dungeon"), form.choice.data or "", new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/rune")
@move(RuneForm, show)
def guess_rune(form: RuneForm) -> ResponseReturnValue:
    """Guess a letter of a rune lock."""
    locks.guess(acting_hero("dungeon"), form.letter.data or "", new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/orb")
@move(Form, show)
def use_orb(_form: Form) -> ResponseReturnValue:
    """Use the orb to reveal a rune."""
    locks.use_orb(acting_hero("dungeon"), new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/onward")
@move(ChoiceForm, show)
def leave_room(form: ChoiceForm) -> ResponseReturnValue:
    """Leave a room that has been played, with the reward that was chosen there."""
    hero = acting_hero("dungeon")
    found = progress.leave_room(hero, new_roller(), form.choice.data or "")
    if lines := list_gains_and_losses(found):
        flash(" ".join(lines))
    _update_hall(hero)
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/deeper")
@move(Form, show)
def go_deeper(_form: Form) -> ResponseReturnValue:
    """Carry a run that has won the tale on to the deeps."""
    hero = acting_hero("dungeon")
    gate.go_deeper(hero, new_roller())
    _update_hall(hero)
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/close")
@move(Form, show)
def end_run(_form: Form) -> ResponseReturnValue:
    """End a run that has been won."""
    progress.end_run(acting_hero("dungeon"))
    return redirect(url_for("dungeon.hall"), 303)


@blueprint.post("/mend")
@move(PackForm, show)
def heal(form: PackForm) -> ResponseReturnValue:
    """Heal between rooms."""
    hero, name, shared = acting_hero("dungeon"), form.name.data or "", form.for_hireling.data
    healed = pack.heal(hero, name, new_roller(), hireling=shared)
    flash(f"{'Your hireling' if shared else hero.name} regains {pluralize(healed, 'hit point')}.")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/equip")
@move(PackForm, show)
def equip(form: PackForm) -> ResponseReturnValue:
    """Wield or wear an item."""
    away = pack.equip(acting_hero("dungeon"), form.name.data or "")
    flash(f"Equipped: {form.name.data}." + (f" Put away: {'; '.join(away)}." if away else ""))
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/stow")
@move(PackForm, show)
def unequip(form: PackForm) -> ResponseReturnValue:
    """Put an item away."""
    pack.unequip(acting_hero("dungeon"), form.name.data or "")
    flash(f"Put away: {form.name.data}.")
    return redirect(url_for("dungeon.show"), 303)


def _update_hall(hero: Hero) -> None:
    if hall := record_progress(session.get(HALL, []), hero):
        session[HALL] = hall


def _back_to_gate() -> ResponseReturnValue:
    """Return to the gate, with the hireling and the floor that were chosen there."""
    form = GateForm()
    chosen: dict[str, Any] = {field.name: field.data for field in form if field.raw_data}
    return redirect(url_for("dungeon.show", **chosen), 303)
