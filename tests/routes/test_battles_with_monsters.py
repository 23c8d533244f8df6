"""A lone hero's pages, while a monster has them at its mercy."""

import pytest

from tests.routes.test_battles import enter_pit, play


@pytest.fixture
def sturdy(visitor):
    visitor.quick_hero()
    visitor.change(HP=[300, 300])
    return visitor


def test_a_swallowed_hero_fights_on_from_inside_but_cannot_flee(sturdy):
    enter_pit(sturdy, "purple worm")
    # The hero goes first and misses. The stinger misses, the bite hits, and the save fails.
    page = play(sturdy, 20, 1, 2, 1, 19, 1, 1, 1, 1, action="longsword", bonus="")
    assert "is swallowed" in page.text
    options = {option["value"] for option in page.soup.select("[name=action]")}
    assert "longsword" in options
    assert "flee" not in options
    page = play(sturdy, 19, 19, 1, *[1] * 6, action="longsword", bonus="")
    assert "d8 (1) + 5 = 6 slashing" in page.text
    assert sturdy.character["HP"][1] == 300 - 12 - 6


def test_a_lone_hero_who_turns_to_stone_has_lost(sturdy):
    enter_pit(sturdy, "medusa")
    page = play(sturdy, 1, 20, 1, action="longsword", bonus="")
    assert "is petrified" in page.text
    assert page.mark("result") == "lost"
