"""A refusal or a failure is in view, beside its cause, and leaves no trap: page.js."""

import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.players import DESKTOP, PHONE
from tests.browser.scenes import SCENES, Scene, do, rolled, stage


@pytest.fixture
def refused_at(visitor, new_player):
    def arrive(scene, status=422):
        player = stage(scene, visitor, new_player)
        player.slow_down()
        player.expect_refusal(status)
        return player

    return arrive


def test_a_refused_order_is_explained_beside_its_button(refused_at, visitor):
    player = refused_at(SCENES["melee"])
    player.choose("friend", "0")
    with visitor.session() as session:
        session["character"]["HP"] = [999, 999]
    player.touch(player.find(".more > summary"))
    player.touch(player.find(".more summary:has-text('Cure wounds')"))
    player.press(player.find(".more [value^='cure wounds']").first)
    expect(player.find(".dock #problems")).to_be_focused()
    for part in ("#problems", "#play"):
        expect(player.find(part)).to_be_in_viewport(ratio=0.99)
    assert not audit.violations(player.page)


def test_a_refused_button_far_down_the_sheet_stays_where_it_was(refused_at):
    player = refused_at(SCENES["sheet"])
    player.press("Use: second wind")
    before = player.find("#spend-second-wind").bounding_box()["y"]
    player.press("Use: second wind")
    expect(player.find("#uses #problems")).to_be_focused()
    assert player.sees("#problems")
    assert player.find("#spend-second-wind").bounding_box()["y"] == pytest.approx(before, abs=1)


@pytest.mark.parametrize(
    ("size", "field", "button"), [(PHONE, "#amount", "Damage"), (DESKTOP, "#xp", "Add XP")]
)
def test_a_refused_field_takes_the_focus_with_its_error_in_sight(refused_at, size, field, button):
    player = refused_at(SCENES["sheet"])
    player.page.set_viewport_size(size)
    player.write(field, "-99999999")
    player.press(button)
    expect(player.find(field)).to_be_focused()
    assert player.sees(field)
    assert player.sees(f"{field}-error")


@pytest.mark.parametrize("body", ["<h1>Application error</h1>", '<main id="main">Locked</main>'])
def test_a_503_on_a_guess_is_said_and_the_guess_can_be_made_again(refused_at, body):
    player = refused_at(SCENES["snowman"], 503)
    player.page.route("**/guess", lambda route: route.fulfill(status=503, body=body), times=1)
    player.write("#letter", "q")
    player.page.keyboard.press("Enter")
    expect(player.find("#problems")).to_contain_text("did not answer")
    assert player.sees("#problems")
    expect(player.find("#letter")).to_have_value("q")
    player.press("Guess")
    expect(player.find("#keys [value=q]")).to_have_attribute(
        "aria-label", "Q, tried, not in the word"
    )


def test_back_and_reload_after_a_refused_checkout_buy_nothing(refused_at, visitor):
    cart = [do("/shop", "/shop/cart", item=item) for item in ("club", "plate armor")]
    player = refused_at(Scene("/shop", (rolled, *cart)))
    page, methods = player.page, []
    player.press("Check out")
    player.press("Remove plate armor")
    page.on("request", lambda request: methods.append(request.method))
    page.go_back()
    page.reload()
    expect(player.control("Remove club")).to_be_visible()
    assert set(methods) == {"GET"}
    assert visitor.character["Inventory"] == []
