import random

import pytest
from msgspec.structs import replace

from app.formats.hero_file import read_hero, write_hero
from app.rules.adventure.dungeon import pack
from app.rules.adventure.dungeon.loot import give_item, magic_item_for
from app.rules.builder import levelling
from app.rules.builder.creation import complete
from app.rules.builder.scores import full_hit_points
from app.rules.content import SRD
from app.rules.content.srd51.magic_items import MAGIC_ITEMS
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import lineup_of, rested
from app.rules.encounters.profiles import profile_of_hero
from app.rules.encounters.snapshot import load_battle, new_snapshot, save_battle
from app.rules.engine.events import DamageTaken
from app.rules.own_content.refitting import refit
from app.rules.own_content.renaming import copy_of
from app.rules.sheet import gear, tracking
from app.rules.sheet.cache import build_key
from app.rules.sheet.item_names import find_item_named
from app.rules.sheet.item_search import search_items
from app.rules.sheet.rests import long_rest, short_rest
from app.rules.sheet.sheet import sheet_of
from tests.rules.adventure.dungeon.helpers import hero_in_town
from tests.rules.characters import attacks, classic, hero
from tests.rules.engine.staging import act, battle_of
from tests.scripted import seeded

GAUNTLETS, AMULET, WAND = "gauntlets of ogre power", "amulet of health", "wand of magic missiles"
FOUR = ["cloak of protection", "ring of protection", "stone of good luck", "bracers of defense"]


def wear(character, *names):
    for name in names:
        gear.equip(SRD, character, gear.add_item(SRD, character, name))


def actions_of(character):
    return {action.name: action for action in profile_of_hero(build_key(SRD, character)).actions}


def test_every_magic_item_has_its_own_name_a_summary_and_real_spells():
    assert len({item.name for item in MAGIC_ITEMS}) == len(MAGIC_ITEMS)
    for item in MAGIC_ITEMS:
        assert (item.trait.name, item.number) == (item.name, 0)
        assert item.trait.summary.endswith(".")
        assert all(cast.spell in SRD.spells for cast in item.spells)
        assert find_item_named(SRD, item.name.title()) is item


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Plate, +1", "plate armor +1"),
        ("+2 Studded Leather", "studded leather armor +2"),
        ("Longsword Flame Tongue", "flame tongue longsword"),
        ("+1 arrows", "arrow +1"),
        ("Adamantine Half Plate", "adamantine half plate armor"),
    ],
)
def test_a_kind_is_found_as_players_write_it(text, name):
    assert find_item_named(SRD, text).name == name


def test_gauntlets_give_strength_19_and_taking_them_off_gives_the_old_score_back():
    character = hero(gear=["plate armor", "mace"])
    wear(character, GAUNTLETS)
    sheet = sheet_of(SRD, character)
    assert (character["Strength"], sheet.scores["Strength"]) == (10, 19)
    assert sheet.changed_scores["Strength"].terms == ((10, "of your own"), (9, GAUNTLETS))
    assert (sheet.saves["Strength"].value, sheet.capacity, sheet.speed.value) == (6, 285, 30)
    assert actions_of(character)["mace"].effects[0].bonus == 6
    gear.unequip(SRD, character, GAUNTLETS)
    assert (sheet_of(SRD, character).speed.value, attacks(character)[0][1]) == (20, 2)


@pytest.mark.parametrize(
    ("own", "items", "score"),
    [
        (20, [GAUNTLETS], 20),
        (19, ["ioun stone of strength"], 20),
        (10, [GAUNTLETS, "ioun stone of strength"], 19),
        (18, [GAUNTLETS, "ioun stone of strength"], 20),
        (10, ["belt of fire giant strength", GAUNTLETS], 25),
    ],
)
def test_bonuses_stop_at_20_and_the_highest_set_score_counts(own, items, score):
    assert sheet_of(SRD, hero(gear=items, Strength=own)).scores["Strength"] == score


def test_an_amulet_of_health_moves_hit_points_and_back_even_when_dropped():
    player = hero_in_town("fighter", 5)
    character = player.character
    levelling.set_score(SRD, character, "Constitution", 12)
    before = list(character["HP"])
    wear(character, AMULET)
    assert character["HP"] == [hp + 15 for hp in before]
    gear.remove_item(SRD, character, AMULET, 1)
    assert character["HP"] == before


