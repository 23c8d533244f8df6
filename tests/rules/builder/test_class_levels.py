import pytest

from app.rules.builder.class_levels import with_class_levels
from app.rules.builder.creation import complete
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.core.refusal import Refusal

GIVEN = {"Name": "Aka", "Race": "human", "Class": "paladin", "HP": [61, 40], "XP": 0}
GIVEN |= {"Inventory": [], **dict.fromkeys(ABILITIES, 11)}


def test_given_levels_leave_scores_and_hit_points_as_given():
    character = complete(SRD, with_class_levels(SRD, GIVEN, {"warlock": 2, "paladin": 6}))
    assert character["ClassByLevel"] == ["paladin"] * 6 + ["warlock"] * 2
    assert {key: character[key] for key in GIVEN} == GIVEN | {"XP": 34_000}


@pytest.mark.parametrize(
    ("level", "xp", "fitted"),
    [(2, 299, 300), (2, 899, 899), (2, 900, 300), (20, 400_000, 400_000)],
)
def test_xp_is_moved_only_if_it_gives_another_level(level, xp, fitted):
    assert with_class_levels(SRD, GIVEN | {"XP": xp}, {"paladin": level})["XP"] == fitted


@pytest.mark.parametrize(
    ("levels", "reason"),
    [
        ({}, "from 1 to 20"),
        ({"paladin": 3, "bard": 0}, "from 1 to 20"),
        ({"paladin": 19, "bard": 2}, "add up to 21"),
        ({"plumber": 1}, "Choose a class"),
    ],
)
def test_impossible_levels_are_refused(levels, reason):
    with pytest.raises(Refusal, match=reason):
        with_class_levels(SRD, GIVEN, levels)
