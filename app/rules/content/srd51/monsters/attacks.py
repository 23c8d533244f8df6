"""Short ways to write a stat block's actions, and what rides on a hit."""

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
) -> Action:
    """Write one melee attack. The riders follow its damage on a hit."""
    attack = Attack(name, (Damage(dice, damage_type), *riders), bonus=to_hit, finesse=finesse)
    return Action(name, (attack,), kind="weapon")


def ranged(name: str, dice: Dice, damage_type: OptionalDamageType, *, to_hit: int) -> Action:
    """Write one ranged attack."""
    return Action(
        name,
        (Attack(name, (Damage(dice, damage_type),), bonus=to_hit, ranged=True),),
        kind="weapon",
    )


def multiattack(*actions: Action, name: str = "multiattack") -> Action:
    """Join several attacks into one action."""
    attacks = tuple(attack for action in actions for attack in action.effects)
    return Action(name, attacks, kind="weapon")


def twice(action: Action) -> Action:
    """Make the same attack two times in one action."""
    return multiattack(action, action)


def volley(action: Action, *, shots: int = 2) -> Action:
    """Make the same ranged attack several times in one action."""
    return multiattack(*[action] * shots, name="volley")


def harm(
    ability: Ability, dice: Dice, damage_type: OptionalDamageType, *, dc: int, half: bool = True
) -> Save:
    """Write damage that a saving throw halves, or else avoids."""
    return Save(ability, (Damage(dice, damage_type),), dc=dc, half=half)


def afflict(ability: Ability, condition: Condition, *, dc: int, magic: bool = False) -> Save:
    """Write a condition that lasts a minute, or until its victim makes the save."""
    return Save(ability, (Apply(condition, repeat=True),), dc=dc, magic=magic)


def venom(dice: Dice, *, dc: int, half: bool = True) -> Save:
    """Write the poison of a bite or sting."""
    return harm("Constitution", dice, "poison", dc=dc, half=half)


def paralyse(*spared: str, dc: int) -> Save:
    """Write a numbing touch, which some kinds of creature are spared."""
    return Save("Constitution", (Apply(PARALYZED, repeat=True),), dc=dc, never=spared)


def topple(*then: Effect, dc: int) -> Save:
    """Write a blow that knocks its victim prone, and whatever follows the fall."""
    return Save("Strength", (Apply(PRONE), *then), dc=dc)


def pin(*, dc: int) -> Save:
    """Write a grip that restrains its victim until they break out."""
    return afflict("Strength", RESTRAINED, dc=dc)


def web(*, to_hit: int, dc: int) -> Action:
    """Write a thrown web."""
    attack = Attack("web", (pin(dc=dc),), bonus=to_hit, ranged=True)
    return Action("web", (attack,), recharge=5, kind="weapon")


def breath(name: str, save: Save, *, recharge: int = 5, targets: int = SMALL_AREA) -> Action:
    """Write a breath weapon."""
    return Action(name, (save,), targets=targets, recharge=recharge)
