"""The shape of a spell."""

from app.rules.schema.actions import Action, Trigger
from app.rules.schema.row import Many, Name, Row, SpellLevel, Text


class Spell(Row, frozen=True, tag="spell"):
    """A spell. Its name, in lower case, is its permanent key.

    ``actions`` and ``triggers`` are what it does in a battle. The first action is the casting, and
    any others are what the spell allows on later turns. ``at_table`` has the rolls of a spell that
    battles do not play, or play differently.

    ``summary`` is one line, ``details`` is all else that decides a ruling, and ``higher`` is what a
    higher slot adds.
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
    at_table: Action | None = None
    details: Text = ""
    higher: Text = ""

    @property
    def played(self) -> bool:
        """Return whether it can be cast in a battle."""
        return bool(self.actions or self.triggers)
