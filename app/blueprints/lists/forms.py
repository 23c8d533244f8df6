"""A teacher's forms. Lists are read while they are validated, before any lock is taken."""

from flask_wtf.file import FileField
from wtforms import BooleanField, Field, HiddenField, RadioField, SelectField, StringField
from wtforms.validators import DataRequired, ValidationError
from wtforms.widgets import HiddenInput

from app.formats.word_list import MAX_BYTES, Unreadable, WordList, file_to_text, read_text
from app.formats.word_list.cleaning import clean_text
from app.rules.words.games import GAMES, SNOWMAN
from app.rules.words.lessons import MAX_TITLE_LENGTH, PAGE_LANGUAGES, LessonSettings
from app.rules.words.puzzle import DEFAULT_LIVES, MAX_LIVES
from app.web.forms import Form, LongTextField, NumberField, choice_field, line_field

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


class SettingsForm(Form):
    """How the class will play."""

    title = line_field("Title", MAX_TITLE_LENGTH, description="Optional. Pupils will see it.")
    game = choice_field(
        RadioField, "Game", GAMES, "Choose Snowman or Hangman.", default=SNOWMAN.key
    )
    lives = NumberField("Lives", DEFAULT_LIVES, MAX_LIVES, default=DEFAULT_LIVES)
    free_repeats = BooleanField("A repeated letter is free (in Hangman it always is)")
    clues_shown = BooleanField("Show each clue from the start, not only when asked")
    accents = BooleanField("Accents count: é is a letter of its own, which E does not reveal")
    small_letters = BooleanField("Small letters, for young readers")
    page_language = choice_field(
        SelectField,
        "Language of the pupils' pages",
        PAGE_LANGUAGES,
        "Choose a language from the list.",
        default="en",
    )
    asks_name = BooleanField("Ask pupils for a nickname or seat number")
    spoken_clue = BooleanField("Speak the word as its clue")
    settings_version = HiddenField()

    @property
    def setup(self) -> LessonSettings:
        """Return the choices of a form that has been validated."""
        return LessonSettings(
            **{name: self[name].data for name in LessonSettings._fields if name in self}
        )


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
