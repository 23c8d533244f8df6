"""Bind rows to their owner: replace each amount with the plain number that a battle reads."""

import dataclasses
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import gcd

from msgspec.structs import replace

from app.rules.core.dice import Dice
from app.rules.core.pools import is_pact_pool, slot_level, slot_pool
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Cost,
    Damage,
    Effect,
    Heal,
    Save,
    ScalingEffect,
    Special,
    Trigger,
)
from app.rules.schema.amounts import Amount, Variables
from app.rules.schema.spells import Spell
from app.rules.schema.traversal import every_condition, every_effect, rewritten

Effects = tuple[Effect, ...]

# To keep the list of actions short, a battle offers a spell only so many levels above its own.
MAX_UPCAST = 4
MAX_UPCAST_FOR_NO_GAIN = 2


@dataclass(frozen=True)
class Owner:
    """The numbers of whoever has a row. ``upcast`` is the slot's level minus the spell's."""

    variables: Variables
    dc: int = 0
    spell_attack: int = 0
    magic: bool = False
    upcast: int = 0

    def action(self, row: Action) -> Action:
        """Return an action bound to this owner."""
        extra = {"": 0, "target": 0, "repeat": 0} | {row.per_slot: self.upcast}
        repeats = max(1, self.variables.evaluate(row.repeats)) + extra["repeat"]
        effects = self._with_dc(row.dc).effects(row.effects)
        again = tuple(it for it in effects if not (isinstance(it, Apply) and it.on_self))
        effects += again * (repeats - 1)
        costs = (*row.costs, Cost(row.name)) if row.recharge else row.costs
        targets = row.targets + extra["target"]
        return replace(row, effects=effects, repeats=1, targets=targets, costs=costs)

    def actions(self, rows: Iterable[Action]) -> list[Action]:
        """Bind the actions that the owner's level allows."""
        return [
            self.action(row)
            for row in rows
            if not row.levels or row.levels.includes(self.variables)
        ]

    def trigger(self, row: Trigger) -> Trigger:
        """Return a trigger bound to this owner, with its ``plus`` added to its dice."""
        effects = self._with_dc(row.dc).effects(row.effects)
        dice = row.dice.plus(self.variables.evaluate(row.plus))
        return replace(row, effects=effects, dice=dice, plus=0)

    def effects(self, rows: Effects) -> Effects:
        """Bind effects, and those nested in them."""
        return rewritten(rows, self._effect)

    def _with_dc(self, dc: Amount) -> "Owner":
        return dataclasses.replace(self, dc=self.variables.evaluate(dc)) if dc else self

    def _effect(self, row: Effect) -> Effect:
        if isinstance(row, Damage | Heal | Special):
            row = replace(row, dice=self._dice(row), plus=0, number=0)
        match row:
            case Attack():
                bonus = row.bonus + self.variables.evaluate(row.plus)
                casters = self.spell_attack if row.spell and not row.plus else 0
                return replace(row, bonus=bonus + casters, plus=0)
            case Save():
                dc, magic = row.dc or self.dc, row.magic or self.magic
                return replace(row, dc=dc, magic=magic)
            case Damage():
                return replace(row, magic=row.magic or self.magic)
        return row

    def _dice(self, row: Damage | Heal | Special) -> Dice:
        dice, evaluate = row.dice, self.variables.evaluate
        steps = self.upcast // row.every
        number = (evaluate(row.number) or dice.number) + row.per_slot.number * steps
        bonus = dice.bonus + evaluate(row.plus) + row.per_slot.bonus * steps
        return Dice(number, dice.sides, bonus)


