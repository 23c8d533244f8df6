"""Where walks begin. Each leaves the visitor on the page that the walk keeps coming back to."""

import json
from functools import partial

from app.rules.adventure.dungeon.doors import STEPS
from app.rules.core.character import ABILITIES, MAX_XP
from app.rules.core.money import MAX_PURSE
from app.rules.schema.items import CHALICE, ORB
from tests.routes import delving, practising
from tests.routes.own_content import author
from tests.routes.sharing import add_own, share, start_party
from tests.routes.walks.oddities import WORDS
from tests.rules.adventure.dungeon.helpers import place_door
from tests.scripted import classic_character

ROOMS = ("fight", "trap", "treasure", "rest", "runes", "stairs")
PACK = ["potion of healing", "potion of healing", "longbow", "arrow", "net", CHALICE, ORB]
PACK += ["amulet of health", "wand of magic missiles", "potion of giant strength"]


def stranger(visitor):
    visitor.get("/")


def no_hero(visitor):
    visitor.get("/shop")


def word_games(visitor):
    visitor.get("/snowman")
    visitor.submit("/snowman/new")
    visitor.get("/hangman")


def roster(visitor):
    visitor.roll_hero("Bo", "elf", "wizard")
    visitor.quick_hero("Cy", "gnome", "warlock", 5)
    visitor.get("/roster")


def saves(visitor):
    roster(visitor)
    visitor.get("/saves")
    visitor.submit("/saves/key")


def laden(visitor, class_name="ranger", level=4, at="/character", **changes):
    visitor.quick_hero(class_name=class_name, level=level)
    carried = visitor.character["Inventory"]
    visitor.change(**{"Inventory": [*carried, *PACK], "Purse": 500_000, "HP": [30, 12]} | changes)
    visitor.get(at)


def casting(visitor):
    """A cleric with a spell to roll again, healing to take and a concentration save to make."""
    laden(visitor, "cleric", 3, Inventory=[], Equipped=[])
    for spell in ("spiritual weapon", "bless"):
        assert visitor.submit("/character/cast", spell=spell).worked
    visitor.submit("/character/damage", amount=1)
    visitor.submit("/character/cast", spell="cure wounds")


def after_a_hit(visitor):
    laden(visitor, "paladin", 5)
    assert visitor.submit("/character/roll", roll="longsword damage").worked


def imported(visitor, score, **changes):
    character = classic_character(**dict.fromkeys(ABILITIES, score), **changes)
    visitor.get("/character/import")
    assert visitor.submit("/character/import", text=json.dumps(character)).worked


def duel(visitor):
    visitor.roll_hero()
    visitor.change(HP=[40, 40])
    visitor.get("/combat")
    assert visitor.submit("/combat/start").worked


def battle(visitor, class_name, foe, **changes):
    laden(visitor, class_name, 5, "/combat", **changes)
    fields = visitor.page.fields("/combat/start") | {"opponent": foe, "count": 2}
    assert visitor.post("/combat/start", fields).worked


def dying_in_battle(visitor):
    battle(visitor, "cleric", "goblin")
    visitor.change(HP=[30, 0], DeathSaves=[0, 1])
    visitor.get("/combat")


def lead_to(run, kind):
    """Put a room behind the first door, in a run that could really have come to it."""
    if kind in ("stairs", "boss"):
        run["trail"] = [run["doors"][0]] * (STEPS - 1)
        for danger in (1, 2, 3):
            place_door(run, kind, danger)
    else:
        place_door(run, kind, item="potion of healing")


def underground(visitor, kind="", class_name="druid"):
    laden(visitor, class_name, 3, "/dungeon")
    assert visitor.submit("/dungeon/enter").worked
    if kind:
        with visitor.session() as session:
            lead_to(session["adventure"]["run"], kind)
        visitor.get("/dungeon")
        assert visitor.submit("/dungeon/door", door=1).worked


def three_rewards(visitor):
    underground(visitor, "stairs", "fighter")
    visitor.change(HP=[400, 400])
    visitor.get("/combat")
    assert visitor.submit("/combat/finish").soup.select("[data-spoil]")


