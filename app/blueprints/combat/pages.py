"""What /combat shows: the fight in progress, or else the last one's end and the next opponents."""

from typing import Any

from flask import render_template

from app.blueprints.combat.forms import PARTNER, OrdersForm, StartForm
from app.narration.menus import action_menu, ally_targets
from app.rules import duel_odds
from app.rules.adventure import arena, battles, fights
from app.rules.adventure.hero import Hero, SavedFight
from app.rules.encounters.lineup import rested
from app.web.forms import form_for, refused_form
from app.web.heroes import current_hero, find_blocker, roster


def show() -> str:
    """Show the fight, or the arena."""
    hero = current_hero()
    if fight := hero.fight:
        page = _duel if fight["rules"] == "classic" else _battle
        return page(hero, fight)
    fight = hero.adventure["fight"]
    if fight and hero.underground:
        return render_template("combat/ended.html", fight=fight)
    return render_template("combat/arena.html", fight=fight, **_opponents(hero))


def show_log() -> str:
    """Show all that is kept of the latest fight."""
    return render_template("combat/log.html", fight=current_hero().adventure["fight"])


def _duel(hero: Hero, fight: SavedFight) -> str:
    fighter, rival = fights.fighting_character(hero, fight), arena.rival_of(fight)
    odds = duel_odds(fighter, rival)
    return render_template("combat/duel.html", fight=fight, fighter=fighter, rival=rival, odds=odds)


def _battle(hero: Hero, fight: SavedFight) -> str:
    battle = battles.battle_of(hero, fight)
    page: dict[str, Any] = {"fight": fight, "battle": battle, "orders": None}
    if battles.hero_can_act(battle):
        stats, form = battle.fighters[0].stats, refused_form(OrdersForm)
        page["orders"] = battles.suggested_orders(battle)._asdict() | (form.chosen if form else {})
        page["targets"] = battle.foes_of(battle.fighters[0])
        page["friends"] = ally_targets(battle)
        page["actions"] = action_menu(battle, stats.actions)
        page["bonus_actions"] = action_menu(battle, stats.bonus_actions)
    return render_template("combat/battle.html", **page)


def _opponents(hero: Hero) -> dict[str, Any]:
    # The dead are shown the odds that they would have once raised.
    character = rested(hero.character) if hero.character["Dead"] else hero.character
    return {
        "form": form_for(StartForm),
        "rivals": [
            (rival, duel_odds(character, rival), arena.prize_for(character, rival))
            for rival in hero.adventure["rivals"]
        ],
        "partners": tuple(
            (PARTNER + it.id, it.name, it.class_name) for it in roster().summaries() if it.can_spar
        ),
        "blocker": find_blocker(lambda: fights.require_ready(hero)),
    }
