"""Companions on the sheet: familiars, mounts and the like, each with a stat block and wounds."""

from typing import NamedTuple

from app.rules.core.character import Character, Companion
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Monster

MAX_COMPANIONS = 12


class CompanionLine(NamedTuple):
    """A companion as listed on the sheet."""

    name: str
    monster: Monster
    hit_points: int


def companions_of(compendium: Compendium, character: Character) -> list[CompanionLine]:
    """Return the character's companions, in the order in which they joined."""
    lines = []
    for companion in character["Companions"]:
        monster = compendium.monsters[companion["kind"]]
        hit_points = max(0, monster.hit_points - companion["damage"])
        lines.append(CompanionLine(companion["name"], monster, hit_points))
    return lines


def add_companion(compendium: Compendium, character: Character, kind: str, name: str = "") -> str:
    """Add a companion and return their name, which by default is their kind."""
    if kind not in compendium.bestiary:
        raise Refusal("Choose a creature from the list.", "kind")
    if len(character["Companions"]) >= MAX_COMPANIONS:
        raise Refusal(f"A sheet has at most {MAX_COMPANIONS} companions.")
    name = name or kind
    if any(companion["name"] == name for companion in character["Companions"]):
        raise Refusal(f"You already have a companion called {name}. Choose another name.", "name")
    character["Companions"].append(Companion(name=name, kind=kind, damage=0))
    return name


def remove_companion(character: Character, name: str) -> None:
    """Take a companion off the sheet."""
    character["Companions"].remove(_find(character, name))


def change_hit_points(compendium: Compendium, character: Character, name: str, change: int) -> int:
    """Heal a companion, or with a negative change hurt them. Return their hit points."""
    companion = _find(character, name)
    maximum = compendium.monsters[companion["kind"]].hit_points
    hit_points = max(0, min(maximum, max(0, maximum - companion["damage"]) + change))
    companion["damage"] = maximum - hit_points
    return hit_points


def rest_companions(compendium: Compendium, character: Character) -> None:
    """Give a long rest to each companion who has a hit point left."""
    for companion in character["Companions"]:
        if companion["damage"] < compendium.monsters[companion["kind"]].hit_points:
            companion["damage"] = 0


def _find(character: Character, name: str) -> Companion:
    for companion in character["Companions"]:
        if companion["name"] == name:
            return companion
    raise Refusal("That companion is no longer with you.")
