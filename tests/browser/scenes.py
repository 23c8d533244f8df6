"""Every page, and every notable state of one. A test client sets the scene for the browser."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

from app.rules.adventure import battles
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.encounters.lineup import MAX_FOES
from app.rules.schema.items import CHALICE, ORB
from tests.formats.stat_blocks import BOG_WYRM
from tests.routes import delving, practising, sharing, test_homework, test_lists
from tests.routes.own_content import author
from tests.routes.test_deeps import reach_keeper
from tests.rules.adventure.dungeon.helpers import place_door
from tests.scripted import classic_character
from tests.visitor import Visitor

# As long as a name may be, with nowhere to break it.
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorffmowam"
WORDS = f"otter - It swims and eats fish\nice cream - A cold dessert\n123\n{LONG_NAME}"
# As many kinds as a fight can hold, since each emblem adds to the weight of a page.
MANY_KINDS = sorted(name for name, row in MONSTERS.items() if row.challenge <= 1)[::5][:MAX_FOES]


class Scene(NamedTuple):
    """An address, the steps that come before it, and a button to press there."""

    path: str
    steps: tuple[Callable, ...] = ()
    press: str = ""
    typed: tuple[tuple[str, str], ...] = ()
    status: int = 200

    def arrange(self, visitor):
        """Take the steps, and give the address. A step may return parts of it."""
        parts = {}
        for step in self.steps:
            parts |= step(visitor) or {}
        return self.path.format(**parts)


def do(page, form, **typed):
    """Make a step that submits one of a page's forms."""

    def step(visitor):
        visitor.get(page)
        assert visitor.submit(form, **typed).worked, visitor.page.alert

    return step


def change(**values):
    return lambda visitor: visitor.change(**values)


def built(character_class, level, race="human"):
    def step(visitor):
        visitor.quick_hero(LONG_NAME, race, character_class, level)

    return step


def crowd(visitor):
    practising.begin(visitor, practising.PARTY * 2, ["ogre"] * 4 + ["orc"] * 20)


def menagerie(visitor):
    practising.begin(visitor, practising.PARTY * 2, MANY_KINDS)


def against(*foes):
    """Make a step that starts a battle with any mix of monsters."""

    def step(visitor):
        with visitor.session() as session:
            battles.start(session.hero, foes, session.hero.adventure["hireling"], "arena")

    return step


def sturdy_rival(visitor):
    with visitor.session() as session:
        session["adventure"]["fight"]["state"]["rival"]["HP"] = [40, 40]


def rolled(visitor):
    visitor.roll_hero(LONG_NAME)
    return {"hero": visitor.save["adventure"]["id"]}


def fill_in_race(visitor):
    author.follow(visitor, "Add what it does")
    author.add_effect(visitor, "score", ability="Dexterity", bonus=2)
    author.add_effect(visitor, "darkvision", feature="night eyes")


def full_cart(visitor):
    visitor.get("/shop")
    for item in ("chain mail", "shield", "sword", "dagger", "dagger", "longbow", "torch", "2"):
        visitor.submit("/shop/cart", item=item)


def door(kind, item="", *, opened=True):
    """Make a step that puts a kind of room behind the second door."""

    def step(visitor):
        with visitor.session() as session:
            place_door(session["adventure"]["run"], kind, 2, item)
        if opened:
            do("/dungeon", "/dungeon/door", door=2)(visitor)

    return step


def first_choice(form):
    def step(visitor):
        visitor.submit(form, choice=visitor.page.soup.select_one("[name=choice]")["value"])

    return step


def listed(words, **settings):
    def step(visitor):
        do("/lists/new", "/lists/new", words=words)(visitor)
        return {"code": visitor.submit("/lists/save", title=LONG_NAME, **settings).mark("code")}

    return step


def in_class(letters):
    """Make a step that joins the list just made, and guesses."""

    def step(visitor):
        room = f"/class/{visitor.page.mark('code')}"
        do(room, f"{room}/new")(visitor)
        for letter in letters:
            visitor.submit(f"{room}/guess", letter=letter)

    return step


