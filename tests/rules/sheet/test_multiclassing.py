from itertools import permutations

import pytest
from msgspec.structs import replace

from app.rules.builder.choices import answer, problems, questions
from app.rules.builder.levelling import gain_xp
from app.rules.builder.scores import full_hit_points
from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.schema.casting import casting_feature
from app.rules.schema.characters import Feat, Subclass
from app.rules.schema.features import Feature
from app.rules.sheet.rests import long_rest, needs_rest, short_rest, short_rest_helps
from app.rules.sheet.sheet import Pool, sheet_of
from app.rules.sheet.spell_counts import cantrip_growth, count_prepared
from tests.rules.characters import multiclass, question
from tests.scripted import scripted, seeded

HEDGE_MAGIC = casting_feature("third", "Intelligence", of="fighter", spell_list="wizard")
HEDGE_KNIGHT = Subclass("hedge knight", "", of="fighter", features=(HEDGE_MAGIC,))
WITH_HEDGE_KNIGHT = SRD.with_rows([HEDGE_KNIGHT])


def sheet(classes, compendium=SRD, **keys):
    return sheet_of(compendium, multiclass(classes, compendium, **keys))


def spell_levels(asked):
    return {SRD.spells[option.name].level for option in asked.options}


def with_tinker(progression, **options):
    """Return the SRD with a class that has nothing but spellcasting."""
    casting = casting_feature(progression, "Intelligence", of="tinker", **options)
    tinker = replace(SRD.classes["rogue"], name="tinker", features=(casting,))
    return SRD.with_rows([tinker])


@pytest.mark.parametrize(
    ("classes", "shared", "pact"),
    [
        ({"ranger": 4, "wizard": 3}, [4, 3, 2], {}),
        ({"paladin": 3, "sorcerer": 2}, [4, 2], {}),
        ({"paladin": 6, "warlock": 2}, [4, 2], {1: 2}),
        ({"paladin": 5, "fighter": 3}, [4, 2], {}),  # one caster keeps its own table
        ({"paladin": 5, "ranger": 1}, [4, 2], {}),  # a level 1 ranger does not cast yet
        ({"paladin": 3, "ranger": 3}, [3], {}),
        ({"cleric": 10, "wizard": 10}, [4, 3, 3, 3, 3, 2, 2, 1, 1], {}),
        ({"fighter": 4, "warlock": 5}, [], {3: 2}),
    ],
)
def test_slots(classes, shared, pact):
    found = sheet(classes)
    assert (list(found.shared_slots.values()), found.pact_slots) == (shared, pact)
    assert sum(found.spell_slots.values()) == sum(shared) + sum(pact.values())


def test_each_class_knows_and_prepares_spells_as_if_alone():
    character = multiclass({"ranger": 4, "wizard": 3}, Intelligence=16)
    keys = ("spells known", "wizard: cantrips", "wizard: spellbook", "wizard: prepared spells")
    asked = [question(character, key) for key in keys]
    assert [each.count for each in asked] == [3, 3, 10, 6]
    assert [spell_levels(each) for each in asked] == [{1}, {0}, {1, 2}, {1, 2}]
    assert [SRD.spells[name].level for name in asked[2].answer].count(2) == 2
    assert count_prepared(sheet_of(SRD, character)) == {"wizard": 6}


def test_only_a_level_in_the_class_lets_it_exchange_a_spell():
    character = multiclass({"sorcerer": 3, "fighter": 5})
    too_many = ["shatter", "blur", "web", "sleep"]
    with pytest.raises(Refusal, match="only 2 of level 2"):
        answer(SRD, character, {"spells known": too_many})


def test_each_class_casts_with_its_own_ability():
    found = sheet({"ranger": 4, "wizard": 3}, Wisdom=14, Intelligence=18)
    numbers = {
        name: (row.save_dc.value, row.attack_bonus.value) for name, row in found.casting.items()
    }
    assert numbers == {"ranger": (13, 5), "wizard": (15, 7)}
    assert {(spell.class_name, spell.save_dc) for spell in found.spells} == {
        ("ranger", 13),
        ("wizard", 15),
    }


def test_a_spell_that_another_class_has_can_be_picked_but_is_no_default():
    character = multiclass({"sorcerer": 1, "wizard": 1})
    cantrips = character["Choices"]["cantrips"]
    assert not set(cantrips) & set(character["Choices"]["wizard: cantrips"])
    answer(SRD, character, {"wizard: cantrips": cantrips[:3]})
    assert character["Choices"]["wizard: cantrips"] == cantrips[:3]


