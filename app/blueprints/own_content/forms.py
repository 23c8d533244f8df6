"""The forms for own rows. Those for a row's fields and effects are made from the rules' table."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from flask import request
from flask_wtf.file import FileField
from werkzeug.datastructures import MultiDict
from wtforms import Field as FormField
from wtforms import StringField
from wtforms.validators import ValidationError

from app.formats.own_file import MAX_BYTES, read_own_file
from app.formats.text import Unreadable
from app.formats.user_text import clean_line, clean_paragraphs
from app.rules.core.dice import NO_DICE
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects import Field, Values
from app.rules.own_content.rows import OwnRow
from app.rules.sheet.tracking import MAX_EXTRAS
from app.web.compendium import current_compendium
from app.web.forms import Form, NumberField, refused_form
from app.web.something_else import TypedName

Sent = MultiDict[str, str]


class Input(NamedTuple):
    """A field as a page shows it. ``value`` is text, or else what is ticked."""

    field: Field
    value: Any
    error: str


class FieldsForm(Form):
    """A form for any of the rules' fields, each sent under its key. The rules check the values."""

    values = FormField()  # holds the error, whichever field it is about
    invalid_key = ""

    def attach_refusal(self, refusal: Refusal, fields: Iterable[Field]) -> Refusal:
        """Return a refusal that shows beside the field that it names, if it names one of these."""
        if refusal.field not in (field.key for field in fields):
            return refusal
        self.invalid_key, self.values.id = refusal.field, f"field-{refusal.field}"
        return Refusal(str(refusal), self.values.name)


class RowForm(FieldsForm):
    """A row's name and plain fields. The dock's buttons save them too, and say where to go."""

    go = StringField(default="")


class EffectForm(FieldsForm):
    """An effect to add, or to put in the place of another."""


class KeyForm(Form):
    """One of a row's effects."""

    key = StringField(default="")


class CopyForm(Form):
    """The SRD row to start from."""

    source = StringField(default="")


class NewForm(Form):
    """The name of a new row, and the race or class that it belongs to."""

    _typed: TypedName | None = None

    def typed(self, kind: str) -> TypedName:
        """Return what was typed, which remembers any suggestions for the page."""
        self._typed = self._typed or TypedName.read(request.form, "new", kind)
        return self._typed


class GiveForm(NewForm):
    """A row for the hero's sheet: one from the list, or else a new one."""

    name = StringField(default="")


class HeldForm(Form):
    """A feat or a spell that was added to the sheet."""

    kind = StringField(default="")
    name = StringField(default="")


class ExtraForm(Form):
    """An entry from another book."""

    index = NumberField("Entry", 0, MAX_EXTRAS, id="features")


class ImportForm(Form):
    """A file of own rows. Once it is valid, ``rows`` holds them."""

    file = FileField("The file", description="Nothing of yours is replaced.")
    rows: Sequence[OwnRow]

    def validate_file(self, field: FormField) -> None:
        """Read the file."""
        if not field.data:
            raise ValidationError("Choose a file.")
        try:
            self.rows = read_own_file(current_compendium(), field.data.read(MAX_BYTES + 1))
        except Unreadable as error:
            raise ValidationError(str(error)) from None


def values_of(fields: Iterable[Field], sent: Sent) -> Values:
    """Return what a form sent for these fields, cleaned as all typed text is."""
    values = {field.key: _sent_value(field, sent) for field in fields}
    for field in fields:
        if isinstance(text := values[field.key], str):
            values[field.key] = (clean_paragraphs if field.type == "long text" else clean_line)(
                text
            )
    return values


def inputs_for(
    fields: Iterable[Field], form_class: type[FieldsForm], start: Values | None = None
) -> list[Input]:
    """Return the inputs to show: as just refused, or else with starting values or defaults."""
    if refused := refused_form(form_class):
        errors = {refused.invalid_key: " ".join(refused.values.errors)}
        return [
            Input(field, _shown(field, _sent_value(field, request.form)), errors.get(field.key, ""))
            for field in fields
        ]
    return [Input(field, _shown(field, (start or {}).get(field.key)), "") for field in fields]


def _sent_value(field: Field, sent: Sent) -> Any:
    """Return a field's value. A browser sends nothing for a box that is not ticked."""
    if field.type == "flag":
        return field.key in sent
    return sent.getlist(field.key) if field.type == "several" else sent.get(field.key)


def _shown(field: Field, value: Any) -> Any:
    value = field.default if value is None else value
    if field.type in ("flag", "several") or isinstance(value, str):
        return value
    if field.type == "names":
        return ", ".join(value)
    return "" if value == NO_DICE else str(value)
