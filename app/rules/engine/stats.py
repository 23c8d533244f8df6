"""A profile under its present conditions, with every modifier worked out once."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from app.rules.core.caching import cached
from app.rules.core.character import Ability
from app.rules.engine.profile import Profile
from app.rules.schema.actions import (
    Action,
    Attack,
    Condition,
    Damage,
    Effect,
    Save,
    Trigger,
    TriggerTime,
)
from app.rules.schema.amounts import Variables
from app.rules.schema.modifiers import Modifier

SITUATIONAL_NEEDS = ("", "attack", "ally", "fallen", "range")
_PHYSICAL_ABILITIES: tuple[Ability, ...] = ("Strength", "Dexterity", "Constitution")
_KEPT_IN_ANY_FORM = ("advantage", "resistance", "immunity", "lucky")


@dataclass(frozen=True, eq=False, kw_only=True)
class EffectiveStats:
    """Everything that a roll needs to know about a creature."""

    profile: Profile
    conditions: tuple[Condition, ...]
    condition_names: frozenset[str]
    armor_class: int
    saves: dict[Ability, int]
    attack_die: int
    save_die: int
    lowest_critical: int
    advantage: frozenset[str]
    disadvantage: frozenset[str]
    fails: frozenset[str]
    states: frozenset[str]
    descriptors: frozenset[str]  # its creature types, size, states and conditions
    resistances: frozenset[str]
    vulnerabilities: frozenset[str]
    immunities: frozenset[str]
    unseen: bool
    lucky: bool
    can_act: bool
    flies: bool
    absent: bool
    triggers: dict[TriggerTime, tuple[Trigger, ...]]
    actions: dict[str, Action]
    bonus_actions: dict[str, Action]
    legendary_actions: dict[str, Action]
    recharging: tuple[Action, ...]
    announced: dict[str, Action]  # those of ``actions`` that are

    def damage_taken(self, amount: int, damage_type: str, magic: bool) -> int:
        """Return the damage that gets through immunity, resistance and vulnerability."""
        if not (self.immunities or self.resistances or self.vulnerabilities):
            return amount
        names = (damage_type,) if magic else (damage_type, f"nonmagical {damage_type}")
        if not self.immunities.isdisjoint(names):
            return 0
        if not self.resistances.isdisjoint(names):
            amount //= 2
        return amount if self.vulnerabilities.isdisjoint(names) else amount * 2

    def defenses_against(self, damage_type: str, magic: bool) -> tuple[str, ...]:
        """Return which of immunity, resistance and vulnerability ``damage_taken`` applies."""
        names = (damage_type,) if magic else (damage_type, f"nonmagical {damage_type}")
        if not self.immunities.isdisjoint(names):
            return ("immunity",)
        held = {"resistance": self.resistances, "vulnerability": self.vulnerabilities}
        return tuple(defense for defense, types in held.items() if not types.isdisjoint(names))

    def evades(self, save: Save) -> bool:
        """Return whether evasion applies: no damage on a success, and half on a failure."""
        return save.half and save.ability == "Dexterity" and "evasion" in self.states

    def is_immune_to(self, condition: Condition) -> bool:
        """Return whether the creature is immune to a condition."""
        return condition.name in self.immunities or condition.counts_as in self.immunities

    def is_affected_by(self, effect: Effect) -> bool:
        """Return whether the effect works on this kind of creature."""
        descriptors = self.descriptors
        return descriptors.isdisjoint(effect.never) and not (
            effect.only and descriptors.isdisjoint(effect.only)
        )

    def ward_against(self, action: Action) -> Trigger | None:
        """Return the trigger by which a foe's spell cannot touch the creature, if there is one.

        It stops spells below the level of its bonus, those that it names, and if its filter is
        "ranged" those that make a ranged attack.
        """
        if action.spell_level is None or action.aim != "foe":
            return None
        ranged = any(isinstance(effect, Attack) and effect.ranged for effect in action.effects)
        for ward in self.triggers.get("spell aimed", ()):
            low, named = action.spell_level < ward.dice.bonus, action.name.startswith(ward.names)
            if low or named or (ranged and ward.when == "ranged"):
                return ward
        return None

    def is_hidden_from(self, seeker: "EffectiveStats") -> bool:
        """Return whether the creature is hidden or invisible, and the seeker cannot find it."""
        return self.unseen and "sees the unseen" not in seeker.states

    def sees(self, other: "EffectiveStats") -> bool:
        """Return whether the creature can see another."""
        return "blind" not in self.states and not other.is_hidden_from(self)

    def can_aim(self, action: Action, target: "EffectiveStats") -> bool:
        """Return whether the creature sees what the action needs. It can always find itself."""
        if action.sight == "target":
            return self.sees(target) or (action.aim != "foe" and target is self)
        return not action.sight or "blind" not in self.states

    def best_melee_attack(self) -> Attack | None:
        """Return the best melee weapon attack, for use outside the Attack action."""
        weapons = [action for action in self.actions.values() if action.kind == "weapon"]
        firsts = [action.effects[0] for action in weapons if not action.costs + action.reserves]
        attacks = [first for first in firsts if isinstance(first, Attack)]
        usable = (
            attack for attack in attacks if not (attack.ranged or attack.traded or attack.only)
        )
        return max(usable, key=_average_damage, default=None)


class _ModifierIndex:
    """The modifiers that no state suspends, grouped by the stat that they change."""

    def __init__(
        self, modifiers: Iterable[Modifier], states: frozenset[str], variables: Variables
    ) -> None:
        self._variables = variables
        self._by_stat: dict[str, list[Modifier]] = defaultdict(list)
        for modifier in modifiers:
            if states.isdisjoint(modifier.unless):
                self._by_stat[modifier.stat].append(modifier)

    def values(self, stat: str, *filters: str) -> list[int]:
        found = (
            modifier for modifier in self._by_stat[stat] if not filters or modifier.when in filters
        )
        return [self._variables.evaluate(modifier.value) for modifier in found]

    def strongest(self, stat: str) -> int:
        """Return the largest bonus minus the largest penalty."""
        dice = [0, *self.values(stat)]
        return max(dice) + min(dice)

    def names(self, stat: str) -> frozenset[str]:
        return frozenset(modifier.of for modifier in self._by_stat[stat])


@cached(max_entries=512)
def effective_stats(profile: Profile, conditions: tuple[Condition, ...] = ()) -> EffectiveStats:
    """Return the stats of a profile under some conditions."""
    forms = [condition.form for condition in conditions if condition.form in profile.forms]
    body = _in_form(profile, forms[0]) if forms else profile
    condition_modifiers = [modifier for condition in conditions for modifier in condition.modifiers]
    modifiers = [*body.modifiers, *condition_modifiers]
    states = frozenset(modifier.of for modifier in modifiers if modifier.stat == "state")
    temporary = _ModifierIndex(condition_modifiers, states, profile.owner.variables)
    combined = _ModifierIndex(modifiers, states, profile.owner.variables)
    names = frozenset(condition.name for condition in conditions)
    counted_as = {condition.counts_as for condition in conditions if condition.counts_as}
    keys = names | {condition.key for condition in conditions}
    actions = [
        _with_weapon_bonuses(row, temporary)
        for row in body.actions
        if _is_allowed(row, keys, states)
    ]
    granted = [
        profile.owner.trigger(row) if condition.spell_level is None else row
        for condition in conditions
        for row in condition.triggers
    ]
    return EffectiveStats(
        profile=body,
        conditions=conditions,
        condition_names=names,
        armor_class=_armor_class(body, temporary),
        saves={name: bonus + sum(temporary.values("saves")) for name, bonus in body.saves.items()},
        attack_die=combined.strongest("attack die"),
        save_die=combined.strongest("save die"),
        lowest_critical=20 - combined.strongest("critical range"),
        advantage=combined.names("advantage"),
        disadvantage=combined.names("disadvantage"),
        fails=combined.names("fails"),
        states=states,
        descriptors=body.creature_types | {body.size} | states | names | counted_as,
        resistances=combined.names("resistance"),
        vulnerabilities=combined.names("vulnerability"),
        immunities=combined.names("immunity"),
        unseen="unseen" in states or any(condition.unseen for condition in conditions),
        lucky=bool(combined.values("lucky")),
        can_act="incapacitated" not in states,
        flies="flying" in states and states.isdisjoint(("incapacitated", "held")),
        absent="absent" in states,
        triggers=_triggers_by_time([*body.triggers, *granted], states),
        actions={action.name: action for action in actions if action.time == "action"},
        bonus_actions={action.name: action for action in actions if action.time == "bonus"},
        legendary_actions={action.name: action for action in actions if action.time == "legendary"},
        recharging=tuple(action for action in actions if action.recharge),
        announced={row.name: row for row in actions if row.announced and row.time == "action"},
    )


def with_condition(stats: EffectiveStats, profile: Profile, condition: Condition) -> EffectiveStats:
    """Return a creature's stats under one more condition, unless it has that one already."""
    if condition.name in stats.condition_names:
        return stats
    return effective_stats(profile, (*stats.conditions, condition))


