"""The lab's forms. Each also carries the set-up, which ``addresses`` reads."""

from wtforms import BooleanField, SelectField, StringField

from app.rules.core.levels import MAX_LEVEL
from app.rules.encounters.lineup import MAX_FOES, MAX_PARTY
from app.rules.lab.study import MAX_ENCOUNTERS
from app.web.compendium import current_compendium
from app.web.forms import Form, NumberField, choice_field, line_field

MAX_TYPED_LENGTH = 300


class ChangeForm(Form):
    """A press of one of the buttons in ``changes``. With none, the set-up is only checked."""

    change = StringField(default="")


class EncounterForm(Form):
    """A form about one of the day's encounters, which are counted from 0."""

    encounter = NumberField("To encounter", 0, MAX_ENCOUNTERS - 1, default=0)


class MonstersForm(EncounterForm):
    """Monsters to add. A suggestion that is pressed takes the place of the name typed."""

    name = line_field("Add monsters", MAX_TYPED_LENGTH, default="")
    count = NumberField("How many", 1, MAX_FOES, default=1)
    suggestion = line_field("Suggestion", MAX_TYPED_LENGTH, default="")


class StandInsForm(Form):
    """Stand-ins to add to the party, or to take its place."""

    size = NumberField("How many", 1, MAX_PARTY, default=4)
    class_name = choice_field(
        SelectField,
        "Class",
        lambda: ["", *current_compendium().base.classes],
        "Choose a class from the list.",
        default="",
    )
    level = NumberField("Level", 1, MAX_LEVEL, default=1)
    instead = BooleanField()


class AllyForm(Form):
    """A monster that fights for the party."""

    ally = line_field("An ally from the bestiary", MAX_TYPED_LENGTH, default="")


class WithdrawForm(Form):
    """A stored link to withdraw."""

    token = StringField(default="")
