import json
from pathlib import Path

import pytest

from app.formats.word_list import (
    MAX_BYTES,
    MAX_CLUE_LENGTH,
    MAX_WORDS,
    Unreadable,
    file_to_text,
    read_file,
    read_text,
    to_text,
)

CASES = Path(__file__).parent.parent / "cases" / "word-lists"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
WORDS = [("otter", ""), ("ice cream", ""), ("wi-fi", "")]
PAIRS = [("otter", "Swims, dives; eats fish"), ("wi-fi", "No cable: it is radio")]


def each(pattern):
    return "\n".join(pattern.format(*pair, n=n) for n, pair in enumerate(PAIRS, 1))


def words_of(word_list):
    return [entry.word for entry in word_list.entries]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_file_is_read_with_nothing_to_decide(name):
    data = (CASES / name).read_bytes()
    found = read_file(data)
    assert [list(entry) for entry in found.entries] == EXPECTED[name]
    assert found.readings == []
    assert read_text(file_to_text(data)) == found


@pytest.mark.parametrize(
    "text",
    [
        "otter\rice cream\rwi-fi",
        "otter; ice cream; wi-fi;",
        "otter\tice cream\twi-fi",
        "otter, ice cream; wi-fi",
        "otter, ice cream, and wi-fi.",
        "otter,\nice cream,\nwi-fi",
        "• otter\n- ice cream\n\uf0b7\twi-fi",
        "1.\totter\n2) ice cream\n(3) wi-fi",
        "1 otter\n2 ice cream\n3 wi-fi",
        "a) otter\nb) ice cream\nc) wi-fi",
        "1,otter\n2,ice cream\n3,wi-fi",
        '“otter”\n"ice cream"\n‘wi-fi’',
        "\ufeffot\u200bter\x00\n ice\xa0 cream \u2028wi\u2011fi\x07",
        "```text\n\x1b[32motter\x1b[0m\nice cream\nwi-fi\n```",
        "Word,Clue\notter,\nice cream,\nWord,Clue\nwi-fi,",
        "Week 3: animals\notter\nice cream\nWeek 4\nwi-fi",
    ],
)
def test_bare_words_are_read_however_they_are_laid_out(text):
    found = read_text(text)
    assert (found.entries, found.readings) == (WORDS, [])


@pytest.mark.parametrize(
    "text",
    [
        *(each("{}" + mark + "{}") for mark in [" - ", "- ", ": ", "–", " — ", " = ", "\t", "|"]),
        each("{} ({})"),
        each("{}, {}"),
        each("{n} - {} - {}"),
        each("**{}**: {}"),
        each('{}, "{}"'),
        each("{},“{}”"),
        each(',{n},{},,"{}",'),
        each('{},noun,"{}",3'),
        "sep=;\n" + each('{};"{}"'),
        "#separator:tab\n" + each("{}\t{}"),
        "Class 4, Ms Hill\n\nDefinition\tTopic\tTerm\n" + each("{1}\tnature\t{0}"),
        "Front,Back\n" + each("{},{}"),
        "Word,Clue\n" + each('{},"{}"').replace("dives; ", "dives;\n"),
    ],
)
def test_words_with_clues_are_read_however_they_are_laid_out(text):
    found = read_text(text)
    assert (found.entries, found.readings) == (PAIRS, [])


@pytest.mark.parametrize(
    ("text", "likeliest", "other"),
    [
        ("cat, dog\ncow, pig", ["cat", "cow"], ["cat", "dog", "cow", "pig"]),
        ("cat, dog", ["cat", "dog"], ["cat"]),
        ("chat\tcat\nchien\tdog", ["chat", "chien"], ["cat", "dog"]),
        ("a small pet,cat\nit can bark,dog", ["cat", "dog"], ["a small pet", "it can bark"]),
        ("word\nwork\nworld", ["work", "world"], ["word", "work", "world"]),
        ("Pets\ncat\ndog", ["Pets", "cat", "dog"], ["cat", "dog"]),
        ("Pet,Info\ncat,a pet\ndog,a pal", ["cat", "dog"], ["Pet", "cat", "dog"]),
        ("Spelling words: cat, dog, cow", ["cat", "dog", "cow"], ["Spelling words"]),
        ("cat\na pet\ndog\na pal", ["cat", "dog"], ["cat", "a pet", "dog", "a pal"]),
        ("cat dog cow", ["cat dog cow"], ["cat", "dog", "cow"]),
        ("Mission: Impossible", ["Mission"], ["Mission: Impossible"]),
        ("1. cat\t3. cow\n2. dog\t4. pig", ["cat", "cow", "dog", "pig"], ["cat", "dog"]),
        ("cat,a pet;dog,a pal", ["cat", "dog"], ["cat", "a pet", "dog", "a pal"]),
    ],
)
def test_a_list_that_reads_two_ways_can_be_switched_and_switched_back(text, likeliest, other):
    found = read_text(text)
    switched = [read_text(text, reading.key) for reading in found.readings]
    assert words_of(found) == likeliest
    assert other in map(words_of, switched)
    assert all(found.reading in each_way.readings for each_way in switched)


