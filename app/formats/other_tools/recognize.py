"""Tell which tool wrote a file, and name the tools that we do not read."""

import json
import re
from typing import Any

from app.formats.hero_file.notation import text_of
from app.formats.other_tools import beyond, foundry
from app.formats.other_tools.outline import Outline
from app.formats.other_tools.shapes import damaged, without_blanks
from app.formats.text import Unreadable

_ADVICE = "We read files from D&D Beyond and Foundry. Or enter the character in the builder."
_PDF = (
    "This is a PDF, such as a printed character sheet, which we cannot read. "
    "D&D Beyond and Foundry can each give a character as JSON: see below."
)
_XML_TOOLS = (
    ("Aurora", rb"<character\s[^<>]*\bpreview=|<display-properties|Aurora Builder"),
    ("Fight Club", rb"<(?:pc|compendium|characters|data)\s+version=.5"),
    ("Fantasy Grounds", rb"<root\s[^<>]*\brelease="),
)
# Keys that no hero file has. They name the tool even if the file is cut short.
_BEYOND_KEYS = re.compile(r'(?<!\\)"(?:baseHitPoints|readonlyUrl|bonusStats|serverMessage)"\s*:')
_FOUNDRY_KEYS = re.compile(
    r'(?<!\\)"(?:prototypeToken|systemId|exportSource)"\s*:'
    r'|(?<!\\)"abilities"\s*:\s*\{\s*"(?:str|dex|con|int|wis|cha)"\s*:\s*\{'
)
_ROLL20_KEYS = re.compile(r'(?<!\\)"attribs"\s*:\s*\[')


def read_outline(data: bytes) -> Outline | None:
    """Return the character in a file, or None if no other tool wrote it.

    Raise Unreadable if it is damaged, or from a tool that we do not read.
    """
    _refuse_unread_formats(data)
    text = text_of(data)
    if _BEYOND_KEYS.search(text):
        return beyond.read(_parse(text, beyond.TOOL))
    if _FOUNDRY_KEYS.search(text):
        return foundry.read(_parse(text, foundry.TOOL))
    if _ROLL20_KEYS.search(text):
        raise _unread("Roll20")
    return None


def _refuse_unread_formats(data: bytes) -> None:
    if data.startswith(b"%PDF-"):
        raise Unreadable(_PDF)
    # Dropping the NULs reads the ASCII in UTF-16 too.
    head = data[:8000].replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    for tool, signature in _XML_TOOLS:
        if head.startswith(b"<") and re.search(signature, head):
            raise _unread(tool)


def _unread(tool: str) -> Unreadable:
    return Unreadable(f"This file is from {tool}, which we do not read. {_ADVICE}")


def _parse(text: str, tool: str) -> dict[str, Any]:
    """Return the JSON object in a text, ignoring what a browser shows before or after it."""
    decoder = json.JSONDecoder(object_hook=without_blanks, strict=False)
    try:
        document, end = decoder.raw_decode(text, max(0, text.find("{")))
    except json.JSONDecodeError as error:
        cut_short = not text.rstrip().endswith("}") or error.pos >= len(text.rstrip())
        place = f"line {error.lineno:,}, column {error.colno:,}"
        fault = "it is cut short" if cut_short else f"it stops being JSON at {place}"
        raise damaged(tool, fault) from None
    except (RecursionError, ValueError):  # the second is from a number of thousands of digits
        raise damaged(tool, "it is nested too deeply, or has an endless number") from None
    if re.match(r"\s*,?\s*\{", text[end:]):
        raise Unreadable("This holds more than one character. Import one at a time.")
    if not isinstance(document, dict):
        raise damaged(tool, "its beginning is missing")
    return document
