"""A hero's choice in a battle, as plain values that can cross to another process."""

from dataclasses import dataclass

import msgspec

from app.rules.encounters.lineup import Lineup
from app.rules.encounters.snapshot import restore_fighters, snapshot_of
from app.rules.engine.state import Battle, Combatant, Orders


@dataclass(frozen=True)
class Position:
    """A battle between rounds, and the index of the hero who is to be given orders."""

    lineup: Lineup
    round: int  # the last that was played
    hero: int
    state: bytes  # in JSON, each combatant's snapshot and orders

    def to_battle(self) -> Battle:
        """Return a new battle that stands so."""
        battle = self.lineup.to_battle()
        snapshots, orders = msgspec.json.decode(self.state)
        restore_fighters(self.lineup, battle, snapshots)
        for fighter, given in zip(battle.fighters, orders, strict=True):
            fighter.orders = Orders(*given) if given else None
        battle.round = self.round
        return battle


def position_of(lineup: Lineup, battle: Battle, hero: Combatant) -> Position:
    """Return a hero's position in a battle of this lineup."""
    snapshots = [snapshot_of(fighter) for fighter in battle.fighters]
    state = msgspec.json.encode([snapshots, [fighter.orders for fighter in battle.fighters]])
    return Position(lineup, battle.round, hero.index, state)
