"""The effects that can last on a hero: those that have rows, and those that other rows imply."""

import re
from collections.abc import Iterable, Iterator, Mapping

from app.rules.core.caching import cached
from app.rules.schema.actions import HOUR, MINUTE, Action, Apply, Condition, Trait
from app.rules.schema.compendium import Compendium
from app.rules.schema.lasting import DAY, UNTIL_ENDED, EffectKind, LastingEffect
from app.rules.schema.spells import Spell
from app.rules.sheet.cache import BuildKey, cached_sheet

_ROUNDS_IN = {"round": 1, "minute": MINUTE, "hour": HOUR, "day": DAY}
_DURATION = re.compile(rf"(\d{{1,4}}) ({'|'.join(_ROUNDS_IN)})")


def rounds_in(duration: str) -> int:
    """Return the length of a spell's duration in rounds.

    >>> [rounds_in(text) for text in ("instantaneous", "up to 10 minutes", "until dispelled")]
    [0, 100, 1000000]
    """
    if found := _DURATION.search(duration.lower()):
        return min(UNTIL_ENDED, int(found[1]) * _ROUNDS_IN[found[2]])
    return 0 if duration.lower().startswith("instant") or not duration else UNTIL_ENDED


def effect_named(build: BuildKey, name: str) -> LastingEffect | None:
    """Return the effect of this name: the hero's own, or else any spell's or potion's."""
    return own_effects(build).get(name) or shared_effects(build.compendium).get(name)


@cached(max_entries=32)
def shared_effects(compendium: Compendium) -> Mapping[str, LastingEffect]:
    """Return the effects that anyone may come under, by name: those of spells and potions."""
    rows = _rows_by_source(compendium)
    effects: list[LastingEffect] = []
    for spell in compendium.spells.values():
        effects += rows.get(("spell", spell.name)) or _implied_by_spell(spell)
    for item in compendium.items.values():
        if item.category == "potions" and item.trait:
            effects += rows.get(("item", item.name)) or _implied(item.trait, "item", item.name)
    return {effect.name: effect for effect in effects}


@cached(max_entries=128)
def own_effects(build: BuildKey) -> Mapping[str, LastingEffect]:
    """Return the effects that a hero's features and gear can turn on, by name."""
    sheet, rows = cached_sheet(build), _rows_by_source(build.compendium)
    potions = {item.trait for item in build.compendium.items.values() if item.category == "potions"}
    traits: list[tuple[EffectKind, Trait]] = [("feature", feature) for feature in sheet.features]
    traits += [("item", trait) for trait in sheet.item_traits if trait not in potions]
    return {
        effect.name: effect
        for kind, trait in traits
        for effect in rows.get((kind, trait.name)) or _implied(trait, kind, trait.name)
    }


@cached(max_entries=32)
def _rows_by_source(compendium: Compendium) -> Mapping[tuple[str, str], list[LastingEffect]]:
    """Group the rows. A player's own version of a spell or an item does not use the SRD's."""
    replaced = {(row.__struct_config__.tag, getattr(row, "name", "")) for row in compendium.own}
    rows: dict[tuple[str, str], list[LastingEffect]] = {}
    for row in compendium.lasting_effects.values():
        if (row.kind, row.source) not in replaced:
            rows.setdefault((row.kind, row.source), []).append(row)
    return rows


def _implied_by_spell(spell: Spell) -> Iterator[LastingEffect]:
    """Yield what a spell puts on its caster in a battle, or else an effect with no numbers."""
    if rounds_in(spell.duration):
        applied = (effect.condition for _, effect in _boons(spell.actions[:1]))
        condition = next(applied, None) or Condition(spell.name, spell.summary)
        yield LastingEffect(name=spell.name, source=spell.name, condition=condition)


def _implied(trait: Trait, kind: EffectKind, source: str) -> Iterator[LastingEffect]:
    """Yield what a trait's actions put on their user in a battle."""
    for action, effect in _boons(trait.actions):
        yield LastingEffect(
            name=source if len(trait.actions) == 1 else action.name,
            source=source,
            kind=kind,
            condition=effect.condition,
            rounds=max(1, effect.rounds),
            costs=action.costs,
        )


def _boons(actions: Iterable[Action]) -> Iterator[tuple[Action, Apply]]:
    for action in actions:
        for effect in action.effects:
            if isinstance(effect, Apply) and (effect.on_self or action.aim != "foe"):
                yield action, effect
