"""The shape of an effect that lasts on a hero at the table."""

from typing import Annotated, Literal

from msgspec import Meta

from app.rules.schema.actions import HOUR, Condition, Cost
from app.rules.schema.amounts import Amount
from app.rules.schema.row import Count, Many, Name, Row

UNTIL_ENDED = 1_000_000  # rounds
DAY = 24 * HOUR

EffectKind = Literal["spell", "feature", "item"]


class LastingEffect(Row, frozen=True, kw_only=True, tag="lasting effect"):
    """What a spell, a feature or an item does to a hero while it lasts.

    One source may offer several, as enlarge/reduce does. Its name is its permanent key.
    """

    name: Name
    source: Name  # the spell, feature or item
    kind: EffectKind = "spell"
    condition: Condition
    rounds: Annotated[int, Meta(ge=0, le=UNTIL_ENDED)] = 0  # 0 means the duration of its spell
    hours: Amount = 0  # in place of rounds, if it grows with the hero
    costs: Many[Cost] = ()
    hit_points: Count = 0  # added to the maximum, and again for each higher slot level
    needs_consciousness: bool = False
    harmful: bool = False  # its caster puts it on others
