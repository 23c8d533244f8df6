"""The preview's fields for how a list is read. Each is a guess until the teacher chooses."""

from collections.abc import Mapping
from typing import Any

from wtforms import SelectChoice, SelectField, StringField

from app.formats.text import ENCODINGS, guess_encoding
from app.formats.word_list.cleaning import clean_text
from app.formats.word_list.guesses import filled_columns
from app.formats.word_list.models import COLUMN_PAIRS, EVERY_COLUMN, NO_COLUMN, Layout, WordList
from app.formats.word_list.rows import MARK, NEXT_LINE, NOTHING
from app.web.forms import Form

_SEPARATORS = {
    "tab": "Tab",
    "comma": "Comma",
    "semicolon": "Semicolon",
    "pipe": "Bar |",
    MARK: "Dash, colon or =",
    "space": "Space",
    NEXT_LINE: "Line break",
    NOTHING: "None",
}
_RUN_ON = {0: "Is a word", 1: "Continues the clue above"}
_GUESSED_ENCODING = "This file's encoding was guessed. Check its accents and letters."
_MAX_HEADING_ROWS = 20


def _number(value: Any) -> int | None:
    return None if value in ("", None) else int(value)


def _encoding(value: Any) -> str:
    return value if value in ENCODINGS else ""


def _one_line(value: Any) -> str:
    """Clean a separator but keep its spaces, which are part of it."""
    return clean_text(value or "").replace("\n", "")


def _select(label: str, coerce: Any = _number, **options: Any) -> SelectField:
    """Return a list whose choices depend on the words, and are filled in only to be shown."""
    return SelectField(label, coerce=coerce, choices=[], validate_choice=False, **options)


class LayoutForm(Form):
    """How to read a list."""

    sheet = _select("Sheet")
    encoding = _select("Encoding", _encoding, description="Change it if letters look wrong.")
    word_column = _select("Words")
    clue_column = _select("Clues")
    heading = _select("Heading row", description="It and the rows above it are left out.")
    separator = _select("Separator", _one_line)
    other_separator = StringField("Or another separator", filters=[_one_line])
    card_end = StringField(
        "Text between cards",
        filters=[_one_line],
        description=r"Only if each card is not a line. For an empty line, type \n\n.",
    )
    run_on = _select("A line with no separator")

    @property
    def layout(self) -> Layout:
        """Return what the teacher has chosen."""
        return Layout(
            (self.card_end.data or "").replace(r"\n", "\n"),
            (self.other_separator.data or "").replace(r"\t", "\t") or self.separator.data or "",
            self.run_on.data,
            self.heading.data,
            self.word_column.data,
            self.clue_column.data,
        )

    @property
    def layout_data(self) -> dict[str, Any]:
        """Return the values of these fields alone, with None for each that is left to a guess."""
        values = {name: self[name].data for name in LAYOUT_FIELDS}
        return {name: None if value == "" else value for name, value in values.items()}

    def offer_layouts(self, found: WordList) -> None:
        """Fill in the choices, naming each row and column by what is in it."""
        used, columns = found.layout, filled_columns(found.rows)
        named = {n: f"{n}: {', '.join(cells[:3]):.24}" for n, cells in columns.items()}
        several = {EVERY_COLUMN: "Every column", COLUMN_PAIRS: "Word and clue pairs, side by side"}
        top = found.rows[:_MAX_HEADING_ROWS]
        rows = {row.line: f"{row.line}: {', '.join(row.filled):.24}" for row in top}
        _offer(self.word_column, named | several, used.word)
        _offer(self.clue_column, named | {NO_COLUMN: "No clues"}, used.clue)
        _offer(self.heading, {0: "None"} | rows, used.heading)
        _offer(self.separator, _SEPARATORS, used.separator)
        _offer(self.run_on, _RUN_ON, used.run_on)

    def offer_file(self, upload: bytes, sheets: tuple[str, ...]) -> list[str]:
        """Fill in a workbook's sheets or a text file's encodings, and list any doubt about them."""
        if sheets:
            _offer(self.sheet, dict(enumerate(sheets)), 0)
            is_sure = len(sheets) == 1 or self.sheet.data is not None
            return [] if is_sure else [f"Of {len(sheets)} sheets, only “{sheets[0]}” was read."]
        guess = guess_encoding(upload)
        is_unicode = guess.startswith("utf") or upload.isascii()
        _offer(self.encoding, ENCODINGS, "Unicode" if is_unicode else guess)
        return [] if is_unicode or self.encoding.data else [_GUESSED_ENCODING]


LAYOUT_FIELDS = (
    *("sheet", "encoding", "word_column", "clue_column", "heading"),
    *("separator", "other_separator", "card_end", "run_on"),
)


def _offer(field: SelectField, names: Mapping[Any, str], used: object) -> None:
    """Offer the guess first. It is named while it is the one in use."""
    is_guessed = field.data in (None, "") and used not in (None, "")
    guess = f"{names.get(used, used)} (guessed)" if is_guessed else "Guess"
    field.choices = [SelectChoice("", guess), *(SelectChoice(*it) for it in names.items())]
