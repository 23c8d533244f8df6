"""When a roll has advantage, and when a trigger applies. Battles and forecasts share this."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Final

from app.rules.core.caching import cached
from app.rules.core.d20 import ADVANTAGE, DISADVANTAGE
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Apply, Attack, Damage, Save, Trigger
from app.rules.schema.monsters import SIZES

MENTAL_ABILITIES = ("Intelligence", "Wisdom", "Charisma")
MENTAL_SAVES = "mental saves against magic"


@dataclass(frozen=True, eq=False)
class Situation:
    """The facts about an attacker and a target that take the place of a grid."""

    has_ally: bool  # an ally of the attacker is standing
    in_melee: bool  # the first round is over, so the sides have met
    target_wounded: bool


_SITUATIONS: Final = [Situation(*facts) for facts in product((False, True), repeat=3)]


def shared_situation(has_ally: bool, in_melee: bool, target_wounded: bool) -> Situation:
    """Return the one object for these facts, since the caches find a situation by its identity."""
    return _SITUATIONS[4 * has_ally + 2 * in_melee + target_wounded]


def advantage_on(stats: EffectiveStats, *rolls: str) -> int:
    """Return 1 for advantage on any of these rolls, -1 for disadvantage, 0 for both or neither."""
    if not (stats.advantage or stats.disadvantage):
        return 0
    return (not stats.advantage.isdisjoint(rolls)) - (not stats.disadvantage.isdisjoint(rolls))


@cached(max_entries=2048)
def attack_advantage(
    attack: Attack,
    attacker: EffectiveStats,
    defender: EffectiveStats,
    situation: Situation,
    disadvantage: bool = False,
) -> int:
    """Return 1, 0 or -1 for an attack roll, as ``advantage_on`` does."""
    reach = "ranged" if attack.ranged else "melee"
    rolls = ["attacks", f"{reach} attacks"]
    if situation.has_ally:
        rolls.append("attacks beside an ally")
    if situation.target_wounded:
        rolls.append("attacks on the wounded")
    against = f"{reach} attacks against"
    helped = (
        _any_of(attacker.advantage, rolls)
        or against in defender.advantage
        or attacker.is_hidden_from(defender)
    ) and not ("elusive" in defender.states and defender.can_act)
    hampered = (
        _any_of(attacker.disadvantage, rolls)
        or against in defender.disadvantage
        or any(f"{kind} attacks against" in defender.disadvantage for kind in attacker.descriptors)
        or ("seen attacks against" in defender.disadvantage and defender.sees(attacker))
        or defender.is_hidden_from(attacker)
        or _is_crowded(attack, attacker, defender, situation)
        or (not attack.ranged and _is_aloft(defender) and not attacker.flies)
    )
    return helped - (hampered or disadvantage or attack.disadvantage)


@cached(max_entries=1024)
def save_advantage(save: Save, stats: EffectiveStats) -> int:
    """Return 1, 0 or -1 for a saving throw, as ``advantage_on`` does."""
    rolls = [
        "saves",
        f"{save.ability} saves",
        *(f"saves against {name}" for name in _save_subjects(save)),
    ]
    if save.magic and save.ability in MENTAL_ABILITIES:
        rolls.append(MENTAL_SAVES)
    helped = _any_of(stats.advantage, rolls) or save.advantage
    return helped - (_any_of(stats.disadvantage, rolls) or save.disadvantage)


@cached(max_entries=1024)
def filter_matches(
    trigger: Trigger,
    attack: Attack,
    advantage: int,
    attacker: EffectiveStats,
    defender: EffectiveStats,
    situation: Situation,
) -> bool:
    """Return whether an attack passes the trigger's ``when`` filter."""
    # A net does no damage, so there is none to add to.
    weapon = not attack.spell and isinstance(attack.on_hit[0], Damage)
    melee = not attack.ranged
    precise = attack.finesse or (attack.ranged and not attack.thrown)
    exposed = advantage == ADVANTAGE or (situation.has_ally and advantage != DISADVANTAGE)
    named = not trigger.names or attack.name in trigger.names
    return {
        "": True,
        "weapon": weapon,
        "spell": attack.spell,
        "melee": melee,
        "melee weapon": weapon and melee,
        "heavy melee": weapon and melee and attack.heavy,
        "ranged": weapon and not melee,
        "sneak attack": weapon and precise and exposed,
        "ally": weapon and situation.has_ally,
        "wounded": weapon and situation.target_wounded,
        "marked": trigger.name in defender.condition_names,
        "martial": attack.martial,
        "charge": melee and not situation.in_melee and named,
        "large": melee and SIZES.index(attacker.profile.size) >= SIZES.index("large"),
    }[trigger.when]


def _save_subjects(save: Save) -> Iterator[str]:
    if save.magic:
        yield "magic"
    for effect in save.on_fail:
        if isinstance(effect, Damage):
            yield effect.damage_type
        elif isinstance(effect, Apply):
            name = effect.condition.counts_as or effect.condition.name
            yield "poison" if name == "poisoned" else name


def _is_crowded(
    attack: Attack, attacker: EffectiveStats, defender: EffectiveStats, situation: Situation
) -> bool:
    """Return whether a ranged weapon's target is close enough, and alert enough, to spoil it."""
    close = situation.in_melee and not situation.has_ally
    alert = defender.can_act and defender.sees(attacker)
    return attack.ranged and not attack.spell and close and alert


def _is_aloft(stats: EffectiveStats) -> bool:
    """Return whether a creature stays in the air. One that fights in melee has to come down."""
    return stats.flies and stats.profile.back_rank


def _any_of(granted: frozenset[str], rolls: Iterable[str]) -> bool:
    return not granted.isdisjoint(rolls)
