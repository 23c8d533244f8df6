import random

from app.dungeonsanddragons import generate_vowel


def test_every_vowel_is_drawn_including_y_and_nothing_else():
    random.seed(1)
    assert {generate_vowel() for _ in range(500)} == set("aeiouy")
