"""What a hit adds to its damage: some of it by itself, and some if the player says so."""

from collections.abc import Iterator
from typing import NamedTuple

from app.rules.core.character import ABILITIES
from app.rules.core.pools import slot_level
from app.rules.engine.advantage import Situation, filter_matches, shared_situation
from app.rules.engine.binding import Owner
from app.rules.engine.profile import Profile
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import Attack, Cost, Damage, Paid, Trigger
from app.rules.schema.amounts import Variables
from app.rules.table.damage_rolls import Rider

# The sheet knows nothing of the target, so it has no trait or condition that could matter.
TARGET = effective_stats(
    Profile(
        kind="",
        creature_types=frozenset(),
        size="medium",
        owner=Owner(Variables(1, 0, {})),
        max_hp=1,
        armor_class=10,
        initiative=0,
        saves=dict.fromkeys(ABILITIES, 0),
        stealth=0,
        perception=10,
        pools={},
        actions=(),
        triggers=(),
        modifiers=(),
    )
)
# Nor does it know who stands where. This situation neither helps nor hinders an attack roll.
NEUTRAL = shared_situation(False, False, False)
_WORST = shared_situation(False, True, False)
_BEST = shared_situation(True, False, True)
_PROVISOS = {
    "sneak attack": "with advantage or an ally near",
    "ally": "with an ally beside the target",
    "wounded": "if the target is wounded",
    "marked": "if the target is marked",
    "charge": "after a charge",
}


class Offer(NamedTuple):
    """Something that the player may add to a hit. Of those with one ``rider.reason``, only one."""

    name: str
    rider: Rider
    costs: tuple[Cost, ...] = ()
    proviso: str = ""

    @property
    def dice(self) -> str:
        """Return the damage that it adds to an ordinary hit on any target, such as "2d8"."""
        damages = (effect for effect in self.rider.effects if isinstance(effect, Damage))
        return " + ".join(str(damage.dice) for damage in damages if not damage.only)

    @property
    def terms(self) -> str:
        """Return what it costs and when it is allowed."""
        # A slot is in the offer's name already.
        costs = (f"{it.uses} × {it.pool}" for it in self.costs if not slot_level(it.pool))
        return ", ".join(filter(None, (*costs, self.proviso)))


def automatic_riders(attack: Attack, stats: EffectiveStats) -> list[Rider]:
    """Return what the hero's features and effects add to every hit with an attack."""
    return [
        Rider(trigger.name, trigger.effects)
        for trigger in _hit_triggers(stats)
        if _is_automatic(trigger, attack, stats)
    ]


def offers_for(attack: Attack, stats: EffectiveStats, advantage: int) -> list[Offer]:
    """Return what could be added to a hit, whether or not it can be paid for."""
    chosen = [
        Offer(trigger.name, Rider(trigger.name, trigger.effects), trigger.costs, _proviso(trigger))
        for trigger in _hit_triggers(stats)
        if not _is_automatic(trigger, attack, stats)
        and (trigger.when == "marked" or _matches(trigger, attack, stats, _BEST, advantage))
    ]
    return list({offer.name: offer for offer in (*chosen, *_paid_offers(attack, stats))}.values())


def _paid_offers(attack: Attack, stats: EffectiveStats) -> Iterator[Offer]:
    """Yield what a battle plays as variants of the attack, such as a smite with each slot."""
    for action in stats.actions.values():
        variant = action.effects[0] if action.effects else None
        if isinstance(variant, Attack) and _is_same_blow(variant, attack):
            for paid in (effect for effect in variant.on_hit if isinstance(effect, Paid)):
                _, found, slot = action.name.rpartition(f", {paid.name}")
                name = paid.name + slot if found else paid.name
                yield Offer(name, Rider(paid.name, paid.effects), (paid.cost,))


def _is_same_blow(variant: Attack, attack: Attack) -> bool:
    return (variant.name, variant.ranged) == (attack.name, attack.ranged)


def _hit_triggers(stats: EffectiveStats) -> list[Trigger]:
    return [trigger for trigger in stats.triggers.get("hit", ()) if trigger.mechanic == "effects"]


def _is_automatic(trigger: Trigger, attack: Attack, stats: EffectiveStats) -> bool:
    limited = trigger.once or trigger.reaction or trigger.costs
    return not limited and _matches(trigger, attack, stats, _WORST)


def _matches(
    trigger: Trigger,
    attack: Attack,
    stats: EffectiveStats,
    situation: Situation,
    advantage: int = 0,
) -> bool:
    return filter_matches(trigger, attack, advantage, stats, TARGET, situation)


def _proviso(trigger: Trigger) -> str:
    provisos = ("once a turn" if trigger.once else "", _PROVISOS.get(trigger.when, ""))
    return ", ".join(filter(None, provisos))
