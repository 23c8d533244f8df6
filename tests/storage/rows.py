"""Reading and changing the tables directly, without going through the app."""

import json

from sqlalchemy import select, update

from app.rules.content import SRD
from app.storage.database import DatabaseUnavailable
from app.storage.players import DAY, hashed, now
from app.storage.sessions import PlayerSession
from app.storage.tables import cookies, heroes, metadata, players
from tests.visitor import Visitor


def run(app, statement):
    with app.extensions["database"].writing() as connection:
        result = connection.execute(statement)
        return result.all() if result.returns_rows else None


def rows(app, table):
    return run(app, select(table))


def everything(app):
    return {table.name: sorted(rows(app, table)) for table in metadata.sorted_tables}


def cookie_of(visitor):
    return visitor.client.get_cookie("tavern").value


def open_session(visitor):
    session = PlayerSession(visitor.app.extensions["database"], SRD)
    session.open(cookie_of(visitor))
    return session


def days_left(visitor):
    return round((player_row(visitor).expires - now()) / DAY)


def go_down(*_, **__):
    raise DatabaseUnavailable("down")


def _row_of(visitor):
    owner = select(cookies.c.player).where(cookies.c.hash == hashed(cookie_of(visitor)))
    return players.c.id == owner.scalar_subquery()


def player_row(visitor):
    return run(visitor.app, select(players).where(_row_of(visitor)))[0]


def store(visitor, save):
    """Put text, or a dictionary as JSON, in place of the visitor's session."""
    text = save if isinstance(save, str) else json.dumps(save)
    run(visitor.app, update(players).where(_row_of(visitor)).values(session=text))


def hero_row(app, name):
    [row] = run(app, select(heroes).where(heroes.c.name == name))
    return row


def second_tab(visitor):
    tab = Visitor(visitor.app)
    tab.client.set_cookie("tavern", cookie_of(visitor))
    return tab


def names_on_roster(visitor):
    return [name.get_text() for name in visitor.get("/roster").soup.select("[data-hero] bdi")]
