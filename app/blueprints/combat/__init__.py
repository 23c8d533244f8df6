"""The combat page, for duels and for fights with monsters alike."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.combat.forms import OrdersForm, StartForm
from app.blueprints.combat.pages import show, show_log
from app.narration import battle, duel
from app.narration.log import append_round
from app.rules.adventure import arena, battles, fights
from app.rules.adventure.hero import Hero
from app.web.forms import Form
from app.web.heroes import acting_hero, add_copy, new_roller, roster
from app.web.moves import move

blueprint = Blueprint("combat", __name__, url_prefix="/combat")
blueprint.get("")(show)
blueprint.get("/log")(show_log)


@blueprint.post("/start")
@move(StartForm, show)
def start(form: StartForm) -> ResponseReturnValue:
    """Start a duel with a rival, a sparring bout, or a fight with monsters."""
    hero = acting_hero("fight")
    if form.partner_id:
        arena.spar(hero, roster().find(form.partner_id))
    elif form.monsters:
        battles.start_in_arena(hero, form.monsters, with_hireling=form.hireling.data)
    else:
        arena.challenge(hero, form.rival)
    return redirect(url_for("combat.show"), 303)


@blueprint.post("/round")
@move(OrdersForm, show)
def play_round(form: OrdersForm) -> ResponseReturnValue:
    """Play one round."""
    _play(acting_hero("fight"), form.chosen)
    return redirect(url_for("combat.show"), 303)


@blueprint.post("/finish")
@move(Form, show)
def finish(_form: Form) -> ResponseReturnValue:
    """Let the suggested tactics fight to the end."""
    hero = acting_hero("fight")
    fight = fights.current_fight(hero)
    while not fight["outcome"]:
        _play(hero, {})
    return redirect(url_for("combat.show"), 303)


@blueprint.post("/yield")
@move(Form, show)
def give_up(_form: Form) -> ResponseReturnValue:
    """Yield a duel, or call off a practice bout."""
    fights.give_up(acting_hero("fight"))
    return redirect(url_for("combat.show"), 303)


@blueprint.post("/rivals")
@move(Form, show)
def call_rivals(_form: Form) -> ResponseReturnValue:
    """Call for three new rivals."""
    arena.reroll_rivals(acting_hero("fight"), new_roller())
    return redirect(url_for("combat.show", _anchor="rivals"), 303)


@blueprint.post("/copy")
@move(Form, show)
def play_a_copy(_form: Form) -> ResponseReturnValue:
    """Put a copy of the hero in play, so that no fight spoils tonight's sheet."""
    original = acting_hero("fight")
    copy = add_copy(original)
    flash(f"You are playing {copy.name}. {original.name} rests on your roster, untouched.")
    return redirect(url_for("combat.show"), 303)


def _play(hero: Hero, chosen: dict[str, str | int]) -> None:
    fight, roller = fights.current_fight(hero), new_roller()
    number = fight["round"] + 1
    if fight["rules"] == "classic":
        sparring = fight["stakes"] == "practice"
        lines = duel.narrate_round(arena.play_round(hero, roller), number, sparring=sparring)
    else:
        mortal = fight["stakes"] == "arena"
        lines = battle.narrate_round(battles.play(hero, roller, chosen), number, mortal=mortal)
    append_round(fight["log"], number, lines)
