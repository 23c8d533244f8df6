"""Remove what word processors, web pages and list buttons add to plain words."""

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
    r"(?:[ \t]*+(?:"
    r"[•◦▪▫■□●○‣⁃·►▸➢➤✓✔☐★\uf0a7\uf0b7]"  # the last two are Word's own bullets
    r"|(?:[-–—*+>]|\[[ x]?\])(?=[ \t])"
    r"|[-*](?=[^\W\d_][^*\n]*$)"
    r"|\(?\d{1,4}(?:\.?\)|\.(?![\d,;]))"
    r"))++[ \t]*+(?=[^\s,;|])"
)
_COUNTER = re.compile(r" *[(#]?(?:(\d{1,4})(?: *[-–—:])? +|([a-zA-Z])[.)][ \t]+)(?=[^\s,;|])")
_WRAPPED = re.compile(r"\"([^\"]+)\"|“([^“”]+)”|'([^']+)'|\*\*([^*]+)\*\*")


def clean_text(text: str) -> str:
    """Normalise line breaks, spaces and accents, and remove invisible characters."""
    text = _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", text))
    text = _STRAY_JOINER.sub("", _INVISIBLE.sub("", text))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    # Normalising a run of accents takes quadratic time, and no language stacks this many.
    text = re.sub(r"([^\w\s\x00-\x7f]{30})[^\w\s\x00-\x7f]+", r"\1", text)
    return unicodedata.normalize("NFC", text)


def collapse_spaces(text: str) -> str:
    """Put the text on one line, with single spaces."""
    return " ".join(text.split())


def clean_word(word: str) -> str:
    """Strip a word of its bullet, its wrapping and a trailing comma.

    >>> clean_word("2. “don’t”,")
    "don't"
    """
    word = collapse_spaces(word).translate(_PLAIN_MARKS)
    for _ in range(10):
        word = without_marker(word).strip(" ,;")
        if wrapped := _WRAPPED.fullmatch(word):
            word = wrapped[wrapped.lastindex or 0].strip()
        elif not _MARKER.match(word):
            break
    return word


def without_marker(line: str) -> str:
    """Drop a bullet, or a number such as "1." or "(2)", from the start of a line."""
    marker = _MARKER.match(line)
    return line[marker.end() :] if marker else line


def without_counters(lines: list[str]) -> list[str]:
    """Drop "1 ", "2 - " or "a) " where most lines count up, so that "3 little pigs" is safe."""
    counters = [_COUNTER.match(line) for line in lines]
    counts = [int(found[1] or ord(found[2])) for found in counters if found]
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    if not steps or 2 * (steps + 1) <= sum(bool(line.strip()) for line in lines):
        return lines
    pairs = zip(lines, counters, strict=True)
    return [line[found.end() :] if found else line for line, found in pairs]
