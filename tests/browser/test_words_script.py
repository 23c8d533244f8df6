"""The word games in Chromium: letters.js and words.js."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Player, ScriptlessPlayer

# All in one task, so that no answer can arrive between two keys however slow the machine is.
PRESS = """keys => keys.forEach(key => document.body.dispatchEvent(
    new KeyboardEvent("keydown", {bubbles: true, ...(key.key ? key : {key})})))"""


@pytest.fixture
def new_page(new_player):
    return lambda kind=Player: new_player(kind).page


def make_list(page, words):
    page.goto("/lists/new")
    page.fill("#words", words)
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Get the class code").click()
    return page.get_attribute("[data-code]", "data-code")


def start(page, word="blacksmith"):
    page.goto(f"/class/{make_list(page, word)}")
    page.get_by_role("button", name="Play").click()
    page.wait_for_url("**/class/*")
    expect(page.locator("#keys")).to_be_visible()
    page.wait_for_load_state()
    return page


def expect_board(page, word, lives):
    expect(page.locator(".board")).to_have_attribute("data-word", word)
    expect(page.locator(".board")).to_have_attribute("data-lives", str(lives))


def test_fast_typing_loses_no_letter_and_stops_at_the_end(new_page):
    page = start(new_page())
    page.keyboard.type("zBlacksmithqx")
    expect_board(page, "BLACKSMITH", 5)
    expect(page.locator("#news")).to_be_focused()


def test_a_queued_letter_a_held_key_and_a_shortcut_are_not_guesses(new_page):
    page = start(new_page())
    held = [{"key": "q", flag: True} for flag in ("ctrlKey", "metaKey", "altKey", "repeat")]
    page.evaluate(PRESS, ["z", "b", "Z", "b", *held, "h"])
    expect_board(page, "B________H", 5)
    expect(page.locator("#announcer")).to_contain_text("B, blank, blank")


def test_a_key_that_is_no_letter_is_explained(new_player):
    player = new_player()
    player.expect_refusal(422)
    page = start(player.page)
    page.keyboard.press("3")
    expect(page.get_by_role("alert")).to_contain_text("one letter from A to Z")
    page.keyboard.press("b")
    expect_board(page, "B_________", 6)


def test_a_key_replaced_under_a_finger_still_counts(new_page):
    page = start(new_page())
    page.locator("#keys [value=h]").hover()
    page.mouse.down()
    page.keyboard.press("b")
    expect_board(page, "B_________", 6)
    page.mouse.up()
    expect_board(page, "B________H", 6)


def test_letter_keys_can_be_turned_off(new_page):
    page = start(new_page())
    page.uncheck("#instant")
    page.keyboard.press("z")
    page.fill("#letter", "b")
    page.keyboard.press("Enter")
    expect_board(page, "B_________", 6)
    expect(page.locator("#instant")).not_to_be_checked()
    page.get_by_role("button", name="Give up").click()
    start(page, "otter")
    expect(page.locator("#instant")).not_to_be_checked()


def test_enter_does_not_press_the_key_that_was_last_clicked(new_page):
    page = start(new_page())
    page.click("#keys [value=z]")
    expect_board(page, "__________", 5)
    page.wait_for_timeout(600)  # Sooner, the letter would be dropped as a double tap.
    page.keyboard.press("Enter")
    page.keyboard.press("b")
    expect_board(page, "B_________", 5)


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_the_letter_after_a_refused_one_is_accepted(new_player, kind):
    player = new_player(kind)
    player.expect_refusal(422)
    page = start(player.page)
    page.fill("#letter", "5")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("one letter")
    expect(page.locator("#letter")).to_be_focused()
    page.keyboard.type("b\n")
    expect_board(page, "B_________", 6)


def test_without_the_script_a_phone_shows_the_whole_game_and_typing_keeps_its_place(new_page):
    page = start(new_page(ScriptlessPlayer))
    page.fill("#letter", "b")
    page.keyboard.press("Enter")
    expect_board(page, "B_________", 6)
    expect(page.locator("#letter")).to_be_focused()
    page.click("#keys [value=z]")
    expect_board(page, "B_________", 5)
    page.reload()
    expect_board(page, "B_________", 5)
    for part in (".drawing", ".secret", ".lives", "#keys"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_private_link_opens_the_list_and_its_key_is_in_no_address(new_page):
    teacher, elsewhere, asked = new_page(), new_page(), []
    code = make_list(teacher, "otter")
    link = teacher.input_value("#private-link")
    elsewhere.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    elsewhere.goto(link)
    expect(elsewhere.locator("[data-code]")).to_have_text(code)
    assert link.partition("#")[2] not in " ".join([*asked, elsewhere.url])
