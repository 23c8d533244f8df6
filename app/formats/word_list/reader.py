"""Read pasted text or an uploaded file as a word list."""

from contextlib import suppress

from app.formats.text import Unreadable, decode
from app.formats.word_list.cleaning import clean_text, collapse_spaces
from app.formats.word_list.entries import check_candidates
from app.formats.word_list.limits import MAX_BYTES, TOO_BIG
from app.formats.word_list.models import Draft, Reading, SkippedLine, WordEntry, WordList
from app.formats.word_list.readings import find_drafts
from app.formats.word_list.rows import number_lines
from app.formats.word_list.workbook import is_workbook, workbook_to_text

_SHOWN_LENGTH = 200
_WHAT_WORKS = "Paste the words instead, or upload a .txt, .csv or .xlsx file."


def read_text(text: str, reading: str | None = None) -> WordList:
    """Read a list in the way that `reading` names, or in the likeliest way if it names none.

    >>> read_text("1. otter - It swims and dives").entries
    [WordEntry(word='otter', clue='It swims and dives')]
    """
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise Unreadable(TOO_BIG)
    numbered = number_lines(clean_text(text))
    drafts = find_drafts(numbered)
    chosen = next((draft for draft in drafts if draft.reading.key == reading), drafts[0])
    entries, skipped = check_candidates(chosen.candidates)
    skipped = sorted(
        map(_shortened, numbered.notes + chosen.skipped + skipped), key=lambda it: it.line
    )
    return WordList(entries, skipped, chosen.reading, _other_readings(drafts, chosen, entries))


def read_file(data: bytes, reading: str | None = None) -> WordList:
    """Read an uploaded text file, CSV or .xlsx."""
    return read_text(file_to_text(data), reading)


def file_to_text(data: bytes) -> str:
    """Convert an upload to text for a form field, which parses just as the file would."""
    if len(data) > MAX_BYTES:
        raise Unreadable(TOO_BIG)
    if is_workbook(data):
        return clean_text(workbook_to_text(data))
    try:
        return clean_text(decode(data))
    except Unreadable as cause:
        raise Unreadable(f"{cause} {_WHAT_WORKS}") from None


def _other_readings(drafts: list[Draft], chosen: Draft, entries: list[WordEntry]) -> list[Reading]:
    """Return the other readings that succeed and give a different list."""
    seen = {chosen.reading.key: entries}
    readings = []
    for draft in drafts:
        if draft.reading.key in seen:
            continue
        seen[draft.reading.key] = []
        with suppress(Unreadable):
            found, _ = check_candidates(draft.candidates)
            if found and found not in seen.values():
                seen[draft.reading.key] = found
                readings.append(draft.reading)
    return readings


def _shortened(skipped: SkippedLine) -> SkippedLine:
    """Truncate a skipped line for display."""
    text = collapse_spaces(skipped.text)
    return skipped._replace(text=text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}…")
