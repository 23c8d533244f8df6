"""Special effects of actions, each followed by the function that values it for the tactics."""

import math
from typing import Final

from app.rules.engine.advantage import advantage_on
from app.rules.engine.ai.forecast import chance_of_at_least
from app.rules.engine.ai.tactics import Appraisal
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.damage import drop_to_zero, regain_hit_points
from app.rules.engine.effects import opportunity_attack, resolve_effects
from app.rules.engine.events import (
    Fled,
    OrderFailed,
    StealthRolled,
    Unaffected,
    UsesSpent,
    WeakestChosen,
)
from app.rules.engine.rolls import can_react, d20, roll_dice
from app.rules.engine.state import Combatant, EffectContext, Events
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Apply, Cost, Special

# What each sleeper loses of its worth, if all the other foes sleep too.
WAITING_TOGETHER: Final = 0.4
UNLIVING = ("undead", "construct")


def hide(special: Special, context: EffectContext) -> Events:
    """Apply the effects if a Stealth check meets the foes' highest passive Perception."""
    actor = context.actor
    dc = best_perception(context.battle.foes_of(actor))
    advantage = advantage_on(actor.stats, "checks", "Dexterity checks", "stealth")
    roll = d20(context, actor, actor.stats.profile.stealth, advantage)
    yield StealthRolled(actor, roll, dc)
    if roll.total >= dc:
        yield from resolve_effects(special.effects, context)


def hide_worth(special: Special, valuation: Valuation, actor: Combatant) -> float:
    """Value hiding as being unseen, by the chance of the check."""
    if actor.stats.unseen:
        return 0.0
    late = valuation.takes_action
    gain = sum([valuation.condition(effect, actor, late=late) for effect in _applied(special)])
    return hide_chance(actor.stats, best_perception(valuation.foes)) * gain


def hide_chance(stats: EffectiveStats, perception: int) -> float:
    """Return the chance that a Stealth check meets a passive Perception."""
    advantage = advantage_on(stats, "checks", "Dexterity checks", "stealth")
    return chance_of_at_least(perception - stats.profile.stealth, advantage)


def flee(special: Special, context: EffectContext) -> Events:
    """Flee. After round 1, each foe who sees it gets an opportunity attack, unless disengaged."""
    actor = context.actor
    safe = context.battle.round == 1 or "disengaged" in actor.stats.states
    for foe in [] if safe else context.battle.foes_of(actor):
        attack = foe.stats.best_melee_attack()
        if attack and can_react(foe) and foe.stats.sees(actor.stats) and actor.hp:
            yield from opportunity_attack(attack, context.between(foe, actor))
    if actor.hp and actor.stats.can_act and "held" not in actor.stats.states:
        yield Fled(actor)
    elif actor.hp:
        yield OrderFailed(actor, special.mechanic)


def affect_weakest(special: Special, context: EffectContext) -> Events:
    """Roll a total of hit points, and affect the weakest foes that fit in it, as sleep does."""
    foes = context.battle.foes_of(context.actor)
    name = context.action.name if context.action else "reach"
    total = yield from roll_dice(context, context.actor, name, special.dice)
    victims = _weakest(special, foes, total)
    yield WeakestChosen([(foe, foe.hp) for foe in victims], total)
    for foe in victims:
        yield from resolve_effects(special.effects, context.between(context.actor, foe))
    if not victims:
        yield Unaffected(context.target)


def affect_weakest_worth(special: Special, valuation: Valuation, _target: Combatant) -> float:
    """Value each victim by the chance that the roll reaches it, taken as even about its mean."""
    dice, worth, needed = special.dice, 0.0, 0
    reach = math.sqrt(dice.number * (dice.sides**2 - 1)) / 2 + 0.5
    victims = _weakest(special, valuation.foes, int(dice.average + reach))
    for foe in victims:
        needed += foe.hp
        chance = min(1.0, (dice.average + reach + 0.5 - needed) / (2 * reach))
        for effect in _applied(special):
            worth += chance * valuation.condition(effect, foe, late=False)
    # Each was valued as if it waited for all the rest to fall, but some of those will wait too.
    others_caught = max(0, len(victims) - 1) / max(1, len(valuation.foes) - 1)
    return worth * (1 - WAITING_TOGETHER * others_caught)


