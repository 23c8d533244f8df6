import pytest

from app.rules.adventure.dungeon import trials
from app.rules.adventure.hero import Hero
from app.rules.content import SRD
from app.rules.schema.items import ORB
from tests.rules.adventure.dungeon.helpers import place_door
from tests.scripted import scripted

CHOICES = ("/dungeon/attempt", "/dungeon/camp", "/dungeon/plunder")


@pytest.fixture
def delver(visitor):
    """A level 5 fighter, with a guard, at the first three doors."""
    visitor.quick_hero(level=5)
    visitor.get("/dungeon")
    assert visitor.submit("/dungeon/enter").worked
    return visitor


def run_of(visitor):
    return visitor.save["adventure"]["run"]


def open_a(visitor, kind, danger=1, item=""):
    with visitor.session() as session:
        place_door(session["adventure"]["run"], kind, danger, item)
    visitor.get("/dungeon")
    return visitor.submit("/dungeon/door", door=danger)


def rooms_on(page):
    return [door["data-door"] for door in page.soup.select("[data-door]")]


def take_a_step(visitor):
    """Make one cautious move, going only by the page."""
    page = visitor.page
    if page.forms("/dungeon/door"):
        bar = page.soup.select_one(".party progress")
        low = int(bar["value"]) < 0.7 * int(bar["max"])
        if low and page.mark("kind") != "rest":
            return visitor.submit("/dungeon/climb")
        hoard = page.soup.select_one("[data-kind=treasure] [name=door]")
        return visitor.submit("/dungeon/door", door=hoard["value"] if hoard else 1)
    for path in CHOICES:
        if page.forms(path):
            return visitor.submit(path, choice=page.soup.select("[name=choice]")[1]["value"])
    moves = ("/combat/finish", "/dungeon/onward", "/dungeon/outfit", "/dungeon/sleep")
    return visitor.submit(next(filter(page.forms, moves), "/dungeon/enter"))


@pytest.mark.slow
def test_a_whole_career_is_played_through_the_forms_to_the_ending(visitor):
    visitor.quick_hero(class_name="paladin")
    visitor.get("/dungeon")
    floors = set()
    for _ in range(500):
        page = take_a_step(visitor)
        assert page.worked, page.alert
        floors |= {page.soup.h1.get_text()} if page.mark("door") else set()
        if page.mark("ending") is not None:
            break
    assert "Paid in full" in page.text
    assert len(floors) == 5
    assert "Aka Human paladin, level 5" in visitor.submit("/dungeon/close").text
    visitor.get("/dungeon")
    assert "The Cellars" in visitor.submit("/dungeon/enter").text


def test_the_hall_marks_a_hero_and_outlasts_them(visitor):
    visitor.quick_hero(name="<b>Aka", level=20)
    with visitor.session() as session:
        session["adventure"]["marks"] = ["imported", "edited"]
    visitor.get("/dungeon")
    visitor.submit("/dungeon/enter", floor=5)
    open_a(visitor, "boss")
    visitor.submit("/combat/finish")
    fields = visitor.page.fields("/dungeon/onward")
    visitor.post("/dungeon/onward", fields)
    assert visitor.post("/dungeon/onward", fields).status == 409
    with visitor.session() as session:
        del session["character"], session["adventure"]
    page = visitor.get("/dungeon/hall")
    assert len(page.soup.select("[data-fame]")) == 1
    for shown in ("<b>Aka", "imported", "edited by hand", "began at level 20, on floor 5"):
        assert shown in page.text


def test_one_press_outfits_a_classic_hero_once_and_says_what_changes(player):
    player.change(HP=[1, 1])
    assert "Maximum hit points: 1 becomes" in player.get("/dungeon").text
    assert player.character["Inventory"] == []
    page = player.submit("/dungeon/outfit")
    assert "Maximum hit points: 1 becomes" in page.text
    assert player.character["Equipped"]
    assert not page.forms("/dungeon/outfit")
    assert "only once" in player.post("/dungeon/outfit", page.fields("/dungeon/enter")).alert


def test_a_classic_hero_may_go_down_alone_and_as_they_are(player):
    player.get("/dungeon")
    assert len(rooms_on(player.submit("/dungeon/enter", hireling=""))) == 3
    assert (player.character["Made"], player.save["adventure"]["hireling"]) == ("classic", None)


def test_the_first_hireling_comes_along_for_nothing(delver):
    assert "Guard 11/11" in delver.page.text
    assert delver.character["Purse"] == 1500


def test_a_copy_can_go_down_in_place_of_tonights_sheet(visitor):
    visitor.quick_hero()
    visitor.get("/dungeon")
    assert visitor.submit("/dungeon/copy").path == "/dungeon"
    assert visitor.save["adventure"]["marks"] == ["copy"]


def test_the_dead_are_sent_to_the_temple(player):
    player.change(Dead=True, HP=[5, 0])
    player.get("/dungeon")
    assert "temple" in player.submit("/dungeon/enter").alert


