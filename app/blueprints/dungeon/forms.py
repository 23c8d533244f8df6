"""The dungeon's forms. The rules judge every answer, so these only tidy them."""

from wtforms import BooleanField, StringField

from app.rules.adventure.dungeon.doors import DEADLY, MILD
from app.rules.content.dungeon.floors import LAST_FLOOR
from app.web.forms import Form, NumberField, clean_line

MAX_ANSWER_LENGTH = 80


def _answer() -> StringField:
    return StringField(
        default="", filters=[lambda text: clean_line((text or "")[:MAX_ANSWER_LENGTH])]
    )


class GateForm(Form):
    """Whom to take down, if a first hireling is still to be had, and to which floor."""

    hireling = _answer()
    floor = NumberField("Begin on", 1, LAST_FLOOR, default=1)


class DoorForm(Form):
    """A door, by its danger."""

    door = NumberField("Door", MILD, DEADLY, default=MILD)


class ChoiceForm(Form):
    """One of the things that a room offers."""

    choice = _answer()


class RuneForm(Form):
    """A letter for a lock."""

    letter = _answer()


class PackForm(Form):
    """An item or a remedy, and whether it is for the hireling."""

    name = _answer()
    for_hireling = BooleanField()
