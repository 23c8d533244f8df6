"""Short ways to write a stat block's actions, and what rides on a hit."""

from app.rules.content.srd51.actions import SMALL_AREA
from app.rules.content.srd51.conditions import PARALYZED, PRONE, RESTRAINED
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Attack, Condition, Damage, Effect, Save


def melee(
    name: str, bonus: int, dice: Dice, kind: str, *riders: Effect, finesse: bool = False
) -> Action:
    """Write one melee attack. The riders follow its damage on a hit."""
    attack = Attack(name, bonus, (Damage(dice, kind), *riders), finesse=finesse)
    return Action(name, (attack,), kind="weapon")


def ranged(name: str, bonus: int, dice: Dice, kind: str) -> Action:
    """Write one ranged attack."""
    return Action(name, (Attack(name, bonus, (Damage(dice, kind),), ranged=True),), kind="weapon")


def multiattack(*actions: Action, name: str = "multiattack") -> Action:
    """Join several attacks into one action."""
    attacks = tuple(attack for action in actions for attack in action.effects)
    return Action(name, attacks, kind="weapon")


def twice(action: Action) -> Action:
    """Make the same attack two times in one action."""
    return multiattack(action, action)


def volley(action: Action, shots: int = 2) -> Action:
    """Make the same ranged attack several times in one action."""
    return multiattack(*[action] * shots, name="volley")


def harm(ability: Ability, dc: int, dice: Dice, kind: str, *, half: bool = True) -> Save:
    """Write damage that a saving throw halves, or else avoids."""
    return Save(ability, (Damage(dice, kind),), dc=dc, half=half)


def afflict(ability: Ability, dc: int, condition: Condition, *, magic: bool = False) -> Save:
    """Write a condition that lasts a minute, or until its victim makes the save."""
    return Save(ability, (Apply(condition, repeat=True),), dc=dc, magic=magic)


def venom(dc: int, dice: Dice, *, half: bool = True) -> Save:
    """Write the poison of a bite or sting."""
    return harm("Constitution", dc, dice, "poison", half=half)


def paralyse(dc: int, *spared: str) -> Save:
    """Write a numbing touch, which some kinds of creature are spared."""
    return Save("Constitution", (Apply(PARALYZED, repeat=True),), dc=dc, never=spared)


def topple(dc: int, *then: Effect) -> Save:
    """Write a blow that knocks its victim prone, and whatever follows the fall."""
    return Save("Strength", (Apply(PRONE), *then), dc=dc)


def pin(dc: int) -> Save:
    """Write a grip that restrains its victim until they break out."""
    return afflict("Strength", dc, RESTRAINED)


def web(bonus: int, dc: int) -> Action:
    """Write a thrown web."""
    attack = Attack("web", bonus, (pin(dc),), ranged=True)
    return Action("web", (attack,), recharge=5, kind="weapon")


def breath(name: str, save: Save, *, recharge: int = 5, targets: int = SMALL_AREA) -> Action:
    """Write a breath weapon."""
    return Action(name, (save,), targets=targets, recharge=recharge)
