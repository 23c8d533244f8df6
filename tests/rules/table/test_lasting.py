"""Conditions and lasting effects change the figures, and end when they should."""

import pytest
from msgspec.structs import replace

from app.formats.hero_file.writer import hero_document
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import lineup_of
from app.rules.schema.actions import Action, Apply, Condition
from app.rules.schema.modifiers import Modifier
from app.rules.sheet import gear, rests, tracking
from app.rules.sheet.sheet import sheet_of
from app.rules.table import effects, health
from app.rules.table.lasting import shared_effects
from app.rules.table.now import active_effects, sheet_now, stats_now
from tests.scripted import seeded


def hero(class_name="fighter", level=1, race="human", **changes):
    return quick_character(SRD, "Aka", race, class_name, level) | changes


def active(character):
    return [effect.name for effect, _ in active_effects(SRD, character)]


def hit_points(character):
    (maximum, _), current, _ = health.hit_points_now(SRD, character)
    return current, maximum


def mark(character, *names):
    tracking.set_conditions(SRD, character, list(names))
    health.settle(SRD, character)


@pytest.mark.parametrize(
    ("condition", "speed"),
    [
        *((name, 0) for name in ("grappled", "restrained", "paralyzed", "petrified", "stunned")),
        ("unconscious", 0),
        ("exhaustion 2", 15),
        ("exhaustion 4", 15),
        ("exhaustion 5", 0),
    ],
)
def test_a_condition_slows_the_hero_and_says_so(condition, speed):
    character = hero("wizard", Conditions=[condition])
    now = sheet_now(SRD, character).speed
    assert (now.value, now.terms[-1].reason) == (speed, condition)
    assert hero_document(SRD, character)["sheet"]["speed"] == 30


@pytest.mark.parametrize(
    ("level", "rolls"), [(1, {"checks"}), (2, {"checks"}), (3, {"checks", "attacks", "saves"})]
)
def test_each_level_of_exhaustion_keeps_those_before_it(level, rolls):
    assert stats_now(SRD, hero("wizard", Conditions=[f"exhaustion {level}"])).disadvantage == rolls


def test_a_hero_at_no_hit_points_fails_saves_as_the_unconscious_do():
    assert stats_now(SRD, hero(HP=[10, 0])).fails == {"Strength saves", "Dexterity saves"}


def test_the_fourth_level_of_exhaustion_halves_the_maximum_for_healing_rests_and_death():
    character = hero(level=5, HP=[41, 41])
    mark(character, "exhaustion 4")
    assert (hit_points(character), character["HP"]) == ((20, 20), [41, 20])
    health.take_damage(SRD, character, 3)
    assert health.heal(SRD, character, 30) == 3
    health.take_damage(SRD, character, 1)
    assert len(rests.short_rest(SRD, character, 5, seeded()).faces) == 1
    health.take_damage(SRD, character, 40)
    assert character["Dead"]


def test_the_sixth_level_kills_and_the_hero_returns_at_the_fifth():
    character = hero()
    effects.activate(SRD, character, "bless")
    mark(character, "exhaustion 6")
    assert (character["Dead"], character["Concentration"], active(character)) == (True, "", [])
    assert character["Conditions"] == ["exhaustion 5"]


def test_the_petrified_resist_damage_of_any_type_and_ignore_poison():
    character = hero(HP=[40, 40], Conditions=["petrified"])
    taken = [health.take_damage(SRD, character, 9, kind).taken for kind in ("", "fire", "poison")]
    assert taken == [4, 4, 0]


@pytest.mark.parametrize(
    ("names", "armor_class", "speed"),
    [
        (["mage armor"], 13, 30),
        (["mage armor", "shield", "shield of faith", "warding bond"], 21, 30),
        (["barkskin", "shield of faith"], 16, 30),
        (["longstrider", "haste"], 12, 80),
        (["haste", "slow"], 10, 30),
    ],
)
def test_spells_change_armour_class_and_speed(names, armor_class, speed):
    character = hero("wizard", Dexterity=10)
    for name in names:
        effects.receive(SRD, character, name, 0)
    sheet = sheet_now(SRD, character)
    assert (sheet.armor_class.value, sheet.speed.value) == (armor_class, speed)
    assert stats_now(SRD, character).armor_class == armor_class
    assert character["Concentration"] == ""


