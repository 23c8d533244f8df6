"""The shape of a spell."""

from dataclasses import dataclass

from app.rules.schema.actions import Action, Trigger


@dataclass(frozen=True, eq=False)
class Spell:
    """A spell's figures. Its name, in lower case, is its permanent key.

    ``actions`` and ``triggers`` are what it does in a fight; with neither, fights do not play it.
    The first action is the casting, and any others are what the spell allows afterwards.
    """

    name: str
    level: int
    school: str
    casting_time: str
    range: str
    components: str
    duration: str
    classes: tuple[str, ...]
    summary: str
    concentration: bool = False
    ritual: bool = False
    actions: tuple[Action, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @property
    def played(self) -> bool:
        """Say whether it can be cast in a fight."""
        return bool(self.actions or self.triggers)
