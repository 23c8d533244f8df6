from copy import deepcopy
from itertools import product

import pytest

from app.formats.backup.adventure_checks import check_adventure
from app.formats.backup.checks import Damaged
from app.rules.adventure.dungeon import camp_and_treasure, progress, trials
from app.rules.adventure.dungeon.hazards import knockout_chance, take_room_damage
from app.rules.adventure.dungeon.item_effects import effects_of
from app.rules.adventure.dungeon.loot import give_item
from app.rules.adventure.dungeon.new_levels import levels_from
from app.rules.adventure.dungeon.position import run_of
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.core.money import GP
from tests.rules.adventure.dungeon.helpers import enter_room, fight_to_end, hero_in_dungeon
from tests.scripted import scripted, seeded


def past_a_deadly_trap(hero):
    enter_room(hero, "trap", 3)
    trials.attempt(hero, "perception", scripted(20))
    return {spoil["kind"]: spoil for spoil in progress.spoils_on_offer(hero)}


@pytest.mark.parametrize(
    ("kind", "danger", "item", "offered"),
    [
        ("stairs", 1, "", 3),
        ("fight", 3, "", 3),
        ("runes", 3, "", 3),
        ("fight", 2, "", 0),
        ("treasure", 3, "shield +1", 0),
    ],
)
def test_keepers_and_deadly_rooms_hold_three_rewards_until_won(kind, danger, item, offered):
    visit = enter_room(hero := hero_in_dungeon(), kind, danger, item)
    assert len({spoil["kind"] for spoil in visit.get("spoils", ())}) == offered
    assert progress.spoils_on_offer(hero) == []


def test_a_door_that_names_its_item_gives_that_and_no_choice():
    enter_room(hero := hero_in_dungeon(level=9), "fight", 3, "cloak of protection")
    assert (fight_to_end(hero), progress.spoils_on_offer(hero)) == ("won", [])
    assert progress.leave_room(hero, seeded())["item"] == "cloak of protection"


def test_a_failed_room_gives_no_reward():
    enter_room(hero := hero_in_dungeon(), "obstacle", 3)
    trials.attempt(hero, "history", scripted(1, 1))
    assert progress.leave_room(hero, seeded(), "item") == {}


@pytest.mark.parametrize("kind", ["item", "supplies"])
def test_only_the_chosen_reward_is_given(kind):
    spoils = past_a_deadly_trap(hero := hero_in_dungeon())
    carried = list(hero.character["Inventory"])
    progress.leave_room(hero, seeded(), kind)
    assert hero.character["Inventory"] == carried + spoils[kind]["items"]


def test_a_boon_is_a_long_rest_that_keeps_the_streak():
    past_a_deadly_trap(hero := hero_in_dungeon("cleric"))
    character, run = hero.character, run_of(hero)
    character["HP"][1], character["Spent"], run["streak"] = 1, {"slot 1": 2}, 3
    progress.leave_room(hero, seeded(), "boon")
    assert (character["HP"], character["TemporaryHP"], character["Spent"]) == ([10, 10], 8, {})
    assert run["streak"] == 4


def test_a_hero_whom_no_item_would_help_still_has_three_rewards():
    hero = hero_in_dungeon()
    hero.character["Inventory"] += [*SRD.floors[1].magic_items, "longsword +1"]
    assert list(past_a_deadly_trap(hero)) == ["supplies", "boon", "gold"]


@pytest.mark.parametrize("damage", [{"items": []}, {"kind": "supplies"}, {"items": ["spoon"]}])
def test_a_backup_takes_real_rewards_and_no_others(damage):
    spoils = past_a_deadly_trap(hero := hero_in_dungeon())
    hero.adventure["rivals"] = [deepcopy(hero.character)] * 3
    check_adventure(hero)
    spoils["item"].update(damage)
    with pytest.raises(Damaged):
        check_adventure(hero)


@pytest.mark.parametrize(
    ("character_class", "name", "changes"),
    [
        ("fighter", "cloak of protection", [("AC", "18", "19")]),
        ("fighter", "longsword +1", [("attack", "+5", "+6"), ("damage", "1d8+5", "1d8+6")]),
        ("wizard", "wand of the war mage +1", [("spell attacks", "+5", "+6")]),
        ("wizard", "potion of healing", []),
    ],
)
def test_an_items_effects_are_found_without_giving_it(character_class, name, changes):
    hero = hero_in_dungeon(character_class)
    before = deepcopy(hero.character)
    assert (list(effects_of(hero, name).changes), hero.character) == (changes, before)


def test_a_fourth_attunement_promises_no_change():
    hero = hero_in_dungeon()
    for name in ("cloak of protection", "stone of good luck", "ring of fire resistance"):
        give_item(hero, name)
    effects = effects_of(hero, "ring of protection")
    assert (effects.changes, effects.needs_attunement) == ((), True)


@pytest.mark.parametrize(("xp", "levels"), [(0, []), (1, [3]), (600, [3]), (601, [2, 3])])
def test_every_level_that_a_room_gave_is_listed(xp, levels):
    assert [level.number for level in levels_from(hero_in_dungeon(level=3), xp)] == levels


@pytest.mark.parametrize(("hp", "temporary"), [(1, 0), (5, 0), (2, 5), (9, 0)])
def test_the_chance_of_a_knockout_is_the_share_of_all_rolls_that_do_it(hp, temporary):
    character, dice = hero_in_dungeon().character, Dice(2, 4)
    character["HP"][1], character["TemporaryHP"] = hp, temporary
    results = [
        take_room_damage(deepcopy(character), dice, scripted(*faces))
        for faces in product(range(1, 5), repeat=2)
    ]
    assert knockout_chance(character, dice) == sum("knocked_out" in it for it in results) / 16


def test_a_ward_that_takes_the_last_hit_point_is_a_defeat_and_keeps_its_item():
    enter_room(hero := hero_in_dungeon(), "treasure", 2, "cloak of protection")
    character, run = hero.character, run_of(hero)
    character["HP"][1], character["Purse"] = 2, 100 * GP
    camp_and_treasure.take_treasure(hero, "item", scripted(1, 1))
    progress.leave_room(hero, seeded())
    assert (character["Purse"], character["HP"][1], character["Dead"]) == (50 * GP, 3, False)
    assert (run["deeds"]["defeats"], run["trail"], hero.underground) == (1, [], False)
    assert "cloak of protection" not in character["Inventory"]
