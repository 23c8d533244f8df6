import pytest

from app.rules.builder.choices import problems
from app.rules.builder.creation import quick_character
from app.rules.builder.levelling import gain_xp
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.core.levels import XP_FOR_LEVEL
from tests.scripted import Script

CHOICES, LEVEL = "/character/choices", "/character/level"


def change(visitor, slug, **typed):
    """Answer one question anew. A keyword's underscores stand for spaces."""
    visitor.get(f"{CHOICES}/{slug}")
    typed = {key.replace("_", " "): value for key, value in typed.items()}
    return visitor.submit(f"{CHOICES}/{slug}", **typed)


def settle(visitor, level, **typed):
    visitor.get(f"{LEVEL}/{level}")
    return visitor.submit(f"{LEVEL}/{level}", **typed)


def asked_on(page):
    return [field["value"] for field in page.soup.select("[name=asked]")]


def set_adventure(visitor, **values):
    with visitor.session() as session:
        session["adventure"].update(values)


@pytest.mark.slow
@pytest.mark.parametrize("class_name", SRD.classes)
def test_every_class_can_settle_its_levels_as_they_come(visitor, class_name):
    visitor.quick_hero(class_name=class_name, level=20)
    before = visitor.character
    for level in (3, 20):
        visitor.get(f"{LEVEL}/{level}")
        fields = visitor.page.fields(f"{LEVEL}/{level}")
        assert visitor.client.post(f"{LEVEL}/{level}", data=fields).location == "/character"
    assert unordered(visitor.character) == unordered(before)


def unordered(character):
    choices = character["Choices"].items()
    return character | {"Choices": {key: sorted(picks) for key, picks in choices}}


@pytest.mark.slow
def test_every_choice_of_a_level_20_wizard_has_a_page_that_saves(visitor):
    visitor.quick_hero(race="elf", class_name="wizard", level=20)
    before = visitor.character
    links = [link["href"] for link in visitor.get(CHOICES).soup.select(f"a[href^='{CHOICES}/']")]
    assert len(links) == len(before["Choices"]) + 2  # and the race and the class
    for link in links:
        visitor.get(link)
        assert visitor.submit(link).worked, link
    assert visitor.character == before


def test_a_long_spell_list_is_grouped_by_level_with_figures(visitor):
    visitor.quick_hero(class_name="wizard", level=5)
    shelves = visitor.get(f"{CHOICES}/spellbook").soup.select(".shelf")
    assert [shelf.summary.contents[0].strip() for shelf in shelves] == [
        f"Level {level}" for level in (1, 2, 3)
    ]
    assert "150 feet" in shelves[2].select_one("[value=fireball]").parent.text


def test_a_fighting_style_can_be_changed_on_a_classic_hero(player):
    before = player.character
    assert change(player, "fighting-style", fighting_style="archery").path == CHOICES
    before["Choices"]["fighting style"] = "archery"
    assert player.character == before


def test_domain_spells_are_always_prepared_and_not_counted(visitor):
    visitor.quick_hero(class_name="cleric")
    soup = visitor.get(f"{CHOICES}/prepared-spells").soup
    assert "bless, cure wounds" in soup.select_one("[data-always-prepared]").text
    assert soup.select_one("[value=bless]").has_attr("disabled")
    anew = ["bane", "command", "detect magic", "sanctuary"]
    assert change(visitor, "prepared-spells", prepared_spells=anew).worked
    assert visitor.character["Choices"]["prepared spells"] == anew


def test_an_illegal_answer_is_refused_with_its_picks_kept(player):
    before = player.character
    page = change(player, "skills", skills=["history", "arcana"])
    assert (page.status, player.character) == (422, before)
    assert "cannot pick arcana" in page.soup.select_one("#ask-skills .error").text
    assert page.fields(f"{CHOICES}/skills")["skills"] == "history"


def test_the_page_says_which_other_answers_were_repaired(visitor):
    visitor.quick_hero(class_name="wizard")
    choices = visitor.character["Choices"]
    lost = choices["prepared spells"][0]
    book = ["alarm" if spell == lost else spell for spell in choices["spellbook"]]
    page = change(visitor, "spellbook", spellbook=book)
    assert f"Prepared spells changed to fit: you lost {lost} and gained" in page.text
    assert problems(SRD, visitor.character) == []


def test_an_answer_leads_on_to_the_question_that_it_opens(player):
    assert asked_on(change(player, "background", background="acolyte")) == ["acolyte languages"]


def test_a_choice_that_the_hero_lacks_leads_to_those_they_have(player):
    assert player.get(f"{CHOICES}/prepared-spells").path == CHOICES


@pytest.mark.parametrize("race", SRD.races)
def test_another_race_trades_its_bonuses_and_hit_points(visitor, race):
    visitor.quick_hero(race="dwarf", level=3)
    assert change(visitor, "race", race=race).worked
    changed, fresh = visitor.character, quick_character(SRD, "Aka", race, "fighter", 3)
    assert [changed[key] for key in ("HP", *ABILITIES)] == [
        fresh[key] for key in ("HP", *ABILITIES)
    ]
    assert problems(SRD, changed) == []


def test_another_race_leaves_a_classic_heros_scores_alone(player):
    before = player.character
    for race in ("half-elf", "dwarf"):
        assert change(player, "race", race=race).worked
    assert player.character | {"Choices": {}} == before | {"Race": "dwarf", "Choices": {}}


def test_another_race_cannot_take_a_score_above_20(visitor):
    visitor.quick_hero(level=8)
    page = change(visitor, "race", race="half-orc")
    assert (page.status, "Strength to 21" in page.alert) == (422, True)


