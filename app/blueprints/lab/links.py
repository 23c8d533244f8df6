"""Links to a set-up that work in any browser."""

from dataclasses import replace

from flask import request, url_for

from app.blueprints.lab.addresses import address_of, query_of
from app.blueprints.lab.matchup import Matchup
from app.blueprints.lab.members import FOLLOWER, IN_LINK
from app.rules.adventure.hero import Hero
from app.rules.adventure.sharing import public_hero
from app.rules.lab.setup import Setup
from app.rules.own_content.rows import own_rows, rows_used_by, with_dependencies
from app.storage.lab_links import LabLinks, Link
from app.storage.sessions import player_session

MAX_TITLE_LENGTH = 200


def public_url(matchup: Matchup) -> str:
    """Return an address that gives this matchup in any browser, or "" if it must be stored."""
    setup, link = matchup.setup, matchup.link
    if link and setup.link and link.query == query_of(replace(setup, link="")):
        return url_for("lab.open_link", token=setup.link, _external=True)
    monsters, base = matchup.compendium.monsters, matchup.compendium.base
    has_own_monsters = any(monsters[kind] is not base.monsters.get(kind) for kind in setup.kinds)
    if has_own_monsters or any(member.hero for member in matchup.members):
        return ""
    return request.host_url.rstrip("/") + address_of(setup)


def store(matchup: Matchup) -> Setup:
    """Store copies of a matchup's heroes and own monsters. Return the set-up that uses them."""
    heroes: dict[str, Hero] = {}
    who = []
    for member in matchup.members[: len(matchup.setup.who)]:
        key, joint, follower = member.key.partition(FOLLOWER)
        if member.hero:
            heroes.setdefault(key, _copy_of(member.hero))
            key = f"{IN_LINK}{list(heroes).index(key)}"
        who.append(key + joint + follower)
    setup, compendium = replace(matchup.setup, who=tuple(who), link=""), matchup.compendium
    monsters = [compendium.monsters[kind] for kind in setup.kinds]
    used = with_dependencies(compendium, (row for row in own_rows(compendium) if row in monsters))
    link = Link(query_of(setup), list(heroes.values()), compendium.base.with_rows(used))
    token = LabLinks(player_session()).add(link, matchup.title[:MAX_TITLE_LENGTH])
    return replace(setup, link=token)


def _copy_of(hero: Hero) -> Hero:
    """Return a hero as others may see them, with their hireling and only the rows that they use."""
    copy = public_hero(hero)
    copy.adventure["hireling"] = hero.adventure["hireling"]
    used = rows_used_by(hero.compendium, hero.character)
    return replace(copy, compendium=hero.compendium.base.with_rows(used))
