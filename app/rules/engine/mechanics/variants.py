"""Mechanics that reshape a hero's actions once, before the fight: smites, metamagic and the like.

Each takes the actions so far and gives the new list. What they make is ordinary actions, so the
engine, the forecasts and the tactics need to know nothing about them.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from app.rules.core.dice import Dice
from app.rules.engine.binding import Effects, slot
from app.rules.engine.orders import is_melee_weapon
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    BaseEffect,
    Cost,
    Damage,
    Effect,
    Heal,
    Paid,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.traversal import every_effect, rewritten

E = TypeVar("E", bound=Effect)
Pools = Mapping[str, int]
Variant = Callable[[Trigger, list[Action], Pools], list[Action]]
Change = Callable[[Effect], Effect]
MAX_SMITE = 4
# Every slot above this would multiply the list of actions past what a player can read.
MAX_RESHAPED = 3


def prepare(actions: list[Action], triggers: Iterable[Trigger], pools: Pools) -> list[Action]:
    """Apply the "prepare" triggers. Amendments come first, and no variant builds on another."""
    ready = [trigger for trigger in triggers if trigger.on == "prepare"]
    for group in (_ADDITIONS, _AMENDMENTS):
        for trigger in ready:
            if trigger.mechanic in group:
                actions = group[trigger.mechanic](trigger, actions, pools)
    known = {*_ADDITIONS, *_AMENDMENTS}
    variants = [it for it in ready if it.mechanic not in known]
    return actions + [new for it in variants for new in _VARIANTS[it.mechanic](it, actions, pools)]


def bonus_strikes(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add a bonus action of so many blows: with the named weapon, or else the first melee one."""
    attacks = [_last_attack(action) for action in _attack_actions(actions)]
    fit = [attack for attack in attacks if attack.martial or trigger.when != "martial"]
    named = [attack for attack in fit if not trigger.names or attack.name in trigger.names]
    if not named:
        return actions
    follows = tuple(attack.name for attack in fit) if trigger.when else ()
    blows = Action(
        trigger.name, (named[0],) * trigger.dice.bonus, time="bonus", costs=trigger.costs
    )
    return [*actions, replace(blows, needs=trigger.needs, follows=follows, after_action=True)]


