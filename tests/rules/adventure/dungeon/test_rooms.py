from itertools import product

import pytest

from app.rules.adventure import town
from app.rules.adventure.dungeon import camp_and_treasure, locks, orb, pack, progress, trials
from app.rules.adventure.dungeon.position import run_of
from app.rules.content import SRD
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.schema.items import ORB
from tests.rules.adventure.dungeon.helpers import enter_room, hero_in_dungeon
from tests.scripted import scripted, seeded


def attempts_of(hero):
    return trials.attempts(hero, run_of(hero)["visit"]["door"])


def wounded_hero(character_class="fighter", level=1, hp=1):
    hero = hero_in_dungeon(character_class, level)
    hero.character["HP"][1] = hp
    return hero


def test_a_bolder_approach_is_harder_and_pays_more():
    enter_room(hero := hero_in_dungeon(), "trap")
    assert [(attempt.dc, attempt.prize["copper"] // GP) for attempt in attempts_of(hero)] == [
        (9, 4),
        (11, 8),
        (13, 16),
    ]


@pytest.mark.parametrize(
    ("advantage", "lucky", "dc"), [*product((-1, 0, 1), (False, True), (1, 14, 30))]
)
def test_the_chance_shown_is_the_share_of_all_rolls_that_pass(advantage, lucky, dc):
    attempt = trials.Attempt(None, bonus=2, dc=dc, advantage=advantage, lucky=lucky, prize=None)
    rolls = list(product(range(1, 21), repeat=1 + bool(advantage) + lucky))
    checks = [trials.roll_check(attempt, scripted(*faces)) for faces in rolls]
    passes = sum(check["natural"] + 2 >= dc for check in checks)
    assert attempt.chance == pytest.approx(passes / len(rolls))


def test_a_roll_that_just_meets_the_dc_pays():
    visit = enter_room(hero := hero_in_dungeon(), "trap")
    bold = attempts_of(hero)[2]
    trials.attempt(hero, "athletics", scripted(bold.dc - bold.bonus))
    assert (visit["result"]["passed"], hero.character["Purse"]) == (True, 31 * GP)
    with pytest.raises(Refusal):
        trials.attempt(hero, "athletics", seeded())


@pytest.mark.parametrize(("had", "left"), [(12, 9), (4, 1)])
def test_a_trap_wounds(had, left):
    enter_room(hero := wounded_hero(hp=had), "trap")
    trials.attempt(hero, "athletics", scripted(1, 3))
    assert (hero.character["HP"][1], hero.character["Purse"]) == (left, 15 * GP)


def test_a_failed_obstacle_ends_the_streak_but_is_passed():
    enter_room(hero := hero_in_dungeon(), "obstacle")
    run_of(hero)["streak"] = 4
    trials.attempt(hero, "history", scripted(1, 1))
    progress.leave_room(hero, seeded())
    assert (run_of(hero)["streak"], len(run_of(hero)["trail"])) == (0, 1)


@pytest.mark.parametrize(
    ("owned", "advantage"), [("rope", 0), ("crowbar", 1), ("burglar's pack", 1)]
)
def test_the_right_tool_gives_advantage_even_from_inside_a_pack(owned, advantage):
    enter_room(hero := hero_in_dungeon("wizard"), "obstacle")
    hero.character["Inventory"] = ["dagger", owned]
    assert {attempt.advantage for attempt in attempts_of(hero)} == {advantage}


def test_chain_mail_hampers_stealth_and_a_halfling_is_lucky():
    hero = hero_in_dungeon(level=2, race="halfling", floor=2)
    run_of(hero)["visit"] = {"door": {"kind": "obstacle", "danger": 1, "room": "The auction"}}
    assert [(attempt.advantage, attempt.lucky) for attempt in attempts_of(hero)[:2]] == [
        (-1, True),
        (0, True),
    ]


def test_spelling_a_locks_word_gives_its_treasure():
    visit = enter_room(hero := hero_in_dungeon(), "runes", 2, "potion of healing")
    assert visit["lock"]["riddle"] == "A ___ is a fool's errand."
    for letter in "quixotry":
        locks.guess(hero, letter, seeded())
    assert visit["result"]["passed"]
    assert "potion of healing" in hero.character["Inventory"]


@pytest.mark.parametrize(("danger", "misses"), [(2, "abc"), (3, "abcdef")])
def test_too_many_wrong_runes_set_off_the_ward(danger, misses):
    visit = enter_room(hero := hero_in_dungeon(), "runes", danger, "potion of healing")
    for letter in misses:
        locks.guess(hero, letter, scripted(1, 1, 1))
    assert visit["result"] == {"passed": False, "damage": danger}
    assert bool(visit["lock"]["riddle"]) == (danger == 2)


def test_the_orb_reveals_one_rune_of_a_lock():
    visit = enter_room(hero := hero_in_dungeon(), "runes", 2)
    with pytest.raises(Refusal, match="orb"):
        locks.use_orb(hero, seeded())
    hero.character["Inventory"].append(ORB)
    locks.use_orb(hero, scripted())
    assert locks.puzzle_of(visit).masked == "__I_____"
    with pytest.raises(Refusal, match="one rune"):
        locks.use_orb(hero, seeded())


def test_the_orb_shows_each_kind_of_foe_once():
    hero = hero_in_dungeon()
    assert orb.weaknesses(hero, ("skeleton",)) == []
    hero.character["Inventory"].append(ORB)
    (seen,) = orb.weaknesses(hero, ("skeleton", "skeleton"))
    assert (seen.worst_save, seen.save_bonus, seen.resisted_types) == ("Wisdom", -1, ("poison",))


@pytest.mark.parametrize(
    ("choice", "hp", "slots_spent", "streak", "purse"),
    [("rest", 4, 2, 4, 15), ("sleep", 10, 0, 0, 15), ("search", 1, 2, 4, 25)],
)
def test_each_use_of_a_camp_gives_something_up(choice, hp, slots_spent, streak, purse):
    enter_room(hero := wounded_hero("cleric"), "rest")
    character, run = hero.character, run_of(hero)
    character["Spent"], run["streak"] = {"slot 1": 2}, 3
    camp_and_treasure.camp(hero, choice, scripted(1))
    progress.leave_room(hero, seeded())
    assert (character["HP"][1], character["Spent"].get("slot 1", 0)) == (hp, slots_spent)
    assert (run["streak"], character["Purse"]) == (streak, purse * GP)


@pytest.mark.parametrize(("choice", "hp", "purse"), [("coins", 12, 47), ("item", 7, 15)])
def test_a_cache_gives_its_coins_or_its_item(choice, hp, purse):
    enter_room(hero := hero_in_dungeon(), "treasure", 2, "cloak of protection")
    camp_and_treasure.take_treasure(hero, choice, scripted(2, 3))
    assert (hero.character["HP"][1], hero.character["Purse"]) == (hp, purse * GP)
    assert ("cloak of protection" in hero.character["Equipped"]) == (choice == "item")


def test_a_potion_between_rooms_heals_and_is_gone():
    hero = wounded_hero("rogue")
    hero.character["Inventory"].append("potion of healing")
    assert pack.heal(hero, "potion of healing", scripted(1, 2)) == 5
    assert (hero.character["HP"][1], pack.remedies(hero)) == (6, [])


def test_a_healing_spell_takes_a_slot_and_can_go_to_the_hireling():
    hero = hero_in_dungeon("cleric")
    hero.adventure["hireling"] = town.fresh_hireling(SRD, "guard") | {"hp": 9}
    assert pack.heal(hero, "cure wounds (level 1)", scripted(8), hireling=True) == 2
    assert (hero.adventure["hireling"]["hp"], hero.character["Spent"]) == (11, {"slot 1": 1})


def test_no_remedy_is_wasted_on_the_unhurt():
    hero = hero_in_dungeon()
    with pytest.raises(Refusal, match="no wound"):
        pack.heal(hero, "second wind", seeded())
    assert hero.character["Spent"] == {}
