"""Helpers for writing a stat block's actions, and the extra effects of a hit."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import SMALL_AREA
from app.rules.content.srd51.conditions import PARALYZED, PRONE, RESTRAINED
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Attack, Condition, Damage, Effect, Save
from app.rules.schema.damage_types import OptionalDamageType


def melee(
    name: str,
    dice: Dice,
    damage_type: OptionalDamageType,
    *riders: Effect,
    to_hit: int,
    finesse: bool = False,
    reach: int = 5,
    thrown: str = "",
    details: str = "",
) -> Action:
    """Return one melee attack. The riders are extra effects of a hit, and ``thrown`` is a range."""
    on_hit = (Damage(dice, damage_type), *riders)
    attack = Attack(name, on_hit, bonus=to_hit, finesse=finesse, reach=reach, range=thrown)
    return Action(name, (attack,), kind="weapon", details=details)


def ranged(
    name: str,
    dice: Dice,
    damage_type: OptionalDamageType,
    *riders: Effect,
    to_hit: int,
    feet: str = "",
    details: str = "",
) -> Action:
    """Return one ranged attack. ``feet`` is its range, such as "80/320"."""
    on_hit = (Damage(dice, damage_type), *riders)
    attack = Attack(name, on_hit, bonus=to_hit, ranged=True, range=feet)
    return Action(name, (attack,), kind="weapon", details=details)


def as_spell_attack(action: Action) -> Action:
    """Return the action with its attacks as spell attacks, which use no weapon."""
    return replace(action, effects=tuple(replace(attack, spell=True) for attack in action.effects))


def multiattack(*actions: Action, name: str = "multiattack") -> Action:
    """Join several attacks into one action."""
    attacks = tuple(attack for action in actions for attack in action.effects)
    return Action(name, attacks, kind="weapon")


def routine(*steps: Action, name: str = "multiattack") -> tuple[Action, ...]:
    """Return a multiattack, and then each of its attacks alone, as a stat block lists them."""
    singles = {
        attack.name: replace(step, name=attack.name, effects=(attack,))
        for step in steps
        for attack in step.effects
        if isinstance(attack, Attack)
    }
    return (multiattack(*steps, name=name), *singles.values())


def twice(action: Action) -> Action:
    """Make the same attack two times in one action."""
    return replace(action, name="multiattack", effects=action.effects * 2)


def thrice(action: Action) -> Action:
    """Make the same attack three times in one action."""
    return replace(action, name="multiattack", effects=action.effects * 3)


def volley(action: Action, *, shots: int = 2) -> Action:
    """Make the same ranged attack several times in one action."""
    return multiattack(*[action] * shots, name="volley")


def damage_save(
    ability: Ability, dice: Dice, damage_type: OptionalDamageType, *, dc: int, half: bool = True
) -> Save:
    """Return a save against damage. A success halves it, or avoids it if ``half`` is false."""
    return Save(ability, (Damage(dice, damage_type),), dc=dc, half=half)


def condition_save(ability: Ability, condition: Condition, *, dc: int, magic: bool = False) -> Save:
    """Return a save against a condition that lasts a minute, or until a repeated save succeeds."""
    return Save(ability, (Apply(condition, repeat=True),), dc=dc, magic=magic)


def poison_save(dice: Dice, *, dc: int, half: bool = True) -> Save:
    """Return the poison of a bite or sting."""
    return damage_save("Constitution", dice, "poison", dc=dc, half=half)


def paralyse(*spared: str, dc: int) -> Save:
    """Return a save against paralysis, which does not affect the ``spared`` creature types."""
    return Save("Constitution", (Apply(PARALYZED, repeat=True),), dc=dc, never=spared)


def knock_prone(*then: Effect, dc: int) -> Save:
    """Return a save against being knocked prone, and against the effects that follow."""
    return Save("Strength", (Apply(PRONE), *then), dc=dc)


def restrain(*, dc: int) -> Save:
    """Return a save against being restrained, which is repeated each turn."""
    return condition_save("Strength", RESTRAINED, dc=dc)


def web(*, to_hit: int, dc: int) -> Action:
    """Return a thrown web."""
    attack = Attack("web", (restrain(dc=dc),), bonus=to_hit, ranged=True, range="30/60")
    details = (
        f"Breaking out takes an action and a DC {dc} Strength check. The web has AC 10 and 5 hit "
        "points; fire hurts it double, and bludgeoning, poison and psychic damage not at all."
    )
    return Action("web", (attack,), recharge=5, kind="weapon", details=details)


def breath(
    name: str,
    save: Save,
    *,
    recharge: int = 5,
    targets: int = SMALL_AREA,
    area: str = "",
    details: str = "",
) -> Action:
    """Return a breath weapon."""
    return Action(name, (save,), targets=targets, recharge=recharge, area=area, details=details)