def test_a_patrons_spells_join_only_the_warlocks_list():
    character = multiclass({"bard": 1, "warlock": 1})
    offered = {
        key: "burning hands" in [option.name for option in question(character, key).options]
        for key in ("spells known", "warlock: spells known")
    }
    assert offered == {"spells known": False, "warlock: spells known": True}


def test_a_short_rest_refills_only_the_pact_slots():
    character = multiclass({"paladin": 6, "warlock": 2}, Spent={"slot 1": 3, "pact slot 1": 2})
    assert short_rest(SRD, character, 0, scripted()).regained == {"pact slot 1": 2}
    assert character["Spent"] == {"slot 1": 3}


def test_pact_slots_keep_the_plain_name_until_there_are_other_slots():
    assert sheet({"fighter": 4, "warlock": 3}).pools["slot 2"] == Pool(2, "short")


def test_a_later_class_gives_no_saves_no_heavy_armor_and_no_full_hit_die():
    character = multiclass({"wizard": 1, "fighter": 1}, Constitution=14)
    proficiencies = sheet_of(SRD, character).proficiencies
    assert full_hit_points(SRD, character) == 16
    assert {"medium armor", "shields", "martial weapons"} <= proficiencies
    assert "heavy armor" not in proficiencies
    saves = {name for name in proficiencies if name.endswith(" saves")}
    assert saves == {"Intelligence saves", "Wisdom saves"}


@pytest.mark.parametrize(
    ("later", "counts"),
    [
        ("bard", {"bard: skills": 1, "bard: instruments": 1}),
        ("ranger", {"ranger: skills": 1, "ranger: enemies' languages": 1}),
        ("rogue", {"rogue: skills": 1, "rogue: expertise": 2}),
        ("monk", {}),
        ("fighter", {}),
    ],
)
def test_a_later_class_asks_for_fewer_proficiencies(later, counts):
    asked = questions(SRD, multiclass({"wizard": 1, later: 1}))
    assert {
        each.key: each.count for each in asked if each.step == "skills" and 2 in each.levels
    } == counts


@pytest.mark.parametrize(
    ("classes", "attacks", "proficiency"),
    [
        ({"fighter": 5, "barbarian": 5}, 2, 4),
        ({"barbarian": 5, "fighter": 11}, 3, 5),
        ({"fighter": 4, "barbarian": 4}, 1, 3),
    ],
)
def test_extra_attacks_do_not_add_up(classes, attacks, proficiency):
    found = sheet(classes)
    assert (found.attacks_per_action, found.proficiency_bonus) == (attacks, proficiency)


@pytest.mark.parametrize(
    ("order", "armor_class"), [(("monk", "barbarian"), 11), (("barbarian", "monk"), 14)]
)
def test_only_the_first_unarmored_defense_is_gained(order, armor_class):
    found = sheet(dict.fromkeys(order, 1), Wisdom=12, Constitution=18)
    assert found.armor_class.value == armor_class
    assert [
        line.class_name for line in found.feature_lines if line.title == "unarmored defense"
    ] == [order[0]]


@pytest.mark.parametrize("classes", [{"cleric": 6, "paladin": 4}, {"paladin": 4, "cleric": 6}])
def test_channel_divinity_has_the_most_uses_that_either_class_gives(classes):
    assert sheet(classes).pools["channel divinity"] == Pool(2, "short")


def test_cantrips_grow_with_the_character_level_and_hit_dice_keep_their_sizes():
    found = sheet({"fighter": 4, "warlock": 1})
    assert cantrip_growth(SRD.spells["eldritch blast"], found.variables).attacks == 2
    assert [str(dice) for dice in found.hit_dice.values()] == ["4d10", "1d8"]
    assert list(sheet({"paladin": 5, "fighter": 5}).hit_dice) == ["hit dice"]


def test_a_short_rest_spends_the_hit_dice_asked_for_or_else_the_largest():
    character = multiclass({"wizard": 2, "barbarian": 2}, HP=[60, 1])
    assert short_rest(SRD, character, {"hit dice": 1}, scripted(6)).healed == 6
    assert short_rest(SRD, character, 2, scripted(12, 11)).healed == 23
    assert character["Spent"] == {"hit dice": 1, "d12 hit dice": 2}
    with pytest.raises(Refusal, match="0 to 0 d12 hit dice"):
        short_rest(SRD, character, {"hit dice": 1, "d12 hit dice": 1}, scripted())


def test_a_later_classs_hit_dice_count_as_hit_dice():
    assert not needs_rest(SRD, multiclass({"wizard": 1, "monk": 1}, Spent={"d8 hit dice": 1}))
    assert short_rest_helps(
        SRD, multiclass({"wizard": 1, "monk": 1}, Spent={"hit dice": 1}, HP=[9, 1])
    )


