"""Typed work outlives everything, and stays with its own hero: drafts.js."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import DESKTOP, Player, ScriptlessPlayer
from tests.browser.scenes import FIGHTER, SCENES, Scene, rolled, stage


def test_notes_outlive_other_forms_links_and_a_reload_until_they_are_saved(visitor, new_player):
    player = stage(SCENES["sheet"], visitor, new_player, viewport=DESKTOP)
    player.slow_down()
    notes = player.find("#notes")
    player.write("#notes", "Owes Bert\n5 gp ")
    player.press("Use: second wind")
    expect(notes).to_have_value("Owes Bert\n5 gp ")
    player.write("#xp", "5")
    player.press("Add XP")
    expect(player.find("#xp")).to_have_value("")
    player.press("Shop")
    player.page.go_back()
    player.page.reload()
    player.press("Save the notes")
    assert visitor.character["Notes"].split() == ["Owes", "Bert", "5", "gp"]
    visitor.change(Notes="Written on another device")
    player.page.reload()
    expect(notes).to_have_value("Written on another device")


def test_typing_goes_on_while_another_form_is_answered(visitor, new_player):
    player = stage(SCENES["sheet"], visitor, new_player, viewport=DESKTOP)
    with player.answered(), player.unanswered():
        player.control("Use: second wind").click()
        player.write("#notes", "Os")
        player.page.keyboard.press("ArrowLeft")
    player.page.keyboard.type("we")
    expect(player.find("#notes")).to_have_value("Owes")


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_back_never_puts_one_heros_text_in_anothers_form(kind, visitor, new_player):
    player = stage(Scene("/character#story", (rolled, FIGHTER)), visitor, new_player, kind=kind)
    player.write("#notes", "The fighter's secret")
    player.press("All your heroes")
    player.press("Play")
    player.page.go_back()
    player.page.go_back()
    expect(player.find("#notes")).to_have_value("")


def test_a_point_buy_that_is_over_budget_outlives_a_reload(visitor, new_player):
    player = stage(SCENES["scores points"], visitor, new_player)
    first, *others = player.find("[data-points] select").all()
    # The first change is within budget and is saved at once. Its answer must not drop the others.
    with player.answered("#so-far > *"), player.unanswered():
        first.select_option("8")
        for score in others:
            score.select_option("15")
    count = player.find("[data-points] [data-count]")
    expect(count).to_contain_text("too many")
    before = count.inner_text()
    player.page.reload()
    expect(count).to_have_text(before)


def test_forget_me_leaves_no_draft_in_the_browser(visitor, new_player):
    player = stage(SCENES["new list"], visitor, new_player)
    player.write("#words", "otter")
    player.visit("/saves/forgotten")
    player.visit("/lists/new")
    expect(player.find("#words")).to_have_value("")
