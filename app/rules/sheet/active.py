"""The list of effects that are active on a character, and how time and concentration end them."""

from collections.abc import Callable

from app.rules.core.character import ActiveEffect, Character


def active_entries(character: Character) -> list[ActiveEffect]:
    """Return the stored effects, the oldest first."""
    return character.get("Active", [])


def end_entries(character: Character, ends: Callable[[ActiveEffect], bool]) -> None:
    """End the effects that pass a test."""
    character["Active"] = [entry for entry in active_entries(character) if not ends(entry)]
    if not character["Active"]:
        del character["Active"]


def set_concentration(character: Character, spell: str) -> None:
    """Concentrate on a spell, or on nothing. What depended on another spell ends."""
    if spell != character["Concentration"]:
        end_entries(character, lambda entry: entry["concentration"])
    character["Concentration"] = spell


def pass_time(character: Character, rounds: int) -> None:
    """Count some rounds off every effect, and end those that run out."""
    for entry in active_entries(character):
        entry["rounds"] -= rounds
    if any(entry["concentration"] and entry["rounds"] <= 0 for entry in active_entries(character)):
        set_concentration(character, "")
    end_entries(character, lambda entry: entry["rounds"] <= 0)
