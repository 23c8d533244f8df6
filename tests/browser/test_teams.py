import pytest
from playwright.sync_api import expect

from tests.browser.scenes import SCENES, TEAMS, Scene, in_teams, listed, stage

PROJECTORS = ({"width": 1280, "height": 720}, {"width": 1024, "height": 768})
_OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""
_FONT_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"
_WIDEST = ("W" * 16, "M" * 16, "", "")
LAYOUTS = {
    **{name: SCENES[name] for name in ("two teams", "four teams", "a team's word")},
    "result": SCENES["the teams' result"],
    "widest result": Scene(TEAMS, (listed("otter"), in_teams(_WIDEST, "t", "end"))),
    "russian": Scene(TEAMS, (listed("молоко - milk"), in_teams(_WIDEST, "о", "hint"))),
    "longest": Scene(
        TEAMS, (listed(f"{'молоко ' * 5}хлебы - {'milk ' * 80}"), in_teams(_WIDEST, "о", "hint"))
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_projector_shows_it_all_in_large_letters_without_scrolling(name, visitor, new_player):
    page = stage(LAYOUTS[name], visitor, new_player).page
    for size in PROJECTORS:
        page.set_viewport_size(size)
        assert page.evaluate(_OVERFLOW) == [0, 0], size
        for part in page.locator("#turn, .score, .secret, #result").all():
            assert part.evaluate(_FONT_SIZE) >= size["height"] / 28, (size, part)


def test_a_phone_shows_the_scores_the_word_and_every_key_at_once(visitor, new_player):
    player = stage(SCENES["two teams"], visitor, new_player)
    player.page.set_viewport_size({"width": 360, "height": 640})
    for part in (".scores", "#turn", ".secret", "#keys [value=z]"):
        expect(player.find(part)).to_be_in_viewport(ratio=1)


def test_a_double_click_scores_once_and_the_keyboard_plays_for_the_next_team(visitor, new_player):
    player = stage(Scene(TEAMS, (listed("otter"),)), visitor, new_player)
    expect(player.find("#name_3")).to_be_hidden()
    player.choose("count", "3")
    player.write("#name_3", "Owls")
    player.press("Start the game")
    with player.answered():
        player.find("#keys [value=t]").dblclick()
    with player.answered():
        player.page.keyboard.press("e")
    expect(player.find("#turn")).to_have_text("Your turn, Owls!")
    expect(player.find("#announcer")).to_contain_text("Your turn, Owls!")
    expect(player.find(".score")).to_have_text(["2", "1 (+1)", "0"])
    assert player.mark("lives") == "6"
    player.press("End the game")
    expect(player.find("#result")).to_have_text("The winner: Team 1!")