def add_riders(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add the trigger's effects to every hit of the named actions."""
    return [_riding(it, trigger.effects) if _is_named(it, trigger) else it for it in actions]


def add_damage(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add to each damage roll of the named actions."""
    boost = _adding(Damage, trigger.dice.bonus)
    return [_changed(it, boost) if _is_named(it, trigger) else it for it in actions]


def add_healing(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add the trigger's number and the slot's level to the healing of spells."""
    return [
        _changed(it, _adding(Heal, trigger.dice.bonus + it.spell_level))
        if it.spell_level and _mends(it)
        else it
        for it in actions
    ]


def widen(_trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Let harmful areas catch one more foe, since allies need not be avoided."""
    return [_wider(it) if _is_area(it) and _has(it, Damage) else it for it in actions]


def open_with(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer attacks made with Strength after the trigger's effects."""
    strong = [it for it in _attack_actions(actions) if _last_attack(it).strength]
    return [_titled(it, trigger, effects=trigger.effects + it.effects) for it in strong]


def pay_on_hit(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer melee attacks whose hits buy the trigger's effects."""
    rider = Paid(trigger.name, trigger.costs[0], trigger.effects)
    return [_reserving(it, rider, trigger.name) for it in _attack_actions(actions)]


def smite(trigger: Trigger, actions: list[Action], pools: Pools) -> list[Action]:
    """Offer melee attacks whose hits burn a slot, for one more die at each level above first."""
    first, *others = trigger.effects
    assert isinstance(first, Damage)
    made = []
    for level in range(1, MAX_SMITE + 1):
        if slot(level).pool in pools:
            dice = Dice(first.dice.number + level - 1, first.dice.sides)
            rider = Paid(trigger.name, slot(level), (replace(first, dice=dice), *others))
            title = f"{trigger.name} (level {level})"
            made += [_reserving(action, rider, title) for action in _attack_actions(actions)]
    return made


def surge(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer each Attack action twice over."""
    weapons = [it for it in actions if it.kind == "weapon" and it.time == "action"]
    return [_titled(it, trigger, effects=it.effects * 2) for it in weapons]


def hasten(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer spells, or else items, as bonus actions."""
    rows = _spells(actions) if trigger.spell else [it for it in actions if it.kind == "item"]
    slow = [action for action in rows if action.time == "action"]
    return [_titled(it, trigger, time="bonus") for it in slow]


def twin(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer spells of one target for two, at a point for each level."""
    single = [it for it in _spells(actions) if it.targets == len(it.effects) == 1]
    return [
        _titled(it, replace(trigger, costs=(_per_level(trigger, it),)), targets=2)
        for it in single
        if it.aim != "self" and not _has(it, Special)
    ]


def heighten(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer spells whose save is rolled with disadvantage."""
    single = [it for it in _spells(actions) if it.targets == 1]
    return _altered(trigger, single, Save, lambda save: replace(save, disadvantage=True))


def empower(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer spells that reroll so many of their damage dice that fall below the mean."""

    def rerolling(damage: Damage) -> Damage:
        return replace(damage, reroll=damage.dice.sides // 2, max_rerolls=trigger.dice.bonus)

    return _altered(trigger, _spells(actions), Damage, rerolling)


def extend(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer spells whose conditions last twice as long."""
    return _altered(trigger, _spells(actions), Apply, lambda it: replace(it, rounds=it.rounds * 2))


def lengthen(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer melee spell attacks as ranged ones, which join the first volley."""
    melee = [it for it in _spells(actions) if _has(it, Attack) and not _last_attack(it).ranged]
    return _altered(trigger, melee, Attack, lambda attack: replace(attack, ranged=True))


def take_care(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer areas that catch one more foe, since allies need not be avoided."""
    return [_titled(_wider(it), trigger) for it in actions if _is_area(it)]


def conceal(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Offer spell attacks that come without warning, after the trigger's effects."""
    aimed = [it for it in _spells(actions) if _has(it, Attack)]
    return [_titled(it, trigger, effects=trigger.effects + it.effects) for it in aimed]


def _titled(action: Action, trigger: Trigger, **changes: Any) -> Action:
    name, costs = f"{action.name}, {trigger.name}", action.costs + trigger.costs
    return replace(action, name=name, costs=costs, **changes)


def _reserving(action: Action, rider: Paid, title: str) -> Action:
    reserves = (*action.reserves, rider.cost)
    return replace(_riding(action, (rider,)), name=f"{action.name}, {title}", reserves=reserves)


def _riding(action: Action, riders: Effects) -> Action:
    return _changed(action, _only(Attack, lambda it: replace(it, on_hit=it.on_hit + riders)))


def _altered(
    trigger: Trigger, actions: list[Action], kind: type[E], change: Callable[[E], E]
) -> list[Action]:
    return [_titled(_changed(it, _only(kind, change)), trigger) for it in actions if _has(it, kind)]


def _adding(kind: type[Damage | Heal], bonus: int) -> Change:
    def add(effect: Effect) -> Effect:
        if isinstance(effect, Damage | Heal) and isinstance(effect, kind):
            return replace(effect, dice=effect.dice.plus(bonus))
        return effect

    return add


def _only(kind: type[E], change: Callable[[E], E]) -> Change:
    return lambda effect: change(effect) if isinstance(effect, kind) else effect


def _changed(action: Action, change: Change) -> Action:
    return replace(action, effects=rewritten(action.effects, change))


def _has(action: Action, kind: type[BaseEffect]) -> bool:
    return any(isinstance(effect, kind) for effect in every_effect(action.effects))


def _mends(action: Action) -> bool:
    return any(isinstance(effect, Heal) and not effect.temporary for effect in action.effects)


def _is_named(action: Action, trigger: Trigger) -> bool:
    return action.name in trigger.names


def _is_area(action: Action) -> bool:
    return action.kind == "spell" and action.aim == "foe" and action.targets > 1


def _wider(action: Action) -> Action:
    return replace(action, targets=action.targets + 1)


def _per_level(trigger: Trigger, spell: Action) -> Cost:
    return Cost(trigger.costs[0].pool, spell.spell_level or 1)


def _spells(actions: list[Action]) -> list[Action]:
    return [it for it in actions if it.kind == "spell" and (it.spell_level or 0) <= MAX_RESHAPED]


def _attack_actions(actions: list[Action]) -> list[Action]:
    return [action for action in actions if action.time == "action" and is_melee_weapon(action)]


def _last_attack(action: Action) -> Attack:
    return [effect for effect in every_effect(action.effects) if isinstance(effect, Attack)][-1]


def _by_name(*mechanics: Variant) -> dict[str, Variant]:
    return {mechanic.__name__: mechanic for mechanic in mechanics}


_ADDITIONS = _by_name(bonus_strikes)
_AMENDMENTS = _by_name(add_riders, add_damage, add_healing, widen)
_VARIANTS = _by_name(
    *(open_with, pay_on_hit, smite, surge, hasten),
    *(twin, heighten, empower, extend, lengthen, take_care, conceal),
)
