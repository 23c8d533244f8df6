"""Casting at the table: what pays, what is rolled, and what lasts."""

import pytest

from app.narration.casting import describe_casting, describe_dice
from app.rules.adventure import spells_at_table as table
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.core.refusal import Refusal
from app.rules.schema.actions import Action, Damage, Save
from app.rules.schema.spells import Spell
from app.rules.sheet.additions import ADDED_SPELLS
from app.rules.table.casting import ANOTHER, Order
from app.rules.table.effects import activate
from app.rules.table.now import sheet_now
from app.rules.table.rolls import damage_total
from tests.rules.characters import multiclass
from tests.scripted import scripted, seeded


def caster(classes, *spells, compendium=SRD, choices=(), **keys):
    """Return a hero with 16 in each mental score, who knows these spells besides their own."""
    scores = dict.fromkeys(("Intelligence", "Wisdom", "Charisma"), 16)
    character = multiclass(classes, compendium, **scores | keys)
    character["Choices"] |= {ADDED_SPELLS: list(spells), **dict(choices)}
    return Hero(compendium, character, new_adventure("tam", 0, []))


def cast(hero, spell, slot="", on="", roller=None):
    return table.cast(hero, Order(spell, slot, on), roller or seeded())


def armor_class(hero):
    return sheet_now(SRD, hero.character).armor_class.value


@pytest.mark.slow
def test_every_spell_is_cast_at_every_slot_level():
    hero = caster({"sorcerer": 20})
    for spell in SRD.spells.values():
        hero.character["Choices"][ADDED_SPELLS] = [spell.name]
        for level in range(spell.level, 10) if spell.level else [0]:
            hero.character.update(Spent={}, Active=[], Concentration="")
            casting = cast(hero, spell.name.upper(), str(level))
            assert hero.character["Spent"] == ({f"slot {level}": 1} if level else {}), spell.name
            assert hero.character["Concentration"] == spell.name * spell.concentration
            has_dice = any(map(str.isdigit, describe_dice(casting.effects).split("DC")[0]))
            assert casting.rolls or not has_dice, spell.name
            assert "None" not in describe_casting(casting)


@pytest.mark.parametrize(
    ("classes", "spell", "slot", "dice"),
    [
        ({"bard": 9}, "fireball", "5", "10d6 fire, DC 15 Dexterity save for half"),
        ({"bard": 5}, "fire bolt", "", "+6 to hit, 2d10 fire"),
        ({"bard": 5}, "scorching ray", "3", "4 × +6 to hit, 2d6 fire"),
        ({"bard": 5}, "magic missile", "2", "4 × 1d4+1 force"),
        ({"bard": 7}, "spiritual weapon", "4", "+6 to hit, 2d8+3 force"),
        ({"bard": 3}, "sleep", "2", "roll 7d8"),
        ({"bard": 3}, "hold person", "", "DC 13 Wisdom save"),
        ({"cleric": 3}, "cure wounds", "2", "heals 2d8+7"),
        ({"cleric": 17}, "cure wounds", "2", "heals 23"),
        ({"wizard": 6}, "acid splash", "", "2d6 acid, DC 14 Dexterity save for half"),
        ({"wizard": 10}, "fireball", "", "8d6+3 fire, DC 15 Dexterity save for half"),
        ({"sorcerer": 5}, "fire bolt", "", "+6 to hit, 2d10 fire"),
        ({"sorcerer": 6}, "scorching ray", "", "+6 to hit, 2d6+3 fire and 2 × +6 to hit, 2d6 fire"),
        ({"sorcerer": 6}, "ray of frost", "", "+6 to hit, 2d8 cold"),
    ],
)
def test_the_dice_follow_the_slot_the_level_and_the_features(classes, spell, slot, dice):
    assert describe_dice(cast(caster(classes, spell), spell, slot).effects) == dice


def test_each_beam_has_its_own_attack_and_agonizing_blast():
    hero = caster({"warlock": 5}, "eldritch blast")
    first, second = cast(hero, "eldritch blast", roller=scripted(20, 4, 5, 11, 2)).rolls
    assert (first["verdict"], damage_total(first)) == ("critical hit", 12)
    assert (second["total"], damage_total(second)) == (17, 5)


def test_the_lowest_slot_that_is_left_is_spent_until_there_is_none():
    hero = caster({"bard": 5}, "shatter")
    assert [cast(hero, "shatter").way.key for _ in range(5)] == ["2", "2", "2", "3", "3"]
    with pytest.raises(Refusal, match="no slot left for shatter"):
        cast(hero, "shatter")


@pytest.mark.parametrize("slot", ["1", "4", "0", "ritual", "x"])
def test_a_slot_that_will_not_do_spends_nothing(slot):
    hero = caster({"bard": 5}, "shatter")
    with pytest.raises(Refusal, match="Choose from: 2, 3"):
        cast(hero, "shatter", slot)
    assert hero.character["Spent"] == {}


def test_a_pact_slot_goes_first_and_a_level_falls_back_on_it():
    hero = caster({"paladin": 2, "warlock": 1}, "bless")
    assert [cast(hero, "bless", slot).way.key for slot in ("", "1", "1")] == ["pact 1", "1", "1"]
    hero.character["Spent"] = {"slot 1": 2}
    assert cast(hero, "bless", "1").way.key == "pact 1"


