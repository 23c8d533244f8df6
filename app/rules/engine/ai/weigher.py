"""What one option is worth: all its effects, on everyone whom it would reach."""

import math
from typing import Final

from app.rules.engine.advantage import Situation, shared_situation
from app.rules.engine.ai.healing import cure_worth
from app.rules.engine.ai.options import Option, Other, as_action, option_against
from app.rules.engine.ai.valuation import OUTLASTS_SAVE, Valuation
from app.rules.engine.ranks import targets_of, within_reach
from app.rules.engine.state import Combatant
from app.rules.engine.stats import with_condition
from app.rules.schema.actions import Action, Apply, Cure, Heal, Special

# Healing can be put off, so it is worth a little less as an action.
HEALING_ACTION_SHARE: Final = 0.87
# So can what a hit sets off for a use.
RIDER_SHARE: Final = 0.7
# The foes will come back to whoever was guarded, so only this share of their blows is saved.
GUARDING_SHARE: Final = 0.7
# An opportunity attack, as a share of a turn.
OPPORTUNITY_SHARE: Final = 0.6
# What wearing down a legendary resistance is worth, as a share of what the foe shrugs off.
RESISTED_SHARE: Final = 0.6


class Weigher:
    """Weighs options for one turn. Each method returns a worth, and whom to aim at."""

    def __init__(self, valuation: Valuation) -> None:
        self._valuation, self._actor, self._foes = valuation, valuation.actor, valuation.foes
        self._has_ally = valuation.battle.has_ally(valuation.actor)
        self._caught: dict[tuple[Combatant, int, bool, str], list[Combatant]] = {}
        self._near: list[Combatant] = []

    def situation(self, target: Combatant) -> Situation:
        """Return the situation of the actor's attacks on a target."""
        in_melee = self._valuation.round > 1
        return shared_situation(self._has_ally, in_melee, target.hp < target.max_hp)

    def harm(self, option: Option, aim: Combatant) -> float:
        """Value a hostile option."""
        if option.action.targets > 1 and len(self._foes) > 1:
            return self._harm_to_many(option, aim)
        worth = self._valuation.damage(option, aim) if option.damage else 0.0
        if option.others:
            worth += self._others(option, aim, True)
        if option.attacks and "has attacked" in self._actor.stats.triggers:
            worth += option.lands * self._riders(aim)
        if option.melee and aim.stats.profile.back_rank:
            worth -= self._slipping_past(aim)
        return worth

    def help(self, option: Option, allies: list[Combatant]) -> tuple[float, Combatant]:
        """Value a helpful option, and return the ally who gains most by it."""
        action, actor = option.action, self._actor
        best, aim, gains = 0.0, actor, {}
        for ally in allies if action.aim == "ally" else [actor]:
            if not action.sight or actor.stats.can_aim(action, ally.stats):
                gains[ally] = worth = self._others(option, ally, True)
                if worth > best:
                    best, aim = worth, ally
        if action.targets > 1 and (best or action.aim == "self"):
            for ally in targets_of(action, self._valuation.battle, actor, aim)[1:]:
                best += gains[ally] if ally in gains else self._others(option, ally, False)
        return best, aim

    def guard(self, option: Option, ally: Combatant) -> float:
        """Value standing in front of an ally, in whatever stance the option gives the actor."""
        actor, valuation = self._actor, self._valuation
        stats, taken = actor.stats, 1.0
        for effect, _ in option.others:
            if isinstance(effect, Apply) and effect.on_self:
                stats = with_condition(stats, actor.profile, effect.condition)
                taken *= valuation.impact(effect.condition, actor).taken
        damage = valuation.perils.guarding(ally, actor, stats, taken)
        return GUARDING_SHARE * (damage + valuation.threats.guarding(ally, actor, stats))

    def ceiling(self, option: Option, aim: Combatant) -> float:
        """Return, quickly, about the most that an option could be worth."""
        valuation = self._valuation
        if option.damage or valuation.threats.announced:
            return math.inf
        if option.action.aim != "foe":
            return valuation.most_from(option)
        if option.action.targets == 1:
            turn = max(valuation.lost_turn(aim), valuation.our_damage / 3)
            return option.hindrance * (turn + valuation.threats.surplus(aim))
        return option.hindrance * valuation.their_damage * valuation.exchange

    def _harm_to_many(self, option: Option, aim: Combatant) -> float:
        action, valuation = option.action, self._valuation
        key = aim, action.targets, action.is_area, action.sight
        if key not in self._caught:
            self._caught[key] = targets_of(action, valuation.battle, self._actor, aim)
        caught = self._caught[key]
        worth, spared, stats = 0.0, 1 - (len(caught) - 1) / (len(self._foes) - 1), aim.stats
        for foe in caught:
            if foe.stats is not stats or option.attacks:
                stats = foe.stats
                option = option_against(action, self._actor.stats, stats, self.situation(foe))
            if option.damage:
                worth += valuation.damage(option, foe, spared)
            if option.others:
                worth += self._others(option, foe, foe is aim)
        return worth

    def _riders(self, target: Combatant) -> float:
        """Value what any hit would set off for a use, on a foe who is strong enough."""
        worth, actor = 0.0, self._actor
        for rider in actor.stats.triggers["has attacked"]:
            applies = rider.costs and not rider.names and target.hp > rider.dice.bonus
            if applies and actor.can_pay(rider.costs):
                action = as_action(rider.effects)
                option = option_against(action, actor.stats, target.stats, self.situation(target))
                # A rider that attacks sets off no more.
                worth += 0.0 if option.attacks else self.harm(option, target)
        return RIDER_SHARE * worth

    def _others(self, option: Option, target: Combatant, first: bool) -> float:
        """Value the effects other than damage. Those on the actor count for the first target."""
        worth, stats = 0.0, target.stats
        for effect, chance in option.others:
            if effect.on_self:
                if option.damage and len(self._foes) == 1:  # It is moot if the last foe falls.
                    chance *= 1 - option.chance_of(target.hp)
                worth += chance * self._effect(effect, option.action, self._actor) if first else 0.0
            elif target.dead and not isinstance(effect, Special):
                continue
            elif not (effect.only or effect.never) or stats.is_affected_by(effect):
                fails = chance if chance < 1 and not option.attacks else OUTLASTS_SAVE
                if chance < 1 and "failed save" in stats.triggers:
                    chance *= _unresisted(target)
                if option.damage and target.hp < option.most:
                    chance *= max(0.0, target.hp - option.least) / (option.most - option.least)
                if chance:
                    worth += chance * self._effect(effect, option.action, target, fails)
        return worth

    def _effect(
        self, effect: Other, action: Action, bearer: Combatant, fails: float = OUTLASTS_SAVE
    ) -> float:
        valuation = self._valuation
        if isinstance(effect, Apply):
            late = bearer is self._actor and (
                action.time == "action" or action.after_action or action.aim == "foe"
            )
            return valuation.condition(
                effect, bearer, late=late, concentration=action.concentration, fails=fails
            )
        if isinstance(effect, Heal):
            share = HEALING_ACTION_SHARE if action.time == "action" and bearer.hp else 1.0
            return share * valuation.healing(
                effect.dice.average, bearer, temporary=effect.temporary
            )
        if isinstance(effect, Cure):
            return cure_worth(valuation, effect, bearer)
        return valuation.special(effect, bearer, takes_action=action.time == "action")

    def _slipping_past(self, target: Combatant) -> float:
        """Value the opportunity attack that it takes to get at someone in a back rank."""
        self._near = self._near or within_reach(self._valuation.battle, self._actor, self._foes)
        if target in self._near:
            return 0.0
        return self._valuation.lost_turn(self._near[0]) * OPPORTUNITY_SHARE


def _unresisted(target: Combatant) -> float:
    """Return the share of a failed save's worth that is left after legendary resistance."""
    for trigger in target.stats.triggers["failed save"]:
        if trigger.mechanic == "succeed_instead" and trigger.costs:
            left = target.uses_left.get(trigger.costs[0].pool, 0)
            if left > 0:
                return RESISTED_SHARE / (left + 1)
    return 1.0