def given_homework(visitor):
    """Have another teacher ask for names, and some of their pupils give one."""
    return set_homework(Visitor(visitor.app))


def set_homework(teacher):
    text = "otter\nheron\nbadger"
    code = test_lists.make(teacher, text, title="Animals, week 3", asks_name="y")
    test_homework.hand_in(teacher.app, code, "7", missing=text)
    test_homework.hand_in(teacher.app, code, "Sam", missing=["heron"])
    test_homework.give_name(Visitor(teacher.app), code, "W" * 30)
    return {"code": code}


def hand_in_homework(visitor):
    code = given_homework(visitor)["code"]
    test_homework.give_name(visitor, code, "Kim")
    test_homework.finish_list(visitor, code, missing=["otter", "heron"])
    return {"code": code}


def in_teams(names, letters, *moves):
    """Make a step that starts a team game of the list just made, and plays."""

    def step(visitor):
        room = f"/lists/{visitor.page.mark('code')}/teams"
        named = {f"name_{number}": name for number, name in enumerate(names, 1)}
        do(room, f"{room}/start", count=len(names), **named)(visitor)
        for letter in letters:
            visitor.submit(f"{room}/guess", letter=letter)
        for move in moves:
            visitor.submit(f"{room}/{move}")

    return step


def guessing(game, letters):
    def step(visitor):
        named = {"player": LONG_NAME} if game == "snowman" else {}
        do(f"/{game}", f"/{game}/new", **named)(visitor)
        for letter in letters:
            visitor.submit(f"/{game}/guess", letter=letter)

    return step


def scores_by(method):
    return do(SCORES, f"{GUIDED}/method", method=method)


def shared(visitor):
    return {"code": sharing.share(visitor).split("/")[-1]}


def gathered(visitor):
    party = sharing.start_party(visitor)
    cleric = sharing.guest_in(visitor.app, party, "Brannoc", "cleric", 5)
    cleric.change(HP=[38, 11], Conditions=["poisoned"], Concentration="bless")
    sharing.guest_in(visitor.app, party, LONG_NAME, "wizard", 5).change(HP=[27, 0])
    sharing.guest_in(visitor.app, party, "Wren", "rogue", 5)
    sharing.withdraw(sharing.guest_in(visitor.app, party))
    remove = visitor.get(party).soup.select_one("a.remove")["href"]
    return {"code": party.split("/")[-1], "hero": remove.split("/")[-1]}


def invited(visitor):
    return {"code": sharing.start_party(Visitor(visitor.app), LONG_NAME).split("/")[-1]}


def spoil_the_save(visitor):
    with visitor.session() as session:
        del session["character"]["Race"]


