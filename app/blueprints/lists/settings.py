"""The form for how a class plays a list."""

from collections.abc import Iterable, Mapping

from wtforms import BooleanField, Field, HiddenField, RadioField, SelectChoice, SelectField

from app.rules.core.translation import PAGE_LANGUAGES
from app.rules.words.alphabets import LANGUAGES, OTHER, guess_language
from app.rules.words.games import GAMES, SNOWMAN
from app.rules.words.lessons import MAX_TITLE_LENGTH, LessonSettings
from app.rules.words.puzzle import DEFAULT_LIVES, MAX_LIVES
from app.web.forms import Form, NumberField, choice_field, line_field

_BY_NAME = sorted(LANGUAGES.values(), key=lambda language: (language is OTHER, language.name))
_WORD_LANGUAGES = {"": "Guess from the words"} | {row.key: row.name for row in _BY_NAME}


def _language_field(label: str, names: Mapping[str, str], description: str = "") -> SelectField:
    """Return a list of languages. Left out of a request, it is the first."""
    return SelectField(
        label,
        choices=[SelectChoice(key, name) for key, name in names.items()],
        invalid_choice_message="Choose a language from the list.",
        default=next(iter(names)),
        description=description,
    )


class SettingsForm(Form):
    """How the class will play."""

    title = line_field("Title", MAX_TITLE_LENGTH, description="Optional. Pupils will see it.")
    game = choice_field(
        RadioField, "Game", GAMES, "Choose Snowman or Hangman.", default=SNOWMAN.key
    )
    asks_name = BooleanField(
        "Homework: show me who has finished",
        description="Pupils give a nickname or seat number. It is stored with the words that they "
        "found and missed, until you clear the counts or delete the list.",
    )
    language = _language_field("Language of the words", _WORD_LANGUAGES)
    accents = BooleanField(
        "Accents count", description="Pupils must pick é or ñ, which E and N do not reveal."
    )
    lives = NumberField("Lives", DEFAULT_LIVES, MAX_LIVES, default=DEFAULT_LIVES)
    free_repeats = BooleanField("A repeated letter is free (in Hangman it always is)")
    clues_shown = BooleanField("Show each clue from the start, not only when asked")
    spoken_clue = BooleanField(
        "Speak the word as its clue",
        description="It uses the browser's own voice, where there is one. A spoken clue puts the "
        "word in the pupil's browser, where a curious pupil could find it.",
    )
    small_letters = BooleanField("Small letters, for young readers")
    page_language = _language_field(
        "Language of the pupils' pages",
        PAGE_LANGUAGES,
        description="The translations are model-written.",
    )
    settings_version = HiddenField()

    @property
    def setup(self) -> LessonSettings:
        """Return the choices of a form that has been validated."""
        chosen = LessonSettings(*(self[name].data for name in LessonSettings._fields))
        return chosen._replace(title=chosen.title or "")

    @staticmethod
    def guessed_language(words: Iterable[str]) -> str:
        """Return the name of the language that would be guessed, or "" if none fits."""
        language = LANGUAGES[guess_language(words)]
        return "" if language is OTHER else language.name

    @staticmethod
    def any_changed(fields: Iterable[Field]) -> bool:
        """Return whether any of the fields differs from a new list's."""
        return any(field.data != getattr(LessonSettings(), field.name) for field in fields)
