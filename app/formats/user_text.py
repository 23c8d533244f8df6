"""Clean the text that players type, for storing and showing. Cleaning twice changes nothing."""

import re
import unicodedata

# Normalising takes quadratic time on a run of accents, and shortens text by four times at most.
# So a longer line is left as it is: every one-line field refuses it either way.
_MAX_NORMALIZED_LENGTH = 400
# These two invisible characters stay, since Persian, Indic scripts and emoji need them.
_JOINERS = "\u200c\u200d"
_INVISIBLE = ("Cc", "Cf", "Cs")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def clean_line(text: str | None) -> str:
    """Return one line with single spaces, composed accents and no invisible characters.

    >>> clean_line("  Mary\\t\\x00 Ann\\x00 ")
    'Mary Ann'
    """
    spaced = " ".join((text or "").split())
    hidden = (c for c in set(spaced) if unicodedata.category(c) in _INVISIBLE and c not in _JOINERS)
    visible = spaced.translate(dict.fromkeys(map(ord, hidden)))
    line = " ".join(visible.split()).strip(" " + _JOINERS)
    return unicodedata.normalize("NFC", line) if len(line) <= _MAX_NORMALIZED_LENGTH else line


def clean_paragraphs(text: str | None) -> str:
    """Return text with one kind of line ending, and no other control characters but tabs.

    >>> clean_paragraphs("Owes 5 gp.\\r\\n\\r\\nTo Bo.\\x00\\n")
    'Owes 5 gp.\\n\\nTo Bo.'
    """
    return _UNPRINTABLE.sub("", "\n".join((text or "").splitlines())).strip()
