from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.builder.choices import answer, problems, questions, questions_at
from app.rules.builder.creation import complete, quick_character
from app.rules.builder.levelling import reach_milestone
from app.rules.builder.scores import full_hit_points
from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.sheet.sheet import sheet_of
from tests.rules.characters import hero, question, scores


def quick_build(class_name, level=1, race="human"):
    return quick_character(SRD, "Tam", race, class_name, level)


@pytest.mark.parametrize(
    ("class_name", "level", "key", "picks", "reason"),
    [
        ("fighter", 1, "skills", ["athletics"], "Pick 2 for skills, not 1"),
        ("fighter", 1, "skills", ["athletics", "perception", "athletics"], "twice"),
        ("fighter", 1, "skills", ["athletics", "arcana"], "arcana: it is not on offer"),
        (
            "fighter",
            1,
            "background skills",
            ["athletics", "arcana"],
            "already have it, from skills",
        ),
        ("fighter", 1, "cantrips", ["light"], "no choice called cantrips"),
        ("fighter", 1, "scores as given", ["subrace"], "no choice called"),
        ("fighter", 10, "additional fighting style", ["dueling"], "already have it"),
        ("fighter", 12, "level 12 improvement", ["Strength +2"], "Strength above 20"),
        ("wizard", 4, "level 4 improvement", ["grappler"], "needs Strength 13"),
        ("rogue", 1, "expertise", ["stealth", "nature"], "not proficient"),
        (
            "cleric",
            1,
            "prepared spells",
            ["bless", "bane", "command", "sanctuary"],
            "from domain spells",
        ),
        ("wizard", 1, "prepared spells", ["sleep", "shield", "grease", "alarm"], "not on offer"),
        ("sorcerer", 1, "spells known", ["sleep", "fireball"], "fireball: it is not on offer"),
        ("sorcerer", 3, "spells known", ["sleep", "web", "blur", "shatter"], "only 2 of level 2"),
        ("warlock", 2, "invocations", ["agonizing blast", "mire the mind"], "needs level 5"),
        (
            "warlock",
            5,
            "invocations",
            ["beast speech", "misty visions", "thirsting blade"],
            "pact of the blade",
        ),
    ],
)
def test_an_illegal_answer_is_refused_with_its_reason(class_name, level, key, picks, reason):
    character = quick_build(class_name, level)
    before = deepcopy(character)
    with pytest.raises(Refusal, match=reason) as refusal:
        answer(SRD, character, {"alignment": "neutral", key: picks})
    assert (refusal.value.field, character) == (key, before)


def test_a_fighter_whose_constitution_goes_from_15_to_16_gains_a_hit_point_a_level():
    fighter = quick_build("fighter", 3)
    reach_milestone(SRD, fighter)
    answer(SRD, fighter, {"level 4 improvement": "Strength +2"})
    assert (fighter["Constitution"], fighter["HP"]) == (15, [36, 36])
    answer(SRD, fighter, {"level 4 improvement": "Dexterity and Constitution"})
    assert (fighter["Strength"], fighter["Constitution"], fighter["HP"]) == (16, 16, [40, 40])


def test_a_feat_gives_back_the_improvement_that_it_replaces():
    fighter = quick_build("fighter", 4)
    answer(SRD, fighter, {"level 4 improvement": "grappler"})
    assert scores(fighter) == scores(quick_build("fighter", 3))
    assert "grappler" in [feature.name for feature in sheet_of(SRD, fighter).features]


def test_bonuses_that_were_never_applied_are_neither_added_nor_taken_away():
    imported = hero("half-elf", "fighter", 12, Strength=14)
    assert "half-elf bonuses" not in [asked.key for asked in questions(SRD, imported)]
    answer(SRD, imported, {"level 4 improvement": "grappler"})
    answer(SRD, imported, {"level 4 improvement": "no change"})
    with pytest.raises(Refusal, match="not on offer"):
        answer(SRD, imported, {"level 4 improvement": "Strength +2"})
    assert scores(imported) == [14, 10, 10, 10, 10, 10]


