"""Fights against monsters on the web: starting one, playing a round, and what is left after it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from app.rules.adventure import fights
from app.rules.adventure.hero import Hero, Prize, SavedFight
from app.rules.core.character import CURRENT, Character
from app.rules.core.dice import Roller
from app.rules.core.fight import PARTY, Event, Outcome, play_round
from app.rules.core.money import GP
from app.rules.encounters.lineup import Hireling, lineup_of
from app.rules.encounters.snapshot import load_battle, new_snapshot, save_battle, spent_by
from app.rules.engine.mechanics import RULES
from app.rules.engine.orders import check_orders, conflict_between, stats_on_hero_turn
from app.rules.engine.state import Battle, Orders
from app.rules.schema.compendium import Compendium

XP_FOR_A_GOLD_PIECE = 10


def prize_for(compendium: Compendium, foes: Sequence[str]) -> Prize:
    """Give the SRD's XP for some monsters, and the purse that the arena adds."""
    xp = sum(compendium.monsters[foe].xp for foe in foes)
    return Prize(xp=xp, copper=xp * GP // XP_FOR_A_GOLD_PIECE)


def start(
    hero: Hero,
    foes: Sequence[str],
    hireling: Hireling | None,
    stakes: Literal["arena", "practice", "dungeon"],
    prize: Prize | None = None,
) -> SavedFight:
    """Start a fight with one to four monsters. Practice pays nothing, whatever the prize."""
    lineup_of(hero.compendium, hero.character, hireling, foes)
    prize = fights.NO_PRIZE if stakes == "practice" else prize or prize_for(hero.compendium, foes)
    return fights.start(hero, "fifth", stakes, new_snapshot(hireling, list(foes)), prize)


def start_in_arena(hero: Hero, foes: Sequence[str], *, with_hireling: bool) -> SavedFight:
    """Start a fight for the arena's prize, and for keeps."""
    fights.require_ready(hero)
    return start(hero, foes, hero.adventure["hireling"] if with_hireling else None, "arena")


def battle_of(hero: Hero, fight: SavedFight) -> Battle:
    """Give a bout's battle as it stands, to look at."""
    return _load(hero.compendium, fights.fighting_character(hero, fight), fight)


def suggested_orders(battle: Battle) -> Orders:
    """Give the orders that the tactics would give the hero for the coming round."""
    return RULES.tactics.plan(battle, battle.fighters[0], battle.round + 1)


def hero_can_act(battle: Battle) -> bool:
    """Say whether the hero will be in a state to take orders."""
    return battle.fighters[0].hp > 0 and stats_on_hero_turn(battle.fighters[0], battle).can_act


def play(hero: Hero, roller: Roller, chosen: Mapping[str, Any] | None = None) -> list[Event]:
    """Play one round. Whatever the wishes leave out of the orders is left to the tactics."""

    def fight_a_round(character: Character, fight: SavedFight) -> tuple[list[Event], Outcome]:
        battle = _load(hero.compendium, character, fight)
        if chosen and hero_can_act(battle):
            battle.fighters[0].orders = _orders(battle, chosen)
        events = play_round(battle, RULES, roller)
        save_battle(hero.compendium, battle, character, fight["state"])
        if battle.outcome and fight["stakes"] != "practice":
            _apply_aftermath(hero, battle, fight)
        return events, battle.outcome

    return fights.advance_round(hero, fight_a_round)


def _load(compendium: Compendium, character: Character, fight: SavedFight) -> Battle:
    battle = load_battle(compendium, character, fight["state"])
    battle.round, battle.outcome = fight["round"], fight["outcome"]
    return battle


def _orders(battle: Battle, chosen: Mapping[str, Any]) -> Orders:
    hero = battle.fighters[0]
    complete = chosen.keys() >= set(Orders._fields)
    orders = Orders(**chosen) if complete else suggested_orders(battle)._replace(**chosen)
    if "action" in chosen and "bonus" not in chosen:
        action, bonus = (
            hero.stats.actions.get(orders.action),
            hero.stats.bonus_actions.get(orders.bonus),
        )
        orders = (
            orders._replace(bonus="") if bonus and conflict_between(action, bonus, hero) else orders
        )
    check_orders(orders, hero, battle)
    return orders


def _apply_aftermath(hero: Hero, battle: Battle, fight: SavedFight) -> None:
    """Wake whoever fell but lived, and keep the spells that last. Only the arena kills."""
    character, (fighter, *hired) = hero.character, battle.sides[PARTY]
    character["Dead"] = fighter.dead and fight["stakes"] == "arena"
    character["HP"][CURRENT] = 0 if character["Dead"] else max(1, fighter.hp)
    character["DeathSaves"] = [0, 0]
    if any(condition.form for condition in fighter.stats.conditions):
        character["TemporaryHP"] = 0
    lasting = [
        name for name in hero.compendium.lasting_conditions if name in fighter.stats.condition_names
    ]
    character["Conditions"] = list(dict.fromkeys([*character["Conditions"], *lasting]))
    for hireling in hired:
        kind = fight["state"]["hireling"]["kind"]
        hero.adventure["hireling"] = Hireling(
            kind=kind, hp=max(1, hireling.hp), spent=spent_by(hireling)
        )
