"""Play a game into every room, and write it to tests/cases/saves in the current format.

    python -m tests.storage.keep_saves

Files of older formats are left alone, for test_saved_games.py to go on opening.
"""

import io
import json
import random
import tempfile

from sqlalchemy import text, update

from app import create_app
from app.formats import saves
from app.formats.hero_file import Converted, import_converted, writer
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.own_content.effects import add_effect
from app.rules.own_content.rows import blank_row
from app.storage.players import now
from app.storage.tables import metadata, pupils
from tests.routes import delving
from tests.routes.sharing import add_own, share, start_party
from tests.storage.old_databases import CASES
from tests.storage.rows import cookie_of, rows, run
from tests.visitor import Visitor, filled

MAX_STEPS = 400
# The way on from any page of the dungeon is the first of these forms that it has.
ONWARD = ("onward", "rune", "attempt", "camp", "plunder", "door", "enter", "close")


def step_through_dungeon(player, kind=""):
    """Make one move, by a door of the given kind if there is one."""
    adventure = player.save["adventure"]
    if adventure["fight"] and not adventure["fight"]["outcome"]:
        player.get("/combat")
        return player.submit("/combat/finish")
    page = player.get("/dungeon")
    path = next(f"/dungeon/{move}" for move in ONWARD if page.forms(f"/dungeon/{move}"))
    if path == "/dungeon/door":
        doors = sorted(adventure["run"]["doors"], key=lambda door: door["kind"] != kind)
        return player.submit(path, door=doors[0]["danger"])
    form = next(form for form in page.forms(path) if form.select("button:not([disabled])"))
    button = form.select_one("button:not([disabled])")
    pressed = {button["name"]: button["value"]} if button.has_attr("name") else {}
    return player.post(path, filled(form) | pressed)


def delve_until(player, name, arrived, kind=""):
    player.quick_hero(name, "dwarf", "fighter", 5)
    player.change(**dict.fromkeys(ABILITIES, 30))
    for _ in range(MAX_STEPS):
        player.change(HP=[999, 999])
        assert step_through_dungeon(player, kind).worked, player.page.alert
        if arrived(player.save["adventure"]["run"]):
            return
    raise AssertionError(f"{name} never arrived")


def is_in(kind):
    return lambda it: it["visit"] and it["visit"]["door"]["kind"] == kind


def play(player, page, *moves):
    player.get(page)
    for path, typed in moves:
        assert player.submit(path, **typed).worked, (path, player.page.alert)


def fill_the_roster(player):
    """Leave a hero, named for it, in the middle of each thing that a hero can do."""
    delve_until(player, "Victor", lambda _run: "hall" in player.save)
    delve_until(player, "Delver", lambda it: it["trail"] and not it["visit"])
    delve_until(player, "Lockpick", is_in("runes"), "runes")
    delve_until(player, "Ambushed", is_in("fight"), "fight")
    file = io.BytesIO(hero_file()), "hero.json"
    play(player, "/character/import", ("/character/import", {"file": file}))
    play(player, "/character/companions", ("/character/companions", {"else:kind": "ink cat"}))
    adjustment = {"figure": "speed", "amount": 5, "reason": "long legs"}
    play(player, "/character/adjustments", ("/character/adjustments", adjustment))
    player.change(Name="Ghost", HP=[4, 0], Dead=True)
    for name, opponent in (("Duellist", "1"), ("Hunter", "ogre")):
        player.quick_hero(name, "half-orc", "druid", 1)
        player.change(HP=[200, 200], Strength=3)
        play(player, "/combat", ("/combat/rivals", {}), ("/combat/start", {"opponent": opponent}))
        assert player.submit("/combat/round").forms("/combat/round"), f"{name}'s fight is over"
    player.quick_hero("Zoë the Shopper", "gnome", "wizard", 5)
    player.change(Notes="Owes 5 gp.\nTo 李.", Spent={"slot 1": 1}, Purse=50_000)
    play(player, "/shop", ("/shop/cart", {"item": "dagger", "quantity": 2}))