def _in_form(profile: Profile, form: str) -> Profile:
    """Return the profile in a beast's form. It keeps its mind, basic actions and active spells."""
    beast = profile.forms[form]
    casts = any(row.stat == "state" and row.of == "beast spells" for row in profile.modifiers)
    kinds = ("basic", "spell") if casts else ("basic",)
    kept = [
        action
        for action in profile.actions
        if action.kind in kinds or action.needs not in SITUATIONAL_NEEDS
    ]
    return dataclasses.replace(
        beast,
        saves={
            **profile.saves,
            **{ability: beast.saves[ability] for ability in _PHYSICAL_ABILITIES},
        },
        actions=(*beast.actions, *kept),
        triggers=(*beast.triggers, *(row for row in profile.triggers if casts or not row.spell)),
        modifiers=(
            *beast.modifiers,
            *(row for row in profile.modifiers if row.stat in _KEPT_IN_ANY_FORM),
        ),
        challenge=None,
    )


def _armor_class(body: Profile, temporary: _ModifierIndex) -> int:
    base = body.armor_class
    if body.unarmored_bonus is not None:
        formulas = temporary.values("unarmored armor class")
        base = max([base, *(formula + body.unarmored_bonus for formula in formulas)])
    return max(
        [base + sum(temporary.values("armor class")), *temporary.values("least armor class")]
    )


