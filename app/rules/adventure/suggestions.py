"""The few moves that are put before a player, out of all that their hero could do."""

from collections.abc import Iterable
from typing import NamedTuple

from app.rules.core.caching import cached
from app.rules.engine.ai.forecast import forecast
from app.rules.engine.intents import spoils
from app.rules.engine.mechanics import TACTICS
from app.rules.engine.mechanics.shoving import shove_chance
from app.rules.engine.orders import (
    available_actions,
    conflict_between,
    is_available,
    is_ranged_attack,
)
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.actions import Action, Apply, Attack, Damage, Heal, Save, Special
from app.rules.schema.traversal import every_effect

MAX_SUGGESTIONS = 4
MAX_ANSWERS = 2  # to one announced move
# At this share of their hit points or less, a lone hero is shown the way out.
FLEEING_SHARE = 1 / 3
# A friend with this share or less is offered a cure, even if the tactics would save it.
CURING_SHARE = 1 / 2
# The tactics weigh these only now and then, but a player may always want them.
FALLBACKS = ("dodge", "shove", "help", "hide")


class Suggestion(NamedTuple):
    """An action and its bonus action, by name, and the foe whose announced move it answers."""

    action: str
    bonus: str
    answers: Combatant | None


def suggestions(battle: Battle, hero: Combatant, orders: Orders) -> list[Suggestion]:
    """Return the orders' own action, then the best of each other kind by the tactics' ranking."""
    actions = _ranked(battle, hero, battle.fighters[orders.target])
    leader = hero.stats.actions.get(orders.action)
    chosen = [leader] if leader else []
    answered: dict[str, Combatant] = {}
    for foe in battle.foes_of(hero):
        if foe.announced_action():
            own = actions if foe.index == orders.target else _ranked(battle, hero, foe)
            found = _answers([*chosen, *own], battle, hero, foe)
            answered |= {action.name: foe for action in found}
            chosen += [action for action in found[:MAX_ANSWERS] if action not in chosen]
    cures = _cheapest_cure(battle, hero, battle.fighters[orders.friend])
    _add_variety(chosen, actions + cures, battle, hero)
    names = [action.name for action in chosen] if leader else ["", *(it.name for it in chosen)]
    return [
        Suggestion(name, mended_bonus(orders, name, hero), answered.get(name))
        for name in names[:MAX_SUGGESTIONS]
    ]


def mended_bonus(orders: Orders, action_name: str, hero: Combatant) -> str:
    """Return the orders' bonus action if it goes with another action, and otherwise none."""
    action, bonus = hero.stats.actions.get(action_name), hero.stats.bonus_actions.get(orders.bonus)
    if not bonus or action_name == orders.action:
        return orders.bonus
    both_concentrate = action and action.concentration and bonus.concentration
    return "" if both_concentrate or conflict_between(action, bonus, hero) else orders.bonus


def can_be_dodged(action: Action) -> bool:
    """Return whether the Dodge action helps against an action."""
    return any(
        isinstance(effect, Attack) or (isinstance(effect, Save) and effect.ability == "Dexterity")
        for effect in every_effect(action.effects)
    )


def _ranked(battle: Battle, hero: Combatant, target: Combatant) -> list[Action]:
    """Return the actions that the tactics weigh, the best first, and then the fallbacks."""
    actions = hero.stats.actions
    ranking = TACTICS.rank(battle, hero, battle.round + 1, target)
    names = [name for name in ranking if name in actions and name not in FALLBACKS]
    fallbacks = [
        name
        for name in FALLBACKS
        if name in actions and _can_work(actions[name], battle, hero, target)
    ]
    # Only a weapon's best variant is ranked, and the player may not want to pay for that one.
    plain = [_plain_name(name) for name in names if actions[name].kind == "weapon"]
    ordered = dict.fromkeys([*names, *plain, *_flasks(battle, hero, target), *fallbacks])
    return [actions[name] for name in ordered if name in actions]


def _flasks(battle: Battle, hero: Combatant, target: Combatant) -> list[str]:
    """Name the items that would hurt a target, which the tactics are slow to use up."""
    coming = battle.round + 1
    items = (it for it in hero.stats.actions.values() if it.kind == "item" and it.aim == "foe")
    return [
        item.name
        for item in available_actions(items, hero, battle, coming)
        if forecast(item, hero.stats, target.stats, battle.situation(hero, target, coming)).damage
    ]


