"""The player's options for a round, each labelled with its chance and its result."""

from collections.abc import Mapping
from typing import NamedTuple

from app.narration.actions import summarize_action
from app.narration.grammar import capfirst
from app.rules.engine.advantage import Situation
from app.rules.engine.orders import available_actions, stats_on_turn_of
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Action

_GROUPS = {
    "weapon": "Weapons",
    "spell": "Spells",
    "feature": "Features",
    "item": "Items",
    "basic": "Moves",
}


class MenuItem(NamedTuple):
    """An action's name, and a (foe's index, label) pair for each standing foe."""

    name: str
    labels: tuple[tuple[int, str], ...]


Menu = tuple[tuple[str, tuple[MenuItem, ...]], ...]
# The hero's stats, a target's stats and their situation, as of the hero's next turn.
_Matchup = tuple[EffectiveStats, EffectiveStats, Situation]


def action_menu(battle: Battle, hero: Combatant, actions: Mapping[str, Action]) -> Menu:
    """Return the actions that the hero can take next round, grouped under headings."""
    if not actions:
        return ()
    on_self = _matchup(battle, hero, hero)
    foes = {foe.index: _matchup(battle, hero, foe) for foe in battle.foes_of(hero)}
    groups: dict[str, list[MenuItem]] = {title: [] for title in _GROUPS.values()}
    for action in available_actions(actions.values(), hero, battle, battle.round + 1):
        uses_left = [
            hero.uses_left[cost.pool] // cost.uses for cost in action.costs + action.reserves
        ]
        labels = [
            (index, _label(action, foe if action.aim == "foe" else on_self, uses_left))
            for index, foe in foes.items()
        ]
        groups[_GROUPS[action.kind]].append(MenuItem(action.name, tuple(labels)))
    return tuple((title, tuple(options)) for title, options in groups.items() if options)


def _matchup(battle: Battle, hero: Combatant, target: Combatant) -> _Matchup:
    situation = battle.situation(hero, target, battle.round + 1)
    return stats_on_turn_of(hero, hero, battle), stats_on_turn_of(hero, target, battle), situation


def _label(action: Action, matchup: _Matchup, uses_left: list[int]) -> str:
    summary = summarize_action(action, *matchup)
    remaining = f" ({min(uses_left)} left)" if uses_left else ""
    return f"{capfirst(action.name)}{': ' if summary else ''}{summary}{remaining}"


def ally_targets(battle: Battle, hero: Combatant) -> list[Combatant]:
    """Return the whole party if the hero has a usable action for allies, or else just the hero."""
    actions = [*hero.stats.actions.values(), *hero.stats.bonus_actions.values()]
    helpful = available_actions(
        (it for it in actions if it.aim == "ally"), hero, battle, battle.round + 1
    )
    return battle.sides[hero.side] if helpful else [hero]
