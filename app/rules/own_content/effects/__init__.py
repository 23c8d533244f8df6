"""What a player can put in an own row: its plain fields, and effects from a table of kinds.

Every effect becomes the same parts that the SRD's rows are made of, so nothing that reads a row
needs to know who wrote it.
"""

from app.rules.own_content.effects.fields import Field, Values
from app.rules.own_content.effects.kind import EffectKind
from app.rules.own_content.effects.listing import ListedEffect, effects_of, remove_effect
from app.rules.own_content.effects.row_fields import fields_of, with_fields
from app.rules.own_content.effects.table import EFFECT_KINDS, add_effect, effect_fields, kinds_for

__all__ = [
    "EFFECT_KINDS",
    "EffectKind",
    "Field",
    "ListedEffect",
    "Values",
    "add_effect",
    "effect_fields",
    "effects_of",
    "fields_of",
    "kinds_for",
    "remove_effect",
    "with_fields",
]
