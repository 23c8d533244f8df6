"""The shape of an effect that lasts on a hero at the table."""

from typing import Annotated, Literal

from msgspec import Meta, field

from app.rules.schema.actions import UNTIL_ENDED, Condition, Cost
from app.rules.schema.amounts import Amount
from app.rules.schema.row import Count, Level, Many, Name, Row, SpellLevel, Table

Rounds = Annotated[int, Meta(ge=0, le=UNTIL_ENDED)]
EffectKind = Literal["spell", "feature", "item"]


class Beasts(Row, frozen=True, kw_only=True):
    """The beasts whose form an effect offers. The levels are those ``of`` a class."""

    quarters: Amount  # four times the highest challenge
    of: Name = ""
    swimming_level: Level = 1
    flying_level: Level = 1
    keeps_mind: bool = True  # mental scores, features and proficiencies


class LastingEffect(Row, frozen=True, kw_only=True, tag="lasting effect"):
    """What a spell, a feature or an item does to a hero while it lasts.

    One source may offer several, as enlarge/reduce does. Its name is its permanent key.
    """

    name: Name
    source: Name  # the spell, feature or item
    kind: EffectKind = "spell"
    condition: Condition
    rounds: Rounds = 0  # 0 means the duration of its spell
    hours: Amount = 0  # in place of rounds, if it grows with the hero
    # What takes the place of the condition or the rounds, from each level of slot upwards.
    stronger: Table[SpellLevel, Condition] = field(default_factory=dict)
    longer: Table[SpellLevel, Rounds] = field(default_factory=dict)
    costs: Many[Cost] = ()
    hit_points: Count = 0  # added to the maximum, and again for each higher level of slot
    temporary_hit_points: Count = 0  # gained as it starts
    beasts: Beasts | None = None  # it stands for one effect for each of them
    spares: bool = False  # it ends to leave the hero at 1 hit point instead of 0
    ends_if_unconscious: bool = False
    not_in_heavy_armor: bool = False
    harmful: bool = False  # its caster puts it on others

    @property
    def changes_numbers(self) -> bool:
        """Return whether it does more than show that it is active."""
        condition = self.condition
        return any(
            (condition.modifiers, condition.triggers, condition.form, self.hit_points, self.spares)
        )

    def condition_at(self, level: int) -> Condition:
        """Return what it does when it is cast from a slot of some level."""
        reached = [step for step in self.stronger if step <= level]
        return self.stronger[max(reached)] if reached else self.condition
