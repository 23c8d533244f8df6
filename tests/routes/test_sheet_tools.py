"""What can be marked on the sheet at the table."""

import pytest

from tests.visitor import filled


@pytest.fixture
def fighter(visitor):
    """A quick level 1 human fighter, with 12 hit points, looking at the sheet."""
    visitor.quick_hero()
    return visitor


def use(visitor, tool, **typed):
    return visitor.submit(f"/character/{tool}", **typed)


def given(visitor, **values):
    visitor.change(**values)
    visitor.get("/character")


def edited(visitor):
    return "edited" in visitor.save["adventure"]["marks"]


def start_a_fight(visitor):
    visitor.get("/combat")
    visitor.submit("/combat/start")
    return visitor.get("/character")


def test_temporary_hit_points_go_first_and_healing_stops_at_the_maximum(fighter):
    use(fighter, "temporary", amount=3)
    assert "has 10 of 12 hit points" in use(fighter, "damage", amount=5).text
    assert "Healed 2." in use(fighter, "heal", amount=50).text


def test_temporary_hit_points_can_be_ended(fighter):
    use(fighter, "temporary", amount=3)
    use(fighter, "temporary/end")
    assert fighter.character["TemporaryHP"] == 0


def test_a_double_click_wounds_once(fighter):
    fields = fighter.page.fields("/character/damage", amount=4)
    first, second = (fighter.post("/character/damage", fields) for _ in range(2))
    assert (first.worked, second.status, fighter.character["HP"]) == (True, 409, [12, 8])


def test_a_page_for_another_hero_marks_nobody(fighter):
    fields = fighter.page.fields("/character/damage", amount=4)
    fighter.quick_hero("Bo")
    assert "another hero" in fighter.post("/character/damage", fields).alert
    assert fighter.character["HP"] == [12, 12]


def test_no_hit_points_means_dying_until_three_saves_decide_it(fighter):
    assert "is dying" in use(fighter, "damage", amount=12).text
    pages = [use(fighter, "death-save", face=face) for face in (10, 12, 15)]
    assert "is stable" in pages[-1].text


def test_a_dying_hero_can_roll_be_hit_and_be_stabilised(fighter):
    given(fighter, HP=[12, 0])
    use(fighter, "damage", amount=1, critical="y")
    assert fighter.character["DeathSaves"] == [0, 2]
    assert "is stable" in use(fighter, "stabilise").text
    use(fighter, "damage", amount=1)
    assert "The d20 shows" in use(fighter, "death-save/roll").text


def test_the_arenas_dead_go_to_the_temple_and_the_tables_need_not(player):
    start_a_fight(player)
    with player.session() as session:
        session["adventure"]["fight"]["outcome"] = "lost"
    given(player, HP=[9, 0], Dead=True)
    assert not player.page.forms("/character/revive")
    refused = player.post("/character/revive", player.page.fields("/character/notes"))
    assert refused.soup.select_one("[role=alert] a")["href"] == "/temple"
    player.get("/temple")
    player.submit("/temple")
    player.get("/character")
    assert "is dead" in use(player, "damage", amount=99).text
    assert use(player, "revive").worked
    assert (player.character["HP"], edited(player)) == ([9, 1], True)


def test_damage_calls_for_a_concentration_save_and_being_stunned_ends_it(fighter):
    use(fighter, "concentration", spell="bless")
    assert "To keep bless, make a DC 10" in use(fighter, "damage", amount=2).text
    assert "That ends bless." in use(fighter, "conditions", conditions=["stunned", ""]).text


def test_marking_conditions_keeps_a_lasting_spell_but_cannot_cast_one(fighter):
    assert use(fighter, "conditions", conditions="mage armor").status == 422
    given(fighter, Conditions=["prone", "exhaustion 2", "mage armor"])
    fighter.post("/character/conditions", filled(fighter.page.soup.select_one("#states form")))
    assert fighter.character["Conditions"] == ["prone", "exhaustion 2", "mage armor"]
    fighter.post("/character/conditions", filled(fighter.page.soup.select_one(".states form")))
    assert fighter.character["Conditions"] == ["exhaustion 2", "mage armor"]


def test_slots_are_spent_and_regained(visitor):
    visitor.quick_hero(class_name="wizard")
    pages = [use(visitor, "spend", pool="slot 1") for _ in range(3)]
    assert "Level 1 slots: none left." in pages[1].text
    assert "none left" in pages[2].alert
    assert "Level 1 slots: 1 left." in use(visitor, "restore", pool="slot 1").text


def test_a_large_pool_is_spent_many_at_a_time(visitor):
    visitor.quick_hero(class_name="paladin", level=4)
    assert "Lay on hands: 13 left." in use(visitor, "spend", pool="lay on hands", uses=7).text


def test_rests_bring_back_hit_points_and_uses(fighter):
    given(fighter, HP=[12, 1], Spent={"second wind": 1})
    assert "Regained: second wind (1)." in use(fighter, "rest/short", hit_dice=1).text
    assert fighter.character["HP"][1] > 1
    assert fighter.character["Spent"] == {"hit dice": 1}
    use(fighter, "rest/long")
    assert (fighter.character["HP"], fighter.character["Spent"]) == ([12, 12], {})


def test_putting_the_shield_away_frees_a_hand(fighter):
    page = use(fighter, "unequip", item="shield")
    assert "Armour class 18 becomes 16." in page.text
    assert "1d10+3" in page.text
    assert "1d8+5" in use(fighter, "grip").text
    assert "Armour class 16 becomes 18." in use(fighter, "equip", item="shield").text