FIGHTER, WIZARD = built("fighter", 1), built("wizard", 20, "elf")
# Too sturdy to fall, whatever the dice do.
STURDY = change(HP=[999, 999])
CASTING = (
    do("/character", "/character/cast", spell="spiritual weapon"),
    do("/character", "/character/cast", spell="bless"),
    do("/character", "/character/damage", amount=5),
    do("/character", "/character/cast", spell="cure wounds"),
)
ADJUSTED = change(Adjustments=[{"figure": "speed", "amount": 5, "reason": "long legs"}])
WORN = ["frost brand longsword", "gauntlets of ogre power", "wand of fireballs", "arrow +1"]
CARRIED = ["longbow", "flame tongue", "potion of speed", "potion of hill giant strength", "torch"]
MAGIC_ITEMS = change(Inventory=[*WORN, *CARRIED], Equipped=[*WORN, "longbow"])
WITH_WOLF = change(Companions=[{"name": "Ash", "kind": "wolf", "damage": 3}])
DUEL = (rolled, STURDY, do("/combat", "/combat/start"))
ROUND, FINISH = do("/combat", "/combat/round"), do("/combat", "/combat/finish")
MELEE = (
    built("cleric", 5),
    STURDY,
    do("/inn", "/inn/hire", kind="guard"),
    do("/combat", "/combat/start", opponent="ogre", count=4, hireling="y"),
)
RAIDERS = ("goblin", "orc", "scout")
PRACTICE_ROUND = do("/lab/practice", "/lab/practice/round")
DEAD = (rolled, do("/combat", "/combat/start", opponent="troll", count=4), FINISH)
BELOW = (built("cleric", 5), do("/dungeon", "/dungeon/enter"))
NOVICE = (built("cleric", 1), change(HP=[400, 400]), do("/dungeon", "/dungeon/enter"))
ONWARD = do("/dungeon", "/dungeon/onward")
CHAMPION = (built("fighter", 20), STURDY, do("/dungeon", "/dungeon/enter", floor=5))
VICTOR = (*CHAMPION, door("boss"), FINISH, ONWARD)
DEEP = (built("paladin", 13), do("/dungeon", "/dungeon/enter"))
LANDLORD = (built("wizard", 20), do("/dungeon", "/dungeon/enter"), reach_keeper)
FIRST_DOOR = do("/dungeon", "/dungeon/door", door=1)
FREEHOLDER = (*LANDLORD, STURDY, FIRST_DOOR, FINISH, ONWARD)
GUIDED = "/character/guided"
SCORES = f"{GUIDED}/scores"
DRAFT = (
    do(f"{GUIDED}/race", f"{GUIDED}/race", race="elf"),
    do(f"{GUIDED}/class", f"{GUIDED}/class", **{"class": "cleric"}),
)
DRAFT_STEPS = ("lineage", "class", "scores", "background", "skills", "options", "spells", "gear")
OTHER_METHODS = ("rolled", "points", "typed")
HALF_ELF = do(f"{GUIDED}/race", f"{GUIDED}/race", race="half-elf")
MISSPELT = {"Race": "teifling", "Class": "wizard", "Feats": [LONG_NAME], "Spells": ["odo's hand"]}
IMPORTED = do("/character/import", "/character/import", text=repr(classic_character(**MISSPELT)))
QUICK = "/character/quick"
TWO_CLASSES = do(QUICK, QUICK, level=6, class_2="warlock", level_2=2, **{"class": "paladin"})
FOUR_CLASSES = do(
    f"{GUIDED}/class", f"{GUIDED}/class", class_2="monk", class_3="paladin", class_4="wizard"
)
OWN_RACE = (
    do(
        "/character/quick",
        "/character/quick",
        **{"else:race": "moth folk", "else:class": LONG_NAME},
    ),
    fill_in_race,
)
MOTH = "kind=race&row=moth+folk"
DAY = (
    "who=fighter:3&who=cleric:3&who=wizard:3&hireling=guard&monster=goblin:4&monster=wolf"
    "&monster2=ogre:2&rest=2&monster3=troll&gang=1"
)

PASTED = do("/monsters/paste", "/monsters/paste", text=BOG_WYRM)
COPIED = do("/monsters/copy", "/monsters/copy", monster="young green dragon")
DAILY = "/dungeon/daily"
DELVING = do(DAILY, DAILY)
TEAMS = "/lists/{code}/teams"
FOUR_TEAMS = ("Owls", LONG_NAME[:16], "", "Red Foxes")
OTTER = listed("otter - It swims and eats fish")

