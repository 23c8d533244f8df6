import random
from copy import deepcopy
from itertools import permutations

import pytest
from msgspec.structs import replace

from app.rules.builder import draft as drafts
from app.rules.builder.choices import answer, problems
from app.rules.builder.creation import (
    KIT_PURSE,
    STANDARD_ARRAY,
    assign_scores,
    complete,
    quick_character,
)
from app.rules.builder.level_gains import Change, correction_to, gains_at
from app.rules.builder.levelling import gain_xp, hit_die_at, roll_hit_points, set_score, set_xp
from app.rules.builder.outfitting import outfit
from app.rules.builder.prerequisites import reasons_against
from app.rules.builder.respec import change_class, change_race, take_class
from app.rules.builder.scores import full_hit_points
from app.rules.content import SRD
from app.rules.core.character import ABILITIES, STARTING_PURSE
from app.rules.core.levels import XP_FOR_LEVEL, class_levels
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects import add_effect
from app.rules.own_content.rows import blank_row
from app.rules.sheet.sheet import sheet_of
from tests.rules.characters import classic, scores
from tests.scripted import scripted

BARE = SRD.with_rows([replace(blank_row(SRD, "class", "lamplighter"), kit=())])


def own(kind, name, **effects):
    row = blank_row(SRD, kind, name)
    for effect, values in effects.items():
        row = add_effect(SRD, row, effect.replace("_", " "), values)
    return row


WANDERER = SRD.with_rows(
    [
        own("race", "wanderer", score_choice={"count": 2}, skill_choice={}, feat={}),
        own("feat", "hardy", score={"ability": "Constitution", "bonus": 1}),
    ]
)


def built(class_name, level, race="human", **further):
    return quick_character(SRD, "Aka", race, class_name, level, further)


def test_wizard_then_fighter_has_16_hit_points():
    character = built("wizard", 2, "tiefling")
    set_score(SRD, character, "Constitution", 14)
    take_class(SRD, character, [2], "fighter")
    assert character["HP"] == [16, 16]
    assert character["Choices"]["fighter: fighting style"]
    assert "subclass" not in character["Choices"]


def test_a_further_classs_first_level_lists_only_the_proficiencies_that_are_new():
    gained = gains_at(SRD, built("rogue", 1, fighter=2), 2).proficiencies
    assert set(gained) == {"medium armor", "shields", "martial weapons"}
    assert not gains_at(SRD, built("rogue", 1, fighter=2), 3).proficiencies


def test_a_new_level_continues_the_latest_class():
    character = built("paladin", 6, warlock=1)
    set_xp(SRD, character, XP_FOR_LEVEL[8])
    assert class_levels(character) == {"paladin": 6, "warlock": 2}
    assert character["HP"] == built("paladin", 6, warlock=2)["HP"]


@pytest.mark.parametrize(
    ("first", "added", "low", "reason"),
    [
        ("sorcerer", "paladin", "Strength", "into paladin needs Strength 13 and Charisma 13"),
        ("wizard", "rogue", "Intelligence", "out of wizard needs Intelligence 13"),
    ],
)
def test_both_classes_prerequisites_are_checked_unless_waived(first, added, low, reason):
    character = built(first, 2)
    set_score(SRD, character, low, 12)
    before = deepcopy(character)
    with pytest.raises(Refusal, match=f"{reason}, and at level 1 you have {low} 12"):
        take_class(SRD, character, [2], added)
    assert character == before
    take_class(SRD, character, [2], added, table_allows=True)
    assert character["ClassByLevel"] == [first, added]


def test_a_waived_prerequisite_is_not_asked_about_again():
    character = built("sorcerer", 3)
    take_class(SRD, character, [2], "paladin", table_allows=True)
    take_class(SRD, character, [3], "paladin")
    assert class_levels(character) == {"sorcerer": 1, "paladin": 2}


def test_a_class_between_two_others_is_named_only_once():
    character = built("paladin", 2, warlock=1)
    with pytest.raises(Refusal) as refused:
        take_class(SRD, character, [2], "wizard")
    assert str(refused.value).count("Multiclassing") == 1