def test_items_are_added_used_and_dropped(fighter):
    assert "pack: 40 arrows." in use(fighter, "item", item="Arrows", quantity=2).text
    assert "Left: 39 arrows." in use(fighter, "shoot", item="arrow").text
    assert "as a keepsake: Odd Key." in use(fighter, "item", item="Odd Key").text
    use(fighter, "drop", item="chain mail")
    assert "chain mail" not in fighter.character["Inventory"] + fighter.character["Equipped"]


def test_a_potion_heals_by_its_dice_and_is_never_wasted(fighter):
    given(fighter, Inventory=["potion of healing"], Equipped=[])
    assert "stays corked" in use(fighter, "potion", item="potion of healing").alert
    given(fighter, HP=[12, 1])
    assert "2d4+2" in use(fighter, "potion", item="potion of healing").text
    assert 5 <= fighter.character["HP"][1] <= 11
    assert (fighter.character["Inventory"], edited(fighter)) == ([], False)


def test_the_chalice_can_be_drunk_from_the_sheet(fighter):
    given(fighter, Inventory=["chalice of becoming"], Equipped=[])
    assert fighter.submit("/shop/chalice").worked
    assert fighter.character["Inventory"] == []


def test_coins_are_gained_and_paid(fighter):
    use(fighter, "coins/gain", amount=3, coin="sp")
    use(fighter, "coins/pay", amount=11, coin="gp")
    assert fighter.character["Purse"] == 430


def test_a_new_level_leads_to_its_choices(fighter):
    assert use(fighter, "xp", xp=299).path == "/character"
    assert use(fighter, "xp", xp=1).path == "/character/level"
    fighter.get("/character")
    assert use(fighter, "milestone").path == "/character/level"
    assert fighter.character["XP"] == 900


def test_hit_points_follow_a_score_edited_by_hand(fighter):
    assert "12 becomes 13" in use(fighter, "scores", Constitution=16).text
    assert (fighter.character["Constitution"], fighter.character["Strength"]) == (16, 16)


def test_notes_keep_their_lines(fighter):
    page = use(fighter, "notes", notes="Owes 5 gp.\r\nTo Bo.\x00")
    assert page.fields("/character/notes")["notes"] == "Owes 5 gp.\nTo Bo."


def test_a_spell_from_another_book_is_written_down_and_struck_out(fighter):
    use(fighter, "extras", kind="feature", name="Lucky", text="Reroll.")
    page = use(fighter, "extras", kind="spell", name="Zap", text="Ouch.")
    index = page.soup.select_one("#spells .extra button")["value"]
    use(fighter, "extras/remove", index=index)
    assert [extra["name"] for extra in fighter.character["Extras"]] == ["Lucky"]


MOVES = [
    ("damage", {"amount": 1}, False),
    ("spend", {"pool": "hit dice"}, False),
    ("unequip", {"item": "shield"}, False),
    ("drop", {"item": "shield"}, False),
    ("coins/pay", {"amount": 1}, False),
    ("notes", {"notes": "Hello"}, False),
    ("scores", {}, False),
    ("scores", {"Wisdom": 18}, True),
    ("heal", {"amount": 1}, True),
    ("temporary", {"amount": 1}, True),
    ("restore", {"pool": "second wind"}, True),
    ("rest/short", {}, True),
    ("rest/long", {}, True),
    ("item", {"item": "club"}, True),
    ("coins/gain", {"amount": 1}, True),
    ("xp", {"xp": 1}, True),
    ("milestone", {}, True),
]


@pytest.mark.parametrize(("tool", "typed", "cheats"), MOVES)
def test_only_what_could_be_cheating_marks_the_hero_as_edited(fighter, tool, typed, cheats):
    given(fighter, HP=[12, 6], Spent={"second wind": 1})
    assert use(fighter, tool, **typed).worked
    assert edited(fighter) is cheats


@pytest.mark.slow
def test_in_a_fight_every_tool_is_refused_with_a_link(player):
    player.change(Inventory=["shield"], Equipped=["shield"])
    assert start_a_fight(player).soup.select_one(".primary")["href"] == "/combat"
    before = player.save
    for tool, typed, _ in MOVES:
        page = use(player, tool, **typed)
        assert (page.status, page.soup.select_one("[role=alert] a")["href"]) == (409, "/combat")
    assert player.save == before


@pytest.mark.parametrize(
    ("tool", "field", "typed"),
    [
        ("damage", "amount", "-3"),
        ("temporary", "amount", "1000"),
        ("coins/pay", "amount", "16"),
        ("rest/short", "hit_dice", "2"),
        ("item", "item", "x" * 81),
        ("drop", "quantity", "0"),
        ("xp", "xp", "lots"),
        ("scores", "Wisdom", "31"),
        ("notes", "notes", "x" * 5001),
        ("extras", "text", "A spell with no name."),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_comes_back_in_view_and_changes_nothing(fighter, tool, field, typed):
    before = fighter.save
    page = use(fighter, tool, **{field: typed})
    assert (page.status, fighter.save) == (422, before)
    assert page.fields(f"/character/{tool}")[field] == typed
    at_fault = page.soup.select_one(page.soup.select_one("[role=alert] a")["href"])
    assert all(drawer.has_attr("open") for drawer in at_fault.find_parents("details"))


@pytest.mark.slow
@pytest.mark.parametrize("odd", ["", "\x00", "-1", "1", "9" * 30, "shield", "٣"], ids=ascii)
def test_no_tool_breaks_on_odd_values(app, fighter, odd):
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("sheet.")]
    names = ("amount", "face", "conditions", "spell", "pool", "uses", "item", "index", "name")
    fields = dict.fromkeys(names, odd) | {
        "csrf_token": fighter.page.fields("/character/xp")["csrf_token"]
    }
    posts = [
        fighter.client.post(rule.rule, data=fields) for rule in rules if "POST" in rule.methods
    ]
    assert {response.status_code for response in posts} <= {303, 422}