def destroy(special: Special, context: EffectContext) -> Events:
    """Destroy a creature whose challenge is at most half of the special's bonus."""
    if _destructible(special, context.target):
        yield from drop_to_zero(context)


def destroy_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as the damage that it saves dealing."""
    return target.hp * _destructible(special, target)


def heal_to_half(special: Special, context: EffectContext) -> Events:
    """Share the special's bonus among the target's side, healing nobody to more than half."""
    shares = _shares_of_healing(special, context.battle.sides[context.target.side])
    for ally, amount in shares or [(context.target, 0)]:
        yield regain_hit_points(ally, amount)


def heal_to_half_worth(special: Special, valuation: Valuation, target: Combatant) -> float:
    """Value it as the healing that it comes to."""
    shares = _shares_of_healing(special, valuation.battle.sides[target.side])
    return sum([valuation.healing(amount, ally) for ally, amount in shares])


def refill_pool(special: Special, context: EffectContext) -> Events:
    """Fill a pool up to the special's bonus."""
    missing = special.dice.bonus - context.actor.uses_left.get(special.pool, 0)
    yield UsesSpent(context.actor, Cost(special.pool, -missing))


def refill_pool_worth(special: Special, valuation: Valuation, actor: Combatant) -> float:
    """Value a new use as half a round's damage, if there is time to use it."""
    wanted = not actor.uses_left.get(special.pool) and valuation.rounds_to_win > 2
    return valuation.damage_per_round(actor) / 2 * wanted


def best_perception(foes: list[Combatant]) -> int:
    """Return the passive Perception that a hider has to meet."""
    return max((foe.stats.profile.perception for foe in foes), default=0)


def _applied(special: Special) -> list[Apply]:
    return [effect for effect in special.effects if isinstance(effect, Apply)]


def _weakest(special: Special, foes: list[Combatant], hit_points: int) -> list[Combatant]:
    victims = []
    for foe in sorted(foes, key=lambda foe: foe.hp):
        vulnerable = (
            foe.stats.is_affected_by(effect) and not foe.stats.is_immune_to(effect.condition)
            for effect in _applied(special)
        )
        if foe.stats.can_act and all(vulnerable) and foe.hp <= hit_points:
            victims.append(foe)
            hit_points -= foe.hp
    return victims


def _destructible(special: Special, target: Combatant) -> bool:
    challenge = target.profile.challenge
    return challenge is not None and challenge <= special.dice.bonus / 2


def _shares_of_healing(special: Special, side: list[Combatant]) -> list[tuple[Combatant, int]]:
    """Share healing evenly. What one creature has no room for goes to the others."""
    needs = {
        ally: ally.max_hp // 2 - ally.hp
        for ally in side
        if not (ally.dead or ally.stats.absent) and ally.stats.descriptors.isdisjoint(UNLIVING)
    }
    wounded = sorted((ally for ally in needs if needs[ally] > 0), key=needs.__getitem__)
    left, shares = max(0, special.dice.bonus), []
    for served, ally in enumerate(wounded):
        amount = min(needs[ally], left // (len(wounded) - served))
        left -= amount
        shares += [(ally, amount)] if amount else []
    return shares


SPECIALS = {
    "hide": hide,
    "flee": flee,
    "affect_weakest": affect_weakest,
    "destroy": destroy,
    "heal_to_half": heal_to_half,
    "refill_pool": refill_pool,
}
APPRAISALS: dict[str, Appraisal] = {
    "hide": hide_worth,
    "affect_weakest": affect_weakest_worth,
    "destroy": destroy_worth,
    "heal_to_half": heal_to_half_worth,
    "refill_pool": refill_pool_worth,
}
