"""In the shop, the town and the dungeon, a page does what it shows and loses nothing."""

import pytest

from app.rules.core.money import GP
from tests.routes.test_dungeon import open_a
from tests.rules.adventure.dungeon.helpers import place_door
from tests.visitor import filled, words

ITEM_KEYS = ("Inventory", "Equipped", "Spent", "Purse")


@pytest.fixture
def fighter(visitor):
    visitor.quick_hero(level=3)
    visitor.change(Purse=1000 * GP)
    return visitor


def fill_cart(visitor, *items):
    visitor.get("/shop")
    for item in items:
        visitor.submit("/shop/cart", item=item)
    return visitor.page


def carry(visitor, *items):
    visitor.change(Inventory=list(items), Equipped=list(items))


def belongings(visitor):
    character = visitor.character
    return {key: sorted(it) if isinstance(it := character[key], list) else it for key in ITEM_KEYS}


def enter_dungeon(visitor, **chosen):
    visitor.get("/dungeon")
    return visitor.submit("/dungeon/enter", **chosen)


@pytest.mark.parametrize(
    ("path", "typed"), [("/shop/checkout", {}), ("/shop/cart", {"item": "-1"})]
)
def test_checkout_buys_only_the_cart_that_was_shown(fighter, path, typed):
    older = fill_cart(fighter, "dagger").fields(path, **typed)
    fighter.post("/shop/cart", fighter.page.fields("/shop/checkout") | {"item": "3"})
    page = fighter.post(path, older)
    assert (page.status, fighter.character["Purse"]) == (409, 1000 * GP)
    assert "cart has changed" in page.alert
    assert "Bought, for 92 gp" in fighter.submit(path, **typed).text


def test_a_form_with_no_fingerprint_still_checks_out(fighter):
    fields = fill_cart(fighter, "dagger").fields("/shop/checkout")
    del fields["cart"]
    assert "Bought, for 2 gp" in fighter.post("/shop/checkout", fields).text


def test_a_hireling_shown_as_free_is_never_charged_for(fighter):
    older = fighter.get("/inn").fields("/inn/hire", kind="guard")
    enter_dungeon(fighter, hireling="mastiff")
    fighter.submit("/dungeon/climb")
    assert "price has changed" in fighter.post("/inn/hire", older).alert
    assert fighter.character["Purse"] == 1000 * GP
    assert fighter.save["adventure"]["hireling"]["kind"] == "mastiff"


@pytest.mark.parametrize(
    ("room", "path", "dead"),
    [("/inn", "/inn", False), ("/dungeon", "/dungeon/sleep", False), ("/temple", "/temple", True)],
)
def test_a_price_that_follows_the_purse_is_the_one_shown(fighter, room, path, dead):
    fighter.change(Purse=0, HP=[20, 0 if dead else 5], Dead=dead)
    with fighter.session() as session:
        session["adventure"]["raisings"] = 1
    older = fighter.get(room).fields(path)
    fighter.change(Purse=100 * GP)
    assert (fighter.post(path, older).status, fighter.character["Purse"]) == (409, 100 * GP)
    assert fighter.submit(path).worked


def test_striking_out_takes_only_the_entry_shown_and_can_be_undone(fighter):
    extras = [{"kind": "feature", "name": name, "text": "Long."} for name in ("Luck", "Grit")]
    fighter.change(Extras=extras)
    older = fighter.get("/character").fields("/character/extras/remove", index=0)
    del older["turn"]
    fighter.post("/character/extras/remove", older)
    assert fighter.post("/character/extras/remove", older).status == 409
    assert fighter.submit("/character/undo").worked
    assert fighter.character["Extras"] == extras


