"""Choose a combatant's orders.

Monsters, hirelings, "fight to the end" and every estimate of the odds all use these tactics. A plan
depends only on the state of the battle, and rolls no dice.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Final

from app.rules.core.caching import cached
from app.rules.core.fight import FOES, PARTY
from app.rules.engine.ai.alternatives import alternatives
from app.rules.engine.ai.options import menu
from app.rules.engine.ai.planner import MAX_CROWD, Planner
from app.rules.engine.ai.prices import LONG_FIGHT
from app.rules.engine.ai.valuation import Appraisal, Valuation
from app.rules.engine.orders import on_turn_of
from app.rules.engine.state import Battle, Combatant, Orders

__all__ = ["Appraisal", "Tactics"]

# Past the opening, only battles this small come back to the same position often.
MAX_REMEMBERED_FIGHTERS: Final = 2


@dataclass(frozen=True, eq=False)
class Tactics:
    """Chooses orders. ``appraisals`` gives the value of each special effect, by its mechanic.

    Plans are remembered, so an appraisal may read only what ``_position`` holds.
    """

    appraisals: Mapping[str, Appraisal]

    def plan(
        self,
        battle: Battle,
        actor: Combatant,
        round_number: int,
        target: Combatant | None = None,
        *,
        on_turn: bool = False,
    ) -> Orders:
        """Choose orders for a round, against the given target or else the best one.

        They are chosen before the round, unless the actor's turn has already begun.
        """
        if target:
            situation = battle.situation(actor, target, round_number)
            crowd = min(MAX_CROWD, len(battle.sides[target.side]))
            _, obvious, unless, _ = menu(actor.stats, target.stats, situation, crowd)
            if obvious and not (unless and any(actor.can_pay(it.needs) for it in unless)):
                return Orders(obvious[0], obvious[1], target.index, actor.index)
        aim = target.index if target else None
        if round_number > 1 and len(battle.fighters) > MAX_REMEMBERED_FIGHTERS:
            return self._planner(battle, actor, round_number, on_turn).orders(aim)
        known = _plans_at(self, _stage(round_number), actor.index, aim, on_turn, *_position(battle))
        if not known:
            known.append(self._planner(battle, actor, round_number, on_turn).orders(aim))
        return known[0]

    def rank(
        self, battle: Battle, actor: Combatant, round_number: int, target: Combatant
    ) -> list[str]:
        """Name the actions that are weighed against a target, the best first."""
        known = _ranking_at(
            self, _stage(round_number), actor.index, target.index, *_position(battle)
        )
        if not known:
            ranking = self._planner(battle, actor, round_number, False).ranking(target.index)
            known[:] = [action.name for action in ranking]
        return known

    def alternatives(self, battle: Battle, hero: Combatant, planned: Orders) -> list[Orders]:
        """Return other orders for a hero's next round, that are worth playing out."""
        later = on_turn_of(hero, battle)
        valuation = Valuation(later, later.fighters[hero.index], battle.round + 1, self.appraisals)
        return alternatives(battle, valuation, planned)

    def plan_legendary(self, battle: Battle, actor: Combatant, target: Combatant) -> Orders:
        """Choose a legendary action. The orders name none if none is worth taking."""
        return Planner(self.appraisals, battle, actor, battle.round).legendary_orders(target)

    def _planner(
        self, battle: Battle, actor: Combatant, round_number: int, on_turn: bool
    ) -> Planner:
        if actor.side == PARTY and not on_turn:
            battle = on_turn_of(actor, battle)
        return Planner(self.appraisals, battle, battle.fighters[actor.index], round_number)


@cached(max_entries=2048)
def _plans_at(*_key: Hashable) -> list[Orders]:
    """Return the list that holds the plan for a position, which is empty until one is made."""
    return []


@cached(max_entries=256)
def _ranking_at(*_key: Hashable) -> list[str]:
    """Return the list that holds the ranking for a position, which is empty until one is made."""
    return []


def _stage(round_number: int) -> int:
    """Return all that a plan reads of the round: whether it is the first, or the fight is long."""
    return (round_number > 1) + (round_number >= LONG_FIGHT)


def _position(battle: Battle) -> list[Hashable]:
    """Return all that a plan can depend on."""
    position: list[Hashable] = [battle.targeting]
    for each in battle.fighters:
        uses = each.uses_left
        position += each.stats, each.side, each.hp, each.max_hp, each.temporary_hp, each.is_hero
        if each.side == FOES:
            position += each.orders, each.staggered if each.stats.announced else 0
        position.append(each.initiative_rank)
        if uses:
            position += uses
            position += uses.values()
        if each.out or not each.hp:
            position += each.dead, each.out, each.death_saves
        for active in each.conditions:
            position += active.condition, active.source, active.rounds, active.concentration
            position += active.spell_level, active.repeat_save, active.lingers
    return position
