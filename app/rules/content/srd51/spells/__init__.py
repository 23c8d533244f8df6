"""The SRD's spells, a file for each level."""

from msgspec.structs import replace

from app.rules.content.srd51.spells import (
    cantrips,
    in_fights,
    level_1,
    level_2,
    level_3,
    level_4,
    level_5,
    level_6,
    level_7,
    level_8,
    level_9,
)
from app.rules.schema.spells import Spell

SPELLS: dict[str, Spell] = {
    spell.name: spell
    for level in (
        cantrips,
        level_1,
        level_2,
        level_3,
        level_4,
        level_5,
        level_6,
        level_7,
        level_8,
        level_9,
    )
    for spell in level.SPELLS
}
for _row in in_fights.ACTIONS:
    _actions = _row if isinstance(_row, tuple) else (_row,)
    SPELLS[_actions[0].name] = replace(SPELLS[_actions[0].name], actions=_actions)
for _reaction in in_fights.REACTIONS:
    SPELLS[_reaction.name] = replace(SPELLS[_reaction.name], triggers=(_reaction,))
