"""What the mechanics of monsters share: counters, contexts and the worth of nested effects."""

from collections.abc import Generator, Iterable

from app.rules.core.events import Event
from app.rules.engine.ai.forecast import fail_chance
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.events import UsesSpent
from app.rules.engine.state import ActiveCondition, Combatant, EffectContext
from app.rules.schema.actions import Apply, Cost, Damage, Effect, Save, Trigger

# Counters are kept among a combatant's pools, so that a snapshot saves them.
_TALLIED_TURN = "turn of the last wound"
_TALLIED_DAMAGE = "damage in that turn"


def set_counter(fighter: Combatant, counter: str, value: int) -> UsesSpent:
    """Return the event that sets one of a combatant's counters."""
    return UsesSpent(fighter, Cost(counter, fighter.uses_left.get(counter, 0) - value))


def turn_of(context: EffectContext) -> int:
    """Return a number that stands for the actor's turn in this round."""
    return context.battle.round * len(context.battle.fighters) + context.actor.index + 1


def damage_reaches(threshold: int, context: EffectContext) -> Generator[Event, None, bool]:
    """Add to the damage that the target took in this turn. Return whether that crosses a line."""
    target, turn = context.target, turn_of(context)
    same_turn = target.uses_left.get(_TALLIED_TURN) == turn
    before = target.uses_left.get(_TALLIED_DAMAGE, 0) if same_turn else 0
    yield set_counter(target, _TALLIED_TURN, turn)
    yield set_counter(target, _TALLIED_DAMAGE, before + context.damage)
    return before < threshold <= before + context.damage


def apart(context: EffectContext, actor: Combatant, target: Combatant) -> EffectContext:
    """Return a new context whose effects are no part of any action."""
    return EffectContext(context.battle, context.roller, context.mechanics, actor, target)


def cause_of(trigger: Trigger, bearer: Combatant) -> ActiveCondition | None:
    """Return the condition that a trigger belongs to, unless it has ended."""
    causes = (active for active in bearer.conditions if active.condition.name == trigger.name)
    return next(causes, None)


def saves_in(effects: Iterable[Effect]) -> list[Save]:
    """Return those of the effects that are saving throws."""
    return [effect for effect in effects if isinstance(effect, Save)]


def worth_of(effects: Iterable[Effect], valuation: Valuation, target: Combatant) -> float:
    """Value the saves, damage and conditions inside a special, which a forecast does not see."""
    worth, stats = 0.0, target.stats
    for effect in filter(stats.is_affected_by, effects):
        if isinstance(effect, Save):
            worth += fail_chance(effect, stats) * worth_of(effect.on_fail, valuation, target)
        elif isinstance(effect, Damage):
            worth += stats.damage_taken(int(effect.dice.average), effect.damage_type, effect.magic)
        elif isinstance(effect, Apply) and not effect.on_self:
            worth += valuation.condition(effect, target, late=False)
    return worth
