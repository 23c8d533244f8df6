"""Weigh one combatant's options, and put the best of them together as orders."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter

from app.rules.core.fight import PARTY
from app.rules.engine.advantage import shared_situation
from app.rules.engine.ai.matchup import legendary_uses
from app.rules.engine.ai.options import (
    SURER,
    Ladder,
    Option,
    Other,
    helpful_option,
    legendary_menu,
    menu,
    option_against,
    support,
)
from app.rules.engine.ai.targeting import most_hurt_ally
from app.rules.engine.ai.valuation import Appraisal, Valuation
from app.rules.engine.orders import conflict_between, is_possible
from app.rules.engine.ranks import targets_of, within_reach
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.actions import Action, Apply, Cure, Heal, Special

# An action's worth after its price, the action, and whom it is aimed at.
Choice = tuple[float, Action, Combatant]
# Values an option on the best of some combatants, and returns that one too.
Weigh = Callable[[Option, Sequence[Combatant]], tuple[float, Combatant]]

# In a safe battle, a level of slot must save this many hit points, and this share of the caster's.
HP_PER_LEVEL = 3.0
HP_SHARE_PER_LEVEL = 0.03
# At this danger, slots and uses keep only a little of their price.
DESPERATE_DANGER = 0.6
MIN_CAUTION = 0.06
# So they do from this round on, since the foes are then tougher than they were judged to be.
LONG_FIGHT = 7
# A monster saves nothing for later, but does not spend a higher slot for nothing.
TOKEN_PRICE = 0.001
# A consumable must add about this much to the chance of winning.
CONSUMABLE_GAIN = 0.08
# Healing can be put off, and damage comes in lumps, so it is seldom worth a whole action.
HEALING_ACTION_SHARE = 0.6
# Dodging and hiding only put a blow off, or pass it to a friend.
DODGING_SHARE = 0.6
# They are weighed only if no other action is worth this share of the side's damage in a round.
FEEBLE_SHARE = 0.15
# About the most of the damage aimed at someone that dodging can save.
DODGED_SHARE = 0.5
# A weaker, cheaper option is taken to be worth no more than this share of a stronger one.
NEXT_RUNG = 0.96
# A new spell must be this much better than the one that is being concentrated on.
RECAST_MARGIN = 1.3
# What wearing down a legendary resistance is worth, as a share of what the foe shrugs off.
RESISTED_SHARE = 0.6
# An option is kept if it is worth this share of its best rival, which a pair may rule out.
WORTH_A_LOOK = 0.9
MAX_TARGETS_WEIGHED = 3
# Larger crowds rank the options as this one does.
MAX_CROWD = 5

_WORTH = itemgetter(0)


class Planner:
    """Plans one turn. A monster is given its target, and anyone else chooses one."""

    def __init__(
        self,
        appraisals: Mapping[str, Appraisal],
        battle: Battle,
        actor: Combatant,
        round_number: int,
    ) -> None:
        self._appraisals, self._battle, self._actor = appraisals, battle, actor
        self._valuation = Valuation(battle, actor, round_number, appraisals)
        self._foes, self._side = self._valuation.foes, battle.sides[actor.side]
        self._has_ally = has_ally = battle.has_ally(actor)
        self._round, in_melee = round_number, round_number > 1
        # By whether the target is wounded.
        self._situations = (
            shared_situation(has_ally, in_melee, False),
            shared_situation(has_ally, in_melee, True),
        )
        self._held = self._valuation.concentration()
        # A spell that is worth more than a turn is not given up for another.
        self._committed = self._held > self._valuation.damage_per_round(actor)
        self._level_price = self._price_of_level()
        self._bars: defaultdict[str, float] = defaultdict(float)  # the best so far, by rivalry
        self._prunes = True
        self._caught: dict[tuple[Combatant, int, bool, str], list[Combatant]] = {}

    def orders(self, target: Combatant | None) -> Orders:
        """Return the action and bonus action that are worth most together."""
        actor, crowd = self._actor, min(MAX_CROWD, len(self._foes))
        hostile = {}
        for foe in [target] if target else self._likely_targets():
            offered = menu(actor.stats, foe.stats, self._situations[foe.hp < foe.max_hp], crowd)
            hostile[foe] = self._choices(offered.ladders, (foe,), self._harm)
            if offered.ploys and (foe.announced_action() or self._is_feeble()):
                hostile[foe] += self._choices(offered.ploys, (foe,), self._harm)
        helpful = self._helpful_choices(legendary=False)
        plans = [(*self._best_pair(choices + helpful), foe) for foe, choices in hostile.items()]
        _, action, bonus, foe = max(plans, key=_WORTH)
        helped = [choice[2] for choice in (action, bonus) if choice and choice[1].aim == "ally"]
        friend = helped[0] if helped else most_hurt_ally(self._battle, actor)
        return Orders(_name(action), _name(bonus), foe.index, friend.index)

    def ranking(self, target: Combatant) -> list[Action]:
        """Return the best rung of every ladder of actions, however poor, the most worthy first."""
        self._prunes, self._bars = False, defaultdict(lambda: -math.inf)
        situation, crowd = self._situations[target.hp < target.max_hp], len(self._foes)
        ladders = menu(self._actor.stats, target.stats, situation, min(MAX_CROWD, crowd)).ladders
        choices = self._choices(ladders, (target,), self._harm)
        choices += [it for it in self._helpful_choices(legendary=False) if self._is_of_use(it)]
        choices.sort(key=_WORTH, reverse=True)
        return [action for _, action, _ in choices if action.time == "action"]

    def _is_of_use(self, choice: Choice) -> bool:
        """Return whether a helpful action would do any good, were it free."""
        _, action, aim = choice
        return self._help(helpful_option(action, self._actor.profile), (aim,))[0] > 0

    def legendary_orders(self, target: Combatant) -> Orders:
        """Return the legendary action that is worth most for each use, if any is worth taking."""
        actor, crowd = self._actor, min(MAX_CROWD, len(self._foes))
        situation = self._situations[target.hp < target.max_hp]
        ladders = legendary_menu(actor.stats, target.stats, situation, crowd)
        rungs = [(option,) for ladder in ladders for option in ladder]
        choices = self._choices(rungs, (target,), self._harm)
        choices += self._helpful_choices(legendary=True)
        best = max(choices, key=lambda each: each[0] / legendary_uses(each[1]), default=None)
        if not best or best[0] <= 0:
            return Orders("", "", target.index, actor.index)
        friend = best[2] if best[1].aim == "ally" else actor
        return Orders(best[1].name, "", target.index, friend.index)

    def _is_feeble(self) -> bool:
        """Return whether allies fight on who can do far more than the actor's best so far."""
        return self._has_ally and self._bars["action"] < FEEBLE_SHARE * self._valuation.our_damage

    def _likely_targets(self) -> list[Combatant]:
        """Return the foes who are next in the order of attack, and any with a big blow coming."""
        targets, threats = self._next_in_order(), self._valuation.threats
        others = [foe for foe in threats.big if foe not in targets]
        return [*targets, max(others, key=threats.surplus)] if others else targets

    def _next_in_order(self) -> list[Combatant]:
        """Return the first foe of each kind in the order of attack, or two of the only kind."""
        order = self._valuation.kill_order
        if len(order) <= 2:
            return order
        firsts: dict[object, Combatant] = {}
        for foe in order:
            firsts.setdefault(foe.stats, foe)
        targets = list(firsts.values())
        if len(targets) > MAX_TARGETS_WEIGHED:
            strongest = max(targets[MAX_TARGETS_WEIGHED - 1 :], key=self._valuation.lost_turn)
            return [*targets[: MAX_TARGETS_WEIGHED - 1], strongest]
        if len(targets) == 1 and order[-1].hp > 2 * order[0].hp:
            targets.append(order[1] if order[1].hp > 2 * order[0].hp else order[-1])
        return targets

    def _helpful_choices(self, *, legendary: bool) -> list[Choice]:
        actor, valuation = self._actor, self._valuation
        heals, cures, boons, evasions, guards = support(actor.stats, legendary)
        side = [actor] if actor.stats.absent else [it for it in self._side if not it.stats.absent]
        choices = []
        if heals and (hurt := [it for it in side if valuation.needs_healing(it)]):
            choices += self._choices(heals, hurt, self._help)
        if cures and (afflicted := [ally for ally in side if ally.conditions]):
            choices += self._choices(cures, afflicted, self._help)
        if boons:
            choices += self._choices(boons, side, self._help)
        if evasions and (share := self._evading_share()):
            found = self._choices(evasions, side, self._help)
            choices += [(worth * share, action, aim) for worth, action, aim in found]
        if guards and self._has_ally and valuation.threats.big:
            choices += self._choices(guards, side, self._guard)
        return choices

    def _evading_share(self) -> float:
        """Return what is left of the worth of dodging and hiding, which win nothing themselves.

        They count in full against a big blow, and for one whom the foes have singled out.
        """
        valuation, actor = self._valuation, self._actor
        if any(valuation.threats.surplus(foe) for foe in valuation.threats.big):
            return 1.0
        if self._has_ally and valuation.singled_out(actor) * DODGED_SHARE > self._bars["action"]:
            return 1.0
        return DODGING_SHARE if self._is_feeble() else 0.0

    def _guard(self, option: Option, allies: Sequence[Combatant]) -> tuple[float, Combatant]:
        """Value standing in front of whichever ally gains most by it, who is not the actor."""
        actor, threats = self._actor, self._valuation.threats
        own = [it for it, _ in option.others if isinstance(it, Apply) and it.on_self]
        stance = own[0].condition if own else None
        aimed_at = [it for it in allies if it is not actor and it.hp and threats.singles_out(it)]
        gains = [(threats.guarding(ally, actor, stance), ally) for ally in aimed_at]
        return max(gains, key=_WORTH, default=(-math.inf, actor))

    def _choices(
        self, ladders: Iterable[Ladder], aims: Sequence[Combatant], weigh: Weigh
    ) -> list[Choice]:
        """Return the best rung of each ladder, where one can be paid for and might be taken."""
        choices = []
        for ladder in ladders:
            top = ladder[0]
            if top.needs or top.action.aim != "foe" or len(ladder) > 1 or top.action.concentration:
                best = self._best_rung(ladder, aims, weigh)
            else:
                worth, aim = weigh(top, aims)
                best = worth, top.action, aim
            if best:
                choices.append(best)
                if self._prunes and best[0] > self._bars[top.rivalry]:
                    self._bars[top.rivalry] = best[0]
        return choices

    def _best_rung(self, ladder: Ladder, aims: Sequence[Combatant], weigh: Weigh) -> Choice | None:
        """Go down a ladder, weighing only what could beat the best so far.

        A free attack is always kept, since a bonus action may need it, or rule out the rest.
        """
        top, best, lands = ladder[0], None, 1.0
        if self._committed and top.action.concentration:
            return None
        hostile, level_price = top.action.aim == "foe", self._level_price
        bar, ceiling = self._bars[top.rivalry] * WORTH_A_LOOK, self._ceiling(top, aims[0])
        other_price = self._other_price(top) if top.consumes or self._held else 0.0
        if ceiling - other_price <= bar and (other_price or top.levels or not hostile):
            return None
        for option in ladder:
            price = option.levels * level_price + other_price
            kept = hostile and not (price or best)
            finishes = option.lands > lands + SURER and aims[0].hp < option.most
            if not (ceiling - price > bar or kept or finishes) or not self._affords(option):
                continue
            worth, aim = weigh(option, aims)
            if worth - price > bar or kept:
                best, bar = (worth - price, option.action, aim), max(bar, worth - price)
            # What a special does may not depend on its slot at all.
            plain = option.damage or not isinstance(option.others[0][0], Special)
            ceiling, lands = worth * (NEXT_RUNG if plain else 1), option.lands
        return best

    def _ceiling(self, option: Option, aim: Combatant) -> float:
        """Return, quickly, about the most that an option could be worth."""
        valuation = self._valuation
        if option.action.aim != "foe":
            return valuation.most_from(option)
        if option.damage or valuation.threats.announced:
            return math.inf
        if option.action.targets == 1:
            turn = max(valuation.lost_turn(aim), valuation.our_damage / 3)
            return option.hindrance * (turn + valuation.threats.surplus(aim))
        return option.hindrance * valuation.our_damage

    def _affords(self, option: Option) -> bool:
        uses_left = self._actor.uses_left
        for cost in option.needs:
            if uses_left.get(cost.pool, 0) < cost.uses:
                return False
        action = option.action
        if action.needs and not is_possible(action, self._actor, self._battle, self._round):
            return False
        return not uses_left.get(action.only_if_empty)

    def _best_pair(self, choices: list[Choice]) -> tuple[float, Choice | None, Choice | None]:
        choices.sort(key=_WORTH, reverse=True)
        actions = [choice for choice in choices if choice[1].time == "action"]
        best: tuple[float, Choice | None, Choice | None]
        best = (actions[0][0], actions[0], None) if actions else (0.0, None, None)
        for bonus in choices:
            if bonus[0] <= 0 or bonus[1].time == "action":
                continue
            if not actions and bonus[0] > best[0] and bonus[1].needs != "attack":
                best = bonus[0], None, bonus
            for action in actions:
                if action[0] + bonus[0] <= best[0]:
                    break
                if self._go_together(action, bonus):
                    best = action[0] + bonus[0], action, bonus
        return best

    def _go_together(self, first: Choice, second: Choice) -> bool:
        (_, action, aim), (_, bonus, bonus_aim) = first, second
        if action.concentration and bonus.concentration:
            return False
        if action.aim == bonus.aim == "ally" and (aim is not bonus_aim or not aim.hp):
            return False  # Orders name one friend, and one heal is enough to raise them.
        return not conflict_between(action, bonus, self._actor)

    def _harm(self, option: Option, aims: Sequence[Combatant]) -> tuple[float, Combatant]:
        """Value a hostile option, aimed at the one foe given."""
        (aim,) = aims
        action, valuation = option.action, self._valuation
        if action.targets == 1 or len(self._foes) == 1:
            worth = valuation.damage(option, aim) if option.damage else 0.0
            if option.others:
                worth += self._others(option, aim, first=True)
            if option.melee and aim.stats.profile.back_rank:
                worth -= self._slipping_past(aim)
            return worth, aim
        caught = self._targets(action, aim)
        worth, spared, stats = 0.0, 1 - (len(caught) - 1) / (len(self._foes) - 1), aim.stats
        for foe in caught:
            if foe.stats is not stats:
                stats, situation = foe.stats, self._situations[foe.hp < foe.max_hp]
                option = option_against(action, self._actor.stats, stats, situation)
            if option.damage:
                worth += valuation.damage(option, foe, spared)
            if option.others:
                worth += self._others(option, foe, first=foe is aim)
        return worth, aim

    def _help(self, option: Option, allies: Sequence[Combatant]) -> tuple[float, Combatant]:
        """Value a helpful option, and return the ally who gains most by it."""
        action, actor = option.action, self._actor
        best, aim, gains = 0.0, actor, {}
        for ally in allies if action.aim == "ally" else (actor,):
            if not action.sight or actor.stats.can_aim(action, ally.stats):
                gains[ally] = worth = self._others(option, ally, first=True)
                if worth > best:
                    best, aim = worth, ally
        if action.targets > 1 and (best or action.aim == "self"):
            for ally in targets_of(action, self._battle, actor, aim)[1:]:
                best += gains[ally] if ally in gains else self._others(option, ally, first=False)
        return best, aim

    def _targets(self, action: Action, aim: Combatant) -> list[Combatant]:
        key = aim, action.targets, action.is_area, action.sight
        if key not in self._caught:
            self._caught[key] = targets_of(action, self._battle, self._actor, aim)
        return self._caught[key]

    def _others(self, option: Option, target: Combatant, *, first: bool) -> float:
        """Value the effects other than damage. Those on the actor count for the first target."""
        worth, stats = 0.0, target.stats
        for effect, chance in option.others:
            if effect.on_self:
                worth += chance * self._effect(effect, option.action, self._actor) if first else 0
            elif target.dead and not isinstance(effect, Special):
                continue
            elif not (effect.only or effect.never) or stats.is_affected_by(effect):
                if chance < 1 and "failed save" in stats.triggers:
                    chance *= _unresisted(target)
                if option.damage and target.hp < option.most:
                    chance *= max(0.0, target.hp - option.least) / (option.most - option.least)
                worth += chance * self._effect(effect, option.action, target)
        return worth

    def _effect(self, effect: Other, action: Action, bearer: Combatant) -> float:
        valuation = self._valuation
        if isinstance(effect, Apply):
            late = bearer is self._actor and (action.time == "action" or action.aim == "foe")
            return valuation.condition(
                effect, bearer, late=late, concentration=action.concentration
            )
        if isinstance(effect, Heal):
            share = HEALING_ACTION_SHARE if action.time == "action" and bearer.hp else 1.0
            return share * valuation.healing(effect, bearer)
        if isinstance(effect, Cure):
            return valuation.cure(effect, bearer)
        return self._appraisals[effect.mechanic](effect, valuation, bearer)

    def _slipping_past(self, target: Combatant) -> float:
        """Value the opportunity attack that it takes to get at someone in a back rank."""
        near = within_reach(self._battle, self._actor, self._foes)
        return 0.0 if target in near else self._valuation.lost_turn(near[0]) * 0.6

    def _other_price(self, option: Option) -> float:
        """Value what an option uses up besides slots and uses: a consumable, or a spell it ends."""
        price = self._held * RECAST_MARGIN if option.action.concentration else 0.0
        if option.consumes and self._actor.side == PARTY:
            price += self._valuation.worth_of_chance(CONSUMABLE_GAIN)
        return price

    def _price_of_level(self) -> float:
        """Value a level of slot that is kept for a later battle. Monsters have none to come."""
        actor, valuation = self._actor, self._valuation
        caution = 1 - valuation.thrifty_danger / DESPERATE_DANGER
        caution = MIN_CAUTION if self._round >= LONG_FIGHT else max(MIN_CAUTION, caution)
        hit_points = HP_PER_LEVEL + HP_SHARE_PER_LEVEL * actor.max_hp
        return caution * hit_points * valuation.exchange if actor.side == PARTY else TOKEN_PRICE


def _name(choice: Choice | None) -> str:
    return choice[1].name if choice else ""


def _unresisted(target: Combatant) -> float:
    """Return the share of a failed save's worth that is left after legendary resistance."""
    for trigger in target.stats.triggers["failed save"]:
        if trigger.mechanic == "succeed_instead" and trigger.costs:
            left = target.uses_left.get(trigger.costs[0].pool, 0)
            if left > 0:
                return RESISTED_SHARE / (left + 1)
    return 1.0
