"""Turning lasting effects on and off."""

from collections.abc import Collection

from app.rules.core.character import CURRENT, ActiveEffect, Character
from app.rules.core.refusal import Refusal
from app.rules.schema.actions import HOUR, UNTIL_ENDED, Ending
from app.rules.schema.compendium import Compendium
from app.rules.schema.lasting import LastingEffect
from app.rules.sheet import gear, tracking
from app.rules.sheet.active import active_entries, end_entries, end_entry, set_concentration
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.sheet.sheet import Sheet
from app.rules.table.health import added_hit_points
from app.rules.table.lasting import effect_named, own_effects, shared_effects
from app.rules.table.now import Active, active_effects, conditions_now
from app.rules.table.shapes import is_within

MAX_ACTIVE = 20


def effects_of_spell(compendium: Compendium, spell: str) -> list[LastingEffect]:
    """Return what a spell can leave on a hero: nothing, one effect, or several to choose from.

    A ``harmful`` one, such as bane, is for its caster to put on others.
    """
    return [effect for effect in spell_effects(compendium) if effect.source == spell]


def spell_effects(compendium: Compendium) -> list[LastingEffect]:
    """Return the effects of every spell."""
    return [effect for effect in shared_effects(compendium).values() if effect.kind == "spell"]


def usable_effects(compendium: Compendium, character: Character) -> list[LastingEffect]:
    """Return what the character's features, gear and potions can turn on."""
    build = build_key(compendium, character)
    sheet = cached_sheet(build)
    potions = [
        effect
        for effect in shared_effects(compendium).values()
        if effect.kind == "item" and effect.source in character["Inventory"]
    ]
    return [it for it in (*own_effects(build).values(), *potions) if _is_within_reach(it, sheet)]


def use(compendium: Compendium, character: Character, name: str) -> LastingEffect:
    """Turn on a feature or an item, or drink a potion, and pay for it."""
    effect = next((it for it in usable_effects(compendium, character) if it.name == name), None)
    if not effect:
        raise Refusal("This hero has nothing of that name to turn on.")
    tracking.check_alive(character)
    if any(row.has_state("incapacitated") for _, row in conditions_now(compendium, character)):
        raise Refusal(f"{character['Name']} is in no state to act.")
    sheet = cached_sheet(build_key(compendium, character))
    if effect.not_in_heavy_armor and not sheet.loadout.wearing["no heavy armor"]:
        raise Refusal(f"Heavy armour leaves {effect.name} with no effect. Take it off first.")
    item = compendium.items.get(effect.source) if effect.kind == "item" else None
    if item and item.category == "potions" and not item.charges:
        gear.spend_ammunition(compendium, character, item.name)
    else:
        for cost in effect.costs:
            tracking.spend_use(compendium, character, cost.pool, cost.uses)
    _start(compendium, character, effect, own=True, level=0)
    return effect


def receive(compendium: Compendium, character: Character, name: str, level: int) -> LastingEffect:
    """Come under a spell that someone else cast, which takes no slot and no concentration."""
    name = name.lower().replace("’", "'")
    effect = next((it for it in spell_effects(compendium) if it.name == name), None)
    if not effect and (choices := effects_of_spell(compendium, name)):
        raise Refusal(f"Say which: {', '.join(it.name for it in choices)}.", "effect")
    if not effect:
        raise Refusal("Choose a spell that lasts from the list.", "effect")
    _start(compendium, character, effect, own=False, level=level)
    return effect


def activate(
    compendium: Compendium, character: Character, name: str, *, own: bool = True, level: int = 0
) -> LastingEffect:
    """Put an effect on a character and return it. The caller pays for it.

    A spell's name stands for the first of its effects, and ``level`` is its slot's. The hero's
    ``own`` spell takes up their concentration if it needs any, and ends with it.
    """
    effect = effect_named(build_key(compendium, character), name)
    effect = effect or next(iter(effects_of_spell(compendium, name)), None)
    if not effect:
        raise Refusal("Choose something that lasts from the list.", "effect")
    _start(compendium, character, effect, own=own, level=level)
    return effect


def end(compendium: Compendium, character: Character, name: str) -> None:
    """End an effect, and the concentration that it took."""
    found = [entry for it, entry in active_effects(compendium, character) if it.name == name]
    if not found:
        raise Refusal("That has already ended.")
    end_entry(character, found[0])
    if name in compendium.lasting_conditions and name in character["Conditions"]:
        character["Conditions"].remove(name)


def end_on(compendium: Compendium, character: Character, endings: Collection[Ending]) -> list[str]:
    """End the effects that a roll or a spell uses up or breaks, and return their names."""
    ended = [
        it.effect.name
        for it in active_effects(compendium, character)
        if not set(endings).isdisjoint(it.condition.ends_on)
    ]
    for name in ended:
        end(compendium, character, name)
    return ended


def _is_within_reach(effect: LastingEffect, sheet: Sheet) -> bool:
    if not effect.beasts:
        return True
    beast = sheet.compendium.monsters[effect.condition.form]
    return is_within(effect.beasts, beast, sheet.variables)


def _start(
    compendium: Compendium, character: Character, effect: LastingEffect, *, own: bool, level: int
) -> None:
    tracking.check_alive(character)
    _end_those_replaced(compendium, character, effect)
    if own and effect.name in compendium.lasting_conditions:
        # Battles read these. One that a friend cast cost nothing here, and so stays at the table.
        character["Conditions"] = list(dict.fromkeys([*character["Conditions"], effect.name]))
        return
    if len(active_entries(character)) >= MAX_ACTIVE:
        raise Refusal(f"A sheet has room for {MAX_ACTIVE} effects. End one first.", "effect")
    entry = _new_entry(compendium, character, effect, own=own, level=level)
    if entry["concentration"]:
        tracking.concentrate(compendium, character, effect.source)
    elif effect.kind == "feature" and effect.condition.has_state("no spells"):
        set_concentration(character, "")
    character["Active"] = [*active_entries(character), entry]
    if effect.temporary_hit_points:
        tracking.gain_temporary_hit_points(character, effect.temporary_hit_points)
    if effect.hit_points and not character["HP"][CURRENT]:
        # They wake a character, and so must be the character's own.
        added = added_hit_points(compendium, Active(effect, entry))
        entry["damage"] = tracking.heal(character, added)


def _end_those_replaced(compendium: Compendium, character: Character, new: LastingEffect) -> None:
    """End the same effect, any other form, and any effect whose row is gone."""
    kept = {
        effect.name
        for effect, _ in active_effects(compendium, character)
        if effect.name != new.name and not (effect.condition.form and new.condition.form)
    }
    end_entries(character, lambda entry: entry["name"] not in kept)


def _new_entry(
    compendium: Compendium, character: Character, effect: LastingEffect, *, own: bool, level: int
) -> ActiveEffect:
    spell = compendium.spells[effect.source] if effect.kind == "spell" else None
    level = max(level, spell.level) if spell else 0
    hours = cached_sheet(build_key(compendium, character)).variables.evaluate(effect.hours)
    usual = effect.rounds or hours * HOUR or (spell.rounds if spell else UNTIL_ENDED)
    return ActiveEffect(
        name=effect.name,
        rounds=max([1, usual, *(it for step, it in effect.longer.items() if step <= level)]),
        concentration=bool(own and spell and spell.concentration),
        level=level,
        damage=0,
    )