def test_looking_changes_nothing(delver):
    before, first = delver.save, rooms_on(delver.page)
    for path in ("/dungeon/odds/1", "/dungeon/hall", "/dungeon"):
        assert delver.get(path).status == 200
    assert (delver.save, rooms_on(delver.page)) == (before, first)


def test_neither_fleeing_nor_a_trip_to_town_rerolls_the_doors(delver):
    before = rooms_on(delver.page)
    delver.submit("/dungeon/door", door=1)
    while delver.page.forms("/combat/round"):
        delver.submit("/combat/round", action="flee")
    assert rooms_on(delver.submit("/dungeon/onward")) == before
    delver.submit("/dungeon/climb")
    assert rooms_on(delver.submit("/dungeon/enter")) == before


def test_the_town_is_shut_until_the_hero_climbs(delver):
    delver.get("/inn")
    assert "must climb up" in delver.submit("/inn").alert
    delver.get("/dungeon")
    delver.submit("/dungeon/climb")
    delver.get("/inn")
    assert delver.submit("/inn").worked


def test_an_ended_fight_is_settled_from_either_page_and_blocks_all_else(delver):
    delver.submit("/dungeon/door", door=1)
    assert "Back to the fight" in delver.get("/dungeon").text
    delver.get("/combat")
    assert delver.submit("/combat/finish").forms("/dungeon/onward")
    fields = delver.get("/dungeon").fields("/dungeon/onward")
    assert "Finish with this room" in delver.post("/dungeon/climb", fields).alert
    assert delver.submit("/dungeon/onward").worked
    assert not delver.get("/combat").forms("/dungeon/onward")


def test_a_defeat_says_its_price_and_leads_to_a_bed(delver):
    delver.change(HP=[2, 1], Purse=10_000, Equipped=[])
    open_a(delver, "stairs", 3)
    assert "Old Maud keeps 50 gp" in delver.submit("/combat/finish").text
    assert delver.submit("/dungeon/onward").forms("/dungeon/sleep")
    assert (delver.character["Purse"], delver.character["Dead"]) == (5000, False)


def test_each_fights_door_links_to_odds_that_follow_the_heros_wounds(delver):
    delver.change(Equipped=[])
    with delver.session() as session:
        place_door(session["adventure"]["run"], "fight", 3)
    address = delver.get("/dungeon").soup.select("a[data-odds]")[-1]["href"]

    def chance():
        return float(delver.get(address).mark("win"))

    whole = chance()
    assert chance() == whole
    delver.change(HP=[44, 1])
    assert chance() < whole


def test_a_door_with_no_fight_has_no_odds(delver):
    with delver.session() as session:
        place_door(session["adventure"]["run"], "rest")
    assert [delver.get(f"/dungeon/odds/{door}").status for door in (1, 4)] == [404, 404]


def test_a_trap_shows_each_chance_and_then_the_die(delver):
    page = open_a(delver, "trap")
    assert "Stop the first one dead 75% Athletics +7 against 13" in page.text
    page = delver.submit("/dungeon/attempt", choice="athletics")
    assert page.soup.select_one(".die.d20").get_text() == str(
        run_of(delver)["visit"]["result"]["check"]["natural"]
    )


def win(visitor, kind, danger):
    visitor.change(HP=[400, 400])
    open_a(visitor, kind, danger)
    return visitor.submit("/combat/finish")


def offers_on(page):
    return {it["value"]: " ".join(it.text.split()) for it in page.soup.select("[data-spoil]")}


def test_a_keeper_offers_three_rewards_that_stay_the_same_and_gives_the_one_chosen(delver):
    offers = offers_on(win(delver, "stairs", 1))
    assert list(offers) == ["item", "supplies", "gold"]
    assert offers_on(delver.get("/dungeon")) == offers
    assert not delver.page.soup.select("main [title]:not(abbr)")
    assert "three rewards" in delver.submit("/dungeon/onward", choice="boon").alert
    purse, carried = delver.character["Purse"], delver.character["Inventory"]
    assert "You gain 64 gp" in delver.submit("/dungeon/onward", choice="gold").text
    assert (delver.character["Purse"], delver.character["Inventory"]) == (purse + 6400, carried)


def test_a_second_tab_cannot_take_a_second_reward(delver):
    fields = win(delver, "stairs", 1).fields("/dungeon/onward")
    assert delver.post("/dungeon/onward", fields | {"choice": "gold"}).worked
    before = delver.save
    assert delver.post("/dungeon/onward", fields | {"choice": "item"}).status == 409
    assert delver.save == before


@pytest.mark.parametrize("flask", ["acid (vial)", "alchemist's fire (flask)", "holy water (flask)"])
def test_a_flask_from_the_pack_is_thrown_from_the_fight_page(visitor, flask):
    visitor.quick_hero(level=5)
    visitor.change(HP=[400, 400], Inventory=[flask], Equipped=[])
    visitor.get("/combat")
    throw = f"throw {flask.partition(' (')[0]}"
    assert visitor.submit("/combat/start", opponent="zombie").soup.select(f'[value="{throw}"]')
    assert visitor.submit("/combat/round", action=throw).worked
    assert visitor.character["Inventory"] == []


