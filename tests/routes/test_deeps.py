from app.rules.adventure.dungeon import doors
from app.rules.adventure.hero import Hero
from app.rules.content import SRD
from tests.routes.test_saves import backup_of, restore
from tests.scripted import classic_character, seeded
from tests.visitor import Visitor


def reach_keeper(visitor):
    """Put a hero who is at their floor's first doors before its last."""
    with visitor.session() as session:
        run = session["adventure"]["run"]
        run["trail"] = run["doors"][:1] * (doors.STEPS - 1)
        doors.deal(Hero(SRD, session["character"], session["adventure"]), seeded())


def beat_keeper(visitor):
    reach_keeper(visitor)
    visitor.change(HP=[999, 999])
    visitor.get("/dungeon")
    visitor.submit("/dungeon/door", door=1)
    visitor.submit("/combat/finish")
    return visitor.submit("/dungeon/onward")


def go_down(visitor, level, **fields):
    visitor.quick_hero(level=level)
    visitor.get("/dungeon")
    return visitor.submit("/dungeon/enter", **fields)


def depths(visitor):
    return [int(it["data-depth"]) for it in visitor.get("/dungeon/hall").soup.select("[data-fame]")]


def test_the_hall_is_open_to_someone_with_no_hero(visitor):
    assert visitor.get("/").soup.select('a[href="/dungeon/hall"]')
    assert "The beam is bare" in visitor.get("/dungeon/hall").text


def test_the_gate_suggests_the_floor_of_a_seasoned_heros_level(visitor):
    assert go_down(visitor, 13).soup.h1.get_text() == "The Mint"


def test_an_imported_hero_of_a_class_that_we_lack_can_start_deep(visitor):
    hero = classic_character(Class="artificer", XP=48_000, HP=[60, 60])
    visitor.get("/character/import")
    assert visitor.submit("/character/import", text=repr(hero)).worked
    visitor.get("/dungeon")
    page = visitor.submit("/dungeon/enter")
    assert page.soup.h1.get_text() == SRD.deeps[9].name
    assert len(page.soup.select("[data-door] [data-odds]")) == 3


def test_vermilia_wins_the_tale_and_opens_the_way_down(visitor):
    go_down(visitor, 9, floor=5)
    assert "Paid in full" in beat_keeper(visitor).text
    fields = visitor.page.fields("/dungeon/deeper")
    assert depths(visitor) == [5]
    assert visitor.post("/dungeon/deeper", fields).worked
    assert visitor.post("/dungeon/deeper", fields).status == 409
    visitor.get("/dungeon")
    assert visitor.submit("/dungeon/enter").soup.h1.get_text() == "The Bailiffs’ Yard"
    beat_keeper(visitor)
    visitor.submit("/dungeon/climb")
    visitor.submit("/dungeon/abandon")
    assert depths(visitor) == [6]


def test_the_landlord_ends_the_deeps(visitor):
    go_down(visitor, 20)
    page = beat_keeper(visitor)
    assert "Received with thanks" in page.text
    assert not page.forms("/dungeon/deeper")
    hall = visitor.submit("/dungeon/close").text
    assert "Paid the Landlord" in hall
    assert "Beat Vermilia" not in hall


def test_a_backup_keeps_a_deep_run_and_its_entry(visitor, app):
    go_down(visitor, 10)
    beat_keeper(visitor)
    phone = Visitor(app)
    assert restore(phone, backup_of(visitor)).worked
    assert phone.save["adventure"]["run"] == visitor.save["adventure"]["run"]
    assert depths(phone) == [10]
