import random
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.dungeonsanddragons import roll_die


def test_the_result_is_the_sum_of_one_randint_for_each_die():
    with mock.patch("random.randint", side_effect=[2, 6, 3]) as randint:
        assert roll_die(3, 6) == 11
    assert randint.call_args_list == [mock.call(1, 6)] * 3


@pytest.mark.parametrize("bad", [0, -1, 2.0, 2.5, "3", None, True])
def test_anything_but_two_positive_whole_numbers_gives_0(bad):
    assert roll_die(bad, 6) == roll_die(3, bad) == 0


@given(st.integers(1, 30), st.integers(1, 100))
def test_the_sum_lies_between_all_ones_and_all_highest(rolls, sides):
    assert rolls <= roll_die(rolls, sides) <= rolls * sides


def test_a_seed_repeats_the_rolls():
    random.seed(7)
    first = roll_die(10, 1000)
    random.seed(7)
    assert roll_die(10, 1000) == first
