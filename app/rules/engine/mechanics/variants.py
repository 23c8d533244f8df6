"""Mechanics that change a character's actions once, before a battle: smites, metamagic and so on.

An addition, an amendment or a trade returns the whole new list of actions, and a variant returns
only those to add. All are ordinary actions, so the rest of the engine need not know about them.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from msgspec.structs import replace

from app.rules.core.dice import Dice
from app.rules.core.pools import is_pact_pool, slot_level
from app.rules.engine.binding import Effects, at_level, slot_pools
from app.rules.engine.orders import is_melee_weapon, is_shove
from app.rules.engine.profile import average_damage
from app.rules.schema.actions import (
    MINUTE,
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
Preparation = Callable[[Trigger, list[Action], Pools], list[Action]]
Change = Callable[[Effect], Effect]
MAX_SMITE_LEVEL = 4
# A caster with higher slots has variants of each spell only at its lowest level, or the list of
# actions would be too long to read.
MAX_UPCAST_VARIANT_LEVEL = 3
# Own rows can multiply actions and variants without end.
MAX_VARIANTS = 500


def prepare(actions: list[Action], triggers: Iterable[Trigger], pools: Pools) -> list[Action]:
    """Apply "prepare" triggers: additions, amendments, limits, trades, then unmixed variants."""
    ready = [trigger for trigger in triggers if trigger.on == "prepare"]
    for group in (_ADDITIONS, _AMENDMENTS, _LIMITS, _TRADES):
        for trigger in ready:
            if trigger.mechanic in group:
                actions = group[trigger.mechanic](trigger, actions, pools)
    known = {*_ADDITIONS, *_AMENDMENTS, *_LIMITS, *_TRADES}
    variants = (
        variant
        for trigger in ready
        if trigger.mechanic not in known
        for variant in _VARIANTS[trigger.mechanic](trigger, actions, pools)
    )
    return [*actions, *islice(variants, MAX_VARIANTS)]


def amend(actions: list[Action], triggers: Iterable[Trigger]) -> list[Action]:
    """Apply only the amendments, which change actions but add none."""
    for trigger in triggers:
        if trigger.mechanic in _AMENDMENTS:
            actions = _AMENDMENTS[trigger.mechanic](trigger, actions, {})
    return actions


def in_place_of_an_attack(basics: Iterable[Action], actions: list[Action]) -> list[Action]:
    """Return the best melee Attack action with a shove for its first attack, if it has several."""
    several = [
        action
        for action in actions
        if action.time == "action" and is_melee_weapon(action) and len(action.effects) > 1
        if not (action.costs or action.reserves or action.needs) and action.targets == 1
        if all(isinstance(step, Attack) and not step.traded for step in action.effects)
    ]
    best = max(several, key=lambda action: average_damage(action.effects), default=None)
    return [
        replace(best, name=f"{basic.name} and attack", effects=basic.effects + best.effects[1:])
        for basic in basics
        if best and is_shove(basic)
    ]


def add_bonus_attacks(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add a bonus action of attacks, with the named weapon or else the first melee weapon."""
    attacks = [_last_attack(action) for action in _attack_actions(actions)]
    eligible = [attack for attack in attacks if attack.martial or trigger.when != "martial"]
    named = [attack for attack in eligible if not trigger.names or attack.name in trigger.names]
    if not named or trigger.dice.bonus < 1:
        return actions
    follows = tuple(attack.name for attack in eligible) if trigger.when else ()
    bonus_action = Action(
        trigger.name,
        (named[0],) * trigger.dice.bonus,
        time="bonus",
        costs=trigger.costs,
        needs=trigger.needs,
        follows=follows,
        after_action=True,
    )
    return [*actions, bonus_action]


