import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.formats.text import Unreadable
from app.formats.word_list.files import open_file
from app.formats.word_list.limits import MAX_WORD_LENGTH
from app.formats.word_list.models import Layout
from app.formats.word_list.reader import read_text, to_text

PIECES = [
    *'\n\n\n\t,,;|"“”’:-–=()#•*. \r\x00\u200d\u0301\ud800',
    *["cat", "dog", "é", "猫", "a small pet", "Word", "Clue", "Week 1", "sep=;"],
    *["1", "2", "1. ", "a) ", " - ", "x" * 39],
]
LIST_LIKE = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
NUMBERS = st.none() | st.integers(-3, 4)
SEPARATORS = st.sampled_from(["", "mark", "next line", "nothing", "space", "tab", '"', " - ", "é"])
LAYOUTS = st.builds(Layout, st.sampled_from(["", ";", "\n\n"]), SEPARATORS, *[NUMBERS] * 4)


def assert_sound(read, source):
    try:
        found = read(source)
    except Unreadable as refusal:
        message = str(refusal)
        assert message.endswith(".")
        return
    assert_storable(found)
    assert read_text(to_text(found.entries)).entries == found.entries


def assert_storable(found):
    for word, clue in found.entries:
        assert 0 < len(word) <= MAX_WORD_LENGTH
        assert unicodedata.is_normalized("NFC", word)
        assert b"\x00" not in (word + clue).encode()
    assert all(b"\x00" not in skipped.text.encode() for skipped in found.skipped)


@pytest.mark.slow
@settings(max_examples=300)
@given(LIST_LIKE | st.text(), st.just(Layout()) | LAYOUTS)
def test_any_text_gives_a_refusal_or_a_list_that_can_be_saved_and_edited(text, layout):
    assert_sound(lambda text: read_text(text, layout), text)


@given(st.binary())
def test_any_bytes_give_a_refusal_or_a_list_that_can_be_saved_and_edited(data):
    assert_sound(lambda data: read_text(open_file(data).text), data)