@pytest.mark.parametrize("item", ["shield +1", "arrow", "a lock of hair"])
def test_a_drop_is_undone_once_and_is_no_edit(fighter, item):
    inventory = ["shield +1", "arrow", "a lock of hair"]
    fighter.change(Inventory=inventory, Equipped=["shield +1"], Spent={"arrow": 7})
    before = belongings(fighter)
    fighter.get("/character")
    page = fighter.submit("/character/drop", item=item)
    assert item not in fighter.character["Inventory"]
    assert page.soup.select_one("#undo").text == f"Undo dropping {item}"
    assert not fighter.submit("/character/undo").forms("/character/undo")
    again = fighter.post("/character/undo", fighter.page.fields("/character/notes"))
    assert "nothing to undo" in again.alert
    assert (belongings(fighter), fighter.save["adventure"]["marks"]) == (before, [])


def test_a_sale_is_bought_back_once_at_the_same_price(fighter):
    carry(fighter, "cloak of protection")
    before = belongings(fighter)
    fighter.get("/shop/sell")
    fields = fighter.submit("/shop/sell", name="cloak of protection").fields("/shop/buy-back")
    fields = {"csrf_token": fields["csrf_token"], "name": "cloak of protection"}
    purse = fighter.character["Purse"]
    fighter.change(Purse=0)
    assert "is missing" in fighter.post("/shop/buy-back", fields).alert
    fighter.change(Purse=purse)
    assert fighter.submit("/shop/buy-back", name="cloak of protection").worked
    assert "no longer has" in fighter.post("/shop/buy-back", fields).alert
    assert belongings(fighter) == before


def hire(visitor, kind):
    form = visitor.get("/inn").soup.select_one(f"[name=kind][value={kind}]").find_parent("form")
    return visitor.post("/inn/hire", filled(form) | {"kind": kind})


def test_a_hireling_who_is_replaced_or_dismissed_rejoins_for_nothing(fighter):
    hire(fighter, "scout")
    assert "The scout waits here" in hire(fighter, "mastiff").text
    purse = fighter.character["Purse"]
    fighter.submit("/inn/dismiss")
    for kind in ("scout", "mastiff"):
        assert hire(fighter, kind).worked
        assert fighter.save["adventure"]["hireling"]["kind"] == kind
    twice = fighter.post("/inn/hire", fighter.page.fields("/inn/dismiss") | {"kind": "mastiff"})
    assert "already with you" in twice.alert
    assert (fighter.character["Purse"], fighter.save["adventure"]["waiting"]) == (purse, ["scout"])


@pytest.mark.parametrize("hireling", ["mastiff", ""])
@pytest.mark.parametrize("path", ["/dungeon/outfit", "/dungeon/sleep", "/dungeon/copy"])
def test_the_gates_other_buttons_keep_the_hireling_and_the_floor(visitor, path, hireling):
    if path == "/dungeon/outfit":
        visitor.roll_hero()
        visitor.change(XP=900)
    else:
        visitor.quick_hero(level=3)
        visitor.change(HP=[20, 5])
    visitor.get("/dungeon")
    page = visitor.submit(path, hireling=hireling, floor=2)
    fields = page.fields("/dungeon/enter")
    assert (page.worked, fields["hireling"], fields["floor"]) == (True, hireling, "2")


def test_a_run_is_abandoned_only_from_town(fighter):
    fields = enter_dungeon(fighter, floor=3).fields("/dungeon/climb")
    assert "must climb up" in fighter.post("/dungeon/abandon", fields).alert
    fighter.submit("/dungeon/climb")
    assert not fighter.submit("/dungeon/abandon").forms("/dungeon/abandon")
    assert "The Cellars" in fighter.submit("/dungeon/enter", floor=1).text


def test_the_cost_of_a_defeat_is_shown_before_the_risk(fighter):
    fighter.change(Purse=27 * GP)
    cost = words(fighter.get("/dungeon").soup.select_one("[data-defeat-cost]"))
    assert cost == "Of your 27 gp, that is 16 gp on floor 1, 27 gp on floor 2, 27 gp on floor 3."
    enter_dungeon(fighter, floor=2)
    with fighter.session() as session:
        place_door(session["adventure"]["run"], "fight")
        session["adventure"]["raisings"] = 1
    assert "Losing a fight costs 27 gp" in fighter.get("/dungeon").text
    assert "Of your 27 gp, that is 27 gp." in fighter.submit("/dungeon/climb").text
    assert "raise you for 13 gp 5 sp" in fighter.get("/combat").text


