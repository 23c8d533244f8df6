"""Damage at the table, where the game master has the target and applies its resistances."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from app.rules.core.dice import Dice
from app.rules.core.roller import Roller
from app.rules.engine.rolls import damage_faces, extra_dice
from app.rules.schema.actions import Apply, Damage, Effect, Save
from app.rules.sheet.breakdown import Term
from app.rules.table.rolls import (
    Harm,
    TableRoll,
    damage_total,
    dice_part,
    explained,
    flat_parts,
    sum_of,
)


class Rider(NamedTuple):
    """Effects of a hit that have one reason. ``terms`` explain the first one's bonus."""

    reason: str
    effects: Sequence[Effect]
    terms: Sequence[Term] = ()


def add_rider(roll: TableRoll, rider: Rider, roller: Roller, *, critical: bool = False) -> None:
    """Roll a rider's damage into a roll, and note what else it does."""
    for index, effect in enumerate(rider.effects):
        if isinstance(effect, Damage) and (critical or not effect.critical_only):
            _add_damage(
                roll, effect, rider._replace(terms=()) if index else rider, roller, critical
            )
        elif isinstance(effect, Save):
            roll["notes"].append(_describe_save(effect))
            add_rider(roll, Rider(rider.reason, list(_failure_damage(effect))), roller)
        elif isinstance(effect, Apply) and not effect.on_self:
            roll["notes"].append(f"The target is {effect.condition.name}.")
    if not roll["d20"]:
        roll["total"] = damage_total(roll)


def critical_part(rider: Rider) -> Rider:
    """Return only the dice that a critical hit adds to a rider."""
    damages = [effect for effect in rider.effects if isinstance(effect, Damage)]
    extras = [
        replace(damage, dice=Dice(extra_dice(damage), damage.dice.sides), critical_dice=0)
        for damage in damages
        if extra_dice(damage)
    ]
    return Rider(f"critical {rider.reason or 'hit'}", extras)


def _add_damage(
    roll: TableRoll, damage: Damage, rider: Rider, roller: Roller, critical: bool
) -> None:
    faces, rerolled = damage_faces(damage, critical, roller)
    exempt = f" (not to {' or '.join(damage.never)})" if damage.never else ""
    reason = f"{rider.reason}{exempt}".strip()
    harm = _harm_for(roll, damage)
    if faces:
        harm["parts"].append(dice_part(damage.dice.sides, faces, reason, rerolled))
    harm["parts"] += flat_parts(explained(damage.dice.bonus, rider.terms, "" if faces else reason))
    harm["amount"] = max(0, sum_of(harm["parts"]))


def _harm_for(roll: TableRoll, damage: Damage) -> Harm:
    """Return the line of a roll that some damage joins, adding it if there is none."""
    harms = roll["damage"]
    damage_type = damage.damage_type or (harms[0]["damage_type"] if harms else "")
    only = " or ".join(damage.only)
    for harm in harms:
        if (harm["damage_type"], harm["only"]) == (damage_type, only):
            return harm
    harms.append(Harm(damage_type=damage_type, only=only, amount=0, parts=[]))
    return harms[-1]


def _failure_damage(save: Save) -> Iterator[Damage]:
    return (effect for effect in save.on_fail if isinstance(effect, Damage))


def _describe_save(save: Save) -> str:
    stakes = list(_conditions(save.on_fail))
    if any(_failure_damage(save)):
        stakes.append(f"{'half' if save.half else 'no'} damage on a success")
    return f"DC {save.dc} {save.ability} save{': ' if stakes else ''}{'; '.join(stakes)}."


def _conditions(effects: Iterable[Effect]) -> Iterator[str]:
    applied = (effect for effect in effects if isinstance(effect, Apply) and not effect.on_self)
    return (f"{effect.condition.name} on a failure" for effect in applied)
