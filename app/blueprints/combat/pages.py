"""Rendering for the combat page: a duel, a battle or the arena."""

from typing import Any

from flask import render_template, url_for

from app.blueprints.combat.field import FightView, render_battle
from app.blueprints.combat.forms import PARTNER_PREFIX, StartForm
from app.narration.lab import describe_foes
from app.narration.log import hit_point_changes, latest_round
from app.rules.adventure import arena, battles, fights, town
from app.rules.adventure.hero import Hero, SavedFight
from app.rules.classic.odds import duel_odds
from app.rules.encounters.lineup import rested
from app.web.forms import form_for
from app.web.heroes import find_blocker, roster


def render_fight(hero: Hero, fight: SavedFight) -> str:
    """Render a fight in progress."""
    render = _render_duel if fight["rules"] == "classic" else _render_battle
    return render(hero, fight)


def _render_duel(hero: Hero, fight: SavedFight) -> str:
    fighter, rival = fights.fighting_character(hero, fight), arena.rival_of(fight)
    odds = duel_odds(hero.compendium, fighter, rival)
    changes = hit_point_changes(latest_round(fight["log"]))
    return render_template(
        "combat/duel.html", fight=fight, fighter=fighter, rival=rival, odds=odds, changes=changes
    )


def _render_battle(hero: Hero, fight: SavedFight) -> str:
    return render_battle(
        "combat/battle.html", battles.battle_of(hero, fight), fight, battle_view(hero, fight)
    )


def battle_view(hero: Hero, fight: SavedFight) -> FightView:
    """Return where the page of a hero's battle leads."""
    hidden: dict[str, Any] = {
        "hero": hero.adventure["id"],
        "turn": hero.adventure["turns"].get("fight", 0),
    }
    return FightView(
        play_url=url_for("combat.play_round"),
        finish_url=url_for("combat.finish"),
        log_url=url_for("combat.show_log", hero=hidden["hero"]) if fight["round"] > 1 else "",
        advice_url=url_for("combat.show_advice", **hidden),
        hidden=hidden,
        stop_url=url_for("combat.give_up") if fight["stakes"] == "practice" else "",
    )


def render_arena(hero: Hero) -> str:
    """Render the choice of opponents, under the result of the last fight."""
    # The dead are shown the odds that they would have once raised.
    character = (
        rested(hero.compendium, hero.character) if hero.character["Dead"] else hero.character
    )
    match = battles.match_for(hero)
    context = {
        "match": match,
        "match_name": describe_foes(match) if match else "",
        "match_prize": battles.prize_for(hero.compendium, match),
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
