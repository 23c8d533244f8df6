"""Tricks: big moves that the dungeon's own foes announce, each with an answer open to any class.

A builder takes the trick's name (a noun), the sentence that telegraphs it, and the level of the
hero that it is meant for. ``weight`` is its damage, as a share of such a hero's hit points.
"""

from typing import Any

from msgspec.structs import replace

from app.rules.content.srd51.actions import HUGE_AREA
from app.rules.content.srd51.conditions import DODGING
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Announcement, Attack, Damage, Save, Trait
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.modifiers import disadvantage
from app.rules.schema.monsters import Monster

KEEPER_WEIGHT = 0.7
RECHARGE = 5
# The share of a trick's damage that can still reach someone who dodges.
GRAZE = 0.2
# The Perception of a foe who squints at one victim, so that even a hero in plate can often hide.
SQUINT = -5


def crushing_blow(
    name: str,
    telegraph: str,
    level: int,
    damage_type: OptionalDamageType = "bludgeoning",
    weight: float = KEEPER_WEIGHT,
) -> Trait:
    """Return a blow at a hero that seldom misses, and only grazes one who dodges."""
    attack = Attack(name, _dodgeable(level, weight, damage_type), bonus=8 + level // 3)
    action = Action(name, (attack,), announced=Announcement(at_hero=True))
    return _trick(action, telegraph, "Dodge it, or shove its maker over first.")


def singling_out(
    name: str,
    telegraph: str,
    level: int,
    damage_type: OptionalDamageType = "psychic",
    weight: float = KEEPER_WEIGHT,
) -> Trait:
    """Return a harm that no armour stops, for a hero who stays in sight."""
    save = Save("Charisma", (_damage(level, weight, damage_type),), dc=_dc(level), half=True)
    announced = Announcement(spoiled_by=("blinded",), at_hero=True)
    action = Action(name, (save,), announced=announced, sight="target")
    return _trick(action, telegraph, "Hide, and it comes to nothing.")


def heave(
    name: str,
    telegraph: str,
    level: int,
    damage_type: OptionalDamageType = "bludgeoning",
    weight: float = KEEPER_WEIGHT,
    *,
    breaks_at: int = 0,
) -> Trait:
    """Return a load for the whole party, whose bearer is easy to shove over.

    ``breaks_at`` is the damage in one round that spills it, if not the usual for the level.
    """
    save = Save("Constitution", (_damage(level, weight, damage_type),), dc=_dc(level), half=True)
    announced = Announcement(spoiled_by=("prone",), breaks_at=breaks_at or _mighty_blow(level))
    action = Action(name, (save,), targets=HUGE_AREA, announced=announced)
    trick = _trick(action, telegraph, "Shove its unsteady bearer over, or hit very hard.")
    return replace(trick, modifiers=disadvantage("Strength checks", "Dexterity checks"))


def riposte(
    name: str,
    telegraph: str,
    level: int,
    damage_type: OptionalDamageType = "piercing",
    weight: float = KEEPER_WEIGHT,
) -> Trait:
    """Return a guard that strikes a hero back, if that hero hurts its keeper in the round."""
    save = Save("Constitution", (_damage(level, weight, damage_type),), dc=_dc(level), half=True)
    action = Action(name, (save,), announced=Announcement(at_hero=True, provoked=True))
    return _trick(action, telegraph, "Hold your blow for a round, or spend it on another foe.")


def blast(
    name: str,
    telegraph: str,
    level: int,
    damage_type: OptionalDamageType = "fire",
    weight: float = KEEPER_WEIGHT,
    *,
    chokes: bool = True,
) -> Trait:
    """Return a blast at the whole party. Dodging is cover, and a hard round may choke it."""
    save = Save("Dexterity", _dodgeable(level, weight, damage_type), dc=_dc(level), half=True)
    announced = Announcement(breaks_at=_mighty_blow(level) if chokes else 0)
    action = Action(name, (save,), targets=HUGE_AREA, announced=announced)
    answer = "Choke it off with your hardest blow, or dodge" if chokes else "Dodge"
    return _trick(action, telegraph, f"{answer} into cover.")


def trickster(base: Monster, name: str, *tricks: Trait, **changes: Any) -> Monster:
    """Return a foe of the dungeon's own: a stat block with tricks, and any other fields changed."""
    squints = any(action.sight for trick in tricks for action in trick.actions)
    fields = {
        "name": name,
        "aliases": (),
        "emblem": base.emblem or base.name,
        "skills": {**base.skills, "perception": SQUINT} if squints else base.skills,
        "unlisted": True,
        **changes,
    }
    monster = replace(base, **fields)
    return replace(monster, traits=(*monster.traits, *tricks))


def _trick(action: Action, telegraph: str, answer: str) -> Trait:
    move = replace(action, recharge=RECHARGE, details=telegraph)
    return Trait(action.name, f"Announced a round ahead. {answer}", actions=(move,))


def _damage(level: int, weight: float, damage_type: OptionalDamageType) -> Damage:
    """Return damage that is about half dice, so that a player can count on what is announced."""
    average = weight * (4 + 7 * level)
    number = max(1, round(average / 7))
    return Damage(Dice(number, 6, max(0, round(average - 3.5 * number))), damage_type)


def _dodgeable(level: int, weight: float, damage_type: OptionalDamageType) -> tuple[Damage, ...]:
    graze = Damage(Dice(0, 0, max(1, round(weight * GRAZE * (4 + 7 * level)))), damage_type)
    brunt = _damage(level, weight * (1 - GRAZE), damage_type)
    return replace(brunt, never=(DODGING.name,)), graze


def _dc(level: int) -> int:
    return 14 + level // 3


def _mighty_blow(level: int) -> int:
    """Return the damage of a very good round, for a hero and a hireling."""
    return 6 + 4 * level
