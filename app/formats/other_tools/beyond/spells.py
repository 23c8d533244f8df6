"""A D&D Beyond character's spells."""

from collections.abc import Iterator

from app.formats.other_tools.beyond import shapes
from app.formats.other_tools.beyond.modifiers import ABILITY_BY_ID, dice_from
from app.formats.other_tools.outline import SpellEntry, SpellRoll
from app.formats.other_tools.wording import counted
from app.rules.core.dice import NO_DICE

_TIMES = {1: "action", 3: "bonus action", 4: "reaction", 6: "minute", 7: "hour"}
_COMPONENTS = {1: "V", 2: "S", 3: "M"}
_ATTACKS = {1: "melee", 2: "ranged"}


def spells_of(character: shapes.Character) -> Iterator[SpellEntry]:
    """Yield the spells of each class, and then those that a feature gives. An item's are not."""
    class_names = {taken.id: taken.definition.name for taken in character.classes}
    for listed in character.class_spells:
        for spell in listed.spells:
            prepared = spell.prepared or spell.always_prepared
            yield _entry(spell.definition, prepared, class_names.get(listed.character_class_id, ""))
    for origin, spells in character.spells.items():
        if origin != "item":
            yield from (_entry(spell.definition, prepared=True) for spell in spells)


def _entry(spell: shapes.SpellDefinition, prepared: bool, class_name: str = "") -> SpellEntry:
    activation, duration = spell.activation, spell.duration
    lasts = counted(duration.duration_interval, duration.duration_unit.lower())
    return SpellEntry(
        name=spell.name,
        html=spell.description,
        level=spell.level,
        school=spell.school,
        casting_time=counted(
            activation.activation_time, _TIMES.get(activation.activation_type, "")
        ),
        range=f"{spell.range.range_value} feet" if spell.range.range_value else spell.range.origin,
        components=", ".join(name for key, name in _COMPONENTS.items() if key in spell.components),
        duration=lasts or duration.duration_type,
        concentration=spell.concentration,
        ritual=spell.ritual,
        roll=_roll(spell),
        prepared=prepared,
        class_name=class_name,
    )


def _roll(spell: shapes.SpellDefinition) -> SpellRoll | None:
    """Return the spell's dice, unless it has several rolls or rides on a weapon's attack."""
    rolls = [(modifier, dice) for modifier in spell.modifiers if (dice := dice_from(modifier.die))]
    rolls = [(m, dice) for m, dice in rolls if m.type == "damage" or m.sub_type == "hit-points"]
    if len(rolls) != 1 or spell.as_part_of_weapon_attack:
        return None
    modifier, dice = rolls[0]
    steps = modifier.at_higher_levels.higher_level_definitions
    return SpellRoll(
        dice,
        kind=modifier.sub_type if modifier.type == "damage" else "healing",
        attack=_ATTACKS.get(spell.attack_type, "") if spell.requires_attack_roll else "",
        save=ABILITY_BY_ID.get(spell.save_dc_ability_id) if spell.requires_saving_throw else None,
        half="half as much" in spell.description,
        adds_modifier=modifier.use_primary_stat,
        per_slot=(dice_from(steps[0].dice) if steps else None) or NO_DICE,
        area=bool(spell.range.aoe_value),
    )
