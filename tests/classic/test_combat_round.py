from unittest import mock

import pytest

from app.dungeonsanddragons import combat_round
from tests.scripted import cases, classic_character


@pytest.mark.parametrize("case", cases("rounds.json"), ids=lambda case: case["rule"])
def test_a_round_uses_exactly_these_dice_and_leaves_these_hit_points(case):
    one, two = case["one"], case["two"]
    maximums = [one["HP"][0], two["HP"][0]]
    with mock.patch("random.randint", side_effect=case["dice"]) as randint:
        assert combat_round(one, two) is None
    assert [one["HP"][1], two["HP"][1]] == case["hp_after"]
    assert [one["HP"][0], two["HP"][0]] == maximums
    assert randint.call_count == len(case["dice"])


def test_the_damage_is_stated_and_a_death_is_unmistakable(capsys):
    with mock.patch("random.randint", side_effect=[20, 1, 15, 7]):
        combat_round(classic_character(), classic_character(Name="Bolo", HP=[7, 7]))
    printed = capsys.readouterr().out
    assert "7 damage" in printed
    assert "Bolo is dead." in printed


def test_two_who_cannot_hit_each_other_draw(capsys):
    combat_round(classic_character(Dexterity=20), classic_character(Dexterity=25))
    assert "draw" in capsys.readouterr().out


def test_the_dead_do_not_fight(capsys):
    dead, living = classic_character(HP=[10, 0]), classic_character(Name="Bolo")
    with mock.patch("random.randint", return_value=20):
        combat_round(dead, living)
    assert living["HP"] == [10, 10]
    assert "Aka is dead." in capsys.readouterr().out


def test_it_is_built_on_roll_die():
    one, two = classic_character(), classic_character()
    with mock.patch("app.dungeonsanddragons.roll_die", side_effect=[15, 3, 11, 4, 10]) as roll_die:
        combat_round(one, two)
    assert (one["HP"], two["HP"]) == ([10, 10], [10, 6])
    assert [call.args for call in roll_die.call_args_list] == [*[(1, 20)] * 3, (1, 10), (1, 20)]
