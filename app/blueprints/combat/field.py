"""The page of a battle, which the dungeon, the pit, the lab and the daily delve all use."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from flask import get_template_attribute, render_template
from markupsafe import Markup

from app.blueprints.combat.cards import side_of
from app.blueprints.combat.forms import OrdersForm
from app.narration.log import hit_point_changes, latest_round
from app.narration.menus import Menu, menu_for
from app.narration.tricks import describe_answers
from app.rules.adventure import battles
from app.rules.adventure.suggestions import Suggestion, suggestions
from app.rules.core.caching import cached
from app.rules.core.fight import FOES, PARTY
from app.rules.engine.orders import takes_orders
from app.rules.engine.state import Battle, Combatant, Orders
from app.web.compendium import current_compendium
from app.web.forms import refused_form


class FightView(NamedTuple):
    """Where a battle's page leads, and what its forms carry besides the CSRF token."""

    play_url: str
    finish_url: str
    log_url: str
    advice_url: str
    hidden: Mapping[str, object]
    stop_url: str = ""  # for a fight that may be left at any time


class Choices(NamedTuple):
    """What a hero is offered for the next round."""

    orders: Orders  # what is picked so far
    suggested: list[Suggestion]
    menu: Menu
    matchups: Mapping[int, int]  # by the index of each foe who can be aimed at
    has_friends: bool  # there is a choice of whom to help
    friend: str
    other_moves: Markup  # the whole menu


def render_battle(
    template: str,
    battle: Battle,
    fight: Mapping[str, Any],
    view: FightView,
    actor: Combatant | None = None,
    **context: Any,
) -> str:
    """Render a template that extends combat/field.html. ``fight`` has the round and the log.

    The orders are for ``actor``, who is by default a lone hero.
    """
    if actor is None and len(battle.heroes) == 1:
        actor = battle.heroes[0]
    if actor and (battle.outcome or not takes_orders(actor, battle)):
        actor = None
    changes = hit_point_changes(latest_round(fight["log"]))
    return render_template(
        template,
        battle=battle,
        fight=fight,
        view=view,
        actor=actor,
        party=side_of(battle, PARTY, changes),
        foes=side_of(battle, FOES, changes),
        choices=_choices(battle, actor) if actor else None,
        introduction="" if battle.round else _introduction(battle),
        describe_answers=describe_answers,
        **context,
    )


def _introduction(battle: Battle) -> str:
    """Return what the bestiary says of the sturdiest foe."""
    leader = max(battle.sides[FOES], key=lambda foe: foe.max_hp)
    monster = current_compendium().monsters.get(leader.profile.kind)
    return monster.summary if monster else ""


def _choices(battle: Battle, actor: Combatant) -> Choices:
    menu, matchups = menu_for(battle, actor)
    orders = actor.orders or battles.suggested_orders(battle, actor)
    suggested = suggestions(battle, actor, orders)
    if form := refused_form(OrdersForm):
        orders = _with_aim(orders, form, matchups, battle.sides[PARTY])
    friend = battle.fighters[orders.friend]
    has_friends = menu.helps_allies and len(battle.sides[PARTY]) > 1
    friend_name = friend.name if has_friends else "you"
    other_moves = _other_moves(menu, matchups[orders.target], orders.bonus, has_friends)
    return Choices(orders, suggested, menu, matchups, has_friends, friend_name, other_moves)


def _with_aim(
    orders: Orders, form: OrdersForm, foes: Mapping[int, int], party: list[Combatant]
) -> Orders:
    """Keep the foe and the friend of a refused form, if they can still be picked."""
    sent = form.orders
    return orders._replace(
        target=form.target.number if sent.get("target") in foes else orders.target,
        friend=form.friend.number if sent.get("friend") in range(len(party)) else orders.friend,
    )


@cached(max_entries=256)
def _other_moves(menu: Menu, matchup: int, bonus: str, has_friends: bool) -> Markup:
    macro = get_template_attribute("combat/orders.html", "other_moves")
    return Markup(macro(menu, matchup, bonus, "the ally picked" if has_friends else "you"))
