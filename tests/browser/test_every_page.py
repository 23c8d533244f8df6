import pytest

from tests.browser import audit
from tests.browser.players import DESKTOP
from tests.browser.scenes import SCENES, stage

NARROWEST = {"width": 320, "height": 640}
MAX_BYTES = 60_000
NOT_PAGES = {
    "static",
    "lists.back_to_preview",
    "tavern.health",
    "files.export",
    "lists.download_results",
    "own_content.library.export",
    "saves.download_backup",
    "saves.download_damaged",
}


def test_every_address_that_answers_a_get_has_a_scene(app):
    routes = app.url_map.bind("")
    paths = [scene.path.format(hero="a", code="A").partition("?")[0] for scene in SCENES.values()]
    staged = {routes.match(path)[0] for path in paths if routes.test(path)}
    answering = {rule.endpoint for rule in app.url_map.iter_rules() if "GET" in rule.methods}
    assert answering - staged == NOT_PAGES


@pytest.mark.parametrize("name", SCENES)
def test_the_page_works_for_everyone(name, visitor, new_player):
    """Staging is the slow part, so one visit serves: light and narrow, then dark and wide."""
    page = stage(SCENES[name], visitor, new_player, viewport=NARROWEST).page
    audit.unfold(page)
    faults = audit.motion(page)
    for viewport, scheme in ((NARROWEST, "light"), (DESKTOP, "dark")):
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=scheme)
        found = audit.sideways_scrolling(page) + audit.violations(page) + audit.hidden_focus(page)
        faults += [f"{scheme}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
    assert 0 < audit.bytes_transferred(page) < MAX_BYTES


def test_the_audit_finds_faults_that_are_put_there(visitor, new_player):
    page = stage(SCENES["classic builder"], visitor, new_player).page
    page.evaluate("""() => {
        const restyle = (selector, rules) => document.querySelectorAll(selector)
            .forEach(part => { part.style.cssText = rules; });
        restyle(".tabs a", "width: 9px; height: 9px; padding: 0; overflow: hidden");
        restyle("h1", "width: 30rem; color: var(--shade)");
        restyle("html", "scroll-padding: 0");
        restyle(".dock", "height: 60vh");
    }""")
    rules = {fault.partition(":")[0] for fault in audit.violations(page)}
    assert {"target-size", "color-contrast"} <= rules
    assert audit.hidden_focus(page)
    assert audit.sideways_scrolling(page)


def test_the_dice_tumble_for_those_who_have_not_asked_for_stillness(visitor, new_player):
    player = stage(SCENES["the dice"], visitor, new_player, reduced_motion="no-preference")
    assert audit.motion(player.page)
