import json

import pytest

from app.rules.builder.choices import problems
from app.rules.builder.draft import (
    answer_draft,
    character_from,
    new_draft,
    questions_for,
    set_class,
    set_method,
    set_name,
    set_race,
    set_scores,
)
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.core.refusal import Refusal
from tests.rules.characters import scores
from tests.scripted import scripted


def by_ability(*numbers):
    return dict(zip(ABILITIES, numbers, strict=True))


def typed_draft(race, class_name, *numbers):
    draft = new_draft()
    set_race(SRD, draft, race)
    set_class(SRD, draft, class_name)
    set_method(draft, "typed", scripted())
    set_scores(SRD, draft, by_ability(*numbers))
    return draft


def test_a_new_draft_is_already_a_legal_character():
    character = character_from(SRD, new_draft())
    assert (problems(SRD, character), character["Made"], character["Purse"]) == ([], "guided", 1500)


def test_a_half_elf_raises_charisma_and_two_others():
    draft = typed_draft("half-elf", "fighter", *[10] * 6)
    answer_draft(SRD, draft, {"half-elf bonuses": ["Dexterity", "Constitution"]})
    assert scores(character_from(SRD, json.loads(json.dumps(draft)))) == [10, 11, 11, 10, 10, 12]


@pytest.mark.parametrize("picks", [["Charisma", "Dexterity"], ["Dexterity", "Dexterity"]])
def test_a_half_elf_cannot_pick_charisma_or_one_score_twice(picks):
    draft = typed_draft("half-elf", "fighter", *[10] * 6)
    with pytest.raises(Refusal, match=picks[0]):
        answer_draft(SRD, draft, {"half-elf bonuses": picks})
    assert draft["choices"] == {}


def test_a_hill_dwarf_druid_with_constitution_16_has_12_hit_points():
    assert character_from(SRD, typed_draft("dwarf", "druid", 10, 10, 14, 10, 10, 10))["HP"] == [
        12,
        12,
    ]


@pytest.mark.parametrize(
    ("method", "numbers", "reason"),
    [
        ("array", (15, 15, 13, 12, 10, 8), "Use each of these once: 15, 14, 13, 12, 10, 8"),
        ("points", (15, 15, 15, 9, 8, 8), "cost 28 points"),
        ("points", (16, 8, 8, 8, 8, 8), "Strength must be from 8 to 15"),
        ("typed", (10, 10, 10, 10, 10, 19), "Charisma must be from 3 to 18"),
    ],
)
def test_scores_that_the_method_does_not_allow_are_refused(method, numbers, reason):
    draft = new_draft()
    set_method(draft, method, scripted())
    with pytest.raises(Refusal, match=reason):
        set_scores(SRD, draft, by_ability(*numbers))


def test_27_points_buy_three_15s():
    draft = new_draft()
    set_method(draft, "points", scripted())
    set_scores(SRD, draft, by_ability(8, 8, 8, 15, 15, 15))
    assert scores(character_from(SRD, draft)) == [9, 9, 9, 16, 16, 16]


def test_the_dice_are_rolled_once_and_their_faces_follow_the_scores():
    draft = new_draft()
    set_method(
        draft, "rolled", scripted(*[face for top in range(1, 7) for face in (1, top, top, top)])
    )
    set_method(draft, "array", scripted())
    set_method(draft, "rolled", scripted())
    set_scores(SRD, draft, by_ability(3, 18, 6, 9, 12, 15))
    character = character_from(SRD, draft)
    assert (character["Dexterity"], character["Rolls"]["Dexterity"]) == (19, [1, 6, 6, 6])


def test_what_the_player_left_alone_follows_a_change_of_class():
    draft = new_draft()
    answer_draft(SRD, draft, {"skills": ["history", "insight"], "alignment": "chaotic good"})
    answer_draft(SRD, draft, {"background": "custom"})
    set_class(SRD, draft, "cleric")
    character = character_from(SRD, draft)
    assert (character["Wisdom"], character["Choices"]["background"]) == (16, "acolyte")
    assert character["Choices"]["alignment"] == "chaotic good"
    assert character["Choices"]["skills"] == ["medicine", "persuasion"]


def test_a_step_keeps_every_answer_as_it_was_sent():
    draft = new_draft()
    sent = {asked.key: asked.answer for asked in questions_for(SRD, draft, "skills")}
    sent["skills"] = ("history", "insight")
    answer_draft(SRD, draft, sent)
    assert {asked.key: asked.answer for asked in questions_for(SRD, draft, "skills")} == sent


def test_gold_instead_of_a_kit_is_100_gp():
    character = character_from(SRD, new_draft() | {"kit": False})
    assert (character["Inventory"], character["Purse"]) == ([], 10_000)


@pytest.mark.parametrize(
    "change",
    [
        lambda draft: set_race(SRD, draft, "ent"),
        lambda draft: set_class(SRD, draft, "bard", 21),
        lambda draft: set_name(draft, "T" * 41),
        lambda draft: set_method(draft, "wishing", scripted()),
        lambda draft: set_scores(SRD, draft, {}),
    ],
)
def test_a_refused_change_leaves_the_draft_as_it_was(change):
    draft = new_draft()
    with pytest.raises(Refusal):
        change(draft)
    assert draft == new_draft()
