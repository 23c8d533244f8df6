"""Rolling a bound attack, damage or healing, with no target: the game master has that."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.rules.core.roller import Roller
from app.rules.engine.advantage import attack_advantage
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Attack, Damage, Effect, Heal, Save
from app.rules.sheet.breakdown import Term
from app.rules.table.d20_rolls import Tester
from app.rules.table.damage_rolls import Rider, add_rider
from app.rules.table.hits import NEUTRAL, TARGET, automatic_riders
from app.rules.table.rolls import TableRoll, dice_part, explained, flat_parts, new_roll


class Blow(NamedTuple):
    """An attack, and the terms that explain its bonuses to hit and to damage."""

    attack: Attack
    to_hit: Sequence[Term] = ()
    to_damage: Sequence[Term] = ()

    def riders(self, stats: EffectiveStats) -> list[Rider]:
        """Return all that a hit does without the player's choosing."""
        attack = self.attack
        return [
            Rider("", attack.on_hit[:1], self.to_damage),
            Rider("" if attack.spell else attack.name, attack.on_hit[1:]),
            *(automatic_riders(attack, stats) if attack.on_hit else ()),
        ]


def roll_effects(
    title: str, effects: Sequence[Effect], stats: EffectiveStats, roller: Roller, mode: int = 0
) -> list[TableRoll]:
    """Roll all that some bound effects call for: each attack, the damage, and any healing.

    ``mode`` is the ADVANTAGE or DISADVANTAGE that the player asks for.
    """
    saves = [effect for effect in effects if isinstance(effect, Save)]
    direct = [*effects, *(effect for save in saves for effect in save.on_fail)]
    attacks = [effect for effect in effects if isinstance(effect, Attack)]
    rolls = [roll_attack(title, Blow(attack), Tester(stats, roller, mode)) for attack in attacks]
    if any(isinstance(effect, Damage) for effect in direct):
        rolls.append(roll_damage(title, effects, roller))
    return rolls + [roll_healing(title, heal, roller) for heal in direct if isinstance(heal, Heal)]


def roll_attack(title: str, blow: Blow, tester: Tester) -> TableRoll:
    """Roll an attack, and the damage that it does if it hits."""
    attack, stats = blow.attack, tester.stats
    advantage = attack_advantage(attack, tester.asking("attacks"), TARGET, NEUTRAL)
    terms = explained(attack.bonus, blow.to_hit, "spell attack" if attack.spell else "")
    die = tester.extra_die("attack die", stats.attack_die)
    roll, natural = tester.roll(title, terms, advantage, die)
    kinds = ("attacks", "ranged attacks" if attack.ranged else "melee attacks")
    roll["notes"] += tester.explain_mode(kinds, *[attack.name] * attack.disadvantage)
    if not stats.can_act:
        roll["notes"].append("You are incapacitated, and cannot take actions.")
    if natural == 1:
        roll["verdict"] = "miss"
        return roll
    critical = natural >= stats.lowest_critical
    roll["verdict"] = "critical hit" if critical else ""
    for rider in blow.riders(stats):
        add_rider(roll, rider, tester.roller, critical=critical)
    return roll


def roll_damage(title: str, effects: Iterable[Effect], roller: Roller) -> TableRoll:
    """Roll the damage among some effects, and say what a save does to it."""
    roll = new_roll(title)
    harmful = [effect for effect in effects if isinstance(effect, Damage | Save)]
    add_rider(roll, Rider("", harmful), roller)
    return roll


def roll_healing(title: str, heal: Heal, roller: Roller) -> TableRoll:
    """Roll hit points, or temporary hit points."""
    number, sides, bonus = heal.dice
    dice = [dice_part(sides, roller.dice(number, sides))] if number else []
    gain = "Temporary hit points." if heal.temporary else "Hit points regained."
    roll = new_roll(title, [*dice, *flat_parts([Term(bonus, "")])], [gain])
    roll["total"] = max(0, roll["total"])
    return roll
