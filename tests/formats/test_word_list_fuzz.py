import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.formats.word_list import MAX_WORD_LENGTH, Unreadable, read_file, read_text, to_text

PIECES = [
    *'\n\n\n\t,,;|"“”’:-–=()#•*. \r\x00\u200d\u0301\ud800',
    *["cat", "dog", "é", "猫", "a small pet", "Word", "Clue", "Week 1", "sep=;"],
    *["1", "2", "1. ", "a) ", " - ", "x" * 39],
]
LIST_LIKE = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


def assert_sound(read, source):
    try:
        found = read(source)
    except Unreadable as refusal:
        message = str(refusal)
        assert message.endswith(".")
        return
    for reading in [found.reading, *found.readings]:
        each_way = read(source, reading.key)
        assert each_way.reading == reading
        assert_storable(each_way)
        assert read_text(to_text(each_way.entries)).entries == each_way.entries


def assert_storable(found):
    for word, clue in found.entries:
        assert 0 < len(word) <= MAX_WORD_LENGTH
        assert unicodedata.is_normalized("NFC", word)
        assert b"\x00" not in (word + clue).encode()
    assert all(b"\x00" not in skipped.text.encode() for skipped in found.skipped)


@pytest.mark.slow
@settings(max_examples=300)
@given(LIST_LIKE | st.text())
def test_any_text_gives_a_refusal_or_a_list_that_can_be_saved_and_edited(text):
    assert_sound(read_text, text)


@given(st.binary())
def test_any_bytes_give_a_refusal_or_a_list_that_can_be_saved_and_edited(data):
    assert_sound(read_file, data)
