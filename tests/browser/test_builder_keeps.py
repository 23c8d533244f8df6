"""Work in the builder and on the level pages outlives a reload, Back and the other buttons."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Player, ScriptlessPlayer
from tests.routes.test_guided import START, begin, use_method


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_a_point_buy_over_budget_outlives_back_and_another_method(visitor, new_player, kind):
    begin(visitor)
    use_method(visitor, "points")
    player = new_player(kind, following=visitor)
    player.visit(f"{START}/scores")
    player.select("#Intelligence", "15")
    for button in ("Back", "Next", "Standard array", "Point buy"):
        player.press(button)
    expect(player.find("#Intelligence")).to_have_value("15")
    player.expect_text("36 of 27 points")


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_a_levels_picks_outlive_its_tabs(visitor, new_player, kind):
    visitor.quick_hero(level=4)
    player = new_player(kind, following=visitor)
    player.visit("/character/level")
    player.choose("level 4 improvement", "Wisdom +2")
    for tab in ("2", "4"):
        player.press(player.find("#levels").get_by_text(tab))
    expect(player.find("[value='Wisdom +2']")).to_be_checked()


def test_a_name_and_half_changed_spells_outlive_a_reload(visitor, new_player):
    begin(visitor, class_name="cleric")
    player = new_player(following=visitor)
    player.visit(f"{START}/name")
    player.write("#name", "Tam")
    player.page.reload()
    expect(player.find("#name")).to_have_value("Tam")
    player.visit(f"{START}/spells?open=cantrips")
    player.find("[name=cantrips]:checked").first.click()
    player.page.reload()
    expect(player.find("[name=cantrips]:checked")).to_have_count(2)
