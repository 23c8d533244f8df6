"""Read the word lists that teachers paste or upload.

Text is cleaned (`cleaning`) and split into rows (`rows`). A reading is one way to interpret the
rows, and every plausible one is tried (`readings`). Each word found is then checked (`entries`).
"""

from app.formats.text import Unreadable
from app.formats.word_list.limits import MAX_BYTES, MAX_CLUE_LENGTH, MAX_WORD_LENGTH, MAX_WORDS
from app.formats.word_list.models import Reading, SkippedLine, WordEntry, WordList
from app.formats.word_list.reader import file_to_text, read_file, read_text
from app.formats.word_list.writer import to_text

__all__ = [
    "MAX_BYTES",
    "MAX_CLUE_LENGTH",
    "MAX_WORDS",
    "MAX_WORD_LENGTH",
    "Reading",
    "SkippedLine",
    "Unreadable",
    "WordEntry",
    "WordList",
    "file_to_text",
    "read_file",
    "read_text",
    "to_text",
]