def _plain_name(name: str) -> str:
    return name.partition(",")[0]


def _can_work(action: Action, battle: Battle, hero: Combatant, target: Combatant) -> bool:
    match action.effects[0]:
        case Special(mechanic="shove") as shove:
            is_up = "prone" not in target.stats.condition_names
            return is_up and shove_chance(shove, hero.stats, target.stats) > 0
    return is_available(action, hero, battle, battle.round + 1)


def _cheapest_cure(battle: Battle, hero: Combatant, friend: Combatant) -> list[Action]:
    """Return the lowest-level way to heal a badly hurt friend, if there is one."""
    if friend.hp > friend.max_hp * CURING_SHARE or friend.dead:
        return []
    cures = (it for it in hero.stats.actions.values() if it.aim == "ally" and _heals(it))
    possible = available_actions(cures, hero, battle, battle.round + 1)
    return sorted(possible, key=lambda cure: cure.spell_level or 0)[:1]


def _answers(
    actions: Iterable[Action], battle: Battle, hero: Combatant, foe: Combatant
) -> list[Action]:
    """Return those of the actions that can spoil a foe's announced move, or blunt it."""
    trick = foe.announced_action()
    assert trick
    assert trick.announced
    if trick.announced.provoked:
        return [action for action in actions if action.name != "flee" and not _harms(action)]
    situation, breaks_at = battle.situation(hero, foe, battle.round + 1), trick.announced.breaks_at

    def is_answer(action: Action) -> bool:
        if action.aim != "foe":
            hides = action.name == "hide" and trick.sight == "target"
            return hides or (action.name == "dodge" and can_be_dodged(trick))
        expected = forecast(action, hero.stats, foe.stats, situation)
        spoilers = (it for it in _conditions(action) if spoils(it.condition, trick))
        breaks = expected.chance and 0 < breaks_at <= expected.damage / expected.chance
        return bool(breaks) or any(
            foe.stats.is_affected_by(it) and not foe.stats.is_immune_to(it.condition)
            for it in spoilers
        )

    return list(filter(is_answer, actions))


def _add_variety(
    chosen: list[Action], ranked: list[Action], battle: Battle, hero: Combatant
) -> None:
    """Add the best action of each kind that is not yet there. Basic moves fill what is left."""
    crowd, opening = len(battle.foes_of(hero)) > 1, not battle.round
    flee = hero.stats.actions.get("flee")
    in_peril = len(battle.heroes) == 1 and hero.hp <= hero.max_hp * FLEEING_SHARE
    escape = [flee] if flee and in_peril and is_available(flee, hero, battle, battle.round) else []
    # Healing is ranked only when someone needs it, and then it matters whatever it costs.
    heals = [action for action in ranked if action.aim != "foe" and _heals(action)]
    special = [action for action in ranked if action.kind != "basic"]
    kinds = {_kind(action, crowd, opening) for action in chosen}
    for action in [*heals, *escape, *special, *ranked]:
        kind = _kind(action, crowd, opening)
        if len(chosen) < MAX_SUGGESTIONS and kind not in kinds:
            kinds.add(kind)
            chosen.append(action)


@cached(max_entries=2048)
def _kind(action: Action, crowd: bool, opening: bool) -> str:
    """Name what an action is for. Two of one kind would be no real choice."""
    if action.kind == "basic":
        return action.name
    if action.aim != "foe":
        return "healing" if _heals(action) else "boon"
    if not _harms(action):
        return "hindrance"
    if crowd and action.targets > 1:
        return "area"
    if (
        action.kind == "weapon"
        and is_ranged_attack(action)
        and action.name == _plain_name(action.name)
    ):
        return "volley" if opening else "blow"
    return "costly blow" if action.costs or action.reserves else "blow"


@cached(max_entries=2048)
def _heals(action: Action) -> bool:
    return any(isinstance(it, Heal) and not it.temporary for it in every_effect(action.effects))


def _harms(action: Action) -> bool:
    return any(isinstance(effect, Damage) for effect in every_effect(action.effects))


@cached(max_entries=2048)
def _conditions(action: Action) -> tuple[Apply, ...]:
    return tuple(
        it for it in every_effect(action.effects) if isinstance(it, Apply) and not it.on_self
    )
