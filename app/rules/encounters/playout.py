"""Playing one battle to its end with the suggested tactics, and counting the work that it took."""

from typing import Final, NamedTuple

from app.rules.core.fight import play_round
from app.rules.core.roller import Roller
from app.rules.engine.mechanics import RULES
from app.rules.engine.state import Battle

EVENTS_PER_TURN: Final = 20
USUAL_ACTIONS: Final = 300


class FightResult(NamedTuple):
    """How one fight ended for the heroes."""

    won: bool
    rounds: int
    turns: int
    hp: int


def turns_taken(battle: Battle, events: int, since: int = 0) -> int:
    """Return how much work a battle was since the end of a round, given the number of events."""
    # Own rows can make a turn far more work than usual, and then it counts as several.
    turns = len(battle.fighters)
    for hero in battle.heroes:
        turns += max(0, len(hero.profile.actions) - USUAL_ACTIONS)
    return max((battle.round - since) * turns, events // EVENTS_PER_TURN)


def play_to_end(battle: Battle, roller: Roller) -> FightResult:
    """Play a battle to its end."""
    events = 0
    while not battle.outcome:
        events += len(play_round(battle, RULES, roller))
    hp = sum([hero.hp for hero in battle.heroes])
    return FightResult(battle.outcome == "won", battle.round, turns_taken(battle, events), hp)
