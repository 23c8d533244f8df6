"""Look through one combatant's options, and put the best of them together as orders."""

import math
from collections.abc import Mapping
from operator import itemgetter
from typing import Final

from app.rules.core.fight import PARTY
from app.rules.engine.ai.harm import legendary_uses
from app.rules.engine.ai.healing import needs_healing
from app.rules.engine.ai.options import (
    SURER,
    Ladder,
    Menu,
    Option,
    helpful_option,
    legendary_menu,
    menu,
    support,
)
from app.rules.engine.ai.pairs import go_together
from app.rules.engine.ai.prices import price_of_consumable, price_of_level
from app.rules.engine.ai.targeting import is_asleep, most_hurt_ally
from app.rules.engine.ai.valuation import Appraisal, Valuation
from app.rules.engine.ai.weigher import GUARDING_SHARE, Weigher
from app.rules.engine.orders import is_possible
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.actions import Action, Special

# An action's worth after its price, the action, and whom it is aimed at.
Choice = tuple[float, Action, Combatant]

# Dodging and hiding only put a blow off, or pass it to a friend.
DODGING_SHARE: Final = 0.7
# Ploys are weighed only if no other action is worth this share of the side's damage in a round.
FEEBLE_SHARE: Final = 0.15
# A weaker, cheaper option is taken to be worth no more than this share of a stronger one.
NEXT_RUNG: Final = 0.96
# A new spell must be this much better than the one that is being concentrated on.
RECAST_MARGIN: Final = 1.3
# An option is kept if it is worth this share of its best rival, which a pair may rule out.
WORTH_A_LOOK: Final = 0.85
MAX_TARGETS_WEIGHED: Final = 3
# Larger crowds rank the options as this one does.
MAX_CROWD: Final = 5

_WORTH: Final = itemgetter(0)


