"""Typed inputs, from which a form can be made without knowing what it is for."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from app.rules.core.dice import NO_DICE, Dice
from app.rules.core.refusal import Refusal
from app.rules.schema.row import MAX_TEXT_LENGTH

# "one" and "several" pick from the options. So does "names", whose options are too many to show:
# they are typed, with commas between them.
FieldType = Literal["number", "dice", "flag", "one", "several", "names", "text", "long text"]
Values = Mapping[str, Any]

MAX_DICE = 40
MAX_DICE_BONUS = 200
MAX_NAME_LENGTH = 60
MAX_DESCRIPTION_LENGTH = MAX_TEXT_LENGTH
DIE_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_DICE = re.compile(r"([0-9]{0,3})d([0-9]{1,3})([+-][0-9]{1,3})?|([0-9]{1,3})")


@dataclass(frozen=True)
class Field:
    """One input. ``options`` maps each value to its label.

    ``minimum`` and ``maximum`` bound a number, and ``maximum`` is also the most characters of a
    text, the most picks or the most added to dice. An ``advanced`` field is seldom changed, so a
    form may fold it away.
    """

    key: str
    label: str
    type: FieldType
    default: Any = ""
    options: Mapping[str, str] = field(default_factory=dict)
    minimum: int = 0
    maximum: int = 0
    required: bool = False
    hint: str = ""
    advanced: bool = False

    def refusal(self, reason: str) -> Refusal:
        """Return a refusal that names this field."""
        return Refusal(f"{self.label}: {reason}", self.key)


def number(key: str, label: str, minimum: int, maximum: int, default: int, **more: Any) -> Field:
    """Return a field for a whole number."""
    return Field(key, label, "number", default, minimum=minimum, maximum=maximum, **more)


def dice(key: str, label: str, **more: Any) -> Field:
    """Return a field for dice, or for a plain number in their place."""
    return Field(key, label, "dice", **{"hint": "Such as 2d6, 1d8+3 or 5.", **more})


def flag(key: str, label: str, default: bool = False, **more: Any) -> Field:
    """Return a field for yes or no."""
    return Field(key, label, "flag", default, **more)


def one(key: str, label: str, options: Iterable[str], default: str = "", **more: Any) -> Field:
    """Return a field for one of some options. Without a default, the first is taken."""
    labels = labelled(options)
    return Field(key, label, "one", default or next(iter(labels)), labels, **more)


def several(key: str, label: str, options: Iterable[str], **more: Any) -> Field:
    """Return a field for any number of options."""
    labels = labelled(options)
    return Field(key, label, "several", (), labels, **{"maximum": min(len(labels), 100), **more})


def names(key: str, label: str, options: Iterable[str], **more: Any) -> Field:
    """Return a field for typing some names from a long list."""
    hint = "Put commas between the names."
    return Field(key, label, "names", (), labelled(options), maximum=50, hint=hint, **more)


def text(key: str, label: str, default: str = "", **more: Any) -> Field:
    """Return a field for one short line."""
    return Field(key, label, "text", default, maximum=MAX_NAME_LENGTH, **more)


def long_text(key: str, label: str, **more: Any) -> Field:
    """Return a field for a description."""
    return Field(key, label, "long text", maximum=MAX_DESCRIPTION_LENGTH, **more)


def labelled(options: Iterable[str]) -> Mapping[str, str]:
    """Return options with their labels. Unless they have some already, each is its own."""
    if isinstance(options, Mapping):
        return options
    return {option: option[:1].upper() + option[1:] for option in options}


def read_values(fields: Iterable[Field], given: Values) -> dict[str, Any]:
    """Return each field's value, from a form's text or a value of its type. Raise Refusal if bad.

    A field that is not given takes its default.

    >>> read_values([dice("damage", "Damage"), flag("half", "Half")], {"damage": "2d6 + 1"})
    {'damage': Dice(number=2, sides=6, bonus=1), 'half': False}
    """
    return {each.key: _read(each, given.get(each.key)) for each in fields}


def _read(field: Field, given: Any) -> Any:
    value = _READERS[field.type](field, field.default if given is None else given)
    if field.required and value in ("", (), NO_DICE):
        raise field.refusal("pick at least one." if field.type == "several" else "fill this in.")
    return value


def _number(field: Field, given: Any) -> int:
    typed = _squeezed(given) or str(field.default)
    if not _WHOLE_NUMBER.fullmatch(typed) or not field.minimum <= int(typed) <= field.maximum:
        raise field.refusal(f"give a whole number from {field.minimum} to {field.maximum}.")
    return int(typed)


def _dice(field: Field, given: Any) -> Dice:
    match = _DICE.fullmatch(_squeezed(given).lower() or "0")
    if not match:
        raise field.refusal("write dice like 2d6 or 1d8+3, or a plain number.")
    count, sides, bonus, flat = match.groups()
    rolled = Dice(0, 0, int(flat)) if flat else Dice(int(count or 1), int(sides), int(bonus or 0))
    if not flat and rolled.sides not in DIE_SIDES:
        raise field.refusal(f"there is no d{rolled.sides}.")
    most = field.maximum or MAX_DICE_BONUS
    if not (flat or 1 <= rolled.number <= MAX_DICE) or abs(rolled.bonus) > most:
        raise field.refusal(f"use 1 to {MAX_DICE} dice, and add at most {most}.")
    return rolled


def _squeezed(given: Any) -> str:
    return "".join(str(given).split()).replace("\N{MINUS SIGN}", "-")


def _one(field: Field, given: Any) -> str:
    if str(given) not in field.options:
        raise field.refusal("pick one from the list.")
    return str(given)


def _several(field: Field, given: Any) -> tuple[str, ...]:
    picks = tuple(dict.fromkeys(filter(None, [given] if isinstance(given, str) else given)))
    if len(picks) > field.maximum:
        raise field.refusal(f"pick at most {field.maximum}.")
    for pick in picks:
        if pick not in field.options:
            raise field.refusal(f"there is no “{str(pick)[:MAX_NAME_LENGTH]}” to pick.")
    return picks


def _names(field: Field, given: Any) -> tuple[str, ...]:
    typed = given.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'") if isinstance(given, str) else ""
    picks = typed.split(",") if typed else given
    return _several(field, [" ".join(pick.lower().split()) for pick in picks])


def _long_text(field: Field, given: Any) -> str:
    typed = str(given).replace("\r\n", "\n").strip()
    if len(typed) > field.maximum:
        raise field.refusal(f"use at most {field.maximum} characters.")
    return typed


_READERS: dict[FieldType, Callable[[Field, Any], Any]] = {
    "number": _number,
    "dice": _dice,
    "flag": lambda _field, given: bool(given),
    "one": _one,
    "several": _several,
    "names": _names,
    "text": lambda field, given: _long_text(field, " ".join(str(given).split())),
    "long text": _long_text,
}
