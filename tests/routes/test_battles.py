import pytest

from app.rules.adventure import battles
from tests.scripted import Script
from tests.visitor import words


def enter_pit(visitor, monster="goblin", **typed):
    visitor.get("/combat")
    return visitor.submit("/combat/start", opponent=monster, count=typed.pop("count", 1), **typed)


def play(visitor, *faces, **orders):
    visitor.app.config["DICE"] = Script(*faces)
    return visitor.submit("/combat/round", **orders)


@pytest.fixture
def fighter(visitor):
    visitor.quick_hero()
    return visitor


def test_each_option_shows_its_chance_and_damage_and_a_good_one_is_selected(fighter):
    page = enter_pit(fighter, "orc")
    assert words(page.soup.select_one("#play")) == "Longsword 65% to hit, 1d8+5 slashing"
    assert {"dodge", "hide", "flee"} <= {it["value"] for it in page.soup.select(".more button")}


def test_one_press_plays_a_round_with_the_arithmetic_beside_it(fighter):
    enter_pit(fighter, "orc")
    page = play(fighter, 10, 10, 14, 3, 2, action="longsword")
    assert page.mark("round") == "1"
    assert "d20 (14) + 5 = 19 against AC 13: a hit Damage: d8 (3) + 5 = 8 slashing" in page.text
    assert "hit points: 15 \N{MINUS SIGN} 8 = 7" in page.text


def test_orders_that_are_left_out_are_the_suggested_ones(fighter):
    fields = enter_pit(fighter, "ogre").fields("/combat/round")
    hidden = {name: fields[name] for name in ("csrf_token", "hero", "turn")}
    assert "longsword" in fighter.post("/combat/round", hidden).soup.select_one(".log").text


def test_a_shield_bought_a_moment_ago_raises_the_armour_class_that_is_attacked(fighter):
    fighter.change(Inventory=["chain mail"], Equipped=["chain mail"])
    fighter.get("/shop")
    fighter.submit("/shop/cart", item="shield")
    fighter.submit("/shop/checkout")
    enter_pit(fighter, "rat")
    assert "17 against AC 18: a miss" in play(fighter, 1, 20, 17, 1).text


@pytest.mark.parametrize(
    "orders", [{"action": "fireball"}, {"bonus": "rage"}, {"target": "0"}, {"target": "x"}]
)
def test_an_illegal_order_gets_a_message_and_costs_no_turn(fighter, orders):
    enter_pit(fighter)
    before = fighter.save
    page = fighter.submit("/combat/round", **orders)
    assert (page.status, bool(page.alert), page.mark("round")) == (422, True, "0")
    assert fighter.save == before


def test_a_win_pays_the_monsters_xp_and_keeps_what_was_used_up(visitor):
    visitor.quick_hero(class_name="ranger")
    enter_pit(visitor)
    assert play(visitor, 20, 1, 19, 8, action="longbow", bonus="").mark("result") == "won"
    assert (visitor.character["XP"], visitor.character["Spent"]) == (50, {"arrow": 1})


def test_a_potion_is_drunk_and_gone(fighter):
    fighter.change(HP=[12, 2], Inventory=["potion of healing"], Equipped=[])
    enter_pit(fighter, "rat")
    play(fighter, 20, 1, 3, 4, 1, action="potion of healing", bonus="")
    assert (fighter.character["HP"], fighter.character["Inventory"]) == ([12, 11], [])


def test_the_pit_kills_and_takes_no_surrender(fighter):
    fields = enter_pit(fighter, "troll", count=4).fields("/combat/finish")
    assert "no surrender" in fighter.post("/combat/yield", fields).alert
    fighter.change(HP=[2, 2])
    assert fighter.submit("/combat/finish").mark("result") == "lost"
    assert fighter.character["Dead"]


def test_the_first_hireling_is_free_and_fights_beside_the_hero(fighter):
    fighter.get("/inn")
    fighter.submit("/inn/hire", kind="guard")
    assert fighter.character["Purse"] == 1500
    assert "is missing" in fighter.submit("/inn/hire", kind="scout").alert
    assert "Your guard" in enter_pit(fighter, hireling="y").text


def test_mage_armor_outlasts_the_fight_until_a_nights_sleep(visitor):
    visitor.quick_hero(class_name="wizard")
    enter_pit(visitor, "rat")
    play(visitor, 20, 1, 19, 10, action="fire bolt", bonus="mage armor (level 1)")
    assert visitor.character["Conditions"] == ["mage armor"]
    visitor.get("/inn")
    visitor.submit("/inn")
    assert visitor.character["Conditions"] == []


def test_a_practice_bout_never_calls_the_hero_dead(fighter):
    fighter.change(HP=[2, 2])
    with fighter.session() as session:
        battles.start(session.hero, ["troll"] * 4, None, "practice")
    fighter.get("/combat")
    page = fighter.submit("/combat/finish")
    assert "Aka is beaten" in page.text
    assert "Aka is dead" not in page.text


def test_a_wand_casts_in_a_battle_and_its_charges_are_spent(fighter):
    wand = "wand of magic missiles"
    fighter.change(Inventory=[wand], Equipped=[wand], HP=[90, 90])
    enter_pit(fighter, "ogre")
    page = fighter.submit("/combat/round", action=f"magic missile (level 3) from the {wand}")
    assert "casts magic missile" in page.text
    assert (fighter.character["Inventory"], fighter.character["Spent"]) == ([wand], {wand: 3})
