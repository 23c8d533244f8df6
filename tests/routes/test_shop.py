import pytest


@pytest.fixture
def shopper(player):
    player.change(Strength=16, Dexterity=10, HP=[12, 12])
    player.get("/shop")
    return player


def add(shopper, *items, quantity=1):
    for item in items:
        page = shopper.submit("/shop/cart", item=item, quantity=quantity)
    return page


def goods(page):
    return [name.text for name in page.soup.select(".goods b")]


def test_the_merchant_greets_lists_and_prompts_as_the_original_does(shopper):
    page = shopper.page
    assert goods(page)[:4] == [
        "1. sword",
        "2. dagger",
        "3. chalice of becoming",
        "4. orb of discovery",
    ]
    for line in ("Welcome to the Olde Tyme Merchant!", "Here is what we have for sale:"):
        assert line in page.text
    assert (
        page.soup.select_one("label[for=item]").text == "What would you like to buy (-1 to finish):"
    )
    assert "gear does not count" in page.text
    assert len(page.soup.select(".goods button[name=item]")) == len(goods(page))


def test_the_cart_runs_with_quantities_a_total_and_what_would_be_left(shopper):
    add(shopper, "1")
    page = add(shopper, "Dagger", quantity=3)
    assert page.worked
    assert page.mark("cart-total") == "2100"
    assert all(part in page.text for part in ("dagger ×3", "Total 21 gp", "79 gp would be left"))
    assert shopper.submit("/shop/cart/remove", fewer="dagger").mark("cart-total") == "1900"
    assert shopper.submit("/shop/cart/remove", remove="dagger").mark("cart-total") == "1500"


@pytest.mark.parametrize("answer", ["", "0", "-2", "9999", "1.5", "pie", "\x00", "٣" * 99])
def test_anything_else_says_what_can_be_entered(shopper, answer):
    page = add(shopper, answer)
    assert (page.status, page.mark("cart-total")) == (422, "0")
    assert "Enter a number from 1 to 194, the name of an item, or -1 to finish." in page.alert


def test_a_near_miss_gets_a_suggestion_and_keeps_what_was_typed(shopper):
    page = add(shopper, "sheild")
    assert "Did you mean shield?" in page.alert
    assert page.fields("/shop/cart")["item"] == "sheild"


@pytest.mark.parametrize("quantity", ["0", "-1", "1000", "lots"])
def test_a_quantity_out_of_bounds_is_refused(shopper, quantity):
    assert "from 1 to 999" in add(shopper, "1", quantity=quantity).alert


@pytest.mark.parametrize("finish", [("/shop/checkout", {}), ("/shop/cart", {"item": "-1"})])
def test_checkout_buys_the_cart_once_and_says_what_was_equipped(shopper, finish):
    path, typed = finish
    fields = add(shopper, "sword", "shield", "torch").fields(path, **typed)
    assert "Now equipped: sword; shield." in shopper.post(path, fields).text
    add(shopper, "dagger")
    assert shopper.post(path, fields).status == 409
    assert shopper.character["Inventory"] == ["sword", "shield", "torch"]
    assert shopper.character["Purse"] == 10_000 - 2501


def test_with_80_gp_and_an_85_gp_cart_nothing_is_bought(shopper):
    shopper.change(Purse=8000)
    add(shopper, "chain mail", "shield")
    page = shopper.submit("/shop/checkout")
    assert (page.status, page.mark("cart-total")) == (422, "8500")
    assert "5 gp is missing" in page.alert
    assert (shopper.character["Purse"], shopper.character["Inventory"]) == (8000, [])


def test_a_page_that_showed_another_hero_buys_nothing(shopper):
    fields = add(shopper, "sword").fields("/shop/checkout")
    shopper.roll_hero("Bolo")
    shopper.get("/shop")
    add(shopper, "dagger")
    assert "another hero" in shopper.post("/shop/checkout", fields).alert
    assert shopper.character["Inventory"] == []


def test_a_filter_keeps_the_numbers_and_outlasts_an_addition(shopper):
    assert goods(shopper.get("/shop?q=Chain+ma")) == ["50. chain mail"]
    assert goods(shopper.get("/shop?category=potions")) == ["58. potion of healing"]
    assert goods(add(shopper, "58")) == ["58. potion of healing"]


