"""Decode an uploaded file, whichever program saved it."""

import codecs
import re


class Unreadable(ValueError):
    """Raised for input that cannot be used. The message is shown to the user."""


# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_UNLIKELY = re.compile(
    r"[^\x00-\x7fà-ïñ-öø-üÀÁÄÇÉÍÑÓÖÚÜßœ¡¿«»°£€‘’“”–—…•\xa0]"  # rare in western languages
    r"|(?<=[a-z])[À-Þ]"  # a capital after a small letter
    r"|(?<=[a-z])[‘“•](?=[a-z])"  # opening punctuation inside a word
)
_ANOTHER_ALPHABET = re.compile(r"[À-ÿ]{5}")


def decode(data: bytes) -> str:
    r"""Return the file's text, or raise Unreadable saying what the file is instead.

    >>> decode(b"caf\xc3\xa9"), decode(b"caf\xe9"), decode(b"caf\x8e")
    ('café', 'café', 'café')
    """
    _refuse_other_formats(data)
    encoding = _wide_encoding(data)
    text = _decode_wide(data, encoding) if encoding else _decode_narrow(data)
    # Old programs pad a file with NULs, or end it with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if len(_CONTROL.findall(text)) > 3 + len(text) // 20:
        raise Unreadable("This file holds binary data, not text.")
    return text


def _refuse_other_formats(data: bytes) -> None:
    """Raise Unreadable, naming the kind of file, if its signature shows that it is not text."""
    for signature, kind in _OTHER_FORMATS:
        if re.match(signature, data, re.DOTALL):
            raise Unreadable(f"This file is {kind}, not plain text.")


def _wide_encoding(data: bytes) -> str | None:
    """Detect UTF-16 or UTF-32 by its byte order mark, or UTF-16 by its near-zero bytes."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:4096].rstrip(b"\x00") + b"\x00"
    even, odd = (sum(byte < 9 for byte in sample[start::2]) for start in (0, 1))
    if b"\x00" not in data or max(even, odd) <= max(len(sample) / 4, 2 * min(even, odd)):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _decode_wide(data: bytes, encoding: str) -> str:
    """Decode UTF-16 or UTF-32."""
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise Unreadable("This file is damaged or cut short: its text cannot be read.") from None


def _decode_narrow(data: bytes) -> str:
    """Decode UTF-8, allowing a few bytes pasted in from Windows, or else an older encoding."""
    text = data.decode("utf-8", "surrogateescape")
    strays = len(_STRAY_BYTE.findall(text))
    if 2 * strays > len(_NOT_ASCII.findall(text)):
        return _decode_legacy(data.removeprefix(codecs.BOM_UTF8))
    return _STRAY_BYTE.sub(
        lambda stray: _decode_windows(stray[0].encode(errors="surrogateescape")), text
    )


def _decode_legacy(data: bytes) -> str:
    """Choose whichever of Windows-1252 and Mac Roman gives the likelier text."""
    windows, mac = _decode_windows(data), data.decode("mac-roman")
    if _ANOTHER_ALPHABET.search(windows):
        raise Unreadable("This file's encoding is not one we can read. Save it again as UTF-8.")
    old_mac_lines = b"\r" in data and b"\n" not in data
    candidates = (mac, windows) if old_mac_lines else (windows, mac)
    return min(candidates, key=lambda text: len(_UNLIKELY.findall(text)))


def _decode_windows(data: bytes) -> str:
    """Decode Windows-1252, marking the five bytes that it leaves undefined."""
    return data.decode("cp1252", "replace")