def test_hit_points_stay_right_through_any_order_of_items_levels_and_scores():
    character, chance = hero_in_town("fighter", 3).character, random.Random(1)
    names = [AMULET, "berserker greataxe", "ioun stone of fortitude"]
    character["Inventory"] += names
    for _ in range(40):
        name, step = chance.choice(names), chance.randrange(4)
        if step == 0:
            levelling.set_xp(SRD, character, XP_FOR_LEVEL[chance.randint(1, 9)])
        elif step == 1:
            levelling.set_score(SRD, character, "Constitution", chance.randint(10, 18))
        elif name in character["Equipped"]:
            gear.unequip(SRD, character, name)
        else:
            gear.equip(SRD, character, name)
        assert character["HP"][0] == full_hit_points(SRD, character)


def test_given_hit_points_stay_as_given_when_the_amulet_is_equipped_for_the_player():
    character = complete(SRD, classic(Inventory=[AMULET]))
    assert (character["Equipped"], character["HP"]) == ([AMULET], [20, 20])


@pytest.mark.parametrize(
    ("race", "items", "read", "value"),
    [
        ("dwarf", ["goggles of night"], lambda sheet: sheet.darkvision, 120),
        ("human", ["goggles of night"], lambda sheet: sheet.darkvision, 60),
        ("gnome", ["boots of striding and springing"], lambda sheet: sheet.speed.value, 30),
        ("human", ["mithral plate armor"], lambda sheet: sheet.speed.value, 30),
        ("human", ["ioun stone of mastery"], lambda sheet: sheet.proficiency_bonus, 3),
        ("human", ["robe of the archmagi"], lambda sheet: sheet.spell_save_dc.value, 12),
        ("human", ["robe of the archmagi"], lambda sheet: sheet.armor_class.value, 15),
        ("human", ["headband of intellect"], lambda sheet: sheet.spell_attack_bonus.value, 6),
        ("human", ["staff of power"], lambda sheet: sheet.spell_attack_bonus.value, 4),
        ("human", ["elven chain"], lambda sheet: sheet.disadvantages["athletics"], []),
        ("human", ["plate armor +3", "shield +2"], lambda sheet: sheet.armor_class.value, 25),
    ],
)
def test_an_item_changes_its_number(race, items, read, value):
    assert read(sheet_of(SRD, hero(race, "wizard", gear=items))) == value


def test_a_flame_tongue_burns_only_with_its_own_hits():
    actions = actions_of(hero(gear=["flame tongue rapier", "mace"], style="defense"))
    hits = {name: actions[name].effects[0].on_hit for name in ("flame tongue rapier", "mace")}
    assert [(str(it.dice), it.damage_type, it.magic) for it in hits["flame tongue rapier"]] == [
        ("1d8", "piercing", True),
        ("2d6", "fire", True),
    ]
    assert len(hits["mace"]) == 1


def test_equipped_magic_arrows_are_shot_until_they_run_out():
    character = hero(gear=["longbow +1", "arrow +2"], style="defense")
    assert attacks(character)[0] == ("longbow +1", 5, "1d8+3")
    assert actions_of(character)["longbow +1"].effects[0].ammunition == "arrow +2"
    gear.spend_ammunition(SRD, character, "arrow +2")
    assert attacks(character)[0] == ("longbow +1", 3, "1d8+1")


def test_a_potion_of_giant_strength_lasts_until_a_rest_and_is_then_gone():
    character = hero()
    wear(character, "potion of hill giant strength")
    assert sheet_of(SRD, character).scores["Strength"] == 21
    short_rest(SRD, character, 0, seeded())
    assert (character["Inventory"], sheet_of(SRD, character).scores["Strength"]) == ([], 10)


def test_a_wand_casts_at_its_own_dc_and_a_staff_at_its_owners():
    actions = actions_of(hero("human", "wizard", gear=["wand of fireballs", "staff of fire"]))
    wand = actions["fireball (level 5) from the wand of fireballs"]
    staff = actions["fireball (level 3) from the staff of fire"]
    assert [
        (it.effects[0].dc, str(it.effects[0].on_fail[0].dice), it.costs[0].uses)
        for it in (wand, staff)
    ] == [(15, "10d6", 3), (10, "8d6", 3)]


@pytest.mark.parametrize(
    ("name", "spent", "still_spent"),
    [(WAND, 7, range(6)), ("eyes of charming", 3, [0]), ("ring of three wishes", 2, [2])],
)
def test_charges_come_back_at_a_long_rest_by_the_items_own_rule(name, spent, still_spent):
    results = set()
    for seed in range(25):
        character = hero(Inventory=[name], Equipped=[], Spent={name: spent})
        short_rest(SRD, character, 0, seeded())
        assert character["Spent"] == {name: spent}
        long_rest(SRD, character, seeded(seed))
        results.add(character["Spent"].get(name, 0))
    assert results == set(still_spent)


