"""Bind rows to their owner: replace each amount with the plain number that a battle reads."""

import dataclasses
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from app.rules.core.dice import Dice
from app.rules.core.pools import slot_pool
from app.rules.schema.actions import (
    Action,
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
from app.rules.schema.traversal import every_effect, rewritten

Effects = tuple[Effect, ...]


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
        repeats = self.variables.evaluate(row.repeats) + extra["repeat"]
        effects = self._with_dc(row.dc).effects(row.effects) * repeats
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
                return replace(row, bonus=bonus + self.spell_attack * row.spell, plus=0)
            case Save():
                dc, magic = row.dc or self.dc, row.magic or self.magic
                return replace(row, dc=dc, magic=magic)
            case Damage():
                return replace(row, magic=row.magic or self.magic)
        return row

    def _dice(self, row: Damage | Heal | Special) -> Dice:
        dice, evaluate = row.dice, self.variables.evaluate
        number = (evaluate(row.number) or dice.number) + row.per_slot.number * self.upcast
        bonus = dice.bonus + evaluate(row.plus) + row.per_slot.bonus * self.upcast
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
        """Yield the casting, then any follow-up actions, which are never upcast."""
        for row in self.spell.actions[:1]:
            name = f"{row.name} (level {self.level})" if self.costs else row.name
            yield replace(
                self._caster().action(row),
                name=name,
                kind="spell",
                costs=self.costs,
                only_if_empty=self.instead_of,
                spell_level=self.level,
                concentration=self.spell.concentration,
            )
        yield from dataclasses.replace(self.owner, magic=True).actions(self.spell.actions[1:])

    def triggers(self) -> Iterator[Trigger]:
        """Yield the spell's triggers, if it is a reaction."""
        for row in self.spell.triggers:
            yield replace(self._caster().trigger(row), costs=self.costs, spell=True)

    def _caster(self) -> Owner:
        return dataclasses.replace(self.owner, magic=True, upcast=self.level - self.spell.level)


def slot(level: int) -> Cost:
    """Return the cost of a spell slot."""
    return Cost(slot_pool(level))


def slot_casts(spell: Spell, owner: Owner, slot_levels: Iterable[int]) -> list[SpellCast]:
    """Return the ways to cast a spell: free for a cantrip, else one for each slot that fits."""
    if spell.level == 0:
        return [SpellCast(spell, owner, 0, ())]
    levels = sorted(level for level in slot_levels if level >= spell.level)
    # A reaction fires by itself, so it may spend only the lowest level of slot.
    levels = levels[:1] if spell.triggers else levels
    cheaper = ["", *("" if _scales_with_slot(spell) else slot(level).pool for level in levels)]
    return [
        SpellCast(spell, owner, level, (slot(level),), pool)
        for level, pool in zip(levels, cheaper, strict=False)
    ]


def _scales_with_slot(spell: Spell) -> bool:
    effects = every_effect(effect for action in spell.actions for effect in action.effects)
    scaling = (isinstance(effect, ScalingEffect) and any(effect.per_slot) for effect in effects)
    return any(action.per_slot for action in spell.actions) or any(scaling)