def _is_allowed(action: Action, conditions: frozenset[str], states: frozenset[str]) -> bool:
    if action.kind == "spell" and "no spells" in states:
        return False
    if action.needs == "freedom":
        return "held" not in states
    return action.needs in SITUATIONAL_NEEDS or action.needs in conditions


def _triggers_by_time(
    triggers: list[Trigger], states: frozenset[str]
) -> dict[TriggerTime, tuple[Trigger, ...]]:
    no_reactions = not states.isdisjoint(("incapacitated", "no reactions"))
    usable = [
        trigger
        for trigger in triggers
        if not (trigger.reaction and no_reactions) and not (trigger.spell and "no spells" in states)
    ]
    return {row.on: tuple(trigger for trigger in usable if trigger.on == row.on) for row in usable}


def _with_weapon_bonuses(action: Action, temporary: _ModifierIndex) -> Action:
    """Add the conditions' weapon bonuses to an action, so that its forecast includes them."""
    if not (temporary.values("weapon attack") or temporary.values("weapon damage")):
        return action
    effects = (
        _with_bonuses(effect, temporary) if isinstance(effect, Attack) else effect
        for effect in action.effects
    )
    return replace(action, effects=tuple(effects))


def _with_bonuses(attack: Attack, temporary: _ModifierIndex) -> Attack:
    first, *riders = attack.on_hit
    if attack.spell or not isinstance(first, Damage):
        return attack
    reach = "ranged" if attack.ranged else "melee"
    filters = ("", reach, f"strength {reach}") if attack.strength else ("", reach)
    dice = first.dice.plus(sum(temporary.values("weapon damage", *filters)))
    damage = replace(
        first, dice=dice, magic=first.magic or "magic weapons" in temporary.names("state")
    )
    bonus = attack.bonus + sum(temporary.values("weapon attack", *filters))
    return replace(attack, bonus=bonus, on_hit=(damage, *riders))


def _average_damage(attack: Attack) -> float:
    return sum([effect.dice.average for effect in attack.on_hit if isinstance(effect, Damage)])
