"""The type and bounds of each field of a hero file, and the message for a value outside them."""

from collections.abc import Iterator
from typing import (
    Annotated,
    Any,
    Literal,
    TypedDict,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import msgspec
from msgspec import Meta

from app.formats.text import Unreadable
from app.formats.user_text import clean_line
from app.rules.builder import adjusting
from app.rules.core.character import MAX_HIT_POINTS, MAX_ITEMS, MAX_NAME_LENGTH, MAX_SCORE, MAX_XP
from app.rules.core.dying import DECIDING_SAVES
from app.rules.core.levels import MAX_LEVEL
from app.rules.core.money import MAX_PURSE
from app.rules.schema.actions import UNTIL_ENDED
from app.rules.sheet import tracking
from app.rules.sheet.companions import MAX_COMPANIONS
from app.rules.sheet.gear import MAX_ITEM_NAME_LENGTH
from app.rules.table.effects import MAX_ACTIVE

MAX_KEYS = 300
MAX_PICKS = 500
MAX_FEATS = 100
MAX_KEY_LENGTH = 200  # a later class's choice is keyed by two names
MAX_TEXT_LENGTH = 80
MAX_SPENT = 999
MAX_COMPANION_DAMAGE = 99_999


def _number(minimum: int, maximum: int) -> Meta:
    description = f"a whole number from {minimum:,} to {maximum:,}"
    return Meta(ge=minimum, le=maximum, description=description)


def _text(minimum: int, maximum: int) -> Meta:
    description = f"text of {minimum} to {maximum:,} characters"
    return Meta(min_length=minimum, max_length=maximum, description=description)


def _list(minimum: int, maximum: int) -> Meta:
    size = f"{maximum}" if minimum == maximum else f"{minimum} to {maximum:,}"
    description = f"a list of {size} {'entry' if maximum == 1 else 'entries'}"
    return Meta(min_length=minimum, max_length=maximum, description=description)


_DICTIONARY = Meta(max_length=MAX_KEYS, description=f"a dictionary of at most {MAX_KEYS} fields")
_BY_CLASS = Meta(max_length=MAX_LEVEL, description=f"a dictionary of at most {MAX_LEVEL} classes")

Dictionary = Annotated[dict[Any, Any], _DICTIONARY]
Version = Annotated[int, _number(1, 1_000_000)]
Text = Annotated[str, _text(1, MAX_TEXT_LENGTH)]
Key = Annotated[str, _text(1, MAX_KEY_LENGTH)]
# The reader checks these against the content, which differs from player to player.
ContentName = Annotated[str, Meta(description="a name")]
Score = Annotated[int, _number(1, MAX_SCORE)]
HitPoints = Annotated[int, _number(0, MAX_HIT_POINTS)]
Items = Annotated[list[Annotated[str, _text(1, MAX_ITEM_NAME_LENGTH)]], _list(0, MAX_ITEMS)]
Picks = Annotated[list[Text], _list(0, MAX_PICKS)]
Answer = Annotated[
    Text | Picks,
    Meta(description=f"a name of 1 to {MAX_TEXT_LENGTH} characters, or a list of names"),
]
RolledLevels = Annotated[list[Annotated[int, _number(2, MAX_LEVEL)]], _list(0, MAX_LEVEL)]
ScoreRoll = Annotated[list[Annotated[int, _number(1, 6)]], _list(3, 4)]
HitDieRoll = Annotated[list[Annotated[int, _number(1, 12)]], _list(1, 1)]
Made = Literal["classic", "outfitted", "quick", "guided"]
ExtraKind = Literal["feature", "spell"]


def _one_of(literal: object) -> Meta:
    return Meta(description=f"one of: {', '.join(get_args(literal))}")


class ExtraSchema(TypedDict):
    """One entry of ``Extras``."""

    kind: Annotated[ExtraKind, _one_of(ExtraKind)]
    name: Annotated[str, _text(1, tracking.MAX_TITLE_LENGTH)]
    text: Annotated[str, _text(0, tracking.MAX_EXTRA_LENGTH)]


class AdjustmentSchema(TypedDict):
    """One entry of ``Adjustments``."""

    figure: Annotated[str, _text(1, 2 * MAX_TEXT_LENGTH)]
    amount: Annotated[int, _number(-adjusting.MAX_AMOUNT, adjusting.MAX_AMOUNT)]
    reason: Annotated[str, _text(1, adjusting.MAX_REASON_LENGTH)]


class CompanionSchema(TypedDict):
    """One entry of ``Companions``."""

    name: Text
    kind: Text
    damage: Annotated[int, _number(0, MAX_COMPANION_DAMAGE)]


class ActiveSchema(TypedDict):
    """One entry of ``Active``."""

    name: Annotated[str, _text(1, 2 * MAX_TEXT_LENGTH)]
    rounds: Annotated[int, _number(1, UNTIL_ENDED)]
    concentration: Annotated[bool, Meta(description="true or false")]
    level: Annotated[int, _number(0, 9)]
    damage: Annotated[int, _number(0, MAX_COMPANION_DAMAGE)]


class CharacterSchema(TypedDict, total=False):
    """The character dictionary, as a file may give it."""

    Name: Annotated[str, _text(1, MAX_NAME_LENGTH)]
    Race: Text
    Class: Text
    HP: Annotated[
        list[HitPoints], Meta(min_length=2, max_length=2, description="[maximum, current]")
    ]
    Strength: Score
    Dexterity: Score
    Constitution: Score
    Intelligence: Score
    Wisdom: Score
    Charisma: Score
    XP: Annotated[int, _number(0, MAX_XP)]
    Inventory: Items
    Purse: Annotated[int, _number(0, MAX_PURSE)]
    Equipped: Items
    Choices: Annotated[dict[str, Answer], _DICTIONARY]
    Made: Annotated[Made, _one_of(Made)]
    Rolls: Dictionary  # a ScoreRoll or a HitDieRoll, depending on the key
    Spent: Annotated[dict[str, Annotated[int, _number(0, MAX_SPENT)]], _DICTIONARY]
    TemporaryHP: HitPoints
    DeathSaves: Annotated[list[Annotated[int, _number(0, DECIDING_SAVES)]], _list(2, 2)]
    Conditions: Annotated[list[ContentName], Meta(description="a list of names")]
    Concentration: Annotated[str, _text(0, tracking.MAX_TITLE_LENGTH)]
    Dead: Annotated[bool, Meta(description="true or false")]
    Extras: Annotated[
        list[Annotated[ExtraSchema, Meta(description="a dictionary")]],
        _list(0, tracking.MAX_EXTRAS),
    ]
    Notes: Annotated[str, _text(0, tracking.MAX_NOTES_LENGTH)]
    Adjustments: Annotated[
        list[Annotated[AdjustmentSchema, Meta(description="a dictionary")]],
        _list(0, adjusting.MAX_ADJUSTMENTS),
    ]
    Companions: Annotated[
        list[Annotated[CompanionSchema, Meta(description="a dictionary")]],
        _list(0, MAX_COMPANIONS),
    ]
    Active: Annotated[
        list[Annotated[ActiveSchema, Meta(description="a dictionary")]], _list(0, MAX_ACTIVE)
    ]
    ClassByLevel: Annotated[list[Text], _list(0, MAX_LEVEL)]


class StatedSchema(TypedDict, total=False):
    """The keys that only import takes. They end up in ``ClassByLevel`` and ``Choices``."""

    Classes: Annotated[dict[str, Annotated[int, _number(1, MAX_LEVEL)]], _BY_CLASS]
    Subclasses: Annotated[dict[str, Text], _BY_CLASS]
    Background: Annotated[str, _text(0, MAX_TEXT_LENGTH)]
    Feats: Annotated[list[Text], _list(0, MAX_FEATS)]
    Skills: Picks
    Spells: Picks


CHARACTER_FIELDS = get_type_hints(CharacterSchema, include_extras=True)
STATED_FIELDS = get_type_hints(StatedSchema, include_extras=True)
FIELDS = CHARACTER_FIELDS | STATED_FIELDS


def validate(value: object, schema: Any, field: str) -> Any:
    """Return the value if it fits an annotated type, or raise Unreadable naming the field."""
    try:
        return msgspec.convert(value, schema)
    except (msgspec.ValidationError, UnicodeEncodeError):  # the second is from a lone surrogate
        base, meta = get_args(schema)
        # msgspec's path leaves out dictionary keys, so find the part at fault by trying each.
        for part in _parts(value, base, field):
            validate(*part)
        raise must_be(field, meta.description, value) from None


def _parts(value: object, base: Any, field: str) -> Iterator[tuple[object, Any, str]]:
    """Yield the value, type and name of each entry of a list or dictionary."""
    match value:
        case dict() if is_typeddict(base):
            for key, schema in get_type_hints(base, include_extras=True).items():
                yield value.get(key), schema, f"“{key}” in {field}"
        case dict() if get_origin(base) is dict and len(value) <= MAX_KEYS:
            for key, entry in value.items():
                yield entry, get_args(base)[1], f"“{key}” in {field}"
        case list() if get_origin(base) is list and len(value) <= MAX_ITEMS:
            for number, entry in enumerate(value, start=1):
                yield entry, get_args(base)[0], f"{field}, entry {number},"
        case list() if Picks in get_args(base):
            yield value, Picks, field


def must_be(field: str, expected: str, value: object) -> Unreadable:
    """Return the error for a field with the wrong value."""
    return Unreadable(f"{field} must be {expected}, not {describe(value)}.")


def describe(value: object) -> str:
    """Return a short, printable description of any value."""
    match value:
        case str():
            return f"“{clean_line(value[:40])}{'…' if len(value) > 40 else ''}”"
        case int() | float():
            return str(value) if abs(value) < 10**15 else "such a number"
        case list() | tuple():
            return f"a list of {len(value):,}"
        case dict():
            return "a dictionary"
    return "empty" if value is None else "that kind of value"