def test_a_reading_that_does_not_fit_gives_the_likeliest():
    assert read_text("cat\ndog", "no such reading") == read_text("cat\ndog")


def test_every_line_that_is_not_played_is_reported_with_its_number_and_reason():
    found = read_text(f"Week 2\n\nWord,Clue\ncat,a pet\n123,\nкот,\n{'a' * 41},\nCAT,\n,a clue")
    assert words_of(found) == ["cat"]
    assert [(line, reason) for line, _, reason in found.skipped] == [
        (1, "This looks like a title, not a word."),
        (3, "This looks like a heading, not a word."),
        (5, "It has no letter from a to z to guess."),
        (6, "It has no letter from a to z to guess."),
        (7, "It is over 40 characters long."),
        (8, "It repeats a word on line 4."),
        (9, "There is no word on this line."),
    ]


def test_an_unused_column_is_reported_once():
    found = read_text("Word,Clue,Topic\ncat,a pet,home\ncow,it moos,farm")
    assert [skipped.text for skipped in found.skipped] == ["Word, Clue, Topic", "home, farm"]


def test_words_keep_their_case_accents_digits_and_initials():
    words = ["É", "3 little pigs", "E. coli", "R2-D2", "o'clock", "<b>", "a" * 40]
    assert words_of(read_text("\n".join([*words, "cafe\u0301", "ﬁsh"]))) == [*words, "café", "fish"]


def test_a_quote_that_never_closes_spoils_no_other_line():
    assert words_of(read_text('cat,"a small pet\ndog,a loud pet')) == ["cat", "dog"]


@pytest.mark.parametrize("text", ["", " \n,,\n", "Word,Clue\n"])
def test_a_blank_list_has_no_entries(text):
    assert read_text(text).entries == []


def test_a_list_at_the_limits_is_read_and_can_be_edited():
    entries = [(f"w{n}", "c " * (MAX_CLUE_LENGTH // 2 - 1) + "cc") for n in range(MAX_WORDS)]
    assert read_text(to_text(entries)).entries == entries


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("\n".join(f"w{n}" for n in range(MAX_WORDS + 1)), "2,000 words"),
        ("a\n" * 100_000, "2,000 words"),
        ("a," * 100_000, "2,000 words"),
        ("é" * (MAX_BYTES // 2 + 1), "1 MB"),
        ("cat - " + "c" * (MAX_CLUE_LENGTH + 1), "“cat” on line 1 .* 400 or fewer"),
    ],
    ids=["words", "lines", "cells", "bytes", "clue"],
)
def test_past_a_limit_the_refusal_states_it(text, limit):
    with pytest.raises(Unreadable, match=limit):
        read_text(text)
    with pytest.raises(Unreadable, match=limit):
        read_file(text.encode())


def test_another_kind_of_file_is_named_along_with_what_would_work():
    with pytest.raises(Unreadable, match=r"PDF.*\.xlsx"):
        read_file(b"%PDF-1.7")


@pytest.mark.parametrize(
    "entries",
    [
        PAIRS,
        [("chat", "cat"), ("chien", "dog")],
        [("Word", "Clue"), ("word list", "")],
        [("Washington, D.C.", ""), ("up - down", 'Say "both"')],
    ],
)
def test_a_saved_list_reads_back_the_same_with_nothing_to_decide(entries):
    found = read_text(to_text(entries))
    assert (found.entries, found.readings) == (entries, [])
