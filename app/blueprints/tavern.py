"""The front door: the home page, the two presses that give a ready hero, and the health check."""

import re

from flask import Blueprint, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.rules.adventure.dungeon import gate
from app.rules.adventure.hero import Hero
from app.rules.adventure.ready_heroes import first_character
from app.storage.database import DatabaseUnavailable, current_database
from app.web.compendium import current_compendium
from app.web.forms import Form
from app.web.heroes import add_hero, new_roller, roster
from app.web.moves import move

blueprint = Blueprint("tavern", __name__)

FIRST_HIRELING = "guard"
# "Play now" skips the gate, where the tale is told.
ERRAND = "Somebody down here owes for nine years of beer, and you have the bill."
# Browsers read a second slash, or a backslash, as the start of another site's name.
_LOCAL_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


@blueprint.get("/")
def home() -> str:
    """Show the home page."""
    return render_template("home.html")


@blueprint.post("/play")
@move(Form, home)
def play(_form: Form) -> ResponseReturnValue:
    """Put a new hero and a hireling at the dungeon's first doors."""
    current = roster().current
    # A hero who has gone down since the form was drawn is what a first tap on it made.
    if current and current.underground and request.form.get("hero") != current.adventure["id"]:
        return redirect(url_for("dungeon.show"), 303)
    hero = _add_ready_hero()
    gate.descend(hero, new_roller(), volunteer=FIRST_HIRELING)
    waiting = f" {current.name} waits on your roster." if current else ""
    flash(f"{_introduce(hero)}. {ERRAND}{waiting}")
    return redirect(url_for("dungeon.show"), 303)


def _offer_ready_hero() -> str:
    return render_template("no_hero.html")


@blueprint.post("/character/ready")
@move(Form, _offer_ready_hero)
def take_ready_hero(_form: Form) -> ResponseReturnValue:
    """Give a hero to a player who has none, and go back to the room that asked for one."""
    if not roster().current:
        flash(f"{_introduce(_add_ready_hero())}.")
    room = request.form.get("room", "")
    return redirect(room if _LOCAL_ADDRESS.fullmatch(room) else url_for("sheet.show"), 303)


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    """Report whether games can be read and stored."""
    try:
        current_database().check()
    except DatabaseUnavailable as error:
        current_app.logger.error("The health check failed: %s", error)
        return {"status": "down", "reason": "the database cannot store a game"}, 503
    return {"status": "ok"}


def _add_ready_hero() -> Hero:
    return add_hero(first_character(current_compendium(), new_roller()))


def _introduce(hero: Hero) -> str:
    return f"You are {hero.name}, {hero.character['Race']} {hero.character['Class']}"
