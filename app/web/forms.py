"""The base form, and the fields that the blueprints share."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from flask import g, request
from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import Field, FileField, IntegerField, SelectField, StringField, TextAreaField
from wtforms.validators import Length, ValidationError

from app.formats.user_text import clean_line as clean_line
from app.rules.core.translation import N_
from app.web.languages import gettext

# The most characters that are read under one name, unless a LongTextField allows more. It is far
# more than any page sends, and few enough that no filter or validator can be slow on them.
MAX_INPUT_LENGTH = 4000
TOO_LONG = N_("That is far too long, so nothing was done.")


class MoveField(Field):
    """A field that has something to store. It does so in the move, before the view runs."""

    def before_move(self) -> None:
        """Store it, or raise Refusal."""
        raise NotImplementedError


class Form(FlaskForm):  # type: ignore[misc]
    """The base form. CSRFProtect checks its token, which the ``hidden_fields`` macro writes.

    Input that is too long is refused before any filter or validator has seen it. ``too_long``
    holds the names under which it was sent.
    """

    class Meta:
        csrf = False

        def wrap_formdata(self, form: "Form", formdata: object) -> Any:
            """Read a POST so that file fields get only files, and the others only text."""
            if formdata is None or isinstance(formdata, MultiDict):
                return formdata
            if request.method != "POST":
                return None
            uploads = [field.name for field in form if isinstance(field, FileField)]
            data: MultiDict[str, Any] = request.form.copy()
            for name in uploads:
                data.setlist(name, request.files.getlist(name))
            return data

    def process(self, formdata: Any = None, *args: Any, **kwargs: Any) -> None:
        """Fill in the fields. Text that is too long is put in as it came, only to be shown."""
        sent = self.meta.wrap_formdata(self, formdata)
        self.too_long = self._find_too_long(sent) if sent else set()
        allowed = sent.copy() if self.too_long else sent
        for name in self.too_long:
            del allowed[name]
        super().process(allowed, *args, **kwargs)
        for field in self:
            if field.name in self.too_long and isinstance(field, StringField):
                field.data = sent[field.name]

    def validate(self, extra_validators: Any = None) -> bool:
        """Return whether the form is valid. If anything is too long, no validator runs."""
        if not self.too_long:
            return bool(super().validate(extra_validators))
        fields = [field for field in self if field.name in self.too_long]
        for field in fields:
            field.errors = [_too_long_message(_max_length(field))]
        self.form_errors = [] if fields else [gettext(TOO_LONG)]
        return False

    def before_move(self) -> None:
        """Let each MoveField do its part of the move."""
        for field in self:
            if isinstance(field, MoveField):
                field.before_move()

    def typed_fields(self) -> list[Field]:
        """Return the lines and paragraphs that have something typed in them."""
        return [field for field in self if _max_length(field) and field.data]

    def _find_too_long(self, sent: MultiDict[str, Any]) -> set[str]:
        # Twice the length, because a browser sends each line break as two characters.
        limits = {field.name: 2 * _max_length(field) for field in self}
        return {
            name
            for name, values in sent.lists()
            if sum(len(value) + 1 for value in values if isinstance(value, str))
            > max(MAX_INPUT_LENGTH, limits.get(name, 0))
        }


class LongTextField(TextAreaField):
    """Many lines of text. Whatever reads them enforces ``max_length`` exactly.

    The browser is not told the limit, since it would cut a paste short without a word.
    """

    def __init__(self, label: str, max_length: int, **options: Any) -> None:
        super().__init__(label, **options)
        self.max_length = max_length


def _max_length(field: Field) -> int:
    """Return a text field's own limit, or 0 if it has none."""
    return field.max_length if isinstance(field, LongTextField) else field.flags.maxlength or 0


def _too_long_message(max_length: int) -> str:
    return f"Keep it to {max_length:,} characters." if max_length else gettext(TOO_LONG)


F = TypeVar("F", bound=Form)
S = TypeVar("S", bound=SelectField)


def form_for(form_class: type[F], **data: Any) -> F:
    """Return the form that was just refused, with what was typed in it, or else a new one."""
    return refused_form(form_class) or form_class(formdata=None, **data)


def refused_form(form_class: type[F]) -> F | None:
    """Return the form that was just refused, if it is of this class."""
    form = g.get("refused_form")
    return form if type(form) is form_class else None


def line_field(label: str, max_length: int, *validators: Any, **options: Any) -> StringField:
    """Return a field for one line of text in any script."""
    length = Length(max=max_length, message=_too_long_message(max_length))
    return StringField(label, [*validators, length], filters=[clean_line], **options)


def choice_field(
    field_class: type[S],
    label: str,
    choices: Iterable[str] | Callable[[], Iterable[str]],
    message: str,
    **options: Any,
) -> S:
    """Return a case-insensitive radio or select field, with its own error message.

    Choices that come from the player's compendium are given as a function.
    """

    def allowed() -> list[str]:
        return list(choices() if callable(choices) else choices)

    def validator(_form: object, field: Field) -> None:
        if field.data not in allowed():
            raise ValidationError(message)

    options |= {"choices": allowed, "coerce": _lower_case, "validate_choice": False}
    return field_class(label, [validator], **options)


def _lower_case(value: object) -> str:
    return str(value).strip().lower()


class NumberField(IntegerField):
    """A whole number within bounds. Left blank, it is its default, if it has one."""

    def __init__(self, label: str, minimum: int, maximum: int, **options: Any) -> None:
        super().__init__(label, render_kw={"min": minimum, "max": maximum}, **options)
        self._minimum, self._maximum = minimum, maximum

    def process_formdata(self, valuelist: list[Any]) -> None:
        """Parse the input. If it is no whole number, ``pre_validate`` reports that."""
        if valuelist and (text := str(valuelist[0]).strip()):
            is_integer = text.removeprefix("-").isdecimal() and len(text) < 20
            self.data = int(text) if is_integer else None

    def pre_validate(self, form: Any) -> None:
        """Raise ValidationError unless the number is within bounds."""
        if self.data is None or not self._minimum <= self.data <= self._maximum:
            raise ValidationError(
                f"Enter a whole number from {self._minimum:,} to {self._maximum:,}."
            )

    @property
    def number(self) -> int:
        """Return the value of a field that has been validated."""
        assert self.data is not None
        return self.data
