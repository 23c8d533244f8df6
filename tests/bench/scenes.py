"""Functions that bring a player, or a database, to the state in which a page is measured."""

import io
import sqlite3
from contextlib import closing

import msgspec
from msgspec.structs import replace

from app.formats.hero_file import write_hero
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.character import ClassicCharacter
from app.rules.schema.actions import Trait
from app.rules.schema.characters import Feat
from app.rules.schema.items import Item
from app.rules.schema.modifiers import Modifier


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
    elif visitor.page.forms("/combat/round"):
        assert not visitor.submit("/combat/round", action="flee", bonus="").forms("/combat/round")
        visitor.get("/inn")
        assert visitor.submit("/inn").worked
        visitor.get("/combat")


def duel(visitor):
    leave_fight(visitor)
    partner = visitor.page.soup.select("#partner option")[-1]["value"]
    visitor.submit("/combat/start", opponent=partner)
    assert visitor.submit("/combat/round").forms("/combat/round")


def battle(visitor, action="longsword"):
    leave_fight(visitor)
    visitor.submit("/combat/start", opponent="troll")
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


def at_the_doors(visitor, class_name):
    """Take a level 5 hero to the fifth floor, and return the addresses of its doors' odds."""
    assert visitor.quick_hero(class_name=class_name, level=5).worked
    visitor.get("/dungeon")
    return [link["href"] for link in visitor.submit("/dungeon/enter").soup.select("a[data-odds]")]


def facing_a_troll(visitor, class_name):
    """Take a level 5 hero one round into a hard fight, and return the address of its advice.

    After that round's dice, few players' positions are alike, so they share no playouts.
    """
    assert visitor.quick_hero(class_name=class_name, level=5).worked
    dodging(visitor)
    return [link["href"] for link in visitor.page.soup.select(".advice a")]


def add_level_20_heroes(visitor, count):
    """Build ``count`` heroes. The last, who becomes the current hero, is a fighter."""
    for class_name in [*(list(SRD.classes) * 2)[: count - 1], "fighter"]:
        assert visitor.quick_hero(class_name=class_name, level=20).worked


def three_classes_and_50_rows(visitor):
    """Import a level 20 hero who uses every one of 50 own rows."""
    text = "A sentence or two, as a player would copy them from their book. " * 3
    bonus = (Modifier("initiative"),)
    feats = [Feat(f"own feat {n}", text, modifiers=bonus) for n in range(10)]
    spells = [replace(SRD.spells["shatter"], name=f"own spell {n}", actions=()) for n in range(25)]
    items = [
        Item(f"own item {n}", "curios", 0, 1.0, trait=Trait(f"own item {n}", text, bonus))
        for n in range(15)
    ]
    paladin = quick_character(SRD, "Aka", "human", "paladin", 20)
    character = {key: paladin[key] for key in ClassicCharacter.__annotations__} | {
        "Classes": {"paladin": 6, "sorcerer": 8, "warlock": 6},
        "Feats": [row.name for row in feats],
        "Spells": [row.name for row in spells],
        "Inventory": paladin["Inventory"] + [row.name for row in items],
    }
    file = {"format": 2, "character": character, "rows": [*feats, *spells, *items]}
    visitor.get("/character/import")
    upload = io.BytesIO(msgspec.json.encode(file)), "hero.json"
    assert visitor.submit("/character/import", file=upload).worked
    text = visitor.get("/character").text.lower()
    assert all(row.name in text for row in file["rows"])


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
