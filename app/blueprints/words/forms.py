"""The word games' forms."""

from wtforms import BooleanField, RadioField, SelectField, StringField

from app.formats.builtin_words import LEVELS, categories
from app.web.forms import Form, choice_field, clean_line, line_field

MAX_NAME_LENGTH = 40


class MenuForm(Form):
    """What a player chooses before a word. A field that is left out keeps its last value."""

    player = line_field("What is your name?", MAX_NAME_LENGTH)
    level = choice_field(
        RadioField, "Level", LEVELS, "Choose easy, medium or hard.", default=LEVELS[0]
    )
    category = choice_field(
        SelectField, "Category", ("", *categories()), "Choose a category from the list.", default=""
    )


class NextWordForm(Form):
    """A pupil's call for a word, with their name if it was asked for. The rules validate that.

    ``returning`` is a name that was taken, sent by the button that says that it is theirs.
    """

    nickname = StringField(filters=[clean_line])
    returning = StringField(filters=[clean_line])
    again = BooleanField()


class GuessForm(Form):
    """A guess, and whether it came from the text box. The rules validate the letter."""

    letter = StringField()
    typed = BooleanField()
