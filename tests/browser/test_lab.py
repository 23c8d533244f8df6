"""The lab on a phone."""

from playwright.sync_api import expect

SMALL = "/lab?who=fighter:3&monster=kobold:2"


def test_the_example_s_answer_is_on_the_first_screen_with_its_buttons(new_player):
    player = new_player()
    player.visit("/lab")
    expect(player.find(".verdict")).to_be_in_viewport(ratio=1)
    expect(player.find(".figures")).to_be_in_viewport(ratio=1)
    expect(player.control("One kobold more")).to_be_in_viewport(ratio=1)


def test_quick_presses_all_count_and_back_undoes_them(new_player):
    player = new_player()
    player.visit(SMALL)
    matchup = player.find("[data-matchup]")
    expect(matchup).to_contain_text("against 2 kobolds")
    with player.unanswered():
        for _ in range(3):
            player.touch(player.control("One kobold more"))
    expect(matchup).to_contain_text("against 5 kobolds")
    player.page.reload()
    expect(matchup).to_contain_text("against 5 kobolds")
    player.write("#name", "an orc")
    player.page.keyboard.press("Enter")
    expect(matchup).to_contain_text("5 kobolds and an orc")
    expect(player.find("#name")).to_have_value("")
    player.page.go_back()
    expect(matchup).to_contain_text("against 5 kobolds.")
    expect(player.find("[data-monster]")).to_have_count(1)