def test_an_imported_character_earns_the_improvements_of_later_levels():
    imported = hero("dwarf", "fighter", 5, Strength=14)
    reach_milestone(SRD, imported)
    assert scores(imported) == [16, 10, 10, 10, 10, 10]


def test_answers_that_depend_on_a_changed_one_are_repaired_and_named():
    warlock = quick_build("warlock", 2)
    unchanged = warlock["Choices"]["invocations"]
    mended = answer(
        SRD, warlock, {"cantrips": ["chill touch", "mage hand"], "invocations": unchanged}
    )
    assert mended == ["invocations"]
    assert warlock["Choices"]["invocations"] == ["fiendish vigor", "armor of shadows"]


def test_another_background_brings_its_own_questions():
    fighter = quick_build("fighter")
    answer(SRD, fighter, {"background": "acolyte", "background skills": ["arcana", "nature"]})
    assert "background skills" not in fighter["Choices"]
    assert len(fighter["Choices"]["acolyte languages"]) == 2
    assert {"insight", "religion"} <= sheet_of(SRD, fighter).proficiencies


def test_a_wizard_can_prepare_a_copied_spell():
    wizard = quick_build("wizard")
    answer(
        SRD,
        wizard,
        {
            "copied spells": ["grease"],
            "prepared spells": ["grease", "sleep", "shield", "mage armor"],
        },
    )
    sheet = sheet_of(SRD, wizard)
    assert len(sheet.spellbook) == 7
    assert "grease" in [castable.spell.name for castable in sheet.spells]


@pytest.mark.parametrize(
    ("class_name", "level", "keys"),
    [
        ("fighter", 2, []),
        ("fighter", 4, ["level 4 improvement"]),
        ("bard", 3, ["subclass", "lore skills", "expertise", "spells known"]),
        ("warlock", 5, ["invocations", "spells known"]),
        ("wizard", 4, ["cantrips", "level 4 improvement", "spellbook", "prepared spells"]),
    ],
)
def test_a_level_asks_only_its_own_choices(class_name, level, keys):
    assert [asked.key for asked in questions_at(SRD, quick_build(class_name, level), level)] == keys


def test_a_question_has_all_that_a_page_needs():
    fighter = quick_build("fighter", race="elf")
    answer(
        SRD, fighter, {"background skills": ["arcana", "nature"], "skills": ["history", "insight"]}
    )
    asked = question(fighter, "skills")
    assert (asked.title, asked.count, asked.step, asked.levels) == ("Skills", 2, "skills", (1,))
    assert (asked.answer, asked.default) == (("history", "insight"), ("athletics", "intimidation"))
    assert [option.name for option in asked.options if option.barred] == ["perception"]


def test_problems_name_what_is_illegal_or_missing():
    wizard = quick_build("wizard")
    wizard["Choices"] |= {"cantrips": ["no such spell"], "alignment": []}
    assert problems(SRD, wizard) == [
        "You cannot pick no such spell: it is not on offer.",
        "Pick 1 for alignment, not 0.",
    ]


@pytest.mark.slow
@given(
    st.sampled_from(list(SRD.races)),
    st.sampled_from(list(SRD.classes)),
    st.integers(1, 19),
    st.data(),
)
def test_any_run_of_answers_and_a_level_leave_a_legal_character(race, class_name, level, data):
    character = quick_build(class_name, level, race)
    for _ in range(4):
        asked = data.draw(st.sampled_from(questions(SRD, character)))
        names = [option.name for option in asked.options if not option.barred]
        picks, before = data.draw(st.permutations(names))[: asked.count], deepcopy(character)
        try:
            answer(SRD, character, {asked.key: picks})
        except Refusal:
            assert character == before
        else:
            assert set(question(character, asked.key).answer) == set(picks)
    reach_milestone(SRD, character)
    assert problems(SRD, character) == []
    assert character["HP"] == [full_hit_points(SRD, character)] * 2
    assert complete(SRD, character) == character
