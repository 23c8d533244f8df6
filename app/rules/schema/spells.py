"""The shape of a spell."""

from app.rules.schema.actions import Action, Trigger
from app.rules.schema.row import Many, Name, Row, SpellLevel, Text


class Spell(Row, frozen=True, tag="spell"):
    """A spell. Its name, in lower case, is its permanent key.

    ``actions`` and ``triggers`` are what it does in a battle. The first action is the casting, and
    any others are what the spell allows on later turns.
    """

    name: Name
    level: SpellLevel
    school: Name
    casting_time: Name
    range: Name
    components: Name
    duration: Name
    classes: Many[Name]
    summary: Text
    concentration: bool = False
    ritual: bool = False
    actions: Many[Action] = ()
    triggers: Many[Trigger] = ()

    @property
    def played(self) -> bool:
        """Return whether it can be cast in a battle."""
        return bool(self.actions or self.triggers)