def test_the_level_page_asks_just_the_latest_level_and_says_what_it_gave(visitor):
    visitor.quick_hero(class_name="paladin", level=2)
    with visitor.session() as session:
        gain_xp(SRD, session["character"], XP_FOR_LEVEL[3] - XP_FOR_LEVEL[2])
    page = visitor.get(LEVEL)
    assert asked_on(page) == ["subclass"]
    for gift in ("Level 1 spell slots: 2 →became 3", "Divine health", "sanctuary"):
        assert gift in page.text
    assert asked_on(visitor.get(f"{LEVEL}/2")) == ["fighting style", "prepared spells"]
    assert visitor.get(f"{LEVEL}/4").status == 404


def test_a_new_hero_is_told_when_the_next_level_comes(player):
    assert "Level 2 comes at 300 XP" in player.get(LEVEL).text


def test_a_hit_die_is_shown_and_rolled_only_once(app, visitor):
    visitor.quick_hero(level=2)
    app.config["DICE"] = Script(9)
    for way, hit_points in (("rolled", 23), ("fixed", 20), ("rolled", 23)):
        page = settle(visitor, 2, hit_points=way)
        assert visitor.character["HP"] == [hit_points, hit_points]
        assert page.soup.select_one("[aria-pressed=true]")["value"] == way
        assert page.soup.select_one(".die")["aria-label"] == "d10 shows 9"


@pytest.mark.parametrize("current", [0, 1, 5, 6, 19])
def test_going_between_rolled_and_fixed_never_heals(app, visitor, current):
    visitor.quick_hero(level=2)
    app.config["DICE"] = Script(1)
    visitor.change(HP=[20, current])
    for way in ("rolled", "fixed") * 2:
        settle(visitor, 2, hit_points=way)
    assert visitor.character["HP"] == [20, current]


def test_a_hero_too_hurt_for_the_worst_roll_is_refused_before_the_die_is_cast(app, visitor):
    visitor.quick_hero(level=2)
    app.config["DICE"] = Script()
    visitor.change(HP=[20, 5])
    assert "Heal first" in settle(visitor, 2, hit_points="rolled").alert


@pytest.mark.parametrize("current", [0, 1, 4, 5, 39])
def test_moving_constitution_down_and_up_never_heals(visitor, current):
    visitor.quick_hero(level=4)
    change(visitor, "level-4-improvement", level_4_improvement="Constitution +2")
    visitor.change(HP=[40, current])
    for improvement in ("Strength +2", "Constitution +2"):
        change(visitor, "level-4-improvement", level_4_improvement=improvement)
    assert visitor.character["HP"] == [40, current]


def test_trading_a_spent_spell_for_another_gives_no_use_back(visitor):
    visitor.quick_hero(class_name="warlock", level=11)
    first = visitor.character["Choices"]["mystic arcanum 6"]
    other = next(spell for spell in ("eyebite", "true seeing") if spell != first)
    visitor.change(Spent={first: 1, "slot 5": 2})
    for spell in (other, first):
        change(visitor, "mystic-arcanum-6", mystic_arcanum_6=spell)
        assert visitor.character["Spent"] == {spell: 1, "slot 5": 2}


def test_in_the_dungeon_only_the_level_page_works(visitor):
    visitor.quick_hero(level=4)
    set_adventure(visitor, run={"underground": True})
    before = visitor.character
    for slug in ("fighting-style", "race"):
        assert change(visitor, slug).status == 409
    assert visitor.character == before
    fields = visitor.get(LEVEL).fields(f"{LEVEL}/4", **{"level 4 improvement": "Wisdom +2"})
    assert visitor.client.post(f"{LEVEL}/4", data=fields).location == "/dungeon"
    assert visitor.character["Wisdom"] == before["Wisdom"] + 2


def test_a_hero_in_a_fight_changes_nothing(visitor):
    visitor.quick_hero(level=2)
    set_adventure(visitor, fight={"outcome": None})
    for page in (settle(visitor, 2, hit_points="rolled"), change(visitor, "fighting-style")):
        assert (page.status, "middle of a fight" in page.alert) == (409, True)


def test_a_page_made_for_another_hero_changes_nothing(visitor):
    visitor.quick_hero(level=4)
    old = visitor.get(LEVEL).fields(f"{LEVEL}/4")
    visitor.quick_hero(name="Bo")
    page = visitor.post(f"{LEVEL}/4", old)
    assert (page.status, "another hero" in page.alert) == (409, True)


@pytest.mark.slow
@pytest.mark.parametrize("class_name", SRD.classes)
def test_another_class_gives_a_legal_hero_and_going_back_gives_the_same_figures(
    visitor, class_name
):
    visitor.quick_hero(race="dwarf", class_name="barbarian", level=20)
    before = visitor.character
    assert change(visitor, "class", **{"class": class_name}).worked
    assert (visitor.character["Class"], problems(SRD, visitor.character)) == (
        class_name,
        problems(SRD, before),
    )
    change(visitor, "class", **{"class": "barbarian"})
    kept = ("HP", *ABILITIES, "Inventory", "XP")
    assert [visitor.character[key] for key in kept] == [before[key] for key in kept]


def test_another_class_leaves_a_classic_heros_figures_alone(player):
    before = player.character
    change(player, "class", **{"class": "wizard"})
    assert [player.character[key] for key in ("HP", *ABILITIES)] == [
        before[key] for key in ("HP", *ABILITIES)
    ]
    assert player.get("/character/rolled").path == "/character"


def test_another_class_is_no_way_to_heal(visitor):
    visitor.quick_hero()
    visitor.change(HP=[12, 3])
    assert "rested and whole" in change(visitor, "class", **{"class": "rogue"}).alert
