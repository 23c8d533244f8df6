"""Rolling from the sheet on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Player, ScriptlessPlayer
from tests.browser.scenes import SCENES, stage


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_a_roll_is_seen_beside_its_figure_and_advantage_lasts_for_one(kind, visitor, new_player):
    player = stage(SCENES["sheet"], visitor, new_player, kind=kind)
    player.touch(player.find(".dock nav").get_by_role("link", name="Skills"))
    player.touch(player.find(".modes label").last)
    player.press("Roll religion")
    assert player.mark("roll-mode") == "advantage"
    expect(player.find("#figure-religion")).to_be_in_viewport()
    expect(player.find("[data-roll-total]")).to_be_in_viewport()
    expect(player.find("[name=mode]:checked")).to_have_value("")


def test_quick_taps_all_count_and_enter_rolls_what_is_typed(visitor, new_player):
    player = stage(SCENES["sheet"], visitor, new_player)
    player.write("#roll", "3d1+4")
    with player.unanswered():
        for _ in range(3):
            player.touch(player.find("#figure-initiative"))
    expect(player.find("[data-roll-total]")).to_have_count(3)
    with player.answered():
        player.find("#roll").press("Enter")
    assert player.mark("roll-total") == "7"
