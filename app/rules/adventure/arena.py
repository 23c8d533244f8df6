"""Duels in the arena: rolled rivals, prizes that grow with the risk, and sparring."""

import math
from copy import deepcopy
from typing import cast

from app.rules.adventure import fights
from app.rules.adventure.hero import Hero, Prize, SavedFight
from app.rules.classic import duel, rolling
from app.rules.classic.names import generate_name
from app.rules.classic.odds import duel_odds
from app.rules.core.character import CURRENT, MAX_HIT_POINTS, MAXIMUM, Character, ClassicCharacter
from app.rules.core.events import Event
from app.rules.core.fight import Outcome
from app.rules.core.levels import level_of
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium
from app.rules.sheet.active import end_all

# Each rival's power relative to the hero's: weak, even and strong.
RIVAL_POWER = (0.05, 0.8, 2.2)
TYPICAL_DAMAGE = 5
CANDIDATES_PER_RIVAL = 10
# The prize per character level for a duel that the hero is certain to lose.
MAX_XP_PER_LEVEL, MAX_GOLD_PER_LEVEL = 200, 60
_DUEL_KEYS = ("Name", "Race", "Class", "HP", "Dexterity")


def roll_rivals(
    compendium: Compendium, character: ClassicCharacter, roller: Roller
) -> list[ClassicCharacter]:
    """Roll three rivals for a character, weakest first."""
    # Luck counts for less in a longer duel, so the rivals must be closer to the hero in power.
    spread = max(1, character["HP"][MAXIMUM] / TYPICAL_DAMAGE) ** -0.5
    power = _power(compendium, character)
    rivals = [_rival(compendium, ratio**spread * power, roller) for ratio in RIVAL_POWER]
    return sorted(rivals, key=lambda rival: _power(compendium, rival))


def prize_for(compendium: Compendium, character: Character, rival: ClassicCharacter) -> Prize:
    """Return the prize for beating a rival. A duel that cannot be lost pays nothing."""
    risk = round(duel_odds(compendium, rival, character), 9) * level_of(character)
    gold = math.ceil(MAX_GOLD_PER_LEVEL * risk)
    return Prize(xp=math.ceil(MAX_XP_PER_LEVEL * risk), copper=gold * GP)


def challenge(hero: Hero, index: int) -> None:
    """Start a duel with the rival at an index in the hero's list."""
    fights.require_ready(hero)
    rival = deepcopy(hero.adventure["rivals"][index])
    prize = prize_for(hero.compendium, hero.character, rival)
    fights.start(hero, "classic", "arena", {"rival": rival}, prize)


def spar(hero: Hero, partner: Hero) -> None:
    """Start a practice duel with another hero, with no prize and no lasting damage."""
    fights.require_ready(hero)
    if partner.adventure["id"] == hero.adventure["id"] or not can_spar(partner):
        raise Refusal(f"{partner.name} cannot be {hero.name}'s sparring partner just now.")
    rival = {key: cast(dict[str, object], partner.character)[key] for key in _DUEL_KEYS}
    fights.start(hero, "classic", "practice", {"rival": deepcopy(rival)})


def can_spar(partner: Hero) -> bool:
    """Return whether a hero has hit points and is neither fighting nor in the dungeon."""
    return partner.character["HP"][CURRENT] > 0 and not (partner.fight or partner.underground)


def rival_of(fight: SavedFight) -> ClassicCharacter:
    """Return the opponent in a duel."""
    return cast(ClassicCharacter, fight["state"]["rival"])


def play_round(hero: Hero, roller: Roller) -> list[Event]:
    """Play one round of the duel."""

    def play_duel_round(character: Character, fight: SavedFight) -> tuple[list[Event], Outcome]:
        return duel.combat_round(hero.compendium, character, rival_of(fight), roller)

    fight = fights.current_fight(hero)
    events = fights.advance_round(hero, play_duel_round)
    if fight["outcome"] and fight["stakes"] == "arena":
        hero.character["Dead"] = fight["outcome"] == "lost"
        if hero.character["Dead"]:
            end_all(hero.character)
        hero.adventure["rivals"] = roll_rivals(hero.compendium, hero.character, roller)
    return events


def reroll_rivals(hero: Hero, roller: Roller) -> None:
    """Replace the hero's rivals, for example after the hero has outgrown them."""
    hero.require_alive_in_town()
    hero.adventure["rivals"] = roll_rivals(hero.compendium, hero.character, roller)


def _power(compendium: Compendium, character: ClassicCharacter) -> float:
    """Return a rough measure of strength: attacks survived times damage dealt."""
    chance_to_be_hit = max(1, duel.D20 - character["Dexterity"]) / duel.D20
    hit_die = compendium.classes[character["Class"]].hit_die
    return character["HP"][MAXIMUM] / chance_to_be_hit * (hit_die + 1)


def _rival(compendium: Compendium, power: float, roller: Roller) -> ClassicCharacter:
    candidates = [_candidate(compendium, power, roller) for _ in range(CANDIDATES_PER_RIVAL)]
    rival = min(
        candidates, key=lambda candidate: abs(math.log(_power(compendium, candidate) / power))
    )
    rival["Name"] = generate_name(roller.pick((2, 3)), roller)
    return rival


def _candidate(compendium: Compendium, power: float, roller: Roller) -> ClassicCharacter:
    """Roll a character, and adjust their hit points to come close to ``power``."""
    # Never an own race or class, which the player may delete.
    base = compendium.base
    race, class_name = roller.pick(tuple(base.races)), roller.pick(tuple(base.classes))
    rolls = rolling.roll_dice_for(compendium, class_name, roller)
    rival = rolling.character_from("", race, class_name, rolls)
    hit_die = compendium.classes[class_name].hit_die
    target_hp = min(MAX_HIT_POINTS, power / _power(compendium, rival) * rival["HP"][MAXIMUM])
    rival["HP"] = [min(rival["HP"][MAXIMUM], math.ceil(target_hp))] * 2
    while rival["HP"][MAXIMUM] + hit_die / 2 < target_hp:
        rival["HP"] = [min(MAX_HIT_POINTS, rival["HP"][MAXIMUM] + roller.die(hit_die))] * 2
    return rival
