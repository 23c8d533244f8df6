"""The moves that a hero could make, for the benchmark of the suggested one."""

from contextlib import suppress
from itertools import product

from app.rules.core.fight import PARTY
from app.rules.core.refusal import Refusal
from app.rules.engine.orders import available_actions, check_orders
from app.rules.engine.state import Orders


def open_moves(battle, hero):
    """Return each legal set of orders. Of foes who are alike in all ways, one stands for all."""
    foes = list({(it.stats, it.hp): it.index for it in reversed(battle.foes_of(hero))}.values())
    friends = [ally.index for ally in battle.sides[PARTY]]
    actions, bonuses = (
        available_actions(rows.values(), hero, battle, battle.round + 1)
        for rows in (hero.stats.actions, hero.stats.bonus_actions)
    )
    moves = []
    for action, bonus in product(actions, [None, *bonuses]):
        aims = {action.aim, bonus and bonus.aim}
        for foe, friend in product(
            foes if "foe" in aims else foes[:1], friends if "ally" in aims else [hero.index]
        ):
            orders = Orders(action.name, bonus.name if bonus else "", foe, friend)
            with suppress(Refusal):
                check_orders(orders, hero, battle)
                moves += [orders] * (action.name != "flee")
    return moves


def shortlist(moves, suggestion, likely, limit, rng):
    """Return all the moves if they are few. Otherwise half are likely ones, and half a sample."""
    if len(moves) <= limit:
        return moves
    return list(dict.fromkeys([*likely[: limit // 2], *_spread(moves, suggestion, rng)]))[:limit]


def _spread(moves, suggestion, rng):
    """Shuffle the moves so that each spell or weapon comes up once before any comes up again.

    Moves that keep most of the suggestion go first, since a move that is changed in all its parts
    is seldom a good one.
    """

    def changes(move):
        return sum(ours != theirs for ours, theirs in zip(move, suggestion, strict=True))

    groups = {}
    for move in sorted(rng.sample(moves, len(moves)), key=changes):
        if move.action != suggestion.action:
            key = move.action.split(" (")[0]
        else:
            key = move.bonus.split(" (")[0], move.target if move.bonus == suggestion.bonus else None
        groups.setdefault(key, []).append(move)
    ranked = sorted(
        ((place, rng.random(), move) for it in groups.values() for place, move in enumerate(it))
    )
    return [move for _, _, move in ranked if move != suggestion]
