"""What the rooms' forms are made from."""

import unicodedata
from collections.abc import Iterable
from typing import Any, TypeVar

from flask import g
from flask_wtf import FlaskForm
from wtforms import IntegerField, SelectField, StringField
from wtforms.validators import AnyOf, Length, ValidationError

# Kept in names: Persian and Indic scripts and emoji need the two joiners.
_JOINERS = "\u200c\u200d"


class Form(FlaskForm):  # type: ignore[misc]
    """A form. Its CSRF token is written by ``stamp()`` and checked for the whole site."""

    class Meta:
        csrf = False


F = TypeVar("F", bound=Form)
S = TypeVar("S", bound=SelectField)


def form_for(form_class: type[F], **data: Any) -> F:
    """Give a form to show: the one just refused, with what was typed in it, or else a new one."""
    refused = g.get("refused_form")
    return refused if type(refused) is form_class else form_class(formdata=None, **data)


def one_line(text: str | None) -> str:
    """Tidy typed text: single spaces, and no control or invisible characters.

    >>> one_line("  Mary\\t Ann\\x00 ")
    'Mary Ann'
    """
    spaced = " ".join((text or "").split())
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in spaced if unicodedata.category(c) not in hidden or c in _JOINERS)
    return unicodedata.normalize("NFC", "".join(kept)).strip(" " + _JOINERS)


def line_field(label: str, longest: int, *validators: Any, **options: Any) -> StringField:
    """Make a field for one line of text in any script."""
    length = Length(max=longest, message=f"Keep it to {longest} characters.")
    return StringField(label, [*validators, length], filters=[one_line], **options)


def one_of(kind: type[S], label: str, choices: Iterable[str], advice: str, **options: Any) -> S:
    """Make a radio or select field whose complaint says what to do. Case does not matter."""
    allowed = list(choices)
    rule = AnyOf(allowed, message=advice)
    pairs = [(choice, choice) for choice in allowed]
    return kind(label, [rule], choices=pairs, coerce=_folded, validate_choice=False, **options)


def _folded(value: object) -> str:
    return str(value).strip().lower()


class NumberField(IntegerField):
    """A whole number within bounds. Left blank, it is its default, if it has one."""

    def __init__(self, label: str, least: int, most: int, **options: Any) -> None:
        super().__init__(label, render_kw={"min": least, "max": most}, **options)
        self._least, self._most = least, most

    def process_formdata(self, valuelist: list[Any]) -> None:
        """Take what was typed, leaving the complaint to ``pre_validate``."""
        if valuelist and (typed := str(valuelist[0]).strip()):
            whole = typed.removeprefix("-").isdecimal() and len(typed) < 20
            self.data = int(typed) if whole else None

    def pre_validate(self, form: Any) -> None:
        """Say what can be entered."""
        if self.data is None or not self._least <= self.data <= self._most:
            raise ValidationError(f"Enter a whole number from {self._least:,} to {self._most:,}.")

    @property
    def number(self) -> int:
        """Give the number of a field that has been validated."""
        assert self.data is not None
        return self.data
