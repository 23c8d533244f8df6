"""Read the word lists that teachers paste or upload.

Text is tidied (`tidy`), cut into rows (`rows`), and read in each way that is plausible
(`readings`, with `headings` and `columns`). The rules for one entry are in `entries`.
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
