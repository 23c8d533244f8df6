"""The last option of a list, "Something else": a name typed there becomes an own row."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flask import flash, url_for
from msgspec.structs import replace
from wtforms import RadioField
from wtforms.validators import ValidationError

from app.formats.user_text import clean_line
from app.rules.core.caching import cached
from app.rules.core.refusal import Refusal
from app.rules.own_content.rows import (
    KINDS,
    Kind,
    OwnRow,
    blank_row,
    find_row,
    is_own,
    key_of,
    row_name,
    rows_of_kind,
)
from app.rules.own_content.suggestions import close_names
from app.rules.schema.spells import Spell
from app.web.compendium import current_compendium
from app.web.forms import MoveField
from app.web.own_content import save_row

_PARTS = ("else", "kind", "of", "ritual", "level", "meant")
_SPELL_LEVELS = {str(level): level for level in range(10)}


@dataclass
class TypedName:
    """What the ``something_else`` macro holds, for the list that is sent under ``key``.

    If the name is close to that of a row, the page comes back with ``suggestions``, and ``meant``
    is the player's answer.
    """

    key: str
    kind: str
    of: str = ""  # the race of a subrace, or the class of a subclass or a spell
    ritual: str = ""  # set if a spell must be a ritual
    level: str = ""  # of a spell
    name: str = ""
    meant: str = ""
    suggestions: Sequence[str] = ()

    @classmethod
    def read(cls, formdata: Any, key: str, kind: str = "") -> "TypedName":
        """Return what a form sent. Its kind is the one given, or else the one that it names."""
        sent = {part: (formdata or {}).get(f"{part}:{key}", "") for part in _PARTS}
        name = row_name(clean_line(sent.pop("else")))
        return cls(key, **sent | {"kind": kind or sent["kind"]}, name=name)

    def pick(self) -> str:
        """Return the name to pick, first making its row if there is none.

        Raise Refusal if the player may have meant another row, and has not yet been asked.
        """
        if self.kind not in KINDS:
            raise Refusal("That is not a kind of thing that you can add.")
        if find_row(current_compendium(), self.kind, self.name):
            return self.name
        close = close_names(current_compendium(), self.kind, self.name, self.of)
        if self.meant in close:
            return self.meant
        if close and self.meant != self.name:
            self.suggestions = close
            raise Refusal(f"Did you mean {' or '.join(close)}? Say which, and go on.")
        save_row(self._new_row())
        # The category is the row's address, which the page offers as a link.
        flash(f"“{self.name}” is now your own {self.kind}.", row_url(self.kind, self.name))
        return self.name

    def _new_row(self) -> OwnRow:
        row = blank_row(current_compendium(), self.kind, self.name, self.of)
        if isinstance(row, Spell):
            level = _SPELL_LEVELS.get(self.level, row.level)
            return replace(row, level=level, ritual=bool(self.ritual))
        return row


class RowField(MoveField, RadioField):
    """One of the compendium's races or classes, or else a new one by its name."""

    def __init__(self, kind: Kind, **options: Any) -> None:
        self.kind = kind
        super().__init__(kind.capitalize(), choices=self._choices, coerce=row_name, **options)

    def process(self, formdata: Any, *args: Any, **options: Any) -> None:
        """Read the pick, and any name that was typed in its place."""
        super().process(formdata, *args, **options)
        self.typed = TypedName.read(formdata, self.name, self.kind)

    def pre_validate(self, form: Any) -> None:
        """Raise ValidationError unless a row was picked or a name typed."""
        if not self.typed.name and self.data not in rows_of_kind(current_compendium(), self.kind):
            raise ValidationError(f"Choose a {self.kind}.")

    def before_move(self) -> None:
        """Pick the row that was typed, if one was."""
        if self.typed.name:
            try:
                self.data = self.typed.pick()
            except Refusal as refusal:
                raise Refusal(str(refusal), self.name) from None

    def _choices(self) -> list[tuple[str, str]]:
        return [(name, name) for name in rows_of_kind(current_compendium(), self.kind)]


def own_row_url(row: object) -> str:
    """Return the address of an own row's page, which leads back to the sheet, or "" for another."""
    compendium = current_compendium()
    if compendium.own and isinstance(row, OwnRow) and is_own(compendium, *key_of(row)):
        return _row_url_from_sheet(*key_of(row))
    return ""


@cached(max_entries=512)
def _row_url_from_sheet(kind: str, name: str) -> str:
    # A sheet may link to fifty rows, and building their addresses took an eighth of its time.
    return row_url(kind, name, back=url_for("sheet.show"))


def row_url(kind: str, name: str, **query: Any) -> str:
    """Return the address of an own row's page."""
    return url_for("own_content.show", kind=kind, row=name, **query)