def test_the_merchant_warns_of_gear_that_would_not_suit(visitor):
    visitor.quick_hero(class_name="wizard")
    row = visitor.get("/shop").soup.select_one("#item-52").text
    assert "Not proficient" in row
    assert "needs Strength 15" in row


def test_the_cart_shows_armour_class_attack_and_load_before_and_after(shopper):
    text = add(shopper, "chain mail", "sword").text
    assert all(
        part in text for part in ("AC 10 to 16", "New: sword +5 (1d10+3)", "Load 0 lb to 58 lb")
    )


def test_the_cart_shows_every_attack_that_changes(shopper):
    add(shopper, "sword", "-1")
    text = " ".join(add(shopper, "shield").soup.select_one(".fitting").text.split())
    assert "Sword +5 (1d10+3) to +5 (1d8+5)" in text  # with the dueling style
    assert "unarmed" not in text


def test_the_cart_counts_what_is_in_its_bundles(shopper):
    assert "arrow ×20 (400 in all, 20 to a bundle)" in add(shopper, "arrows", quantity=20).text


def test_a_druid_is_warned_off_metal_and_not_dressed_in_it(visitor):
    visitor.quick_hero(class_name="druid")
    visitor.change(Purse=10_000)
    rows = visitor.get("/shop").soup.select(".goods li:has(em:-soup-contains('no druid will')) b")
    assert [row.text.partition(". ")[0] for row in rows] == [str(n) for n in range(45, 53)]
    assert "Not equipped: scale mail" in add(visitor, "scale mail", "-1").text


def picks(page):
    return [name.text for name in page.soup.select(".picks b")]


def test_the_merchant_leads_with_what_helps_and_can_be_had_together(shopper):
    assert picks(shopper.page) == ["chain mail", "shield", "war pick"]
    assert "AC 10 to 16" in shopper.page.soup.select_one(".picks").text
    add(shopper, *picks(shopper.page), "-1")
    assert shopper.character["Equipped"] == ["war pick", "chain mail", "shield"]
    assert picks(shopper.page) == []
    shopper.change(Purse=5000)
    assert picks(shopper.get("/shop")) == ["potion of healing"]


@pytest.mark.parametrize(
    ("class_name", "expected"),
    [
        ("wizard", ["potion of healing"]),
        ("ranger", ["arrow", "potion of healing"]),
    ],
)
def test_the_picks_suit_the_hero(visitor, class_name, expected):
    visitor.quick_hero(class_name=class_name)
    inventory = [name for name in visitor.character["Inventory"] if name != "arrow"]
    visitor.change(Purse=10_000, Inventory=inventory)
    assert picks(visitor.get("/shop")) == expected


def test_the_merchant_buys_back_at_half_price(shopper):
    shopper.change(Inventory=["sword"], Equipped=["sword"], Purse=0)
    shopper.get("/shop/sell")
    assert "for 7 gp 5 sp" in shopper.submit("/shop/sell", name="sword").text
    assert (shopper.character["Inventory"], shopper.character["Equipped"]) == ([], [])


def test_the_chalice_is_drunk_once(shopper):
    add(shopper, "3", "-1")
    assert "The dice show" in shopper.submit("/shop/chalice").text
    assert not shopper.page.forms("/shop/chalice")


def estimate_for(shopper, item):
    link = add(shopper, item).soup.select_one("a[data-odds]")["href"]
    return " ".join(shopper.get(link).soup.select_one("[data-estimate]").text.split())


@pytest.mark.slow
def test_the_carts_odds_have_their_own_address_and_are_the_same_on_every_reload(shopper):
    add(shopper, "sword", "-1")
    first = estimate_for(shopper, "chain mail")
    assert first in shopper.get("/shop/odds").text
    before, after = (
        int(figure.text[:-1].split()[-1])
        for figure in shopper.page.soup.select("[data-estimate] b")
    )
    assert after > before + 10
    assert "2,000 fights a side" in first


@pytest.mark.slow
def test_a_purchase_that_does_not_help_shows_no_clear_change(shopper):
    assert "no clear change" in estimate_for(shopper, "torch")
