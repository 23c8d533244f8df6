import random

from app.dungeonsanddragons import generate_consonant


def test_every_consonant_is_drawn_including_y_and_nothing_else():
    random.seed(1)
    assert {generate_consonant() for _ in range(500)} == set("bcdfghjklmnpqrstvwxyz")
