"""Short ways to write the usual actions of spells, for battles and for the table."""

from app.rules.core.character import Ability
from app.rules.core.dice import NO_DICE, Dice
from app.rules.schema.actions import Action, ActionTime, Attack, Damage, Effect, Heal, Save, Special
from app.rules.schema.amounts import SPELLCASTING, ByLevel, Sum
from app.rules.schema.damage_types import OptionalDamageType

CANTRIP_DICE = ByLevel({1: 1, 5: 2, 11: 3, 17: 4})
SPELLCASTING_MODIFIER = Sum(abilities=(SPELLCASTING,))
SPELLCASTING_CHECK = Special("roll", dice=Dice(1, 20), plus=SPELLCASTING_MODIFIER)
UNDEAD_AND_CONSTRUCTS = ("undead", "construct")


def cantrip_damage(die: Dice, damage_type: OptionalDamageType) -> Damage:
    """Return damage that grows with the caster's level."""
    return Damage(die, damage_type, number=CANTRIP_DICE)


def slot_damage(dice: Dice, damage_type: OptionalDamageType) -> Damage:
    """Return damage that gains a die with each higher slot."""
    return Damage(dice, damage_type, per_slot=Dice(1, dice.sides))


def ranged_spell(name: str, *on_hit: Effect) -> Action:
    """Return a ranged spell attack."""
    return Action(name, (Attack(name, on_hit, bonus=0, ranged=True, spell=True),))


def melee_spell(name: str, *on_hit: Effect, time: ActionTime = "action") -> Action:
    """Return a melee spell attack."""
    return Action(name, (Attack(name, on_hit, bonus=0, spell=True),), time=time)


def save_for_half(name: str, ability: Ability, damage: Damage, *, targets: int = 1) -> Action:
    """Return damage that a save halves."""
    return Action(name, (Save(ability, (damage,), half=True),), targets=targets)


def save_negates(name: str, save: Save, *, targets: int = 1) -> Action:
    """Return a spell that has no effect on a successful save."""
    return Action(name, (save,), targets=targets)


def ally_spell(
    name: str, *effects: Effect, time: ActionTime = "action", targets: int = 1
) -> Action:
    """Return a spell for the caster or an ally."""
    return Action(name, effects, time=time, aim="ally", targets=targets)


def slot_healing(die: Dice) -> Heal:
    """Return healing of one die for each level of the slot, plus the caster's modifier."""
    return Heal(die, plus=SPELLCASTING_MODIFIER, per_slot=die, never=UNDEAD_AND_CONSTRUCTS)


def save_only(name: str, ability: Ability) -> Action:
    """Return a spell that forces a save, and leaves what a failure does to the table."""
    return Action(name, (Save(ability, ()),))


def plain_roll(name: str, dice: Dice, *, per_slot: Dice = NO_DICE) -> Action:
    """Return a spell whose dice are neither damage nor healing."""
    return Action(name, (Special("roll", dice=dice, per_slot=per_slot),))
