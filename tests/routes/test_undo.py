"""Undo takes back what was done at the table, a step at a time, and nothing else."""

import pytest

from app.web.undo import MAX_UNDO_STEPS
from tests.visitor import words

UNDO = "/character/undo"
DYING = {"HP": [20, 0]}


@pytest.fixture
def cleric(visitor):
    visitor.quick_hero(class_name="cleric", level=3)
    visitor.change(
        HP=[20, 9],
        Purse=5000,
        Spent={"slot 1": 1},
        Inventory=["mace", "dagger", "potion of healing"],
        Equipped=["mace"],
        Companions=[{"name": "Fang", "kind": "wolf", "damage": 0}],
    )
    visitor.get("/character")
    return visitor


def offered(page):
    button = page.soup.select_one(".dock #undo")
    return button and words(button)


@pytest.mark.parametrize(
    ("state", "path", "typed", "label"),
    [
        ({}, "damage", {"amount": 3}, "3 damage"),
        ({}, "damage", {"amount": 99}, "99 damage"),
        ({}, "heal", {"amount": 3}, "healing 3"),
        ({}, "temporary", {"amount": 3}, "3 temporary hit points"),
        ({}, "spend", {"pool": "slot 2"}, "using level 2 slots (1)"),
        ({}, "restore", {"pool": "slot 1"}, "regaining level 1 slots (1)"),
        ({}, "rest/long", {}, "the long rest"),
        ({}, "coins/pay", {"amount": 2}, "paying 2 gp"),
        ({}, "item", {"item": "club"}, "adding club"),
        ({}, "drop", {"item": "mace"}, "dropping mace"),
        ({}, "notes", {"notes": "Owes Bo"}, "the change to the notes"),
        ({}, "companions/damage", {"points": 4}, "4 damage to Fang"),
        (DYING, "death-save", {"face": 20}, "the death save of 20"),
    ],
)
def test_a_change_is_named_and_undone_where_it_was_made(cleric, state, path, typed, label):
    cleric.change(**state)
    before = cleric.character
    fields = cleric.get("/character").fields(f"/character/{path}", **typed)
    made_at = cleric.client.post(f"/character/{path}", data=fields).location
    page = cleric.get("/character")
    assert (offered(page), cleric.character != before) == (f"Undo {label}", True)
    assert cleric.client.post(UNDO, data=page.fields(UNDO)).location == made_at
    assert (cleric.character, cleric.save["adventure"]["marks"]) == (before, [])


@pytest.mark.slow
def test_undo_goes_back_step_by_step_as_far_as_its_limit(cleric):
    for _ in range(MAX_UNDO_STEPS + 1):
        cleric.submit("/character/coins/pay", amount=1)
    purses = []
    while offered(cleric.page):
        cleric.submit(UNDO)
        purses.append(cleric.character["Purse"])
    assert purses == list(range(5000 - 100 * MAX_UNDO_STEPS, 5000, 100))


def test_undo_stops_at_a_purchase(cleric):
    cleric.submit("/character/damage", amount=1)
    cleric.get("/shop")
    cleric.submit("/shop/cart", item="club")
    cleric.submit("/shop/checkout")
    bought = cleric.character
    assert not offered(cleric.get("/character"))
    cleric.submit("/character/damage", amount=2)
    assert not offered(cleric.submit(UNDO))
    assert cleric.character == bought


def test_undo_stops_at_a_fight_even_one_that_changed_nothing(cleric):
    cleric.submit("/character/heal", amount=5)
    with cleric.session() as session:
        session["adventure"]["fights"] += 1
    assert not offered(cleric.get("/character"))


def test_a_second_press_undoes_no_second_step(cleric):
    cleric.submit("/character/damage", amount=1)
    fields = cleric.submit("/character/damage", amount=2).fields(UNDO)
    cleric.post(UNDO, fields)
    assert (cleric.post(UNDO, fields).status, cleric.character["HP"]) == (409, [20, 8])


def test_each_hero_has_their_own_steps(cleric):
    first = cleric.save["adventure"]["id"]
    cleric.submit("/character/damage", amount=1)
    assert not offered(cleric.quick_hero("Bert"))
    cleric.submit("/character/damage", amount=2)
    fields = cleric.page.fields("/character/notes") | {"hero": first, "switch_back": "y"}
    del fields["turn"]
    assert offered(cleric.post("/character/notes", fields)) == "Undo 1 damage"


def test_undoing_the_taverns_dice_is_an_edit_however_far_back_one_goes(cleric):
    cleric.submit("/character/damage", amount=1)
    cleric.submit("/character/potion", item="potion of healing")
    assert cleric.save["adventure"]["marks"] == []
    cleric.submit(UNDO)
    cleric.submit(UNDO)
    assert (cleric.character["HP"], cleric.save["adventure"]["marks"]) == ([20, 9], ["edited"])
