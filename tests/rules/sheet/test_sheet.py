import pytest
from msgspec.structs import replace

from app.rules.builder.choices import answer
from app.rules.builder.creation import complete, quick_character
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.schema.actions import Trait
from app.rules.schema.items import Item
from app.rules.schema.modifiers import Modifier
from app.rules.sheet.gear import set_grip
from app.rules.sheet.sheet import Pool, sheet_of
from tests.rules.characters import attacks, hero
from tests.scripted import cases


@pytest.mark.parametrize("case", cases("sheets.json"), ids=lambda case: case["character"]["Name"])
def test_the_sheet_agrees_with_an_independent_one(case):
    sheet = sheet_of(SRD, complete(SRD, case["character"]))
    ours = {
        "level": sheet.level,
        "proficiency_bonus": sheet.proficiency_bonus,
        "armor_class": sheet.armor_class.value,
        "speed": sheet.speed.value,
        "spell_slots": {str(level): slots for level, slots in sheet.spell_slots.items()},
        "spell_save_dc": sheet.spell_save_dc and sheet.spell_save_dc.value,
        "attacks": [
            {"name": attack.name, "bonus": attack.bonus.value, "damage": str(attack.damage)}
            for attack in sheet.attacks
            if attack.item
        ],
    }
    assert {key: ours[key] for key in case["sheet"]} == case["sheet"]


@pytest.mark.parametrize(
    ("class_name", "gear", "keys", "expected"),
    [
        ("fighter", ["chain mail"], {"Dexterity": 8}, 16),
        ("fighter", ["scale mail"], {"Dexterity": 8}, 13),
        ("fighter", ["scale mail"], {"Dexterity": 18}, 16),
        ("fighter", ["leather armor"], {"Dexterity": 18, "style": "defense"}, 16),
        ("fighter", ["shield"], {"style": "defense"}, 12),
        ("barbarian", ["shield"], {"Dexterity": 14, "Constitution": 16}, 17),
        ("barbarian", [], {"Constitution": 6}, 10),
        ("monk", ["shield"], {"Dexterity": 14, "Wisdom": 16}, 14),
        ("sorcerer", [], {"Dexterity": 14}, 15),
    ],
)
def test_armour_class_takes_one_formula(class_name, gear, keys, expected):
    assert sheet_of(SRD, hero("human", class_name, gear=gear, **keys)).armor_class.value == expected


def test_a_breakdown_says_where_it_comes_from():
    sheet = sheet_of(SRD, hero(gear=["scale mail", "shield"], Dexterity=18, style="defense"))
    assert sheet.armor_class.terms == (
        (14, "scale mail"),
        (2, "Dexterity"),
        (2, "shield"),
        (1, "defense"),
    )


def test_a_finesse_weapon_uses_the_better_ability():
    rogue = hero("human", "rogue", gear=["rapier"], Strength=8, Dexterity=16)
    assert attacks(rogue) == [("rapier", 5, "1d8+3"), ("unarmed strike", 1, "0")]


def test_dueling_needs_the_sword_in_one_hand():
    assert (
        attacks(hero(gear=["longsword", "shield"], Strength=16, style="dueling"))[0][2] == "1d8+5"
    )
    fighter = hero(gear=["longsword"], Strength=16, style="dueling")
    assert attacks(fighter)[0][2] == "1d10+3"
    set_grip(fighter, one_hand=True)
    assert attacks(complete(SRD, fighter))[0][2] == "1d8+5"


def test_a_second_weapon_spoils_dueling_but_a_stowed_one_does_not():
    assert attacks(hero(gear=["shortsword", "javelin"], style="dueling"))[0][2] == "1d6+2"
    assert attacks(hero(gear=["shortsword", "dagger"], style="dueling"))[0][2] == "1d6"


@pytest.mark.parametrize(
    ("class_name", "style", "score", "damage"),
    [
        ("rogue", None, 16, "1d6"),
        ("rogue", None, 8, "1d6-1"),
        ("fighter", "two-weapon fighting", 16, "1d6+3"),
    ],
)
def test_the_off_hand_adds_only_a_negative_modifier_without_the_style(
    class_name, style, score, damage
):
    character = hero(
        "human", class_name, 1, ["shortsword"] * 2, style, Strength=score, Dexterity=score
    )
    main, second, fist = sheet_of(SRD, character).attacks
    assert (main.off_hand, second.off_hand, fist.item, str(second.damage)) == (
        False,
        True,
        None,
        damage,
    )


def test_a_shield_leaves_no_hand_for_a_second_weapon():
    sheet = sheet_of(SRD, hero(gear=["dagger", "dagger", "shield"]))
    assert not any(attack.off_hand for attack in sheet.attacks)


def test_a_weapon_without_training_adds_no_proficiency_unless_the_race_gives_it():
    assert attacks(hero("human", "wizard", gear=["sword"]))[0][1] == 0
    assert attacks(hero("elf", "wizard", gear=["sword"]))[0][1] == 2


def test_martial_arts_stop_in_armour():
    assert attacks(hero("human", "monk", 5, Dexterity=16)) == [("unarmed strike", 6, "1d6+3")]
    armoured = hero("human", "monk", 5, ["leather armor"], Dexterity=16)
    assert attacks(armoured) == [("unarmed strike", 3, "1")]


def test_a_net_deals_no_damage_and_a_blowgun_a_flat_amount():
    assert [line[2] for line in attacks(hero(gear=["net", "blowgun"], Dexterity=16))[:2]] == [
        "0",
        "4",
    ]


@pytest.mark.parametrize(
    ("race", "strength", "speed"), [("human", 12, 20), ("human", 13, 30), ("dwarf", 8, 25)]
)
def test_armour_that_is_too_heavy_slows_all_but_dwarves(race, strength, speed):
    assert sheet_of(SRD, hero(race, gear=["chain mail"], Strength=strength)).speed.value == speed


