import pytest

from app.rules.content.srd51.items import ITEMS
from app.rules.core.money import coins
from app.rules.core.refusal import Refusal
from app.rules.sheet.gear import (
    add_item,
    ammunition_left,
    cautions,
    equip,
    equip_if_better,
    remove_item,
    spend_ammunition,
    stacks_of,
    unequip,
)
from app.rules.sheet.sheet import sheet_of
from tests.rules.characters import hero


def labels(character):
    return [stack.label for stack in stacks_of(character)]


def test_two_bundles_of_arrows_are_40_arrows_2_gp_and_2_lb():
    archer = hero()
    add_item(archer, "Arrow", 2)
    assert (labels(archer), coins(2 * ITEMS["arrow"].price), sheet_of(archer).load) == (
        ["40 arrows"],
        "2 gp",
        2,
    )


def test_430_copper_is_4_gp_3_sp():
    assert coins(430) == "4 gp 3 sp"


def test_the_tally_gathers_items_and_keeps_a_keepsake_as_it_was_written():
    character = hero(gear=["dagger", "dagger"])
    add_item(character, "  Gran's   Spoon ")
    assert labels(character) == ["dagger ×2", "Gran's Spoon"]


def test_an_emptied_bundle_leaves_the_inventory():
    archer = hero(Inventory=["arrow", "arrow"])
    spend_ammunition(archer, "arrow", 19)
    spend_ammunition(archer, "arrow", 20)
    assert (archer["Inventory"], archer["Spent"], labels(archer)) == (
        ["arrow"],
        {"arrow": 19},
        ["1 arrow"],
    )
    with pytest.raises(Refusal):
        spend_ammunition(archer, "arrow", 2)
    spend_ammunition(archer, "arrow", 1)
    assert (archer["Inventory"], archer["Spent"], ammunition_left(archer, "arrow")) == ([], {}, 0)


def test_removing_an_item_takes_a_spare_first_and_forgets_its_shots():
    character = hero(
        Inventory=["dagger", "dagger", "arrow"], Equipped=["dagger"], Spent={"arrow": 3}
    )
    remove_item(character, "dagger")
    assert character["Equipped"] == ["dagger"]
    remove_item(character, "dagger")
    remove_item(character, "arrow")
    assert (character["Inventory"], character["Equipped"], character["Spent"]) == ([], [], {})


@pytest.mark.parametrize(
    ("move", "arguments"),
    [
        (add_item, (" ",)),
        (add_item, ("x" * 81,)),
        (add_item, ("torch", 0)),
        (add_item, ("torch", 10**9)),
        (remove_item, ("mace", 2)),
        (remove_item, ("mace", -1)),
        (equip, ("mace",)),
        (equip, ("maul",)),
        (equip, ("torch",)),
        (unequip, ("torch",)),
    ],
)
def test_a_refused_move_changes_nothing(move, arguments):
    character = hero(Inventory=["mace", "torch"], Equipped=["mace"])
    with pytest.raises(Refusal):
        move(character, *arguments)
    assert (character["Inventory"], character["Equipped"]) == (["mace", "torch"], ["mace"])


def test_equipping_puts_away_whatever_is_in_the_way():
    character = hero(gear=["hide armor", "mace", "shield"])
    character["Inventory"] += ["maul", "ring mail"]
    assert (equip(character, "maul"), equip(character, "ring mail")) == (["shield"], ["hide armor"])
    unequip(character, "mace")
    assert character["Equipped"] == ["maul", "ring mail"]


@pytest.mark.parametrize(
    ("race", "class_name", "name", "expected"),
    [
        ("human", "fighter", "longsword", []),
        ("human", "wizard", "torch", []),
        ("human", "wizard", "longsword", ["Not proficient"]),
        ("gnome", "fighter", "greatsword", ["Too heavy for a small hero"]),
        ("human", "rogue", "plate armor", ["Not proficient", "Not strong enough"]),
    ],
)
def test_cautions_say_why_an_item_would_serve_badly(race, class_name, name, expected):
    assert [
        line.split(":")[0] for line in cautions(hero(race, class_name), ITEMS[name])
    ] == expected


@pytest.mark.parametrize(
    ("class_name", "gear", "name", "better"),
    [
        ("fighter", ["leather armor"], "chain mail", True),
        ("fighter", ["chain mail"], "leather armor", False),
        ("fighter", ["chain mail"], "plate armor", False),
        ("fighter", ["longsword"], "shield", True),
        ("fighter", ["greatsword"], "shield", False),
        ("fighter", ["longsword", "shield"], "greatsword", False),
        ("fighter", ["club"], "greatsword", True),
        ("fighter", ["greatsword"], "club", False),
        ("fighter", [], "longbow", False),
        ("rogue", ["shortsword"], "shortsword", True),
        ("wizard", [], "leather armor", False),
        ("sorcerer", [], "torch", False),
    ],
)
def test_only_what_is_plainly_better_is_equipped(class_name, gear, name, better):
    character = hero("human", class_name, gear=gear, Strength=14)
    add_item(character, name)
    assert equip_if_better(character, name) is better
    assert character["Equipped"].count(name) == gear.count(name) + better


def test_a_better_weapon_goes_first():
    character = hero(gear=["club"], Strength=14)
    add_item(character, "maul")
    equip_if_better(character, "maul")
    assert character["Equipped"] == ["maul", "club"]
