"""The list of effects that are active on a character, and how time and concentration end them."""

from collections.abc import Callable

from app.rules.core.character import ActiveEffect, Character
from app.rules.schema.compendium import Compendium


def active_entries(character: Character) -> list[ActiveEffect]:
    """Return the stored effects, the oldest first."""
    return character.get("Active", [])


def end_entries(character: Character, ends: Callable[[ActiveEffect], bool]) -> None:
    """End the effects that pass a test."""
    character["Active"] = [entry for entry in active_entries(character) if not ends(entry)]
    if not character["Active"]:
        del character["Active"]


def end_entry(character: Character, ended: ActiveEffect) -> None:
    """End one effect, and the concentration that it took."""
    if ended["concentration"]:
        set_concentration(character, "")
    end_entries(character, lambda entry: entry["name"] == ended["name"])


def end_all(character: Character) -> None:
    """End concentration and every effect, as death does."""
    character["Concentration"] = ""
    character.pop("Active", None)


def set_concentration(character: Character, spell: str) -> None:
    """Concentrate on a spell, or on nothing. What depended on another spell ends."""
    if spell != character["Concentration"]:
        end_entries(character, lambda entry: entry["concentration"])
    character["Concentration"] = spell


def pass_time(compendium: Compendium, character: Character, rounds: int) -> None:
    """Count some rounds off every effect, and end those that run out, concentration included."""
    for entry in active_entries(character):
        entry["rounds"] -= rounds
    left = [entry["rounds"] for entry in active_entries(character) if entry["concentration"]]
    if not left and (spell := compendium.spells.get(character["Concentration"])):
        left = [spell.rounds - rounds]
    if left and max(left) <= 0:
        set_concentration(character, "")
    end_entries(character, lambda entry: entry["rounds"] <= 0)
