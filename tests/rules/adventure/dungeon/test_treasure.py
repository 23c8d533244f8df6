import pytest

from app.rules.adventure import battles, shop
from app.rules.adventure.dungeon.loot import give_item, magic_item_for
from app.rules.content import SRD
from app.rules.content.srd51.magic_items import MAGIC_ITEMS
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import lineup_of
from app.rules.engine.events import AttackRolled, DamageTaken
from app.rules.sheet import gear
from app.rules.sheet.sheet import sheet_of
from tests.rules.adventure.dungeon.helpers import hero_in_town
from tests.scripted import seeded


def hero_with(name, character_class="fighter", level=1):
    hero = hero_in_town(character_class, level)
    give_item(hero, name)
    return hero


def stats_of(hero):
    return lineup_of(SRD, hero.character, None, ["rat"]).to_battle().fighters[0].stats


def key_numbers(hero):
    sheet = sheet_of(SRD, hero.character)
    return {
        "armour": stats_of(hero).armor_class,
        "saves": stats_of(hero).saves["Wisdom"],
        "checks": sheet.skills["arcana"].value,
        "to hit": sheet.attacks[0].bonus.value,
        "damage": sheet.attacks[0].damage.bonus,
        "spell attack": sheet.spell_attack_bonus.value if sheet.spell_attack_bonus else 0,
    }


def first_round(hero, action, *foes):
    battles.start(hero, foes or ["violet fungus"], None, "arena")
    return battles.play(hero, seeded(), {"action": action, "bonus": ""})


@pytest.mark.parametrize(
    ("name", "character_class", "gains"),
    [
        ("cloak of protection", "fighter", {"armour": 1, "saves": 1}),
        ("ring of protection", "wizard", {"armour": 1, "saves": 1}),
        ("stone of good luck", "rogue", {"checks": 1, "saves": 1}),
        ("bracers of defense", "monk", {"armour": 2}),
        ("bracers of defense", "fighter", {}),
        ("bracers of archery", "ranger", {"damage": 2}),
        ("bracers of archery", "fighter", {}),
        ("wand of the war mage +1", "warlock", {"spell attack": 1}),
        ("shield +1", "cleric", {"armour": 1}),
        ("glamoured studded leather", "rogue", {"armour": 2}),
        ("adamantine splint armor", "paladin", {"armour": 1}),
        ("longsword +1", "fighter", {"to hit": 1, "damage": 1}),
    ],
)
def test_a_find_changes_just_the_numbers_that_it_should(name, character_class, gains):
    before, after = (
        key_numbers(hero_in_town(character_class)),
        key_numbers(hero_with(name, character_class)),
    )
    assert {key: after[key] - before[key] for key in after if after[key] != before[key]} == gains


def test_a_worn_item_does_nothing_in_the_pack():
    hero = hero_with("cloak of protection")
    gear.unequip(SRD, hero.character, "cloak of protection")
    assert key_numbers(hero) == key_numbers(hero_in_town())


@pytest.mark.parametrize(
    ("name", "kind", "suffered"),
    [("ring of fire resistance", "fire", 5), ("periapt of proof against poison", "poison", 0)],
)
def test_a_ward_turns_damage_aside(name, kind, suffered):
    assert stats_of(hero_with(name)).damage_taken(10, kind, False) == suffered


def test_no_hit_on_adamantine_is_critical():
    hero, roller, twenties = hero_with("adamantine splint armor", level=20), seeded(), []
    battles.start(hero, ["kobold"] * 4, None, "practice")
    while hero.fight:
        attacks = (
            event
            for event in battles.play(hero, roller, {"action": "dodge"})
            if type(event) is AttackRolled
        )
        twenties += [attack for attack in attacks if attack.roll.natural == 20]
    assert twenties
    assert not any(attack.critical for attack in twenties)


def test_a_magic_weapon_wounds_in_full_what_resists_plain_steel():
    hero, roller, damage_rolls = hero_with("longsword +1", level=10), seeded(), []
    battles.start(hero, ["gargoyle"], None, "practice")
    while hero.fight:
        events = battles.play(hero, roller, {"action": "longsword +1"})
        damage_rolls += [
            event.damage_rolls[0]
            for event in events
            if type(event) is DamageTaken and event.actor.index == 0
        ]
    assert damage_rolls
    assert all(roll.suffered == sum(roll.faces) + roll.bonus for roll in damage_rolls)


@pytest.mark.parametrize(("strength", "minimum"), [("greater", 8), ("superior", 16)])
def test_a_healing_potion_heals_in_a_fight_and_is_gone(strength, minimum):
    hero = hero_with(name := f"potion of {strength} healing", level=10)
    hero.character["HP"][1] = 30
    first_round(hero, name, "rat")
    assert hero.character["HP"][1] >= 30 + minimum - 1
    assert name not in hero.character["Inventory"]


def test_a_potion_of_heroism_shields_and_blesses():
    hero = hero_with("potion of heroism")
    first_round(hero, "potion of heroism", "rat")
    assert hero.character["TemporaryHP"] >= 9
    assert "blessed" in battles.battle_of(hero, hero.fight).fighters[0].stats.condition_names


def test_the_necklace_burns_three_foes_once():
    hero = hero_with("necklace of fireballs", level=10)
    events = first_round(hero, "necklace of fireballs", *["zombie"] * 4)
    burns = [
        event.damage_rolls[0]
        for event in events
        if type(event) is DamageTaken and event.actor.index == 0
    ]
    assert [(burn.damage_type, len(burn.faces)) for burn in burns] == [("fire", 8)] * 3
    assert "necklace of fireballs" not in hero.character["Inventory"]


def test_the_merchant_buys_treasure_but_does_not_sell_it():
    assert shop.sell(hero_with("ring of protection"), "ring of protection") == 20_000
    for item in MAGIC_ITEMS:
        with pytest.raises(Refusal):
            shop.find_item(SRD, item.name)


@pytest.mark.parametrize("character_class", SRD.classes)
def test_a_floor_gives_only_what_the_finder_can_use_and_then_potions(character_class):
    hero, roller, floor = hero_in_town(character_class, 3), seeded(), SRD.floors[3]
    while (name := magic_item_for(hero, floor, roller)) not in floor.supplies:
        assert name not in hero.character["Inventory"]
        assert give_item(hero, name)["equipped"]
    assert "ring of protection" in hero.character["Equipped"]
