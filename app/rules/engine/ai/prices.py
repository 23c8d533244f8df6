"""What it costs to spend something that a later battle could have used."""

import math
from typing import Final

from app.rules.core.fight import PARTY
from app.rules.engine.ai.valuation import EVEN_DANGER, Valuation

# In a safe battle, a level of slot must save this many hit points, and this share of the caster's.
HP_PER_LEVEL: Final = 3.0
HP_SHARE_PER_LEVEL: Final = 0.03
# At this danger, slots and uses keep only a little of their price.
DESPERATE_DANGER: Final = 0.6
MIN_CAUTION: Final = 0.06
# So they do from this round on, since the foes are then tougher than they were judged to be.
LONG_FIGHT: Final = 7
# A monster saves nothing for later, but does not spend a higher slot for nothing.
TOKEN_PRICE: Final = 0.001
# A consumable must add about this much to the chance of winning.
CONSUMABLE_GAIN: Final = 0.08
# The odds of losing grow as this power of the danger.
STEEPNESS: Final = 4


def price_of_level(valuation: Valuation) -> float:
    """Value a level of slot."""
    if valuation.actor.side != PARTY:
        return TOKEN_PRICE
    caution = 1 - valuation.thrifty_danger / DESPERATE_DANGER
    caution = MIN_CAUTION if valuation.round >= LONG_FIGHT else max(MIN_CAUTION, caution)
    hit_points = HP_PER_LEVEL + HP_SHARE_PER_LEVEL * valuation.actor.max_hp
    return caution * hit_points * valuation.exchange


def price_of_consumable(valuation: Valuation) -> float:
    """Value a potion or the like. It is infinite if the battle is too safe to gain enough."""
    if valuation.actor.side != PARTY:
        return 0.0
    losing = 1 - 1 / (1 + math.pow(min(1.0, valuation.danger / EVEN_DANGER), STEEPNESS))
    if losing <= CONSUMABLE_GAIN:
        return math.inf
    after = losing - CONSUMABLE_GAIN
    odds_ratio = losing / (1 - losing) * (1 - after) / after
    # Dropping every foe would be worth all the harm that they have still to do.
    stakes = valuation.harm * valuation.our_damage / valuation.their_damage
    return math.log(odds_ratio) / STEEPNESS * stakes
