"""The shape of a spell."""

import re

from app.rules.schema.actions import DAY, HOUR, MINUTE, UNTIL_ENDED, Action, Trigger
from app.rules.schema.row import Many, Name, Row, SpellLevel, Text

_ROUNDS = {"round": 1, "minute": MINUTE, "hour": HOUR, "day": DAY}
_DURATION = re.compile(rf"([0-9]{{1,4}}) *({'|'.join(_ROUNDS)})")


def stated_rounds(duration: str) -> int | None:
    """Return the length of a duration in rounds, if it gives a length.

    >>> stated_rounds("Up to 10 minutes"), stated_rounds("until dispelled")
    (100, None)
    """
    match = _DURATION.search(duration.lower())
    return int(match[1]) * _ROUNDS[match[2]] if match else None


class Spell(Row, frozen=True, tag="spell"):
    """A spell. Its name, in lower case, is its permanent key.

    ``actions`` and ``triggers`` are what it does in a battle. The first action is the casting, and
    so is any other of the kind "spell". The rest are what the spell allows on later turns.
    ``at_table`` has the rolls of a spell that battles do not play, or play differently.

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
    noncombat: bool = False  # it has no use in a fight, so nothing is lost if it is not played

    @property
    def rounds(self) -> int:
        """Return how long it lasts, which is 0 if it is instantaneous."""
        if (rounds := stated_rounds(self.duration)) is not None:
            return min(rounds, UNTIL_ENDED)
        return 0 if self.duration.lower().startswith("instant") else UNTIL_ENDED

    @property
    def played(self) -> bool:
        """Return whether it can be cast in a battle."""
        return bool(self.actions or self.triggers)
