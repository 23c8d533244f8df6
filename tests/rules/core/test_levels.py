"""Class level and character level are told apart, although no page offers a second class yet."""

from app.rules.builder.choices import questions
from app.rules.builder.creation import quick_character
from app.rules.builder.levelling import gain_xp, hit_die_at
from app.rules.builder.respec import change_class
from app.rules.content import SRD
from app.rules.sheet.sheet import sheet_of
from tests.rules.characters import hero
from tests.rules.engine.staging import battle_of


def taking(*classes, race="human"):
    return hero(race, classes[0], len(classes), ClassByLevel=list(classes))


def test_the_class_of_each_level_is_stored_and_follows_changes():
    character = quick_character(SRD, "Aka", "elf", "monk", 2)
    assert character["ClassByLevel"] == ["monk"] * 2
    gain_xp(SRD, character, 600)
    assert character["ClassByLevel"] == ["monk"] * 3
    change_class(SRD, character, "bard")
    assert character["ClassByLevel"] == ["bard"] * 3


def test_a_classs_features_count_class_levels_and_the_rest_count_character_levels():
    character = taking(
        "fighter", "wizard", "wizard", "fighter", "wizard", "wizard", race="dragonborn"
    )
    sheet = sheet_of(SRD, character)
    lines = {line.title: line for line in sheet.feature_lines}
    assert (sheet.level, sheet.proficiency_bonus, sheet.attacks_per_action) == (6, 3, 1)
    assert (lines["second wind"].note, lines["breath weapon"].note) == ("1d10+2", "3d6")
    assert lines["action surge"].character_level == 4
    assert "subclass" not in [question.key for question in questions(SRD, character)]
    assert [hit_die_at(SRD, character, level).sides for level in (2, 4)] == [6, 10]


def test_spells_count_class_levels_and_cantrip_damage_counts_character_levels():
    character = taking("wizard", *["fighter"] * 4)
    counts = {question.key: question.count for question in questions(SRD, character)}
    assert (counts["cantrips"], counts["spellbook"], counts["prepared spells"]) == (3, 6, 1)
    assert sheet_of(SRD, character).spell_slots == {1: 2}
    [attack] = battle_of(character, "goblin").fighters[0].stats.actions["fire bolt"].effects
    assert str(attack.on_hit[0].dice) == "2d10"
