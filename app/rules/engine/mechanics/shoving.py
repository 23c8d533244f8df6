"""Shoving: a contest of Athletics, against the better of the target's Athletics and Acrobatics."""

from app.rules.core.caching import cached
from app.rules.engine.advantage import advantage_on
from app.rules.engine.ai.forecast import chance_of_at_least
from app.rules.engine.ai.tactics import Appraisal
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import ContestRolled, Unaffected
from app.rules.engine.rolls import d20
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Apply, Special
from app.rules.schema.monsters import SIZES


def shove(special: Special, context: EffectContext) -> Events:
    """Resolve the effects if the actor wins the contest. One who cannot act does not resist."""
    actor, target = context.actor, context.target
    if not _can_shove(special, actor.stats, target.stats):
        yield Unaffected(target)
        return
    won = True
    if target.stats.can_act:
        roll = d20(context, actor, *_athletics(actor.stats))
        against = d20(context, target, *_footing(target.stats))
        won = roll.total > against.total
        yield ContestRolled(actor, target, roll, against, won)
    if won:
        yield from resolve_effects(special.effects, context)


def shove_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as its conditions, by the chance of the contest."""
    applied = (effect for effect in special.effects if isinstance(effect, Apply))
    gain = sum(valuation.condition(effect, target, late=False) for effect in applied)
    return gain * shove_chance(special, valuation.actor.stats, target.stats)


@cached(max_entries=512)
def shove_chance(special: Special, actor: EffectiveStats, target: EffectiveStats) -> float:
    """Return the chance that a shove works. A tie leaves the target standing."""
    if not _can_shove(special, actor, target):
        return 0.0
    if not target.can_act:
        return 1.0
    (bonus, advantage), (footing, resists) = _athletics(actor), _footing(target)
    return sum(
        (chance_of_at_least(face, resists) - chance_of_at_least(face + 1, resists))
        * chance_of_at_least(face + footing - bonus + 1, advantage)
        for face in range(1, 21)
    )


def _can_shove(special: Special, actor: EffectiveStats, target: EffectiveStats) -> bool:
    """Return whether the target is at most one size larger, and could be affected."""
    applied = (effect for effect in special.effects if isinstance(effect, Apply))
    fits = SIZES.index(target.profile.size) <= SIZES.index(actor.profile.size) + 1
    return fits and not any(target.is_immune_to(effect.condition) for effect in applied)


def _athletics(stats: EffectiveStats) -> tuple[int, int]:
    """Return the bonus and the advantage of a Strength (Athletics) check."""
    return stats.profile.athletics, advantage_on(stats, "checks", "Strength checks")


def _footing(stats: EffectiveStats) -> tuple[int, int]:
    nimble = stats.profile.acrobatics, advantage_on(stats, "checks", "Dexterity checks")
    return max(_athletics(stats), nimble)


SPECIALS = {"shove": shove}
APPRAISALS: dict[str, Appraisal] = {"shove": shove_worth}
