import pytest

from app.rules.builder.choices import problems
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from tests.scripted import Script

START = "/character/guided"
RACE_CYCLE = [*SRD.races, *SRD.races]


def step_of(page):
    return page.mark("saves")


def press(visitor, go="next", **typed):
    """Press a button of the step on show. A keyword's underscores stand for spaces."""
    typed = {key.replace("_", " "): value for key, value in typed.items()}
    return visitor.submit(f"{START}/{step_of(visitor.page)}", go=go, **typed)


def begin(visitor, race="human", class_name="fighter", level=1, then="scores"):
    visitor.get(START)
    press(visitor, "class", race=race)
    return press(visitor, then, level=level, **{"class": class_name})


def finish(visitor):
    """Press Next to the end, and list the steps on the way."""
    steps = []
    while step_of(visitor.page) and len(steps) < 20:
        steps.append(step_of(visitor.page))
        assert press(visitor).worked, visitor.page.alert
    return steps


def ticked(page, name):
    return [box["value"] for box in page.soup.select(f'input[name="{name}"][checked]')]


def six(*scores):
    return dict(zip(ABILITIES, scores, strict=True))


def use_method(visitor, method):
    return visitor.submit(f"{START}/method", method=method)


def test_pressing_next_throughout_makes_a_named_fighter_with_a_kit(visitor):
    visitor.get(START)
    steps = finish(visitor)
    assert steps == ["race", "class", "scores", "background", "skills", "options", "gear", "name"]
    character = visitor.character
    assert visitor.page.path == "/character"
    assert character["Name"]
    assert character == quick_character(SRD, character["Name"], "human", "fighter") | {
        "Made": "guided"
    }
    assert "draft" not in visitor.save


@pytest.mark.slow
@pytest.mark.parametrize(("class_name", "race"), list(zip(SRD.classes, RACE_CYCLE, strict=False)))
def test_every_race_and_class_comes_out_legal(visitor, class_name, race):
    visitor.get(START)
    press(visitor, race=race)
    if step_of(visitor.page) == "lineage":
        press(visitor)
    press(visitor, level=4, **{"class": class_name})
    finish(visitor)
    character = visitor.character
    assert (character["Race"], character["Class"], character["XP"]) == (race, class_name, 2700)
    assert problems(SRD, character) == []


@pytest.mark.parametrize("step", ["background", "spells", "name"])
def test_the_picks_already_made_are_the_ones_marked_as_suggested(visitor, step):
    cards = begin(visitor, class_name="wizard", then=step).soup.select(".pick")
    suggested = [card for card in cards if card.select(".tag")]
    assert suggested
    assert suggested == [card for card in cards if card.select("[checked]")]


def test_a_subrace_is_shown_before_the_class(visitor):
    visitor.get(START)
    page = press(visitor, race="dwarf")
    assert (step_of(page), ticked(page, "subrace")) == ("lineage", ["hill dwarf"])


def test_a_step_with_nothing_to_ask_passes_on_in_both_directions(visitor):
    begin(visitor)
    assert step_of(visitor.get(f"{START}/spells")) == "gear"
    assert step_of(press(visitor, "back")) == "options"


def test_the_sheet_so_far_follows_the_draft(visitor):
    begin(visitor, "dwarf", "druid")
    use_method(visitor, "typed")
    page = press(visitor, **six(10, 10, 14, 10, 10, 10))
    tiles = {tile.dt.text: tile.dd.text for tile in page.soup.select("#so-far .tiles div")}
    assert (tiles["Hit points"], tiles["Constitution"]) == ("12", "16 +3")


def test_back_and_jumping_keep_what_was_picked(visitor):
    begin(visitor, then="skills")
    assert step_of(press(visitor, "back", skills=["history", "insight"])) == "background"
    press(visitor, "name")
    press(visitor, "skills", name="Tam", alignment="chaotic good")
    assert ticked(visitor.page, "skills") == ["history", "insight"]
    finish(visitor)
    choices = visitor.character["Choices"]
    assert (visitor.character["Name"], choices["alignment"]) == ("Tam", "chaotic good")
    assert choices["skills"] == ["history", "insight"]


def test_looking_changes_nothing(visitor):
    visitor.get(START)
    assert step_of(visitor.get(f"{START}/name")) == "race"
    assert "draft" not in visitor.save
    begin(visitor, "elf", "wizard")
    before = visitor.save
    for button in visitor.page.soup.select("#steps button"):
        assert step_of(visitor.get(f"{START}/{button['value']}")) == button["value"]
    assert visitor.save == before


def test_the_dice_are_shown_and_rolled_only_once(app, visitor):
    begin(visitor)
    app.config["DICE"] = Script(*[face for top in range(1, 7) for face in (1, top, top, top)])
    use_method(visitor, "rolled")
    use_method(visitor, "array")
    throws = use_method(visitor, "rolled").soup.select(".throws li")
    assert [throw.b.text for throw in throws] == ["3", "6", "9", "12", "15", "18"]
    assert [die.text for die in throws[-1].select(".die")] == ["6", "6", "6", "1"]
    assert press(visitor, **six(3, 18, 6, 9, 12, 15)).worked


