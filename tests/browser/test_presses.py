"""A double tap does one thing, and different presses all count: taps.js and moves.js."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import DUEL, SCENES, Scene, built, change, do, rolled, stage

PACK = ["club", "dagger", "scale mail"]
SELLING = Scene("/shop/sell", (rolled, change(Inventory=PACK, Equipped=[])))
CLUB_IN_CART = Scene("/shop", (rolled, do("/shop", "/shop/cart", item="club")))


@pytest.fixture
def on_a_phone(visitor, new_player):
    def arrive(scene):
        player = stage(scene, visitor, new_player, has_touch=True)
        expect(player.find(".tap-guard")).to_have_count(0)
        player.slow_down()
        return player

    return arrive


def centre_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def count_presses(page):
    """Count the clicks that reach a button or a link from now on, in ``window.presses``."""
    page.evaluate("""() => {
        window.presses = 0;
        addEventListener("click", event => presses += Boolean(event.target.closest("a, button")));
    }""")


@pytest.mark.parametrize(
    ("scene", "button"),
    [
        (SELLING, "Sell club"),
        (SCENES["full cart"], "Remove torch"),
        (CLUB_IN_CART, "Check out"),
        (SCENES["snowman menu"], "Play the daily word"),
        (SCENES["hangman over"], "Play again"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_second_tap_reaches_nothing_before_the_answer_or_just_after(on_a_phone, scene, button):
    player = on_a_phone(scene)
    page, spot = player.page, centre_of(player.control(button))
    stop_the_clock(page)
    with player.answered():
        page.touchscreen.tap(*spot)
    count_presses(page)
    page.touchscreen.tap(*spot)
    assert page.evaluate("presses") == 0
    assert page.evaluate("spot => document.elementFromPoint(...spot).className", spot) == (
        "tap-guard"
    )
    page.clock.run_for(400)
    expect(player.find(".tap-guard")).to_have_count(0)


def test_a_late_answer_is_guarded_too_and_then_the_spot_works_again(on_a_phone, visitor):
    player = on_a_phone(SELLING)
    page, spot = player.page, centre_of(player.control("Sell club"))
    stop_the_clock(page)
    with player.answered(), player.unanswered():
        page.touchscreen.tap(*spot)
        page.clock.run_for(1000)
        page.touchscreen.tap(*spot)
        page.clock.run_for(1000)
    expect(player.find(".tap-guard")).to_have_count(1)
    page.clock.run_for(400)
    player.press("Sell dagger")
    assert visitor.character["Inventory"] == ["scale mail"]


def test_rounds_of_a_duel_can_be_pressed_ahead_but_a_double_tap_is_one(on_a_phone, visitor):
    player = on_a_phone(Scene("/combat", DUEL))
    with visitor.session() as session:
        session["adventure"]["fight"]["state"]["rival"]["HP"] = [99, 99]
    page, spot = player.page, centre_of(player.find("#play"))
    stop_the_clock(page)
    with player.unanswered():
        for pause in (200, 200, 400, 400):
            page.touchscreen.tap(*spot)
            page.clock.run_for(pause)
    expect(player.find(".waiting")).to_have_count(0)
    assert player.mark("round") == "3"


def test_runes_tapped_and_typed_ahead_of_the_answers_all_count(on_a_phone, visitor):
    player = on_a_phone(SCENES["rune lock"])
    with visitor.session() as session:
        session["adventure"]["run"]["visit"]["lock"]["puzzle"]["word"] = "labyrinth"
    with player.unanswered():
        for letter in "la":
            player.find(f"#keys [value={letter}]").tap()
        player.page.keyboard.type("By")
        expect(player.find(".waiting")).to_have_count(4)
    expect(player.find(".runes")).to_have_attribute("data-runes", "LABY_____")


def test_two_slots_and_then_a_form_that_loads_a_page_all_count(on_a_phone, visitor):
    player = on_a_phone(Scene("/character#magic", (built("wizard", 3),)))
    xp = visitor.character["XP"]
    with player.unanswered():
        player.control("Use: level 2 slot").tap()
        player.control("Use: level 1 slot").tap()
        player.control("Notes").tap()
        player.write("#xp", "7")
        player.control("Add XP").tap()
    expect(player.find("#experience")).to_contain_text(f"{xp + 7} XP")
    expect(player.find("#spells .count b")).to_have_text(["3", "1"])


def test_a_press_that_waited_never_acts_on_what_it_did_not_show(on_a_phone, visitor):
    player = on_a_phone(SCENES["arena"])
    player.expect_refusal(409)
    with player.unanswered():
        player.find("[form=calling]").tap()
        player.find(".dock .primary").first.tap()
    expect(player.find("#problems")).to_contain_text("out of date")
    assert not visitor.save["adventure"]["fight"]
