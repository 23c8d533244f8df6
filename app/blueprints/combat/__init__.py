"""The combat page, for duels and for fights with monsters alike."""

from flask import Blueprint, flash
from flask.typing import ResponseReturnValue

from app.blueprints.combat.forms import OrdersForm, StartForm
from app.blueprints.combat.pages import show, show_log
from app.narration import battle, duel
from app.narration.lines import record
from app.rules.adventure import arena, battles, fights
from app.rules.adventure.hero import Hero
from app.web.forms import Form
from app.web.heroes import acting_hero, fresh_chance, roster, welcome_copy
from app.web.moves import move, see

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
    return see("combat.show")


@blueprint.post("/round")
@move(OrdersForm, show, swift=True)
def play_round(form: OrdersForm) -> ResponseReturnValue:
    """Play one round."""
    _play(acting_hero("fight"), form.wishes)
    return see("combat.show")


@blueprint.post("/finish")
@move(Form, show, swift=True)
def finish(_form: Form) -> ResponseReturnValue:
    """Let the suggested tactics fight to the end."""
    hero = acting_hero("fight")
    bout = fights.ongoing(hero)
    while not bout["outcome"]:
        _play(hero, {})
    return see("combat.show")


@blueprint.post("/yield")
@move(Form, show)
def give_up(_form: Form) -> ResponseReturnValue:
    """Yield a duel, or call off a practice bout."""
    fights.give_up(acting_hero("fight"))
    return see("combat.show")


@blueprint.post("/rivals")
@move(Form, show)
def call_rivals(_form: Form) -> ResponseReturnValue:
    """Call for three new rivals."""
    arena.call_rivals(acting_hero("fight"), fresh_chance())
    return see("combat.show", _anchor="rivals")


@blueprint.post("/copy")
@move(Form, show)
def play_a_copy(_form: Form) -> ResponseReturnValue:
    """Put a copy of the hero in play, so that no fight spoils tonight's sheet."""
    original = acting_hero("fight")
    copy = welcome_copy(original)
    flash(f"You are playing {copy.name}. {original.name} rests on your roster, untouched.")
    return see("combat.show")


def _play(hero: Hero, wishes: dict[str, str | int]) -> None:
    bout, chance = fights.ongoing(hero), fresh_chance()
    number = bout["round"] + 1
    if bout["rules"] == "classic":
        sparring = bout["stakes"] == "practice"
        lines = duel.tell_round(arena.play_round(hero, chance), number, sparring=sparring)
    else:
        mortal = bout["stakes"] == "arena"
        lines = battle.tell_round(battles.play(hero, chance, wishes), number, mortal=mortal)
    record(bout["log"], number, lines)