@pytest.mark.parametrize(
    ("method", "scores", "reason"),
    [
        ("array", (15, 15, 13, 12, 10, 8), "Use each of these once"),
        ("points", (15, 15, 15, 9, 8, 8), "cost 28 points"),
        ("typed", (10, 10, 10, 10, 10, 19), "from 3 to 18"),
        ("typed", (10, 10, 10, 10, 10, "x"), "from 3 to 18"),
    ],
)
def test_illegal_scores_come_back_as_they_were_sent(visitor, method, scores, reason):
    begin(visitor)
    use_method(visitor, method)
    before = visitor.save
    page = press(visitor, **six(*scores))
    assert (page.status, visitor.save) == (422, before)
    assert reason in page.alert
    assert reason in page.soup.select_one("#scores .error").text
    sent = page.fields(f"{START}/scores")
    assert [sent[ability] for ability in ABILITIES] == [str(score) for score in scores]


def test_a_half_elf_picks_two_bonuses_but_not_charisma_or_one_twice(visitor):
    begin(visitor, "half-elf")
    use_method(visitor, "typed")
    assert step_of(press(visitor, **six(*[10] * 6))) == "bonuses"
    for picks in (["Charisma", "Dexterity"], ["Dexterity", "Dexterity"]):
        page = press(visitor, **{"half-elf bonuses": picks})
        assert (page.status, picks[0] in page.alert) == (422, True)
    press(visitor, **{"half-elf bonuses": ["Dexterity", "Constitution"]})
    finish(visitor)
    assert [visitor.character[ability] for ability in ABILITIES] == [10, 11, 11, 10, 10, 12]


@pytest.mark.parametrize("picks", [[], ["history"], ["athletics", "history", "insight"]])
def test_a_wrong_number_of_picks_is_refused_beside_its_question(visitor, picks):
    begin(visitor, then="skills")
    page = press(visitor, skills=picks, extra_language="orc")
    assert page.status == 422
    question = page.soup.select_one(page.soup.select_one("[role=alert] a")["href"])
    assert question.has_attr("open")
    assert question.select_one(".error").text == f"Pick 2 for skills, not {len(picks)}."
    assert (ticked(page, "skills"), ticked(page, "extra language")) == (picks, ["orc"])


def test_a_question_that_an_answer_opens_is_shown_before_moving_on(visitor):
    begin(visitor, class_name="warlock", level=3, then="options")
    press(visitor, "spells", pact_boon="pact of the chain")
    assert not ticked(visitor.page, "tome cantrips")
    press(visitor, "options")
    press(visitor, pact_boon="pact of the tome")
    assert len(ticked(visitor.page, "tome cantrips")) == 3


def test_a_custom_background_asks_for_its_skills(visitor):
    begin(visitor, class_name="cleric", then="background")
    page = press(visitor, background="custom")
    assert (len(ticked(page, "background skills")), ticked(page, "acolyte languages")) == (2, [])


def test_a_repaired_answer_is_shown_before_moving_on(visitor):
    page = begin(visitor, class_name="rogue", then="skills")
    expert = ticked(page, "expertise")[0]
    free = page.soup.select_one("[name=skills]:not([checked], [disabled])")["value"]
    page = press(visitor, skills=[free if s == expert else s for s in ticked(page, "skills")])
    assert step_of(page) == "skills"
    assert f"Expertise changed to fit: you lost {expert}" in page.text
    assert page.soup.select_one("#ask-expertise").has_attr("open")
    assert step_of(press(visitor)) == "gear"


def test_gold_in_place_of_the_kit_leads_to_the_shop(visitor):
    begin(visitor, then="gear")
    press(visitor, gear="gold")
    assert press(visitor).path == "/shop"
    assert (visitor.character["Inventory"], visitor.character["Purse"]) == ([], 10_000)


def test_finishing_twice_makes_one_hero(visitor):
    fields = begin(visitor, then="name").fields(f"{START}/name", name="Tam")
    visitor.post(f"{START}/name", fields)
    first = visitor.save
    assert "already finished" in visitor.post(f"{START}/name", fields).text
    assert visitor.save == first


def test_a_full_roster_refuses_and_keeps_the_draft(player, monkeypatch):
    monkeypatch.setattr("app.storage.roster.MAX_HEROES", 1)
    assert "Retire one" in begin(player, "elf", "bard", then="name").text
    before = player.save
    page = press(player, name="Tam")
    assert (page.status, "Retire one" in page.alert, player.save) == (422, True, before)
    monkeypatch.undo()
    press(player)
    assert (player.character["Name"], player.character["Class"]) == ("Tam", "bard")


