"""The forms for casting a spell, and for what follows from it."""

from wtforms import SelectField
from wtforms.validators import DataRequired

from app.rules.table.rolls import ADVANTAGE_OF
from app.web.forms import Form, choice_field, line_field

MAX_FIELD_LENGTH = 200


class _RollingForm(Form):
    """A form whose d20s may have advantage or disadvantage."""

    mode = choice_field(
        SelectField, "Roll", ADVANTAGE_OF, "Choose advantage, disadvantage or neither.", default=""
    )

    @property
    def advantage(self) -> int:
        """Return ADVANTAGE, DISADVANTAGE or 0."""
        return ADVANTAGE_OF[self.mode.data]


class CastForm(_RollingForm):
    """A spell, what pays for it, and whom it is for."""

    spell = line_field("Spell", MAX_FIELD_LENGTH, DataRequired("Name the spell."), id="cast-spell")
    slot = line_field("Slot", MAX_FIELD_LENGTH, id="cast-slot")
    on = line_field("On", MAX_FIELD_LENGTH, id="spells")


class RollAgainForm(_RollingForm):
    """The ongoing spell to roll."""

    spell = line_field("Spell", MAX_FIELD_LENGTH, id="spells")


class TakeHealingForm(Form):
    """The spell or feature whose healing the caster takes."""

    source = line_field("Healing", MAX_FIELD_LENGTH, id="health")


class ConcentrationSaveForm(_RollingForm):
    """How a concentration save went with a real die. Blank has the tavern roll it."""

    result = choice_field(
        SelectField, "Result", ("", "made", "failed"), "Say whether it was made.", default=""
    )
