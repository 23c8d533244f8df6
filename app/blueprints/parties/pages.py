"""Rendering for a party's page, and for joining one."""

from hashlib import sha256
from typing import NamedTuple

import msgspec
from flask import render_template, url_for

from app.blueprints.lab.members import key_of
from app.blueprints.parties.forms import HeroForm, LinksForm, NameForm
from app.rules.adventure.hero import Hero
from app.rules.adventure.sharing import MAX_MEMBERS
from app.rules.core.character import ABILITIES
from app.rules.sheet import tracking
from app.rules.sheet.sheet import Sheet
from app.rules.table.health import HitPoints, hit_points_now
from app.rules.table.now import conditions_now, sheet_now
from app.storage import heroes
from app.storage.heroes import HeroSummary
from app.storage.parties import Member, Parties, Party
from app.storage.sessions import player_session
from app.web.forms import form_for
from app.web.qr_codes import qr_code


class Glance(NamedTuple):
    """What a game master sees of a hero. ``conditions`` includes the effects that last."""

    hero: Hero
    sheet: Sheet
    hit_points: HitPoints
    vitality: tracking.Vitality
    conditions: list[str]


def version_of(party: Party, members: list[Member]) -> str:
    """Return a hash that changes whenever the party's page may have, without reading any save."""
    return sha256(msgspec.json.encode([party, members])).hexdigest()[:16]


def render_party(party: Party, members: list[Member]) -> str:
    """Render the game master's page."""
    store = Parties(player_session())
    present = [member for member in members if member.hero_id]
    hero_ids = {member.hero_id for member in present}
    url = url_for("parties.show", party=party.code, _external=True)
    return render_template(
        "parties/show.html",
        party=party,
        version=version_of(party, members),
        present=[(member, _glance(store.hero_of(member))) for member in present],
        departed=[member for member in members if not member.hero_id],
        candidates=[summary for summary in _own_heroes() if summary.id not in hero_ids],
        lab_url=url_for("lab.show", who=[key_of(member) for member in present], rested=1),
        max_members=MAX_MEMBERS,
        abilities=ABILITIES,
        url=url,
        qr=qr_code(url),
        links_form=form_for(LinksForm),
        name_form=form_for(NameForm, name=party.name),
    )


def render_invitation(code: str, name: str = "") -> str:
    """Render the page on which a player picks the hero who joins a party."""
    memberships = Parties(player_session()).memberships()
    joined = [membership for membership in memberships if membership.party.code == code]
    return render_template(
        "parties/invitation.html",
        code=code,
        name=name,
        joined=joined,
        candidates=_own_heroes(),
        form=form_for(HeroForm),
    )


def _glance(hero: Hero | None) -> Glance | None:
    if not hero:
        return None
    compendium, character = hero.compendium, hero.character
    conditions = [name for name, _ in conditions_now(compendium, character)]
    sheet, hit_points = sheet_now(compendium, character), hit_points_now(compendium, character)
    return Glance(hero, sheet, hit_points, tracking.vitality(character), conditions)


def _own_heroes() -> list[HeroSummary]:
    session = player_session()
    with session.connection() as connection:
        return heroes.summaries(connection, session.player)