class Planner:
    """Plans one turn. A monster is given its target, and anyone else chooses one."""

    def __init__(
        self,
        appraisals: Mapping[str, Appraisal],
        battle: Battle,
        actor: Combatant,
        round_number: int,
    ) -> None:
        self._battle, self._actor, self._round = battle, actor, round_number
        self._valuation = valuation = Valuation(battle, actor, round_number, appraisals)
        self._weigher = Weigher(valuation)
        self._crowd = min(MAX_CROWD, len(valuation.foes))
        self._held = valuation.concentration()
        # A spell that is worth more than a turn is not given up for another.
        self._committed = self._held > valuation.damage_per_round(actor)
        self._level_price = price_of_level(valuation)
        self._bars: dict[str, float] = {}  # the best worth so far, by rivalry
        self._prunes = True

    def orders(self, target: int | None) -> Orders:
        """Return the action and bonus action that are worth most together."""
        hostile = {}
        for foe in self._likely_targets() if target is None else [self._battle.fighters[target]]:
            offered = self._menu(foe)
            hostile[foe] = self._choices(offered.ladders, [foe])
            if offered.ploys and (foe.announced_action() or self._is_feeble()):
                hostile[foe] += self._choices(offered.ploys, [foe])
        if self._is_lull():
            helpful = self._choices_in_lull()
        else:
            helpful = self._helpful_choices(legendary=False) + self._defensive_choices()
        plans = [(*self._best_pair(choices + helpful), foe) for foe, choices in hostile.items()]
        _, action, bonus, foe = max(plans, key=_WORTH)
        helped = [choice[2] for choice in (action, bonus) if choice and choice[1].aim == "ally"]
        friend = helped[0] if helped else most_hurt_ally(self._battle, self._actor)
        return Orders(_name(action), _name(bonus), foe.index, friend.index)

    def ranking(self, target: int) -> list[Action]:
        """Return the best rung of every ladder of actions, however poor, the most worthy first."""
        self._prunes = False
        foe = self._battle.fighters[target]
        choices = self._choices(self._menu(foe).ladders, [foe])
        choices += [it for it in self._helpful_choices(legendary=False) if self._is_of_use(it)]
        choices.sort(key=_WORTH, reverse=True)
        return [action for _, action, _ in choices if action.time == "action"]

    def legendary_orders(self, target: Combatant) -> Orders:
        """Return the legendary action that is worth most for each use, if any is worth taking."""
        actor, situation = self._actor, self._weigher.situation(target)
        ladders = legendary_menu(actor.stats, target.stats, situation, self._crowd)
        choices = self._choices(tuple([(it,) for ladder in ladders for it in ladder]), [target])
        choices += self._helpful_choices(legendary=True)
        best = max(choices, key=lambda each: each[0] / legendary_uses(each[1]), default=None)
        if not best or best[0] <= 0:
            return Orders("", "", target.index, actor.index)
        friend = best[2] if best[1].aim == "ally" else actor
        return Orders(best[1].name, "", target.index, friend.index)

    def _bar(self, rivalry: str) -> float:
        """Return the worth to beat. There is none if everything is to be ranked."""
        return self._bars.get(rivalry, 0.0) if self._prunes else -math.inf

    def _menu(self, foe: Combatant) -> Menu:
        return menu(self._actor.stats, foe.stats, self._weigher.situation(foe), self._crowd)

    def _is_of_use(self, choice: Choice) -> bool:
        """Return whether a helpful action would do any good, were it free."""
        _, action, aim = choice
        return self._weigher.help(helpful_option(action, self._actor.profile), [aim])[0] > 0

    def _is_lull(self) -> bool:
        """Return whether every foe will sleep on for some rounds, unless it is woken."""
        for foe in self._valuation.foes:
            if not is_asleep(foe.stats) or any(active.rounds <= 2 for active in foe.conditions):
                return False
        return self._actor.side == PARTY

    def _is_feeble(self) -> bool:
        """Return whether allies fight on who can do far more than the actor's best so far."""
        is_feeble = self._bar("action") < FEEBLE_SHARE * self._valuation.our_damage
        return is_feeble and self._battle.has_ally(self._actor)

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
        firsts: dict[tuple[str, frozenset[str]], Combatant] = {}
        for foe in order:
            firsts.setdefault((foe.profile.kind, foe.stats.condition_names), foe)
        targets = list(firsts.values())
        if len(targets) > MAX_TARGETS_WEIGHED:
            strongest = max(targets[MAX_TARGETS_WEIGHED - 1 :], key=self._valuation.lost_turn)
            return [*targets[: MAX_TARGETS_WEIGHED - 1], strongest]
        if len(targets) == 1 and order[-1].hp > 2 * order[0].hp:
            targets.append(order[1] if order[1].hp > 2 * order[0].hp else order[-1])
        return targets

    def _helpful_choices(self, *, legendary: bool) -> list[Choice]:
        actor, offered = self._actor, support(self._actor.stats, legendary)
        side = [it for it in self._battle.sides[actor.side] if not it.stats.absent]
        side, choices = [actor] if actor.stats.absent else side, []
        if offered.heals and (hurt := [it for it in side if needs_healing(self._valuation, it)]):
            choices += self._choices(offered.heals, hurt)
        if offered.cures and (afflicted := [ally for ally in side if ally.conditions]):
            choices += self._choices(offered.cures, afflicted)
        return choices + self._choices(offered.boons, side)

    def _choices_in_lull(self) -> list[Choice]:
        """Put whatever does any good ahead of the blow that would wake a foe."""
        blow = self._bars.pop("action", 0.0)
        return [
            (worth + blow if worth > 0 and action.time == "action" else worth, action, aim)
            for worth, action, aim in self._helpful_choices(legendary=False)
        ]

    def _defensive_choices(self) -> list[Choice]:
        """Return dodging, hiding and guarding, where they could beat the best action so far."""
        actor, valuation, choices = self._actor, self._valuation, []
        offered, threats, bar = support(actor.stats, False), valuation.threats, self._bar("action")
        # They count in full against a big blow.
        share = 1.0 if any(threats.surplus(foe) for foe in threats.big) else DODGING_SHARE
        if offered.evasions and self._at_stake(actor) * share > bar:
            found = self._choices(offered.evasions, [actor])
            choices += [(worth * share, action, aim) for worth, action, aim in found]
        if offered.guards and not actor.stats.absent:
            for ally in valuation.perils.singled_out():
                if "guarded" in ally.stats.states or self._at_stake(ally) * GUARDING_SHARE <= bar:
                    continue
                for option, *_ in offered.guards:
                    if self._affords(option):
                        choices.append((self._weigher.guard(option, ally), option.action, ally))
        return choices

    def _at_stake(self, ally: Combatant) -> float:
        """Value all that the coming round would do to an ally, which is the most to be saved."""
        valuation = self._valuation
        return valuation.perils.of(ally).harm + valuation.threats.effects_on(ally)

    def _choices(self, ladders: tuple[Ladder, ...], aims: list[Combatant]) -> list[Choice]:
        """Return the best rung of each ladder, where one can be paid for and might be taken."""
        choices = []
        for ladder in ladders:
            top = ladder[0]
            if top.needs or top.action.aim != "foe" or len(ladder) > 1 or top.action.concentration:
                best = self._best_rung(ladder, aims)
            else:
                best = self._weigher.harm(top, aims[0]), top.action, aims[0]
            if best:
                choices.append(best)
                if best[0] > self._bar(top.rivalry):
                    self._bars[top.rivalry] = best[0]
        return choices

    def _best_rung(self, ladder: Ladder, aims: list[Combatant]) -> Choice | None:
        """Go down a ladder, weighing only what could beat the best so far.

        A free attack is always kept, since a bonus action may need it, or rule out the rest.
        """
        top, best, lands, aim = ladder[0], None, 1.0, aims[0]
        if self._committed and top.action.concentration:
            return None
        hostile, weigher = top.action.aim == "foe", self._weigher
        bar, ceiling = self._bar(top.rivalry) * WORTH_A_LOOK, weigher.ceiling(top, aim)
        other_price = self._other_price(top) if top.consumes or self._held else 0.0
        if ceiling - other_price <= bar and (other_price or top.levels or not hostile):
            return None
        for option in ladder:
            price = option.levels * self._level_price + other_price
            kept = hostile and not (price or best)
            finishes = option.lands > lands + SURER and aim.hp < option.most
            if not (ceiling - price > bar or kept or finishes) or not self._affords(option):
                continue
            worth, aim = (weigher.harm(option, aim), aim) if hostile else weigher.help(option, aims)
            if worth - price > bar or kept:
                best, bar = (worth - price, option.action, aim), max(bar, worth - price)
            # What a special does may not depend on its slot at all.
            plain = option.damage or not isinstance(option.others[0][0], Special)
            ceiling, lands = worth * NEXT_RUNG if plain else worth, option.lands
            if ceiling <= bar and aim.hp >= top.most and (best or ladder[-1].levels):
                break
        return best

    def _other_price(self, option: Option) -> float:
        """Value what an option uses up besides slots and uses: a consumable, or a spell it ends."""
        price = self._held * RECAST_MARGIN if option.action.concentration else 0.0
        return price + price_of_consumable(self._valuation) if option.consumes else price

    def _affords(self, option: Option) -> bool:
        actor, action = self._actor, option.action
        if not actor.can_pay(option.needs):
            return False
        if action.needs and not is_possible(action, actor, self._battle, self._round):
            return False
        return not (action.only_if_empty and actor.uses_left.get(action.only_if_empty))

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
                if go_together(self._actor, action[1], action[2], bonus[1], bonus[2]):
                    best = action[0] + bonus[0], action, bonus
        return best


def _name(choice: Choice | None) -> str:
    return choice[1].name if choice else ""