def test_either_of_a_fighters_scores_will_do():
    low = dict.fromkeys(ABILITIES, 12)
    assert SRD.classes["fighter"].shortfall(low) == 1
    assert SRD.classes["fighter"].shortfall(low | {"Dexterity": 13}) == 0


def test_a_later_improvement_does_not_meet_a_prerequisite():
    character = built("fighter", 5)
    raised = character["Strength"] - built("fighter", 3)["Strength"]
    set_score(SRD, character, "Strength", 12 + raised)
    with pytest.raises(Refusal, match="at level 1 you have Strength 12"):
        take_class(SRD, character, [2], "barbarian")
    take_class(SRD, character, [5], "barbarian")


def test_a_level_given_away_takes_its_score_improvement_with_it():
    character = built("fighter", 4)
    take_class(SRD, character, [4], "rogue")
    assert scores(character) == scores(built("fighter", 3))
    take_class(SRD, character, [4], "fighter")
    assert character == built("fighter", 4)


def test_answers_follow_their_class_when_another_comes_first():
    character = built("fighter", 5)
    answer(SRD, character, {"fighting style": "archery"})
    before = scores(character)
    take_class(SRD, character, [1], "rogue")
    assert (character["Class"], scores(character)) == ("rogue", before)
    assert character["Choices"]["fighter: fighting style"] == "archery"
    assert "Dexterity saves" in sheet_of(SRD, character).proficiencies


def test_scores_as_given_stay_so_when_another_class_comes_first():
    character = complete(SRD, classic("human", "fighter", 5))
    before = deepcopy(character)
    take_class(SRD, character, [1], "rogue", table_allows=True)
    assert (scores(character), character["HP"]) == (scores(before), before["HP"])


def test_each_size_of_hit_die_is_rolled_only_once_for_a_level():
    character = built("fighter", 3)
    roll_hit_points(SRD, character, 3, scripted(9))
    take_class(SRD, character, [3], "rogue")
    assert hit_die_at(SRD, character, 3) == (8, 5, None, False)
    roll_hit_points(SRD, character, 3, scripted(2))
    take_class(SRD, character, [1], "rogue")
    assert hit_die_at(SRD, character, 3) == (8, 5, 2, True)
    take_class(SRD, character, [3], "fighter")
    assert hit_die_at(SRD, character, 3) == (10, 6, 9, True)
    assert character["HP"][0] == full_hit_points(SRD, character)


def test_a_lost_levels_roll_is_not_used_for_another_die():
    character = built("wizard", 1, barbarian=1)
    roll_hit_points(SRD, character, 2, scripted(12))
    set_xp(SRD, character, 0)
    gain_xp(SRD, character, 300)
    assert hit_die_at(SRD, character, 2) == (6, 4, None, False)


def test_spent_pact_slots_and_hit_dice_stay_spent():
    character = built("warlock", 3)
    character["Spent"] = {"slot 2": 2, "hit dice": 1}
    take_class(SRD, character, [1], "sorcerer")
    assert character["Spent"] == {"pact slot 1": 2, "d8 hit dice": 1}


def test_a_smaller_die_cannot_heal():
    character = built("barbarian", 2)
    character["HP"][1] = 1
    with pytest.raises(Refusal, match="Heal first"):
        take_class(SRD, character, [2], "wizard", table_allows=True)


def test_changing_the_first_class_keeps_the_others():
    character = built("paladin", 6, warlock=2)
    answer(SRD, character, {"warlock: cantrips": ["chill touch", "mage hand"]})
    roll_hit_points(SRD, character, 8, scripted(7))
    with pytest.raises(Refusal, match="out of wizard"):
        change_class(SRD, character, "wizard")
    change_class(SRD, character, "fighter")
    assert class_levels(character) == {"fighter": 6, "warlock": 2}
    assert character["Choices"]["warlock: cantrips"] == ["chill touch", "mage hand"]
    assert hit_die_at(SRD, character, 8) == (8, 5, 7, True)


def test_a_correction_and_a_level_name_each_class_and_kind_of_slot():
    character = built("paladin", 6, warlock=2)
    assert Change("warlock level", "2", "0") in correction_to(SRD, character, 14_000).changes
    assert Change("level 1 pact slots", "0", "1") in gains_at(SRD, character, 7).rises