def last_door(visitor):
    visitor.quick_hero(level=20)
    visitor.get("/dungeon")
    visitor.submit("/dungeon/enter", floor=5)
    with visitor.session() as session:
        lead_to(session["adventure"]["run"], "boss")
    visitor.get("/dungeon")
    visitor.submit("/dungeon/door", door=1)
    assert visitor.submit("/combat/finish").worked


def draft(visitor, steps):
    visitor.get("/character/guided/race")
    for _ in range(steps):
        path = visitor.page.path
        typed = {"race": {"race": "half-elf"}, "class": {"class": "wizard"}}
        assert visitor.submit(path, **typed.get(path.rpartition("/")[2], {})).worked


def daily_room(visitor, kind):
    delving.begin(visitor)
    with visitor.session() as session:
        run = session["daily"]["delve"]["adventure"]["run"]
        lead_to(run, kind)
        run["route"][0] = run["doors"]
    visitor.get(delving.DAILY)
    assert delving.press_on(visitor).worked


def own_feat(visitor, at=""):
    laden(visitor)
    visitor.submit("/character/extras", name="Keen nose")
    author.give(visitor, "feat", "quick start")
    author.follow(visitor, "Add what it does")
    author.add_effect(visitor, "initiative")
    if at:
        visitor.get(at)


def preview(visitor):
    visitor.get("/lists/new")
    visitor.submit("/lists/new", words=WORDS)


def class_list(visitor):
    preview(visitor)
    return visitor.submit("/lists/save").mark("code")


def lesson(visitor):
    code = class_list(visitor)
    visitor.get(f"/class/{code}")
    assert visitor.submit(f"/class/{code}/new").worked


def team_game(visitor):
    teams = f"/lists/{class_list(visitor)}/teams"
    visitor.get(teams)
    assert visitor.submit(f"{teams}/start", count=3).worked


def shared_sheet(visitor):
    laden(visitor, "wizard")
    visitor.get(share(visitor))


def party(visitor):
    roster(visitor)
    share(visitor)
    add_own(visitor, start_party(visitor))


GIANT = {"HP": [999, 999], "XP": MAX_XP, "Purse": MAX_PURSE, "Inventory": ["dagger"] * 999}
SCENES = {
    "a stranger": stranger,
    "no hero": no_hero,
    "the word games": word_games,
    "a roster": roster,
    "a key link": saves,
    "a sheet": laden,
    "a caster's sheet": partial(laden, class_name="wizard"),
    "spells in play": casting,
    "a hit to add to": after_a_hit,
    "choices": partial(laden, class_name="warlock", at="/character/choices"),
    "the shop": partial(laden, at="/shop"),
    "the inn": partial(laden, at="/inn"),
    "the lab": partial(laden, at="/lab?monster=orc&seed=1"),
    "dying": partial(laden, HP=[30, 0], DeathSaves=[1, 1]),
    "dead": partial(laden, at="/temple", HP=[30, 0], Dead=True),
    "a giant": partial(imported, score=30, Class="sorcerer", **GIANT),
    "a wretch": partial(imported, score=1, Class="monk", HP=[1, 1], Purse=0, Name="<b>{0}"),
    "misspelt": partial(imported, score=14, Race="teifling", Classes={"fighter": 2, "wizzard": 1}),
    "a duel": duel,
    "a battle": partial(battle, class_name="sorcerer", foe="ghoul", HP=[99, 99]),
    "dying in a battle": dying_in_battle,
    "three doors": underground,
    **{f"behind a door: {kind}": partial(underground, kind=kind) for kind in ROOMS},
    "three rewards": three_rewards,
    "the last door": last_door,
    "the daily delve": delving.begin,
    **{f"a daily {kind}": partial(daily_room, kind=kind) for kind in ROOMS if kind != "stairs"},
    "a practice fight": practising.begin,
    "a new draft": partial(draft, steps=0),
    "a late draft": partial(draft, steps=6),
    "an own feat": own_feat,
    "a sheet with an own feat": partial(own_feat, at="/character"),
    "a shared sheet": shared_sheet,
    "a party": party,
    "a preview": preview,
    "a class list": class_list,
    "a lesson": lesson,
    "a team game": team_game,
}
