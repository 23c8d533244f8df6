"""A teacher's forms. Lists are read while they are validated, before any lock is taken."""

from typing import Any

from flask_wtf.file import FileField
from wtforms import Field, HiddenField, StringField
from wtforms.validators import DataRequired, ValidationError
from wtforms.widgets import HiddenInput

from app.blueprints.lists.layout import LayoutForm
from app.blueprints.lists.settings import SettingsForm
from app.blueprints.lists.versions import layout_version
from app.formats.text import Unreadable
from app.formats.word_list.cleaning import clean_text
from app.formats.word_list.files import Source, open_file
from app.formats.word_list.limits import MAX_BYTES
from app.formats.word_list.models import WordList
from app.formats.word_list.reader import read_text
from app.rules.words.lessons import LessonSettings
from app.rules.words.letters import is_letter, why_unplayable
from app.web.forms import Form, LongTextField

_NOTHING_TO_PLAY = "There is no word here that can be played."


def _clean_words(text: str | None) -> str:
    # Browsers send each line break as two characters, which must not count against the limit.
    return clean_text(text or "")


class WordsForm(Form):
    """Words, pasted or in a file. ``draft`` is the one whose words these replace."""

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
    draft = HiddenField()
    upload: bytes | None = None
    found: WordList | None = None

    def validate_words(self, field: Field) -> None:
        """Read what was pasted, unless a file came too."""
        if self.file.data:
            return
        if not field.data.strip():
            raise ValidationError("Type at least one word, or choose a file.")
        self._read()

    def validate_file(self, field: Field) -> None:
        """Read the file, if there is one."""
        if field.data:
            self.upload = field.data.read(MAX_BYTES + 1)
            self._read()

    def _read(self) -> None:
        """Refuse a list past a limit, and one in which no other reading could find a word."""
        try:
            source = (
                Source(self.words.data or "") if self.upload is None else open_file(self.upload)
            )
            self.found = read_text(source.text)
        except Unreadable as error:
            raise ValidationError(str(error)) from None
        if not source.sheets[1:] and not any(map(is_letter, source.text)):
            raise ValidationError(f"{_NOTHING_TO_PLAY} {why_unplayable(source.text)}")


class SaveForm(SettingsForm, LayoutForm):
    """A preview's form, with what it showed. ``once`` is a nonce that catches a double click."""

    words = LongTextField("Words", MAX_BYTES, filters=[_clean_words], widget=HiddenInput())
    draft = HiddenField()
    words_version = HiddenField()
    layout_version = HiddenField()
    once = HiddenField()
    # Sent by the buttons that do not save: "read" or "edit".
    instead = HiddenField()
    found: WordList

    @property
    def is_as_previewed(self) -> bool:
        """Return whether the list is to be read as its preview showed it."""
        return self.layout_version.data in (None, "", layout_version(self.layout_data))

    @property
    def choices(self) -> dict[str, Any]:
        """Return what a draft keeps until the list is saved."""
        settings = (*LessonSettings._fields, "settings_version")
        return {name: self[name].data for name in settings} | self.layout_data

    def validate_words(self, field: Field) -> None:
        """Read the words as the preview did, if they are to be saved."""
        if self.instead.data or not self.is_as_previewed:
            return
        try:
            self.found = read_text(field.data, self.layout)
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
