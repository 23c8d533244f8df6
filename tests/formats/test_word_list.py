import json
from pathlib import Path

import pytest

from app.formats.text import Unreadable
from app.formats.word_list.files import open_file
from app.formats.word_list.limits import MAX_BYTES, MAX_CLUE_LENGTH, MAX_WORDS
from app.formats.word_list.models import COLUMN_PAIRS, EVERY_COLUMN, NO_COLUMN, Layout
from app.formats.word_list.reader import read_text, to_text
from app.rules.words.letters import why_unplayable

CASES = Path(__file__).parent.parent / "cases"
EXPECTED = {
    f"{folder}/{name}": entries
    for folder in ("word-lists", "language-lists")
    for name, entries in json.loads((CASES / folder / "expected.json").read_bytes()).items()
}
WORDS = [("otter", ""), ("ice cream", ""), ("wi-fi", "")]
PAIRS = [("otter", "Swims, dives; eats fish"), ("wi-fi", "No cable: it is radio")]


def each(pattern):
    return "\n".join(pattern.format(*pair, n=n) for n, pair in enumerate(PAIRS, 1))


def words_of(word_list):
    return [entry.word for entry in word_list.entries]


def read_file(data):
    return read_text(open_file(data).text)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_file_is_read_by_the_first_guess(name):
    found = read_file((CASES / name).read_bytes())
    assert [[word.lower(), clue] for word, clue in found.entries] == [
        [word, ("It wades. " * 40)[:399] + "…" if clue is None else clue]
        for word, clue in EXPECTED[name]
    ]
    shortened = ["The clue for “heron” was shortened to 400 characters."]
    assert found.notes == (shortened if "long-clue" in name else [])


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
    assert read_text(text).entries == WORDS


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
    assert read_text(text).entries == PAIRS


DOG_AND_CAT = {
    "Quizlet, cards by semicolons": "perro\tdog;gato\tcat;",
    "Quizlet, commas and semicolons": "perro,dog;gato,cat",
    "Quizlet, dashes and semicolons": "perro - dog; gato - cat",
    "Quizlet, empty lines": "perro\tdog\n\ngato\tcat\n\n",
    "Anki, markup": "#separator:Semicolon\n#html:true\n#tags column:3\n"
    '"<div class=""a"">per<b>ro</b></div>[sound:a.mp3]";"dog&nbsp;<img src=a.png>";pets\n'
    "{{c1::gato::hint}};cat<br>;",
    "Anki, ids": '#separator:tab\n#guid column:1\n"#a b:"\tperro\tdog\nb\tgato\tcat',
    "Anki, three fields": "#html:false\nperro\tdog\tchien\ngato\tcat\tchat",
    "Anki, no header": "perro [sound:perro.mp3]\tdog\ngato\tcat",
    "Anki, older": "<b>perro</b>&nbsp;\tdog\ngato\t<div>cat</div>",
    "Anki, saved again by Excel": "#separator:tab;;\n#guid column:1;;\nq;perro;dog\nb;gato;cat",
    "Excel, a group's name above": "Animals\t\nperro\tdog\ngato\tcat",
    "Memrise": "Level,Learnable,Definition\n1,perro,dog\n1,gato,cat",
    "Google Translate": "Spanish,English,perro,dog\nSpanish,English,gato,cat",
    "Excel in German": "sep=;\nSpanisch;Englisch;\nperro;dog;\ngato;cat;\n;;",
    "Excel in French": "Leçon 3;\nEspagnol;Anglais\nperro;dog\ngato;cat",
    "Excel in Russian": "Слово;Перевод\nperro;dog\ngato;cat",
    "Sheets, a language and a meaning": "Spanish\tMeaning\nperro\tdog\ngato\tcat",
    "Sheets, parts of speech": "perro\tnoun\tdog\ngato\tn.\tcat",
    "Word, a table": "No.\tEspañol\tEnglish\n1.\tperro\tdog\n2.\tgato\tcat",
    "Word, bullets": "\uf0b7\tperro – dog\n\uf0b7\tgato – cat",
}


@pytest.mark.parametrize("program", DOG_AND_CAT)
def test_other_programs_exports_are_read(program):
    assert read_text(DOG_AND_CAT[program]).entries == [("perro", "dog"), ("gato", "cat")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("front - back\nhot - cold\nup - down", ["front", "hot", "up"]),
        ("hot,cold\nanswer,question\nup,down", ["hot", "answer", "up"]),
        ("chat - cat\nmot - meaning\nchien - dog", ["chat", "mot", "chien"]),
        ("chat,cat\nmot,word\nindice,clue", ["chat", "mot", "indice"]),
        ("mot - word\nchat - cat\nchien - dog", ["mot", "chat", "chien"]),
        ("French,français\nGerman,allemand", ["French", "German"]),
        ("Hund\tdog\nKatze\tcat\nMaus\tmouse", ["Hund", "Katze", "Maus"]),
        ("to run - correr\nthe dog - perro", ["to run", "the dog"]),
        ("Hot - Cold\n\nFront - Back\n\nUp - Down", ["Hot", "Front", "Up"]),
        (
            "Week 1: cat, dog, cow\nWeek 2: pig, hen, fox",
            ["cat", "dog", "cow", "pig", "hen", "fox"],
        ),
        ("no - no\nsí - yes", ["no", "sí"]),
        ("猫 - cat\n犬 - dog", []),
    ],
)
def test_no_card_is_taken_for_a_heading_or_turned_round(text, words):
    assert words_of(read_text(text)) == words


