"""The browsers that share one player, the key that adds another, and deleting the player."""

from sqlalchemy import Connection, Select, Table, delete, func, insert, select, update

from app.formats.saves import DRAFT, Save, write_save
from app.rules.adventure.own_rows import carry_into_draft, rename_for
from app.rules.core.refusal import Refusal
from app.rules.own_content.library import with_new_rows
from app.rules.own_content.rows import own_rows
from app.storage import own_content, players
from app.storage.class_lists import StoredKey
from app.storage.recovery import SessionTypes, repair
from app.storage.roster import Roster
from app.storage.sessions import TOKEN, PlayerSession
from app.storage.tables import cookies, editors, keys, lists, metadata

NO_SUCH_KEY = "That key opens no roster. It may be cut short, replaced or out of date."


class Devices:
    """One player's cookies and keys. Change them only while the session is locked."""

    def __init__(self, session: PlayerSession) -> None:
        self._session = session

    def count(self) -> int:
        """Return the number of browsers that are signed in."""
        query = select(func.count()).where(cookies.c.player == self._session.player)
        with self._session.connection() as connection:
            return connection.execute(query).scalar_one()

    def stored_key(self) -> StoredKey | None:
        """Return the salt and hash of the player's key, if they have one."""
        mine = select(keys.c.salt, keys.c.hash).where(keys.c.player == self._session.player)
        with self._session.connection() as connection:
            row = connection.execute(mine.order_by(keys.c.salt.desc())).first()
        return StoredKey(*row) if row else None

    def replace_stored_key(self, key: StoredKey, farewell: Save) -> None:
        """Make this the only key, and this browser the only one signed in.

        Each other browser is left with a session of its own, which holds ``farewell``.
        """
        player = self._session.player
        others = cookies.c.hash != players.hashed(self._session.cookie)
        row = {"hash": key.key_hash, "player": player, "salt": key.key_salt}
        with self._session.connection() as connection:
            query = select(cookies.c.hash).where(cookies.c.player == player, others)
            for cookie_hash in connection.scalars(query).all():
                _move_to_new_player(connection, cookie_hash, write_save(farewell))
            replaced = connection.execute(delete(keys).where(keys.c.player == player)).rowcount
            connection.execute(insert(keys), row)
        if replaced:
            # The browsers just signed out still know the old CSRF token.
            self._session.pop(TOKEN, None)

    def join(self, key_hash: str, types: SessionTypes) -> Save:
        """Merge this player into the key's, with every hero, own row, list, key and browser.

        This must be the first thing that a move does. Return the contents of the old session,
        for the caller to merge into the new one.
        """
        session = self._session
        session.relock_for_merge()
        with session.connection() as connection:
            owner = _owner_of(connection, key_hash)
            if owner == session.player:
                return {}
            # Checked again under the lock, since the key may have been replaced meanwhile.
            if not players.lock(connection, owner) or _owner_of(connection, key_hash) != owner:
                raise Refusal(NO_SUCH_KEY, "key")
            repair(session.compendium.base, connection, owner, types)
            self._merge_own_rows(connection, owner)
            _merge_players(connection, source=session.player, target=owner)
        old_hero, old_session = session.hero, dict(session)
        session.open(session.cookie)
        # The hero's row has moved already. This checks the limit, and leaves someone current.
        Roster(session).add_many([old_hero] if old_hero else [])
        return old_session

    def sign_out(self) -> None:
        """Delete this browser's cookie. The key still opens the player's game."""
        mine = cookies.c.hash == players.hashed(self._session.cookie)
        with self._session.connection() as connection:
            connection.execute(delete(cookies).where(mine))
        self._session.sign_out()

    def count_own_lists(self) -> int:
        """Return the number of class lists that nobody else may edit."""
        with self._session.connection() as connection:
            return len(connection.execute(self._own_lists()).all())

    def forget(self) -> None:
        """Delete all that is stored of the player, and the class lists that only they edit."""
        with self._session.connection() as connection:
            connection.execute(delete(lists).where(lists.c.code.in_(self._own_lists())))
            players.remove(connection, self._session.player)
        self._session.sign_out()

    def _merge_own_rows(self, connection: Connection, owner: str) -> None:
        """Add this player's rows to the owner's, and follow any new names on this side."""
        session = self._session
        if not session.compendium.own:
            return
        theirs = own_content.compendium_of(connection, session.compendium.base, owner)
        merged, renames = with_new_rows(theirs, own_rows(session.compendium))
        if renames:
            roster = Roster(session)
            for hero in roster:
                rename_for(hero.character, hero.adventure, renames)
                roster.save(hero)
            if DRAFT in session:
                carry_into_draft(session[DRAFT], renames, merged)
        own_content.write(connection, owner, merged)

    def _own_lists(self) -> Select[str]:
        player, other = self._session.player, editors.alias()
        shared = select(other).where(other.c.code == editors.c.code, other.c.player != player)
        return select(editors.c.code).where(editors.c.player == player, ~shared.exists())


def _owner_of(connection: Connection, key_hash: str) -> str:
    return connection.scalar(select(keys.c.player).where(keys.c.hash == key_hash)) or ""


def _move_to_new_player(connection: Connection, cookie_hash: str, session: str) -> None:
    player = players.add_player(connection, session)
    # Written again, to be kept for as long as a player is, and not only a visitor.
    players.write(connection, player, session, hero_id=None)
    connection.execute(update(cookies).where(cookies.c.hash == cookie_hash), {"player": player})


def _merge_players(connection: Connection, source: str, target: str) -> None:
    connection.execute(update(keys).where(keys.c.player == source), {"salt": ""})
    for table in metadata.sorted_tables:
        if "player" in table.c:
            _move_rows(connection, table, source, target)
    players.remove(connection, source)


def _move_rows(connection: Connection, table: Table, source: str, target: str) -> None:
    """Move one player's rows to another, except those that both have, such as a shared list."""
    other = table.alias()
    same = [other.c[key.name] == key for key in table.primary_key if key.name != "player"]
    is_duplicate = select(other).where(other.c.player == target, *same).exists()
    connection.execute(
        update(table).where(table.c.player == source, ~is_duplicate).values(player=target)
    )