def test_a_long_rest_returns_half_of_all_hit_dice_largest_first():
    character = multiclass({"wizard": 4, "barbarian": 2}, Spent={"hit dice": 4, "d12 hit dice": 2})
    assert long_rest(SRD, character, seeded()).regained == {"d12 hit dice": 2, "hit dice": 1}
    assert character["Spent"] == {"hit dice": 3}


def test_improvements_and_subclasses_come_by_class_level():
    character = multiclass({"fighter": 2, "rogue": 4})
    asked = {each.key: each.levels for each in questions(SRD, character)}
    assert not {"subclass", "level 4 improvement"} & asked.keys()
    assert (asked["rogue: subclass"], asked["rogue: level 4 improvement"]) == ((5,), (6,))
    assert sheet_of(SRD, character).subclasses == {"rogue": "thief"}


def test_a_fighting_style_cannot_be_taken_twice():
    character = multiclass({"fighter": 1, "paladin": 2})
    style = character["Choices"]["fighting style"]
    assert character["Choices"]["paladin: fighting style"] != style
    with pytest.raises(Refusal, match="you already have it"):
        answer(SRD, character, {"paladin: fighting style": style})


@pytest.mark.parametrize(
    ("classes", "slots"),
    [
        ({"fighter": 3}, [2]),
        ({"fighter": 7}, [4, 2]),
        ({"fighter": 20}, [4, 3, 3, 1]),
        ({"fighter": 7, "wizard": 1}, [4, 2]),
    ],
)
def test_a_subclass_can_make_a_fighter_a_third_caster(classes, slots):
    found = sheet(classes, WITH_HEDGE_KNIGHT, Choices={"subclass": "hedge knight"})
    assert list(found.spell_slots.values()) == slots
    assert found.casting["fighter"].ability == "Intelligence"


def test_a_third_caster_picks_from_the_list_that_it_borrows():
    found = sheet({"fighter": 7}, WITH_HEDGE_KNIGHT, Choices={"subclass": "hedge knight"})
    assert [castable.spell.level for castable in found.spells] == [0, 0, 1, 1, 1, 1, 2]
    assert all("wizard" in castable.spell.classes for castable in found.spells)


@pytest.mark.parametrize(
    ("progression", "like"), [("full", "sorcerer"), ("half", "ranger"), ("pact", "warlock")]
)
@pytest.mark.parametrize("level", [1, 2, 10, 19])
def test_an_own_class_has_the_slots_and_spells_known_of_its_progression(progression, like, level):
    own, srd = (
        sheet({"tinker": level}, with_tinker(progression, spell_list="any")),
        sheet({like: level}),
    )
    assert (own.shared_slots, own.pact_slots) == (srd.shared_slots, srd.pact_slots)
    known = [sum(spell.source == "spells known" for spell in each.spells) for each in (own, srd)]
    assert known[0] == known[1]


@pytest.mark.parametrize(("progression", "prepared"), [("full", 9), ("half", 6), ("third", 5)])
def test_an_own_class_can_prepare_its_spells(progression, prepared):
    compendium = with_tinker(progression, spell_list="druid", prepared=True)
    assert count_prepared(sheet({"tinker": 6}, compendium, Intelligence=16)) == {"tinker": prepared}


@pytest.mark.slow
def test_every_pair_of_classes_gets_legal_defaults():
    for first, second in permutations(SRD.classes, 2):
        assert problems(SRD, multiclass({first: 11, second: 9})) == [], (first, second)


def test_a_feat_from_a_classs_improvement_counts_character_levels():
    later = Feature("second breath", "", level=6, proficiencies=("heavy armor",))
    compendium = SRD.with_rows([Feat("deep lungs", "", features=(later,))])
    choices = {"level 4 improvement": "deep lungs"}
    assert (
        "heavy armor" in sheet({"rogue": 4, "bard": 2}, compendium, Choices=choices).proficiencies
    )


def test_a_subclass_that_repeats_its_classs_casting_changes_nothing():
    casting = casting_feature("third", "Wisdom", of="sorcerer", spell_list="druid")
    compendium = SRD.with_rows([Subclass("moss", "", of="sorcerer", features=(casting,))])
    character = multiclass({"sorcerer": 5}, compendium, Choices={"subclass": "moss"})
    assert problems(compendium, character) == []
    assert sheet_of(compendium, character).spells == sheet({"sorcerer": 5}).spells


def test_spent_pact_slots_stay_pact_slots_when_a_level_brings_other_slots():
    character = multiclass({"warlock": 2, "paladin": 1}) | {"Spent": {"slot 1": 2}}
    gain_xp(SRD, character, 2000)
    assert character["Spent"] == {"pact slot 1": 2}
