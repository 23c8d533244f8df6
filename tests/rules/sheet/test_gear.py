from functools import partial

import pytest

from app.rules.content import SRD
from app.rules.core.money import coins
from app.rules.core.refusal import Refusal
from app.rules.sheet.auto_equip import equip_if_better
from app.rules.sheet.gear import (
    add_item,
    ammunition_left,
    cautions,
    equip,
    remove_item,
    spend_ammunition,
    stacks_of,
    unequip,
)
from app.rules.sheet.sheet import sheet_of
from tests.rules.characters import hero


def stack_labels(character):
    return [stack.label for stack in stacks_of(SRD, character)]


def test_two_bundles_of_arrows_are_40_arrows_2_gp_and_2_lb():
    archer = hero()
    add_item(SRD, archer, "Arrow", 2)
    assert (
        stack_labels(archer),
        coins(2 * SRD.items["arrow"].price),
        sheet_of(SRD, archer).load,
    ) == (
        ["40 arrows"],
        "2 gp",
        2,
    )


def test_430_copper_is_4_gp_3_sp():
    assert coins(430) == "4 gp 3 sp"


def test_stacks_group_items_and_keeps_a_keepsake_as_it_was_written():
    character = hero(gear=["dagger", "dagger"])
    add_item(SRD, character, "  Gran's   Spoon ")
    assert stack_labels(character) == ["dagger ×2", "Gran's Spoon"]


def test_an_emptied_bundle_leaves_the_inventory():
    archer = hero(Inventory=["arrow", "arrow"])
    spend_ammunition(SRD, archer, "arrow", 19)
    spend_ammunition(SRD, archer, "arrow", 20)
    assert (archer["Inventory"], archer["Spent"], stack_labels(archer)) == (
        ["arrow"],
        {"arrow": 19},
        ["1 arrow"],
    )
    with pytest.raises(Refusal):
        spend_ammunition(SRD, archer, "arrow", 2)
    spend_ammunition(SRD, archer, "arrow", 1)
    assert (archer["Inventory"], archer["Spent"], ammunition_left(SRD, archer, "arrow")) == (
        [],
        {},
        0,
    )


def test_removing_an_item_takes_a_spare_first_and_forgets_its_shots():
    character = hero(
        Inventory=["dagger", "dagger", "arrow"], Equipped=["dagger"], Spent={"arrow": 3}
    )
    remove_item(SRD, character, "dagger")
    assert character["Equipped"] == ["dagger"]
    remove_item(SRD, character, "dagger")
    remove_item(SRD, character, "arrow")
    assert (character["Inventory"], character["Equipped"], character["Spent"]) == ([], [], {})


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        (partial(add_item, SRD), (" ",)),
        (partial(add_item, SRD), ("x" * 81,)),
        (partial(add_item, SRD), ("torch", 0)),
        (partial(add_item, SRD), ("torch", 10**9)),
        (partial(remove_item, SRD), ("mace", 2)),
        (partial(remove_item, SRD), ("mace", -1)),
        (partial(equip, SRD), ("mace",)),
        (partial(equip, SRD), ("maul",)),
        (partial(equip, SRD), ("torch",)),
        (partial(unequip, SRD), ("torch",)),
    ],
)
def test_a_refused_action_changes_nothing(action, arguments):
    character = hero(Inventory=["mace", "torch"], Equipped=["mace"])
    with pytest.raises(Refusal):
        action(character, *arguments)
    assert (character["Inventory"], character["Equipped"]) == (["mace", "torch"], ["mace"])


def test_equipping_puts_away_whatever_is_in_the_way():
    character = hero(gear=["hide armor", "mace", "shield"])
    character["Inventory"] += ["maul", "ring mail"]
    assert (equip(SRD, character, "maul"), equip(SRD, character, "ring mail")) == (
        ["shield"],
        ["hide armor"],
    )
    unequip(SRD, character, "mace")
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
        line.split(":")[0] for line in cautions(SRD, hero(race, class_name), SRD.items[name])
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
    add_item(SRD, character, name)
    assert equip_if_better(SRD, character, name) is better
    assert character["Equipped"].count(name) == gear.count(name) + better


def test_a_better_weapon_goes_first():
    character = hero(gear=["club"], Strength=14)
    add_item(SRD, character, "maul")
    equip_if_better(SRD, character, "maul")
    assert character["Equipped"] == ["maul", "club"]
