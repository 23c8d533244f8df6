"""The effects that can last on a hero: those that have rows, and those that other rows imply."""

from collections.abc import Iterable, Iterator, Mapping

from app.rules.core.caching import BUDGET, cached
from app.rules.schema.actions import Action, Apply, Condition, Trait
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.schema.lasting import EffectKind, LastingEffect
from app.rules.schema.spells import Spell
from app.rules.sheet.cache import BuildKey, cached_sheet
from app.rules.table.shapes import with_each_beast

_EFFECT_BYTES = 400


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
    return _by_name(compendium, effects)


@cached(max_entries=128)
def own_effects(build: BuildKey) -> Mapping[str, LastingEffect]:
    """Return the effects that a hero's features and gear can turn on, by name."""
    sheet, rows = cached_sheet(build), _rows_by_source(build.compendium)
    potions = {item.trait for item in build.compendium.items.values() if item.category == "potions"}
    traits: list[tuple[EffectKind, Trait]] = [("feature", feature) for feature in sheet.features]
    traits += [("item", trait) for trait in sheet.item_traits if trait not in potions]
    effects = (
        effect
        for kind, trait in traits
        for effect in rows.get((kind, trait.name)) or _implied(trait, kind, trait.name)
    )
    return _by_name(build.compendium, effects)


def _by_name(compendium: Compendium, rows: Iterable[LastingEffect]) -> dict[str, LastingEffect]:
    effects = {effect.name: effect for row in rows for effect in with_each_beast(compendium, row)}
    BUDGET.spend(_EFFECT_BYTES * len(effects))
    return effects


@cached(max_entries=32)
def _rows_by_source(compendium: Compendium) -> Mapping[tuple[str, str], list[LastingEffect]]:
    """Group the rows. A player's own version of a spell or an item does not use the SRD's."""
    replaced = {("spell", row.name) for row in compendium.own if isinstance(row, Spell)}
    replaced |= {("item", row.name) for row in compendium.own if isinstance(row, Item)}
    rows: dict[tuple[str, str], list[LastingEffect]] = {}
    for row in compendium.lasting_effects.values():
        if (row.kind, row.source) not in replaced:
            rows.setdefault((row.kind, row.source), []).append(row)
    return rows


def _implied_by_spell(spell: Spell) -> Iterator[LastingEffect]:
    """Yield what a spell puts on its caster in a battle, or else an effect with no numbers."""
    if spell.rounds:
        # A spell with rolls of its own for the table is one that battles play differently.
        boons = (
            effect.condition for _, effect in _boons(() if spell.at_table else spell.actions[:1])
        )
        changes = (boon for boon in boons if boon.modifiers or boon.triggers)
        condition = next(changes, None) or Condition(spell.name, spell.summary)
        yield LastingEffect(name=spell.name, source=spell.name, condition=condition)


def _implied(trait: Trait, kind: EffectKind, source: str) -> Iterator[LastingEffect]:
    """Yield what a trait's actions put on their user in a battle, if it changes any roll."""
    for action, effect in _boons(trait.actions):
        condition = effect.condition
        changes = [row for row in condition.modifiers if row.stat != "state"]
        # An action for allies that differs by level, such as bardic inspiration, is for others.
        if (changes or condition.triggers) and not action.levels:
            yield LastingEffect(
                name=source if len(trait.actions) == 1 else action.name,
                source=source,
                kind=kind,
                condition=condition,
                rounds=max(1, effect.rounds),
                costs=action.costs,
            )


def _boons(actions: Iterable[Action]) -> Iterator[tuple[Action, Apply]]:
    for action in actions:
        for effect in action.effects:
            if isinstance(effect, Apply) and (effect.on_self or action.aim != "foe"):
                yield action, effect
