from unittest import mock

from app.dungeonsanddragons import generate_syllable


def test_a_syllable_is_a_consonant_and_then_a_vowel():
    with mock.patch("random.choice", side_effect=lambda letters: letters[0]):
        assert generate_syllable() == "ba"


def test_y_can_be_both():
    with mock.patch("random.choice", return_value="y"):
        assert generate_syllable() == "yy"


def test_it_is_built_on_generate_consonant_and_generate_vowel():
    with (
        mock.patch("app.dungeonsanddragons.generate_consonant", return_value="z"),
        mock.patch("app.dungeonsanddragons.generate_vowel", return_value="o"),
    ):
        assert generate_syllable() == "zo"
