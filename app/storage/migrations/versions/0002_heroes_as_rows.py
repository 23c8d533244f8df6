"""Give every hero a row of their own.

Saves stay in format 1, and are upgraded as they are loaded. One that cannot be read is carried
over unchanged, and is set aside when its player next needs it.
"""

import secrets
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

BATCH_SIZE = 200
UNREADABLE = {"joined": 0, "name": "", "class_name": "", "can_spar": False}

Values = dict[str, Any]
# PostgreSQL's text cannot hold a NUL.
Text = Annotated[str, msgspec.Meta(pattern=r"\A[^\x00]*\Z")]

players = sa.table("players", sa.column("id"), sa.column("session"), sa.column("current_hero"))
resting_heroes = sa.table("resting_heroes", sa.column("player"), sa.column("id"), sa.column("save"))


class Character(msgspec.Struct, rename="pascal"):
    name: Text
    class_name: Text = msgspec.field(name="Class")
    hit_points: tuple[int, int] = msgspec.field(name="HP")


class Adventure(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    joined: Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]
    bout: Values | None
    run: Values | None


class HeroSave(msgspec.Struct):
    """The parts of a format 1 save that the new columns are derived from."""

    format: Literal[1]
    character: Character
    adventure: Adventure


def upgrade() -> None:
    # This comes first. It waits for the last release's moves to finish, and once it is committed
    # that release can neither read nor write a session, so it cannot undo or miss the split.
    op.alter_column("players", "save", new_column_name="session")
    op.add_column("players", sa.Column("current_hero", sa.String(16)))
    heroes = _create_heroes()
    _move_current_heroes(heroes)
    _move_resting_heroes(heroes)
    op.drop_table("resting_heroes")
    op.drop_table("schema_version")
    _rename_table("set_aside", "damaged_saves", indexed="player")
    _rename_table("class_keepers", "class_editors", indexed="code")


def _create_heroes() -> sa.Table:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return op.create_table(
        "heroes",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("player", sa.String(32), owner, nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("joined", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("class_name", sa.Text, nullable=False),
        sa.Column("can_spar", sa.Boolean, nullable=False),
        sa.Column("save", sa.Text, nullable=False),
    )


def _move_current_heroes(heroes: sa.Table) -> None:
    update = players.update().where(players.c.id == sa.bindparam("player"))
    for batch in _batches(players, players.c.id):
        rows, sessions = [], []
        for player, text, _ in batch:
            if parsed := _parse(text):
                save, columns = parsed
                hero = {"format": 1, **{key: save.pop(key) for key in ("character", "adventure")}}
                rows.append({**columns, "player": player, "save": _encode(hero)})
                sessions.append(_encode(save))
        if rows:
            _insert(heroes, rows)
            changes = [
                {"player": row["player"], "session": session, "current_hero": row["id"]}
                for row, session in zip(rows, sessions, strict=True)
            ]
            op.get_bind().execute(update, changes)


def _move_resting_heroes(heroes: sa.Table) -> None:
    for batch in _batches(resting_heroes, resting_heroes.c.player, resting_heroes.c.id):
        rows = []
        for player, _, text in batch:
            parsed = _parse(text)
            columns = parsed[1] if parsed else {"id": secrets.token_hex(8), **UNREADABLE}
            rows.append({**columns, "player": player, "save": text})
        _insert(heroes, rows)


def _batches(table: sa.TableClause, *key: sa.ColumnClause[Any]) -> Iterator[Sequence[Any]]:
    """Yield a table's rows a few at a time, so that memory does not grow with the table."""
    query = first = sa.select(table).order_by(*key).limit(BATCH_SIZE)
    while batch := op.get_bind().execute(query).all():
        yield batch
        last = [getattr(batch[-1], column.name) for column in key]
        query = first.where(sa.tuple_(*key) > sa.tuple_(*last))


def _parse(text: str) -> tuple[Values, Values] | None:
    """Return a save and its hero's columns, or None if it holds no readable hero."""
    try:
        save = msgspec.json.decode(text)
        hero = msgspec.convert(save, HeroSave)
    except (ValueError, RecursionError):
        return None
    fight, run = hero.adventure.bout, hero.adventure.run
    is_busy = (fight and not fight.get("outcome")) or (run and run.get("underground"))
    return save, {
        "id": hero.adventure.id,
        "joined": hero.adventure.joined,
        "name": hero.character.name,
        "class_name": hero.character.class_name,
        "can_spar": hero.character.hit_points[1] > 0 and not is_busy,
    }


def _insert(heroes: sa.Table, rows: list[Values]) -> None:
    """Insert heroes, changing any id that is taken. An id used to be unique only to its player."""
    connection = op.get_bind()
    same_id = heroes.c.id.in_([row["id"] for row in rows])
    taken = set(connection.scalars(sa.select(heroes.c.id).where(same_id)))
    for row in rows:
        if row["id"] in taken:
            save = msgspec.json.decode(row["save"])
            row["id"] = save["adventure"]["id"] = secrets.token_hex(8)
            row["save"] = _encode(save)
        taken.add(row["id"])
    connection.execute(heroes.insert().values(revision=1), rows)


def _encode(save: Values) -> str:
    return msgspec.json.encode(save).decode()


def _rename_table(old: str, new: str, *, indexed: str) -> None:
    op.drop_index(f"ix_{old}_{indexed}")
    op.rename_table(old, new)
    op.create_index(f"ix_{new}_{indexed}", new, [indexed])
