"""The lab's practice battle, which a whole party fights round by round."""

import secrets
from collections.abc import Sequence
from typing import Any, TypedDict

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.blueprints.combat.advice import advice_page, no_advice_page
from app.blueprints.combat.field import FightView, render_battle
from app.blueprints.combat.forms import OrdersForm
from app.narration.battle import narrate_round
from app.narration.log import append_round
from app.rules.adventure import practice
from app.rules.adventure.practice import Member, Practice
from app.rules.engine.state import Battle, Combatant, Targeting
from app.rules.schema.compendium import Compendium
from app.web.compendium import current_compendium
from app.web.forms import Form
from app.web.heroes import new_roller
from app.web.limits import ESTIMATES, rate_limit
from app.web.moves import StaleForm, move, take_turn

blueprint = Blueprint("practice", __name__, url_prefix="/lab/practice")
PRACTICE = "practice"


class PracticePage(TypedDict):
    """What the session holds for the practice page."""

    fight: Practice
    back: str  # the address of the set-up that it came from
    turns: dict[str, int]


def start_practice(
    members: Sequence[Member], foes: Sequence[str], targeting: Targeting, back_url: str
) -> Response:
    """Start a practice in place of any other, and go to its page. Call it inside a move."""
    fight = practice.start(current_compendium(), members, foes, targeting)
    # Each practice counts its turns from its own number, so that an earlier one's page is stale.
    turns = {PRACTICE: secrets.randbelow(10**9)}
    session[PRACTICE] = PracticePage(fight=fight, back=back_url, turns=turns)
    return redirect(url_for("practice.show"), 303)


@blueprint.get("")
def show() -> str:
    """Show the battle, and the orders of the hero who is being commanded."""
    if PRACTICE not in session:
        return render_template("practice/none.html")
    page: PracticePage = session[PRACTICE]
    battle = practice.battle_of(_base(), page["fight"])
    actor, heroes = _commanded(battle), practice.commandable(battle)
    fight, view = page["fight"], _view(page, battle, actor)
    return render_battle("practice/show.html", battle, fight, view, actor, commandable=heroes)


@blueprint.get("/advice")
@rate_limit(ESTIMATES)
def show_advice() -> Response:
    """Play the commanded hero's moves out, and say how they did."""
    if PRACTICE not in session:
        return no_advice_page(url_for(".show"))
    page: PracticePage = session[PRACTICE]
    battle = practice.battle_of(_base(), page["fight"])
    if not (actor := _commanded(battle)):
        return no_advice_page(url_for(".show"))
    lineup, back = practice.lineup_in(_base(), page["fight"]), url_for(".show", actor=actor.index)
    return advice_page(lineup, battle, actor, _view(page, battle, actor), back)


@blueprint.get("/log")
def show_log() -> str:
    """Show the rounds so far."""
    log = session[PRACTICE]["fight"]["log"] if PRACTICE in session else []
    return render_template("practice/log.html", log=log)


@blueprint.post("/orders")
@move(OrdersForm, show)
def give_orders(form: OrdersForm) -> ResponseReturnValue:
    """Store one hero's orders, so that another can be given theirs."""
    practice.give_orders(_base(), _acting_page()["fight"], form.actor.number, form.orders)
    return redirect(url_for("practice.show"), 303)


@blueprint.post("/round")
@move(OrdersForm, show)
def play_round(form: OrdersForm) -> ResponseReturnValue:
    """Play one round. Heroes with no orders choose for themselves."""
    fight = _acting_page()["fight"]
    if form.actor.raw_data:
        practice.give_orders(_base(), fight, form.actor.number, form.orders)
    _play_and_log(fight, to_the_end=False)
    return redirect(url_for("practice.show"), 303)


@blueprint.post("/finish")
@move(Form, show)
def finish(_form: Form) -> ResponseReturnValue:
    """Let the suggested tactics fight to the end."""
    _play_and_log(_acting_page()["fight"], to_the_end=True)
    return redirect(url_for("practice.show"), 303)


@blueprint.post("/again")
@move(Form, show)
def restart(_form: Form) -> ResponseReturnValue:
    """Start the same battle again."""
    practice.restart(_acting_page()["fight"])
    return redirect(url_for("practice.show"), 303)


@blueprint.post("/leave")
@move(Form, show)
def leave(_form: Form) -> ResponseReturnValue:
    """Forget the battle, and go back to its set-up."""
    back = _acting_page()["back"]
    del session[PRACTICE]
    return redirect(back, 303)


def _base() -> Compendium:
    return current_compendium().base


def _commanded(battle: Battle) -> Combatant | None:
    """Return whose orders to show: a lone hero's, or those of the one who was picked."""
    picked = request.values.get("actor", type=int)
    heroes = practice.commandable(battle)
    return next((it for it in heroes if len(battle.heroes) == 1 or it.index == picked), None)


def _view(page: PracticePage, battle: Battle, actor: Combatant | None) -> FightView:
    in_party = actor and len(battle.heroes) > 1
    hidden: dict[str, Any] = {"turn": page["turns"][PRACTICE]}
    if actor:
        hidden["actor"] = actor.index
    return FightView(
        play_url=url_for("practice.give_orders" if in_party else "practice.play_round"),
        finish_url=url_for("practice.finish"),
        log_url=url_for("practice.show_log"),
        advice_url=url_for("practice.show_advice", **hidden),
        hidden=hidden,
        stop_url=url_for("practice.leave"),
    )


def _acting_page() -> PracticePage:
    if PRACTICE not in session:
        raise StaleForm("That practice fight has been put away.")
    page: PracticePage = session[PRACTICE]
    take_turn(page["turns"], PRACTICE)
    return page


def _play_and_log(fight: Practice, *, to_the_end: bool) -> None:
    first = fight["round"] + 1
    rounds = practice.play(_base(), fight, new_roller(), to_the_end=to_the_end)
    for number, events in enumerate(rounds, start=first):
        append_round(fight["log"], number, narrate_round(events, number))
