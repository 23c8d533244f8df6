"""The expected result of an action. It labels the player's options and guides the tactics.

A forecast never decides a battle or its odds: those come from playing the real rules.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from app.rules.core.caching import cached
from app.rules.core.d20 import ADVANTAGE
from app.rules.engine.advantage import Situation, attack_advantage, filter_matches, save_advantage
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Cost,
    Cure,
    Damage,
    Effect,
    Heal,
    Paid,
    Save,
    Special,
)

# Any amount that halves exactly will do to measure the share of damage that gets through.
_SAMPLE_DAMAGE = 4


@dataclass
class Forecast:
    """The expected result on one target."""

    chance: float = 1.0  # of the first attack hitting, or the first save failing
    damage: float = 0.0
    variance: float = 0.0  # of the damage
    harmless: float = 1.0  # the chance of no damage at all
    rolls: int = 0  # the number of attack rolls and saves
    paid: list[tuple[Cost, float]] = field(default_factory=list)  # on a hit, with its chance
    riders: dict[str, list[Damage]] = field(default_factory=dict)  # what triggers add to a hit
    # The effects other than damage, each with its chance of happening.
    others: list[tuple[Apply | Heal | Cure | Special, float]] = field(default_factory=list)


@cached(max_entries=4096)
def forecast(
    action: Action, actor: EffectiveStats, target: EffectiveStats, situation: Situation
) -> Forecast:
    """Forecast an action on one target. The result is shared, so leave it unchanged."""
    if target.ward_against(action):
        return Forecast(chance=0.0)
    forecaster = _Forecaster(actor, target, situation, follows=action.needs == "attack")
    for effect in action.effects:
        forecaster.add_step(effect)
    return forecaster.forecast


def hit_chance(
    attack: Attack, actor: EffectiveStats, target: EffectiveStats, advantage: int
) -> float:
    """Return an attack's chance to hit."""
    needed = target.armor_class - attack.bonus
    faces = [
        min(actor.lowest_critical, max(2, needed - extra))
        for extra in _extra_faces(actor.attack_die)
    ]
    return sum(chance_of_at_least(face, advantage) for face in faces) / len(faces)


def fail_chance(save: Save, target: EffectiveStats) -> float:
    """Return the chance that a saving throw fails."""
    if f"{save.ability} saves" in target.fails:
        return 1.0
    faces = [
        save.dc - target.saves[save.ability] - extra for extra in _extra_faces(target.save_die)
    ]
    return 1 - sum(chance_of_at_least(face, save_advantage(save, target)) for face in faces) / len(
        faces
    )


class _Forecaster:
    def __init__(
        self, actor: EffectiveStats, target: EffectiveStats, situation: Situation, *, follows: bool
    ) -> None:
        self._follows = follows  # an attack, which may have used up what comes once a turn
        self.actor = actor
        self.target = target
        self.situation = situation
        self.forecast = Forecast()
        self._fired: dict[str, float] = {}  # the chance that each trigger has fired so far
        self._landing = 1.0  # the chance that the latest roll succeeds

    def add_step(self, effect: Effect) -> None:
        """Add one of an action's own effects, whose luck is independent of the others'."""
        result, before = self.forecast, self.forecast.damage
        self._landing = 1.0
        self.add_effects((effect,), 1.0)
        damage, lands = result.damage - before, self._landing
        if damage > 0 and isinstance(effect, Save) and effect.half:
            result.variance += lands * (1 - lands) * (damage / (1 + lands)) ** 2
            result.harmless = 0.0
        elif damage > 0 and lands:
            result.variance += damage**2 * (1 - lands) / lands
            result.harmless *= 1 - lands

    def add_effects(self, effects: Iterable[Effect], chance: float, critical: float = 0.0) -> None:
        """Add effects, given the chance that they happen and the chance that they are critical."""
        for effect in effects:
            if not self.target.is_affected_by(effect):
                continue
            match effect:
                case Attack():
                    self._attack(effect, chance)
                case Save():
                    self._save(effect, chance)
                case Damage():
                    self._damage(effect, chance, critical)
                case Paid():
                    self.forecast.paid.append((effect.cost, chance))
                    self.add_effects(effect.effects, chance, critical)
                case Apply() | Heal() | Cure() | Special():
                    self._other(effect, chance)

    def _attack(self, attack: Attack, chance: float) -> None:
        advantage = attack_advantage(attack, self.actor, self.target, self.situation)
        hit = self._count_roll(hit_chance(attack, self.actor, self.target, advantage))
        helpless = "helpless" in self.target.states and not attack.ranged
        critical = hit if helpless else chance_of_at_least(self.actor.lowest_critical, advantage)
        self.add_effects(attack.on_hit, chance * hit, chance * critical)
        for trigger in self.actor.triggers.get("hit", ()):
            due = filter_matches(
                trigger, attack, advantage, self.actor, self.target, self.situation
            )
            unspent = 1 - self._fired.get(trigger.name, hit * self._follows) * trigger.once
            if due:
                self._fired[trigger.name] = 1 - unspent * (1 - hit)
                riders = [effect for effect in trigger.effects if isinstance(effect, Damage)]
                self.forecast.riders[trigger.name] = riders
                self.add_effects(riders, chance * hit * unspent, chance * critical * unspent)
        self._landing = hit

    def _save(self, save: Save, chance: float) -> None:
        fails = self._count_roll(fail_chance(save, self.target))
        self.add_effects(save.on_fail, chance * fails)
        if save.half:
            halved = [effect for effect in save.on_fail if isinstance(effect, Damage)]
            # Evasion takes half off a failure, where anyone else adds half for a success.
            share = -fails if self.target.evades(save) else 1 - fails
            self.add_effects(halved, chance * share / 2)
        self._landing = fails

    def _damage(self, damage: Damage, chance: float, critical: float) -> None:
        number, sides, bonus = damage.dice
        mean = (sides + 1) / 2
        rerolled = min(damage.max_rerolls, number * damage.reroll / sides) if sides else 0
        dice = number * mean + rerolled * (sides - damage.reroll) / 2
        expected = chance * max(0, dice + bonus) + critical * (dice + damage.critical_dice * mean)
        share = (
            self.target.damage_taken(_SAMPLE_DAMAGE, damage.damage_type, damage.magic)
            / _SAMPLE_DAMAGE
        )
        self.forecast.damage += expected * share
        self.forecast.variance += abs(chance) * number * max(0, sides**2 - 1) / 12 * share**2

    def _other(self, effect: Apply | Heal | Cure | Special, chance: float) -> None:
        self.forecast.others.append((effect, chance))
        if isinstance(effect, Apply) and effect.on_self and not self.forecast.rolls:
            # A condition gained before the first attack, such as reckless, affects the attacks.
            conditions = (*self.actor.conditions, effect.condition)
            self.actor = effective_stats(self.actor.profile, conditions)

    def _count_roll(self, chance: float) -> float:
        if not self.forecast.rolls:
            self.forecast.chance = chance
        self.forecast.rolls += 1
        return chance


def _extra_faces(sides: int) -> range:
    """Return the faces of a bonus die: negative for a penalty die, and just 0 for no die."""
    return range(1, sides + 1) if sides > 0 else range(sides, 0) if sides else range(1)


def chance_of_at_least(face: int, advantage: int) -> float:
    """Return the chance that a d20 shows this face or a higher one."""
    once = min(1.0, max(0.0, (21 - face) / 20))
    if not advantage:
        return once
    return 1 - (1 - once) ** 2 if advantage == ADVANTAGE else once**2
