"""What a spell leaves for the player to settle later, as it is stored in the adventure."""

from typing import Annotated, TypedDict

from msgspec import Meta

MAX_SAVES_OWED = 10


class Healing(TypedDict):
    """Hit points that the caster may take from their latest roll."""

    amount: Annotated[int, Meta(ge=1, le=9999)]
    temporary: bool
    source: str  # a spell or a feature
    roll: int  # the number of the roll. The offer lapses with the next one.


class SaveOwed(TypedDict):
    """A Constitution save to keep concentrating on a spell."""

    spell: str
    dc: int


class FollowUps(TypedDict, total=False):
    """The offers and reminders that the sheet shows. Undo puts them back with the character."""

    healing: list[Healing]
    saves: list[SaveOwed]  # the oldest first
    ways: dict[str, str]  # how each ongoing spell was cast, as a way's key
