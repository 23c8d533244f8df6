"""Casting a spell at the table: pay for it, roll it, and start whatever lasts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.rules.core.character import Character
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.engine.binding import Effects
from app.rules.schema.actions import Attack, Damage, Ending, Heal, Save, Special
from app.rules.schema.compendium import Compendium
from app.rules.schema.lasting import LastingEffect
from app.rules.schema.spells import Spell
from app.rules.schema.traversal import every_effect
from app.rules.sheet import tracking
from app.rules.sheet.active import active_entries, set_concentration
from app.rules.sheet.armor import armor_penalties
from app.rules.sheet.cache import BuildKey, build_key, cached_sheet
from app.rules.table.effects import activate, effects_of_spell, end_on
from app.rules.table.now import conditions_now, stats_now
from app.rules.table.rolls import TableRoll
from app.rules.table.spell_rolls import (
    bound_effects,
    plain_dice,
    roll_spell,
    table_action,
    without_healing,
)
from app.rules.table.spell_ways import Way, choose_way, ways_by_spell

ANOTHER = "another"


class Order(NamedTuple):
    """What a player asks to cast. ``slot`` and ``on`` are blank for the usual choice."""

    spell: str
    slot: str = ""  # a level, or a way's key
    on: str = ""  # ANOTHER, or the name of the effect to put on the caster
    mode: int = 0  # ADVANTAGE or DISADVANTAGE, for its attacks


class Casting(NamedTuple):
    """What came of casting a spell, or of rolling it again."""

    way: Way
    effects: Effects
    rolls: list[TableRoll]
    lasting: LastingEffect | None = None  # that is now on the caster
    ended: Sequence[str] = ()  # the spells and effects that it put an end to


def cast(compendium: Compendium, character: Character, order: Order, roller: Roller) -> Casting:
    """Cast a spell. Its rolls change nothing, so a player may use real dice instead."""
    if hindrance := hindrance_to_casting(compendium, character):
        raise Refusal(hindrance)
    build = build_key(compendium, character)
    way = choose_way(
        _ways_of(build, order.spell), order.slot.lower(), character, cached_sheet(build)
    )
    spell, lasting = way.cast.spell, _chosen_effect(compendium, way.cast.spell, order.on)
    for cost in way.cast.costs:
        tracking.spend_use(compendium, character, cost.pool, cost.uses)
    ended = [character["Concentration"]] if spell.concentration else []
    if spell.concentration:
        # Stop first, since casting the same spell again ends its earlier casting too.
        set_concentration(character, "")
        tracking.concentrate(compendium, character, spell.name)
    effects = bound_effects(build, way.cast)
    rolls = roll_spell(spell.name, effects, stats_now(compendium, character), roller, order.mode)
    ended += end_on(compendium, character, ("spell", *_endings(spell)))
    if lasting:
        activate(compendium, character, lasting.name, level=way.cast.level)
    return Casting(way, effects, rolls, lasting, list(filter(None, ended)))


def roll_again(
    compendium: Compendium, character: Character, way: Way, roller: Roller, mode: int = 0
) -> Casting:
    """Roll a spell that is still going, as it was cast. It costs nothing."""
    tracking.check_alive(character)
    effects = without_healing(bound_effects(build_key(compendium, character), way.cast))
    spell = way.cast.spell
    rolls = roll_spell(spell.name, effects, stats_now(compendium, character), roller, mode)
    return Casting(way, effects, rolls, ended=end_on(compendium, character, [*_endings(spell)]))


def hindrance_to_casting(compendium: Compendium, character: Character) -> str:
    """Return why a character can cast no spell now, or "" if they can."""
    reason = next(_hindrances(compendium, character), "")
    return reason and f"{character['Name']} cannot cast spells {reason}."


def effects_for_caster(compendium: Compendium, spell: Spell) -> list[LastingEffect]:
    """Return the lasting effects that a caster can choose to put on themselves."""
    return [effect for effect in effects_of_spell(compendium, spell.name) if not effect.harmful]


def usual_effect(compendium: Compendium, spell: Spell) -> LastingEffect | None:
    """Return what a spell leaves on its caster, unless they say that it is for someone else."""
    effect = next(iter(effects_for_caster(compendium, spell)), None)
    if not effect or effect.condition.form:
        return None
    helps = effect.condition.modifiers or effect.condition.triggers or effect.hit_points
    # Concentration is reminder enough of a spell that is kept up at a distance, such as a wall.
    distant = spell.concentration and spell.range.lower() != "touch"
    aimed = distant or _has(spell, Attack, Damage, Save, Special)
    # Without concentration, only being active shows that a spiritual weapon is still there.
    lingers = _has(spell, Damage) and spell.rounds > 1 and not spell.concentration
    return effect if helps or lingers or not aimed or spell.range.lower() == "self" else None


def is_ongoing(compendium: Compendium, character: Character, spell: Spell) -> bool:
    """Return whether a spell has dice to roll, and the character still keeps it going."""
    own = {effect.name for effect in effects_of_spell(compendium, spell.name)}
    active = any(entry["name"] in own for entry in active_entries(character))
    has_dice = _has(spell, Attack, Damage) or plain_dice(table_action(spell).effects)
    lasts = (active and spell.rounds > 1) or character["Concentration"] == spell.name
    return bool(has_dice) and lasts


def healing_of(casting: Casting) -> Iterator[tuple[int, Heal]]:
    """Yield each amount of healing that was rolled, with its effect."""
    heals = [effect for effect in casting.effects if isinstance(effect, Heal)]
    rolls = [roll for roll in casting.rolls if not roll["damage"] and not roll["d20"]]
    yield from ((roll["total"], heal) for roll, heal in zip(rolls, heals, strict=False))


def _ways_of(build: BuildKey, typed: str) -> Sequence[Way]:
    name = typed.lower().replace("’", "'")
    by_name = {key.lower().replace("’", "'"): ways for key, ways in ways_by_spell(build).items()}
    if name in by_name:
        return by_name[name]
    sheet = cached_sheet(build)
    if any(castable.spell.name == name for castable in sheet.spells):
        raise Refusal(f"You have no slot that is high enough for {name}.")
    if any(spell.name == name for spell in sheet.spellbook):
        raise Refusal(f"Your spellbook has {name}, but it is not prepared.")
    raise Refusal(f"“{typed}” is not among your spells.")


def _chosen_effect(compendium: Compendium, spell: Spell, on: str) -> LastingEffect | None:
    if not on:
        return usual_effect(compendium, spell)
    choices = {effect.name: effect for effect in effects_for_caster(compendium, spell)}
    if on != ANOTHER and on not in choices:
        raise Refusal(f"Choose from the list whom {spell.name} is for.")
    return choices.get(on)


def _endings(spell: Spell) -> Iterator[Ending]:
    """Yield what rolling a spell counts as, for the effects that end on such things."""
    if _has(spell, Attack):
        yield "attack"
    if _has(spell, Attack, Damage, Save):
        yield "hostility"


def _hindrances(compendium: Compendium, character: Character) -> Iterator[str]:
    if (vitality := tracking.vitality(character)) != "up":
        yield "while dead" if vitality == "dead" else "at 0 hit points"
    sheet = cached_sheet(build_key(compendium, character))
    for name, condition in conditions_now(compendium, character):
        if condition.has_state("incapacitated") or condition.has_state("no spells"):
            yield f"while {name}" if name in compendium.sheet_conditions else f"until {name} ends"
        if condition.form and not any(feature.casts_in_form for feature in sheet.features):
            yield "in a beast's form"
    for modifier, source in armor_penalties(sheet.loadout, sheet.proficiencies):
        if modifier.of == "no spells":
            yield f"in armour that they are not trained in ({source})"


def _has(spell: Spell, *kinds: type) -> bool:
    return any(isinstance(effect, kinds) for effect in every_effect(table_action(spell).effects))
