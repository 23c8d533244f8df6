"""A hero's battles with monsters: starting one, playing a round, and the aftermath."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from app.rules.adventure import fights
from app.rules.adventure.hero import Hero, Prize, SavedFight
from app.rules.adventure.suggestions import mended_bonus
from app.rules.core.character import CURRENT, MAXIMUM, Character
from app.rules.core.events import Event
from app.rules.core.fight import PARTY, Outcome, play_round
from app.rules.core.money import GP
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import Hireling, Lineup, lineup_of
from app.rules.encounters.matchmaking import even_match
from app.rules.encounters.snapshot import load_battle, new_snapshot, save_battle, spent_by
from app.rules.engine.mechanics import RULES, TACTICS
from app.rules.engine.orders import check_orders, takes_orders
from app.rules.engine.state import Battle, Combatant, Orders
from app.rules.schema.compendium import Compendium
from app.rules.sheet.active import end_all

XP_PER_GOLD_PIECE = 10
MAX_ARENA_FOES = 4


def prize_for(compendium: Compendium, foes: Sequence[str]) -> Prize:
    """Return the monsters' SRD XP, and the gold that the arena adds."""
    xp = sum(compendium.monsters[foe].xp for foe in foes)
    return Prize(xp=xp, copper=xp * GP // XP_PER_GOLD_PIECE)


def start(
    hero: Hero,
    foes: Sequence[str],
    hireling: Hireling | None,
    stakes: Literal["arena", "practice", "dungeon"],
    prize: Prize | None = None,
) -> SavedFight:
    """Start a battle with monsters. Practice pays nothing, even with a prize."""
    lineup_of(hero.compendium, hero.character, hireling, foes)  # refuses an invalid list of foes
    prize = fights.NO_PRIZE if stakes == "practice" else prize or prize_for(hero.compendium, foes)
    return fights.start(hero, "fifth", stakes, new_snapshot(hireling, list(foes)), prize)


def match_for(hero: Hero) -> tuple[str, ...]:
    """Return the foes whom the arena offers to a hero with gear, or none to a hero without."""
    character = hero.character
    return even_match(hero.compendium, character) if character["Equipped"] else ()


def start_in_arena(hero: Hero, foes: Sequence[str], *, with_hireling: bool) -> SavedFight:
    """Start a battle for the arena's prize, in which the hero can die."""
    fights.require_ready(hero)
    return start(hero, foes, hero.adventure["hireling"] if with_hireling else None, "arena")


def battle_of(hero: Hero, fight: SavedFight) -> Battle:
    """Return a saved fight as a Battle, for display. Changes to it are not saved."""
    return _load(hero.compendium, fights.fighting_character(hero, fight), fight)


def lineup_in(hero: Hero, fight: SavedFight) -> Lineup:
    """Return who takes part in a saved fight."""
    character, state = fights.fighting_character(hero, fight), fight["state"]
    return lineup_of(hero.compendium, character, state["hireling"], state["foes"])


def suggested_orders(battle: Battle, hero: Combatant | None = None) -> Orders:
    """Return the orders that the tactics suggest for a hero's next round: by default, the first."""
    return TACTICS.plan(battle, hero or battle.heroes[0], battle.round + 1)


def hero_can_act(battle: Battle) -> bool:
    """Return whether the hero will be able to act on their next turn."""
    return takes_orders(battle.heroes[0], battle)


def play(hero: Hero, roller: Roller, chosen: Mapping[str, Any] | None = None) -> list[Event]:
    """Play one round. The suggested tactics fill in any orders that were not chosen."""

    def play_battle_round(character: Character, fight: SavedFight) -> tuple[list[Event], Outcome]:
        battle = _load(hero.compendium, character, fight)
        if chosen and hero_can_act(battle):
            battle.heroes[0].orders = orders_from(battle, battle.heroes[0], chosen)
        events = play_round(battle, RULES, roller)
        save_battle(hero.compendium, battle, character, fight["state"])
        if battle.outcome and fight["stakes"] != "practice":
            _apply_aftermath(hero, battle, fight)
        return events, battle.outcome

    return fights.advance_round(hero, play_battle_round)


def _load(compendium: Compendium, character: Character, fight: SavedFight) -> Battle:
    battle = load_battle(compendium, character, fight["state"])
    battle.round, battle.outcome = fight["round"], fight["outcome"]
    return RULES.announce(battle)


def orders_from(battle: Battle, hero: Combatant, chosen: Mapping[str, Any]) -> Orders:
    """Return a hero's checked orders. The suggested ones fill in any that were not chosen.

    A suggested bonus action gives way to an action that it cannot go with.
    """
    if chosen.keys() >= set(Orders._fields) and not chosen["bonus"]:
        orders = Orders(**chosen)
    else:
        suggested = hero.orders or suggested_orders(battle, hero)
        orders = suggested._replace(**chosen)
        if orders.bonus == suggested.bonus:
            orders = orders._replace(bonus=mended_bonus(suggested, orders.action, hero))
    check_orders(orders, hero, battle)
    return orders


def _woken(fighter: Combatant, maximum: int) -> int:
    """Return hit points after a battle, in which a spell may have raised the maximum."""
    return max(1, min(fighter.hp, maximum))


def _apply_aftermath(hero: Hero, battle: Battle, fight: SavedFight) -> None:
    """Wake the fallen and carry lasting conditions over. Only the arena can kill the hero."""
    character, (fighter, *hirelings) = hero.character, battle.sides[PARTY]
    character["Dead"] = fighter.dead and fight["stakes"] == "arena"
    character["HP"][CURRENT] = 0 if character["Dead"] else _woken(fighter, character["HP"][MAXIMUM])
    character["DeathSaves"] = [0, 0]
    if character["Dead"]:
        end_all(character)
    if any(condition.form for condition in fighter.stats.conditions):
        character["TemporaryHP"] = 0
    active = fighter.stats.condition_names
    lasting = [name for name in hero.compendium.lasting_conditions if name in active]
    character["Conditions"] = list(dict.fromkeys([*character["Conditions"], *lasting]))
    for hireling in hirelings:
        kind = fight["state"]["hireling"]["kind"]
        hero.adventure["hireling"] = Hireling(
            kind=kind, hp=_woken(hireling, hireling.profile.max_hp), spent=spent_by(hireling)
        )
