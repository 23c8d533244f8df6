"""What the foes have shown that they mean to do, as one of the party sees it.

The race that ``valuation`` runs takes each foe's turns to be alike. This says how the next one
differs: whom it is aimed at, and how much worse than usual a big blow is. It reads only what the
page shows: the foes' intents, and the order of initiative once that has been rolled.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from app.rules.core.caching import cached
from app.rules.core.fight import PARTY
from app.rules.engine.ai.options import Option, Other, option_against
from app.rules.engine.intents import spoils
from app.rules.engine.orders import aimed_at
from app.rules.engine.ranks import targets_of
from app.rules.engine.state import Combatant
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import Action, Apply, Condition, Heal, Special

if TYPE_CHECKING:
    from app.rules.engine.ai.valuation import Valuation

# The rounds that a condition from a big blow is counted for, with and without a save to end it.
ROUNDS_SHAKEN_OFF, ROUNDS_SUFFERED = 1.7, 2.5
# Being dropped costs the hit points that were left, and this many times as much again.
DROP_COST = 1.0
# A big blow that is put off and not spoilt will come later, so only this share of it is saved.
PUT_OFF_SHARE = 0.5
# What a share of the damage that breaks an announced action is worth, if allies may add the rest.
PART_BROKEN_SHARE = 0.7

# Values a special effect of a foe's on its bearer, in damage to the party.
AppraiseFoe = Callable[[Special, Combatant, Combatant], float]


class Blow(NamedTuple):
    """An intent that may be carried out after the turn being planned."""

    foe: Combatant
    action: Action
    aim: Combatant
    chance: float  # that it comes after that turn


class Threats:
    """The blows to come in this round. Worths are in the valuation's units."""

    def __init__(self, valuation: "Valuation", appraise: AppraiseFoe) -> None:
        self._valuation, self._appraise = valuation, appraise
        self._worths: dict[Combatant, float] = {}
        # Monsters are told nothing of the party's orders.
        self.blows = _blows_to_come(valuation) if valuation.actor.side == PARTY else []
        self.big: dict[Combatant, Blow] = {}  # those that a foe announces, or must pay for
        self.announced = False
        for blow in self.blows:
            if blow.action.announced or blow.action.costs:
                self.big[blow.foe] = blow
                self.announced |= bool(blow.action.announced)

    def damage_shift(self, ally: Combatant, usual_share: float) -> float:
        """Return how much more than their usual share of the round's damage is aimed at an ally."""
        shift, damage = 0.0, self._valuation.damage_per_round
        for foe, action, aim, chance in self.blows:
            if action.targets == 1:
                shift += chance * damage(foe) * ((aim is ally) - usual_share)
        return shift

    def singles_out(self, ally: Combatant) -> bool:
        """Return whether a big blow is aimed at an ally alone."""
        return any(it.aim is ally and it.action.targets == 1 for it in self.big.values())

    def surplus(self, foe: Combatant) -> float:
        """Value how much worse a foe's big blow is than its usual turn, if it has one coming."""
        if foe not in self.big:
            return 0.0
        return self.big[foe].chance * max(0.0, self._whole(foe) - self._valuation.lost_turn(foe))

    def breaking(self, option: Option, foe: Combatant, kills: float) -> float:
        """Value the chance that damage kills a foe with a big blow coming, or breaks the blow."""
        worth, announcement = kills * self.surplus(foe), self.big[foe].action.announced
        if foe.is_waiting() and foe.is_staggered_by(self._valuation.actor):
            return -max(0.0, option.lands - kills) * self._whole(foe)
        if announcement and announcement.breaks_at:
            needed = announcement.breaks_at - foe.staggered
            breaks = option.chance_of(needed)
            if self._valuation.battle.has_ally(self._valuation.actor):
                breaks = max(breaks, PART_BROKEN_SHARE * min(1.0, option.damage / needed))
            worth += max(0.0, breaks - kills) * self._whole(foe)
        return worth

    def hindering(self, condition: Condition, foe: Combatant) -> float:
        """Value what a condition does to a foe's big blow, beyond what it does to a usual turn."""
        blow, after = self.big[foe], _under(condition, foe)
        stopped = after.absent or not after.can_act
        if not blow.chance:
            return 0.0
        if spoils(condition, blow.action):
            return self.surplus(foe) if stopped else self._whole(foe)
        if stopped or blow.action.name not in after.actions:
            return self.surplus(foe) * PUT_OFF_SHARE
        if "turn" in condition.ends_on:
            return 0.0
        return self._saved(blow, self._worth(blow, foe_stats=after))

    def warding(self, condition: Condition, ally: Combatant) -> float:
        """Value what a condition on an ally does to the big blows, beyond usual turns."""
        changed = ally, _under(condition, ally)
        return sum(self._saved(it, self._worth(it, changed=changed)) for it in self.big.values())

    def outlasting(self, ally: Combatant, gain: float) -> float:
        """Return how much some more hit points lessen the chance that a big blow drops an ally."""
        hp, lessened = ally.hp + ally.temporary_hp, 0.0
        for blow in self.big.values():
            if blow.action.aim == "foe" and ally in self._caught(blow):
                option = self._option(blow.action, blow.foe, blow.foe.stats, ally, ally.stats)
                lessened += blow.chance * (option.chance_of(hp) - option.chance_of(hp + gain))
        return min(1.0, lessened)

    def guarding(self, ally: Combatant, guard: Combatant, stance: Condition | None) -> float:
        """Value a guard's taking, in some stance, the blows that are aimed at an ally alone."""
        worth, braced = 0.0, _under(stance, guard) if stance else guard.stats
        for blow in self.blows:
            if blow.aim is ally and blow.action.targets == 1:
                on_ally = self._worth_on(blow, blow.foe.stats, ally, ally.stats, hazard=False)
                on_guard = self._worth_on(blow, blow.foe.stats, guard, braced, hazard=False)
                worth += blow.chance * (on_ally - on_guard)
        return worth

    def _saved(self, blow: Blow, left: float) -> float:
        whole = self._whole(blow.foe)
        return self.surplus(blow.foe) * (1 - left / whole) if whole > 0 else 0.0

    def _whole(self, foe: Combatant) -> float:
        if foe not in self._worths:
            self._worths[foe] = self._worth(self.big[foe])
        return self._worths[foe]

    def _caught(self, blow: Blow) -> list[Combatant]:
        return targets_of(blow.action, self._valuation.battle, blow.foe, blow.aim)

    def _worth(
        self,
        blow: Blow,
        foe_stats: EffectiveStats | None = None,
        changed: tuple[Combatant, EffectiveStats] | None = None,
    ) -> float:
        """Value stopping a blow, as things stand or with the foe's or one ally's stats changed."""
        attacker, worth = foe_stats or blow.foe.stats, 0.0
        for target in self._caught(blow):
            stats = changed[1] if changed and changed[0] is target else target.stats
            if target.hp and attacker.can_aim(blow.action, stats):
                worth += self._worth_on(blow, attacker, target, stats)
        return worth

    def _worth_on(
        self,
        blow: Blow,
        attacker: EffectiveStats,
        target: Combatant,
        stats: EffectiveStats,
        *,
        hazard: bool = True,
    ) -> float:
        """Value a blow on one target.

        Its ``hazard`` is measured against the foe's plain attack, since to someone whom any hit
        would drop, a big blow is no worse than the next small one.
        """
        foe, hp = blow.foe, target.hp + target.temporary_hp
        option = self._option(blow.action, foe, attacker, target, stats)
        harm = _harm(option, hp)
        if hazard and (plain := _plain_action(foe.stats)):
            usual = self._option(plain, foe, foe.stats, target, target.stats)
            harm *= usual.damage / _harm(usual, hp) if usual.damage > 0 else 1
        worth = harm * self._valuation.exchange
        for effect, chance in option.others:
            if not effect.on_self or target is blow.aim:
                worth += chance * self._effect(effect, blow, foe if effect.on_self else target)
        return worth

    def _effect(self, effect: Other, blow: Blow, bearer: Combatant) -> float:
        valuation, is_foe = self._valuation, bearer.side == blow.foe.side
        if isinstance(effect, Apply) and effect.condition.name not in bearer.stats.condition_names:
            rounds = min(effect.rounds, ROUNDS_SHAKEN_OFF if effect.repeat else ROUNDS_SUFFERED)
            strength = valuation.lost_turn if is_foe else valuation.damage_per_round
            return effect.condition.worth * max(1, rounds) * strength(bearer)
        if isinstance(effect, Heal) and is_foe:
            room = effect.dice.average if effect.temporary else bearer.max_hp - bearer.hp
            return min(effect.dice.average, room + valuation.our_damage)
        if isinstance(effect, Special) and blow.action.announced:
            return self._appraise(effect, blow.foe, bearer) * valuation.exchange
        return 0.0

    def _option(
        self,
        action: Action,
        foe: Combatant,
        attacker: EffectiveStats,
        target: Combatant,
        stats: EffectiveStats,
    ) -> Option:
        situation = self._valuation.battle.situation(foe, target, self._valuation.round)
        return option_against(action, attacker, stats, situation)


