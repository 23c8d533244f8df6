"""Functions that bring a player, or a database, to the state in which a page is measured."""

import io
import sqlite3
from contextlib import closing

from app.formats.hero_file import write_hero
from app.rules.builder.creation import quick_character
from app.rules.content import SRD


def sturdy_fighter(name):
    """Return a level 1 fighter with enough hit points to be sure of lasting a turn's rounds."""
    return quick_character(SRD, name, "human", "fighter") | {"HP": [300, 300], "Dexterity": 15}


def import_hero(visitor, character):
    visitor.get("/character/import")
    file = io.BytesIO(write_hero(SRD, character)), "hero.json"
    assert visitor.submit("/character/import", file=file).worked


def leave_fight(visitor):
    if visitor.get("/combat").forms("/combat/yield"):
        visitor.submit("/combat/yield")


def duel(visitor):
    leave_fight(visitor)
    partner = visitor.page.soup.select("#partner option")[-1]["value"]
    visitor.submit("/combat/start", opponent=partner)
    assert visitor.submit("/combat/round").forms("/combat/round")


def battle(visitor, action="longsword"):
    leave_fight(visitor)
    visitor.get("/lab")
    visitor.submit("/lab/fight", monster="troll")
    assert visitor.submit("/combat/round", action=action, bonus="").forms("/combat/round")


def dodging(visitor):
    """Start a fight for a hero who might otherwise end it in the first round."""
    battle(visitor, "dodge")


def snowman(visitor):
    visitor.get("/snowman")
    visitor.submit("/snowman/new", player="Aka")
    visitor.submit("/snowman/guess", letter="e")


def shopping(visitor):
    leave_fight(visitor)
    visitor.get("/shop")
    for item in ("greatsword", "arrow"):
        visitor.submit("/shop/cart", item=item)


def add_level_20_heroes(visitor, count):
    """Build ``count`` heroes. The last, who becomes the current hero, is a fighter."""
    for class_name in [*(list(SRD.classes) * 2)[: count - 1], "fighter"]:
        assert visitor.quick_hero(class_name=class_name, level=20).worked


def crowd(database, players):
    """Fill the database up to so many players, with copies of the first one's save."""
    with closing(sqlite3.connect(database)) as connection:
        [(present,)] = connection.execute("SELECT count(*) FROM players")
        [(save, expires)] = connection.execute("SELECT session, expires FROM players LIMIT 1")
        ids = [f"{number:032x}" for number in range(players - present)]
        connection.executemany(
            "INSERT INTO players (id, session, revision, expires) VALUES (?, ?, 0, ?)",
            ((it, save, expires) for it in ids),
        )
        connection.executemany(
            "INSERT INTO cookies (hash, player, renewed) VALUES (?, ?, ?)",
            ((it * 2, it, expires) for it in ids),
        )
        connection.execute(
            "INSERT INTO heroes SELECT substr(players.id, 17), players.id, 1, joined, name,"
            " class_name, can_spar, save FROM players, (SELECT * FROM heroes LIMIT 1)"
            " WHERE players.revision = 0"
        )
        connection.commit()
        # Or the disk would still be busy with all this while the pages are timed.
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
