"""Remove what word processors, web pages and flashcard programs add to plain words."""

import html
import re
import unicodedata
from itertools import pairwise

_LINE_BREAK = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m"  # a terminal's colours
    r"|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Persian, Hindi and emoji need their joiners; after a Latin letter they mean nothing.
_STRAY_JOINER = re.compile(r"(?<![\u0600-\u1dff\u2600-\U0010ffff])[\u200c\u200d]+")
# Text copied from a PDF has "ﬁ" as one character, which no key would reveal.
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_PLAIN_MARKS = str.maketrans("‘’‐‑", "''--")

_MARKER = re.compile(
    r"^(?:[ \t]*+(?:"
    r"[•◦▪▫■□●○‣⁃·►▸➢➤✓✔☐★\uf0a7\uf0b7]"  # the last two are Word's own bullets
    r"|(?:[-–—*+>]|\[[ x]?\])(?=[ \t])"
    r"|[-*](?=[^\W\d_][^*\n]*$)"
    r"|\(?\d{1,4}(?:\.?\)|\.(?![\d,;]))"
    r"))++[ \t]*+(?=[^\s,;|])"
)
_COUNTER = re.compile(r"^ *[(#]?(?:(\d{1,4})(?: *[-–—:])? +|([a-zA-Z])[.)][ \t]+)(?=[^\s,;|])")
_WRAPPED = re.compile(r"\"([^\"]+)\"|“([^“”]+)”|'([^']+)'|\*\*([^*]+)\*\*")
_ANKI_FIELD = re.compile(r"\[sound:[^][]*\]|\{\{c\d+::([^{}:]*)[^{}]*\}\}")
_TAG = re.compile(r"<(/?(?:br|div|p|li)\b)?[^<>]*+>")


def clean_text(text: str) -> str:
    """Normalise line breaks, spaces and accents, and remove invisible characters."""
    text = _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", text))
    text = _STRAY_JOINER.sub("", _INVISIBLE.sub("", text))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    # Normalising a run of accents takes quadratic time, and no language stacks this many.
    text = re.sub(r"([^\w\s\x00-\x7f]{30})[^\w\s\x00-\x7f]+", r"\1", text)
    return unicodedata.normalize("NFC", text)


def clean_word(word: str) -> str:
    """Strip a word of its bullet, its wrapping and a trailing comma.

    >>> clean_word("2. “don’t”,")
    "don't"
    """
    word = " ".join(word.split()).translate(_PLAIN_MARKS)
    for _ in range(10):
        word = _MARKER.sub("", word).strip(" ,;")
        if wrapped := _WRAPPED.fullmatch(word):
            word = wrapped[wrapped.lastindex or 0].strip()
        elif not _MARKER.match(word):
            break
    return word


def without_markup(cell: str, is_html: bool) -> str:
    """Drop a flashcard's sounds and cloze brackets, and its HTML if it has any."""
    if is_html:
        cell = clean_text(html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", cell)))
    return _ANKI_FIELD.sub(r"\1", cell)


def without_numbering(lines: list[str]) -> list[str]:
    """Drop bullets and "1.". A bare number goes only if most count up: "3 little pigs" is safe."""
    counters = [_COUNTER.match(line) for line in lines]
    counts = [int(found[1] or ord(found[2])) for found in counters if found]
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    if steps and 2 * (steps + 1) > len(lines):
        lines = [_COUNTER.sub("", line) for line in lines]
    return [_MARKER.sub("", line) for line in lines]
