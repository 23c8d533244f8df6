"""The base class of every row, and the bounded types that their fields use.

msgspec checks the bounds when it reads a row from JSON, and not when code constructs one.
"""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from app.rules.core.levels import MAX_LEVEL

K = TypeVar("K")
T = TypeVar("T")

MAX_NAME_LENGTH = 80
MAX_TEXT_LENGTH = 8000
MAX_COUNT = 999

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]
Number = Annotated[int, Meta(ge=-999, le=999)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Level = Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
SpellLevel = Annotated[int, Meta(ge=0, le=9)]
Copper = Annotated[int, Meta(ge=0, le=100_000_000)]
Share = Annotated[float, Meta(ge=-10, le=10)]
Many = Annotated[tuple[T, ...], Meta(max_length=100)]
Table = Annotated[Mapping[K, T], Meta(max_length=100)]


class Row(Struct, frozen=True, eq=False, omit_defaults=True, forbid_unknown_fields=True):
    """A piece of content, or a part of one.

    Rows hash by identity, which makes them cheap cache keys. A row read back from JSON is a new
    object, so rules compare rows by name. Tags and field names are stored, and so are permanent.
    """
