"""A party's day of one or more encounters, played many times."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.core.events import Event
from app.rules.core.fight import PARTY, play_round
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import Lineup, PartyMember
from app.rules.engine.mechanics import RULES
from app.rules.engine.state import Battle, Targeting
from app.rules.lab.between import after_battle, after_short_rest
from app.rules.lab.report import Report
from app.rules.lab.tally import Played, Tally
from app.rules.schema.compendium import Compendium

MAX_ENCOUNTERS = 6
FIGHT_SEEDS = 2**40

# Is shown a battle after each round, with that round's events.
Watcher = Callable[[Battle, list[Event]], None]


class Encounter(NamedTuple):
    """Some monsters, and whether the party takes a short rest before meeting them."""

    foes: tuple[str, ...]
    rest_before: bool = False


@dataclass(frozen=True)
class Study:
    """All that a report depends on. It is hashable and picklable, and holds no hero's name.

    Each play draws a seed, and gets its own roller from ``seeded_roller``. So any one of them can
    be replayed without playing those before it.
    """

    party: tuple[PartyMember, ...]
    compendium: Compendium  # that the monsters are from
    encounters: tuple[Encounter, ...]
    seeded_roller: Callable[[int], Roller]
    targeting: Targeting = "spread"

    def __post_init__(self) -> None:
        if not 1 <= len(self.encounters) <= MAX_ENCOUNTERS:
            raise Refusal(f"A day has from 1 to {MAX_ENCOUNTERS} encounters.")
        for encounter in self.encounters:
            self.lineup(encounter, self.party)  # refuses a side that is empty or too large

    def lineup(self, encounter: Encounter, party: Sequence[PartyMember]) -> Lineup:
        """Return the lineup of one encounter, for the party as it then is."""
        return Lineup(tuple(party), self.compendium, encounter.foes, self.targeting)

    def play(self, batch: int, fights: int, roller: Roller) -> Report:
        """Play the day ``fights`` times, and return the sums."""
        opening = RULES.announce(self.lineup(self.encounters[0], self.party).to_battle())
        tally = Tally(opening.sides[PARTY], len(self.encounters))
        for _ in range(fights):
            seed = roller.die(FIGHT_SEEDS)
            tally.add(list(self._play_day(opening.copy(), seed)), seed)
        return tally.report

    def replay(self, seed: int, names: Sequence[str], watch: Watcher | None = None) -> list[Played]:
        """Play again the day that had this seed, with names for the party."""
        opening = self.lineup(self.encounters[0], self.party).to_battle(*names)
        return list(self._play_day(opening, seed, watch))

    def _play_day(
        self, battle: Battle, seed: int, watch: Watcher | None = None
    ) -> Iterator[Played]:
        """Play encounters until one is not won. The dead are left out of those that follow."""
        roller, party = self.seeded_roller(seed), dict(enumerate(self.party))
        for number, encounter in enumerate(self.encounters):
            if number:
                names = [each.name for each in battle.sides[PARTY] if not each.dead]
                party = _survivors(party, battle, roller if encounter.rest_before else None)
                battle = self.lineup(encounter, list(party.values())).to_battle(*names)
            starting_hp = [fighter.hp for fighter in battle.fighters]
            rounds = _play_out(battle, roller, watch)
            yield Played(battle, tuple(party), encounter.foes, starting_hp, rounds)
            if battle.outcome != "won":
                return


def _play_out(battle: Battle, roller: Roller, watch: Watcher | None) -> list[list[Event]]:
    rounds = []
    while not battle.outcome:
        rounds.append(play_round(battle, RULES, roller))
        if watch:
            watch(battle, rounds[-1])
    return rounds


def _survivors(
    party: dict[int, PartyMember], battle: Battle, rest_roller: Roller | None
) -> dict[int, PartyMember]:
    survivors = {
        place: after_battle(member, fighter)
        for (place, member), fighter in zip(party.items(), battle.sides[PARTY], strict=True)
        if not fighter.dead
    }
    if rest_roller is None:
        return survivors
    return {place: after_short_rest(member, rest_roller) for place, member in survivors.items()}
