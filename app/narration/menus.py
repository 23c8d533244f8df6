"""The player's options for a round, each labelled with its chance and its result."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.narration.actions import summarize_action
from app.narration.grammar import capfirst
from app.rules.core.caching import BUDGET, cached
from app.rules.core.fight import PARTY
from app.rules.engine.advantage import Situation
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.mechanics.shoving import shove_chance
from app.rules.engine.mechanics.specials import best_perception, hide_chance
from app.rules.engine.orders import available_actions, conflict_between, stats_on_turn_of
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.action_names import split_name
from app.rules.schema.actions import Action, Special

_HEADINGS = {
    "weapon": "Weapons",
    "basic": "Moves",
    "item": "Items",
    "feature": "Features",
    "spell": "Spells",  # last, since the list can be long
}
# The moves that everyone has, in few enough words for a button.
_BASIC_LABELS = {
    "dodge": "attacks on you have disadvantage",
    "help": "an ally’s next attack on it has advantage",
    "guard": "take their blows, dodging",
    "flee": "leave, risking parting blows",
}
_LONGEST_DICE = 72  # past this many characters, a weapon's dice are given as one figure
_LABEL_BYTES = 400  # with its share of the markup that is made from it

# The hero's stats, a target's stats and their situation, as of the hero's next turn.
_Matchup = tuple[EffectiveStats, EffectiveStats, Situation]


class MenuItem(NamedTuple):
    """An action or a bonus action."""

    name: str
    family: str  # its spell or its weapon, as a heading
    variant: str  # what tells it from the rest of its family, such as "Level 2"
    labels: tuple[str, ...]  # one for each matchup, or just one if they are all alike
    for_ally: bool
    clashes: tuple[int, ...]  # an action and a bonus action that share one cannot go together

    def label(self, matchup: int) -> str:
        """Return its chance and its result in a matchup."""
        return self.labels[matchup % len(self.labels)]


# The ways to use each spell or weapon, by its name.
Families = dict[str, list[MenuItem]]


@dataclass(frozen=True, eq=False)
class Menu:
    """All that a hero can do next round. It is shared, so leave it unchanged."""

    actions: Mapping[str, MenuItem]
    bonuses: Mapping[str, MenuItem]
    sections: Mapping[str, Families]  # the actions, under headings
    bonus_families: Families
    helps_allies: bool


def menu_for(battle: Battle, hero: Combatant) -> tuple[Menu, dict[int, int]]:
    """Return a hero's menu, and each standing foe's matchup in it. Foes who are alike share one."""
    stats, coming = stats_on_turn_of(hero, hero, battle), battle.round + 1
    numbers: dict[_Matchup, int] = {}
    matchups = {}
    for foe in battle.foes_of(hero):
        matchup = stats, stats_on_turn_of(hero, foe, battle), battle.situation(hero, foe, coming)
        matchups[foe.index] = numbers.setdefault(matchup, len(numbers))
    actions, bonuses = (
        tuple([action.name for action in available_actions(rows.values(), hero, battle, coming)])
        for rows in (hero.stats.actions, hero.stats.bonus_actions)
    )
    on_self = stats, stats, battle.situation(hero, hero, coming)
    uses_left = tuple(hero.uses_left.items())
    perception = best_perception(battle.foes_of(hero))
    menu = _menu(hero.stats, actions, bonuses, uses_left, on_self, tuple(numbers), perception)
    return menu, matchups


@cached(max_entries=256)
def _menu(
    stats: EffectiveStats,
    action_names: tuple[str, ...],
    bonus_names: tuple[str, ...],
    uses_left: tuple[tuple[str, int], ...],
    on_self: _Matchup,
    matchups: tuple[_Matchup, ...],
    perception: int,
) -> Menu:
    hero = Combatant("", PARTY, 0, stats.profile)
    hero.uses_left = dict(uses_left)
    actions = [stats.actions[name] for name in action_names]
    bonuses = [stats.bonus_actions[name] for name in bonus_names]
    BUDGET.spend(_LABEL_BYTES * (len(actions) + len(bonuses)) * len(matchups))

    def results(row: Action) -> list[str]:
        return [
            _result(row, it, perception) for it in (matchups if row.aim == "foe" else [on_self])
        ]

    def items(rows: list[Action], clashes: Mapping[str, list[int]]) -> dict[str, MenuItem]:
        return {row.name: _item(row, hero, results(row), clashes) for row in rows}

    action_clashes, bonus_clashes = _clashes(actions, bonuses, hero)
    action_items, bonus_items = items(actions, action_clashes), items(bonuses, bonus_clashes)
    sections = {
        heading: _families(action_items[row.name] for row in actions if row.kind == kind)
        for kind, heading in _HEADINGS.items()
    }
    return Menu(
        action_items,
        bonus_items,
        {heading: families for heading, families in sections.items() if families},
        _families(bonus_items.values()),
        helps_allies=any(row.aim == "ally" for row in actions + bonuses),
    )


def _result(action: Action, matchup: _Matchup, perception: int) -> str:
    """Return an action's chance and result. ``perception`` is what hiding has to beat."""
    hero, target, _ = matchup
    match action.effects:
        case [Special(mechanic="shove") as shove]:
            chance = shove_chance(shove, hero, target)
            return f"{chance:.0%} to knock it prone" if chance else "it cannot be knocked over"
        case [Special(mechanic="hide")]:
            return f"{hide_chance(hero, perception):.0%} to go unseen"
    summary = _BASIC_LABELS.get(action.name) or summarize_action(action, *matchup)
    if action.kind == "weapon" and len(summary) > _LONGEST_DICE:
        expected = forecast(action, *matchup)
        if expected.chance and not expected.others:
            total = expected.damage / expected.chance
            return f"{expected.chance:.0%} to hit, about {total:.0f} damage in all"
    return summary


def _item(
    action: Action, hero: Combatant, results: Iterable[str], clashes: Mapping[str, list[int]]
) -> MenuItem:
    uses = [hero.uses_left[cost.pool] // cost.uses for cost in action.costs + action.reserves]
    left = f" ({min(uses)}\N{NO-BREAK SPACE}left)" if uses else ""
    labels = tuple(capfirst(f"{result}{left}".strip()) for result in results)
    family, variant = split_name(action.name)
    return MenuItem(
        action.name,
        capfirst(family),
        capfirst(variant.replace("level ", "level\N{NO-BREAK SPACE}")),
        labels if len(set(labels)) > 1 else labels[:1],
        for_ally=action.aim == "ally",
        clashes=tuple(clashes.get(action.name, ())),
    )


def _clashes(
    actions: list[Action], bonuses: list[Action], hero: Combatant
) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
    """Number each set of actions that some bonus action rules out, and give both their numbers."""
    numbers: dict[tuple[str, ...], int] = {}
    of_bonuses = {}
    for bonus in bonuses:
        ruled_out = tuple(row.name for row in actions if conflict_between(row, bonus, hero))
        if ruled_out:
            of_bonuses[bonus.name] = [numbers.setdefault(ruled_out, len(numbers) + 1)]
    of_actions: dict[str, list[int]] = {}
    for names, number in numbers.items():
        for name in names:
            of_actions.setdefault(name, []).append(number)
    return of_actions, of_bonuses


def _families(items: Iterable[MenuItem]) -> Families:
    families: Families = {}
    for item in items:
        families.setdefault(item.family, []).append(item)
    return families
