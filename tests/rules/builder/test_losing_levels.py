from copy import deepcopy

import pytest

from app.rules.builder.choices import answer, problems
from app.rules.builder.creation import complete, quick_character
from app.rules.builder.level_gains import gains_at
from app.rules.builder.levelling import roll_hit_points, set_xp
from app.rules.content import SRD
from app.rules.core.character import ABILITIES, ClassicCharacter
from app.rules.core.levels import XP_FOR_LEVEL
from tests.scripted import scripted


def figures(character):
    return [character[key] for key in ("XP", "HP", "ClassByLevel", *ABILITIES)]


@pytest.mark.slow
@pytest.mark.parametrize("class_name", SRD.classes)
def test_losing_levels_takes_back_what_gaining_them_gave(class_name):
    character = quick_character(SRD, "Aka", "dwarf", class_name)
    earlier = []
    for level in (3, 8, 19, 20):
        earlier.append(deepcopy(character))
        set_xp(SRD, character, XP_FOR_LEVEL[level])
    for was in reversed(earlier):
        set_xp(SRD, character, was["XP"])
        assert (figures(character), problems(SRD, character)) == (figures(was), [])
        assert character["Choices"].keys() == was["Choices"].keys()


def test_scores_that_were_given_are_not_lowered():
    built = quick_character(SRD, "Aka", "human", "fighter", 8)
    imported = complete(SRD, {key: built[key] for key in ClassicCharacter.__annotations__})
    set_xp(SRD, imported, 0)
    assert [imported[name] for name in ABILITIES] == [built[name] for name in ABILITIES]


def test_losing_a_level_gives_no_second_roll_of_its_hit_die():
    character = quick_character(SRD, "Aka", "human", "fighter", 2)
    roll_hit_points(SRD, character, 2, scripted(1))
    rolled = figures(character)
    set_xp(SRD, character, 0)
    assert character["HP"] == [12, 12]
    set_xp(SRD, character, 300)
    assert figures(character) == rolled


def test_the_levels_hit_points_add_up_to_the_maximum():
    character = quick_character(SRD, "Aka", "dwarf", "sorcerer", 5)
    answer(SRD, character, {"level 4 improvement": "Constitution +2"})
    gains = [gains_at(SRD, character, level).hit_points.value for level in range(1, 6)]
    assert (gains, sum(gains)) == ([11, 9, 9, 13, 10], character["HP"][0])
