"""What a condition is worth: what it changes in a round, for the rounds that it should last."""

import math
from typing import TYPE_CHECKING, Final

from app.rules.core.fight import PARTY
from app.rules.engine.ai.harm import threat
from app.rules.engine.ai.matchup import Impact
from app.rules.engine.state import Combatant
from app.rules.engine.stats import EffectiveStats, with_condition
from app.rules.schema.actions import Condition

if TYPE_CHECKING:
    from app.rules.engine.ai.valuation import Valuation

# What a round of a bane or a boon is worth beside the one before it, since both sides dwindle.
NEXT_BANE_ROUND: Final = 0.85
NEXT_BOON_ROUND: Final = 0.9
USUAL_HIT_CHANCE: Final = 0.6
# The share of a foe's lowered defences that our side makes use of.
EXPOSED_SHARE: Final = 0.7
# A foe who is put out of the way loses at least so many turns. A lone hero can make more of that.
REMOVED_TURNS: Final = 0.7
LONE_REMOVED_TURNS: Final = 1.4
# It counts for less if a stray blow may wake it, or if it is the last and comes straight back.
SLEEPER_SHARE: Final = 0.8
LAST_FOE_SHARE: Final = 0.65
# What a change of defences counts for in the coming round, for better and for worse, and later on.
GUARD_UP_SHARE: Final = 0.7
GUARD_DOWN_SHARE: Final = 0.5
LATER_DEFENSE_SHARE: Final = 1.45
# A spell also ends when its caster drops, though few of those drops are the first thing to end it.
CASTER_FALLS: Final = 0.3


def bane_worth(
    valuation: "Valuation",
    condition: Condition,
    foe: Combatant,
    rounds: float,
    holds: float,
    concentration: bool,
) -> float:
    """Value a condition on a foe. ``holds`` is the chance that it outlasts each of their saves."""
    impact = valuation.impact(condition, foe)
    stopped = 1.0 if impact.disables else 1 - impact.dealt
    lasts = NEXT_BANE_ROUND * holds
    if concentration:
        relief = stopped * valuation.damage_per_round(foe) / valuation.their_damage
        lasts *= kept_up(valuation, 1 - relief)
    if impact.removes and impact.disables:
        return _removal(valuation, condition, foe, rounds, lasts)
    if condition.ends_on:
        rounds = min(rounds, _rounds_until_ended(condition))
        stopped = 0.0 if "turn" in condition.ends_on and not impact.disables else stopped
    end = valuation.place_of(foe).end / max(1.0, impact.taken)
    hindered = valuation.lost_turn(foe) * discounted(min(rounds, end + 0.3), lasts)
    worth = hindered * stopped
    if impact.taken != 1:
        worth += _exposure(valuation, condition, foe, rounds, lasts)
    return max(worth, impact.unmeasured * hindered) if impact.unmeasured else worth


def _removal(
    valuation: "Valuation", condition: Condition, foe: Combatant, rounds: float, lasts: float
) -> float:
    """Value leaving a foe until last: it is idle meanwhile, and those behind it fall sooner."""
    place, sleeps = valuation.place_of(foe), "damage" in condition.ends_on
    at_least = LONE_REMOVED_TURNS if len(valuation.friends) == 1 else REMOVED_TURNS
    at_least *= min(1.0, place.end)
    if len(valuation.foes) == 1 and not sleeps:
        at_least *= LAST_FOE_SHARE
    own = place.end - place.start if valuation.actor.side == PARTY else place.end / 2
    turns = place.start + own * place.behind / valuation.damage_per_round(foe)
    turns = at_least + turns * (SLEEPER_SHARE if sleeps else 1.0)
    away = max(0.1, valuation.rounds_to_win - own + at_least)
    return valuation.lost_turn(foe) * turns * discounted(min(rounds, away), lasts) / away


