"""Rolling a bound attack, damage or healing, with no target: the game master has that."""

from collections.abc import Iterable, Sequence

from app.rules.core.d20 import roll_d20
from app.rules.core.dice import Roller
from app.rules.engine.rolls import damage_faces
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Attack, Damage, Effect, Heal, Save
from app.rules.sheet.breakdown import Term
from app.rules.table.rolls import (
    Harm,
    TableRoll,
    damage_total,
    dice_part,
    flat_parts,
    new_roll,
    sum_of,
)


def roll_effects(
    title: str, effects: Sequence[Effect], stats: EffectiveStats, roller: Roller, mode: int = 0
) -> list[TableRoll]:
    """Roll all that some bound effects call for: each attack, the damage, and any healing.

    ``mode`` is the ADVANTAGE or DISADVANTAGE that the player asks for.
    """
    saves = [effect for effect in effects if isinstance(effect, Save)]
    direct = [*effects, *(effect for save in saves for effect in save.on_fail)]
    attacks = [effect for effect in effects if isinstance(effect, Attack)]
    rolls = [roll_attack(title, attack, stats, roller, mode) for attack in attacks]
    if any(isinstance(effect, Damage) for effect in direct):
        rolls.append(roll_damage(title, direct, roller))
    return rolls + [roll_healing(title, heal, roller) for heal in direct if isinstance(heal, Heal)]


def roll_attack(
    title: str, attack: Attack, stats: EffectiveStats, roller: Roller, mode: int = 0
) -> TableRoll:
    """Roll an attack, and the damage that it does if it hits."""
    rolled = roll_d20(roller, attack.bonus, mode, stats.attack_die, lucky=stats.lucky)
    parts = [dice_part(20, [rolled.natural]), *flat_parts([Term(rolled.bonus + rolled.extra, "")])]
    roll = new_roll(title, parts)
    roll["damage"] = _harms(attack.on_hit, roller, rolled.natural >= stats.lowest_critical)
    return roll


def roll_damage(title: str, effects: Iterable[Effect], roller: Roller) -> TableRoll:
    """Roll the damage among some effects."""
    roll = new_roll(title)
    roll["damage"] = _harms(effects, roller, critical=False)
    roll["total"] = damage_total(roll)
    return roll


def roll_healing(title: str, heal: Heal, roller: Roller) -> TableRoll:
    """Roll hit points, or temporary hit points."""
    number, sides, bonus = heal.dice
    dice = [dice_part(sides, roller.dice(number, sides))] if number else []
    gain = "Temporary hit points." if heal.temporary else "Hit points regained."
    roll = new_roll(title, [*dice, *flat_parts([Term(bonus, "")])], [gain])
    roll["total"] = max(0, roll["total"])
    return roll


def _harms(effects: Iterable[Effect], roller: Roller, critical: bool) -> list[Harm]:
    harms = []
    for damage in (effect for effect in effects if isinstance(effect, Damage)):
        faces, rerolled = damage_faces(damage, critical, roller)
        parts = [dice_part(damage.dice.sides, faces, dropped=rerolled)] if faces else []
        parts += flat_parts([Term(damage.dice.bonus, "")])
        amount = max(0, sum_of(parts))
        harms.append(Harm(damage_type=damage.damage_type, only="", amount=amount, parts=parts))
    return harms
