import pytest

from app.rules.words.clues import mask_word


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("otter", "An Otter swims; otters dive", "An ___ swims; ___s dive"),
        ("cat", "Cats catch mice", "___s catch mice"),
        ("don't", "I don’t know", "I ___ know"),
        ("c++", "Like c++ but older", "Like ___ but older"),
        ("ice cream", "Ice-cream is cold, as is icecream", "___ is cold, as is ___"),
        ("ice-cream", "Ice cream is cold", "___ is cold"),
        ("seahorse", "A sea-horse swims", "A ___ swims"),
        ("run", "Running, like a runner", "___ing, like a ___er"),
        ("run", "run是跑", "___是跑"),
        ("sun", "A sunny day", "A ___y day"),
        ("bake", "Baking and baked", "___ing and ___d"),
        ("fly", "It flies", "It ___ies"),
        ("wolf", "Wolves howl", "___ves howl"),
        ("año", "Dos AN\u0303OS", "Dos ___S"),
        ("straße", "Die STRASSE", "Die ___"),
        ("ışık", "IŞIK ve ışıklar", "___ ve ___lar"),
        ("кот", "Коты и котёнок", "___ы и котёнок"),
        ("собака", "У собаки хвост", "У ___и хвост"),
        ("σκύλος", "Ο ΣΚΥΛΟΣ", "Ο ___"),
        ("שלום", "אומרים שָׁלוֹם", "אומרים ___"),
        ("ים", "הים כחול", "ה___ כחול"),
        ("كتاب", "هذا الكِتاب", "هذا ال___"),
    ],
)
def test_a_clue_does_not_give_its_word_away(word, clue, shown):
    assert mask_word(clue, word) == shown


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("car", "Not a card or a scar"),
        ("man", "One of many"),
        ("я", "Не яблоко"),
        ("a" + " ." * 19 + "b", "a" + " ." * 190),
    ],
)
def test_other_words_are_left_alone(word, clue):
    assert mask_word(clue, word) == clue
