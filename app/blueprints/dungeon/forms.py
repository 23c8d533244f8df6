"""The dungeon's forms. The rules validate every answer, so these only clean the text."""

from wtforms import BooleanField, StringField

from app.rules.adventure.dungeon.doors import DEADLY, MILD
from app.rules.core.levels import MAX_LEVEL
from app.web.forms import Form, NumberField, clean_line

MAX_ANSWER_LENGTH = 80


def _text_field() -> StringField:
    return StringField(
        default="", filters=[lambda text: clean_line((text or "")[:MAX_ANSWER_LENGTH])]
    )


class GateForm(Form):
    """The free first hireling, if one is still on offer, and the floor to start on."""

    hireling = _text_field()
    floor = NumberField("Begin on", 1, MAX_LEVEL, default=1)


class DoorForm(Form):
    """A door, by its danger."""

    door = NumberField("Door", MILD, DEADLY, default=MILD)


class ChoiceForm(Form):
    """One of the things that a room offers."""

    choice = _text_field()


class RuneForm(Form):
    """A letter for a lock."""

    letter = _text_field()


class PackForm(Form):
    """An item or a remedy, and whether it is for the hireling."""

    name = _text_field()
    for_hireling = BooleanField()