@pytest.mark.parametrize("text", ["Clue,Word\npet,cat", "a small pet,cat\nit can bark,dog"])
def test_words_taken_from_after_their_clues_are_announced(text):
    assert read_text(text).notes == [
        "The words were taken from column 2, and the clues from column 1."
    ]


@pytest.mark.parametrize(
    "rest", ["and eats fish", "(a mammal)", "or dives", "Example: an otter swims"]
)
def test_a_definition_over_two_lines_is_one_card(rest):
    found = read_text(f"otter\tSwims\n{rest}\nheron\tWades")
    assert found.entries == [("otter", f"Swims {rest}"), ("heron", "Wades")]
    assert "added to the clue above" in found.notes[0]


@pytest.mark.parametrize("separator", ["\t", " - "])
@pytest.mark.parametrize("start", ["A mammal that", "It swims and", "It swims,"])
def test_a_clue_that_stops_in_mid_sentence_goes_on(separator, start):
    found = read_text(f"otter{separator}{start}\neats fish\nheron{separator}Wades")
    assert found.entries == [("otter", f"{start} eats fish"), ("heron", "Wades")]


def test_a_line_that_could_be_a_word_or_the_rest_of_a_clue_is_pointed_out():
    found = read_text("otter\tSwims\nice cream\nheron\tWades")
    assert (len(found.entries), found.notes) == (3, ["Lines with no separator were read as words."])


LESSONS = "Lesson 1,,Lesson 2,,Lesson 3,\nun,one,chat,cat,rouge,red\ndeux,two,chien,dog,,"


@pytest.mark.parametrize(
    ("text", "guessed", "choice", "chosen"),
    [
        ("cat, dog\ncow, pig", "cat|cow", {"word": EVERY_COLUMN}, "cat|dog|cow|pig"),
        ("cat, dog", "cat|dog", {"word": 1}, "cat"),
        ("chat\tcat\nchien\tdog", "chat|chien", {"word": 2}, "cat|dog"),
        ("a small pet,cat\nit can bark,dog", "cat|dog", {"word": 1}, "a small pet|it can bark"),
        ("word\nwork\nworld", "work|world", {"heading": 0}, "word|work|world"),
        ("Pets\ncat\ndog", "Pets|cat|dog", {"heading": 1}, "cat|dog"),
        ("Pet,Info\ncat,a pet\ndog,a pal", "cat|dog", {"heading": 0}, "Pet|cat|dog"),
        ("Spelling words: cat, dog, cow", "cat|dog|cow", {"word": 1}, "Spelling words"),
        ("cat\na pet\ndog\na pal", "cat|dog", {"separator": "nothing"}, "cat|a pet|dog|a pal"),
        ("cat dog cow", "cat dog cow", {"separator": "space"}, "cat|dog|cow"),
        ("Mission: Impossible", "Mission", {"separator": "nothing"}, "Mission: Impossible"),
        ("1. cat\t3. cow\n2. dog\t4. pig", "cat|cow|dog|pig", {"word": 1}, "cat|dog"),
        ("cat,a pet;dog,a pal", "cat|dog", {"separator": "comma", "word": 1}, "cat"),
        ("un<>one\ndeux<>two", "un<>one|deux<>two", {"separator": "<>"}, "un|deux"),
        ("un=one##deux=two", "un", {"card_end": "##"}, "un|deux"),
        ("un\tone\nsingle\ndeux\ttwo", "un|single|deux", {"run_on": True}, "un|deux"),
        (LESSONS, "un|deux|chat|chien|rouge", {"word": 3}, "chat|chien"),
        (
            "un\tone\tchat\tcat\nsix\tsix",
            "un|one|chat|cat|six",
            {"word": COLUMN_PAIRS},
            "un|six|chat",
        ),
    ],
)
def test_the_teacher_can_overrule_each_guess(text, guessed, choice, chosen):
    assert words_of(read_text(text)) == guessed.split("|")
    assert words_of(read_text(text, Layout(**choice))) == chosen.split("|")


@pytest.mark.parametrize(
    ("choice", "first"),
    [({"word": 3}, "cat"), ({"word": 3, "clue": 6}, "red"), ({"word": 1, "clue": NO_COLUMN}, "")],
)
def test_the_clue_is_beside_the_chosen_word_unless_it_is_chosen_too(choice, first):
    assert read_text(LESSONS, Layout(**choice)).entries[0].clue == first


def test_every_line_that_is_not_played_is_reported_with_its_number_and_reason():
    found = read_text(f"Week 2\n\nWord,Clue\ncat,a pet\n123,\n猫,\n{'a' * 41},\nCAT,\n,a clue")
    assert words_of(found) == ["cat"]
    assert [(line, reason) for line, _, reason in found.skipped] == [
        (1, "This looks like a title or a heading, not a word."),
        (3, "This looks like a title or a heading, not a word."),
        (5, "It has no letter to guess."),
        (6, why_unplayable("猫")),
        (7, "It is over 40 characters long."),
        (8, "It repeats a word on line 4."),
        (9, "There is no word on this line."),
    ]


def test_an_unused_column_is_reported_once():
    found = read_text("Word,Clue,Topic\ncat,a pet,home\ncow,it moos,farm")
    assert found.notes == ["Columns that were not used: 3 (Topic)."]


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
    ],
    ids=["words", "lines", "cells", "bytes"],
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
def test_a_saved_list_reads_back_the_same(entries):
    assert read_text(to_text(entries)).entries == entries
