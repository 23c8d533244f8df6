"""The bestiary's forms."""

from fractions import Fraction

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, HiddenField, StringField
from wtforms.validators import ValidationError

from app.blueprints.own_content.forms import FieldsForm
from app.formats.stat_block import MAX_LENGTH, Reading, read_stat_block
from app.formats.user_text import clean_paragraphs
from app.rules.core.refusal import Refusal
from app.rules.encounters.monster_search import MAX_CHALLENGE, QUALITIES, MonsterSearch
from app.rules.schema.monsters import CHALLENGES
from app.rules.schema.row import MAX_NAME_LENGTH
from app.web.compendium import current_compendium
from app.web.forms import Form, LongTextField, line_field


class PasteForm(Form):
    """A stat block, and the name to save it under. Once it is valid, ``reading`` holds it."""

    text = LongTextField(
        "The stat block",
        MAX_LENGTH,
        filters=[clean_paragraphs],
        description="From its name to its last action, as a book, a PDF or a web page has it.",
    )
    name = line_field("Save it as", MAX_NAME_LENGTH)
    replaces = BooleanField("Replace the one of yours that has this name")
    previewed = HiddenField()  # the version of the monster that the page showed
    reading: Reading

    def validate_text(self, field: Field) -> None:
        """Read the stat block."""
        try:
            self.reading = read_stat_block(field.data, current_compendium())
        except Refusal as refusal:
            raise ValidationError(str(refusal)) from None


class ShortForm(FieldsForm):
    """A monster's chief figures, and one attack."""


class CopyForm(Form):
    """The monster to start from."""

    monster = StringField("Start from", default="")


def search_in(query: MultiDict[str, str]) -> MonsterSearch:
    """Return the search that a query asks for. A value that we never offered is left out."""
    lowest, highest = query.get("from"), query.get("to")
    return MonsterSearch(
        query.get("q", "")[:MAX_NAME_LENGTH],
        float(Fraction(lowest)) if lowest in CHALLENGES else 0,
        float(Fraction(highest)) if highest in CHALLENGES else MAX_CHALLENGE,
        query.get("type", ""),
        query.get("size", ""),
        tuple(name for name in QUALITIES if name in query.getlist("is")),
    )
