"""The dungeon's addresses, and the moves that are made in it."""

from flask import Blueprint, flash, redirect, session, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.dungeon import pages
from app.blueprints.dungeon.forms import ChoiceForm, DoorForm, GateForm, PackForm, RuneForm
from app.blueprints.dungeon.pages import HALL, show
from app.formats.builtin_words import load_words
from app.narration.dungeon import describe_found_item
from app.narration.log import pluralize
from app.rules.adventure import town
from app.rules.adventure.dungeon import (
    camp_and_treasure,
    gate,
    hall_of_fame,
    locks,
    pack,
    progress,
    trials,
)
from app.rules.adventure.hero import Hero
from app.rules.core.money import coins
from app.web.forms import Form
from app.web.heroes import acting_hero, add_copy, new_roller
from app.web.moves import move

blueprint = Blueprint("dungeon", __name__, url_prefix="/dungeon")
blueprint.add_url_rule("", view_func=show)
blueprint.add_url_rule("/hall", view_func=pages.hall)
blueprint.add_url_rule("/odds/<int:danger>", view_func=pages.odds)
blueprint.add_app_template_global(pages.aftermath, "dungeon_aftermath")

# With a riddle to go on, a shorter word would fall to the first guess.
MIN_RUNE_WORD_LENGTH = 6


@blueprint.post("/outfit")
@move(Form, show)
def outfit(_form: Form) -> ResponseReturnValue:
    """Give a classic hero their class's kit."""
    flash(" ".join(gate.outfit(_delver())))
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/copy")
@move(Form, show)
def play_a_copy(_form: Form) -> ResponseReturnValue:
    """Send a copy of the hero down, and spare tonight's sheet."""
    original = _delver()
    copy = add_copy(original)
    flash(f"{copy.name} will go down, while {original.name} rests on your roster.")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/sleep")
@move(Form, show)
def sleep(_form: Form) -> ResponseReturnValue:
    """Take a bed at the inn, without the walk."""
    hero = _delver()
    price = town.sleep_at_inn(hero)
    flash(f"{hero.name} sleeps at the inn, for {coins(price)}, and wakes whole.")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/enter")
@move(GateForm, show)
def enter(form: GateForm) -> ResponseReturnValue:
    """Go down."""
    gate.descend(_delver(), new_roller(), form.floor.number, form.hireling.data or "")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/climb")
@move(Form, show)
def climb(_form: Form) -> ResponseReturnValue:
    """Go up to town."""
    price = gate.climb(_delver())
    flash(f"Old Maud winds you up to the daylight, for {coins(price) if price else 'nothing'}.")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/door")
@move(DoorForm, show)
def open_door(form: DoorForm) -> ResponseReturnValue:
    """Open one of the three doors."""
    hero = _delver()
    progress.open_door(hero, form.door.number, _riddles(), new_roller())
    return redirect(url_for("combat.show" if hero.fight else "dungeon.show"), 303)


@blueprint.post("/attempt")
@move(ChoiceForm, show)
def attempt(form: ChoiceForm) -> ResponseReturnValue:
    """Try a skill on a trap or an obstacle."""
    trials.attempt(_delver(), form.choice.data or "", new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/camp")
@move(ChoiceForm, show)
def camp(form: ChoiceForm) -> ResponseReturnValue:
    """Use a place to rest."""
    camp_and_treasure.camp(_delver(), form.choice.data or "", new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/plunder")
@move(ChoiceForm, show)
def plunder(form: ChoiceForm) -> ResponseReturnValue:
    """Take one of a cache's two prizes."""
    camp_and_treasure.take_treasure(_delver(), form.choice.data or "", new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/rune")
@move(RuneForm, show)
def press(form: RuneForm) -> ResponseReturnValue:
    """Try a letter in a lock."""
    locks.guess(_delver(), form.letter.data or "", new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/orb")
@move(Form, show)
def gaze(_form: Form) -> ResponseReturnValue:
    """Ask the orb for a rune."""
    locks.use_orb(_delver(), new_roller())
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/onward")
@move(Form, show)
def onward(_form: Form) -> ResponseReturnValue:
    """Leave a room. Leaving the boss's earns a line in the hall of fame."""
    hero = _delver()
    if found := describe_found_item(progress.leave_room(hero, new_roller())):
        flash(found)
    if (run := hero.adventure["run"]) and run["won"]:
        session[HALL] = hall_of_fame.add_entry(
            session.get(HALL, []), hall_of_fame.entry_for(hero, run)
        )
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/close")
@move(Form, show)
def close(_form: Form) -> ResponseReturnValue:
    """Leave the ending."""
    progress.end_run(_delver())
    return redirect(url_for("dungeon.hall"), 303)


@blueprint.post("/mend")
@move(PackForm, show)
def mend(form: PackForm) -> ResponseReturnValue:
    """Heal between rooms."""
    hero, name, shared = _delver(), form.name.data or "", form.for_hireling.data
    healed = pack.heal(hero, name, new_roller(), hireling=shared)
    flash(f"{'Your hireling' if shared else hero.name} regains {pluralize(healed, 'hit point')}.")
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/equip")
@move(PackForm, show)
def equip(form: PackForm) -> ResponseReturnValue:
    """Take something in hand, or put it on."""
    away = pack.equip(_delver(), form.name.data or "")
    flash(f"Equipped: {form.name.data}." + (f" Put away: {'; '.join(away)}." if away else ""))
    return redirect(url_for("dungeon.show"), 303)


@blueprint.post("/stow")
@move(PackForm, show)
def stow(form: PackForm) -> ResponseReturnValue:
    """Put something away."""
    pack.unequip(_delver(), form.name.data or "")
    flash(f"Put away: {form.name.data}.")
    return redirect(url_for("dungeon.show"), 303)


def _delver() -> Hero:
    return acting_hero("dungeon")


def _riddles() -> locks.Riddles:
    words = (word for word in load_words() if word.category == "fantasy")
    return {word.text: word.meaning for word in words if len(word.text) >= MIN_RUNE_WORD_LENGTH}
