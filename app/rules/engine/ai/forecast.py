"""What an action can be expected to do. It labels the player's options and guides the tactics.

A forecast never decides a fight or its odds: those come from playing the real rules.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from app.rules.core.d20 import ADVANTAGE
from app.rules.engine.advantage import Situation, attack_advantage, filter_matches, save_advantage
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Cure,
    Damage,
    Effect,
    Heal,
    Paid,
    Save,
    Special,
)

# Any amount that halves and doubles cleanly, to read off what share of damage gets through.
_SAMPLE = 4


@dataclass(slots=True)
class Forecast:
    """The expected result on one target."""

    chance: float = 1.0  # of the first attack hitting, or the first save failing
    damage: float = 0.0
    blows: int = 0
    riders: dict[str, list[Damage]] = field(default_factory=dict)  # what triggers add to a hit
    # The rest, each with its chance of happening.
    others: list[tuple[Apply | Heal | Cure | Special, float]] = field(default_factory=list)


@lru_cache(maxsize=4096)
def forecast(
    action: Action, mine: EffectiveStats, theirs: EffectiveStats, now: Situation
) -> Forecast:
    """Forecast an action on one target. The result is shared, so leave it unchanged."""
    forecaster = _Forecaster(mine, theirs, now)
    forecaster.add_effects(action.effects, 1.0)
    return forecaster.forecast


def hit_chance(
    attack: Attack, mine: EffectiveStats, theirs: EffectiveStats, advantage: int
) -> float:
    """Give an attack's chance to hit."""
    needed = theirs.armor_class - attack.bonus
    faces = [min(mine.lowest_critical, max(2, needed - it)) for it in _extras(mine.attack_die)]
    return sum(_at_least(face, advantage) for face in faces) / len(faces)


def fail_chance(save: Save, theirs: EffectiveStats) -> float:
    """Give the chance that a saving throw fails."""
    if f"{save.ability} saves" in theirs.fails:
        return 1.0
    faces = [save.dc - theirs.saves[save.ability] - it for it in _extras(theirs.save_die)]
    return 1 - sum(_at_least(face, save_advantage(save, theirs)) for face in faces) / len(faces)


class _Forecaster:
    def __init__(self, mine: EffectiveStats, theirs: EffectiveStats, now: Situation) -> None:
        self.mine, self.theirs, self.now = mine, theirs, now
        self.forecast = Forecast()
        self._fired: dict[str, float] = {}

    def add_effects(self, effects: Iterable[Effect], chance: float, critical: float = 0.0) -> None:
        """Add effects that happen with a chance, and are critical with a smaller one."""
        for effect in effects:
            if not self.theirs.is_affected_by(effect):
                continue
            match effect:
                case Attack():
                    self._attack(effect, chance)
                case Save():
                    self._save(effect, chance)
                case Damage():
                    self._damage(effect, chance, critical)
                case Paid():
                    self.add_effects(effect.effects, chance, critical)
                case Apply() | Heal() | Cure() | Special():
                    self._other(effect, chance)

    def _attack(self, attack: Attack, chance: float) -> None:
        advantage = attack_advantage(attack, self.mine, self.theirs, self.now)
        hit = self._note(hit_chance(attack, self.mine, self.theirs, advantage))
        helpless = "helpless" in self.theirs.states and not attack.ranged
        critical = hit if helpless else _at_least(self.mine.lowest_critical, advantage)
        self.add_effects(attack.on_hit, chance * hit, chance * critical)
        for trigger in self.mine.triggers.get("hit", ()):
            due = filter_matches(trigger, attack, advantage, self.mine, self.theirs, self.now)
            unspent = 1 - self._fired.get(trigger.name, 0.0) * trigger.once
            if due:
                self._fired[trigger.name] = 1 - unspent * (1 - hit)
                riders = [effect for effect in trigger.effects if isinstance(effect, Damage)]
                self.forecast.riders[trigger.name] = riders
                self.add_effects(riders, chance * hit * unspent, chance * critical * unspent)

    def _save(self, save: Save, chance: float) -> None:
        fails = self._note(fail_chance(save, self.theirs))
        self.add_effects(save.on_fail, chance * fails)
        if save.half:
            halved = [effect for effect in save.on_fail if isinstance(effect, Damage)]
            self.add_effects(halved, chance * (1 - fails) / 2)

    def _damage(self, damage: Damage, chance: float, critical: float) -> None:
        number, sides, bonus = damage.dice
        mean = (sides + 1) / 2
        rerolled = min(damage.max_rerolls, number * damage.reroll / sides) if sides else 0
        dice = number * mean + rerolled * (sides - damage.reroll) / 2
        expected = chance * max(0, dice + bonus) + critical * (dice + damage.critical_dice * mean)
        share = self.theirs.damage_taken(_SAMPLE, damage.damage_type, damage.magic) / _SAMPLE
        self.forecast.damage += expected * share

    def _other(self, effect: Apply | Heal | Cure | Special, chance: float) -> None:
        self.forecast.others.append((effect, chance))
        if isinstance(effect, Apply) and effect.on_self and not self.forecast.blows:
            # Taken before the first blow, such as recklessness, so the blows gain by it.
            self.mine = effective_stats(
                self.mine.profile, (*self.mine.conditions, effect.condition)
            )

    def _note(self, chance: float) -> float:
        if not self.forecast.blows:
            self.forecast.chance = chance
        self.forecast.blows += 1
        return chance


def _extras(sides: int) -> range:
    return range(1, sides + 1) if sides > 0 else range(sides, 0) if sides else range(1)


def _at_least(face: int, advantage: int) -> float:
    once = min(1.0, max(0.0, (21 - face) / 20))
    return once if not advantage else 1 - (1 - once) ** 2 if advantage == ADVANTAGE else once**2
