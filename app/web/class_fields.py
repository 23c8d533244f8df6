"""Form fields for multiclassing: a class from a short list, and the classes after the first."""

from collections.abc import Iterable
from typing import Any

from wtforms import BooleanField, Label
from wtforms.widgets import Select

from app.rules.builder.class_levels import ClassLevels
from app.rules.builder.prerequisites import prerequisite_text
from app.rules.core.levels import MAX_LEVEL
from app.rules.core.refusal import Refusal
from app.web.compendium import current_compendium
from app.web.forms import Form, NumberField
from app.web.something_else import RowField

ORDINALS = {2: "Second", 3: "Third", 4: "Fourth"}


class ClassSelectField(RowField):
    """A drop-down list of classes with their prerequisites. It may be left blank."""

    widget = Select()

    def __init__(self, label: str, blank: str = "", **options: Any) -> None:
        self.blank = blank
        super().__init__("class", default="", **options)
        self.label = Label(self.id, label)

    def pre_validate(self, form: Any) -> None:
        """Raise ValidationError if a class was sent that does not exist."""
        if self.data:
            super().pre_validate(form)

    def _choices(self) -> list[tuple[str, str]]:
        choices = [("", self.blank)] if self.blank else []
        for name, row in current_compendium().classes.items():
            needs = prerequisite_text(row)
            choices.append((name, f"{name.capitalize()} ({needs})" if needs else name.capitalize()))
        return choices


class WaiverForm(Form):
    """A form that can make a character multiclass."""

    table_allows = BooleanField("My table allows it, whatever my scores")


class FurtherClassesForm(WaiverForm):
    """Up to three classes after the first, as ``class_2`` with ``level_2`` and so on."""

    @staticmethod
    def further_data(further: ClassLevels) -> dict[str, Any]:
        """Return the values with which the fields show these classes."""
        data: dict[str, Any] = {}
        for place, (name, level) in zip(ORDINALS, further.items(), strict=False):
            data |= {f"class_{place}": name, f"level_{place}": level}
        return data

    @property
    def further_fields(self) -> list[tuple[ClassSelectField, NumberField]]:
        """Return each further class's field, with that of its level."""
        return [(self[f"class_{place}"], self[f"level_{place}"]) for place in ORDINALS]

    def uses_any(self, fields: Iterable[tuple[ClassSelectField, NumberField]]) -> bool:
        """Return whether any of these classes is filled in or at fault, and so must be in view."""
        return any(
            name.data or name.typed.name or name.errors or level.errors for name, level in fields
        )

    def further(self, first: str) -> dict[str, int]:
        """Return the further classes' levels. Raise Refusal if a class is listed twice."""
        levels: dict[str, int] = {}
        for class_field, level_field in self.further_fields:
            if (name := class_field.data) in (first, *levels):
                raise Refusal(f"You have {name} already. List each class once.", class_field.name)
            if name:
                levels[name] = level_field.number
        return levels


for _place, _ordinal in ORDINALS.items():
    setattr(FurtherClassesForm, f"class_{_place}", ClassSelectField(f"{_ordinal} class", "None"))
    setattr(FurtherClassesForm, f"level_{_place}", NumberField("Levels", 1, MAX_LEVEL, default=1))
