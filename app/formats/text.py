"""Turn an uploaded file's bytes into text, whichever program saved it."""

import re

import chardet


class Unreadable(ValueError):
    """Raised for input that cannot be used. The message is shown to the user."""


# What a user may choose from, by Python's name for each.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16)",
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "mac-roman": "Western European (Mac)",
}
# Baltic is never guessed, since short French and Spanish lists would pass for it.
_GUESSED = {*ENCODINGS, "ascii", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"} - {"cp1257"}
_OTHER_FORMATS = (
    (rb"%PDF-", "a PDF"),
    (rb"\xd0\xcf\x11\xe0", "an older or password-protected Office file (such as .xls or .doc)"),
    (rb"PK\x03\x04.*word/document", "a Word document (.docx)"),
    (rb"PK\x03\x04.*ppt/presentation", "a PowerPoint presentation (.pptx)"),
    (rb"PK\x03\x04.*xl/workbook", "an Excel workbook"),
    (rb"PK\x03\x04.*opendocument", "an OpenDocument file (such as .ods or .odt)"),
    (rb"PK\x03\x04.*\.iwa", "a Numbers or Pages document"),
    (rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!\x1a", "a compressed archive"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP", "a picture"),
    (rb"\x00...ftyp", "a picture or a video"),
    (rb"\{\\rtf", "a rich text document (.rtf)"),
    (rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|\?xml)", "a web page or an XML file"),
)


def decode(data: bytes, encoding: str = "") -> str:
    r"""Return the file's text, or raise Unreadable saying what the file is instead.

    >>> decode(b"caf\xc3\xa9"), decode(b"caf\xe9"), decode(b"caf\x8e", "mac-roman")
    ('café', 'café', 'café')
    """
    for signature, kind in _OTHER_FORMATS:
        if re.match(signature, data, re.DOTALL):
            raise Unreadable(f"This file is {kind}, not plain text.")
    return data.decode(encoding or guess_encoding(data), "replace").lstrip("\ufeff")


def guess_encoding(data: bytes) -> str:
    """Return the likeliest encoding of the bytes, or raise Unreadable if they are not text."""
    guess = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        include_encodings=_GUESSED,
    )
    if not guess["encoding"]:
        raise Unreadable("This file holds binary data, not text.")
    return guess["encoding"]
