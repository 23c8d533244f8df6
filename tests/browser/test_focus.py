"""After an action, the player is where they need to be, with the script or without it."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import KeyboardPlayer, Player, ScriptlessPlayer
from tests.browser.scenes import FIGHTER, SCENES, Scene, rolled, stage


class ScriptlessKeyboardPlayer(KeyboardPlayer):
    script = False


@pytest.fixture(params=[KeyboardPlayer, ScriptlessKeyboardPlayer], ids=["script", "no script"])
def at(request, visitor, new_player):
    return lambda scene: stage(scene, visitor, new_player, kind=request.param)


def test_adding_from_far_down_the_list_keeps_the_row_and_the_cart_in_sight(at):
    player = at(SCENES["shop"])
    player.find("#shelf-59 summary").click()
    player.find("#item-60 button").focus()
    player.press(player.find("#item-60 button"))
    assert player.sees("#item-60 button")
    assert player.sees(".till .primary")
    expect(player.find("#item-60 :focus")).to_have_count(1)


def test_answering_the_merchants_prompt_leaves_the_player_at_the_prompt(at):
    player = at(SCENES["shop"])
    player.write("#item", "torch")
    with player.answered():
        player.page.keyboard.press("Enter")
    expect(player.find("#item")).to_be_focused()
    assert player.sees("#item")


def test_putting_something_back_leaves_the_player_at_the_cart(at):
    player = at(SCENES["full cart"])
    player.press("Remove torch")
    expect(player.find(".cart:focus-within")).to_have_count(1)


@pytest.mark.parametrize("name", ["duel", "melee"])
def test_after_a_round_the_story_is_in_sight_and_one_key_plays_the_next(at, visitor, name):
    player = at(SCENES[name])
    with visitor.session() as session:
        if name == "duel":
            session["adventure"]["fight"]["state"]["rival"]["HP"] = [99, 99]
    player.press(player.find("#play"))
    expect(player.find("#play")).to_be_focused()
    for part in (".fighter", ".latest h2", ".log li", "#play"):
        assert player.sees(part), part


def test_the_end_of_a_fight_takes_the_focus(at):
    player = at(SCENES["duel"])
    player.press("Fight to the end")
    expect(player.find(".result")).to_be_focused()
    assert player.sees(".result h2")
    assert player.sees(".result .primary")


def test_the_last_fights_result_does_not_come_between_the_player_and_the_next(at):
    player = at(SCENES["duel won"])
    player.press("Other rivals")
    assert player.sees(".rival")
    player.press("Inn")
    player.press("To the arena")
    assert player.sees(".rival")


def test_a_refusal_takes_the_focus_and_leads_to_its_field(at):
    player = at(SCENES["builder refused"])
    expect(player.find("#problems")).to_be_focused()
    assert player.sees("#problems")
    player.touch(player.find("#problems a"))
    expect(player.find("#level")).to_be_focused()


def test_a_tool_on_the_sheet_stays_in_sight_with_what_it_did(at):
    player = at(SCENES["sheet"])
    player.press("Use: second wind")
    assert player.sees("#spend-second-wind")
    assert player.sees(".dock .notice")


def test_a_rune_leaves_the_word_and_the_keys_in_sight(at):
    player = at(SCENES["rune lock"])
    player.press(player.find(".rune-keys [value=e]"))
    assert player.sees(".runes")
    expect(player.find(".rune-keys [value=e]")).to_be_focused()


@pytest.mark.parametrize("kind", [Player, ScriptlessPlayer])
def test_the_news_survives_a_move_that_leads_to_another_address(kind, visitor, new_player):
    """A refused checkout leaves the browser at /shop/checkout, and the next move leads to /shop."""
    player = stage(Scene("/shop?q=plate", (rolled,)), visitor, new_player, kind=kind)
    player.expect_refusal(422)
    player.press("Add plate armor")
    player.press("Check out")
    with visitor.session() as session:
        session["character"]["Purse"] = 200_000
    player.write("#item", "-1")
    player.press(player.find("#buy"))
    player.expect_text("Bought, for 1,500 gp")


def test_a_lost_connection_is_said_and_the_move_can_be_made_again(visitor, new_player):
    player = stage(Scene("/character", (FIGHTER,)), visitor, new_player)
    player.write("#amount", "3")
    player.page.context.set_offline(True)
    player.touch(player.control("Damage"))
    expect(player.find("#problems")).to_contain_text("did not answer")
    player.page.context.set_offline(False)
    player.errors[:] = [error for error in player.errors if "DISCONNECTED" not in error]
    player.press("Damage")
    expect(player.find("#health .hp b")).to_have_text(str(visitor.character["HP"][0] - 3))


TOGETHER = {
    "home": (".pitch", ".welcome .primary"),
    "the dice": (".rolls", "main .primary"),
    "shop": (".picks li", "#buy", ".till"),
    "full cart": (".basket", ".fitting", ".till"),
    "arena": (".rival", ".dock .primary"),
    "melee": (".fighters", ".log li", ".orders", "#play"),
    "a keeper's trick": (".fighters", ".trick", ".moves"),
    "eight against twenty-four": (".foes", ".party", ".moves"),
    "duel won": (".result",),
    "trap": (".chamber .tale", ".options"),
    "rune lock": (".riddle", ".runes", ".rune-keys"),
    "snowman": (".drawing", ".secret", ".lives", "#keys"),
    "class word": (".drawing", ".secret", ".lives", "#keys"),
}


@pytest.mark.parametrize("name", TOGETHER)
def test_a_phone_shows_what_to_look_at_and_what_to_press_together(name, visitor, new_player):
    player = stage(SCENES[name], visitor, new_player)
    for part in TOGETHER[name]:
        expect(player.find(part).first).to_be_in_viewport(ratio=0.99)
        assert player.sees(part), part
