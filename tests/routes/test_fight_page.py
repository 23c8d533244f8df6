"""What a battle's page shows, and what its buttons do."""

import pytest

from app.rules.adventure import battles
from app.rules.content.dungeon.keepers import KEEPERS
from tests.routes import practising
from tests.routes.test_battles import play
from tests.visitor import words


def face(visitor, *foes, class_name="fighter", level=1, hireling=False, **changes):
    visitor.quick_hero("Aka", "human", class_name, level)
    if hireling:
        visitor.get("/inn")
        visitor.submit("/inn/hire", kind="guard")
    visitor.change(**changes)
    with visitor.session() as session:
        battles.start(session.hero, foes, session.hero.adventure["hireling"], "arena")
    return visitor.get("/combat")


def moves(page):
    return {button["value"]: words(button) for button in page.soup.select(".moves button")}


def test_a_standing_foe_shows_its_intent_and_a_beaten_one_has_none(visitor):
    page = face(visitor, "orc", "rat", HP=[99, 99])
    orc, _ = page.soup.select("[data-intent]")
    assert orc["data-intent"] == "Greataxe → Aka, about 9"
    assert words(orc.select_one(".intent")).split() == ["Greataxe", "→", "you", "about", "9"]
    page = play(visitor, 20, 1, 1, 15, 1, 1, 1, action="longsword", target=2)
    assert [words(it.b) for it in page.soup.select("[data-intent]")] == ["Orc"]


def test_the_last_rounds_blow_shows_on_the_bar(visitor):
    face(visitor, "orc")
    page = play(visitor, 10, 10, 14, 3, 2, action="longsword")
    assert words(page.soup.select_one(".foes .blow")) == "\N{MINUS SIGN}8"
    assert not page.soup.select(".party .blow")


def test_a_shove_and_hiding_show_their_chances(visitor):
    page = face(visitor, "orc")
    assert moves(page)["shove"] == "Shove 57% to knock it prone"
    # Stealth +2 against a passive Perception of 10, with chain mail's disadvantage.
    assert words(page.soup.select_one(".more [value=hide]")) == "Hide 42% to go unseen"


def test_no_shove_is_suggested_against_a_foe_too_big_for_it(visitor):
    page = face(visitor, "hill giant")
    assert "shove" not in moves(page)
    assert "cannot be knocked over" in words(page.soup.select_one(".more [value=shove]"))


@pytest.mark.parametrize(("foe", "is_offered"), [("zombie", True), ("orc", False)])
def test_holy_water_is_offered_against_those_whom_it_burns(visitor, foe, is_offered):
    page = face(visitor, foe, Inventory=["holy water (flask)"], Equipped=[])
    assert any("holy water" in name for name in moves(page)) == is_offered


def test_the_plain_attack_is_offered_beside_one_that_costs_something(visitor):
    offered = moves(face(visitor, "ogre", class_name="paladin", level=3))
    assert "longsword" in offered
    assert any("divine smite" in name for name in offered)


def test_a_spell_comes_first_and_its_slot_second(visitor):
    page = face(visitor, "ogre", class_name="wizard", level=3)
    spells = {words(it.summary.b): it for it in page.soup.select(".more details")}
    slots = [button["value"] for button in spells["Magic missile"].select("button")]
    assert slots == ["magic missile (level 1)", "magic missile (level 2)"]


def test_a_potion_says_who_gets_it(visitor):
    page = face(
        visitor, "rat", hireling=True, HP=[12, 2], Inventory=["potion of healing"], Equipped=[]
    )
    assert "for Aka" in moves(page)["potion of healing"]
    assert len(page.soup.select("[type=radio][name=friend]")) == 2


def test_the_suggested_bonus_action_gives_way_to_a_move_that_it_cannot_follow(visitor):
    page = face(visitor, "ogre", class_name="monk", HP=[99, 99])
    assert page.fields("/combat/round")["bonus"]
    assert "no bonus action" in moves(page)["dodge"]
    assert visitor.submit("/combat/round", action="dodge").mark("round") == "1"


@pytest.mark.parametrize("class_name", ["fighter", "wizard"])
@pytest.mark.parametrize("keeper", KEEPERS, ids=lambda keeper: keeper.name)
def test_a_keepers_trick_is_announced_beside_a_move_that_answers_it(visitor, keeper, class_name):
    page = face(visitor, keeper.name, class_name=class_name, level=3)
    assert words(page.soup.select_one(".winding b")).lower() == keeper.proper.lower()
    assert "is coming" in words(page.soup.select_one(".trick"))
    assert page.soup.select(".moves mark")


def test_a_trick_is_not_made_to_look_small_by_last_rounds_dodge(visitor):
    announced = face(visitor, "knuckles ned", HP=[999, 999]).mark("intent")
    intents = [visitor.submit("/combat/round", action="dodge").mark("intent") for _ in range(12)]
    assert announced in intents
    assert {it for it in intents if it.startswith(announced.partition("→")[0])} == {announced}


def test_every_foe_of_a_crowd_can_be_aimed_at_and_shows_its_intent(visitor):
    practising.begin(visitor, practising.PARTY * 2, ["ogre"] * 4 + ["orc"] * 20)
    page = visitor.get("/lab/practice?actor=1")
    assert len(page.soup.select("[data-intent] [name=target]")) == 24
    assert [words(kind.b) for kind in page.soup.select(".kind")] == ["4 × ogre", "20 × orc"]
