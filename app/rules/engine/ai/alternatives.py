"""Other orders than the planned ones, that are worth playing out.

They are weighed without the planner's prices and short cuts, since those are where it goes wrong.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice
from typing import Final

from app.rules.core.refusal import Refusal
from app.rules.engine.ai.options import Ladder, Option, consumes, menu, support
from app.rules.engine.ai.pairs import go_together
from app.rules.engine.ai.planner import MAX_CROWD
from app.rules.engine.ai.valuation import Valuation
from app.rules.engine.ai.weigher import Weigher
from app.rules.engine.orders import check_orders, is_available
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.action_names import family_of

# How many alternatives change the action, the bonus action, the aim, and the slot or variant.
OTHER_ACTIONS: Final = 22
OTHER_BONUSES: Final = 6
OTHER_AIMS: Final = 4
OTHER_VARIANTS: Final = 4


class Part:
    """An action or a bonus action, aimed at someone."""

    def __init__(self, option: Option, aim: Combatant, worth: float) -> None:
        self.action, self.consumes = option.action, option.consumes
        self.aim, self.worth = aim, worth


def alternatives(battle: Battle, valuation: Valuation, planned: Orders) -> list[Orders]:
    """Return legal orders that each change one thing in the plan, the likeliest first."""
    actor = battle.fighters[valuation.actor.index]
    parts = sorted(_parts(valuation, planned), key=lambda part: -part.worth)
    actions = [part for part in parts if part.action.time == "action"]
    bonuses = [part for part in parts if part.action.time == "bonus"]
    useful = [part for part in bonuses if part.worth > 0]

    def orders(changes: list[Part], partners: list[Part]) -> Iterator[Orders]:
        for part in changes:
            found = _orders(part, _partner(part, partners, valuation.actor), planned)
            if found != planned and _is_legal(found, actor, battle):
                yield found

    same = [part for part in actions if part.action.name == planned.action]
    alike = [part for part in actions if family_of(part.action.name) == family_of(planned.action)]
    placed = [
        *_placed(orders(actions, useful), lambda it: family_of(it.action), OTHER_ACTIONS),
        *_placed(orders(bonuses, actions), lambda it: family_of(it.bonus), OTHER_BONUSES),
        *_placed(orders(same, useful), lambda it: it, OTHER_AIMS),
        *_placed(orders(alike, useful), lambda it: it.action, OTHER_VARIANTS),
    ]
    # A hero with few actions has room left for their other variants, and for other friends.
    spare = _placed(orders(actions, useful), lambda it: (it.action, it.friend), OTHER_ACTIONS)
    return list(dict.fromkeys([found for _, found in (*sorted(placed), *spare)]))


def uses_consumable(orders: Orders, actor: Combatant) -> bool:
    """Return whether orders spend something that no rest brings back."""
    rows = actor.stats.actions.get(orders.action), actor.stats.bonus_actions.get(orders.bonus)
    return any(row and consumes(row, actor.profile) for row in rows)


def _placed(
    ranked: Iterable[Orders], kind: Callable[[Orders], Hashable], limit: int
) -> list[tuple[float, Orders]]:
    """Return the first orders of each kind, with their places as shares of the limit."""
    firsts: dict[Hashable, Orders] = {}
    for orders in ranked:
        firsts.setdefault(kind(orders), orders)
        if len(firsts) == limit:
            break
    return [(place / limit, orders) for place, orders in enumerate(firsts.values())]


def _is_legal(orders: Orders, actor: Combatant, battle: Battle) -> bool:
    try:
        check_orders(orders, actor, battle)
    except Refusal:
        return False
    return True


def _partner(part: Part, others: list[Part], actor: Combatant) -> Part | None:
    """Return the first of the others that goes with a part, and uses up no consumable."""
    for other in (it for it in others if not it.consumes):
        main, bonus = (part, other) if part.action.time == "action" else (other, part)
        if go_together(actor, main.action, main.aim, bonus.action, bonus.aim):
            return other
    return None


def _orders(part: Part, partner: Part | None, planned: Orders) -> Orders:
    parts = [part, partner] if partner else [part]
    names: dict[str, str] = {it.action.time: it.action.name for it in parts}
    aims: dict[str, int] = {it.action.aim: it.aim.index for it in parts}
    target, friend = aims.get("foe", planned.target), aims.get("ally", planned.friend)
    return Orders(names.get("action", ""), names.get("bonus", ""), target, friend)


def _parts(valuation: Valuation, planned: Orders) -> Iterator[Part]:
    actor, weigher = valuation.actor, Weigher(valuation)
    crowd = min(MAX_CROWD, len(valuation.foes))
    for foe in _targets(valuation):
        hostile = menu(actor.stats, foe.stats, weigher.situation(foe), crowd)
        for option in _rungs(hostile.ladders + hostile.ploys, valuation, planned):
            yield Part(option, foe, weigher.harm(option, foe))
    own = support(actor.stats, False)
    side = [it for it in valuation.battle.sides[actor.side] if not it.stats.absent]
    for option in _rungs(own.heals + own.cures + own.boons + own.evasions, valuation, planned):
        for ally in side if option.action.aim == "ally" and not actor.stats.absent else [actor]:
            yield Part(option, ally, weigher.help(option, [ally])[0])
    for option in _rungs(own.guards, valuation, planned):
        for ally in valuation.friends:
            if ally is not actor:
                yield Part(option, ally, weigher.guard(option, ally))


def _targets(valuation: Valuation) -> list[Combatant]:
    """Return the next two foes in the order of attack, and the first of every other kind."""
    firsts: dict[Hashable, Combatant] = {}
    for foe in valuation.kill_order:
        firsts.setdefault((foe.stats, foe in valuation.threats.big), foe)
    return list(dict.fromkeys([*valuation.kill_order[:2], *firsts.values()]))


def _rungs(ladders: tuple[Ladder, ...], valuation: Valuation, planned: Orders) -> Iterator[Option]:
    """Yield each ladder's highest rung that can be taken, and more of the planned action's."""
    actor, battle = valuation.actor, valuation.battle
    for ladder in ladders:
        is_planned = any(option.action.name == planned.action for option in ladder)
        rungs = (it for it in ladder if is_available(it.action, actor, battle, valuation.round))
        yield from islice(rungs, OTHER_VARIANTS if is_planned else 1)
