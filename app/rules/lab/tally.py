"""Counting played fights into a report. This runs for every fight, so it reads each event once."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from app.rules.core.events import Died, Event
from app.rules.core.fight import FOES, PARTY
from app.rules.core.pools import slot_level
from app.rules.encounters.playout import turns_taken
from app.rules.engine.events import (
    ActionTaken,
    AttackRolled,
    DamageTaken,
    Dropped,
    Healed,
    Revived,
    Triggered,
    UsesSpent,
)
from app.rules.engine.state import Battle, Combatant
from app.rules.lab.report import DamageSource, Ending, Report, Who
from app.rules.schema.action_names import family_of

_COUNTED = frozenset(
    (ActionTaken, AttackRolled, DamageTaken, Died, Dropped, Healed, Revived, Triggered, UsesSpent)
)
# What such a trigger adds is rolled as part of the hit.
_RIDER_TIMES = ("hit", "about to be hit")


class Played(NamedTuple):
    """A finished battle, and how it went."""

    battle: Battle
    places: tuple[int, ...]  # in the day's party, of those who took part
    foes: tuple[str, ...]
    starting_hp: list[int]  # of every fighter
    rounds: list[list[Event]]


class _Toll(NamedTuple):
    """What one or more battles cost. ``dropped`` holds places in the day's party."""

    rounds: int
    turns: int
    dropped: set[int]
    damage: dict[tuple[int, Who | None, str], int]


def slot_pools(fighter: Combatant) -> list[str]:
    """Return the names of a fighter's pools of spell slots."""
    return [pool for pool in fighter.profile.pools if slot_level(pool)]


class Tally:
    """Adds days to a report, given the party as it starts each of them."""

    def __init__(self, party: Sequence[Combatant], encounters: int) -> None:
        parts = tuple(Report() for _ in range(encounters)) if encounters > 1 else ()
        self.report = Report(encounters=parts)
        self._max_hp = [member.max_hp for member in party]
        self._slot_pools = [slot_pools(member) for member in party]
        self._heroes = {member.index for member in party if member.is_hero}

    def add(self, day: list[Played], seed: int) -> None:
        """Count one day, which ended with the last of these battles."""
        tolls = [_toll_of(played) for played in day]
        for part, played, toll in zip(self.report.encounters, day, tolls, strict=False):
            self._count(part, played, played.places, [toll])
        self._count(self.report, day[-1], day[0].places, tolls)
        ending = self._ending(day)
        self.report.endings[ending] += 1
        self.report.keep_example(ending, seed)

    def _count(
        self, report: Report, last: Played, starters: tuple[int, ...], tolls: list[_Toll]
    ) -> None:
        living = _living(last)
        dead = set(starters) - living.keys()
        dropped = dead.union(*(toll.dropped for toll in tolls))
        report.fights += 1
        report.wins += last.battle.outcome == "won"
        report.wipes += not living
        report.with_a_drop += not dropped.isdisjoint(self._heroes)
        report.with_a_death += not dead.isdisjoint(self._heroes)
        report.drops.update(dropped)
        report.deaths.update(dead)
        report.lengths[sum(toll.rounds for toll in tolls)] += 1
        for toll in tolls:
            report.turns += toll.turns
            for (side, who, what), amount in toll.damage.items():
                report.damage[DamageSource(side, who, family_of(what))] += amount
        if living:
            self._count_what_is_left(report, living)

    def _count_what_is_left(self, report: Report, living: dict[int, Combatant]) -> None:
        party_slots = 0
        for place, member in living.items():
            slots = sum([member.uses_left[pool] for pool in self._slot_pools[place]])
            report.hp_totals[place] += min(member.hp, self._max_hp[place])
            report.slot_totals[place] += slots
            party_slots += slots
        report.hp_left[self._percent_left(living)] += 1
        report.slots_left[party_slots] += 1

    def _percent_left(self, living: dict[int, Combatant]) -> int:
        left = sum([min(member.hp, self._max_hp[place]) for place, member in living.items()])
        return 100 * left // sum(self._max_hp)

    def _ending(self, day: list[Played]) -> Ending:
        battle, living = day[-1].battle, _living(day[-1])
        won = len(day) - (battle.outcome != "won")
        if living:
            return Ending(won, len(living), self._percent_left(living))
        foes = battle.sides[FOES]
        return Ending(won, 0, -100 * sum(foe.hp for foe in foes) // sum(foe.max_hp for foe in foes))


def _living(played: Played) -> dict[int, Combatant]:
    if played.battle.outcome == "lost":
        return {}
    party = zip(played.places, played.battle.sides[PARTY], strict=True)
    return {place: member for place, member in party if not member.dead}


def _toll_of(played: Played) -> _Toll:
    """Find who dropped and what did the damage. Damage past a fighter's last hit point is lost."""
    who: tuple[Who, ...] = (*played.places, *played.foes)
    hp, using = played.starting_hp.copy(), [""] * len(who)
    dropped: set[int] = set()
    damage: Counter[tuple[int, Who | None, str]] = Counter()
    counted: list[Any] = [
        event for events in played.rounds for event in events if type(event) in _COUNTED
    ]
    for event in counted:
        kind = type(event)
        if kind is AttackRolled:
            using[event.actor.index] = event.attack.name
        elif kind is ActionTaken:
            using[event.actor.index] = event.action.name
        elif kind is DamageTaken:
            actor, target = event.actor, event.target
            dealer = who[actor.index] if actor.side != target.side else None
            amount = event.total if event.hp else min(event.total, hp[target.index])
            damage[FOES if target.side == PARTY else PARTY, dealer, using[actor.index]] += amount
            hp[target.index] = event.hp
        elif kind is Triggered or kind is UsesSpent:
            using[event.actor.index] = _source_named_by(event) or using[event.actor.index]
        elif kind is Revived:
            hp[event.target.index] = event.hp
        elif kind is Healed:
            hp[event.target.index] = hp[event.target.index] if event.temporary else event.after
        elif (fallen := event.victim if kind is Died else event.target).side == PARTY:
            dropped.add(played.places[fallen.index])
    turns = turns_taken(played.battle, sum(map(len, played.rounds)))
    return _Toll(len(played.rounds), turns, dropped, damage)


def _source_named_by(event: Triggered | UsesSpent) -> str:
    """Return the trigger or the smite that any damage which follows is from."""
    if isinstance(event, UsesSpent):
        return event.name
    trigger = event.trigger
    return trigger.name if trigger.effects and trigger.on not in _RIDER_TIMES else ""
