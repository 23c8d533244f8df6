"""The SRD's spells, a file for each level."""

from dataclasses import replace

from app.rules.content.spells import (
    cantrips,
    eighth,
    fifth,
    first,
    fourth,
    in_fights,
    ninth,
    second,
    seventh,
    sixth,
    third,
)
from app.rules.rows.spells import Spell

SPELLS: dict[str, Spell] = {
    spell.name: spell
    for level in (cantrips, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth)
    for spell in level.SPELLS
}
for _row in in_fights.ACTIONS:
    _actions = _row if isinstance(_row, tuple) else (_row,)
    SPELLS[_actions[0].name] = replace(SPELLS[_actions[0].name], actions=_actions)
for _reaction in in_fights.REACTIONS:
    SPELLS[_reaction.name] = replace(SPELLS[_reaction.name], triggers=(_reaction,))
