"""Rendering for the combat page: a duel, a battle or the arena."""

from typing import Any

from flask import render_template

from app.blueprints.combat.forms import PARTNER_PREFIX, OrdersForm, StartForm
from app.narration.menus import action_menu, ally_targets
from app.rules.adventure import arena, battles, fights, town
from app.rules.adventure.hero import Hero, SavedFight
from app.rules.classic.odds import duel_odds
from app.rules.encounters.lineup import rested
from app.rules.engine.state import Battle, Combatant
from app.web.forms import form_for, refused_form
from app.web.heroes import find_blocker, roster


def render_fight(hero: Hero, fight: SavedFight) -> str:
    """Render a fight in progress."""
    render = _render_duel if fight["rules"] == "classic" else _render_battle
    return render(hero, fight)


def _render_duel(hero: Hero, fight: SavedFight) -> str:
    fighter, rival = fights.fighting_character(hero, fight), arena.rival_of(fight)
    odds = duel_odds(hero.compendium, fighter, rival)
    return render_template("combat/duel.html", fight=fight, fighter=fighter, rival=rival, odds=odds)


def _render_battle(hero: Hero, fight: SavedFight) -> str:
    battle = battles.battle_of(hero, fight)
    actor = battle.heroes[0] if battles.hero_can_act(battle) else None
    context = orders_context(battle, actor)
    return render_template("combat/battle.html", fight=fight, battle=battle, **context)


def orders_context(battle: Battle, actor: Combatant | None) -> dict[str, Any]:
    """Return what a page needs to ask for a hero's orders, with what is chosen so far."""
    if actor is None:
        return {"orders": None}
    orders, form = actor.orders or battles.suggested_orders(battle, actor), refused_form(OrdersForm)
    return {
        "orders": orders._asdict() | (form.orders if form else {}),
        "targets": battle.foes_of(actor),
        "friends": ally_targets(battle, actor),
        "actions": action_menu(battle, actor, actor.stats.actions),
        "bonus_actions": action_menu(battle, actor, actor.stats.bonus_actions),
    }


def render_arena(hero: Hero) -> str:
    """Render the choice of opponents, under the result of the last fight."""
    # The dead are shown the odds that they would have once raised.
    character = (
        rested(hero.compendium, hero.character) if hero.character["Dead"] else hero.character
    )
    context = {
        "fight": hero.adventure["fight"],
        "form": form_for(StartForm),
        "rivals": [
            (
                rival,
                duel_odds(hero.compendium, character, rival),
                arena.prize_for(hero.compendium, character, rival),
            )
            for rival in hero.adventure["rivals"]
        ],
        "partners": tuple(
            (PARTNER_PREFIX + it.id, it.name, it.class_name)
            for it in roster().summaries()
            if it.can_spar
        ),
        "raising_price": town.price_of_raising(hero),
        "blocker": find_blocker(lambda: fights.require_ready(hero)),
    }
    return render_template("combat/arena.html", **context)
