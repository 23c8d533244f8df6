"""Turning lasting effects on and off."""

from app.rules.core.character import ActiveEffect, Character
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.lasting import LastingEffect
from app.rules.sheet import tracking
from app.rules.sheet.active import active_entries, end_entries, set_concentration
from app.rules.sheet.cache import build_key
from app.rules.table.lasting import effect_named, rounds_in, shared_effects
from app.rules.table.now import active_effects

MAX_ACTIVE = 20


def effects_of_spell(compendium: Compendium, spell: str) -> list[LastingEffect]:
    """Return what a spell can leave on a hero: nothing, one effect, or several to choose from.

    A ``harmful`` one, such as bane, is for its caster to put on others.
    """
    effects = shared_effects(compendium).values()
    return [effect for effect in effects if effect.kind == "spell" and effect.source == spell]


def activate(
    compendium: Compendium, character: Character, name: str, *, own: bool = True, level: int = 0
) -> LastingEffect:
    """Put an effect on a character and return it. The caller pays for it.

    A spell's name stands for the first of its effects, and ``level`` is its slot's. The hero's
    ``own`` spell takes up their concentration if it needs any, and ends with it.
    """
    tracking.check_alive(character)
    effect = effect_named(build_key(compendium, character), name)
    effect = effect or next(iter(effects_of_spell(compendium, name)), None)
    if not effect:
        raise Refusal("Choose something that lasts from the list.", "effect")
    spell = compendium.spells[effect.source] if effect.kind == "spell" else None
    concentration = bool(own and spell and spell.concentration)
    if len(active_entries(character)) >= MAX_ACTIVE:
        raise Refusal(f"A sheet has room for {MAX_ACTIVE} effects. End one first.", "effect")
    if concentration:
        tracking.concentrate(compendium, character, effect.source)
    end_entries(character, lambda entry: entry["name"] == effect.name)
    entry = ActiveEffect(
        name=effect.name,
        rounds=effect.rounds or rounds_in(spell.duration if spell else ""),
        concentration=concentration,
        level=max(level, spell.level) if spell else 0,
        damage=0,
    )
    character["Active"] = [*active_entries(character), entry]
    return effect


def end(compendium: Compendium, character: Character, name: str) -> None:
    """End an effect, and the concentration that it took."""
    found = [entry for it, entry in active_effects(compendium, character) if it.name == name]
    if not found:
        raise Refusal("That has already ended.")
    if found[0]["concentration"]:
        set_concentration(character, "")
    end_entries(character, lambda entry: entry["name"] == name)
    if name in compendium.lasting_conditions and name in character["Conditions"]:
        character["Conditions"].remove(name)
