"""Changing how a list is read, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Player, ScriptlessPlayer


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_enter_in_a_separator_reads_the_list_again_and_keeps_the_title(new_player, kind):
    page = new_player(kind).page
    page.goto("/lists/new")
    page.get_by_label("Type or paste your words").fill("un<>one\ndeux<>two")
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Title").fill("Numbers")
    page.get_by_text("Not right?").click()
    page.get_by_label("Or another separator").fill("<>")
    page.keyboard.press("Enter")
    expect(page.locator("[data-entry=deux]")).to_have_attribute("data-clue", "two")
    page.get_by_role("button", name="Change the words").click()
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Get the class code").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Numbers")