@pytest.mark.slow
def test_every_effect_can_be_turned_on_and_off_and_the_engine_agrees_with_the_sheet():
    character = hero("druid", 3)
    for name in (name for name, it in shared_effects(SRD).items() if it.changes_numbers):
        effects.activate(SRD, character, name)
        sheet, stats = sheet_now(SRD, character), stats_now(SRD, character)
        assert stats.armor_class == sheet.armor_class.value, name
        effects.end(SRD, character, name)
        assert character | {"TemporaryHP": 0} == hero("druid", 3), name


def test_every_row_has_a_source():
    features = {
        feature.name
        for name in ("barbarian", "druid", "monk", "ranger", "sorcerer")
        for feature in sheet_of(SRD, hero(name, 20)).features
    }
    sources = {"spell": SRD.spells, "item": SRD.items, "feature": {*features, "one with shadows"}}
    rows = SRD.lasting_effects.values()
    assert [row.name for row in rows if row.source not in sources[row.kind]] == []


def test_a_higher_slot_makes_magic_weapon_stronger_and_hunters_mark_longer():
    character = hero()
    plain = sheet_now(SRD, character).attacks[0].bonus.value
    effects.receive(SRD, character, "magic weapon", 5)
    assert sheet_now(SRD, character).attacks[0].bonus.value == plain + 2
    effects.activate(SRD, character, "hunter's mark", level=3)
    rests.short_rest(SRD, character, 0, seeded())
    assert active(character) == [character["Concentration"]] == ["hunter's mark"]


def test_shillelagh_changes_only_the_club_on_the_sheet_and_in_rolls():
    character = hero("druid", Strength=8, Wisdom=16, Inventory=["club"], Equipped=["club"])
    effects.activate(SRD, character, "shillelagh")
    club, fist = sheet_now(SRD, character).attacks
    assert (club.bonus.value, str(club.damage), fist.bonus.value) == (5, "1d8+3", 1)
    assert stats_now(SRD, character).actions["club"].effects[0].on_hit[0].dice == club.damage


def test_an_immunity_suspends_a_condition():
    character = hero("wizard", Conditions=["frightened"])
    effects.receive(SRD, character, "heroism", 0)
    assert not stats_now(SRD, character).disadvantage


def test_only_the_heros_own_spell_ends_with_their_concentration():
    character = hero("cleric")
    effects.receive(SRD, character, "haste", 0)
    effects.activate(SRD, character, "bless")
    effects.activate(SRD, character, "shield of faith")
    assert active(character) == ["haste", "shield of faith"]
    mark(character, "stunned")
    assert active(character) == ["haste"]


def test_a_rest_ends_what_it_outlasts():
    character = hero("cleric")
    for name in ("bless", "longstrider", "aid", "mind blank"):
        effects.activate(SRD, character, name)
    rests.short_rest(SRD, character, 0, seeded())
    assert (active(character), character["Concentration"]) == (["aid", "mind blank"], "")
    remaining = []
    for _ in range(3):
        rests.long_rest(SRD, character, seeded())
        remaining.append(active(character))
    assert remaining == [["mind blank"], ["mind blank"], []]
    assert "Active" not in character


def test_rage_spends_a_use_ends_concentration_and_halves_weapon_damage():
    character = hero("barbarian", HP=[30, 30], Concentration="bless")
    plain = sheet_now(SRD, character).attacks[0].damage
    effects.use(SRD, character, "rage")
    assert (character["Spent"], character["Concentration"]) == ({"rage": 1}, "")
    assert sheet_now(SRD, character).attacks[0].damage == plain.plus(2)
    assert health.defences(SRD, character)[50] == ["bludgeoning", "piercing", "slashing"]
    assert health.take_damage(SRD, character, 11, "slashing").taken == 5
    assert health.take_damage(SRD, character, 25, "fire").taken == 25
    assert active(character) == []


