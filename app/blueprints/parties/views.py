"""The pages under /parties. A party's address is its page, or to anyone else its invitation.

Only the views that count wrong codes may show whether someone else's party exists.
"""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.parties.forms import HeroForm, LinksForm, NameForm
from app.blueprints.parties.pages import render_invitation, render_party, version_of
from app.rules.adventure.sharing import MAX_MEMBERS, MAX_PARTIES
from app.rules.core.refusal import Refusal
from app.rules.words.codes import parse_code
from app.storage.parties import NO_SUCH_PARTY, NOT_YOURS, Member, Parties, Party
from app.storage.sessions import player_session
from app.storage.shares import Shares
from app.web.forms import Form, form_for
from app.web.heroes import new_roller, roster
from app.web.limits import PARTY_CODES, rate_limit
from app.web.moves import Problem, move
from app.web.security import forbid_indexing

blueprint = Blueprint("parties", __name__, url_prefix="/parties")
blueprint.after_request(forbid_indexing)


@blueprint.url_value_preprocessor
def _normalise_code(_endpoint: str | None, path: dict[str, str] | None) -> None:
    # A malformed code becomes one that no party has, so it never reaches the database as typed.
    if path:
        path["party"] = parse_code(path["party"]) or "-"


def _runs_party() -> bool:
    """Return whether this is the game master, whom others' guesses must not stop."""
    return bool(_parties().find_own((request.view_args or {})["party"]))


@blueprint.get("")
def index(**_party: str) -> str:
    """List the parties that the player runs or has a hero in."""
    return _render_index()


@blueprint.post("")
@move(NameForm, index)
def create(form: NameForm) -> ResponseReturnValue:
    """Start a party."""
    return _back_to(_parties().add(form.name.data or "", new_roller()))


@blueprint.get("/find")
@rate_limit(PARTY_CODES)
def find() -> ResponseReturnValue:
    """Follow the code that was typed."""
    found = _parties().find(parse_code(request.args.get("code", "")))
    return _back_to(found.code) if found else _no_such_party()


@blueprint.get("/<party>")
@rate_limit(PARTY_CODES, exempt_when=_runs_party)
def show(party: str) -> ResponseReturnValue:
    """Show a party or its invitation. Answer 204 if ``seen`` is still the party's version."""
    if not (found := _parties().find(party)):
        return _no_such_party()
    if not found.is_own:
        return render_invitation(found.code, found.name)
    members = _parties().members(party)
    if request.args.get("seen") == version_of(found, members):
        return "", 204
    return render_party(found, members)


def _invitation_again(party: str) -> str:
    # A refusal for a stale token or too many guesses is not counted, so this looks nothing up.
    return render_invitation(party)


@blueprint.post("/<party>/join")
@rate_limit(PARTY_CODES)
@move(HeroForm, _invitation_again)
def join(form: HeroForm, party: str) -> ResponseReturnValue:
    """Share one of the player's heroes, and add them to a party."""
    hero_id = roster().find(form.member.data or "").adventure["id"]
    Shares(player_session()).share(hero_id)
    flash(f"{_parties().add_member(party, hero_id)} is in the party.")
    return _back_to(party)


@blueprint.post("/<party>/leave")
@move(HeroForm, index)
def leave(form: HeroForm, party: str) -> ResponseReturnValue:
    """Take one of the player's heroes out of a party."""
    hero = roster().find(form.member.data or "")
    _parties().leave(party, hero.adventure["id"])
    flash(f"{hero.name} has left the party. Their link works until you withdraw it, under Share.")
    return redirect(url_for(".index"), 303)


def _show_own(party: str) -> ResponseReturnValue:
    if not (found := _parties().find_own(party)):
        return _not_yours()
    return render_party(found, _parties().members(party))


@blueprint.post("/<party>/links")
@move(LinksForm, _show_own)
def add_links(form: LinksForm, party: str) -> ResponseReturnValue:
    """Add the heroes whose links were pasted: all of them, or none."""
    _own_party(party)
    hero_ids = []
    for token in form.tokens:
        if not (share := Shares(player_session()).find(token, lock=True)):
            reason = f"The link that ends in {token[-6:]} shows nobody. It may have been withdrawn."
            raise Refusal(f"{reason} Nobody was added.", "links")
        hero_ids.append(share.hero_id)
    names = [_parties().add_member(party, hero_id) for hero_id in hero_ids]
    flash(f"In the party: {', '.join(names)}.")
    return _back_to(party)


@blueprint.post("/<party>/heroes")
@move(HeroForm, _show_own)
def add_own(form: HeroForm, party: str) -> ResponseReturnValue:
    """Add one of the game master's heroes, who need not be shared."""
    _own_party(party)
    hero = roster().find(form.member.data or "")
    flash(f"{_parties().add_member(party, hero.adventure['id'])} is in the party.")
    return _back_to(party)


@blueprint.post("/<party>/rename")
@move(NameForm, _show_own)
def rename(form: NameForm, party: str) -> ResponseReturnValue:
    """Rename a party."""
    _parties().rename(_own_party(party).code, form.name.data or "")
    return _back_to(party)


@blueprint.get("/<party>/remove/<member>")
def ask_remove(party: str, member: str) -> ResponseReturnValue:
    """Ask the game master to confirm, unless the hero has already gone."""
    found = _member(party, member)
    if not (found and found.hero_id):
        return _show_own(party)
    return render_template("parties/remove.html", party=_own_party(party), member=found)


@blueprint.post("/<party>/remove/<member>")
@move(Form, ask_remove)
def remove(_form: Form, party: str, member: str) -> ResponseReturnValue:
    """Remove a hero, or dismiss the word that they have left."""
    _own_party(party)
    if found := _member(party, member):
        _parties().remove_member(party, found.id)
        if found.hero_id:
            flash(f"{found.name} is out of the party.")
    return _back_to(party)


@blueprint.get("/<party>/delete")
def ask_delete(party: str) -> ResponseReturnValue:
    """Ask the game master to confirm."""
    if not (found := _parties().find_own(party)):
        return _not_yours()
    return render_template("parties/delete.html", party=found)


@blueprint.post("/<party>/delete")
@move(Form, ask_delete)
def delete(_form: Form, party: str) -> ResponseReturnValue:
    """Delete a party."""
    found = _own_party(party)
    _parties().remove(party)
    flash(f"{found.name} is deleted. Its heroes are still their players’.")
    return redirect(url_for(".index"), 303)


def _parties() -> Parties:
    return Parties(player_session())


def _own_party(code: str) -> Party:
    """Return a party that the player runs, or raise Refusal."""
    if found := _parties().find_own(code):
        return found
    raise Refusal(NOT_YOURS)


def _member(code: str, member_id: str) -> Member | None:
    members = _parties().members(code) if _parties().find_own(code) else []
    return next((member for member in members if member.id == member_id), None)


def _back_to(code: str) -> ResponseReturnValue:
    return redirect(url_for(".show", party=code), 303)


def _not_yours() -> ResponseReturnValue:
    return _render_index(problems=[Problem(NOT_YOURS)]), 404


def _no_such_party() -> ResponseReturnValue:
    return _render_index(problems=[Problem(NO_SUCH_PARTY, "#code")]), 404


def _render_index(**context: object) -> str:
    return render_template(
        "parties/index.html",
        parties=_parties().own(),
        memberships=[each for each in _parties().memberships() if not each.party.is_own],
        form=form_for(NameForm),
        max_parties=MAX_PARTIES,
        max_members=MAX_MEMBERS,
        **context,
    )
