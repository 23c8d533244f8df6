"""The arena's duels: rolled rivals, prizes that grow with the risk, and sparring."""

import math
from copy import deepcopy
from typing import cast

from app.rules.adventure import fights
from app.rules.adventure.hero import Hero, Prize, SavedFight
from app.rules.classic import duel
from app.rules.classic.names import generate_name
from app.rules.classic.odds import duel_odds
from app.rules.core.character import CURRENT, MAX_HIT_POINTS, MAXIMUM, Character, ClassicCharacter
from app.rules.core.dice import Roller
from app.rules.core.fight import Event, Outcome
from app.rules.core.levels import level_of
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium

# Each rival's might as a share of the hero's: a weak one, a match and a terror.
RIVAL_POWER = (0.05, 0.8, 2.2)
TYPICAL_DAMAGE = 5
CANDIDATES = 10
# For each of the hero's levels, at a certain loss.
TOP_XP, TOP_GOLD = 200, 60
_DUELLING_KEYS = ("Name", "Race", "Class", "HP", "Dexterity")


def roll_rivals(
    compendium: Compendium, character: ClassicCharacter, roller: Roller
) -> list[ClassicCharacter]:
    """Roll three rivals for a hero, the easiest first."""
    # The longer a duel, the less luck counts, so the closer in might the rivals have to be.
    spread = max(1, character["HP"][MAXIMUM] / TYPICAL_DAMAGE) ** -0.5
    rivals = [
        _rival(compendium, danger**spread * _power(compendium, character), roller)
        for danger in RIVAL_POWER
    ]
    return sorted(rivals, key=lambda rival: _power(compendium, rival))


def prize_for(compendium: Compendium, character: Character, rival: ClassicCharacter) -> Prize:
    """Say what beating the rival would pay. A duel that cannot be lost pays nothing."""
    risk = round(duel_odds(compendium, rival, character), 9) * level_of(character)
    return Prize(xp=math.ceil(TOP_XP * risk), copper=math.ceil(TOP_GOLD * risk) * GP)


def challenge(hero: Hero, place: int) -> None:
    """Start a duel with one of the rivals."""
    fights.require_ready(hero)
    rival = deepcopy(hero.adventure["rivals"][place])
    fights.start(
        hero,
        "classic",
        "arena",
        {"rival": rival},
        prize_for(hero.compendium, hero.character, rival),
    )


def spar(hero: Hero, partner: Hero) -> None:
    """Start a bout with another hero of the roster, for no prize and no lasting wounds."""
    fights.require_ready(hero)
    if partner.adventure["id"] == hero.adventure["id"] or not can_spar(partner):
        raise Refusal(f"{partner.name} cannot be {hero.name}'s sparring partner just now.")
    figures = {key: cast(dict[str, object], partner.character)[key] for key in _DUELLING_KEYS}
    fights.start(hero, "classic", "practice", {"rival": deepcopy(figures)})


def can_spar(partner: Hero) -> bool:
    """Say whether a resting hero is up and about."""
    return partner.character["HP"][CURRENT] > 0 and not (partner.fight or partner.underground)


def rival_of(fight: SavedFight) -> ClassicCharacter:
    """Give the opponent in a duel."""
    return cast(ClassicCharacter, fight["state"]["rival"])


def play_round(hero: Hero, roller: Roller) -> list[Event]:
    """Play one round of the duel."""

    def trade_blows(character: Character, fight: SavedFight) -> tuple[list[Event], Outcome]:
        return duel.combat_round(hero.compendium, character, rival_of(fight), roller)

    fight = fights.current_fight(hero)
    events = fights.advance_round(hero, trade_blows)
    if fight["outcome"] and fight["stakes"] == "arena":
        hero.character["Dead"] = fight["outcome"] == "lost"
        hero.adventure["rivals"] = roll_rivals(hero.compendium, hero.character, roller)
    return events


def reroll_rivals(hero: Hero, roller: Roller) -> None:
    """Send the rivals home and roll three more, as for a hero who has outgrown them."""
    hero.require_alive_in_town()
    hero.adventure["rivals"] = roll_rivals(hero.compendium, hero.character, roller)


def _power(compendium: Compendium, character: ClassicCharacter) -> float:
    """Weigh a duelist roughly: the blows that they can stand, times the damage that they deal."""
    exposure = max(1, duel.D20 - character["Dexterity"]) / duel.D20
    return (
        character["HP"][MAXIMUM] / exposure * (compendium.classes[character["Class"]].hit_die + 1)
    )


def _rival(compendium: Compendium, power: float, roller: Roller) -> ClassicCharacter:
    candidates = [_candidate(compendium, power, roller) for _ in range(CANDIDATES)]
    rival = min(
        candidates, key=lambda candidate: abs(math.log(_power(compendium, candidate) / power))
    )
    rival["Name"] = generate_name(roller.pick((2, 3)), roller)
    return rival


def _candidate(compendium: Compendium, power: float, roller: Roller) -> ClassicCharacter:
    """Roll a character, with as many hit points as it takes to come near the might."""
    race, class_name = roller.pick(tuple(compendium.races)), roller.pick(tuple(compendium.classes))
    rival = duel.character_from(
        "", race, class_name, duel.roll_dice_for(compendium, class_name, roller)
    )
    hit_die = compendium.classes[class_name].hit_die
    wanted = min(MAX_HIT_POINTS, power / _power(compendium, rival) * rival["HP"][MAXIMUM])
    rival["HP"] = [min(rival["HP"][MAXIMUM], math.ceil(wanted))] * 2
    while rival["HP"][MAXIMUM] + hit_die / 2 < wanted:
        rival["HP"] = [min(MAX_HIT_POINTS, rival["HP"][MAXIMUM] + roller.die(hit_die))] * 2
    return rival