def leave_a_pupil(app, room):
    """Put a name on a list's register, with no second player behind it, as a restore does."""
    pupil = Visitor(app)
    play(pupil, room, (f"{room}/new", {"nickname": "Zoë"}), (f"{room}/give-up", {}))
    run(app, update(pupils).values(player=None))
    play(pupil, "/saves/forget", ("/saves/forget", {}))


def start_the_other_games(player):
    """Begin a daily delve, a guided hero, both word games, a class list and a draft of another."""
    delving.begin(player)
    assert delving.press_on(player).worked
    play(player, "/character/guided", ("/character/guided/race", {"race": "elf"}))
    for game in ("/snowman", "/hangman"):
        play(player, game, (f"{game}/new", {}), (f"{game}/guess", {"letter": "e"}))
    homework = ("/lists/save", {"asks_name": "y", "language": "en", "accents": "y"})
    play(player, "/lists/new", ("/lists/new", {"words": "otter\nheron"}), homework)
    room = f"/class/{(code := player.page.mark('code'))}"
    leave_a_pupil(player.app, room)
    play(player, room, (f"{room}/new", {}), (f"{room}/guess", {"letter": "e"}))
    teams = f"/lists/{code}/teams"
    play(player, teams, (f"{teams}/start", {"name_1": "Owls"}), (f"{teams}/guess", {"letter": "e"}))
    play(player, "/lists/new", ("/lists/new", {"words": "badger\nstoat"}))
    return code


def hero_file():
    """Return the file of a hero who needs the latest format."""
    feat = add_effect(SRD, blank_row(SRD, "feat", "keen nose"), "initiative", {"bonus": 5})
    fields = dict.fromkeys(ABILITIES, 14) | {
        "Name": "Zoë the Shopper",
        "Race": "moss gnome",
        "HP": [40, 38],
        "Inventory": ["dagger"],
        "Notes": "Owes 5 gp.\nTo 李.",
        "Classes": {"wizard": 3, "warlock": 1, "tinker": 1},
        "Subclasses": {"wizard": "evocation", "warlock": "the lantern", "tinker": "cogwright"},
        "Background": "lamplighter",
        "Feats": ["keen nose"],
        "Skills": ["arcana", "stealth"],
        "Spells": ["fire bolt", "cure wounds", "moth swarm"],
    }
    imported = import_converted(SRD, Converted(fields, [feat]))
    return writer.write_hero(imported.compendium, imported.character)


def write_cases(app):
    player = Visitor(app)
    fill_the_roster(player)
    share(player)
    add_own(player, start_party(player))
    code = start_the_other_games(player)
    play(player, "/saves", ("/saves/key", {}))
    database = {
        "kept_at": now(),
        "cookie": cookie_of(player),
        "key": player.page.soup.select_one("#key-link")["value"].partition("#")[2],
        "class_code": code,
        "revision": run(app, text("SELECT version_num FROM alembic_version"))[0][0],
        "rows": {t.name: [row._asdict() for row in rows(app, t)] for t in metadata.sorted_tables},
    }
    CASES.mkdir(exist_ok=True)
    (CASES / f"database-{saves.FORMAT}.json").write_text(json.dumps(database, indent=1) + "\n")
    backup = player.client.get("/saves/backup.json").data
    (CASES / f"backup-{saves.FORMAT}.json").write_bytes(backup)
    # The hero file has its own format, and an existing case may be a release's.
    if not (file := CASES / f"hero-{writer.FORMAT}.json").exists():
        file.write_bytes(hero_file())


def main():
    with tempfile.TemporaryDirectory() as folder:
        settings = {"SECRET_KEY": "test", "DATABASE_URL": f"sqlite:///{folder}/saves"}
        app = create_app({"TESTING": True, "DICE": random.Random(1), **settings})
        write_cases(app)
        app.extensions["database"].close()


if __name__ == "__main__":
    main()
