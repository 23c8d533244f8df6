"""The player's options for a round, each labelled with its chance and its result."""

from collections.abc import Mapping
from typing import NamedTuple

from app.narration.actions import in_brief
from app.narration.lines import heading
from app.rules.fifth.engine.options import at_heros_turn, open_among
from app.rules.fifth.engine.state import Battle, Combatant
from app.rules.rows.actions import Action

_GROUPS = {
    "weapon": "Weapons",
    "spell": "Spells",
    "feature": "Features",
    "item": "Items",
    "basic": "Moves",
}


class Option(NamedTuple):
    """An action's name, and its label against each standing foe, beside the foe's place."""

    name: str
    labels: tuple[tuple[int, str], ...]


Menu = tuple[tuple[str, tuple[Option, ...]], ...]


def menu(battle: Battle, actions: Mapping[str, Action]) -> Menu:
    """List those of the hero's actions that are open in the coming round, under headings."""
    hero = battle.fighters[0]
    foes = battle.foes_of(hero)
    groups: dict[str, list[Option]] = {title: [] for title in _GROUPS.values()}
    for action in open_among(actions.values(), hero, battle, battle.round + 1):
        labels = tuple([(foe.place, _label(action, battle, foe)) for foe in foes])
        groups[_GROUPS[action.kind]].append(Option(action.name, labels))
    return tuple((title, tuple(options)) for title, options in groups.items() if options)


def _label(action: Action, battle: Battle, foe: Combatant) -> str:
    hero = battle.fighters[0]
    target = foe if action.aim == "foe" else hero
    now = battle.situation(hero, target, battle.round + 1)
    brief = in_brief(action, at_heros_turn(hero, battle), at_heros_turn(target, battle), now)
    left = [hero.left[cost.pool] // cost.uses for cost in action.costs + action.reserves]
    stock = f" ({min(left)} left)" if left else ""
    return f"{heading(action.name)}{': ' if brief else ''}{brief}{stock}"


def within_help(battle: Battle) -> list[Combatant]:
    """List whom the hero could help this round: the party, if an open action is for allies."""
    hero = battle.fighters[0]
    actions = [*hero.stance.actions.values(), *hero.stance.bonus_actions.values()]
    helpful = open_among((it for it in actions if it.aim == "ally"), hero, battle, battle.round + 1)
    return battle.sides[hero.side] if helpful else [hero]
