"""What the shapes of both tools' files share, and the message for a file that does not fit."""

import re
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from app.formats.text import Unreadable

T = TypeVar("T")

MAX_ENTRIES = 2000

Whole = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Fraction = Annotated[float, Meta(ge=-(10**12), le=10**12)]
Label = Annotated[str, Meta(max_length=1000)]
Entries = Annotated[tuple[T, ...], Meta(max_length=MAX_ENTRIES)]
Keyed = Annotated[dict[str, T], Meta(max_length=MAX_ENTRIES)]


class Shape(Struct, frozen=True, rename="camel"):
    """The fields that we read from one part of a file. Any others are ignored."""


def without_blanks(fields: dict[str, Any]) -> dict[str, Any]:
    """Drop the fields that are null or "", which both tools write for what is not set."""
    return {key: value for key, value in fields.items() if value is not None and value != ""}


def convert(document: object, shape: type[T], tool: str) -> T:
    """Return a document as a shape, or raise Unreadable naming the field at fault."""
    try:
        return msgspec.convert(document, shape, strict=False)
    except msgspec.ValidationError as error:
        raise damaged(tool, _fault(str(error))) from None
    except UnicodeEncodeError:
        raise damaged(tool, "it has half of a Unicode character") from None


def damaged(tool: str, fault: str) -> Unreadable:
    """Return the error for a file that its tool would not have written."""
    return Unreadable(f"This {tool} file cannot be read: {fault}. Save it again from {tool}.")


def _fault(message: str) -> str:
    """Reword one of msgspec's messages.

    >>> _fault("Object missing required field `level` - at `$.classes[0]`")
    '“classes[0].level” is missing'
    """
    path = re.findall(r"at `\$\.?(.*)`$", message)
    missing = re.findall(r"missing required field `(\w+)`", message)
    field = ".".join(path + missing)
    return f"“{field}” is missing" if missing else f"“{field}” has a value that makes no sense"
