"""When a roll has advantage, and when a trigger is due. Fights and forecasts share this."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from app.rules.core.d20 import ADVANTAGE, DISADVANTAGE
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Apply, Attack, Damage, Save, Trigger
from app.rules.schema.monsters import SIZES

_MENTAL = ("Intelligence", "Wisdom", "Charisma")


@dataclass(frozen=True, eq=False, slots=True)
class Situation:
    """What takes the place of a grid."""

    allied: bool  # an ally of the attacker is on their feet
    closed: bool  # the first round is over, and the ranks have met
    wounded: bool  # the target is


situation = cache(Situation)


def advantage_on(stats: EffectiveStats, *rolls: str) -> int:
    """Give 1 for advantage on a roll of these kinds, -1 for disadvantage, and 0 if they cancel."""
    return _any_of(stats.advantage, rolls) - _any_of(stats.disadvantage, rolls)


@lru_cache(maxsize=2048)
def attack_advantage(
    attack: Attack,
    mine: EffectiveStats,
    theirs: EffectiveStats,
    now: Situation,
    disadvantage: bool = False,
) -> int:
    """Give the edge on an attack roll."""
    reach = "ranged" if attack.ranged else "melee"
    rolls = ["attacks", f"{reach} attacks"]
    rolls += ["attacks beside an ally"] * now.allied + ["attacks on the wounded"] * now.wounded
    against = f"{reach} attacks against"
    crowded = attack.ranged and not attack.spell and now.closed and not now.allied
    helped = _any_of(mine.advantage, rolls) or against in theirs.advantage or _hides(mine, theirs)
    hampered = _any_of(mine.disadvantage, rolls) or against in theirs.disadvantage
    return helped - (
        hampered or disadvantage or attack.disadvantage or crowded or _hides(theirs, mine)
    )


def save_advantage(save: Save, stats: EffectiveStats) -> int:
    """Give the edge on a saving throw."""
    rolls = ["saves", f"{save.ability} saves", *(f"saves against {it}" for it in _threats(save))]
    if save.magic and save.ability in _MENTAL:
        rolls.append("mental saves against magic")
    return _any_of(stats.advantage, rolls) - (
        _any_of(stats.disadvantage, rolls) or save.disadvantage
    )


def filter_matches(
    trigger: Trigger,
    attack: Attack,
    advantage: int,
    mine: EffectiveStats,
    theirs: EffectiveStats,
    now: Situation,
) -> bool:
    """Say whether an attack, by ``mine`` on ``theirs``, is the kind that the trigger waits for."""
    # A net does no damage, so there is none to add to.
    weapon, melee = not attack.spell and isinstance(attack.on_hit[0], Damage), not attack.ranged
    exposed = advantage == ADVANTAGE or (now.allied and advantage != DISADVANTAGE)
    return {
        "": True,
        "weapon": weapon,
        "melee": melee,
        "ranged": weapon and not melee,
        "sneak attack": weapon and (attack.finesse or attack.ranged) and exposed,
        "ally": weapon and now.allied,
        "wounded": weapon and now.wounded,
        "marked": trigger.name in theirs.condition_names,
        "martial": attack.martial,
        "charge": melee and not now.closed,
        "large": melee and SIZES.index(mine.profile.size) >= SIZES.index("large"),
    }[trigger.when]


def _threats(save: Save) -> Iterator[str]:
    if save.magic:
        yield "magic"
    for effect in save.on_fail:
        if isinstance(effect, Damage):
            yield effect.damage_type
        elif isinstance(effect, Apply):
            name = effect.condition.counts_as or effect.condition.name
            yield "poison" if name == "poisoned" else name


def _hides(hider: EffectiveStats, seeker: EffectiveStats) -> bool:
    return hider.unseen and "sees the unseen" not in seeker.states


def _any_of(held: frozenset[str], rolls: Iterable[str]) -> bool:
    return not held.isdisjoint(rolls)