def test_a_find_says_what_it_would_change_on_its_door_and_in_its_room(delver):
    assert "AC from 18 to 19. +1" in open_a(delver, "treasure", 2, "ring of protection").text
    with delver.session() as session:
        session["adventure"]["run"]["visit"] = None
    assert "AC from 18 to 19. +1" in delver.get("/dungeon").text


@pytest.mark.parametrize("room", ["fight", "camp"])
def test_a_new_level_shows_in_its_room_and_its_page_leads_back(visitor, room):
    visitor.quick_hero(class_name="wizard")
    visitor.change(XP=299)
    visitor.get("/dungeon")
    visitor.submit("/dungeon/enter")
    if room == "fight":
        page = win(visitor, "fight", 1)
    else:
        open_a(visitor, "rest")
        page = visitor.submit("/dungeon/camp", choice="search")
    for shown in ("Level 2!", "spell slots from 2 to 3", "evocation", "Keep these, and go on"):
        assert shown in page.text
    visitor.get(page.soup.select_one("[data-new-level] a")["href"])
    assert visitor.submit("/character/level/2").path == "/dungeon"
    page = visitor.submit("/dungeon/onward")
    assert (len(rooms_on(page)), page.mark("new-level")) == (3, None)


def test_a_trap_warns_on_its_door_and_in_its_room_before_it_defeats_the_hero(delver):
    delver.change(HP=[44, 1], Purse=10_000, Wisdom=1, Inventory=[], Equipped=[])
    with delver.session() as session:
        place_door(session["adventure"]["run"], "trap")
    assert "That would knock you out" in delver.get("/dungeon").text
    page = delver.submit("/dungeon/door", door=1)
    assert "would knock you out, which costs 50 gp and this floor’s progress" in page.text
    with delver.session() as session:
        hero = Hero(SRD, session["character"], session["adventure"])
        trials.attempt(hero, "perception", scripted(1, 1))
    assert "Old Maud keeps 50 gp" in delver.get("/dungeon").text
    assert delver.submit("/dungeon/onward").forms("/dungeon/sleep")
    assert delver.character["Purse"] == 5000


def test_doors_are_labelled_by_their_prize_and_their_odds_are_in_words(delver):
    tags = [tag.text for tag in delver.page.soup.select("[data-door] .tag")]
    assert tags == ["Small prize", "Good prize", "Rich prize"]
    text = delver.get("/dungeon/odds/1").text
    assert "You win almost every time, with about" in text
    assert "±" not in text


def test_a_locks_word_is_in_no_page_until_it_ends(delver):
    delver.change(Inventory=[*delver.character["Inventory"], ORB])
    open_a(delver, "runes", 2, "potion of healing")
    with delver.session() as session:
        session["adventure"]["run"]["visit"]["lock"]["puzzle"]["word"] = "quixotry"
    assert delver.get("/dungeon").mark("runes") == "________"
    page = delver.submit("/dungeon/orb")
    assert (page.mark("runes").count("_"), page.forms("/dungeon/orb")) == (7, [])
    for letter in [it for it in "quixotry" if it.upper() not in page.mark("runes")]:
        assert "quixotry" not in page.response.text.lower()
        page = delver.submit("/dungeon/rune", letter=letter)
    assert (page.mark("runes"), page.mark("passed")) == ("QUIXOTRY", "yes")


def test_the_orb_shows_the_weaknesses_of_foes_behind_the_doors(delver):
    assert delver.page.mark("orb") is None
    delver.change(Inventory=[*delver.character["Inventory"], ORB])
    assert "weakest in" in delver.get("/dungeon").text


def test_between_rooms_the_hero_can_drink_and_change_gear(delver):
    found = ["potion of healing", "ring of protection"]
    delver.change(HP=[44, 10], Inventory=[*delver.character["Inventory"], *found])
    delver.get("/dungeon")
    assert "Aka regains" in delver.submit("/dungeon/mend", name="potion of healing").text
    assert "AC 19" in delver.submit("/dungeon/equip", name="ring of protection").text
    assert "AC 17" in delver.submit("/dungeon/stow", name="shield").text


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["", "trap", "rest", "treasure", "runes"])
def test_a_wrong_answer_anywhere_is_refused_and_changes_nothing(delver, kind):
    page = open_a(delver, kind, 2, "ring of protection") if kind else delver.page
    stamps = page.fields(page.soup.select_one("main form")["action"])
    before, odd = delver.save, dict.fromkeys(("door", "choice", "letter", "name", "floor"), "\0<9")
    moves = (
        "outfit copy sleep enter door attempt camp plunder rune orb onward close mend equip stow"
    )
    for move in moves.split():
        page = delver.post(f"/dungeon/{move}", stamps | odd)
        assert (page.status in (409, 422), bool(page.alert)) == (True, True), move
    assert delver.save == before
