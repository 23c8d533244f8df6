"""Fights against monsters on the web: starting one, playing a round, and what is left after it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from app.rules.adventure import fights
from app.rules.adventure.hero import Bout, Hero, Hireling, Prize
from app.rules.content.srd51.conditions import LASTING
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.core.character import CURRENT, Character
from app.rules.core.dice import Chance
from app.rules.core.fight import PARTY, Event, Outcome, play_round
from app.rules.core.money import GP
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.snapshot import load_battle, new_state, save_battle, spent_by
from app.rules.engine.mechanics import RULES
from app.rules.engine.orders import at_heros_turn, check_orders, clash
from app.rules.engine.state import Battle, Orders

XP_FOR_A_GOLD_PIECE = 10


def prize_for(foes: Sequence[str]) -> Prize:
    """Give the SRD's XP for some monsters, and the purse that the arena adds."""
    xp = sum(MONSTERS[foe].xp for foe in foes)
    return Prize(xp=xp, copper=xp * GP // XP_FOR_A_GOLD_PIECE)


def start(
    hero: Hero,
    foes: Sequence[str],
    hireling: Hireling | None,
    stakes: Literal["arena", "practice", "dungeon"],
    prize: Prize | None = None,
) -> Bout:
    """Start a fight with one to four monsters. Practice pays nothing, whatever the prize."""
    lineup_of(hero.character, hireling, foes)
    prize = fights.NO_PRIZE if stakes == "practice" else prize or prize_for(foes)
    return fights.begin(hero, "fifth", stakes, new_state(hireling, list(foes)), prize)


def start_in_arena(hero: Hero, foes: Sequence[str], *, with_hireling: bool) -> Bout:
    """Start a fight for the arena's prize, and for keeps."""
    fights.require_fit(hero)
    return start(hero, foes, hero.adventure["hireling"] if with_hireling else None, "arena")


def battle_in(hero: Hero, bout: Bout) -> Battle:
    """Give a bout's battle as it stands, to look at."""
    return load_battle(fights.fighting(hero, bout), bout)


def suggestion(battle: Battle) -> Orders:
    """Give the orders that the tactics would give the hero for the coming round."""
    return RULES.tactics.plan(battle, battle.fighters[0], battle.round + 1)


def has_a_choice(battle: Battle) -> bool:
    """Say whether the hero will be in a state to take orders."""
    return battle.fighters[0].hp > 0 and at_heros_turn(battle.fighters[0], battle).can_act


def play(hero: Hero, chance: Chance, wishes: Mapping[str, Any] | None = None) -> list[Event]:
    """Play one round. Whatever the wishes leave out of the orders is left to the tactics."""

    def fight_a_round(character: Character, bout: Bout) -> tuple[list[Event], Outcome]:
        battle = load_battle(character, bout)
        if wishes and has_a_choice(battle):
            battle.fighters[0].orders = _orders(battle, wishes)
        events = play_round(battle, RULES, chance)
        save_battle(battle, character, bout)
        if battle.outcome and bout["stakes"] != "practice":
            _pick_up_the_pieces(hero, battle, bout)
        return events, battle.outcome

    return fights.advance(hero, fight_a_round)


def _orders(battle: Battle, wishes: Mapping[str, Any]) -> Orders:
    hero = battle.fighters[0]
    complete = wishes.keys() >= set(Orders._fields)
    orders = Orders(**wishes) if complete else suggestion(battle)._replace(**wishes)
    if "action" in wishes and "bonus" not in wishes:
        action, bonus = (
            hero.stance.actions.get(orders.action),
            hero.stance.bonus_actions.get(orders.bonus),
        )
        orders = orders._replace(bonus="") if bonus and clash(action, bonus, hero) else orders
    check_orders(orders, hero, battle)
    return orders


def _pick_up_the_pieces(hero: Hero, battle: Battle, bout: Bout) -> None:
    """Wake whoever fell but lived, and keep the spells that last. Only the arena kills."""
    character, (fighter, *hired) = hero.character, battle.sides[PARTY]
    character["Dead"] = fighter.dead and bout["stakes"] == "arena"
    character["HP"][CURRENT] = 0 if character["Dead"] else max(1, fighter.hp)
    character["DeathSaves"] = [0, 0]
    if any(condition.form for condition in fighter.stance.borne):
        character["TemporaryHP"] = 0
    lasting = [name for name in LASTING if name in fighter.stance.conditions]
    character["Conditions"] = list(dict.fromkeys([*character["Conditions"], *lasting]))
    for hireling in hired:
        kind = bout["state"]["hireling"]["kind"]
        hero.adventure["hireling"] = Hireling(
            kind=kind, hp=max(1, hireling.hp), spent=spent_by(hireling)
        )
