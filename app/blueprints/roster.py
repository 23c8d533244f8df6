"""The roster: switch, rename and retire."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms.validators import DataRequired

from app.rules.adventure.roster import rename_hero
from app.rules.core.character import MAX_NAME_LENGTH
from app.rules.core.levels import level_of
from app.rules.core.refusal import Refusal
from app.storage.parties import Parties
from app.storage.roster import MAX_HEROES
from app.storage.sessions import player_session
from app.web.forms import Form, form_for, line_field
from app.web.heroes import roster
from app.web.moves import move

blueprint = Blueprint("roster", __name__, url_prefix="/roster")


class RenameForm(Form):
    """A new name."""

    name = line_field("Name", MAX_NAME_LENGTH, DataRequired("Enter a name."))


@blueprint.get("")
def show(**_hero: str) -> str:
    """List the player's heroes."""
    heroes = [(hero, level_of(hero.character)) for hero in roster().all_heroes()]
    return render_template("roster/show.html", heroes=heroes, max_heroes=MAX_HEROES)


@blueprint.post("/<hero_id>/switch")
@move(Form, show)
def switch(_form: Form, hero_id: str) -> ResponseReturnValue:
    """Make another hero current. A fight that the previous one was in waits for them."""
    hero = roster().switch_to(hero_id)
    flash(f"You are now playing {hero.name}.")
    return redirect(url_for("combat.show" if hero.fight else "sheet.show"), 303)


@blueprint.get("/<hero_id>/rename")
def ask_name(hero_id: str) -> ResponseReturnValue:
    """Ask for a new name."""
    try:
        hero = roster().find(hero_id)
    except Refusal as refusal:
        return _back_to_roster(refusal)
    form = form_for(RenameForm, name=hero.name)
    return render_template("roster/rename.html", subject=hero, form=form)


@blueprint.post("/<hero_id>/rename")
@move(RenameForm, ask_name)
def rename(form: RenameForm, hero_id: str) -> ResponseReturnValue:
    """Rename a hero."""
    hero = roster().find(hero_id)
    old_name = hero.name
    rename_hero(hero, form.name.data or "")
    roster().save(hero)
    Parties(player_session()).record_name(hero)
    flash(f"{old_name} now goes by {hero.name}.")
    return redirect(url_for("roster.show"), 303)


@blueprint.get("/<hero_id>/retire")
def ask_retire(hero_id: str) -> ResponseReturnValue:
    """Ask the player to confirm."""
    try:
        hero = roster().find(hero_id)
    except Refusal as refusal:
        return _back_to_roster(refusal)
    return render_template("roster/retire.html", subject=hero)


@blueprint.post("/<hero_id>/retire")
@move(Form, ask_retire)
def retire(_form: Form, hero_id: str) -> ResponseReturnValue:
    """Delete a hero."""
    hero = roster().find(hero_id)
    hero.require_no_fight()
    roster().retire(hero_id)
    flash(f"{hero.name} has retired to a cottage, and is off your roster.")
    return redirect(url_for("roster.show"), 303)


def _back_to_roster(refusal: Refusal) -> ResponseReturnValue:
    """Show the roster in place of a page about a hero who has gone, as on Back after retiring."""
    if request.method == "POST":
        return show()
    flash(str(refusal))
    return redirect(url_for("roster.show"), 303)
