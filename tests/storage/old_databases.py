"""Loading the databases in tests/cases/saves, as the version that wrote each one left it."""

import json
from pathlib import Path

from sqlalchemy import MetaData, column, insert, table

from app.storage import migrations
from app.storage.players import now

CASES = Path(__file__).parents[1] / "cases" / "saves"
TIMES = ("expires", "renewed")


def read_case(save_format):
    return json.loads((CASES / f"database-{save_format}.json").read_text(encoding="utf-8"))


def reflect(connection):
    metadata = MetaData()
    metadata.reflect(connection)
    return metadata


def load_case(connection, case):
    """Replace every table with the case's, as if it had been saved just now."""
    reflect(connection).drop_all(connection)
    if "revision" in case:
        migrations.upgrade(connection, case["revision"])
    else:
        for statement in case["tables"][connection.dialect.name]:
            connection.exec_driver_sql(statement)
    age = now() - case["kept_at"]
    for name, rows in case["rows"].items():
        renewed = [row | {time: row[time] + age for time in TIMES if time in row} for row in rows]
        if renewed:
            connection.execute(insert(table(name, *map(column, renewed[0]))), renewed)


def add_players(case, count):
    """Add copies of a format 1 case's player, each with one resting hero, all with the same ids."""
    rows = case["rows"]
    player, hero = rows["players"][0], rows["resting_heroes"][0]
    for number in range(count):
        rows["players"].append(player | {"id": f"{number:032x}"})
        rows["resting_heroes"].append(hero | {"player": f"{number:032x}"})
    return case


def dump(connection):
    """Return every table's columns and rows."""
    return {
        name: (it.c.keys(), connection.execute(it.select().order_by(*it.primary_key)).all())
        for name, it in reflect(connection).tables.items()
    }