def test_spent_charges_go_into_a_battle_and_the_labs_rested_hero_has_them_back():
    character = hero(gear=[WAND])
    tracking.spend_use(SRD, character, WAND, 5)
    left = [
        lineup_of(SRD, each, None, ["rat"]).to_battle().fighters[0].uses_left[WAND]
        for each in (character, rested(SRD, character))
    ]
    assert left == [2, 7]


def test_healing_from_a_staff_in_the_dungeon_spends_charges_and_not_the_staff():
    player = hero_in_town("cleric", 3)
    wear(player.character, "staff of healing")
    remedy = next(it for it in pack.remedies(player) if "level 2) from" in it.name)
    assert (remedy.left, gear.ammunition_left(SRD, player.character, remedy.cost.pool)) == (5, 0)


def test_a_fourth_attunement_is_refused_until_one_is_given_up():
    character = hero(gear=FOUR[:3])
    with pytest.raises(Refusal, match=r"attuned to 3 items.*cloak of protection"):
        wear(character, GAUNTLETS)
    wear(character, "goggles of night")
    gear.unequip(SRD, character, FOUR[0])
    gear.equip(SRD, character, GAUNTLETS)
    assert gear.attuned_to(SRD, character["Equipped"]) == [*FOUR[1:3], GAUNTLETS]


def test_a_hero_with_four_attuned_items_and_spent_charges_keeps_them_through_a_file():
    character = hero(gear=[*FOUR, WAND], Spent={WAND: 4})
    assert sheet_of(SRD, character).armor_class.value == 14
    assert read_hero(SRD, write_hero(SRD, character)) == character


def test_dungeon_loot_is_the_same_at_the_limit_but_waits_in_the_pack():
    player = hero_in_town("wizard", 3)
    wear(player.character, "ring of warmth", "brooch of shielding", "hat of disguise")
    found = {magic_item_for(player, SRD.floors[1], seeded(seed)) for seed in range(20)}
    assert "cloak of protection" in found
    assert give_item(player, "cloak of protection")["equipped"] is False


@pytest.mark.slow
def test_a_keepsake_that_is_now_an_item_changes_no_number_until_it_is_equipped():
    names = [item.name for item in MAGIC_ITEMS]
    plain, laden = (sheet_of(SRD, hero(Inventory=held, Equipped=[])) for held in ([], names))
    assert (laden.modifiers, laden.scores) == (plain.modifiers, plain.scores)
    actions = actions_of(hero(Inventory=names, Equipped=[])).keys() - actions_of(hero()).keys()
    assert {SRD.items[name].category for name in actions} == {"potions"}


def test_a_search_lists_a_general_item_in_place_of_its_kinds():
    assert [item.name for item in search_items(SRD, "flame ton")] == ["flame tongue"]
    assert [item.name for item in search_items(SRD, "rapier flame")] == ["flame tongue rapier"]
    assert len(search_items(SRD, kind_of="flame tongue")) == 5


@pytest.mark.parametrize(
    ("faces", "rolls"), [((19, 1), [[1]]), ((20, 1, 2, 3, 4), [[1, 2], [3, 4]])]
)
def test_a_vicious_weapon_adds_its_dice_to_critical_hits_alone(faces, rolls):
    events = act(battle_of(hero(gear=["vicious mace"]), "ogre"), "vicious mace", *faces)
    [hit] = [event for event in events if isinstance(event, DamageTaken)]
    assert [roll.faces for roll in hit.damage_rolls] == rolls


def test_charges_spent_in_a_battle_are_saved_and_the_wand_stays():
    character = hero(gear=[WAND], HP=[90, 90])
    battle, snapshot = battle_of(character, "ogre"), new_snapshot(None, ["ogre"])
    battle.fighters[0].uses_left[WAND] -= 3
    save_battle(SRD, battle, character, snapshot)
    assert (character["Inventory"], character["Spent"]) == ([WAND], {WAND: 3})
    assert load_battle(SRD, character, snapshot).fighters[0].uses_left[WAND] == 4


def test_editing_an_own_item_moves_the_hit_points_that_it_gives():
    charm = copy_of(SRD.items[AMULET], "hale charm")
    before, after = SRD.with_rows([charm]), SRD.with_rows([replace(charm, scores=())])
    character = hero(Inventory=["hale charm"], Equipped=[])
    gear.equip(before, character, "hale charm")
    assert character["HP"] == [24, 24]
    refit(before, after, character)
    assert character["HP"] == [20, 20]
