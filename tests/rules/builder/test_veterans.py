"""Quick builds with the gear of their level."""

import pytest

from app.rules.builder.creation import quick_character
from app.rules.builder.veterans import veteran_character
from app.rules.content import SRD
from app.rules.sheet.gear import cautions
from app.rules.sheet.sheet import sheet_of

ARMOR_CLASS_AT_9 = {
    "barbarian": 17,
    "bard": 14,
    "cleric": 20,
    "druid": 16,
    "fighter": 20,
    "monk": 17,
    "paladin": 20,
    "ranger": 17,
    "rogue": 17,
    "sorcerer": 15,
    "warlock": 14,
    "wizard": 12,
}


def test_up_to_level_5_it_is_the_quick_build():
    arguments = (SRD, "Aka", "human", "fighter", 5)
    assert veteran_character(*arguments) == quick_character(*arguments)


@pytest.mark.parametrize("class_name", SRD.classes)
def test_a_veteran_has_good_plain_armour_and_something_to_shoot(class_name):
    character = veteran_character(SRD, "Aka", "human", class_name, 9)
    sheet = sheet_of(SRD, character)
    assert character["Inventory"] == list(SRD.classes[class_name].veteran.gear)
    assert sheet.armor_class.value == ARMOR_CLASS_AT_9[class_name]
    assert any(attack.weapon.ranged for attack in sheet.attacks)
    assert not any(item.rarity for item in sheet.equipped)
    warnings = [it for item in sheet.equipped for it in cautions(SRD, character, item, sheet)]
    assert not any("Not proficient" in warning for warning in warnings)


def test_a_veteran_takes_those_of_the_picks_that_the_level_allows():
    def choices(level):
        return veteran_character(SRD, "Aka", "human", "warlock", level)["Choices"]

    assert choices(6)["invocations"] == ["agonizing blast", "fiendish vigor", "repelling blast"]
    assert "fiendish resilience" not in choices(6)
    assert choices(10)["fiendish resilience"] == "fire resilience"


@pytest.mark.parametrize(("level", "weapon"), [(10, "longsword"), (11, "longsword +1")])
def test_a_magic_weapon_comes_at_level_11(level, weapon):
    assert weapon in veteran_character(SRD, "Aka", "human", "fighter", level)["Equipped"]
