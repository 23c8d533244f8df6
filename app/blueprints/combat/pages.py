"""What /combat shows: the fight in progress, or else the last one's end and the next opponents."""

from typing import Any

from flask import render_template

from app.blueprints.combat.forms import PARTNER, OrdersForm, StartForm
from app.narration.menus import menu, within_help
from app.rules import duel_odds
from app.rules.adventure import arena, battles, fights
from app.rules.adventure.hero import Bout, Hero
from app.rules.encounters.lineup import rested
from app.web.forms import form_for, refused
from app.web.heroes import current_hero, roster, standing_problem


def show() -> str:
    """Show the fight, or the arena."""
    hero = current_hero()
    if bout := hero.fight:
        page = _duel if bout["rules"] == "classic" else _battle
        return page(hero, bout)
    bout = hero.adventure["bout"]
    if bout and hero.underground:
        return render_template("combat/ended.html", bout=bout)
    return render_template("combat/arena.html", bout=bout, **_opponents(hero))


def show_log() -> str:
    """Show all that is kept of the latest fight."""
    return render_template("combat/log.html", bout=current_hero().adventure["bout"])


def _duel(hero: Hero, bout: Bout) -> str:
    fighter, rival = fights.fighting(hero, bout), arena.rival_in(bout)
    odds = duel_odds(fighter, rival)
    return render_template("combat/duel.html", bout=bout, fighter=fighter, rival=rival, odds=odds)


def _battle(hero: Hero, bout: Bout) -> str:
    battle = battles.battle_in(hero, bout)
    page: dict[str, Any] = {"bout": bout, "battle": battle, "orders": None}
    if battles.has_a_choice(battle):
        stance, form = battle.fighters[0].stance, refused(OrdersForm)
        page["orders"] = battles.suggestion(battle)._asdict() | (form.wishes if form else {})
        page["targets"] = battle.foes_of(battle.fighters[0])
        page["friends"] = within_help(battle)
        page["actions"] = menu(battle, stance.actions)
        page["bonus_actions"] = menu(battle, stance.bonus_actions)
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
            (PARTNER + it.id, it.name, it.class_name) for it in roster().glimpses() if it.can_spar
        ),
        "obstacle": standing_problem(lambda: fights.require_fit(hero)),
    }
