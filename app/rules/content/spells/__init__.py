"""The SRD's spells, a file for each level."""

from app.rules.content.spells import (
    cantrips,
    eighth,
    fifth,
    first,
    fourth,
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
