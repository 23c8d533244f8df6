"""Other alphabets on a real keyboard and a small screen, and the spoken word."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_words_script import PRESS, expect_board, start

# A test machine has no voices, so these stand in and note what they are asked to say.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
    {name: "far", lang: "ru-RU"}, {name: "near", lang: "ru_RU", localService: true}];
speechSynthesis.speak = ({text, voice}) => said.push([text, voice.name]);
"""


@pytest.fixture
def page(new_player):
    return new_player().page


def test_a_cyrillic_layout_guesses_and_its_33_keys_fit_a_phone(page):
    start(page, "белый медведь")
    page.evaluate(PRESS, ["Е", "й", "я"])
    expect_board(page, "_Е__Й _Е__Е__", 5)
    assert page.viewport_size == {"width": 360, "height": 640}
    for part in (".drawing", ".secret", ".lives", "#keys"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_turkish_capital_i_is_dotless(page):
    start(page, "ışık")
    page.keyboard.press("I")
    expect_board(page, "I_I_", 6)


def test_altgr_and_option_type_letters(page):
    start(page, "żółw")
    altgr = {"key": "ł", "ctrlKey": True, "altKey": True, "modifierAltGraph": True}
    page.evaluate(PRESS, [altgr, {"key": "ż", "altKey": True}])
    expect_board(page, "Ż_Ł_", 6)


@pytest.mark.parametrize("composes", [True, False])
def test_a_dead_key_and_its_letter_are_one_guess(page, composes):
    start(page, "σκύλος")
    page.evaluate(PRESS, ["Dead"])
    if composes:
        accent = {"text": "΄", "selectionStart": 1, "selectionEnd": 1}
        page.context.new_cdp_session(page).send("Input.imeSetComposition", accent)
    page.keyboard.insert_text("ύ")
    expect_board(page, "__Ύ___", 6)
    expect(page.locator("#letter")).not_to_be_focused()


def test_a_hebrew_word_starts_on_the_right(page):
    start(page, "שלום")
    page.click("#keys [value=ש]")
    expect_board(page, "ש___", 6)
    first, last = (page.locator(".run > span").nth(index).bounding_box() for index in (0, 3))
    assert first["x"] > last["x"]


def test_a_word_is_spoken_by_a_voice_on_the_device_once_it_is_over(page):
    page.add_init_script(VOICES)
    start(page, "да")
    expect(page.locator("#speak")).to_have_count(0)
    page.evaluate(PRESS, ["д", "а"])
    page.get_by_role("button", name="Hear the word").click()
    assert page.evaluate("said") == [["да", "near"]]


def test_with_no_voice_for_the_language_nothing_is_offered(page):
    page.add_init_script(VOICES)
    start(page, "ox")
    page.keyboard.type("ox")
    expect_board(page, "OX", 6)
    expect(page.locator("#speak")).to_be_hidden()
