"""Casting on a phone: casting.js."""

from playwright.sync_api import expect

from tests.browser.scenes import Scene, built, stage


def test_the_docks_advantage_counts_for_a_spell(visitor, new_player):
    player = stage(Scene("/character#magic", (built("wizard", 1),)), visitor, new_player)
    player.find("#mode label:has([value=advantage])").click()
    player.control("Cast fire bolt").click()
    expect(player.find("[data-roll-mode]")).to_have_attribute("data-roll-mode", "advantage")
