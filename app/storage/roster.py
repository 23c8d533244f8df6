"""A player's heroes. The current one is read from the session, and the others from their rows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from app.formats.saves import read_hero_save
from app.rules.adventure.hero import Hero
from app.rules.core.refusal import Refusal
from app.storage import heroes
from app.storage.heroes import HeroSummary
from app.storage.sessions import PlayerSession

MAX_HEROES = 20
# A key link or a backup may take a roster past that, as far as this.
MAX_MERGED_HEROES = 100


class Roster:
    """The heroes of one session. Change it only while the session is locked."""

    def __init__(self, session: PlayerSession) -> None:
        self._session = session

    def __iter__(self) -> Iterator[Hero]:
        """Yield all the heroes, oldest first, holding only one in memory at a time."""
        with self._session.connection() as connection:
            summaries = heroes.summaries(connection, self._session.player)
        for summary in summaries:
            # Another tab may have retired them meanwhile.
            with suppress(Refusal):
                yield self.find(summary.id)

    @property
    def current(self) -> Hero | None:
        """The current hero."""
        return self._session.hero

    def all_heroes(self) -> list[Hero]:
        """Return all the heroes, oldest first."""
        with self._session.connection() as connection:
            saves = heroes.saves(connection, self._session.player)
        return [
            self._if_current(hero_id) or read_hero_save(self._session.compendium, save, hero_id)
            for hero_id, save in saves.items()
        ]

    def summaries(self) -> list[HeroSummary]:
        """Return a summary of each hero but the current one, oldest first."""
        with self._session.connection() as connection:
            summaries = heroes.summaries(connection, self._session.player)
        current_id = self._current_id()
        return [summary for summary in summaries if summary.id != current_id]

    def find(self, hero_id: str) -> Hero:
        """Return the hero with this id, or raise Refusal."""
        if current := self._if_current(hero_id):
            return current
        # PostgreSQL cannot compare every text, such as one with a NUL.
        if hero_id.isalnum():
            with self._session.connection() as connection:
                save = heroes.find(connection, self._session.player, hero_id)
            if save is not None:
                return read_hero_save(self._session.compendium, save, hero_id)
        raise Refusal("That hero is no longer on your roster.")

    def count(self) -> int:
        """Return the number of heroes, without reading them."""
        with self._session.connection() as connection:
            return heroes.count(connection, self._session.player)

    def require_room(self) -> None:
        """Raise Refusal if the roster is full."""
        if (excess := self.count() - MAX_HEROES + 1) > 0:
            number = "one" if excess == 1 else excess
            raise Refusal(f"A roster holds {MAX_HEROES} heroes. Retire {number} to make room.")

    def add(self, hero: Hero) -> None:
        """Add a new hero and make them current."""
        self.require_room()
        self.save(hero)
        self._make_current(hero)

    def add_many(self, new_heroes: Iterable[Hero]) -> None:
        """Add heroes up to MAX_MERGED_HEROES. If nobody is current, the first becomes so."""
        for hero in new_heroes:
            self.save(hero)
            if not self.current:
                self._make_current(hero)
        if (total := self.count()) > MAX_MERGED_HEROES:
            reason = f"That would make {total} heroes, and {MAX_MERGED_HEROES} is the very most."
            raise Refusal(f"{reason} Nothing was changed. Retire some, then try again.")

    def switch_to(self, hero_id: str) -> Hero:
        """Make a hero current, and return them."""
        hero = self.find(hero_id)
        self._make_current(hero)
        return hero

    def save(self, hero: Hero) -> None:
        """Store a hero's changes. The current hero's are stored without this."""
        with self._session.connection() as connection:
            heroes.write(connection, self._session.player, hero)

    def retire(self, hero_id: str) -> None:
        """Delete a hero. If they were current, the newest of the others takes their place."""
        self.find(hero_id)
        with self._session.connection() as connection:
            heroes.remove(connection, self._session.player, hero_id)
        if hero_id == self._current_id():
            self._session.hero = None
            if others := self.summaries():
                self.switch_to(others[-1].id)

    def _make_current(self, hero: Hero) -> None:
        if previous := self.current:
            self.save(previous)
        self._session.hero = hero

    def _current_id(self) -> str | None:
        current = self.current
        return current.adventure["id"] if current else None

    def _if_current(self, hero_id: str) -> Hero | None:
        return self.current if hero_id == self._current_id() else None
