"""Filtering a list of spells, and reading one, lose no pick."""

from playwright.sync_api import expect

from tests.browser import audit
from tests.routes.test_guided import START, begin


def test_a_search_by_keyboard_hides_picks_and_still_sends_them(visitor, new_player):
    visitor.quick_hero("Tam", "human", "wizard", 3)
    before = set(visitor.character["Choices"]["spellbook"])
    player = new_player(following=visitor)
    player.visit("/character/choices/spellbook")
    shown, words = player.find(".pick:visible"), player.find("[data-part=words]")
    for name in ("magic missile", "grease"):
        words.fill(name)
        words.press("Enter")
        card = shown.filter(has=player.find(f"[value='{name}']"))
        expect(card).to_be_visible()
        card.locator("input").press("Space")
    player.expect_text(f"Hidden, and still picked: {len(before) - 1}.")
    card.locator("a").press("Enter")
    expect(player.find("dialog h1")).to_have_text("Grease")
    assert not audit.violations(player.page)
    player.page.keyboard.press("Escape")
    expect(card.locator("a")).to_be_focused()
    player.press(player.find("main button.primary"))
    assert set(visitor.character["Choices"]["spellbook"]) == before ^ {
        "magic missile",
        "grease",
    }


def test_a_filter_outlives_the_builders_saving_and_can_be_cleared(visitor, new_player):
    begin(visitor, class_name="wizard")
    player = new_player(following=visitor)
    player.visit(f"{START}/spells?open=cantrips")
    player.find("#find-cantrips-menus summary").click()
    player.select("#find-cantrips-school", "divination")
    shown = player.find("#ask-cantrips .pick:visible")
    expect(shown).to_have_count(1)
    player.find("#ask-spellbook > summary").click()
    stale = player.find("#ask-cantrips fieldset").element_handle()
    for name in ("sleep", "grease"):
        player.find(f"[name=spellbook][value={name}]").click()
    stale.wait_for_element_state("hidden")
    expect(shown).to_have_count(1)
    player.find("#ask-cantrips [data-filter] button").click()
    expect(player.find("#ask-cantrips .pick[hidden]")).to_have_count(0)
    expect(player.find("[name=cantrips]:checked")).to_have_count(3)
