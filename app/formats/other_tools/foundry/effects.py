"""Foundry's active effects, as our effects."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.formats.other_tools.foundry import shapes
from app.formats.other_tools.foundry.fields import ABILITY_BY_KEY, SKILL_BY_KEY, amount, whole
from app.formats.other_tools.outline import Entry, ItemEntry
from app.rules.schema.amounts import Sum
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.schema.items import ScoreChange
from app.rules.schema.modifiers import Modifier, Stat

_ADD, _UPGRADE, _OVERRIDE = 2, 4, 5
_SCORES = {f"abilities.{key}.value": ability for key, ability in ABILITY_BY_KEY.items()}
# Each takes its value from a change that adds.
_NUMBERS = {
    "attributes.ac.bonus": Modifier("armor class"),
    "attributes.init.bonus": Modifier("initiative"),
    "attributes.movement.walk": Modifier("speed"),
    "attributes.hp.bonuses.overall": Modifier("hit points"),
    "bonuses.abilities.save": Modifier("saves"),
    "bonuses.abilities.check": Modifier("checks"),
    "bonuses.mwak.attack": Modifier("weapon attack", when="melee"),
    "bonuses.rwak.attack": Modifier("weapon attack", when="ranged"),
    "bonuses.mwak.damage": Modifier("weapon damage", when="melee"),
    "bonuses.rwak.damage": Modifier("weapon damage", when="ranged"),
    "bonuses.rsak.attack": Modifier("spell attack"),
    **{
        f"skills.{key}.bonuses.check": Modifier("checks", of=skill)
        for key, skill in SKILL_BY_KEY.items()
    },
    **{
        f"abilities.{key}.bonuses.save": Modifier("saves", of=ability)
        for key, ability in ABILITY_BY_KEY.items()
    },
}
_DEFENSES: dict[str, Stat] = {
    "traits.dr.value": "resistance",
    "traits.di.value": "immunity",
    "traits.dv.value": "vulnerability",
}
_LISTS = tuple(
    f"traits.{name}.value" for name in ("languages", "toolProf", "armorProf", "weaponProf")
)


def changes_of(item: shapes.Item) -> Iterator[shapes.Change]:
    """Yield the changes that an item makes to its owner."""
    for effect in item.effects:
        if effect.transfer and not effect.disabled:
            yield from effect.changes


def add_change(entry: Entry, change: shapes.Change) -> None:
    """Give an entry the effect of a change, or note that we have no such effect."""
    key, number = change.key.removeprefix("system.").removeprefix("data."), whole(change.value)
    ability, is_item = _SCORES.get(key), isinstance(entry, ItemEntry)
    if isinstance(entry, ItemEntry) and ability and number > 0:
        field = "bonus" if change.mode == _ADD else "minimum"
        entry.scores.append(ScoreChange(ability, **{field: number}))
    elif ability and number and change.mode == _ADD and not is_item:
        entry.bonuses[ability] += number
    elif key in _LISTS and not is_item:
        entry.proficiencies.append(str(change.value))
    elif modifier := _our_modifier(key, change):
        entry.modifiers.append(modifier)
    else:
        entry.unread.append(f"a change to {key}")


def _our_modifier(key: str, change: shapes.Change) -> Modifier | None:
    value = amount(change.value)
    if key in _DEFENSES and change.value in DAMAGE_TYPES:
        return Modifier(_DEFENSES[key], of=change.value)
    if key == "attributes.senses.darkvision" and change.mode in (_UPGRADE, _OVERRIDE) and value:
        return Modifier("darkvision", value)
    if change.mode != _ADD or not value:
        return None
    if key == "attributes.hp.bonuses.level" and isinstance(value, int):
        return Modifier("hit points", Sum(level=value))
    return replace(_NUMBERS[key], value=value) if key in _NUMBERS else None
