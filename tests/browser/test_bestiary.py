"""The bestiary is searched as its form is filled in."""

from playwright.sync_api import expect


def test_a_search_follows_the_typing_and_outlives_a_visit_to_a_monster(visitor, new_player):
    player = new_player(following=visitor)
    player.visit("/bestiary")
    player.find("[name=q]").press_sequentially("green drag")
    player.find("[value=legendary]").check()
    found = player.find(".monsters a")
    expect(found).to_have_text(["Adult green dragon", "Ancient green dragon"])
    player.press(found.first)
    expect(player.find("h1")).to_have_text("Adult green dragon")
    player.page.go_back()
    expect(found).to_have_count(2)
    expect(player.find("[name=q]")).to_have_value("green drag")