def test_a_page_from_before_a_change_of_class_changes_nothing(visitor):
    old = begin(visitor, then="options").fields(f"{START}/options")
    begin(visitor, class_name="cleric")
    before = visitor.save
    page = visitor.post(f"{START}/options", old)
    assert (page.status, "out of date" in page.alert, visitor.save) == (409, True, before)


def test_a_draft_can_be_thrown_away(visitor):
    begin(visitor, "gnome", then="race")
    assert ticked(visitor.submit(f"{START}/discard"), "race") == ["human"]


def test_throwing_a_draft_away_asks_first(visitor):
    form = begin(visitor, "gnome", then="race").soup.find("form", action=f"{START}/discard")
    assert not form.find_parent("details").has_attr("open")
    assert "gnome fighter will be gone for good" in form.text


OVER_BUDGET = six(15, 15, 15, 9, 8, 8)


def scores_on(page):
    fields = page.fields(f"{START}/scores")
    return {ability: int(fields[ability]) for ability in ABILITIES}


def test_back_leaves_a_point_buy_that_is_over_budget_and_keeps_it(visitor):
    begin(visitor)
    use_method(visitor, "points")
    page = press(visitor, "back", **OVER_BUDGET)
    assert (step_of(page), "cost 28 points" in page.text) == ("class", True)
    page = press(visitor)
    assert (scores_on(page), "28 of 27 points" in page.text) == (OVER_BUDGET, True)
    assert press(visitor).status == 422


@pytest.mark.parametrize(
    ("step", "field", "sent"),
    [("spells", "cantrips", "light"), ("name", "name", "T" * 41), ("class", "level", "lots")],
)
def test_back_leaves_any_half_done_step_and_keeps_it(visitor, step, field, sent):
    begin(visitor, class_name="cleric", then=step)
    page = press(visitor, "back", **{field: sent})
    assert (page.worked, step_of(page) == step) == (True, False)
    assert "unfinished" in page.soup.select_one(f"#steps [value={step}]").text
    assert visitor.get(f"{START}/{step}").fields(f"{START}/{step}")[field] == sent


def test_a_hero_is_not_finished_while_a_step_is_not(visitor):
    begin(visitor, then="skills")
    press(visitor, "name", skills=["history"])
    assert (step_of(press(visitor, name="Tam")), "character" in visitor.save) == ("skills", False)
    press(visitor, "name", skills=["history", "insight"])
    press(visitor)
    assert visitor.character["Name"] == "Tam"
    assert visitor.character["Choices"]["skills"] == ["history", "insight"]


def test_saving_one_question_leaves_another_as_it_was_left(visitor):
    begin(visitor, then="skills")
    press(visitor, "skills", skills=["history"])
    page = press(visitor, "skills", asked="extra language", extra_language="orc")
    assert (ticked(page, "skills"), ticked(page, "extra language")) == (["history"], ["orc"])


def test_only_so_much_of_an_unfinished_step_is_stored(visitor):
    begin(visitor, then="name")
    press(visitor, "back", name="T" * 5000, alignment=["x" * 5000])
    assert len(str(visitor.save["draft"])) < 1000


def test_a_look_at_another_class_keeps_skills_and_spells_whole_or_half_done(visitor):
    begin(visitor, class_name="cleric", then="skills")
    press(visitor, "spells", skills=["history", "persuasion"])
    press(visitor, "class", cantrips=["light"])
    assert len(ticked(press(visitor, "spells", **{"class": "druid"}), "cantrips")) == 2
    press(visitor, "class")
    page = press(visitor, "skills", **{"class": "cleric"})
    assert ticked(page, "skills") == ["history", "persuasion"]
    assert "changed to fit" not in page.text
    assert ticked(press(visitor, "spells"), "cantrips") == ["light"]


def test_a_look_at_another_race_keeps_its_answers(visitor):
    begin(visitor, then="skills")
    press(visitor, "race", extra_language="orc")
    press(visitor, "skills", race="half-elf")
    press(visitor, "race", extra_language="giant")
    assert ticked(press(visitor, "skills", race="human"), "extra language") == ["orc"]


@pytest.mark.parametrize("scores", [six(8, 8, 8, 15, 15, 15), OVER_BUDGET])
def test_a_look_at_another_method_keeps_the_scores(visitor, scores):
    begin(visitor)
    use_method(visitor, "points")
    assert scores_on(visitor.submit(f"{START}/method", method="array", **scores)) != scores
    assert scores_on(use_method(visitor, "points")) == scores


def test_scores_from_the_page_of_another_method_change_nothing(visitor):
    old = begin(visitor).fields(f"{START}/scores", **six(8, 10, 12, 13, 14, 15))
    use_method(visitor, "typed")
    before = visitor.save
    assert (visitor.post(f"{START}/scores", old).status, visitor.save) == (409, before)