@pytest.mark.parametrize(
    "changes",
    [
        {"Spent": {"rage": 2}},
        {"Conditions": ["stunned"]},
        {"HP": [14, 0]},
        {"Inventory": ["ring mail"], "Equipped": ["ring mail"]},
    ],
)
def test_rage_is_refused_when_it_cannot_work(changes):
    character = hero("barbarian", **changes)
    with pytest.raises(Refusal):
        effects.use(SRD, character, "rage")
    assert character == hero("barbarian", **changes)


@pytest.mark.parametrize(
    ("level", "allowed", "barred"),
    [(2, "wolf", "constrictor snake"), (4, "crocodile", "giant bat"), (8, "giant bat", "ogre")],
)
def test_wild_shape_offers_the_beasts_that_the_druids_level_allows(level, allowed, barred):
    forms = {it.condition.form for it in effects.usable_effects(SRD, hero("druid", level))}
    assert allowed in forms
    assert barred not in forms


def test_a_wild_shape_has_the_beasts_body_and_its_own_hit_points():
    character = hero("druid", 8, HP=[50, 50], TemporaryHP=2)
    effects.use(SRD, character, "wild shape: brown bear")
    sheet = sheet_now(SRD, character)
    assert (sheet.armor_class.value, sheet.speed.value, sheet.scores["Strength"]) == (11, 40, 19)
    assert sheet.scores["Wisdom"] == character["Wisdom"]
    assert {it.name: str(it.damage) for it in sheet.attacks} == {"bite": "1d8+4", "claws": "2d6+4"}
    health.take_damage(SRD, character, 12)
    assert (health.heal(SRD, character, 4), hit_points(character)) == (4, (28, 34))
    health.take_damage(SRD, character, 31)
    assert (active(character), hit_points(character)) == ([], (47, 50))


def test_aid_adds_hit_points_that_are_lost_first_and_wakes_the_dying():
    character = hero(HP=[10, 10])
    effects.receive(SRD, character, "aid", 3)
    health.take_damage(SRD, character, 12)
    assert (hit_points(character), character["HP"]) == ((8, 20), [10, 8])
    assert health.heal(SRD, character, 99) == 12
    fallen = hero(HP=[10, 0])
    effects.receive(SRD, fallen, "aid", 0)
    assert (hit_points(fallen), tracking.vitality(fallen)) == ((5, 15), "up")


def test_death_ward_leaves_one_hit_point_once():
    character = hero(HP=[10, 10])
    effects.receive(SRD, character, "death ward", 0)
    health.take_damage(SRD, character, 99)
    assert (character["HP"], active(character)) == ([10, 1], [])


def test_a_potion_is_used_up_and_does_not_stack_with_its_spell():
    character = hero("wizard")
    gear.add_item(SRD, character, "potion of speed")
    effects.use(SRD, character, "potion of speed")
    effects.receive(SRD, character, "haste", 0)
    assert "potion of speed" not in character["Inventory"]
    assert sheet_now(SRD, character).speed.value == 60


def test_a_players_own_version_of_a_spell_is_the_one_that_counts():
    boon = Condition("haste", "Quick.", (Modifier("armor class", 7),))
    action = Action("haste", (Apply(boon),), aim="ally")
    own = SRD.with_rows([replace(SRD.spells["haste"], actions=(action,))])
    character = hero("wizard", Dexterity=10)
    effects.receive(own, character, "haste", 0)
    assert sheet_now(own, character).armor_class.value == 17
    assert sheet_now(own, character).speed.value == 30


def test_only_the_heros_own_mage_armor_reaches_the_taverns_fights():
    character = hero("wizard")
    plain = lineup_of(SRD, character, None, ["wolf"])
    for name in ("mage armor", "aid", "haste", "polymorph: brown bear"):
        effects.receive(SRD, character, name, 0)
    assert lineup_of(SRD, character, None, ["wolf"]) == plain
    effects.activate(SRD, character, "mage armor")
    assert lineup_of(SRD, character, None, ["wolf"]).party[0].lasting == ("mage armor",)
