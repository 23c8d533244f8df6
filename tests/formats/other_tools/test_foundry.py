import pytest

from app.formats.text import Unreadable
from app.rules.builder import choices
from app.rules.core.dice import Dice
from tests.formats.other_tools.files import FOUNDRY_WIZARD, Import, change, foundry, foundry_item

HUMAN, FIGHTER = foundry_item("Human", "race"), foundry_item("Fighter", "class", hitDice="d10")


@pytest.fixture(scope="module")
def wizard():
    return Import(FOUNDRY_WIZARD)


def older(document):
    """Return an actor as Foundry wrote one before version 10."""
    items = [older(item) for item in document.get("items", ())]
    rest = {key: value for key, value in document.items() if key != "system"}
    return rest | {"data": document["system"], "items": items}


def test_the_original_class_comes_first(wizard):
    assert list(wizard.summary["classes"].items()) == [("wizard", 3), ("rogue", 1)]
    assert wizard.summary["subclasses"] == {"wizard": "school of moths"}
    assert choices.problems(wizard.compendium, wizard.character) == []


def test_hit_points_are_summed_from_each_level(wizard):
    assert wizard.character["HP"] == [6 + 4 + 2 + 5 + 4 * 2 + 4 * 1, 20]
    assert wizard.character["TemporaryHP"] == 3


def test_active_effects_count_on_their_feat_or_item(wizard):
    assert wizard.character["Intelligence"] == 17
    assert (wizard.sheet.initiative.value, wizard.sheet.armor_class.value) == (7, 13)


def test_an_unknown_kind_of_an_srd_race_is_a_subrace(wizard):
    assert (wizard.character["Race"], wizard.summary["race"]) == ("halfling", "marsh halfling")
    assert (wizard.sheet.lucky, wizard.sheet.speed.value) == (True, 30)


def test_training_comes_in_and_what_has_no_place_is_listed(wizard):
    assert wizard.sheet.proficiencies & wizard.compendium.skills.keys() == {"arcana", "stealth"}
    assert wizard.sheet.expertise == {"stealth", "thieves' tools"}
    assert {"herbalism kit", "deep speech"} <= wizard.sheet.proficiencies
    assert "given by lamplighter" in wizard.remarks
    assert "no place here: mothish." in wizard.remarks


def test_spells_slots_uses_and_coins(wizard):
    (save,) = wizard.compendium.spells["dust cloud"].actions[0].effects
    assert (save.ability, save.half, save.on_fail[0].per_slot) == ("Constitution", True, Dice(1, 6))
    assert wizard.spells == {"magic missile", "dust cloud"}
    assert "acid arrow" in {spell.name for spell in wizard.sheet.spellbook}
    assert wizard.character["Spent"] == {"slot 1": 3, "flutter": 1}
    assert wizard.character["Purse"] == 700


def test_an_older_actor_comes_in():
    ray = {"actionType": "rsak", "damage": {"parts": [["2d8 + @mod", "cold"]]}, "level": 1}
    pick = {"weaponType": "martialM", "properties": {"fin": True, "two": False}, "attackBonus": "1"}
    hero = Import(
        older(
            foundry(
                foundry_item("Warlock", "class", levels="3", subclass="The Fiend", hitDiceUsed=1),
                foundry_item("Pact of the Chain", "feat", source="SRD 5.1"),
                foundry_item("Invocation: Devil’s Sight", "feat"),
                foundry_item("Moth Luck", "feat", uses={"max": 3, "value": 1, "per": "lr"}),
                foundry_item("Ice Ray", "spell", activation={"type": "action", "cost": 1}, **ray),
                foundry_item(
                    "Moth Pick",
                    "weapon",
                    damage={"parts": [["1d8 + 1 + @mod", "piercing"]]},
                    equipped=True,
                    attunement=2,
                    **pick,
                ),
                foundry_item("Moth Mail", "equipment", armor={"type": "light", "value": 12}),
                details={"race": "High Elf", "background": "Acolyte"},
                spells={"pact": {"value": 1}},
            )
        )
    )
    weapon = hero.compendium.items["moth pick"].weapon
    assert (hero.summary["race"], hero.summary["background"]) == ("high elf", "acolyte")
    assert hero.summary["subclasses"] == {"warlock": "the fiend"}
    assert hero.choices["pact boon"] == "pact of the chain"
    assert hero.choices["invocations"] == ["devil's sight"]
    assert hero.character["Spent"] == {"slot 2": 1, "hit dice": 1, "moth luck": 2}
    assert hero.compendium.spells["ice ray"].played
    assert "ice ray" in hero.spells
    assert (weapon.dice, weapon.magic, weapon.properties) == (Dice(1, 8), 1, ("finesse",))
    assert hero.character["Equipped"] == ["moth pick"]
    assert hero.compendium.items["moth mail"].armor.armor_class == 12


