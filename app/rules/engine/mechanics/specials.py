"""Special effects of actions, each beside the appraisal by which the tactics price it."""

from app.rules.core.dice import Dice
from app.rules.engine.advantage import advantage_on
from app.rules.engine.ai.tactics import Appraisal
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.damage import drop_to_zero, regain_hit_points
from app.rules.engine.effects import resolve_effects
from app.rules.engine.events import Fled, OrderFailed, StealthRolled, Unaffected, UsesSpent
from app.rules.engine.rolls import d20
from app.rules.engine.state import REACTION, Combatant, EffectContext, Events
from app.rules.schema.actions import Apply, Cost, Heal, Special

# The share of a round's damage that striking unseen adds.
HIDING_GAIN = 0.4
POOR_ROLL = 0.9


def hide(special: Special, context: EffectContext) -> Events:
    """Hide, on a Stealth check against the sharpest foe's passive Perception."""
    actor = context.actor
    dc = _sharpest(context.battle.foes_of(actor))
    advantage = advantage_on(actor.stats, "checks", "stealth")
    roll = d20(context, actor, actor.stats.profile.stealth, advantage)
    yield StealthRolled(actor, roll, dc)
    if roll.total >= dc:
        yield from resolve_effects(special.effects, context)


def hiding_worth(special: Special, valuation: Valuation, actor: Combatant) -> float:
    """Price hiding by what the next attack gains."""
    if actor.stats.unseen:
        return 0.0
    chance = (21 + actor.stats.profile.stealth - _sharpest(valuation.foes)) / 20
    return min(1.0, chance) * HIDING_GAIN * valuation.strength(actor)


def flee(special: Special, context: EffectContext) -> Events:
    """Run. Once the ranks have closed, each foe who can see it coming gets a parting blow."""
    actor = context.actor
    clear = context.battle.round == 1 or actor.stats.unseen or "disengaged" in actor.stats.states
    for foe in [] if clear else context.battle.foes_of(actor):
        attack = foe.stats.strike(melee=True)
        able = foe.stats.can_act and "no reactions" not in foe.stats.states
        if attack and able and REACTION not in foe.used and actor.hp:
            yield from resolve_effects((attack,), context.between(foe, actor))
    if actor.hp and actor.stats.can_act and "held" not in actor.stats.states:
        yield Fled(actor)
    elif actor.hp:
        yield OrderFailed(actor, special.mechanic)


def overwhelm(special: Special, context: EffectContext) -> Events:
    """Roll a number of hit points, and affect the weakest foes whose own add up to no more."""
    victims = _overwhelmed(
        special, context.battle.foes_of(context.actor), context.roller.roll(special.dice)
    )
    for foe in victims:
        yield from resolve_effects(special.effects, context.between(context.actor, foe))
    if not victims:
        yield Unaffected(context.target)


def overwhelming_worth(special: Special, valuation: Valuation, _target: Combatant) -> float:
    """Price it on a poorish roll, since a roll that falls short does nothing at all."""
    return sum(
        valuation.condition(effect, foe, late=False)
        for foe in _overwhelmed(special, valuation.foes, int(special.dice.average * POOR_ROLL))
        for effect in _applied(special)
    )


def destroy(special: Special, context: EffectContext) -> Events:
    """Destroy a creature of challenge up to half the special's number."""
    if _destructible(special, context.target):
        yield from drop_to_zero(context)


def destroying_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Price it as the damage that it saves dealing."""
    return target.hp * _destructible(special, target)


def preserve(special: Special, context: EffectContext) -> Events:
    """Heal, but to no more than half the maximum."""
    yield regain_hit_points(context.target, _preserved(special, context.target))


def preserving_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Price it as the healing that it comes to."""
    return valuation.healing(Heal(Dice(0, 0, _preserved(special, target))), target)


def stock(special: Special, context: EffectContext) -> Events:
    """Fill a pool up to the special's number."""
    missing = special.dice.bonus - context.actor.uses_left.get(special.pool, 0)
    yield UsesSpent(context.actor, Cost(special.pool, -missing))


def stocking_worth(special: Special, valuation: Valuation, actor: Combatant) -> float:
    """Price a new use as half a round's damage, if there is time to use it."""
    wanted = not actor.uses_left.get(special.pool) and valuation.rounds_to_win > 2
    return valuation.strength(actor) / 2 * wanted


def _sharpest(foes: list[Combatant]) -> int:
    return max((foe.stats.profile.perception for foe in foes), default=0)


def _applied(special: Special) -> list[Apply]:
    return [effect for effect in special.effects if isinstance(effect, Apply)]


def _overwhelmed(special: Special, foes: list[Combatant], hit_points: int) -> list[Combatant]:
    victims = []
    for foe in sorted(foes, key=lambda foe: foe.hp):
        open_to = (
            foe.stats.is_affected_by(it) and not foe.stats.is_immune_to(it.condition)
            for it in _applied(special)
        )
        if foe.stats.can_act and all(open_to) and foe.hp <= hit_points:
            victims.append(foe)
            hit_points -= foe.hp
    return victims


def _destructible(special: Special, target: Combatant) -> bool:
    challenge = target.profile.challenge
    return challenge is not None and challenge <= special.dice.bonus / 2


def _preserved(special: Special, target: Combatant) -> int:
    return max(0, min(special.dice.bonus, target.max_hp // 2 - target.hp))


SPECIALS = {
    mechanic.__name__: mechanic for mechanic in (hide, flee, overwhelm, destroy, preserve, stock)
}
APPRAISALS: dict[str, Appraisal] = {
    "hide": hiding_worth,
    "overwhelm": overwhelming_worth,
    "destroy": destroying_worth,
    "preserve": preserving_worth,
    "stock": stocking_worth,
}
