"""The browsers that share one save, the key that lets another in, and being forgotten."""

from sqlalchemy import Connection, Select, Table, delete, func, insert, select, update

from app.formats.saves import Save
from app.rules.core.refusal import Refusal
from app.storage import players
from app.storage.class_lists import StoredKey, keepers, lists
from app.storage.rescue import Shapes, mend
from app.storage.roster import Roster
from app.storage.sessions import TOKEN, PlayerSession
from app.storage.tables import cookies, keys, metadata

NO_SUCH_KEY = "That key opens no roster. It may be cut short, replaced or out of date."


class Devices:
    """The ways into one session's save. Change them only while the session is locked."""

    def __init__(self, session: PlayerSession) -> None:
        self._session = session

    def count(self) -> int:
        """Count the browsers that are signed in."""
        query = select(func.count()).where(cookies.c.player == self._session.player)
        with self._session.connection() as connection:
            return connection.execute(query).scalar_one()

    def lock(self) -> StoredKey | None:
        """Give what is stored of the player's key, if they have one."""
        mine = select(keys.c.salt, keys.c.hash).where(keys.c.player == self._session.player)
        with self._session.connection() as connection:
            row = connection.execute(mine.order_by(keys.c.salt.desc())).first()
        return StoredKey(*row) if row else None

    def replace_stored_key(self, lock: StoredKey) -> None:
        """Make this the only key, and this browser the only one signed in."""
        player = self._session.player
        others = cookies.c.hash != players.hashed(self._session.cookie)
        row = {"hash": lock.key_hash, "player": player, "salt": lock.key_salt}
        with self._session.connection() as connection:
            connection.execute(delete(cookies).where(cookies.c.player == player, others))
            replaced = connection.execute(delete(keys).where(keys.c.player == player)).rowcount
            connection.execute(insert(keys), row)
        if replaced:
            # The browsers just signed out still know the old one.
            self._session.pop(TOKEN, None)

    def join(self, key_hash: str, shapes: Shapes) -> Save:
        """Move into the save that the key opens, bringing every hero, list, key and browser.

        This must be the first thing that a move does. It gives the rest of the session that was
        left behind, for the rooms to merge.
        """
        session = self._session
        session.lock_afresh_to_merge()
        with session.connection() as connection:
            owner = _holder_of(connection, key_hash)
            if owner == session.player:
                return {}
            theirs = mend(connection, owner, shapes)
            # Asked again, since the key may have been replaced while this move waited its turn.
            if theirs is None or _holder_of(connection, key_hash) != owner:
                raise Refusal(NO_SUCH_KEY, "key")
            _hand_over(connection, session.player, owner)
        in_play, left = Roster(session).current, dict(session)
        session.become(owner, theirs.save, theirs.revision)
        Roster(session).add_many([in_play] if in_play else [])
        return {key: part for key, part in left.items() if key not in ("character", "adventure")}

    def sign_out(self) -> None:
        """Make this browser a stranger, and leave the save for the key to open."""
        mine = cookies.c.hash == players.hashed(self._session.cookie)
        with self._session.connection() as connection:
            connection.execute(delete(cookies).where(mine))
        self._session.end()

    def count_own_lists(self) -> int:
        """Count the class lists that nobody else keeps."""
        with self._session.connection() as connection:
            return len(connection.execute(self._own_lists()).all())

    def forget(self) -> None:
        """Delete all that is stored of the player, and the class lists that only they keep."""
        with self._session.connection() as connection:
            connection.execute(delete(lists).where(lists.c.code.in_(self._own_lists())))
            players.remove(connection, self._session.player)
        self._session.end()

    def _own_lists(self) -> Select[str]:
        player, other = self._session.player, keepers.alias()
        shared = select(other).where(other.c.code == keepers.c.code, other.c.player != player)
        return select(keepers.c.code).where(keepers.c.player == player, ~shared.exists())


def _holder_of(connection: Connection, key_hash: str) -> str:
    return connection.scalar(select(keys.c.player).where(keys.c.hash == key_hash)) or ""


def _hand_over(connection: Connection, giver: str, taker: str) -> None:
    connection.execute(update(keys).where(keys.c.player == giver), {"salt": ""})
    for table in metadata.sorted_tables:
        if "player" in table.c:
            _move_rows(connection, table, giver, taker)
    players.remove(connection, giver)


def _move_rows(connection: Connection, table: Table, giver: str, taker: str) -> None:
    """Move one player's rows to another, but for those that both have, such as a list both keep."""
    twin = table.alias()
    same = [twin.c[key.name] == key for key in table.primary_key if key.name != "player"]
    has_twin = select(twin).where(twin.c.player == taker, *same).exists()
    connection.execute(update(table).where(table.c.player == giver, ~has_twin).values(player=taker))
