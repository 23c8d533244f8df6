from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.formats.text import Unreadable, decode

TEXT = "café, naïve, “piñata” – don’t\r\n"
UNICODE = ["utf-8", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding_and_is_dropped(encoding):
    assert decode(f"\ufeff{TEXT}".encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252", "mac-roman"])
@pytest.mark.parametrize("text", [TEXT, "café", "don’t", "Bär, über", "CAFÉ", "cat", "ox", ""])
def test_an_unmarked_encoding_is_recognised(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_unmarked_utf16_is_recognised_with_another_alphabet_in_it():
    assert decode("cat\tкошка\n".encode("utf-16-le")) == "cat\tкошка\n"


def test_old_mac_line_endings_settle_a_tie():
    assert decode("niño\rcat\r".encode("mac-roman")) == "niño\rcat\r"


def test_one_windows_byte_does_not_spoil_a_utf8_file():
    assert decode("café naïve ".encode() + b"pi\xf1ata") == "café naïve piñata"


def test_padding_is_dropped_and_a_stray_nul_is_not_taken_for_utf16():
    assert decode(b"cat\x00\ndog\x1a" + bytes(500)) == "cat\x00\ndog"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls"),
        (b"PK\x03\x04\n..word/document.xml", r"\.docx"),
        (b"PK\x03\x04..application/vnd.oasis.opendocument.spreadsheet", r"\.ods"),
        (b"PK\x03\x04..Index/Document.iwa", "Numbers"),
        (b"PK\x03\x04..words.txt", "archive"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (rb"{\rtf1\ansi cat}", r"\.rtf"),
        (b"<!DOCTYPE html><p>cat", "web page"),
        (bytes(range(128)) * 4, "binary"),
        ("cat".encode("utf-16")[:-1], "cut short"),
        ("cat,кошка".encode("cp1251"), "UTF-8"),
    ],
)
def test_a_file_that_is_not_text_is_refused_by_name(data, cause):
    with pytest.raises(Unreadable, match=cause):
        decode(data)


@given(st.binary())
def test_any_bytes_give_valid_text_or_a_refusal(data):
    with suppress(Unreadable):
        text = decode(data)
        assert text.encode().decode() == text
