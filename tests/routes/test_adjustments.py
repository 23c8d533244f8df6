import pytest

from app.rules.builder.adjusting import adjust, figures_of
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.encounters.lineup import lineup_of
from app.rules.sheet.sheet import sheet_of
from tests.visitor import words

PAGE = "/character/adjustments"


def figures(character):
    sheet = sheet_of(SRD, character)
    numbers = ("armor_class", "speed", "initiative", "passive_perception", "proficiency_bonus")
    others = ("saves", "skills", "attacks", "attacks_per_action", "casting", "pools", "darkvision")
    return [character["HP"], sheet.capacity, *(getattr(sheet, name) for name in numbers + others)]


def add(visitor, figure, amount, reason="the river’s gift"):
    visitor.get(PAGE)
    return visitor.submit(PAGE, figure=figure, amount=amount, reason=reason)


def test_every_figure_on_offer_changes_the_sheet():
    cleric = quick_character(SRD, "Aka", "dwarf", "cleric", 5)
    for figure in (name for group in figures_of(SRD, cleric).values() for name in group):
        changed = cleric | {"Adjustments": [], "HP": list(cleric["HP"])}
        adjust(SRD, changed, {"figure": figure, "amount": 1, "reason": "a gift"})
        assert figures(changed) != figures(cleric), figure


def test_it_shows_in_the_breakdown_as_text_and_counts_in_a_fight(visitor):
    visitor.quick_hero()
    before = sheet_of(SRD, visitor.character).armor_class.value
    assert add(visitor, "armor class", 2, "<b>luck</b>").worked
    assert "+2 <b>luck</b>" in words(visitor.get("/character").soup.select_one("#vitals"))
    hero = lineup_of(SRD, visitor.character, None, ["goblin"]).to_battle().fighters[0]
    assert hero.stats.armor_class == before + 2
    assert visitor.save["adventure"]["marks"] == ["edited"]


def test_removing_one_gives_the_old_hit_points_back_and_can_be_undone(visitor):
    visitor.quick_hero()
    maximum = visitor.character["HP"][0]
    add(visitor, "hit point maximum", -3)
    visitor.submit(f"{PAGE}/remove", index=0)
    assert visitor.character["HP"] == [maximum, maximum]
    visitor.submit("/character/undo")
    assert visitor.character["HP"] == [maximum - 3, maximum - 3]


@pytest.mark.parametrize(
    ("figure", "amount", "reason", "message"),
    [
        ("charm", 1, "why", "Choose a figure"),
        ("speed", 0, "why", "how much to add"),
        ("speed", 5, "", "Say why"),
        ("hit point maximum", -500, "why", "must stay from 1"),
    ],
)
def test_a_bad_one_is_refused(visitor, figure, amount, reason, message):
    visitor.quick_hero()
    page = add(visitor, figure, amount, reason)
    assert (page.status, message in page.alert, visitor.character["Adjustments"]) == (422, True, [])
