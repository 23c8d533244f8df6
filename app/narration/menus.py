"""The player's options for a round, each labelled with its chance and its result."""

from collections.abc import Mapping
from typing import NamedTuple

from app.narration.actions import summarize_action
from app.narration.log import capfirst
from app.rules.engine.advantage import Situation
from app.rules.engine.orders import available_actions, stats_on_hero_turn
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
    """An action's name, and its label against each standing foe, beside the foe's place."""

    name: str
    labels: tuple[tuple[int, str], ...]


Menu = tuple[tuple[str, tuple[MenuItem, ...]], ...]
# How the hero and a target will stand when the hero's turn comes.
_Matchup = tuple[EffectiveStats, EffectiveStats, Situation]


def action_menu(battle: Battle, actions: Mapping[str, Action]) -> Menu:
    """List those of the hero's actions that are open in the coming round, under headings."""
    if not actions:
        return ()
    hero = battle.fighters[0]
    itself = _matchup(battle, hero)
    foes = {foe.index: _matchup(battle, foe) for foe in battle.foes_of(hero)}
    groups: dict[str, list[MenuItem]] = {title: [] for title in _GROUPS.values()}
    for action in available_actions(actions.values(), hero, battle, battle.round + 1):
        left = [hero.uses_left[cost.pool] // cost.uses for cost in action.costs + action.reserves]
        labels = [
            (index, _label(action, foe if action.aim == "foe" else itself, left))
            for index, foe in foes.items()
        ]
        groups[_GROUPS[action.kind]].append(MenuItem(action.name, tuple(labels)))
    return tuple((title, tuple(options)) for title, options in groups.items() if options)


def _matchup(battle: Battle, target: Combatant) -> _Matchup:
    hero = battle.fighters[0]
    now = battle.situation(hero, target, battle.round + 1)
    return stats_on_hero_turn(hero, battle), stats_on_hero_turn(target, battle), now


def _label(action: Action, view: _Matchup, left: list[int]) -> str:
    brief = summarize_action(action, *view)
    stock = f" ({min(left)} left)" if left else ""
    return f"{capfirst(action.name)}{': ' if brief else ''}{brief}{stock}"


def ally_targets(battle: Battle) -> list[Combatant]:
    """List whom the hero could help this round: the party, if an open action is for allies."""
    hero = battle.fighters[0]
    actions = [*hero.stats.actions.values(), *hero.stats.bonus_actions.values()]
    helpful = available_actions(
        (it for it in actions if it.aim == "ally"), hero, battle, battle.round + 1
    )
    return battle.sides[hero.side] if helpful else [hero]