def test_the_cart_and_the_pack_count_mage_armor(visitor):
    visitor.quick_hero(class_name="wizard")
    visitor.change(Dexterity=14, Conditions=["mage armor"])
    assert "AC 15 " in fill_cart(visitor, "dagger").text
    assert "AC 15:" in enter_dungeon(visitor).text


@pytest.mark.parametrize(
    ("held", "bought", "warning", "receipt"),
    [
        ("shield", "greatsword", *["Not equipped: greatsword, with your shield in the way."] * 2),
        ("longbow", "shield", "Puts away your longbow.", "Put away: longbow."),
    ],
)
def test_the_shop_says_what_a_shield_conflicts_with(fighter, held, bought, warning, receipt):
    carry(fighter, "longsword", held)
    assert warning in fill_cart(fighter, bought).text
    assert receipt in fighter.submit("/shop/checkout").text


def test_a_found_shield_says_what_it_puts_away(fighter):
    carry(fighter, "longsword", "longbow")
    enter_dungeon(fighter)
    open_a(fighter, "treasure", item="shield +1")
    assert "in place of your longbow" in fighter.submit("/dungeon/plunder", choice="item").text


@pytest.mark.parametrize(
    ("hp", "spent", "helps"),
    [
        (5, {"hit dice": 3}, False),
        (20, {}, False),
        (5, {"hit dice": 2}, True),
        (5, {"hit dice": 3, "second wind": 1}, True),
    ],
)
def test_a_camp_is_not_used_up_on_a_rest_that_gives_nothing(fighter, hp, spent, helps):
    fighter.change(HP=[20, hp], Spent=spent)
    enter_dungeon(fighter)
    assert bool(open_a(fighter, "rest").soup.select("[value=rest]")) == helps
    page = fighter.submit("/dungeon/camp", choice="rest")
    assert (page.worked, bool(page.forms("/dungeon/camp"))) == (helps, not helps)


@pytest.mark.parametrize(("hp", "status"), [(200, 422), (100, 200)])
def test_a_potion_is_not_drunk_in_a_fight_at_full_health(fighter, hp, status):
    fighter.change(HP=[200, hp], Inventory=["potion of healing"], Equipped=[])
    fighter.get("/combat")
    fighter.submit("/combat/start", opponent="rat")
    action = fighter.page.soup.select_one("[name=action][value*=potion]")["value"]
    assert fighter.submit("/combat/round", action=action, bonus="").status == status
    assert bool(fighter.character["Inventory"]) == (hp == 200)


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("/character/spend", {"pool": "slot 1"}),
        ("/character/restore", {"pool": "slot 1"}),
        ("/character/shoot", {"item": "arrow"}),
    ],
)
def test_the_dead_spend_nothing(visitor, path, typed):
    visitor.quick_hero(class_name="wizard")
    visitor.change(HP=[8, 0], Dead=True, Spent={"slot 1": 1}, Inventory=["arrow"], Equipped=[])
    visitor.get("/character")
    assert "is dead" in visitor.submit(path, **typed).alert
    assert visitor.character["Spent"] == {"slot 1": 1}


def test_the_sheet_marks_the_rolls_that_an_untrained_shield_hampers(visitor):
    visitor.quick_hero(class_name="wizard")
    carry(visitor, "shield")
    marked = visitor.get("/character").soup.select("details:has(.disadvantage)")
    names = {words(it.summary).split()[0] for it in marked}
    skills = {"Acrobatics", "Athletics", "Sleight", "Stealth"}
    assert names == {"Initiative", "Strength", "Dexterity", *skills}
    assert all("Disadvantage from shield." in words(it) for it in marked)
