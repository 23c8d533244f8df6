"""A page that was left open while another tab changed things."""

import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.players import Player, ScriptlessPlayer

NOTES = "Owes Bo 5 gp.\nHas the map."


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_notes_for_a_hero_who_is_no_longer_in_play_reach_that_hero(visitor, new_player, kind):
    visitor.quick_hero("Anna")
    player = new_player(kind, following=visitor)
    player.visit("/character#story")
    player.write("#notes", NOTES)
    visitor.quick_hero("Bert")
    player.expect_refusal(409)
    player.press("Save the notes")
    expect(player.find("#problems")).to_be_in_viewport()
    expect(player.find("textarea")).to_have_value(NOTES)
    if kind.script:
        assert not audit.sideways_scrolling(player.page) + audit.violations(player.page)
    player.press("Switch to Anna")
    assert (visitor.character["Name"], visitor.character["Notes"]) == ("Anna", NOTES)
