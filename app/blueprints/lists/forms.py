"""A teacher's forms. Lists are read while they are validated, before any lock is taken."""

from flask_wtf.file import FileField
from wtforms import Field, HiddenField, StringField
from wtforms.validators import DataRequired, ValidationError
from wtforms.widgets import HiddenInput

from app.blueprints.lists.settings import SettingsForm
from app.formats.word_list import MAX_BYTES, Unreadable, WordList, file_to_text, read_text
from app.formats.word_list.cleaning import clean_text
from app.web.forms import Form, LongTextField

_NOTHING_TO_PLAY = "There is no word here that can be played. Each needs a letter from a to z."


def _clean_words(text: str | None) -> str:
    # Browsers send each line break as two characters, which must not count against the limit.
    return clean_text(text or "")


class WordsForm(Form):
    """Words, pasted or in a file. Once it is valid, ``text`` holds whichever was given."""

    words = LongTextField(
        "Type or paste your words",
        MAX_BYTES,
        description="One on each line, or with commas between. A clue can follow a dash or a tab.",
        filters=[_clean_words],
    )
    file = FileField(
        "Or choose a file",
        description="A .txt, .csv or .xlsx file, which is used in place of the box above.",
    )
    words_version = HiddenField()
    text = ""
    found: WordList | None = None

    def validate_words(self, field: Field) -> None:
        """Read what was pasted, unless a file came too."""
        if self.file.data:
            return
        if not field.data.strip():
            raise ValidationError("Type at least one word, or choose a file.")
        self._read(field.data)

    def validate_file(self, field: Field) -> None:
        """Read the file, if there is one."""
        if field.data:
            self._read(field.data.read(MAX_BYTES + 1))

    def _read(self, given: str | bytes) -> None:
        try:
            self.text = given if isinstance(given, str) else file_to_text(given)
            self.found = read_text(self.text)
        except Unreadable as error:
            raise ValidationError(str(error)) from None
        if not (self.found.entries or self.found.readings):
            raise ValidationError(_NOTHING_TO_PLAY)


class SaveForm(SettingsForm):
    """A preview's form, with what it showed. ``once`` is a nonce that catches a double click."""

    words = LongTextField("Words", MAX_BYTES, filters=[_clean_words], widget=HiddenInput())
    reading = HiddenField()
    draft = HiddenField()
    words_version = HiddenField()
    once = HiddenField()
    found: WordList

    def validate_words(self, field: Field) -> None:
        """Read the words as the preview did."""
        try:
            self.found = read_text(field.data, self.reading.data)
        except Unreadable as error:
            raise ValidationError(str(error)) from None
        if not self.found.entries:
            raise ValidationError(_NOTHING_TO_PLAY)


class KeyForm(Form):
    """A list's private key."""

    key = StringField(
        "Private link or key",
        [DataRequired("Paste the private link, or the key at the end of it.")],
        description="Paste the whole link, or only the key that follows the # in it.",
    )