@dataclass(frozen=True)
class SpellCast:
    """One way to cast a spell: its level and its cost."""

    spell: Spell
    owner: Owner
    level: int
    costs: tuple[Cost, ...]
    instead_of: str = ""  # a cheaper pool with the same result, to be used up first

    def actions(self) -> Iterator[Action]:
        """Yield the castings, and the follow-up actions that they allow, all at this level."""
        caster, rows = self.caster(), self.spell.actions
        follow_ups = [row for row in rows[1:] if row.kind != "spell"]
        # A follow-up that grows with the slot needs the condition from that very slot.
        growing = {row.needs for row in follow_ups if _gains_from_slot(row)}
        growing &= {it.name for row in rows for it in every_condition(row.effects)}
        for row in rows:
            if row.levels and not row.levels.includes(caster.variables):
                continue
            action = caster.action(row)
            action = replace(action, effects=self._with_conditions_bound(action.effects, growing))
            if row not in follow_ups:
                yield self._casting(action)
            elif row.needs in growing:
                yield replace(action, needs=f"{row.needs} {self.level}")
            else:
                yield action

    def _casting(self, action: Action) -> Action:
        name = at_level(action.name, self.level, self.costs[0].pool) if self.costs else action.name
        return replace(
            action,
            name=name,
            kind="spell",
            costs=self.costs,
            only_if_empty=self.instead_of,
            spell_level=self.level,
            concentration=self.spell.concentration,
        )

    def _with_conditions_bound(self, effects: Effects, growing: Collection[str] = ()) -> Effects:
        """Give the conditions' triggers the caster's numbers, whoever comes to bear them."""

        def bind(effect: Effect) -> Effect:
            if not isinstance(effect, Apply):
                return effect
            condition = effect.condition
            if not (condition.triggers or condition.name in growing):
                return effect
            bound = map(self.caster().trigger, condition.triggers)
            triggers = (
                replace(it, effects=self._with_conditions_bound(it.effects)) for it in bound
            )
            condition = replace(condition, triggers=tuple(triggers), spell_level=self.level)
            return replace(effect, condition=condition)

        return rewritten(effects, bind)

    def triggers(self) -> Iterator[Trigger]:
        """Yield the spell's triggers, if it is a reaction."""
        for row in self.spell.triggers:
            yield replace(self.caster().trigger(row), costs=self.costs, spell=True)

    def caster(self) -> Owner:
        """Return the owner, with the levels that this casting adds to the spell's."""
        return dataclasses.replace(self.owner, magic=True, upcast=self.level - self.spell.level)


def slot(level: int) -> Cost:
    """Return the cost of a spell slot."""
    return Cost(slot_pool(level))


def at_level(name: str, level: int, pool: str) -> str:
    """Return the name of an action that is taken at a spell level, and paid for from a pool."""
    return f"{name} (level {level}{' pact slot' if is_pact_pool(pool) else ''})"


def slot_pools(pools: Iterable[str], minimum: int = 1) -> list[str]:
    """Return the pools that hold slots of at least a level, the cheapest first.

    A pact slot is cheaper than another of its level, since a short rest brings it back.
    """
    fitting = (pool for pool in pools if slot_level(pool) >= minimum)
    return sorted(fitting, key=lambda pool: (slot_level(pool), not is_pact_pool(pool)))


def slot_casts(spell: Spell, owner: Owner, pools: Iterable[str]) -> list[SpellCast]:
    """Return the ways to cast a spell: free for a cantrip, else one for each slot that fits."""
    if spell.level == 0:
        return [SpellCast(spell, owner, 0, ())]
    fitting = slot_pools(pools, spell.level)
    shared = [pool for pool in fitting if not is_pact_pool(pool)]
    step = _levels_per_gain(spell)
    highest = _highest_slot(spell, step, slot_level(shared[-1])) if shared else 0
    usable = [pool for pool in fitting if pool not in shared[1:] or slot_level(pool) <= highest]

    def gains(pool: str) -> int:
        return step and (slot_level(pool) - spell.level) // step

    cheaper = {high: low for low, high in pairwise(shared) if gains(low) == gains(high)}
    return [
        SpellCast(spell, owner, slot_level(pool), (Cost(pool),), cheaper.get(pool, ""))
        for pool in usable
    ]


def _highest_slot(spell: Spell, step: int, best_slot: int) -> int:
    """Return the highest level of slot that may pay for a spell in a battle."""
    if any(trigger.on == "foe casts" for trigger in spell.triggers):
        return spell.level + MAX_UPCAST - 1
    if spell.triggers:
        # A reaction fires by itself, so it must leave the upper half of the slots alone.
        return min(spell.level + MAX_UPCAST_FOR_NO_GAIN, (best_slot + 1) // 2)
    return spell.level + (MAX_UPCAST if step else MAX_UPCAST_FOR_NO_GAIN)


def _levels_per_gain(spell: Spell) -> int:
    """Return how many levels of slot it takes to add anything to a spell, or 0 if none do."""
    steps = [effect.every for action in spell.actions for effect in _scaling(action)]
    return 1 if any(action.per_slot for action in spell.actions) else gcd(*steps)


def _gains_from_slot(action: Action) -> bool:
    return bool(action.per_slot or _scaling(action))


def _scaling(action: Action) -> list[ScalingEffect]:
    """Return the effects that grow with the slot, those of its conditions included."""
    triggers = (row for condition in every_condition(action.effects) for row in condition.triggers)
    effects = every_effect([*action.effects, *(it for row in triggers for it in row.effects)])
    return [it for it in effects if isinstance(it, ScalingEffect) and any(it.per_slot)]
