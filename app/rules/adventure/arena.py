"""The arena's duels: rolled rivals, prizes that grow with the risk, and sparring."""

import math
from copy import deepcopy
from typing import cast

from app.rules.adventure import fights
from app.rules.adventure.hero import Bout, Hero, Prize
from app.rules.builder.levelling import level_of
from app.rules.classic import duel
from app.rules.classic.names import generate_name
from app.rules.classic.odds import duel_odds
from app.rules.content.srd51.classes import CLASSES
from app.rules.content.srd51.races import RACES
from app.rules.core.character import CURRENT, MAXIMUM, MOST_HIT_POINTS, Character, ClassicCharacter
from app.rules.core.dice import Chance
from app.rules.core.fight import Event, Outcome
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal

# Each rival's might as a share of the hero's: a weak one, a match and a terror.
DANGERS = (0.05, 0.8, 2.2)
USUAL_BLOW = 5
CANDIDATES = 10
# For each of the hero's levels, at a certain loss.
TOP_XP, TOP_GOLD = 200, 60
_DUELLING_KEYS = ("Name", "Race", "Class", "HP", "Dexterity")


def roll_rivals(character: ClassicCharacter, chance: Chance) -> list[ClassicCharacter]:
    """Roll three rivals for a hero, the easiest first."""
    # The longer a duel, the less luck counts, so the closer in might the rivals have to be.
    spread = max(1, character["HP"][MAXIMUM] / USUAL_BLOW) ** -0.5
    rivals = [_rival(danger**spread * _might(character), chance) for danger in DANGERS]
    return sorted(rivals, key=_might)


def prize_for(character: Character, rival: ClassicCharacter) -> Prize:
    """Say what beating the rival would pay. A duel that cannot be lost pays nothing."""
    risk = round(duel_odds(rival, character), 9) * level_of(character)
    return Prize(xp=math.ceil(TOP_XP * risk), copper=math.ceil(TOP_GOLD * risk) * GP)


def challenge(hero: Hero, place: int) -> None:
    """Start a duel with one of the rivals."""
    fights.require_fit(hero)
    rival = deepcopy(hero.adventure["rivals"][place])
    fights.begin(hero, "classic", "arena", {"rival": rival}, prize_for(hero.character, rival))


def spar(hero: Hero, partner: Hero) -> None:
    """Start a bout with another hero of the roster, for no prize and no lasting wounds."""
    fights.require_fit(hero)
    if partner.adventure["id"] == hero.adventure["id"] or not can_spar(partner):
        raise Refusal(f"{partner.name} cannot be {hero.name}'s sparring partner just now.")
    figures = {key: cast(dict[str, object], partner.character)[key] for key in _DUELLING_KEYS}
    fights.begin(hero, "classic", "practice", {"rival": deepcopy(figures)})


def can_spar(partner: Hero) -> bool:
    """Say whether a resting hero is up and about."""
    return partner.character["HP"][CURRENT] > 0 and not (partner.fight or partner.underground)


def rival_in(bout: Bout) -> ClassicCharacter:
    """Give the opponent in a duel."""
    return cast(ClassicCharacter, bout["state"]["rival"])


def play_round(hero: Hero, chance: Chance) -> list[Event]:
    """Play one round of the duel."""

    def trade_blows(character: Character, bout: Bout) -> tuple[list[Event], Outcome]:
        return duel.combat_round(character, rival_in(bout), chance)

    bout = fights.ongoing(hero)
    events = fights.advance(hero, trade_blows)
    if bout["outcome"] and bout["stakes"] == "arena":
        hero.character["Dead"] = bout["outcome"] == "lost"
        hero.adventure["rivals"] = roll_rivals(hero.character, chance)
    return events


def call_rivals(hero: Hero, chance: Chance) -> None:
    """Send the rivals home and roll three more, as for a hero who has outgrown them."""
    hero.require_alive_in_town()
    hero.adventure["rivals"] = roll_rivals(hero.character, chance)


def _might(character: ClassicCharacter) -> float:
    """Weigh a duelist roughly: the blows that they can stand, times the damage that they deal."""
    exposure = max(1, duel.D20 - character["Dexterity"]) / duel.D20
    return character["HP"][MAXIMUM] / exposure * (CLASSES[character["Class"]].hit_die + 1)


def _rival(might: float, chance: Chance) -> ClassicCharacter:
    candidates = [_candidate(might, chance) for _ in range(CANDIDATES)]
    rival = min(candidates, key=lambda candidate: abs(math.log(_might(candidate) / might)))
    rival["Name"] = generate_name(chance.pick((2, 3)), chance)
    return rival


def _candidate(might: float, chance: Chance) -> ClassicCharacter:
    """Roll a character, with as many hit points as it takes to come near the might."""
    race, class_name = chance.pick(tuple(RACES)), chance.pick(tuple(CLASSES))
    rival = duel.character_from("", race, class_name, duel.roll_dice_for(class_name, chance))
    hit_die = CLASSES[class_name].hit_die
    wanted = min(MOST_HIT_POINTS, might / _might(rival) * rival["HP"][MAXIMUM])
    rival["HP"] = [min(rival["HP"][MAXIMUM], math.ceil(wanted))] * 2
    while rival["HP"][MAXIMUM] + hit_die / 2 < wanted:
        rival["HP"] = [min(MOST_HIT_POINTS, rival["HP"][MAXIMUM] + chance.die(hit_die))] * 2
    return rival
