"""Aiming, helping and choosing a move on the fight page."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import DESKTOP, EVERYONE, PATIENCE_MS, PHONE
from tests.browser.scenes import SCENES, STURDY, Scene, against, built, change, do, stage

WIZARD = Scene("/combat", (built("wizard", 3), STURDY, against("ogre", "animated armor")))
CLERIC = Scene(
    "/combat",
    (
        built("cleric", 3),
        do("/inn", "/inn/hire", kind="guard"),
        change(HP=[99, 9]),
        against("ogre"),
    ),
)
# The names and intents that do not fit their boxes.
CUT_SHORT = """() => [...document.querySelectorAll(".fighter b, .intent")]
    .filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.textContent)"""


@pytest.mark.parametrize("kind", EVERYONE)
def test_a_spell_is_cast_from_the_chosen_slot_at_the_chosen_foe(kind, visitor, new_player):
    player = stage(WIZARD, visitor, new_player, kind=kind)
    player.choose("target", 2)
    player.touch(player.find(".more > summary"))
    player.touch(player.find(".more details summary").filter(has_text="Magic missile"))
    player.press(player.find(".more [value='magic missile (level 2)']"))
    expect(player.find(".foes .struck")).to_contain_text("Animated armor")
    expect(player.find(".sums").first).to_be_hidden()
    player.find("#sums").check()
    expect(player.find(".sums").first).to_be_visible()


def test_the_chances_follow_the_aim(visitor, new_player):
    player = stage(WIZARD, visitor, new_player)
    for target, chance in ((1, "75%"), (2, "40%")):
        player.choose("target", target)
        expect(player.find(".more [value='fire bolt']")).to_contain_text(chance)


def test_a_cure_names_the_friend_and_a_bonus_spell_rules_it_out(visitor, new_player):
    player = stage(CLERIC, visitor, new_player)
    cure = player.find(".more [value='cure wounds (level 1)']")
    player.choose("friend", 1)
    expect(cure).to_contain_text("for your guard")
    player.select("#bonus", "healing word (level 1)")
    expect(cure).to_be_disabled()
    expect(player.find(".more [value='sacred flame']")).to_be_enabled()


@pytest.mark.parametrize("name", ["melee", "eight against twenty-four", "duel under way"])
def test_no_name_is_cut_short_on_a_phone(name, visitor, new_player):
    assert stage(SCENES[name], visitor, new_player).page.evaluate(CUT_SHORT) == []


@pytest.mark.parametrize("kind", EVERYONE)
def test_a_better_move_is_taken_with_one_press(kind, visitor, new_player):
    player = stage(SCENES["a better move"], visitor, new_player, kind=kind)
    if not player.script:
        player.press(player.control("Is there a better move?"))
    player.press(player.find("#better"))
    expect(player.find(".command")).to_contain_text("Wizard: fireball")


def test_a_screen_reader_is_told_of_a_better_move(visitor, new_player):
    player = stage(SCENES["a better move"], visitor, new_player)
    expect(player.find("#announcer")).to_contain_text("Fireball (level 3)", timeout=PATIENCE_MS)


def test_a_better_move_is_refused_once_another_tab_has_played_on(visitor, new_player):
    player = stage(SCENES["a better move"], visitor, new_player)
    player.find("#better").wait_for()
    visitor.get("/lab/practice")
    assert visitor.submit("/lab/practice/round").worked
    before = visitor.save
    player.expect_refusal(409)
    player.press(player.find("#better"))
    assert player.sees("#problems")
    assert visitor.save == before


@pytest.mark.parametrize("wait_first", [True, False])
def test_a_better_move_can_be_taken_after_going_back(wait_first, visitor, new_player):
    player = stage(SCENES["a better move"], visitor, new_player)
    if wait_first:
        player.find("#better").wait_for()
    player.visit("/")
    player.page.go_back()
    player.press(player.find("#better"))
    expect(player.find(".command")).to_contain_text("Wizard: fireball")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP])
def test_the_advice_moves_no_button_when_it_comes(viewport, visitor, new_player):
    path = SCENES["a better move"].arrange(visitor)
    player, held = new_player(following=visitor, viewport=viewport), []
    player.page.route("**/advice?*", lambda route: held.append(route))
    with player.page.expect_request("**/advice?*"):
        player.visit(path)
    before = [button.bounding_box() for button in player.find(".moves button, .rest > *").all()]
    held[0].continue_()
    expect(player.find("#better")).to_be_visible()
    after = [button.bounding_box() for button in player.find(".moves button, .rest > *").all()]
    assert [pytest.approx(box, abs=1) for box in before] == after
