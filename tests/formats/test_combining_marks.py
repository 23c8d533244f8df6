"""Normalising is quadratic in a run of combining marks, so no long run may reach it."""

import json
import sys
import unicodedata
from contextlib import suppress
from itertools import groupby

import pytest

from app.formats.hero_file import read_hero
from app.formats.text import Unreadable
from app.formats.user_text import clean_line
from app.formats.word_list.cleaning import clean_text
from app.formats.word_list.files import open_file
from app.formats.word_list.reader import read_text
from app.rules.content import SRD

MAX_RUN = 400
MARKS = "\u0301\u0316" * 1000
# The second and third only become one run once their invisible characters are removed.
TEXTS = ["a" + MARKS, "a" + "\u200b".join(MARKS), "a" + "\x00".join(MARKS), "a" + "\u0f73" * 2000]
texts = pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
normalize = unicodedata.normalize


def is_mark(character):
    return bool(unicodedata.combining(normalize("NFD", character)[0]))


def longest_run(text):
    return max((len(list(run)) for marks, run in groupby(text, is_mark) if marks), default=0)


@pytest.fixture
def runs(monkeypatch):
    """The longest run of marks in each text that is normalised."""
    seen = []

    def spy(form, text):
        seen.append(longest_run(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", spy)
    return seen


@texts
def test_a_long_line_is_left_too_long_and_is_not_normalised(runs, text):
    assert len(clean_line(text)) > MAX_RUN
    assert not runs


@texts
@pytest.mark.parametrize("layout", ["{0}", "otter,{0}\n{0},swims", '"{0}"{0}\t1{0}'])
def test_a_word_list_is_normalised_in_short_runs(runs, text, layout):
    with suppress(Unreadable):
        open_file(layout.format(text).encode())
    with suppress(Unreadable):
        read_text(layout.format(text))
    assert max(runs) <= MAX_RUN


@pytest.mark.slow
def test_a_run_of_any_mark_is_cut_short():
    marks = [mark for mark in map(chr, range(sys.maxunicode + 1)) if is_mark(mark)]
    assert max(longest_run(clean_text("a" + mark * 500)) for mark in marks) <= MAX_RUN


@texts
@pytest.mark.parametrize("field", ["Name", "Inventory", "Equipped"])
def test_an_imported_name_is_refused_before_it_is_normalised(player, runs, text, field):
    character = player.character | {field: text if field == "Name" else [text]}
    with pytest.raises(Unreadable):
        read_hero(SRD, json.dumps(character).encode())
    assert max(runs, default=0) <= MAX_RUN
