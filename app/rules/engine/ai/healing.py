"""What healing is worth: the time that it buys, and the drop that it may prevent."""

import math
from typing import TYPE_CHECKING, Final

from app.rules.engine.ai.conditions import discounted
from app.rules.engine.ai.options import support
from app.rules.engine.state import Combatant
from app.rules.schema.actions import Cure, Heal

if TYPE_CHECKING:
    from app.rules.engine.ai.valuation import Valuation

# Healing can wait while a creature has more than this share of its hit points.
HEALING_THRESHOLD: Final = 0.6
# It cannot wait if there is this chance that they drop in the coming round.
AT_RISK: Final = 0.15
# It can wait until after the battle, unless the danger is this great or they are likely to fall.
FULL_DANGER: Final = 1.4
# Temporary hit points count for less, since they often go with a spell or a form.
TEMPORARY_SHARE: Final = 0.7
# Of a fallen ally who is raised: the weights of the blows that they draw, of the damage of their
# turns, and of the healing that they could give.
RAISED_SHIELD: Final = 0.7
RAISED_TURNS: Final = 1.1
RAISED_HEALING: Final = 0.8
NEXT_RAISED_ROUND: Final = 0.85
# The blows that reach someone in a back rank, for each that reaches someone in front.
BACK_RANK_EXPOSURE: Final = 0.4
# The rounds that a condition would go on for, were it not cured.
ROUNDS_CURED: Final = 1.4


def healing_worth(valuation: "Valuation", gain: float, bearer: Combatant, temporary: bool) -> float:
    """Value the hit points that would be used, and the lesser chance of dropping."""
    if temporary:
        gain = gain - bearer.temporary_hp * 2 if bearer.hp else 0.0
    elif not needs_healing(valuation, bearer) or "no healing" in bearer.stats.states:
        return 0.0
    elif not bearer.hp and gain > 0:
        return _raising(valuation, bearer, min(gain, float(bearer.max_hp)))
    if gain <= 0:
        return 0.0
    peril = valuation.perils.of(bearer)
    if not temporary:
        gain = min(gain, bearer.max_hp + bearer.temporary_hp - peril.hp)
    used = min(gain, peril.coming.mean + peril.usual * (valuation.rounds_to_win + 1))
    falls = (peril.coming.mean + peril.usual * (valuation.rounds_to_win - 0.5)) / (peril.hp + 1)
    used *= min(1.0, max(falls, valuation.danger / FULL_DANGER))
    rescue = peril.harm - peril.harm_from(peril.coming, peril.hp + gain)
    return max(0.0, used * peril.hit_point * (TEMPORARY_SHARE if temporary else 1.0) + rescue)


def needs_healing(valuation: "Valuation", ally: Combatant) -> bool:
    """Return whether an ally is badly hurt, or hurt enough for the coming round to drop them."""
    threshold = ally.max_hp * HEALING_THRESHOLD
    if ally.hp <= threshold:
        return True
    if ally.hp >= ally.max_hp or not valuation.threats.blows:
        return False
    peril = valuation.perils.of(ally)
    return peril.hp <= threshold or peril.coming.toll(peril.hp)[1] > AT_RISK


def cure_worth(valuation: "Valuation", cure: Cure, bearer: Combatant) -> float:
    """Value the end of some conditions."""
    share = 0.0
    for condition in bearer.stats.conditions:
        named = condition.name in cure.conditions or condition.counts_as in cure.conditions
        if named and not condition.form:
            share += condition.worth
    return share * valuation.damage_per_round(bearer) * min(ROUNDS_CURED, valuation.rounds_to_win)


def _raising(valuation: "Valuation", ally: Combatant, hit_points: float) -> float:
    """Value the turns of an ally who gets up, and the blows that they keep off the rest."""
    blow, share = valuation.their_blow, _share_drawn(valuation, ally)
    absorbs = max(blow, hit_points + blow / 2) / valuation.ease(ally)
    drawn, before_turn = share * valuation.their_damage, 0.0
    # Foes keep to their intents, so only those who choose again can drop the ally at once.
    for foe in valuation.foes if ally.initiative_rank < valuation.actor.initiative_rank else []:
        if foe.initiative_rank < ally.initiative_rank:
            before_turn += share * valuation.damage_per_round(foe) * valuation.activity(foe)
    stays = NEXT_RAISED_ROUND * math.exp(-drawn / absorbs)
    turns = math.exp(-before_turn / absorbs) * discounted(valuation.rounds_to_win, stays)
    shield = min(absorbs, drawn * valuation.rounds_to_win) * valuation.exchange
    healing = RAISED_HEALING * _best_healing(valuation, ally) * valuation.exchange
    turn = RAISED_TURNS * valuation.damage_per_round(ally) + healing
    return RAISED_SHIELD * shield + turns * turn


def _best_healing(valuation: "Valuation", healer: Combatant) -> float:
    """Return the most hit points that someone could give their side in a turn."""
    wounds = [it.max_hp - it.hp for it in valuation.battle.sides[healer.side] if not it.dead]
    best = 0.0
    for ladder in support(healer.stats, False).heals:
        for option in ladder:
            if not option.consumes and healer.can_pay(option.needs):
                each = sum([it.dice.average for it, _ in option.others if isinstance(it, Heal)])
                gains = sorted([min(each, float(wound)) for wound in wounds], reverse=True)
                best = max(best, sum(gains[: option.action.targets]))
                break
    return best


def _share_drawn(valuation: "Valuation", ally: Combatant) -> float:
    """Return the share of the foes' blows that an ally would draw, on getting up."""
    exposure = _exposure(ally)
    share = exposure / (exposure + sum([_exposure(friend) for friend in valuation.friends]))
    return share + (1 - share) * exposure if valuation.battle.targeting == "weakest" else share


def _exposure(fighter: Combatant) -> float:
    return BACK_RANK_EXPOSURE if fighter.profile.back_rank else 1.0
