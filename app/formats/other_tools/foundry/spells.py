"""A Foundry actor's spells."""

from app.formats.other_tools.foundry import shapes
from app.formats.other_tools.foundry.fields import (
    ABILITY_BY_KEY,
    damage_rolls,
    properties_of,
    whole,
)
from app.formats.other_tools.outline import SpellEntry, SpellRoll
from app.formats.other_tools.wording import counted, dice_of, leading_dice
from app.rules.core.dice import NO_DICE, Dice

_SCHOOLS = {
    "abj": "abjuration",
    "con": "conjuration",
    "div": "divination",
    "enc": "enchantment",
    "evo": "evocation",
    "ill": "illusion",
    "nec": "necromancy",
    "trs": "transmutation",
}
_COMPONENTS = {"vocal": "V", "somatic": "S", "material": "M"}
_DURATIONS = {"inst": "Instantaneous", "perm": "Until dispelled", "spec": "Special"}
_ATTACKS = {"msak": "melee", "rsak": "ranged"}
_AREAS = ("cone", "cube", "cylinder", "line", "radius", "sphere", "square")


def spell_entry(item: shapes.Item) -> SpellEntry:
    """Return a spell. One that is innate, at will or from a pact needs no preparing."""
    system, properties = item.system, properties_of(item.system)
    activation, duration = system.activation, system.duration
    method = system.method or system.preparation.mode or "prepared"
    feet = whole(system.range.value) if system.range.units == "ft" else 0
    return SpellEntry(
        name=item.name,
        html=system.description.value,
        level=system.level,
        school=_SCHOOLS.get(system.school, system.school),
        casting_time=counted(
            activation.value or activation.cost or 1,
            activation.type.replace("bonus", "bonus action"),
        ),
        range=f"{feet} feet" if feet else system.range.units.capitalize(),
        components=", ".join(name for key, name in _COMPONENTS.items() if key in properties),
        duration=_DURATIONS.get(duration.units) or counted(whole(duration.value), duration.units),
        concentration="concentration" in properties,
        ritual="ritual" in properties,
        roll=_roll(system) if system.activities else _older_roll(system),
        prepared=bool(system.prepared or system.preparation.prepared)
        or method not in ("prepared", "spell"),
    )


def _roll(system: shapes.ItemSystem) -> SpellRoll | None:
    """Return the spell's dice, if it has one activity with one roll."""
    activity, *others = system.activities.values()
    damage = shapes.Damage(activity.healing, activity.damage.parts)
    rolls, part = list(damage_rolls(damage)), activity.healing or next(iter(damage.parts), None)
    if others or len(rolls) != 1 or not isinstance(part, shapes.DamagePart):
        return None
    abilities = activity.save.ability
    key = abilities if isinstance(abilities, str) else "".join(abilities[:1])
    more = dice_of(part.scaling.number, part.denomination) if part.scaling.mode == "whole" else None
    return SpellRoll(
        *rolls[0],
        attack=(activity.attack.type.value or "ranged") if activity.type == "attack" else "",
        save=ABILITY_BY_KEY.get(key) if activity.type == "save" else None,
        half=activity.damage.on_save == "half",
        adds_modifier="@mod" in str(part.bonus),
        per_slot=more or NO_DICE,
        area=bool(system.target.template.size),
    )


def _older_roll(system: shapes.ItemSystem) -> SpellRoll | None:
    rolls: list[tuple[Dice, str]] = list(damage_rolls(system.damage))
    if len(rolls) != 1:
        return None
    return SpellRoll(
        *rolls[0],
        attack=_ATTACKS.get(system.action_type, ""),
        save=ABILITY_BY_KEY.get(str(system.save.ability)) if system.action_type == "save" else None,
        half="half as much" in system.description.value,
        adds_modifier="@mod" in str(system.damage.parts),
        per_slot=leading_dice(system.scaling.formula) or NO_DICE,
        area=system.target.type in _AREAS,
    )
