"""The SRD's spells, a file for each level."""

from msgspec.structs import replace

from app.rules.content.srd51.spells import (
    at_table_high,
    at_table_low,
    cantrips,
    in_battle_high,
    in_battle_low,
    in_battle_middle,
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
from app.rules.content.srd51.spells.left_out import LEFT_OUT
from app.rules.content.srd51.spells.sight import SIGHT
from app.rules.schema.spells import Spell

_LEVELS = (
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


def _all_spells() -> tuple[Spell, ...]:
    """Return every spell, with its battle actions, reaction and rolls at the table attached."""
    spells: dict[str, Spell] = {spell.name: spell for level in _LEVELS for spell in level.SPELLS}
    for row in (*in_battle_low.ACTIONS, *in_battle_middle.ACTIONS, *in_battle_high.ACTIONS):
        actions = tuple(
            replace(action, sight=SIGHT.get(action.name, ""))
            for action in (row if isinstance(row, tuple) else (row,))
        )
        name = actions[0].name
        spells[name] = replace(spells[name], actions=actions)
    for reaction in in_battle_low.REACTIONS:
        spells[reaction.name] = replace(spells[reaction.name], triggers=(reaction,))
    for rolls in (*at_table_low.ACTIONS, *at_table_high.ACTIONS):
        spells[rolls.name] = replace(spells[rolls.name], at_table=rolls)
    return tuple(
        replace(spell, noncombat=not (spell.played or spell.name in LEFT_OUT))
        for spell in spells.values()
    )


SPELLS = _all_spells()
