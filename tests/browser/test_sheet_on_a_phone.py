"""The sheet at 360 by 640: what is on the first screen, and its panes."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Player, ScriptlessPlayer
from tests.browser.scenes import SCENES, Scene, built, rolled, stage

PALADIN = Scene("/character", (built("paladin", 5),))
PANES = {
    "Skills": "#checks",
    "Spells": "#spells",
    "Features": "#features",
    "Gear": "#gear",
    "Notes": "#journal",
}


def dwarf_barbarian(visitor):
    """They have five attacks, and a resistance, which adds a menu of damage types."""
    visitor.quick_hero("Aka", "dwarf", "barbarian", 5)


BARBARIAN = Scene("/character", (dwarf_barbarian,))


def open_pane(player, name):
    player.touch(player.find(".dock nav").get_by_role("link", name=name))


@pytest.mark.parametrize("scene", [SCENES["sheet"], BARBARIAN], ids=["fighter", "barbarian"])
def test_hit_points_armour_class_and_attacks_are_on_the_first_screen(scene, visitor, new_player):
    player = stage(scene, visitor, new_player)
    dock = player.find(".dock").bounding_box()["y"]
    parts = player.find("#health .hp, #vitals > :first-child, .attack").all()
    boxes = [part.bounding_box() for part in parts]
    assert len(boxes) >= 4
    assert all(box["y"] >= 0 and box["y"] + box["height"] <= dock for box in boxes)


def test_a_newly_rolled_hero_sees_the_way_to_the_merchant_and_the_duel(visitor, new_player):
    player = stage(Scene("/character", (rolled,)), visitor, new_player)
    assert player.sees("main a[href='/shop']:has-text('merchant')")
    assert player.sees("main a[href='/combat']:has-text('duel')")


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_each_pane_is_one_tap_away_and_a_form_returns_to_its_own(kind, visitor, new_player):
    player = stage(PALADIN, visitor, new_player, kind=kind)
    for name, section in PANES.items():
        open_pane(player, name)
        expect(player.find(section)).to_be_in_viewport()
        expect(player.find(".pane:visible")).to_have_count(1)
    open_pane(player, "Gear")
    for button in ("Unequip", "Undo taking off"):
        player.press(button)
        expect(player.find("#gear")).to_be_in_viewport()
        expect(player.find("#health")).to_be_hidden()
    open_pane(player, "Notes")
    player.expect_refusal(422)
    player.press("Add XP")
    expect(player.find("#xp-error")).to_be_visible()
    open_pane(player, "HP")
    expect(player.find(".pane:visible")).to_have_id("play")
