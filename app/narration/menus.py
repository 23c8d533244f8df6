"""The player's options for a round, each labelled with its chance and its result."""

from collections.abc import Mapping
from typing import NamedTuple

from app.narration.actions import in_brief
from app.narration.lines import heading
from app.rules.engine.advantage import Situation
from app.rules.engine.orders import at_heros_turn, open_among
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import Stance
from app.rules.schema.actions import Action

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
# How the hero and a target will stand when the hero's turn comes.
_View = tuple[Stance, Stance, Situation]


def menu(battle: Battle, actions: Mapping[str, Action]) -> Menu:
    """List those of the hero's actions that are open in the coming round, under headings."""
    if not actions:
        return ()
    hero = battle.fighters[0]
    itself = _view(battle, hero)
    foes = {foe.place: _view(battle, foe) for foe in battle.foes_of(hero)}
    groups: dict[str, list[Option]] = {title: [] for title in _GROUPS.values()}
    for action in open_among(actions.values(), hero, battle, battle.round + 1):
        left = [hero.left[cost.pool] // cost.uses for cost in action.costs + action.reserves]
        labels = [
            (place, _label(action, foe if action.aim == "foe" else itself, left))
            for place, foe in foes.items()
        ]
        groups[_GROUPS[action.kind]].append(Option(action.name, tuple(labels)))
    return tuple((title, tuple(options)) for title, options in groups.items() if options)


def _view(battle: Battle, target: Combatant) -> _View:
    hero = battle.fighters[0]
    now = battle.situation(hero, target, battle.round + 1)
    return at_heros_turn(hero, battle), at_heros_turn(target, battle), now


def _label(action: Action, view: _View, left: list[int]) -> str:
    brief = in_brief(action, *view)
    stock = f" ({min(left)} left)" if left else ""
    return f"{heading(action.name)}{': ' if brief else ''}{brief}{stock}"


def within_help(battle: Battle) -> list[Combatant]:
    """List whom the hero could help this round: the party, if an open action is for allies."""
    hero = battle.fighters[0]
    actions = [*hero.stance.actions.values(), *hero.stance.bonus_actions.values()]
    helpful = open_among((it for it in actions if it.aim == "ally"), hero, battle, battle.round + 1)
    return battle.sides[hero.side] if helpful else [hero]