def test_a_ritual_is_free_but_only_for_a_class_that_casts_rituals():
    cleric = caster({"cleric": 1}, "alarm")
    cast(cleric, "alarm", "Ritual")
    assert cleric.character["Spent"] == {}
    with pytest.raises(Refusal):
        cast(caster({"sorcerer": 1}, "alarm"), "alarm", "ritual")


def test_a_wizard_casts_only_the_rituals_among_unprepared_spells():
    hero = caster({"wizard": 1}, choices={"copied spells": ["alarm", "jump"]})
    assert cast(hero, "alarm").way.key == "ritual"
    with pytest.raises(Refusal, match="not prepared"):
        cast(hero, "jump")


def test_a_free_use_is_spent_once():
    hero = caster({"fighter": 3}, Race="tiefling")
    assert describe_dice(cast(hero, "hellish rebuke").effects).startswith("3d10 fire")
    with pytest.raises(Refusal, match="no use left"):
        cast(hero, "hellish rebuke")


def test_a_wand_spends_its_charges_at_its_own_dc():
    hero = caster({"bard": 1}, gear=["wand of fireballs"])
    dice = describe_dice(cast(hero, "fireball", "5").effects)
    assert dice == "10d6 fire, DC 15 Dexterity save for half"
    assert hero.character["Spent"] == {"wand of fireballs": 3}


def test_a_lasting_spell_is_on_its_caster_unless_it_is_for_another():
    hero = caster({"bard": 3}, "shield of faith", "hold person")
    cast(hero, "shield of faith")
    assert armor_class(hero) == 12
    again = cast(hero, "shield of faith", on=ANOTHER)
    assert (armor_class(hero), again.ended) == (10, ["shield of faith"])
    assert cast(hero, "hold person").lasting is None


def test_any_spell_ends_invisibility():
    hero = caster({"bard": 3}, "invisibility", "mending")
    cast(hero, "invisibility")
    assert (cast(hero, "mending").ended, hero.character["Concentration"]) == (["invisibility"], "")


@pytest.mark.parametrize("spell", ["spiritual weapon", "call lightning"])
def test_a_sustained_spell_is_rolled_again_at_its_level_until_it_ends(spell):
    hero = caster({"bard": 7}, spell)
    first = cast(hero, spell, "4")
    again = table.roll_again(hero, spell, seeded())
    assert describe_dice(again.effects) == describe_dice(first.effects)
    assert hero.character["Spent"] == {"slot 4": 1}
    hero.character.update(Active=[], Concentration="")
    with pytest.raises(Refusal, match="has ended"):
        table.roll_again(hero, spell, seeded())


@pytest.mark.parametrize(
    ("spell", "faces", "offers"),
    [
        ("cure wounds", [5], [(11, "cure wounds"), (3, "blessed healer")]),
        ("vampiric touch", [10, 3, 3, 3], [(4, "vampiric touch")]),
        ("false life", [2], [(6, "false life")]),
    ],
)
def test_healing_is_offered_and_not_taken(spell, faces, offers):
    hero = caster({"cleric": 6}, spell, HP=[40, 1])
    cast(hero, spell, roller=scripted(*faces))
    assert [(it["amount"], it["source"]) for it in table.healing_offered(hero)] == offers
    assert (hero.character["HP"][1], hero.character["TemporaryHP"]) == (1, 0)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"Conditions": ["stunned"]}, "while stunned"),
        ({"Dead": True, "HP": [20, 0]}, "while dead"),
        ({"HP": [20, 0]}, "at 0 hit points"),
        ({"gear": ["chain mail"]}, "not trained in"),
    ],
)
def test_a_hindered_hero_is_told_why(keys, reason):
    with pytest.raises(Refusal, match=reason):
        cast(caster({"wizard": 1}, "light", **keys), "light")


def test_a_raging_hero_casts_nothing():
    hero = caster({"barbarian": 1, "wizard": 1}, "light")
    activate(SRD, hero.character, "rage")
    with pytest.raises(Refusal, match="until rage ends"):
        cast(hero, "light")


def test_each_wound_owes_a_save_and_a_failure_ends_the_spell():
    hero = caster({"bard": 1}, "shield of faith")
    cast(hero, "shield of faith")
    for dc in (10, 15, 10):
        table.owe_save(hero, dc)
    table.roll_save(hero, scripted(10))
    assert armor_class(hero) == 12
    table.roll_save(hero, scripted(14))
    assert (armor_class(hero), hero.character["Concentration"]) == (10, "")
    assert table.saves_owed(hero) == []


def test_an_own_spell_is_cast_from_its_battle_action():
    burst = Save("Wisdom", (Damage(Dice(2, 6), "cold", per_slot=Dice(1, 6)),))
    rime = Spell("rime", 1, "", "1 action", "", "", "", (), "", actions=(Action("rime", (burst,)),))
    hero = caster({"bard": 3}, "rime", compendium=SRD.with_rows([rime]))
    assert cast(hero, "rime", "2", roller=scripted(1, 2, 3)).rolls[0]["total"] == 6
