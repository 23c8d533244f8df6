"""A profile under its present conditions, with every modifier worked out once."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from app.rules.core.character import Ability
from app.rules.engine.profile import Profile
from app.rules.schema.actions import Action, Attack, Condition, Damage, Effect, Trigger, TriggerTime
from app.rules.schema.amounts import Variables
from app.rules.schema.modifiers import Modifier

SITUATIONAL_NEEDS = ("", "attack", "ally", "range")
_BODILY: tuple[Ability, ...] = ("Strength", "Dexterity", "Constitution")
_INBORN = ("advantage", "resistance", "immunity", "lucky")


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class EffectiveStats:
    """Everything that a roll needs to know about one party to it."""

    profile: Profile
    conditions: tuple[Condition, ...]
    condition_names: frozenset[str]
    armor_class: int
    saves: Mapping[Ability, int]
    attack_die: int
    save_die: int
    lowest_critical: int
    advantage: frozenset[str]
    disadvantage: frozenset[str]
    fails: frozenset[str]
    states: frozenset[str]
    resistances: frozenset[str]
    vulnerabilities: frozenset[str]
    immunities: frozenset[str]
    unseen: bool
    lucky: bool
    can_act: bool
    triggers: Mapping[TriggerTime, tuple[Trigger, ...]]
    actions: Mapping[str, Action]
    bonus_actions: Mapping[str, Action]
    recharging: tuple[Action, ...]

    def damage_taken(self, amount: int, kind: str, magic: bool) -> int:
        """Give the damage that gets through immunity, resistance and vulnerability."""
        if not (self.immunities or self.resistances or self.vulnerabilities):
            return amount
        names = (kind,) if magic else (kind, f"nonmagical {kind}")
        if not self.immunities.isdisjoint(names):
            return 0
        if not self.resistances.isdisjoint(names):
            amount //= 2
        return amount if self.vulnerabilities.isdisjoint(names) else amount * 2

    def is_immune_to(self, condition: Condition) -> bool:
        """Say whether the condition cannot take hold."""
        return condition.name in self.immunities or condition.counts_as in self.immunities

    def is_affected_by(self, effect: Effect) -> bool:
        """Say whether the effect works on this kind of creature."""
        kinds = self.profile.creature_types
        return kinds.isdisjoint(effect.never) and not (
            effect.only and kinds.isdisjoint(effect.only)
        )

    def strike(self, *, melee: bool) -> Attack | None:
        """Give the best single weapon attack, for a blow outside the Attack action."""
        weapons = [action for action in self.actions.values() if action.kind == "weapon"]
        firsts = [action.effects[0] for action in weapons if not action.costs + action.reserves]
        attacks = [first for first in firsts if isinstance(first, Attack)]
        return max(
            (a for a in attacks if not (melee and a.ranged)), key=_average_damage, default=None
        )


class _ModifierIndex:
    """Modifiers, sorted by what they change."""

    def __init__(self, modifiers: Iterable[Modifier], variables: Variables) -> None:
        self._variables = variables
        self._by_stat: dict[str, list[Modifier]] = defaultdict(list)
        for modifier in modifiers:
            self._by_stat[modifier.stat].append(modifier)

    def values(self, stat: str, *whens: str) -> list[int]:
        found = (each for each in self._by_stat[stat] if not whens or each.when in whens)
        return [self._variables.evaluate(each.value) for each in found]

    def strongest(self, stat: str) -> int:
        """Give the largest die, after any that is taken away has cancelled its like."""
        dice = [0, *self.values(stat)]
        return max(dice) + min(dice)

    def names(self, stat: str) -> frozenset[str]:
        return frozenset(modifier.of for modifier in self._by_stat[stat])


@lru_cache(maxsize=512)
def effective_stats(profile: Profile, conditions: tuple[Condition, ...] = ()) -> EffectiveStats:
    """Work out a profile under some conditions."""
    body = next(
        (_in_form(profile, each) for each in conditions if each.form in profile.forms), profile
    )
    passing = [modifier for condition in conditions for modifier in condition.modifiers]
    boons = _ModifierIndex(passing, profile.owner.variables)
    tally = _ModifierIndex([*body.modifiers, *passing], profile.owner.variables)
    names, states = frozenset(condition.name for condition in conditions), tally.names("state")
    actions = [_boosted(row, boons) for row in body.actions if _allowed(row, names, states)]
    lent = [profile.owner.trigger(row) for condition in conditions for row in condition.triggers]
    return EffectiveStats(
        profile=body,
        conditions=conditions,
        condition_names=names,
        armor_class=_armor_class(body, boons),
        saves={name: bonus + sum(boons.values("saves")) for name, bonus in body.saves.items()},
        attack_die=tally.strongest("attack die"),
        save_die=tally.strongest("save die"),
        lowest_critical=20 - tally.strongest("critical range"),
        advantage=tally.names("advantage"),
        disadvantage=tally.names("disadvantage"),
        fails=tally.names("fails"),
        states=states,
        resistances=tally.names("resistance"),
        vulnerabilities=tally.names("vulnerability"),
        immunities=tally.names("immunity"),
        unseen=any(condition.unseen for condition in conditions),
        lucky=bool(tally.values("lucky")),
        can_act="incapacitated" not in states,
        triggers=_by_moment([*body.triggers, *lent], states),
        actions={action.name: action for action in actions if action.time == "action"},
        bonus_actions={action.name: action for action in actions if action.time == "bonus"},
        recharging=tuple(action for action in actions if action.recharge),
    )


def _in_form(profile: Profile, condition: Condition) -> Profile:
    """Take a beast's body, keeping one's own mind, nature, plain moves and spells already cast."""
    beast = profile.forms[condition.form]
    kept = [a for a in profile.actions if a.kind == "basic" or a.needs not in SITUATIONAL_NEEDS]
    return dataclasses.replace(
        beast,
        saves={**profile.saves, **{ability: beast.saves[ability] for ability in _BODILY}},
        actions=(*beast.actions, *kept),
        triggers=(*beast.triggers, *(it for it in profile.triggers if not it.spell)),
        modifiers=(*beast.modifiers, *(it for it in profile.modifiers if it.stat in _INBORN)),
        challenge=None,
    )


def _armor_class(body: Profile, boons: _ModifierIndex) -> int:
    worn = body.armor_class
    if body.unarmored_bonus is not None:
        formulas = boons.values("unarmored armor class")
        worn = max([worn, *(formula + body.unarmored_bonus for formula in formulas)])
    return max([worn + sum(boons.values("armor class")), *boons.values("least armor class")])


def _allowed(action: Action, conditions: frozenset[str], states: frozenset[str]) -> bool:
    if action.kind == "spell" and "no spells" in states:
        return False
    if action.needs == "freedom":
        return "held" not in states
    return action.needs in SITUATIONAL_NEEDS or action.needs in conditions


def _by_moment(
    triggers: list[Trigger], states: frozenset[str]
) -> dict[TriggerTime, tuple[Trigger, ...]]:
    idle = not states.isdisjoint(("incapacitated", "no reactions"))
    live = [
        trigger
        for trigger in triggers
        if not (trigger.reaction and idle) and not (trigger.spell and "no spells" in states)
    ]
    return {row.on: tuple(each for each in live if each.on == row.on) for row in live}


def _boosted(action: Action, boons: _ModifierIndex) -> Action:
    """Write what conditions add to weapons into the action, so that its forecast shows it."""
    if not (boons.values("weapon attack") or boons.values("weapon damage")):
        return action
    effects = (_boosted_attack(e, boons) if isinstance(e, Attack) else e for e in action.effects)
    return replace(action, effects=tuple(effects))


def _boosted_attack(attack: Attack, boons: _ModifierIndex) -> Attack:
    first, *riders = attack.on_hit
    if attack.spell or not isinstance(first, Damage):
        return attack
    reach = "ranged" if attack.ranged else "melee"
    whens = ("", reach, f"strength {reach}") if attack.strength else ("", reach)
    dice = first.dice.plus(sum(boons.values("weapon damage", *whens)))
    damage = replace(first, dice=dice, magic=first.magic or "magic weapons" in boons.names("state"))
    bonus = attack.bonus + sum(boons.values("weapon attack", *whens))
    return replace(attack, bonus=bonus, on_hit=(damage, *riders))


def _average_damage(attack: Attack) -> float:
    return sum(effect.dice.average for effect in attack.on_hit if isinstance(effect, Damage))