def _exposure(
    valuation: "Valuation", condition: Condition, foe: Combatant, rounds: float, lasts: float
) -> float:
    """Value the change in the damage that a foe takes."""
    place, taken = valuation.place_of(foe), valuation.impact(condition, foe).taken
    focus = 1 / (1 + place.start) if valuation.actor.side == PARTY else 1 / len(valuation.foes)
    aimed = valuation.our_damage * discounted(min(rounds, place.end), lasts) * EXPOSED_SHARE
    if "attacked" in condition.ends_on:
        aimed = min(aimed, valuation.our_blow * USUAL_HIT_CHANCE)
    return min((taken - 1) * aimed * focus, foe.hp * place.weight * (1 - 1 / max(1.0, taken)))


def boon_worth(
    valuation: "Valuation",
    condition: Condition,
    ally: Combatant,
    rounds: float,
    late: bool,
    concentration: bool,
) -> float:
    """Value a condition on an ally. A ``late`` one adds nothing to the turn being planned."""
    impact, peril = valuation.impact(condition, ally), valuation.perils.of(ally)
    stats, is_actor = with_condition(ally.stats, ally.profile, condition), ally is valuation.actor
    taken, defends = _taken(valuation, impact, ally, stats), 1.0
    if condition.ends_on and (ending := _rounds_until_ended(condition)) <= 1:
        # It is over before any blow, if the actor goes on to attack in this very turn.
        defends = 1.0 if late else 0.0 if is_actor else ending
        rounds, late = ending, False
    lasts = NEXT_BOON_ROUND
    if concentration:
        lasts *= kept_up(valuation, taken if is_actor else 1.0)
    standing = (stats.profile.max_hp if condition.form else peril.hp) / (peril.usual * taken) + 1
    rounds = discounted(min(rounds, min(standing, valuation.rounds_to_win + 0.5)), lasts)
    damage, turns = valuation.damage_per_round(ally), max(0.0, rounds - 1 if late else rounds)
    worth = turns * (-damage if impact.disables else impact.added or (impact.dealt - 1) * damage)
    if defends and (taken != 1 or valuation.threats.big):
        now = valuation.perils.warding(ally, stats, taken, impact.deflected)
        now += valuation.threats.warding(ally, stats)
        later = (1 - taken) * peril.usual * max(0.0, rounds - 1) * peril.hit_point
        if not valuation.threats.announced:
            now *= GUARD_UP_SHARE if now > 0 else GUARD_DOWN_SHARE
        worth += defends * now
        worth += later * LATER_DEFENSE_SHARE
    return max(worth, defends * impact.unmeasured * damage * turns) if impact.unmeasured else worth


def _taken(valuation: "Valuation", impact: Impact, ally: Combatant, stats: EffectiveStats) -> float:
    """Return what a condition, which gives an ally these stats, multiplies their wounds by."""
    taken = impact.taken
    if taken != 1 and ally.conditions and valuation.foes and stats is not ally.stats:
        # Advantage does not add up, so what the ally has already may leave nothing to change.
        foe = valuation.kill_order[0].stats
        taken = threat(foe, stats) / threat(foe, ally.stats)
    return taken * (1 - impact.deflected)


def discounted(rounds: float, lasts: float) -> float:
    """Return what some rounds add up to, if each counts for ``lasts`` of the one before."""
    return rounds if rounds <= 1 else (1 - math.pow(lasts, rounds)) / (1 - lasts)


def kept_up(valuation: "Valuation", share: float) -> float:
    """Return the chance that the actor keeps up a spell for a round, under a share of the blows."""
    actor = valuation.actor
    peril = valuation.perils.of(actor)
    lasts = valuation.concentration_lasts(actor.stats.saves["Constitution"])
    risk = 1 / lasts + CASTER_FALLS / max(1.0, peril.hp)
    return math.exp(-peril.usual * max(0.0, share) * risk)


def _rounds_until_ended(condition: Condition) -> float:
    endings = condition.ends_on
    if "turn" in endings or "attacked" in endings:
        return 0.5
    return 0.8 if "attack" in endings or "hit" in endings or "hostility" in endings else 99.0
