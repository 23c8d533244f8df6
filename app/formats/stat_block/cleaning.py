"""From whatever was pasted to plain lines, without markup or the typesetter's characters."""

import html
import re
import unicodedata
from string import capwords

from app.formats.user_text import clean_line, clean_paragraphs

_PLAIN = str.maketrans("−‐‑‒–‘’“”⁄\t", "-----''\"\"/ ")
_REWRITES = tuple(
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?i)<br ?/?>|</(?:p|div|li|tr|h\d)>", "\n"),
        (r"(?i)</?[a-z][a-z0-9]{0,9}(?: [^<>\n]{0,200})?>", " "),
        (r"!?\[([^\[\]\n]{0,80})\]\([^()\n]{0,300}\)", r"\1"),  # a link
        (r"\{\{[\w,:%-]{0,80}|\}\}|\\(?:page|column)\b|::", " "),  # Homebrewery's
        (r"\\(?=[-+*_.()])", ""),
        (r"(?<=[A-Za-z])\xad {0,9}\n[ >]{0,9}", ""),
        (r"\xad", ""),
        (r"—(?= ?\d)|-{2,3}(?=\d|f(?:oo|ee)t)", "-"),
    )
)
_ENTITY = re.compile(r"&#?\w{1,8};")
_LINE_MARKS = re.compile(r"(?:[>#•:]|[-*+] (?=\D)| )*")
_BOLD_OPENING = re.compile(
    r"[*_]{2,3}(?P<title>[A-Z][^*_():]{0,50}?)(?P<note> ?\([^*_()]{1,60}\))?[.:]?[*_]{2,3}"
    r"(?P<late_note> ?\([^()]{1,60}\)(?=[.:]))?[.:]?"
)
# These are in bold in some books, and are not the names of abilities.
_NOT_A_TITLE = re.compile(r"(?i)(?:hit|miss|failure|success|at will|cantrips?|.*attack roll)$")
_BROKEN_WORD = re.compile(r"(?<=[a-z])-\n(?=[a-z])")
_BROKEN_COMPOUND = re.compile(r"(\d|\b(?:non|half|foot|self))-\n(?=[a-z])")
_SPLIT_LIGATURE = re.compile(r"\b(fi|fl) (?=re\b|end|y\b|ying|ve\b|st\b|sts\b|ame)")


def plain_lines(text: str) -> list[str]:
    """Return the lines of a text. A name in bold starts a paragraph, as a title with a full stop.

    >>> plain_lines("> ***Rusty hook*** *Hit:* 2 (1d6 − 1) slash-\\r\\n> ing")
    ['', 'Rusty Hook. Hit: 2 (1d6 - 1) slashing']
    """
    text = _plain_characters(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    text = "\n".join(map(_without_markdown, text.split("\n")))
    text = _BROKEN_WORD.sub("", _BROKEN_COMPOUND.sub(r"\1-", text))
    return _SPLIT_LIGATURE.sub(r"\1", text).split("\n")


def _plain_characters(text: str) -> str:
    # One character at a time, since normalising a long run of accents takes quadratic time.
    forms = {ord(each): unicodedata.normalize("NFKC", each) for each in set(text)}
    short = {code: form for code, form in forms.items() if len(form) <= len("ffi")}
    return clean_paragraphs(text).translate(short).translate(_PLAIN)


def _without_markdown(line: str) -> str:
    line = _LINE_MARKS.sub("", clean_line(line), count=1)
    opening = ""
    if (bold := _BOLD_OPENING.match(line)) and not _NOT_A_TITLE.match(bold["title"]):
        note = (bold["note"] or bold["late_note"] or "").strip()
        opening = "\n" + f"{capwords(bold['title'])} {note}".strip(" .") + ". "
        line = line[bold.end() :]
    line = " ".join(re.sub(r"[*_]", "", line).replace("|", " ").split())
    return (opening + line).rstrip(" ") if line.strip("-:= ") else opening.rstrip(" ")
