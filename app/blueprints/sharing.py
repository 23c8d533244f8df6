"""A hero's read-only link: making and withdrawing it, and what others can do with it."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.sheet.pages import render_sheet
from app.rules.adventure import new_heroes
from app.rules.adventure.hero import Hero
from app.rules.core.refusal import Refusal
from app.rules.own_content.refitting import refit
from app.rules.own_content.rows import rows_used_by
from app.rules.words.codes import CODE_LENGTH
from app.storage.parties import NOT_YOURS, Parties, Party
from app.storage.sessions import player_session
from app.storage.shares import Shares
from app.web.compendium import current_compendium, showing
from app.web.forms import Form, line_field
from app.web.heroes import acting_hero, current_hero, new_hero, new_roller, roster
from app.web.limits import IMPORTS, rate_limit
from app.web.moves import move
from app.web.own_content import add_rows, rename_in
from app.web.qr_codes import qr_code
from app.web.security import forbid_indexing
from app.web.shown import require_shown

blueprint = Blueprint("sharing", __name__)
blueprint.after_request(forbid_indexing)

FIRST_PARTY_NAME = "My party"
NOT_SHARED = "That hero is no longer shared, so nothing was done."


class GatherForm(Form):
    """The code of one of the viewer's parties. Without one, a party is started."""

    party = line_field("Party", CODE_LENGTH)


@blueprint.get("/character/share")
def show_link() -> str:
    """Show the current hero's link and QR code, or offer to make them."""
    hero = current_hero()
    token = _shares().token_of(hero.adventure["id"])
    url = url_for(".show", token=token, _external=True) if token else ""
    return render_template("sharing/link.html", url=url, qr=url and qr_code(url))


@blueprint.post("/character/share")
@move(Form, show_link)
def share(_form: Form) -> ResponseReturnValue:
    """Give the current hero a link, unless they have one."""
    _shares().share(acting_hero().adventure["id"])
    return redirect(url_for(".show_link"), 303)


@blueprint.get("/character/share/withdraw")
def ask_withdraw() -> str:
    """Ask the player to confirm, and name the parties that the hero would leave."""
    hero = current_hero()
    if not (token := _shares().token_of(hero.adventure["id"])):
        return show_link()
    return render_template("sharing/withdraw.html", token=token, parties=_others_parties(hero))


@blueprint.post("/character/share/withdraw")
@move(Form, ask_withdraw)
def withdraw(_form: Form) -> ResponseReturnValue:
    """End the current hero's link."""
    hero = acting_hero()
    if token := _shares().token_of(hero.adventure["id"]):
        require_shown("token", token, "That page was about an older link. This one still works.")
        _shares().withdraw(hero.adventure["id"])
    flash(f"{hero.name} is no longer shared, and the old link shows nothing.")
    return redirect(url_for(".show_link"), 303)


@blueprint.get("/shared/<token>")
def show(token: str) -> ResponseReturnValue:
    """Show a shared hero's sheet as it stands now."""
    if not (hero := _shares().hero(token)):
        return render_template("sharing/gone.html", problems=()), 404
    parties = _parties().own()
    with showing(hero.compendium):
        return render_sheet(hero, "sharing/sheet.html", readonly=True, token=token, parties=parties)


@blueprint.post("/shared/<token>/copy")
@rate_limit(IMPORTS)
@move(Form, show)
def copy(_form: Form, token: str) -> ResponseReturnValue:
    """Add a copy of a shared hero to the viewer's roster, with the own rows that they use."""
    if not (original := _shares().hero(token)):
        raise Refusal(NOT_SHARED)
    character, rows = original.character, rows_used_by(original.compendium, original.character)
    rename_in(character, renames := add_rows(rows))
    if rows:
        # The viewer's own rows may offer this race or class a choice that the owner's did not.
        refit(current_compendium(), current_compendium(), character)
    hero = new_hero(character)
    new_heroes.mark_copy(hero, original)
    roster().add(hero)
    renamed = [
        f"You already have a different {kind} called {name}, so this one is {new_name}."
        for (kind, name), new_name in renames.items()
    ]
    flash(" ".join((f"A copy of {hero.name} has joined your roster.", *renamed)))
    return redirect(url_for("sheet.show"), 303)


@blueprint.post("/shared/<token>/party")
@move(GatherForm, show)
def gather(form: GatherForm, token: str) -> ResponseReturnValue:
    """Add a shared hero to one of the viewer's parties."""
    if not (found := _shares().find(token, lock=True)):
        raise Refusal(NOT_SHARED)
    codes = [party.code for party in _parties().own()]
    if form.party.data and form.party.data not in codes:
        raise Refusal(NOT_YOURS)
    # A second press, or another tab, finds the party that the first one started.
    code = form.party.data or next(iter(codes), "")
    code = code or _parties().add(FIRST_PARTY_NAME, new_roller())
    flash(f"{_parties().add_member(code, found.hero_id)} is in the party.")
    return redirect(url_for("parties.show", party=code), 303)


def _others_parties(hero: Hero) -> list[Party]:
    return [
        membership.party
        for membership in _parties().memberships()
        if membership.hero_id == hero.adventure["id"] and not membership.party.is_own
    ]


def _shares() -> Shares:
    return Shares(player_session())


def _parties() -> Parties:
    return Parties(player_session())
