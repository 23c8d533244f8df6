"""Check each word of a draft, keeping it or saying why not."""

from app.formats.text import Unreadable
from app.formats.word_list.cleaning import clean_word, collapse_spaces
from app.formats.word_list.headings import is_section
from app.formats.word_list.heuristics import has_letter
from app.formats.word_list.limits import (
    MAX_CLUE_LENGTH,
    MAX_ROWS,
    MAX_WORD_LENGTH,
    MAX_WORDS,
    TOO_MANY,
)
from app.formats.word_list.models import Candidate, SkippedLine, WordEntry
from app.formats.word_list.table import HEADER


def check_candidates(candidates: list[Candidate]) -> tuple[list[WordEntry], list[SkippedLine]]:
    """Sort candidates into entries and skipped lines, or raise Unreadable past a limit."""
    if len(candidates) > MAX_ROWS:
        raise Unreadable(TOO_MANY)
    entries, skipped = [], []
    first_lines: dict[str, int] = {}
    for line, word, clue, source in candidates:
        entry = WordEntry(clean_word(word), collapse_spaces(clue))
        if reason := _reason_to_skip(entry, first_lines):
            skipped.append(SkippedLine(line, source, reason))
            continue
        entries.append(entry)
        first_lines[entry.word.casefold()] = line
        _enforce_limits(entries, line)
    return entries, skipped


def _reason_to_skip(entry: WordEntry, first_lines: dict[str, int]) -> str | None:
    """Return why an entry cannot be played, or None if it can."""
    if not entry.word:
        return "There is no word on this line."
    if not has_letter(entry.word):
        return "It has no letter from a to z to guess."
    if not entry.clue and is_section(entry.word):
        return HEADER
    if len(entry.word) > MAX_WORD_LENGTH:
        return f"It is over {MAX_WORD_LENGTH} characters long."
    if line := first_lines.get(entry.word.casefold()):
        return f"It repeats a word on line {line}."
    return None


def _enforce_limits(entries: list[WordEntry], line: int) -> None:
    """Raise Unreadable if there are too many entries, or the latest clue is too long."""
    if len(entries) > MAX_WORDS:
        raise Unreadable(TOO_MANY)
    word, clue = entries[-1]
    if len(clue) > MAX_CLUE_LENGTH:
        raise Unreadable(
            f"The clue for “{word}” on line {line} has {len(clue):,} characters. "
            f"Shorten it to {MAX_CLUE_LENGTH} or fewer."
        )