def test_conditions_come_in_and_passing_effects_are_listed():
    document = foundry(HUMAN, FIGHTER, attributes={"exhaustion": 1, "ac": {"calc": "custom"}})
    document["effects"] = [
        {"statuses": ["prone"]},
        {"statuses": ["blinded"], "disabled": True},
        change("abilities.str.value", "4", name="Moth Rage"),
    ]
    hero = Import(document)
    assert (hero.character["Conditions"], hero.character["Strength"]) == (
        ["prone", "exhaustion 1"],
        8,
    )
    assert "the active effect Moth Rage; a special way of working out armour" in hero.remarks


def test_totals_that_the_sheet_does_not_reach_are_listed():
    attributes, traits = {"movement": {"walk": 40}}, {"dr": {"value": ["cold"]}}
    hero = Import(foundry(HUMAN, FIGHTER, attributes=attributes, traits=traits))
    assert "not on the sheet: resistance to cold; speed 40." in hero.remarks


def test_typed_bonuses_become_adjustments_unless_they_are_formulas():
    attributes = {"ac": {"calc": "flat", "flat": 17}, "init": {"bonus": "2"}}
    hero = Import(foundry(HUMAN, FIGHTER, attributes=attributes))
    assert (hero.sheet.armor_class.value, hero.sheet.initiative.value) == (17, 4)
    assert "some bonuses" not in hero.remarks
    dice = {"abilities": {"save": "1d4"}}
    assert "some bonuses" in Import(foundry(HUMAN, FIGHTER, bonuses=dice)).remarks


def test_an_odd_item_is_listed_and_the_rest_comes_in():
    odd = foundry_item("Moth Tower", "facility", level=13), foundry_item("Jar", "loot", quantity=[])
    hero = Import(foundry(HUMAN, FIGHTER, *odd, foundry_item("Torch", "loot")))
    assert hero.character["Inventory"] == ["torch"]
    assert "Not carried over: Moth Tower; Jar." in hero.remarks


def test_a_2024_character_gets_a_notice():
    fighter = foundry_item("Fighter", "class", source={"rules": "2024"})
    assert "2024 rules" in Import(foundry(HUMAN, fighter)).remarks


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (foundry() | {"type": "npc"}, "Foundry file holds an NPC"),
        (foundry() | {"_stats": {"systemId": "pf2e"}}, "game system “pf2e”"),
        (foundry(HUMAN), "no class yet"),
        (foundry(FIGHTER), "no race yet"),
        (foundry(HUMAN, *[FIGHTER] * 21), "more than 20 classes"),
        (foundry(HUMAN, FIGHTER, FIGHTER), "same class twice"),
        (foundry(HUMAN, foundry_item("Bard", "class", levels=21)), "levels” has a value"),
    ],
)
def test_an_unusable_actor_is_refused_with_the_reason(document, message):
    with pytest.raises(Unreadable, match=message):
        Import(document)