SCENES = {
    "home": Scene("/"),
    "home with a hero": Scene("/", (rolled,)),
    "no hero": Scene("/shop"),
    "no such room": Scene("/cellar", status=404),
    "classic builder": Scene("/character/new"),
    "builder refused": Scene("/character/quick", (), "Build my hero", (("#level", "21"),), 422),
    "the dice": Scene("/character/rolled", (rolled,)),
    "guided start": Scene(GUIDED),
    **{f"guided {key}": Scene(f"{GUIDED}/{key}", DRAFT) for key in (*DRAFT_STEPS, "name")},
    **{f"scores {way}": Scene(SCORES, (HALF_ELF, scores_by(way))) for way in OTHER_METHODS},
    "guided bonuses": Scene(f"{GUIDED}/bonuses", (HALF_ELF,)),
    "sheet": Scene("/character", (FIGHTER,)),
    "sheet after a hit": Scene(
        "/character",
        (built("paladin", 5), do("/character", "/character/roll", roll="longsword damage")),
    ),
    "sheet of a wizard": Scene("/character", (WIZARD,)),
    "sheet at its heaviest": Scene("/character", (built("druid", 20, "tiefling"),)),
    "sheet with effects": Scene(
        "/character",
        (
            built("druid", 8),
            change(Conditions=["restrained", "exhaustion 4"]),
            do("/character", "/character/active/receive", effect="stoneskin"),
            do("/character", "/character/active/use", effect="wild shape: brown bear"),
        ),
    ),
    "sheet of a barbarian": Scene("/character", (built("barbarian", 3),), "Turn on Rage"),
    "sheet after casting": Scene("/character", (built("cleric", 5), *CASTING)),
    "spells in full": Scene("/character/spells", (WIZARD,)),
    "sheet when dying": Scene("/character", (FIGHTER,), "Damage", (("#amount", "14"),)),
    "choices": Scene("/character/choices", (built("cleric", 5),)),
    "one choice": Scene("/character/choices/fighting-style", (FIGHTER,)),
    "another race": Scene("/character/choices/race", (FIGHTER,)),
    "another class": Scene("/character/choices/class", (FIGHTER,)),
    "levelling up": Scene("/character/level", (built("fighter", 4),)),
    "a level in a second class": Scene("/character/level/7", (TWO_CLASSES,)),
    "guided further classes": Scene(f"{GUIDED}/class", (*DRAFT, FOUR_CLASSES)),
    "correcting XP": Scene("/character/experience?xp=900", (built("wizard", 5),)),
    "import refused": Scene("/character/import", (), "Import", status=422),
    "import report": Scene("/character/imported", (IMPORTED,)),
    "roster": Scene("/roster", (rolled, WIZARD, *DUEL)),
    "rename": Scene("/roster/{hero}/rename", (rolled,)),
    "retire": Scene("/roster/{hero}/retire", (rolled,)),
    "shop": Scene("/shop", (rolled,)),
    "full cart": Scene("/shop?category=armor", (rolled, full_cart)),
    "shop refused": Scene("/shop?q=sword", (rolled,), "Add", (("#item", "moon"),), 422),
    "selling": Scene("/shop/sell", (FIGHTER, change(Inventory=[CHALICE, LONG_NAME], Equipped=[]))),
    "the cart's odds": Scene("/shop/odds", (rolled, full_cart)),
    "arena": Scene("/combat", (rolled, FIGHTER)),
    "the arena's odds": Scene("/combat/odds", (FIGHTER,)),
    "a better move": Scene("/lab/practice?actor=1", (practising.waste_the_wizard,)),
    "a better move, on its own page": Scene(
        "/lab/practice/advice?actor=1&turn=8", (practising.waste_the_wizard,)
    ),
    "advice that comes too late": Scene("/combat/advice", (FIGHTER,)),
    "duel": Scene("/combat", DUEL),
    "duel won": Scene("/combat", (*DUEL, FINISH)),
    "melee": Scene("/combat", (*MELEE, ROUND)),
    "a lone foe": Scene("/combat", (FIGHTER, against("orc"))),
    "two ranks": Scene("/combat", (built("wizard", 3), STURDY, against(*RAIDERS), ROUND)),
    "every spell": Scene(
        "/combat", (built("sorcerer", 20), STURDY, against("ancient red dragon", *RAIDERS), ROUND)
    ),
    "dying": Scene(
        "/combat",
        (FIGHTER, do("/inn", "/inn/hire", kind="guard"), against("orc", "orc"), change(HP=[12, 0])),
    ),
    "a keeper's trick": Scene("/combat", (FIGHTER, against("knuckles ned"))),
    "duel under way": Scene("/combat", (*DUEL, sturdy_rival, ROUND)),
    "eight against twenty-four": Scene("/lab/practice?actor=1", (crowd,)),
    "a fight with many kinds": Scene("/lab/practice", (menagerie,)),
    "fight log": Scene("/combat/log", (*MELEE, ROUND, ROUND)),
    "no practice": Scene("/lab/practice"),
    "party practice": Scene("/lab/practice?actor=3", (practising.begin, PRACTICE_ROUND)),
    "crowded practice": Scene("/lab/practice", (crowd, PRACTICE_ROUND)),
    "practice over": Scene(
        "/lab/practice", (practising.begin, do("/lab/practice", "/lab/practice/finish"))
    ),
    "practice log": Scene("/lab/practice/log", (practising.begin, PRACTICE_ROUND)),
    "dead": Scene("/combat", DEAD),
    "wanted elsewhere": Scene("/dungeon", DEAD),
    "temple": Scene("/temple", DEAD),
    "inn": Scene("/inn", (rolled, do("/inn", "/inn/hire", kind="guard"))),
    "lab": Scene("/lab"),
    "the lab's party": Scene("/lab?open=party", (rolled, gathered)),
    "many kinds in the lab": Scene(f"/lab?{urlencode({'monster': MANY_KINDS}, doseq=True)}"),
    "a day in the lab": Scene(f"/lab?{DAY}&open=options"),
    "the lab refused": Scene("/lab?monster=", (), "Add the monsters", (("#name", "giant"),), 422),
    "the lab's numbers": Scene("/lab/numbers?monster=goblin", (rolled,)),
    "a lab replay": Scene("/lab/replay?who=wizard:3&who=fighter:3&monster=orc:2&kind=typical"),
    "a lab link": Scene("/lab/share", (rolled, do("/lab/share", "/lab/share")), "Make the link"),
    "a withdrawn lab link": Scene("/lab/links/0", status=404),
    "spell search": Scene("/spells"),
    "a spell": Scene("/spell?name=fireball"),
    "magical secrets": Scene("/character/level/18", (built("bard", 18),)),
    "bestiary": Scene("/bestiary"),
    "bestiary searched": Scene("/bestiary?q=dragon&from=10&is=legendary"),
    "stat block": Scene("/bestiary/wolf"),
    "a legendary caster": Scene("/bestiary/lich"),
    "paste a monster": Scene("/monsters/paste"),
    "a pasted monster": Scene("/monsters/paste", (PASTED,)),
    "make a monster": Scene("/monsters/new"),
    "copy a monster": Scene("/monsters/copy"),
    "a copied monster": Scene("/content/row?kind=companion&row=my+young+green+dragon", (COPIED,)),
    "dungeon gate": Scene("/dungeon", (rolled,)),
    "doors": Scene("/dungeon", (*BELOW, change(HP=[40, 5]))),
    "a door's odds": Scene("/dungeon/odds/2", (*BELOW, door("fight", opened=False))),
    "trap": Scene("/dungeon", (*BELOW, door("trap"))),
    "trap sprung": Scene("/dungeon", (*BELOW, door("trap"), first_choice("/dungeon/attempt"))),
    "camp": Scene("/dungeon", (*BELOW, door("rest"))),
    "treasure": Scene("/dungeon", (*BELOW, door("treasure", "ring of protection"))),
    "rune lock": Scene("/dungeon", (*BELOW, change(Inventory=[ORB], Equipped=[]), door("runes"))),
    "dungeon fight": Scene("/combat", (*BELOW, door("fight"))),
    "dungeon fight won": Scene("/combat", (*CHAMPION, door("fight"), FINISH)),
    "three rewards": Scene("/combat", (*NOVICE, door("stairs"), FINISH)),
    "a trap that could drop you": Scene("/dungeon", (*BELOW, change(HP=[40, 4]), door("trap"))),
    "back up in town": Scene("/dungeon", (*BELOW, do("/dungeon", "/dungeon/climb"))),
    "ending": Scene("/dungeon", VICTOR),
    "gate to the deeps": Scene("/dungeon", (built("paladin", 13),)),
    "deep doors": Scene("/dungeon", DEEP),
    "a deep keeper's doors": Scene("/dungeon", (*DEEP, reach_keeper)),
    "the Landlord": Scene("/combat", (*LANDLORD, FIRST_DOOR)),
    "last ending": Scene("/dungeon", FREEHOLDER),
    "hall of fame": Scene("/dungeon/hall", (*VICTOR, *FREEHOLDER)),
    "bare hall of fame": Scene("/dungeon/hall"),
    "daily delve": Scene(DAILY),
    "daily doors": Scene(DAILY, (DELVING,)),
    "daily fight": Scene(f"{DAILY}/combat", (DELVING, do(DAILY, f"{DAILY}/door", door=1))),
    "daily result": Scene(DAILY, (delving.play_through,)),
    "word games": Scene("/words", (listed(WORDS),)),
    "snowman menu": Scene("/snowman"),
    "daily word over": Scene("/snowman", (do("/snowman", "/snowman/daily"),), "Give up"),
    "snowman rules": Scene("/snowman/rules"),
    "snowman": Scene("/snowman", (guessing("snowman", "eaz"),)),
    "lost in snowman": Scene("/snowman/attic", status=404),
    "hangman refused": Scene("/hangman", (guessing("hangman", "qe"),), "Guess", status=422),
    "hangman over": Scene("/hangman", (guessing("hangman", "e"),), "Give up"),
    "new list": Scene("/lists/new"),
    "list preview": Scene("/lists/preview", (do("/lists/new", "/lists/new", words=WORDS),)),
    "a list to read another way": Scene(
        "/lists/preview",
        (do("/lists/new", "/lists/new", words="猫,noun,cat\n犬,noun,a dog that barks"),),
    ),
    "a teacher's list": Scene("/lists/{code}", (listed("otter"), in_class("abcdfg"))),
    "poster": Scene("/lists/{code}/poster", (listed(WORDS),)),
    "choosing teams": Scene(f"{TEAMS}/start", (OTTER, in_teams(FOUR_TEAMS, ""))),
    "two teams": Scene(TEAMS, (OTTER, in_teams(("", ""), "ezt"))),
    "four teams": Scene(
        TEAMS, (listed(f"{LONG_NAME} - {'A long clue. ' * 9}"), in_teams(FOUR_TEAMS, "e", "hint"))
    ),
    "a team's word": Scene(TEAMS, (listed(WORDS), in_teams(FOUR_TEAMS, "e", "give-up"))),
    "the teams' result": Scene(TEAMS, (OTTER, in_teams(FOUR_TEAMS, "ete", "end"))),
    "forgetting a list": Scene("/lists/{code}/forget", (listed(WORDS),)),
    "private link": Scene("/lists/open"),
    "join a class": Scene("/class"),
    "no such class": Scene("/class/ZZZZZZ", status=404),
    "class start": Scene("/class/{code}", (listed(WORDS),)),
    "class word": Scene("/class/{code}", (listed(LONG_NAME), in_class("ez"))),
    "a Russian word": Scene("/class/{code}", (listed("белый медведь - bear"), in_class("едйя"))),
    "a Greek word": Scene("/class/{code}", (listed("σκύλος", spoken_clue="y"), in_class("συα"))),
    "Greek with accents": Scene("/class/{code}", (listed("σκύλος", accents="y"), in_class("σύα"))),
    "a Turkish word": Scene("/class/{code}", (listed("ışık", small_letters="y"), in_class("Ii"))),
    "a Hebrew word": Scene("/class/{code}", (listed("שָׁלוֹם"), in_class("שמא"))),
    "an Arabic word, found": Scene("/class/{code}", (listed("مدرسة"), in_class("مدرسة"))),
    "class word in German": Scene(
        "/class/{code}", (listed(WORDS, page_language="de"), in_class("ez"))
    ),
    "class summary": Scene("/class/{code}", (listed("otter"), in_class("abcdfg"))),
    "who has finished": Scene("/lists/{code}", (set_homework,)),
    "homework start": Scene("/class/{code}", (given_homework,)),
    "a name that is taken": Scene(
        "/class/{code}", (given_homework,), "Play", (("#nickname", "Sam"),), 422
    ),
    "homework done": Scene("/class/{code}", (hand_in_homework,)),
    "a list that has gone": Scene("/class/HHHHHH", status=404),
    "saves": Scene("/saves?key", (rolled, do("/saves", "/saves/key"))),
    "key link": Scene("/saves/open", (rolled,)),
    "signed out": Scene("/saves/signed-out"),
    "adjustments": Scene("/character/adjustments", (FIGHTER, ADJUSTED)),
    "companions": Scene("/character/companions", (FIGHTER, WITH_WOLF)),
    "sheet with a companion": Scene("/character", (FIGHTER, WITH_WOLF, ADJUSTED)),
    "catalogue": Scene("/character/items?q=belt", (FIGHTER,)),
    "sheet with magic items": Scene("/character", (FIGHTER, MAGIC_ITEMS)),
    "choosing a kind": Scene(
        "/character/items?kind_of=flame+tongue&choose=1", (FIGHTER, MAGIC_ITEMS)
    ),
    "own content": Scene("/content", OWN_RACE),
    "a new row": Scene("/content/new?kind=subclass"),
    "an own row": Scene(f"/content/row?{MOTH}", OWN_RACE, "Remove"),
    "kinds of effect": Scene(f"/content/effect?{MOTH}", OWN_RACE),
    "an effect refused": Scene(f"/content/effect?{MOTH}&effect=save", OWN_RACE, "Add it", (), 422),
    "copying a row": Scene(f"/content/copy?{MOTH}", OWN_RACE),
    "deleting a row": Scene(f"/content/delete?{MOTH}", OWN_RACE),
    "adding a spell": Scene("/content/add?kind=spell", (FIGHTER,)),
    "a hero's link": Scene("/character/share", (rolled, shared)),
    "withdrawing a link": Scene("/character/share/withdraw", (rolled, shared)),
    "a shared sheet": Scene("/shared/{code}", (built("cleric", 5), shared)),
    "a dead link": Scene("/shared/gone", status=404),
    "parties": Scene("/parties"),
    "a wrong party code": Scene("/parties/find?code=HHHHHH", status=404),
    "a party": Scene("/parties/{code}", (rolled, gathered)),
    "an invitation": Scene("/parties/{code}", (rolled, invited)),
    "removing a member": Scene("/parties/{code}/remove/{hero}", (gathered,)),
    "deleting a party": Scene("/parties/{code}/delete", (gathered,)),
    "forget me": Scene("/saves/forget", (rolled,)),
    "forgotten": Scene("/saves/forgotten"),
    "damaged save": Scene("/character", (rolled, spoil_the_save), status=409),
}


def stage(scene, visitor, new_player, **options):
    """Put a new player in front of a scene, once its odds have filled in."""
    path = scene.arrange(visitor)
    player = new_player(following=visitor, **options)
    player.expect_refusal(scene.status)
    answer = player.page.goto(path)
    assert answer.status == (200 if scene.press else scene.status)
    assert urlsplit(answer.url).path == urlsplit(path).path or path == GUIDED
    for selector, text in scene.typed:
        player.write(selector, text)
    if scene.press:
        player.press(player.page.get_by_role("button", name=scene.press).first)
    if scene.status != 200:
        player.find("[role=alert]").first.wait_for()
    if player.script:
        expect(player.find("a[data-odds]")).to_have_count(0)
    return player
