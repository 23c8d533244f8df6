"""What the rooms' forms are made from."""

from collections.abc import Iterable
from typing import Any, TypeVar

from flask import g, request
from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import FileField, IntegerField, SelectField, StringField
from wtforms.validators import AnyOf, Length, ValidationError

from app.formats.user_text import clean_line as clean_line


class Form(FlaskForm):  # type: ignore[misc]
    """A form. Its CSRF token is written by ``hidden_fields()`` and checked for the whole site."""

    class Meta:
        csrf = False

        def wrap_formdata(self, form: "Form", formdata: object) -> Any:
            """Read a POST so that file fields get only files, and the others only text."""
            if formdata is None or isinstance(formdata, MultiDict):
                return formdata
            if request.method != "POST":
                return None
            uploads = [field.name for field in form if isinstance(field, FileField)]
            sent: MultiDict[str, Any] = request.form.copy()
            for name in uploads:
                sent.setlist(name, request.files.getlist(name))
            return sent


F = TypeVar("F", bound=Form)
S = TypeVar("S", bound=SelectField)


def form_for(form_class: type[F], **data: Any) -> F:
    """Give a form to show: the one just refused, with what was typed in it, or else a new one."""
    return refused_form(form_class) or form_class(formdata=None, **data)


def refused_form(form_class: type[F]) -> F | None:
    """Give the form that has just been refused, if it is of this class."""
    form = g.get("refused_form")
    return form if type(form) is form_class else None


def line_field(label: str, max_length: int, *validators: Any, **options: Any) -> StringField:
    """Make a field for one line of text in any script."""
    length = Length(max=max_length, message=f"Keep it to {max_length} characters.")
    return StringField(label, [*validators, length], filters=[clean_line], **options)


def choice_field(
    kind: type[S], label: str, choices: Iterable[str], advice: str, **options: Any
) -> S:
    """Make a radio or select field whose complaint says what to do. Case does not matter."""
    allowed = list(choices)
    rule = AnyOf(allowed, message=advice)
    options |= {"choices": allowed, "coerce": _lower_case, "validate_choice": False}
    return kind(label, [rule], **options)


def _lower_case(value: object) -> str:
    return str(value).strip().lower()


class NumberField(IntegerField):
    """A whole number within bounds. Left blank, it is its default, if it has one."""

    def __init__(self, label: str, minimum: int, maximum: int, **options: Any) -> None:
        super().__init__(label, render_kw={"min": minimum, "max": maximum}, **options)
        self._minimum, self._maximum = minimum, maximum

    def process_formdata(self, valuelist: list[Any]) -> None:
        """Take what was typed, leaving the complaint to ``pre_validate``."""
        if valuelist and (typed := str(valuelist[0]).strip()):
            whole = typed.removeprefix("-").isdecimal() and len(typed) < 20
            self.data = int(typed) if whole else None

    def pre_validate(self, form: Any) -> None:
        """Say what can be entered."""
        if self.data is None or not self._minimum <= self.data <= self._maximum:
            raise ValidationError(
                f"Enter a whole number from {self._minimum:,} to {self._maximum:,}."
            )

    @property
    def number(self) -> int:
        """Give the number of a field that has been validated."""
        assert self.data is not None
        return self.data
