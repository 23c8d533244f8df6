import random
import re
from itertools import cycle
from unittest import mock

import pytest

from app.dungeonsanddragons import create_name, generate_name
from app.rules.classic.blocked_words import BLOCKED_WORDS


def test_create_name_is_the_same_function():
    assert create_name is generate_name


@pytest.mark.parametrize("syllables", [1, 2, 500])
def test_a_name_is_so_many_syllables_and_capitalised(syllables):
    name = generate_name(syllables)
    assert re.fullmatch(f"([b-df-hj-np-tv-z][aeiouy]){{{syllables}}}", name.lower())
    assert name == name.capitalize()


@pytest.mark.parametrize("syllables", [0, -2])
def test_no_syllables_make_no_name(syllables):
    assert generate_name(syllables) == ""


def test_a_syllable_that_would_complete_a_slur_is_drawn_again():
    with mock.patch("random.choice", side_effect="nazilo"):
        assert generate_name(2) == "Nalo"


def test_dice_that_only_spell_an_obscenity_still_give_a_clean_name():
    with mock.patch("random.choice", side_effect=cycle("ti")):
        assert generate_name(2) == "Tiba"


def test_no_name_in_thousands_is_unfit():
    random.seed(1)
    names = " ".join(generate_name(4) for _ in range(3000)).lower()
    assert [word for word in BLOCKED_WORDS if word in names] == []


def test_it_is_built_on_generate_syllable():
    with mock.patch("app.dungeonsanddragons.generate_syllable", side_effect=["ba", "lo"]):
        assert generate_name(2) == "Balo"
