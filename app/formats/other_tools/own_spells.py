"""Make own rows of the spells that the SRD lacks."""

from collections.abc import Sequence
from typing import Literal

from app.formats.other_tools.outline import DAMAGE_TYPE_BY_NAME, Entry, SpellEntry, SpellRoll
from app.formats.other_tools.own_rows import OwnRows
from app.formats.other_tools.wording import MAX_NAME_LENGTH, own_name, shorten
from app.formats.user_text import clean_line
from app.rules.schema.actions import Action, ActionTime, Attack, Damage, Effect, Heal, Save
from app.rules.schema.amounts import SPELLCASTING, ByLevel, Sum
from app.rules.schema.spells import Spell

_AREA_TARGETS = 2  # as for the SRD's smaller areas
_CANTRIP_LEVELS = (1, 5, 11, 17)
_TIMES: dict[str, ActionTime] = {"1 action": "action", "1 bonus action": "bonus"}


def spell_named(rows: OwnRows, entry: SpellEntry, classes: Sequence[str]) -> str:
    """Return the name of the SRD's spell, or of a new row on the lists of these classes."""
    name = rows.spell_name(entry.name)
    if name in rows.srd.spells:
        return name
    actions = _actions(name, entry)
    school, *figures = (
        shorten(clean_line(text), MAX_NAME_LENGTH)
        for text in (
            entry.school,
            entry.casting_time,
            entry.range,
            entry.components,
            entry.duration,
        )
    )
    casting_time, reach, components, duration = figures
    row = Spell(
        name,
        entry.level,
        own_name(school),
        casting_time,
        reach,
        components,
        duration,
        classes=tuple(classes),
        summary=rows.text(name, entry.html),
        concentration=entry.concentration,
        ritual=entry.ritual,
        actions=actions,
    )
    return rows.add(row, Entry(name))


def _actions(name: str, entry: SpellEntry) -> tuple[Action, ...]:
    roll, time = entry.roll, _TIMES.get(entry.casting_time)
    if not (roll and time and (effect := _effect(name, roll, is_cantrip=not entry.level))):
        return ()
    targets = _AREA_TARGETS if roll.area and not roll.attack else 1
    aim: Literal["ally", "foe"] = "ally" if isinstance(effect, Heal) else "foe"
    return (Action(name, (effect,), time=time, aim=aim, targets=targets),)


def _effect(name: str, roll: SpellRoll, is_cantrip: bool) -> Effect | None:
    """Return a spell's effect. Damage with no attack or save rides on something else."""
    plus = Sum(abilities=(SPELLCASTING,)) if roll.adds_modifier else 0
    if roll.kind == "healing" and not is_cantrip:
        return Heal(roll.dice, plus=plus, per_slot=roll.per_slot)
    if not (damage_type := DAMAGE_TYPE_BY_NAME.get(roll.kind)):
        return None
    if is_cantrip:
        steps = {level: n * roll.dice.number for n, level in enumerate(_CANTRIP_LEVELS, start=1)}
        damage = Damage(roll.dice, damage_type, plus=plus, number=ByLevel(steps))
    else:
        damage = Damage(roll.dice, damage_type, plus=plus, per_slot=roll.per_slot)
    if roll.attack:
        return Attack(name, (damage,), ranged=roll.attack == "ranged", spell=True)
    return Save(roll.save, (damage,), half=roll.half and not is_cantrip) if roll.save else None
