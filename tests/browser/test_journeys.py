"""Each room from door to door: by pointer, with JavaScript off, and by keyboard alone."""

from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from tests.browser.players import EVERYONE
from tests.browser.scenes import STURDY, built, rolled

MOST_STEPS = 80
WAYS_ON = "[name=door], .option, .spoil, .rune-keys button:not([class]), .primary"


@pytest.fixture(params=EVERYONE, ids=lambda kind: kind.__name__)
def arrive(request, visitor, new_player):
    """Walk in at the front door, with whatever hero the steps make."""

    def walk_in(*steps):
        for step in steps:
            step(visitor)
        player = new_player(request.param, following=visitor if steps else None)
        player.visit("/")
        return player

    return walk_in


def test_a_newcomer_rolls_a_hero_and_goes_shopping(arrive):
    player = arrive()
    player.press("Roll a hero")
    player.choose("race", "elf")
    player.choose("class", "wizard")
    player.write("#name", "Zoë")
    player.press("Roll the dice")
    player.expect_text("Elf wizard, with 100 gp")
    player.press("Go shopping")
    player.press("Add dagger")
    player.write("#item", "shield")
    player.press(player.find("#buy"))
    assert player.mark("cart-total") == "1200"
    player.skip("Go to your cart")
    player.press("Remove shield")
    player.press("Check out")
    player.expect_text("You have 98 gp")
    player.press("Hero")
    expect(player.find("h1")).to_have_text("Zoë")
    expect(player.find("#attacks")).to_contain_text("dagger", ignore_case=True)


def test_a_hero_is_built_step_by_step(arrive):
    player = arrive()
    player.press("step by step")
    player.choose("race", "dwarf")
    press_next_until(player, "Choose a class")
    player.choose("class", "cleric")
    press_next_until(player, "Name your hero")
    player.write("#name", "Brunhild")
    player.press("Finish my hero")
    expect(player.find("h1")).to_have_text("Brunhild")
    player.expect_text("Level 1 hill dwarf cleric")


def test_a_duel_is_fought_to_the_end_and_slept_off(arrive, visitor):
    player = arrive(rolled, lambda visitor: visitor.change(HP=[999, 900]))
    with visitor.session() as session:
        session["adventure"]["rivals"][1].update(HP=[40, 40], Dexterity=10)
    player.press("Arena")
    player.choose("opponent", "2")
    player.press("Fight to the death")
    for number in "12":
        player.press("Fight a round")
        assert player.mark("round") == number
    player.press("Fight to the end")
    assert player.mark("result") == "won"
    player.press("Heal at the inn")
    player.press("Sleep")
    player.expect_text("wakes whole")


def test_monsters_are_fought_with_chosen_orders(arrive):
    player = arrive(built("fighter", 5), STURDY)
    player.press("Arena")
    player.select("#monster", "orc")
    player.write("#count", "3")
    player.press("Enter the pit")
    player.choose("target", "2")
    player.touch(player.find(".more > summary"))
    player.press(player.find(".more [value=dodge]"))
    assert player.mark("round") == "1"
    expect(player.find(".fighter.down")).to_have_count(0)
    player.press("Fight to the end")
    assert player.mark("result") == "won"


def test_a_floor_of_the_dungeon_is_cleared(arrive):
    player = arrive(built("fighter", 10), STURDY)
    player.press("Dungeon")
    player.select("#floor", "1")
    player.press("Go down")
    delve_until(player, '.map[aria-label^="Map: floor 2"]')


def test_a_newcomer_plays_now_and_then_takes_the_daily_delve(arrive):
    player = arrive()
    player.press("Play now")
    own_door = player.mark("door")
    player.press("Olde Tyme Tavern")
    player.press("The daily delve")
    player.press("Go down")
    delve_until(player, "[data-score]")
    assert player.mark("streak") == "1"
    player.press("Take a hero of your own down")
    assert player.mark("door") == own_door is not None


def test_snowman_is_played_from_its_welcome_to_its_end(arrive):
    player = arrive()
    player.press("Snowman")
    player.write("#player", "Mary Ann")
    player.press(player.page.get_by_role("button", name="Rules"))
    player.expect_text("Start the game, Mary Ann?")
    player.press("Yes, play")
    guess_to_the_end(player)
    player.press("Play again")
    assert player.mark("lives") == "6"


def test_hangman_is_played_with_a_hint(arrive):
    player = arrive()
    player.press("Hangman")
    player.choose("level", "hard")
    player.press("Play")
    player.press("Hint")
    expect(player.find("#meaning")).to_contain_text("Hint:")
    guess_to_the_end(player)


def test_a_teacher_sets_a_list_and_sees_what_a_pupil_missed(arrive):
    teacher, pupil = arrive(), arrive()
    teacher.press("For teachers")
    teacher.write("#words", "otter - It swims")
    teacher.press("Preview")
    teacher.press("Get the class code")
    pupil.write("#code", teacher.mark("code").lower())
    pupil.press("Join")
    pupil.press("Play")
    guess_to_the_end(pupil)
    pupil.expect_text("All done! You found 0 of 1")
    teacher.page.reload()
    assert teacher.mark("missed") == "otter"


def test_a_teacher_sets_homework_and_sees_who_did_it(arrive):
    teacher, pupil = arrive(), arrive()
    teacher.visit("/lists/new")
    teacher.write("#words", "otter - It swims")
    teacher.press("Preview")
    teacher.choose("asks_name", "y")
    teacher.press("Get the class code")
    pupil.visit(f"/class/{teacher.mark('code')}")
    pupil.write("#nickname", "Zoë")
    pupil.press("Play")
    pupil.press("Give up")
    pupil.press("Try the missed words again")
    for letter in "oter":
        pupil.guess(letter)
    pupil.expect_text("All done! You found 1 of 1")
    pupil.touch(pupil.find(".asks-first > summary"))
    pupil.press("Yes, start afresh")
    expect(pupil.find("#nickname")).to_be_empty()
    teacher.page.reload()
    expect(teacher.find("[data-pupil]")).to_have_text("Zoë Finished otter", use_inner_text=True)
    teacher.touch(teacher.find("#clearing > summary"))
    teacher.press("Yes, clear them")
    assert teacher.mark("pupil") is None


def delve_until(player, selector):
    for _ in range(MOST_STEPS):
        if player.find(selector).count():
            break
        finish = player.find("#finish")
        player.press(finish if finish.count() else player.find("main").locator(WAYS_ON).first)
    expect(player.find(selector)).to_be_visible()


def press_next_until(player, heading):
    for _ in range(MOST_STEPS):
        player.press("Next")
        if player.find("h1").inner_text() == heading:
            return
    raise AssertionError(f"Next never led to {heading}")


def guess_to_the_end(player):
    for letter in ascii_lowercase:
        player.guess(letter)
        if player.mark("outcome"):
            break
    assert "_" not in player.mark("word")
    assert player.sees("#news")
    expect(player.find("#news")).to_be_focused()
