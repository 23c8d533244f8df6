"""The combat page's routes."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.combat.advice import advice_page, no_advice_page
from app.blueprints.combat.forms import OrdersForm, StartForm
from app.blueprints.combat.pages import battle_view, render_arena, render_fight
from app.narration import battle, duel
from app.narration.log import append_round
from app.rules.adventure import arena, battles, fights, rounds
from app.rules.adventure.hero import Hero
from app.web.daily import in_daily
from app.web.forms import Form
from app.web.heroes import acting_hero, add_copy, current_hero, new_roller, roster
from app.web.limits import ESTIMATES, rate_limit
from app.web.moves import move

blueprint = Blueprint("combat", __name__, url_prefix="/combat")


@blueprint.get("")
def show() -> ResponseReturnValue:
    """Show the fight in progress, or else the last one's result and the next opponents."""
    hero = current_hero()
    if hero.fight:
        return render_fight(hero, hero.fight)
    if hero.underground and hero.adventure["fight"]:
        return render_template("combat/ended.html", fight=hero.adventure["fight"])
    if in_daily():  # which has no arena
        return redirect(url_for("dungeon.show"), 303)
    return render_arena(hero)


@blueprint.get("/log")
def show_log() -> str:
    """Show the saved log of the latest fight."""
    return render_template("combat/log.html", fight=current_hero().adventure["fight"])


@blueprint.get("/advice")
@rate_limit(ESTIMATES)
def show_advice() -> ResponseReturnValue:
    """Play the next round's moves out, and say how they did."""
    hero = current_hero()
    if not (hero.fight and hero.fight["rules"] == "fifth"):
        return no_advice_page(url_for("combat.show"))
    lineup, battle = battles.lineup_in(hero, hero.fight), battles.battle_of(hero, hero.fight)
    view = battle_view(hero, hero.fight)
    return advice_page(lineup, battle, battle.heroes[0], view, url_for("combat.show"))


@blueprint.post("/start")
@move(StartForm, show)
def start(form: StartForm) -> ResponseReturnValue:
    """Start a duel with a rival, a sparring match, or a battle with monsters."""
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
    _play_and_log(acting_hero("fight"), form.orders)
    return redirect(url_for("combat.show"), 303)


@blueprint.post("/finish")
@move(Form, show)
def finish(_form: Form) -> ResponseReturnValue:
    """Let the suggested tactics fight to the end."""
    hero = acting_hero("fight")
    fight = fights.current_fight(hero)
    while not fight["outcome"]:
        _play_and_log(hero, {})
    return redirect(url_for("combat.show"), 303)


@blueprint.post("/yield")
@move(Form, show)
def give_up(_form: Form) -> ResponseReturnValue:
    """Yield a duel, or stop a practice fight."""
    fights.give_up(acting_hero("fight"))
    return redirect(url_for("combat.show"), 303)


@blueprint.post("/rivals")
@move(Form, show)
def reroll_rivals(_form: Form) -> ResponseReturnValue:
    """Roll three new rivals."""
    arena.reroll_rivals(acting_hero("fight"), new_roller())
    return redirect(url_for("combat.show", _anchor="rivals"), 303)


@blueprint.post("/copy")
@move(Form, show)
def play_copy(_form: Form) -> ResponseReturnValue:
    """Put a copy of the hero in play, so that fights leave the original's sheet alone."""
    original = acting_hero("fight")
    copy = add_copy(original)
    flash(f"You are playing {copy.name}. {original.name} rests on your roster, untouched.")
    return redirect(url_for("combat.show"), 303)


def _play_and_log(hero: Hero, orders: dict[str, str | int]) -> None:
    fight = fights.current_fight(hero)
    events = rounds.play_round(hero, new_roller(), orders)
    number, stakes = fight["round"], fight["stakes"]
    if fight["rules"] == "classic":
        lines = duel.narrate_round(events, number, sparring=stakes == "practice")
    else:
        lines = battle.narrate_round(events, number, mortal=stakes == "arena")
    append_round(fight["log"], number, lines)
