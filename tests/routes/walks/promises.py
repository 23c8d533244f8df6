"""What must hold after every request, whatever was sent."""

import json

from app.formats.hero_file import read_hero, write_hero
from app.rules.content import SRD
from app.rules.core.character import MAX_HIT_POINTS
from app.rules.core.money import MAX_PURSE
from app.storage.own_content import compendium_of
from app.storage.tables import metadata

_HOUSEKEEPING = ("revision", "expires", "renewed")


def stored(app):
    """Give all that is stored, but for flashes, tokens, clocks, the lab's place and new players."""
    with app.extensions["database"].reading() as connection:
        tables = {
            table.name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for table in metadata.sorted_tables
        }
    kept = {name: [_lasting(row._asdict(), name) for row in rows] for name, rows in tables.items()}
    kept["players"] = [row for row in kept["players"] if row["session"] or row["current_hero"]]
    known = {row["id"] for row in kept["players"]}
    kept["cookies"] = [row for row in kept["cookies"] if row["player"] in known]
    return kept


def _lasting(row, table):
    if saved := {"players": "session", "heroes": "save"}.get(table):
        passing = ("_flashes", "csrf_token", "format", "lab")
        row[saved] = {key: it for key, it in json.loads(row[saved]).items() if key not in passing}
    return {column: value for column, value in row.items() if column not in _HOUSEKEEPING}


def characters_in(tables):
    return [row["save"]["character"] for row in tables["heroes"]]


def compendium_in(app, player):
    with app.extensions["database"].reading() as connection:
        return compendium_of(connection, SRD, player)


def check_character(compendium, character):
    most, left = character["HP"]
    assert 0 <= left <= most
    assert 1 <= most <= MAX_HIT_POINTS
    assert character["TemporaryHP"] >= 0
    assert 0 <= character["Purse"] <= MAX_PURSE
    assert read_hero(SRD, write_hero(compendium, character)) == character, (
        "a hero comes back from their file"
    )
