"""Text that a player typed, made fit to store and to show. Tidying it again changes nothing."""

import re
import unicodedata

# Kept in names: Persian and Indic scripts and emoji need the two joiners.
_JOINERS = "\u200c\u200d"
_INVISIBLE = ("Cc", "Cf", "Cs")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def clean_line(text: str | None) -> str:
    """Tidy typed text: single spaces, and no control or invisible characters.

    >>> clean_line("  Mary\\t\\x00 Ann\\x00 ")
    'Mary Ann'
    """
    spaced = " ".join((text or "").split())
    kept = "".join(c for c in spaced if unicodedata.category(c) not in _INVISIBLE or c in _JOINERS)
    return unicodedata.normalize("NFC", " ".join(kept.split())).strip(" " + _JOINERS)


def clean_paragraphs(text: str | None) -> str:
    """Tidy several lines of text: one kind of line ending, and no control characters but tabs.

    >>> clean_paragraphs("Owes 5 gp.\\r\\n\\r\\nTo Bo.\\x00\\n")
    'Owes 5 gp.\\n\\nTo Bo.'
    """
    return _UNPRINTABLE.sub("", "\n".join((text or "").splitlines())).strip()
