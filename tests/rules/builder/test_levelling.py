import pytest

from app.rules.builder.choices import problems
from app.rules.builder.creation import quick_character
from app.rules.builder.levelling import (
    fix_hit_points,
    gain_xp,
    hit_die_at,
    reach_milestone,
    roll_hit_points,
    set_score,
)
from app.rules.content import SRD
from app.rules.core.character import MAX_XP
from app.rules.core.levels import level_of
from app.rules.core.refusal import Refusal
from tests.rules.characters import hero, scores
from tests.scripted import scripted


@pytest.mark.parametrize(("xp", "levels"), [(0, []), (299, []), (300, [2]), (6500, [2, 3, 4, 5])])
def test_xp_gives_each_level_that_it_crosses(xp, levels):
    fighter = hero()
    assert gain_xp(SRD, fighter, xp) == levels
    assert (level_of(fighter), fighter["HP"][0]) == (1 + len(levels), 20 + 6 * len(levels))


@pytest.mark.parametrize("class_name", SRD.classes)
def test_rising_level_by_level_ends_where_a_quick_character_starts(class_name):
    character = quick_character(SRD, "Tam", "dwarf", class_name, 1)
    for level in range(2, 21):
        assert (reach_milestone(SRD, character), problems(SRD, character)) == (level, [])
    quick = quick_character(SRD, "Tam", "dwarf", class_name, 20)
    assert (scores(character), character["HP"]) == (scores(quick), quick["HP"])
    with pytest.raises(Refusal, match="no level above"):
        reach_milestone(SRD, character)


def test_a_primal_champion_reaches_24():
    assert quick_character(SRD, "Tam", "half-orc", "barbarian", 20)["Strength"] == 24


def test_xp_and_hit_points_stay_within_their_bounds():
    fighter = hero(HP=[990, 0])
    gain_xp(SRD, fighter, 10**12)
    assert (fighter["XP"], fighter["HP"]) == (MAX_XP, [999, 0])
    with pytest.raises(Refusal):
        gain_xp(SRD, fighter, -1)


def test_a_level_gives_at_least_one_hit_point():
    wizard = hero("human", "wizard", Constitution=1)
    reach_milestone(SRD, wizard)
    assert wizard["HP"] == [21, 21]


def test_a_hit_die_is_rolled_once_however_often_the_player_changes_their_mind():
    fighter = hero(level=2)
    assert (roll_hit_points(SRD, fighter, 2, scripted(2)), fighter["HP"]) == (2, [16, 16])
    fix_hit_points(SRD, fighter, 2)
    assert (hit_die_at(SRD, fighter, 2), fighter["HP"]) == ((10, 6, 2, False), [20, 20])
    assert (roll_hit_points(SRD, fighter, 2, scripted()), fighter["HP"]) == (2, [16, 16])


@pytest.mark.parametrize("level", [1, 3])
def test_only_a_reached_level_after_the_first_has_a_die_to_roll(level):
    with pytest.raises(Refusal):
        roll_hit_points(SRD, hero(level=2), level, scripted())


def test_constitution_from_15_to_16_turns_36_hit_points_into_40():
    fighter = hero(level=4, Constitution=15, HP=[36, 30])
    set_score(SRD, fighter, "Constitution", 16)
    assert fighter["HP"] == [40, 34]


def test_a_score_set_by_hand_changes_how_many_spells_are_prepared_and_no_other_score():
    cleric = quick_character(SRD, "Tam", "human", "cleric", 4)
    before = scores(cleric)
    set_score(SRD, cleric, "Wisdom", 30)
    assert len(cleric["Choices"]["prepared spells"]) == 14
    assert scores(cleric) == [*before[:4], 30, before[5]]


@pytest.mark.parametrize("score", [0, 31])
def test_a_score_out_of_range_is_refused(score):
    with pytest.raises(Refusal, match="1 to 30"):
        set_score(SRD, hero(), "Wisdom", score)
