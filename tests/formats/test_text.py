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


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((TEXT, encoding) for encoding in [*UNICODE, "cp1252", "mac-roman"]),
        *((text, "utf-8") for text in ["café", "don’t", "CAFÉ", "ox", ""]),
        *((text, "cp1252") for text in ["café", "don’t", "Bär, über"]),
        ("cat\tкошка\n", "utf-16-le"),
        ("niño\rcat\r", "mac-roman"),
        ("żółw;turtle\nksiążka;book\nźródło;source", "cp1250"),
        ("собака;dog\nкошка;cat", "cp1251"),
        ("σκύλος;dog\nγάτα;cat", "cp1253"),
        ("ışık;light\ndağ;mountain\nkuş;bird", "cp1254"),
        ("כלב;dog\nחתול;cat\nשלום;peace", "cp1255"),
        ("كلب;dog\nقطة;cat\nمدرسة;school", "cp1256"),
    ],
)
def test_an_unmarked_encoding_is_recognised(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_named_encoding_is_obeyed_even_where_it_does_not_fit():
    assert decode("ąžuolas".encode("cp1257"), "cp1257") == "ąžuolas"
    assert decode(b"caf\xe9", "utf-8") == "caf\ufffd"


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