def add_hit_effects(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add the trigger's effects to every hit of the named actions."""
    return [
        _with_riders(action, trigger.effects) if _is_named(action, trigger) else action
        for action in actions
    ]


def add_effects(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add the trigger's effects to the named actions."""
    return [
        replace(action, effects=action.effects + trigger.effects)
        if _is_named(action, trigger)
        else action
        for action in actions
    ]


def make_magical(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Make the damage of the named attacks magical."""

    def enchanted(attack: Attack) -> Attack:
        on_hit = rewritten(attack.on_hit, _only(Damage, lambda it: replace(it, magic=True)))
        return replace(attack, on_hit=on_hit) if attack.name in trigger.names else attack

    return [_changed(action, _only(Attack, enchanted)) for action in actions]


def limit_targets(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Let the action with the first of the names work only on the creature types that follow."""
    name, types = trigger.names[:1], trigger.names[1:]
    return [
        replace(action, effects=tuple(replace(effect, only=types) for effect in action.effects))
        if action.name in name
        else action
        for action in actions
    ]


def add_damage(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add the trigger's bonus to each damage roll of the named actions."""
    boost = _adding(Damage, trigger.dice.bonus)
    return [_changed(action, boost) if _is_named(action, trigger) else action for action in actions]


def add_healing(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add the trigger's bonus and the slot's level to the healing of spells."""
    return [
        _changed(action, _adding(Heal, trigger.dice.bonus + action.spell_level))
        if action.spell_level and _heals(action)
        else action
        for action in actions
    ]


def add_area_target(_trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Let harmful areas catch one more foe, since allies need not be avoided."""
    return [
        _wider(action) if _is_area(action) and _has(action, Damage) else action
        for action in actions
    ]


def trade_accuracy(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Add a copy of each fitting attack, with the trigger's bonus to hit and its flat damage.

    It is not a variant, so that a smite or the like can be made with it.
    """
    to_hit = trigger.dice.bonus
    gain = sum(effect.dice.bonus for effect in trigger.effects if isinstance(effect, Damage))

    def traded(attack: Attack) -> Attack:
        on_hit = (_adding(Damage, gain)(attack.on_hit[0]), *attack.on_hit[1:])
        return replace(attack, bonus=attack.bonus + to_hit, on_hit=on_hit, traded=True)

    plain = [action for action in _made_with(trigger, actions) if not _last_attack(action).traded]
    return [*actions, *_changed_variants(trigger, plain, Attack, traded)]


def effects_before_melee(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of melee Strength attacks that start with the trigger's effects."""
    strong = [action for action in _attack_actions(actions) if _last_attack(action).strength]
    return [
        _variant_of(action, trigger, effects=trigger.effects + action.effects) for action in strong
    ]


def pay_on_hit(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of attacks that pay for the trigger's effects on each hit.

    They are the attacks that the trigger's filter names, or else the melee ones.
    """
    weapons = [action for action in actions if action.kind == "weapon" and action.time == "action"]
    chosen = _made_with(trigger, weapons) if trigger.when else _attack_actions(actions)
    variants = []
    for action in chosen:
        effects = _of_weapons_type(trigger.effects, _last_attack(action))
        rider = Paid(trigger.name, trigger.costs[0], effects)
        variants.append(_with_paid_rider(action, rider, trigger.name))
    return variants


def spend_slot_on_hit(trigger: Trigger, actions: list[Action], pools: Pools) -> list[Action]:
    """Return variants of melee attacks that spend a slot on a hit. Higher slots add dice."""
    first, *others = trigger.effects
    assert isinstance(first, Damage)
    variants = []
    for pool in slot_pools(pools):
        level = slot_level(pool)
        # A higher slot adds nothing, but pact slots come in only one level.
        if level <= MAX_SMITE_LEVEL or is_pact_pool(pool):
            dice = Dice(first.dice.number + min(level, MAX_SMITE_LEVEL) - 1, first.dice.sides)
            rider = Paid(trigger.name, Cost(pool), (replace(first, dice=dice), *others))
            title = at_level(trigger.name, level, pool)
            variants += [
                _with_paid_rider(action, rider, title) for action in _attack_actions(actions)
            ]
    return variants


def double_attacks(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of weapon actions that make their attacks twice."""
    weapons = [action for action in actions if action.kind == "weapon" and action.time == "action"]
    return [_variant_of(action, trigger, effects=action.effects * 2) for action in weapons]


def attack_several(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of weapon actions that attack each of several foes once: the bonus."""
    weapons = [
        action
        for action in actions
        if action.kind == "weapon" and action.time == "action" and not action.needs
    ]
    return [
        _variant_of(
            action,
            trigger,
            effects=action.effects[-1:],
            targets=max(1, trigger.dice.bonus),
            exact_targets=trigger.when != "ranged",
        )
        for action in _made_with(trigger, weapons)
    ]


def maximize_damage(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of spells at the trigger's bonus in level, which deal their most damage."""

    def highest(damage: Damage) -> Damage:
        number, sides, bonus = damage.dice
        return replace(damage, dice=Dice(0, 0, number * sides + bonus))

    level = trigger.dice.bonus
    spells = [it for it in actions if it.spell_level == level and not it.only_if_empty]
    return _changed_variants(trigger, spells, Damage, highest)


def as_bonus_action(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of spells, or of items if the trigger is no spell, as bonus actions."""
    rows = (
        _spells(actions)
        if trigger.spell
        else [action for action in actions if action.kind == "item"]
    )
    slow = [action for action in rows if action.time == "action"]
    return [_variant_of(action, trigger, time="bonus") for action in slow]


def second_target(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of single-target spells with two targets, for a point per spell level."""
    single = [action for action in _spells(actions) if action.targets == len(action.effects) == 1]
    return [
        _variant_of(
            action,
            replace(trigger, costs=(_cost_per_level(trigger, action),)),
            targets=2,
            exact_targets=True,
        )
        for action in single
        if action.aim != "self" and not _has(action, Special)
    ]


def save_disadvantage(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of spells whose save is rolled with disadvantage."""
    single = [action for action in _spells(actions) if action.targets == 1]
    return _changed_variants(trigger, single, Save, lambda save: replace(save, disadvantage=True))


def reroll_damage(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of spells that reroll low damage dice, up to the trigger's bonus."""

    def rerolling(damage: Damage) -> Damage:
        return replace(damage, reroll=damage.dice.sides // 2, max_rerolls=trigger.dice.bonus)

    return _changed_variants(trigger, _spells(actions), Damage, rerolling)


def double_duration(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of spells whose conditions last twice as long, if a minute or more."""
    lasting = [action for action in _spells(actions) if _lasts_a_minute(action)]
    return _changed_variants(
        trigger, lasting, Apply, lambda apply: replace(apply, rounds=apply.rounds * 2)
    )


def as_ranged_attack(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return ranged variants of melee spell attacks, which go first in the first round."""
    melee = [
        action
        for action in _spells(actions)
        if _has(action, Attack) and not _last_attack(action).ranged
    ]
    return _changed_variants(trigger, melee, Attack, lambda attack: replace(attack, ranged=True))


def larger_area(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of area spells that catch one more foe, as allies need not be avoided."""
    return [_variant_of(_wider(action), trigger) for action in _spells(actions) if _is_area(action)]


def effects_before_spell(trigger: Trigger, actions: list[Action], _pools: Pools) -> list[Action]:
    """Return variants of spell attacks that start with the trigger's effects."""
    aimed = [action for action in _spells(actions) if _has(action, Attack)]
    return [
        _variant_of(action, trigger, effects=trigger.effects + action.effects) for action in aimed
    ]


def _variant_of(action: Action, trigger: Trigger, **changes: Any) -> Action:
    name, costs = f"{action.name}, {trigger.name}", action.costs + trigger.costs
    return replace(action, name=name, costs=costs, **changes)


def _with_paid_rider(action: Action, rider: Paid, title: str) -> Action:
    reserves = (*action.reserves, rider.cost)
    return replace(
        _with_riders(action, (rider,)), name=f"{action.name}, {title}", reserves=reserves
    )


def _with_riders(action: Action, riders: Effects) -> Action:
    return _changed(
        action, _only(Attack, lambda attack: replace(attack, on_hit=attack.on_hit + riders))
    )


def _changed_variants(
    trigger: Trigger, actions: list[Action], kind: type[E], change: Callable[[E], E]
) -> list[Action]:
    return [
        _variant_of(_changed(action, _only(kind, change)), trigger)
        for action in actions
        if _has(action, kind)
    ]


def _adding(kind: type[Damage | Heal], bonus: int) -> Change:
    def add(effect: Effect) -> Effect:
        if isinstance(effect, Damage | Heal) and isinstance(effect, kind) and not effect.on_self:
            return replace(effect, dice=effect.dice.plus(bonus))
        return effect

    return add


def _only(kind: type[E], change: Callable[[E], E]) -> Change:
    return lambda effect: change(effect) if isinstance(effect, kind) else effect


def _changed(action: Action, change: Change) -> Action:
    return replace(action, effects=rewritten(action.effects, change))


def _has(action: Action, kind: type[BaseEffect]) -> bool:
    return any(isinstance(effect, kind) for effect in every_effect(action.effects))


def _lasts_a_minute(action: Action) -> bool:
    effects = every_effect(action.effects)
    return any(isinstance(effect, Apply) and effect.rounds >= MINUTE for effect in effects)


def _heals(action: Action) -> bool:
    return any(isinstance(effect, Heal) and not effect.temporary for effect in action.effects)


def _is_named(action: Action, trigger: Trigger) -> bool:
    return action.name in trigger.names


def _is_area(action: Action) -> bool:
    return action.kind == "spell" and action.aim == "foe" and action.targets > 1


def _wider(action: Action) -> Action:
    return replace(action, targets=action.targets + 1)


def _cost_per_level(trigger: Trigger, spell: Action) -> Cost:
    return Cost(trigger.costs[0].pool, spell.spell_level or 1)


def _spells(actions: list[Action]) -> list[Action]:
    """Return the castings that variants are made of."""
    spells = [action for action in actions if action.kind == "spell"]
    if all((spell.spell_level or 0) <= MAX_UPCAST_VARIANT_LEVEL for spell in spells):
        return spells
    castings = [(spell.name.partition(" (")[0], spell.spell_level or 0, spell) for spell in spells]
    lowest: dict[str, int] = {}
    for name, level, _ in castings:
        lowest[name] = min(level, lowest.get(name, level))
    return [spell for name, level, spell in castings if level == lowest[name]]


def _attack_actions(actions: list[Action]) -> list[Action]:
    return [action for action in actions if action.time == "action" and is_melee_weapon(action)]


def _made_with(trigger: Trigger, actions: list[Action]) -> list[Action]:
    """Return the actions that end in a damaging attack with a weapon of the trigger's kind."""

    def fits(attack: Effect) -> bool:
        if not isinstance(attack, Attack) or attack.spell:
            return False
        melee = not attack.ranged
        kinds = {"melee weapon": melee, "heavy melee": melee and attack.heavy, "ranged": not melee}
        return isinstance(attack.on_hit[0], Damage) and kinds.get(trigger.when, True)

    return [action for action in actions if fits(action.effects[-1])]


def _of_weapons_type(effects: Effects, attack: Attack) -> Effects:
    """Give the weapon's type to damage that has none, since a paid rider is dealt on its own."""
    weapon = attack.on_hit[0]
    if not isinstance(weapon, Damage):
        return effects

    def typed(damage: Damage) -> Damage:
        as_weapon = replace(damage, damage_type=weapon.damage_type, magic=weapon.magic)
        return damage if damage.damage_type else as_weapon

    return rewritten(effects, _only(Damage, typed))


def _last_attack(action: Action) -> Attack:
    return [effect for effect in every_effect(action.effects) if isinstance(effect, Attack)][-1]


_ADDITIONS: dict[str, Preparation] = {"add_bonus_attacks": add_bonus_attacks}
_AMENDMENTS: dict[str, Preparation] = {
    "add_hit_effects": add_hit_effects,
    "add_effects": add_effects,
    "make_magical": make_magical,
    "add_damage": add_damage,
    "add_healing": add_healing,
    "add_area_target": add_area_target,
}
# Unlike amendments, these depend on how a spell is paid for, so the table does not apply them.
_LIMITS: dict[str, Preparation] = {"limit_targets": limit_targets}
_TRADES: dict[str, Preparation] = {"trade_accuracy": trade_accuracy}
_VARIANTS: dict[str, Preparation] = {
    "effects_before_melee": effects_before_melee,
    "pay_on_hit": pay_on_hit,
    "spend_slot_on_hit": spend_slot_on_hit,
    "double_attacks": double_attacks,
    "attack_several": attack_several,
    "maximize_damage": maximize_damage,
    "as_bonus_action": as_bonus_action,
    "second_target": second_target,
    "save_disadvantage": save_disadvantage,
    "reroll_damage": reroll_damage,
    "double_duration": double_duration,
    "as_ranged_attack": as_ranged_attack,
    "larger_area": larger_area,
    "effects_before_spell": effects_before_spell,
}
PREPARATIONS = frozenset({*_ADDITIONS, *_AMENDMENTS, *_LIMITS, *_TRADES, *_VARIANTS})