def _blows_to_come(valuation: "Valuation") -> list[Blow]:
    """Return the intents that may follow the actor's turn. In round 1, most have an even chance."""
    fighters, actor, blows = valuation.battle.fighters, valuation.actor, []
    for foe in valuation.foes:
        orders = foe.orders
        if orders and foe.stats.can_act and (action := foe.stats.actions.get(orders.action)):
            aim = aimed_at(action, foe, fighters[orders.target], fighters[orders.friend])
            if action.announced and foe.is_waiting():
                blows.append(Blow(foe, action, aim, 0.0))
            elif valuation.round == 1 and not action.announced:
                blows.append(Blow(foe, action, aim, 0.5))
            elif action.announced or foe.initiative_rank > actor.initiative_rank:
                blows.append(Blow(foe, action, aim, 1.0))
    return blows


@cached(max_entries=256)
def _plain_action(stats: EffectiveStats) -> Action | None:
    """Return the weapon action with the most steps, of those that a foe can always take."""
    free = (it for it in stats.actions.values() if not (it.costs or it.announced or it.needs))
    weapons = (action for action in free if action.kind == "weapon")
    return max(weapons, key=lambda action: len(action.effects), default=None)


def _harm(option: Option, hp: int) -> float:
    """Return the hit points that an option takes, with the cost of being dropped."""
    drops = option.chance_of(hp)
    return option.damage_within(hp) + drops * hp * DROP_COST


def _under(condition: Condition, bearer: Combatant) -> EffectiveStats:
    return effective_stats(bearer.profile, (*bearer.stats.conditions, condition))
