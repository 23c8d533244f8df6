"""A player's heroes: the current one in the session, and the resting ones in rows of their own.

With twenty heroes inside the session, every page would have to read them all.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select

from app.formats.saves import read_save, write_save
from app.rules.adventure.arena import can_spar
from app.rules.adventure.hero import Hero
from app.rules.core.refusal import Refusal
from app.storage.sessions import PlayerSession
from app.storage.tables import resting_heroes

MAX_HEROES = 20
# A key link or a backup may bring a roster past that, as far as this.
MAX_MERGED_HEROES = 100

# A save is one line of JSON. Fetching twenty rows costs far more than fetching them joined up.
_ALL_RESTING = select(func.aggregate_strings(resting_heroes.c.save, "\n")).where(
    resting_heroes.c.player == bindparam("player", "")
)


class HeroSummary(NamedTuple):
    """As much of a resting hero as the arena shows."""

    joined: int
    id: str
    name: str
    class_name: str
    can_spar: bool


class Roster:
    """The heroes of one session. Change it only while the session is locked."""

    def __init__(self, session: PlayerSession) -> None:
        self._session = session

    @property
    def current(self) -> Hero | None:
        """Give the hero in play."""
        save = self._session
        return Hero(save["character"], save["adventure"]) if "adventure" in save else None

    def resting(self) -> list[Hero]:
        """List the other heroes, oldest first."""
        return sorted(self._select(), key=_seniority)

    def summaries(self) -> list[HeroSummary]:
        """List the other heroes in brief, oldest first, as they were last committed."""
        row = self._session.database.first(_ALL_RESTING, {"player": self._session.player})
        return sorted(map(_glimpse, row[0].split("\n"))) if row and row[0] else []

    def all_heroes(self) -> list[Hero]:
        """List all the heroes, oldest first."""
        return sorted(filter(None, [self.current, *self._select()]), key=_seniority)

    def find(self, hero_id: str) -> Hero:
        """Give the hero with this id."""
        current = self.current
        if current and current.adventure["id"] == hero_id:
            return current
        # Anything but an id is kept from the database, which cannot compare every text.
        found = self._select(resting_heroes.c.id == hero_id) if hero_id.isalnum() else []
        if not found:
            raise Refusal("That hero is no longer on your roster.")
        return found[0]

    def count(self) -> int:
        """Count the heroes without reading them."""
        query = select(func.count()).select_from(resting_heroes).where(self._mine())
        with self._session.connection() as connection:
            return connection.execute(query).scalar_one() + bool(self.current)

    def require_room(self) -> None:
        """Refuse when the roster is full."""
        if (too_many := self.count() - MAX_HEROES + 1) > 0:
            number = "one" if too_many == 1 else too_many
            raise Refusal(f"A roster holds {MAX_HEROES} heroes. Retire {number} to make room.")

    def add_many(self, heroes: Iterable[Hero]) -> None:
        """Take in heroes from elsewhere, even past the usual limit. Whoever is in play stays so."""
        for hero in heroes:
            (self.put_to_rest if self.current else self._bring_in)(hero)
        if (total := self.count()) > MAX_MERGED_HEROES:
            reason = f"That would make {total} heroes, and {MAX_MERGED_HEROES} is the very most."
            raise Refusal(f"{reason} Nothing was changed. Retire some, then try again.")

    def add(self, hero: Hero) -> None:
        """Put a new hero in play, and let the last one rest."""
        self.require_room()
        self._bring_in(hero)

    def switch_to(self, hero_id: str) -> Hero:
        """Put a resting hero in play, and let the last one rest."""
        hero = self.find(hero_id)
        if self._wake(hero_id):
            self._bring_in(hero)
        return hero

    def keep(self, hero: Hero) -> None:
        """Store the changes to a hero who may be resting."""
        if self._wake(hero.adventure["id"]):
            self.put_to_rest(hero)

    def retire(self, hero_id: str) -> None:
        """Remove a hero for good. If they were in play, the newest of the others steps in."""
        self.find(hero_id)
        if not self._wake(hero_id):
            del self._session["character"], self._session["adventure"]
            if others := self.resting():
                self.switch_to(others[-1].adventure["id"])

    def put_to_rest(self, hero: Hero) -> None:
        """Store a hero in a row of their own."""
        save = write_save({"character": hero.character, "adventure": hero.adventure})
        row = {"player": self._session.player, "id": hero.adventure["id"], "save": save}
        with self._session.connection() as connection:
            connection.execute(insert(resting_heroes), row)

    def _bring_in(self, hero: Hero) -> None:
        if current := self.current:
            self.put_to_rest(current)
        self._session.update(character=hero.character, adventure=hero.adventure)

    def _wake(self, hero_id: str) -> bool:
        removal = delete(resting_heroes).where(self._mine(), resting_heroes.c.id == hero_id)
        with self._session.connection() as connection:
            return bool(connection.execute(removal).rowcount)

    def _select(self, *tests: ColumnElement[bool]) -> list[Hero]:
        query = select(resting_heroes.c.save).where(self._mine(), *tests)
        with self._session.connection() as connection:
            # Fetch before parsing: left half read, a query pins SQLite's connection to the past.
            saves = connection.scalars(query).all()
        return [_hero_in(save) for save in saves]

    def _mine(self) -> ColumnElement[bool]:
        return resting_heroes.c.player == self._session.player


def _hero_in(text: str) -> Hero:
    save = read_save(text)
    return Hero(save["character"], save["adventure"])


@lru_cache(maxsize=256)
def _glimpse(save: str) -> HeroSummary:
    hero = _hero_in(save)
    class_name = hero.character["Class"]
    return HeroSummary(
        _seniority(hero), hero.adventure["id"], hero.name, class_name, can_spar(hero)
    )


def _seniority(hero: Hero) -> int:
    return hero.adventure["joined"]
