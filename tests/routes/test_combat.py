import pytest

from app.rules import duel_odds
from tests.scripted import Script, classic_character, seeded


@pytest.fixture
def duelist(player):
    """Aka, with 10 hit points and Dexterity 10, in a duel with Bolo, who has the same."""
    player.change(HP=[10, 10], Dexterity=10)
    with player.session() as session:
        session["adventure"]["rivals"][0] = classic_character(Name="Bolo", Class="wizard")
    player.get("/combat")
    player.submit("/combat/start")
    return player


class ThenAtRandom(Script):
    """Known faces for the round, and any for the rivals that are rolled after it."""

    def randint(self, low, high):
        return super().randint(low, high) if self.faces else low


def play(visitor, *faces, **orders):
    visitor.app.config["DICE"] = ThenAtRandom(*faces)
    return visitor.submit("/combat/round", **orders)


def die(duelist):
    duelist.change(HP=[10, 1])
    return play(duelist, 1, 20, 20, 6)


def test_the_arena_shows_three_rivals_with_exact_odds_and_picks_the_easiest(player):
    cards = player.get("/combat").soup.select(".rival")
    odds = [duel_odds(player.character, rival) for rival in player.save["adventure"]["rivals"]]
    assert [float(card["data-win"]) for card in cards] == odds == sorted(odds, reverse=True)
    assert player.page.fields("/combat/start")["opponent"] == "1"
    assert "gear does not count" in player.page.text


def test_a_post_plays_one_round_and_shows_every_die_the_damage_and_the_new_odds(duelist):
    assert duelist.page.mark("round") == "0"
    page = play(duelist, 15, 3, 11, 4, 12, 2)
    assert (page.worked, page.mark("round")) == (True, "1")
    assert [face.text for face in page.soup.select(".die")] == ["15", "3", "11", "4", "12", "2"]
    assert "4 damage" in page.text
    assert [bar.text for bar in page.soup.select(".hp b")] == ["8", "6"]
    assert duelist.character["HP"] == [10, 8]
    rival = classic_character(Class="wizard", HP=[10, 6])
    assert float(page.mark("win")) == duel_odds(duelist.character, rival)
    assert duelist.get("/combat").text == page.text


def test_a_round_sent_twice_is_played_once(duelist):
    fields = duelist.page.fields("/combat/round")
    play(duelist, 15, 3, 1, 1)
    page = duelist.post("/combat/round", fields)
    assert (page.status, page.mark("round")) == (409, "1")
    assert "out of date" in page.alert


def test_a_win_pays_the_prize_that_was_shown(duelist):
    prize = duelist.save["adventure"]["fight"]["prize"]
    assert f"A win pays {prize['xp']} XP" in duelist.page.text
    page = play(duelist, 20, 1, 20, 10)
    assert "Bolo is dead." in page.text
    assert (duelist.character["XP"], duelist.character["Purse"]) == (
        prize["xp"],
        10_000 + prize["copper"],
    )
    assert page.soup.select("main a[href='/dungeon']")


def test_a_win_that_brings_a_level_leads_to_its_page(duelist):
    duelist.change(XP=299)
    assert play(duelist, 20, 1, 20, 10).soup.select("main a[href^='/character/level']")


def test_yielding_pays_nothing_and_keeps_the_wounds(duelist):
    play(duelist, 15, 3, 1, 12, 2)
    assert duelist.submit("/combat/yield").mark("result") == "fled"
    assert (duelist.character["HP"], duelist.character["XP"]) == ([10, 8], 0)


def test_fighting_to_the_end_ends_it_and_keeps_a_capped_log(duelist):
    duelist.change(HP=[999, 999], Dexterity=19)
    with duelist.session() as session:
        session["adventure"]["fight"]["state"]["rival"]["HP"] = [400, 400]
    assert duelist.submit("/combat/finish").mark("result") == "won"
    assert len(duelist.get("/combat/log").soup.select(".log li")) == 120


def test_two_who_cannot_hit_each_other_draw(duelist):
    duelist.change(Dexterity=20)
    with duelist.session() as session:
        session["adventure"]["fight"]["state"]["rival"]["Dexterity"] = 20
    assert duelist.submit("/combat/finish").mark("result") == "draw"


@pytest.mark.parametrize(
    ("page", "path", "typed"), [("/shop", "/shop/cart", {"item": "1"}), ("/inn", "/inn", {})]
)
def test_a_hero_in_a_fight_does_nothing_else(duelist, page, path, typed):
    duelist.get(page)
    assert duelist.submit(path, **typed).soup.select("[role=alert] a[href='/combat']")


def test_switching_heroes_pauses_the_fight(duelist):
    aka = duelist.save["adventure"]["id"]
    play(duelist, 15, 3, 1, 1)
    duelist.app.config["DICE"] = seeded().source
    duelist.roll_hero("Cedo")
    duelist.get("/roster")
    assert duelist.submit(f"/roster/{aka}/switch").mark("round") == "1"


def test_the_dead_keep_their_sheet_but_cannot_shop_or_fight(duelist):
    assert "Aka is dead" in die(duelist).text
    assert duelist.submit("/combat/start").soup.select("[role=alert] a[href='/temple']")
    duelist.get("/shop")
    assert "Aka is dead" in duelist.submit("/shop/cart", item="1").alert
    assert duelist.get("/character").status == 200


def test_the_temple_is_free_the_first_time_and_then_takes_half_the_purse(duelist):
    die(duelist)
    for purse in (10_000, 5000):
        duelist.change(Dead=True, HP=[10, 0])
        duelist.get("/temple")
        duelist.submit("/temple")
        character = duelist.character
        assert (character["Dead"], character["HP"], character["Purse"]) == (False, [10, 10], purse)


@pytest.mark.parametrize(("purse", "left"), [(500, 300), (199, 199)])
def test_the_inn_heals_and_is_free_for_whoever_cannot_pay(player, purse, left):
    player.change(HP=[10, 0], Purse=purse, Spent={"second wind": 1})
    player.get("/inn")
    player.submit("/inn")
    assert [player.character[key] for key in ("HP", "Purse", "Spent")] == [[10, 10], left, {}]


def test_sparring_has_no_prize_and_no_lasting_wounds(player):
    player.roll_hero("Bolo")
    before = player.character
    partner = player.get("/combat").soup.select_one("#partner option")["value"]
    player.submit("/combat/start", opponent=partner)
    assert "left no mark" in player.submit("/combat/finish").text
    assert player.character == before


def test_an_unknown_opponent_is_refused(player):
    player.get("/combat")
    assert player.submit("/combat/start", opponent="beholder").status == 422


def test_a_built_heros_first_fight_offers_a_copy_and_can_still_be_started(visitor):
    visitor.quick_hero()
    original = visitor.character
    assert visitor.get("/combat").forms("/combat/start")
    assert not visitor.submit("/combat/copy").forms("/combat/copy")
    assert visitor.character == original | {"Name": "Aka (copy)"}