@pytest.mark.slow
def test_the_standard_array_meets_the_prerequisites_of_any_two_classes_for_a_human():
    for classes in permutations(SRD.classes, 2):
        totals = {name: score + 1 for name, score in assign_scores(SRD, "human", classes).items()}
        assert not any(SRD.classes[name].shortfall(totals) for name in classes), classes


def test_scores_give_way_only_as_far_as_a_further_class_needs():
    assigned = assign_scores(SRD, "half-orc", ("fighter", "wizard"))
    assert [assigned[name] for name in ("Strength", "Constitution", "Intelligence")] == [15, 14, 13]


def test_a_quick_build_that_no_assignment_allows_is_refused():
    with pytest.raises(Refusal, match="Multiclassing"):
        built("paladin", 1, "gnome", monk=1)


def test_free_score_picks_and_early_improvements_go_to_a_prerequisite():
    assert not reasons_against(SRD, built("paladin", 4, "gnome", monk=1))
    character = quick_character(WANDERER, "Aka", "wanderer", "paladin", 1, {"monk": 1})
    assert not reasons_against(WANDERER, character)


def test_an_own_races_picks_and_feat_leave_with_it():
    character = quick_character(WANDERER, "Aka", "human", "paladin", 3, {"warlock": 2})
    before = deepcopy(character)
    change_race(WANDERER, character, "wanderer")
    assert sum(scores(character)) == sum(STANDARD_ARRAY) + 2
    answer(WANDERER, character, {"wanderer feat": "hardy"})
    assert sum(scores(character)) == sum(STANDARD_ARRAY) + 3
    assert character["HP"][0] == full_hit_points(WANDERER, character)
    change_race(WANDERER, character, "human")
    assert (scores(character), character["HP"]) == (scores(before), before["HP"])


def test_a_class_with_no_kit_leaves_the_gold():
    character = quick_character(BARE, "Aka", "human", "lamplighter", 4, {"rogue": 1})
    assert (character["Inventory"], character["Purse"]) == ([], STARTING_PURSE)
    assert (
        quick_character(BARE, "Aka", "human", "rogue", 1, {"lamplighter": 1})["Purse"] == KIT_PURSE
    )
    assert "Your class has no kit." in outfit(BARE, complete(BARE, classic("elf", "lamplighter")))


def test_a_draft_keeps_a_further_classs_answers_under_another_first_class():
    draft = drafts.new_draft()
    drafts.set_class(SRD, draft, "paladin", 2, {"warlock": 1})
    drafts.answer_draft(SRD, draft, {"warlock: cantrips": ["chill touch", "mage hand"]})
    drafts.set_class(SRD, draft, "fighter", 2, {"warlock": 1})
    character = drafts.character_from(SRD, draft)
    assert character["Choices"]["warlock: cantrips"] == ["chill touch", "mage hand"]
    assert not reasons_against(SRD, character)


def test_a_draft_outlives_its_deleted_class():
    draft = drafts.new_draft()
    drafts.set_class(BARE, draft, "lamplighter", 2, {"rogue": 3})
    drafts.drop_missing_rows(SRD, draft)
    assert drafts.levels_of(draft) == {"rogue": 3}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_class_changes_keeps_a_character_legal_and_can_be_reversed(seed):
    chooser = random.Random(seed)
    race, first = chooser.choice(list(SRD.races)), chooser.choice(list(SRD.classes))
    character = built(first, chooser.randint(4, 20), race)
    original, levels = deepcopy(character), range(1, len(character["ClassByLevel"]) + 1)
    for _ in range(8):
        some = chooser.sample(levels, chooser.randint(1, 4))
        take_class(SRD, character, some, chooser.choice(list(SRD.classes)), table_allows=True)
        assert not problems(SRD, character)
        assert character["HP"] == [full_hit_points(SRD, character)] * 2
    take_class(SRD, character, levels, first)
    for each in (character, original):
        set_xp(SRD, each, 0)
    assert (scores(character), character["HP"]) == (scores(original), original["HP"])
