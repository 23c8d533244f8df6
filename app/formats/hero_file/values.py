"""One value of a hero file, taken leniently, or refused in words that name its field."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from app.formats.text import Unreadable
from app.formats.user_text import clean_line, clean_paragraphs

Word = TypeVar("Word", bound=str)
MAX_KEYS = 100
MAX_TEXT_LENGTH = 80

# "1.200" is left out, since it is 1200 in half of the world.
_WHOLE_NUMBER = re.compile(r"([+-]?(?:\d{1,15}|\d{1,3}(?:[, ]\d{3}){1,4}))(?:\.00?)?")
_YES_OR_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def folded(text: str) -> str:
    """Reduce a name to what tells it from others.

    >>> folded("Half-Orc"), folded("temporary_hp"), folded("Mage Armour")
    ('halforc', 'temporaryhp', 'magearmor')
    """
    return re.sub(r"[\W_]", "", text.casefold()).replace("armour", "armor")


def shown(value: object) -> str:
    """Describe a value briefly, and safely for a page."""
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


@dataclass(frozen=True)
class Value:
    """What the file has in one field, and the field's name."""

    raw: object
    field: str

    def must_be(self, wanted: str) -> Unreadable:
        """Word a refusal."""
        return Unreadable(f"{self.field} must be {wanted}, not {shown(self.raw)}.")

    def number(self, least: int, most: int) -> int:
        """Take a whole number, which may be in quotes or end in ".0"."""
        number = self.raw
        if isinstance(number, str) and (found := _WHOLE_NUMBER.fullmatch(clean_line(number[:40]))):
            number = int(re.sub("[, ]", "", found[1]))
        if isinstance(number, float) and number.is_integer():
            number = int(number)
        if type(number) is not int or not least <= number <= most:
            raise self.must_be(f"a whole number from {least:,} to {most:,}")
        return number

    def flag(self) -> bool:
        """Take true or false, in any spelling."""
        spelt = str(self.raw) if self.raw in (0, 1) else self.raw
        if not isinstance(spelt, str) or folded(spelt) not in _YES_OR_NO:
            raise self.must_be("true or false")
        return _YES_OR_NO[folded(spelt)]

    def line(self, longest: int = MAX_TEXT_LENGTH, shortest: int = 1) -> str:
        """Take one line of text."""
        text = clean_line(self.raw) if isinstance(self.raw, str) else None
        if text is None or not shortest <= len(text) <= longest:
            raise self.must_be(f"text of {shortest} to {longest} characters")
        return text

    def clean_paragraphs(self, longest: int) -> str:
        """Take any number of lines."""
        text = clean_paragraphs(self.raw) if isinstance(self.raw, str) else None
        if text is None or len(text) > longest:
            raise self.must_be(f"text of at most {longest:,} characters")
        return text

    def one_of(self, names: Iterable[Word]) -> Word:
        """Take one of some names, however it is cased or hyphenated."""
        known = {folded(name): name for name in names}
        if not isinstance(self.raw, str) or folded(self.raw) not in known:
            raise self.must_be(f"one of: {', '.join(known.values())}")
        return known[folded(self.raw)]

    def entries(self, most: int, least: int = 0) -> Sequence["Value"]:
        """Take a list."""
        if not isinstance(self.raw, list | tuple) or not least <= len(self.raw) <= most:
            size = f"{most}" if least == most else f"{least} to {most:,}"
            raise self.must_be(f"a list of {size} {'entry' if most == 1 else 'entries'}")
        return [Value(raw, f"{self.field}, entry {n},") for n, raw in enumerate(self.raw, start=1)]

    def fields(self, known: Iterable[str] = (), prefix: bool = True) -> Mapping[str, "Value"]:
        """Take a dictionary. Its keys come back as they are known, or else in lower case."""
        if not isinstance(self.raw, dict) or len(self.raw) > MAX_KEYS:
            raise self.must_be(f"a dictionary of at most {MAX_KEYS} fields")
        spellings, found = {folded(name): name for name in known}, {}
        for key, raw in self.raw.items():
            written = Value(key, f"Each key of {self.field.rstrip(',')}").line()
            name = spellings.get(folded(written), written.lower())
            field = f"“{name}” in {self.field}" if prefix else name
            if name in found:
                raise Unreadable(f"{field} is given twice. Keep one.")
            found[name] = Value(raw, field)
        return found
