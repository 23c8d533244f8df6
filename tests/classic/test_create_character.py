from unittest import mock

import pytest

from app.dungeonsanddragons import create_character
from app.rules.core.character import ABILITIES

HIT_DICE = {
    12: ["barbarian"],
    10: ["fighter", "paladin", "ranger"],
    8: ["bard", "cleric", "druid", "monk", "rogue", "warlock"],
    6: ["sorcerer", "wizard"],
}


def test_it_has_just_the_twelve_keys_in_the_originals_order(typed):
    typed("elf", "bard")
    character = create_character(3)
    assert list(character) == ["Name", "Race", "Class", "HP", *ABILITIES, "XP", "Inventory"]
    assert (len(character["Name"]), character["Race"], character["Class"]) == (6, "elf", "bard")
    assert (character["XP"], character["Inventory"]) == (0, [])


@pytest.mark.parametrize(
    ("sides", "class_name"), [(sides, name) for sides in HIT_DICE for name in HIT_DICE[sides]]
)
def test_hit_points_are_one_hit_die_and_scores_are_3d6_with_no_bonus(typed, sides, class_name):
    typed("human", class_name)
    with mock.patch("random.randint", side_effect=lambda _, highest: highest) as randint:
        character = create_character(1)
    assert character["HP"] == [sides, sides]
    assert [character[ability] for ability in ABILITIES] == [18] * 6
    assert randint.call_count == 19


@pytest.mark.parametrize("syllables", [0, -1, 1.5, "2"])
def test_a_name_of_no_whole_syllables_is_refused(syllables):
    with pytest.raises(ValueError, match="positive whole number of syllables"):
        create_character(syllables)


def test_it_is_built_on_generate_syllable_and_roll_die(typed):
    typed("elf", "bard")
    with (
        mock.patch("app.dungeonsanddragons.generate_syllable", return_value="ba"),
        mock.patch("app.dungeonsanddragons.roll_die", side_effect=[7, *range(10, 16)]) as roll_die,
    ):
        character = create_character(2)
    assert (character["Name"], character["HP"]) == ("Baba", [7, 7])
    assert [character[ability] for ability in ABILITIES] == [10, 11, 12, 13, 14, 15]
    assert roll_die.call_args_list == [mock.call(1, 8), *[mock.call(3, 6)] * 6]