def test_armour_without_training_stops_spells():
    modifiers = sheet_of(SRD, hero("human", "wizard", gear=["hide armor"])).modifiers
    assert ("state", "no spells") in [(change.stat, change.of) for change in modifiers]


def test_modifiers_come_with_their_armour_conditions_decided():
    def fast(gear):
        sheet = sheet_of(SRD, hero("human", "barbarian", 5, gear, Strength=16))
        return [(change.value, change.when) for change in sheet.modifiers if change.stat == "speed"]

    assert (fast([]), fast(["chain mail"])) == ([(10, "")], [])


def test_skills_count_proficiency_expertise_and_half_proficiency():
    choices = {
        "skills": ["stealth", "perception", "arcana"],
        "expertise": ["stealth", "perception"],
    }
    sheet = sheet_of(SRD, hero("human", "bard", 5, Choices=choices, Dexterity=14))
    assert [sheet.skills[name].value for name in ("stealth", "arcana", "survival")] == [8, 3, 1]
    assert (sheet.passive_perception.value, sheet.initiative.value) == (16, 3)


def test_a_remarkable_athlete_rounds_up_and_only_for_the_body():
    sheet = sheet_of(SRD, hero(level=7))
    assert (sheet.initiative.value, sheet.check("Intelligence").value) == (2, 0)


@pytest.mark.parametrize(
    ("class_name", "level", "saves"),
    [
        ("paladin", 5, [0, 0, 0, 0, 3, 6]),
        ("paladin", 6, [3, 3, 3, 3, 6, 9]),
        ("monk", 14, [5, 5, 5, 5, 5, 8]),
        ("rogue", 15, [0, 5, 0, 5, 5, 3]),
    ],
)
def test_features_change_saves(class_name, level, saves):
    sheet = sheet_of(SRD, hero("human", class_name, level, Charisma=16))
    assert [save.value for save in sheet.saves.values()] == saves


def test_a_class_with_no_slots_yet_has_no_save_dc():
    assert sheet_of(SRD, hero("human", "paladin")).spell_save_dc is None
    sheet = sheet_of(SRD, hero("human", "paladin", 2, Charisma=16))
    assert (sheet.spell_save_dc.value, sheet.spell_attack_bonus.value) == (13, 5)


def test_domain_spells_are_always_prepared_and_not_counted():
    spells = sheet_of(SRD, hero("human", "cleric", Wisdom=16)).spells
    assert [spell.spell.name for spell in spells if spell.always_prepared] == [
        "bless",
        "cure wounds",
    ]
    assert sum(spell.how == "slot" and not spell.always_prepared for spell in spells) == 4


def test_a_tiefling_rebukes_from_a_pool_with_charisma():
    sheet = sheet_of(SRD, hero("tiefling", "fighter", 3, Charisma=14))
    cantrip, rebuke = sheet.spells
    assert (cantrip.how, rebuke.how, rebuke.level, rebuke.save_dc) == ("at will", "pool", 2, 12)
    assert sheet.pools[rebuke.pool] == Pool(1, "long")


@pytest.mark.parametrize(
    ("class_name", "level", "name", "pool"),
    [
        ("bard", 4, "bardic inspiration", Pool(1, "long")),
        ("bard", 5, "bardic inspiration", Pool(1, "short")),
        ("warlock", 5, "slot 3", Pool(2, "short")),
        ("wizard", 5, "slot 3", Pool(2, "long")),
        ("paladin", 3, "lay on hands", Pool(15, "long")),
        ("barbarian", 20, "rage", Pool(99, "long", unlimited=True)),
    ],
)
def test_pools_have_their_size_and_their_rest(class_name, level, name, pool):
    assert sheet_of(SRD, hero("human", class_name, level)).pools[name] == pool


def test_feature_lines_show_what_was_chosen_and_each_current_number():
    ranger = quick_character(SRD, "Tam", "dragonborn", "ranger", 6)
    answer(
        SRD, ranger, {"draconic ancestry": "white dragon", "favored terrain": ["swamp", "coast"]}
    )
    notes = {line.title: line.note for line in sheet_of(SRD, ranger).feature_lines}
    assert (notes["breath weapon"], notes["natural explorer"]) == ("3d6", "swamp, coast")
    assert {"draconic ancestry: white dragon", "fighting style: archery"} <= notes.keys()
    assert "fighting style" not in notes


def test_training_is_sorted_under_its_headings():
    choices = {"background languages or tools": ["orc", "lute"]}
    assert sheet_of(SRD, hero("tiefling", "warlock", Choices=choices)).training == {
        "armor": ["light armor"],
        "weapons": ["simple weapons"],
        "tools": ["lute"],
        "languages": ["common", "infernal", "orc"],
    }


def test_magic_items_work_while_they_are_equipped():
    blade = replace(SRD.items["mace"].weapon, magic=1)
    ward = Trait("test ring", "", modifiers=(Modifier("armor class"), Modifier("saves")))
    compendium = SRD.with_rows(
        [
            Item("test mace", category="weapons", price=1, weight=4, weapon=blade),
            Item("test ring", category="curios", price=1, weight=0, trait=ward, worn=True),
        ]
    )
    cleric = hero("human", "cleric")
    cleric["Inventory"] = cleric["Equipped"] = ["test mace", "test ring"]
    sheet = sheet_of(compendium, cleric)
    assert (sheet.attacks[0].bonus.value, sheet.attacks[0].damage) == (3, Dice(1, 6, 1))
    assert (sheet.armor_class.value, sheet.saves["Strength"].value) == (11, 1)
    cleric["Equipped"] = []
    assert sheet_of(compendium, cleric).armor_class.value == 10
