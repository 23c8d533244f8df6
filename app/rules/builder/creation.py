"""Making a whole hero: from a classic one, or from nothing."""

from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Literal, cast

from app.rules.builder.choices import Answers, fill_in, fill_in_as_given
from app.rules.builder.options import class_bonuses
from app.rules.builder.scores import full_hit_points, shift_hit_points, shift_scores
from app.rules.builder.starting_kit import kit_for
from app.rules.core.character import (
    ABILITIES,
    MAX_ITEMS,
    MAX_NAME_LENGTH,
    MAXIMUM,
    STARTING_PURSE,
    Ability,
    Character,
)
from app.rules.core.levels import MAX_LEVEL, XP_FOR_LEVEL, class_by_level
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.sheet.gear import compatible, equip_best, stacks_of
from app.rules.sheet.sheet import sheet_of

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
KIT_PURSE = 15 * GP


def complete(compendium: Compendium, partial: Mapping[str, Any]) -> Character:
    """Make a full hero from the twelve classic keys and any of the rest, as a new dictionary.

    Scores, hit points and inventory stay as given. A missing or illegal choice gets the usual
    answer, and whatever cannot be equipped along with the rest is put away.
    """
    character = _with_every_key(partial)
    check_race_and_class(compendium, character["Race"], character["Class"])
    fill_in_as_given(compendium, character)
    character["Equipped"] = compatible(compendium, character["Inventory"], character["Equipped"])
    if "Equipped" not in partial:
        equip_best(compendium, character)
    return character


def _with_every_key(partial: Mapping[str, Any]) -> Character:
    defaults = {
        "Purse": STARTING_PURSE,
        "Equipped": [],
        "Choices": {},
        "Made": "classic",
        "Rolls": {},
        "Spent": {},
        "TemporaryHP": 0,
        "DeathSaves": [0, 0],
        "Conditions": [],
        "Concentration": "",
        "Dead": False,
        "Extras": [],
        "Notes": "",
        "ClassByLevel": [],
    }
    given = {**defaults, **partial}
    character = cast(Character, {key: deepcopy(given[key]) for key in Character.__annotations__})
    character["ClassByLevel"] = class_by_level(character)
    return character


def check_race_and_class(
    compendium: Compendium, race: str, class_name: str, level: int = 1
) -> None:
    """Refuse a race, class or level that the rules do not have."""
    if race not in compendium.races:
        raise Refusal(f"Choose a race from: {', '.join(compendium.races)}.", "race")
    if class_name not in compendium.classes:
        raise Refusal(f"Choose a class from: {', '.join(compendium.classes)}.", "class")
    if level not in XP_FOR_LEVEL:
        raise Refusal(f"A level is a whole number from 1 to {MAX_LEVEL}.", "level")


def check_name(name: str) -> None:
    """Refuse a name that is too long for a sheet."""
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(f"A name has at most {MAX_NAME_LENGTH} characters.", "name")


def assign_scores(
    compendium: Compendium, class_name: str, scores: tuple[int, ...] = STANDARD_ARRAY
) -> dict[Ability, int]:
    """Give the best of six scores to the abilities that a class needs most."""
    placed = dict(
        zip(compendium.classes[class_name].priorities, sorted(scores, reverse=True), strict=True)
    )
    return {ability: placed[ability] for ability in ABILITIES}


def quick_hero(
    compendium: Compendium, name: str, race: str, class_name: str, level: int = 1
) -> Character:
    """Make a complete hero with the standard array, the usual choices and the class's kit."""
    check_name(name)
    check_race_and_class(compendium, race, class_name, level)
    character = new_hero(
        compendium,
        name,
        race,
        class_name,
        level,
        assign_scores(compendium, class_name),
        {},
        "quick",
    )
    give_kit(compendium, character)
    return character


def new_hero(
    compendium: Compendium,
    name: str,
    race: str,
    class_name: str,
    level: int,
    scores: Mapping[Ability, int],
    preferred: Answers,
    made: Literal["quick", "guided"],
) -> Character:
    """Make a hero with 100 gp and no gear, adding every bonus to the scores."""
    classic = {"Name": name, "Race": race, "Class": class_name, "XP": XP_FOR_LEVEL[level]}
    blank = {**classic, "HP": [1, 1], "Inventory": [], "Made": made}
    character = _with_every_key(blank | {ability: scores[ability] for ability in ABILITIES})
    shift_scores(character, compendium.races[race].bonuses)
    shift_scores(character, class_bonuses(compendium.classes[class_name], level))
    fill_in(compendium, character, preferred)
    character["HP"] = [full_hit_points(compendium, character)] * 2
    return character


def give_kit(compendium: Compendium, character: Character) -> None:
    """Start a new hero with the class's kit, ready for a fight, and a few coins."""
    kit = kit_for(compendium, character)
    character["Inventory"], character["Equipped"] = kit, compatible(compendium, kit, kit)
    character["Purse"] = KIT_PURSE


def outfit(compendium: Compendium, character: Character) -> list[str]:
    """Give a classic hero the class's kit and full hit points, once, and say what changed."""
    if character["Made"] != "classic":
        raise Refusal("Only a classic hero can be outfitted, and only once.")
    kit = kit_for(compendium, character)
    if len(character["Inventory"]) + len(kit) > MAX_ITEMS:
        raise Refusal("There is no room in your pack for a kit. Drop something first.")
    was, armor_class = character["HP"][MAXIMUM], sheet_of(compendium, character).armor_class.value
    character["Made"] = "outfitted"
    character["Inventory"] += kit
    equipped = _take_up(compendium, character, kit)
    shift_hit_points(character, max(0, full_hit_points(compendium, character) - was))
    sheet = sheet_of(compendium, character)
    spells = ", ".join(dict.fromkeys(castable.spell.name for castable in sheet.spells))
    lines = (
        f"You are given a {character['Class']}'s kit: {_listed(compendium, character, kit)}.",
        f"Now at hand: {_listed(compendium, character, equipped)}." if equipped else "",
        _rise("Armour class", armor_class, sheet.armor_class.value),
        _rise("Maximum hit points", was, character["HP"][MAXIMUM]),
        f"Your spells are ready: {spells}." if spells else "",
    )
    return [line for line in lines if line]


def _take_up(compendium: Compendium, character: Character, kit: list[str]) -> list[str]:
    """Equip what is better in a kit, keep its other weapons at hand, and list all of these."""
    before = Counter(character["Equipped"])
    equip_best(compendium, character, kit)
    spares = (name for name in kit if compendium.items[name].weapon)
    character["Equipped"] = compatible(
        compendium, character["Inventory"], (*character["Equipped"], *spares)
    )
    return list((Counter(character["Equipped"]) - before).elements())


def _listed(compendium: Compendium, character: Character, names: list[str]) -> str:
    """List some items by themselves. Semicolons part them, since a name may hold a comma."""
    alone = character.copy()
    alone["Inventory"], alone["Spent"] = names, {}
    return "; ".join(stack.label for stack in stacks_of(compendium, alone))


def _rise(what: str, was: int, now: int) -> str:
    return f"{what}: {was} becomes {now}." if now != was else ""
