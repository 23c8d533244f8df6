"""Rolls made from the sheet, with scripted dice."""

import pytest

from app.rules.content import SRD
from app.rules.core.d20 import ADVANTAGE, DISADVANTAGE
from app.rules.core.refusal import Refusal
from app.rules.sheet import gear, rests
from app.rules.table import effects
from app.rules.table.attacks import open_offers, take_offer
from app.rules.table.named_rolls import roll_death_save, roll_named
from app.rules.table.now import active_effects
from app.rules.table.rolls import damage_total
from tests.rules.characters import hero, multiclass
from tests.rules.own_content.making import hero_in, made
from tests.scripted import scripted


def rolled(character, name, *faces, mode=0):
    """Roll with exactly these faces."""
    roller = scripted(*faces)
    roll = roll_named(SRD, character, name, mode, roller)
    assert not roller.source.faces, "the script has dice left over"
    return roll


def add(character, roll, offer, *faces):
    roller = scripted(*faces)
    take_offer(SRD, character, roll, offer, roller)
    assert not roller.source.faces, "the script has dice left over"


def offers(character, roll):
    return [offer.name for offer in open_offers(SRD, character, roll)]


def reasons(parts):
    return [(part["value"], part["reason"]) for part in parts]


def under(effect, character):
    effects.activate(SRD, character, effect, own=False)
    return character


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("Dexterity", 12),
        ("dex check", 12),
        ("STRENGTH  SAVE", 15),
        ("str saving throw", 15),
        ("initiative", 12),
        ("sleight of hand", 12),
        ("strength sleight of hand", 13),
    ],
)
def test_a_figure_is_found_however_it_is_spelt(name, total):
    assert rolled(hero(Strength=16, Dexterity=14), name, 10)["total"] == total


@pytest.mark.parametrize(
    ("name", "reason"),
    [("stelth", "Did you mean stealth"), ("greataxe", "equip it first"), ("?", "such as 2d6")],
)
def test_what_cannot_be_rolled_is_explained(name, reason):
    with pytest.raises(Refusal, match=reason):
        rolled(hero(), name)


@pytest.mark.parametrize(
    ("conditions", "name", "asked", "mode"),
    [
        (["poisoned"], "arcana", 0, "disadvantage"),
        (["poisoned"], "initiative", DISADVANTAGE, "disadvantage"),
        (["poisoned"], "wisdom save", ADVANTAGE, "advantage"),
        (["poisoned"], "unarmed strike", ADVANTAGE, ""),
        (["poisoned", "invisible"], "unarmed strike", ADVANTAGE, ""),
        (["invisible"], "unarmed strike", 0, "advantage"),
        (["restrained"], "dexterity save", 0, "disadvantage"),
        (["exhaustion 2"], "wisdom save", 0, ""),
        (["exhaustion 3"], "wisdom save", 0, "disadvantage"),
    ],
)
def test_conditions_apply_and_cancel_against_what_is_asked(conditions, name, asked, mode):
    faces = [14, 3] if mode else [14]
    roll = rolled(hero(Conditions=conditions), name, *faces, mode=asked)
    assert (roll["mode"], roll["d20"]) == (mode, faces)
    assert roll["parts"][0]["value"] == (3 if mode == "disadvantage" else 14)


def test_noisy_armor_is_named():
    roll = rolled(hero(gear=["chain mail"], Strength=13), "stealth", 9, mode=ADVANTAGE)
    assert roll["notes"] == ["Advantage (your choice) and disadvantage (chain mail) cancel."]


def test_a_stunned_hero_fails_without_a_roll():
    roll = rolled(hero(Conditions=["stunned"]), "dexterity save")
    assert (roll["verdict"], roll["notes"]) == ("automatic failure", ["No roll: stunned."])


def test_a_halfling_rerolls_one_1_and_chooses_between_what_is_left():
    roll = rolled(hero("halfling"), "arcana", 1, 12, 7, mode=DISADVANTAGE)
    assert (roll["d20"], roll["total"]) == ([12, 7], 7)


def test_a_save_says_what_would_give_advantage():
    assert "against: poison" in rolled(hero("dwarf"), "constitution save", 5)["notes"][0]
    assert "against: magic" in rolled(hero("gnome"), "wisdom save", 5)["notes"][0]
    assert not rolled(hero("gnome"), "strength save", 5)["notes"]


def test_reliable_talent_needs_proficiency():
    rogue = hero(class_name="rogue", level=11)
    assert reasons(rolled(rogue, "dexterity thieves' tools", 3)["parts"])[-1] == (
        7,
        "reliable talent",
    )
    assert (
        rolled(rogue, "dexterity thieves' tools", 3)["total"]
        == rolled(rogue, "dexterity thieves' tools", 10)["total"]
    )
    assert rolled(rogue, "initiative", 3)["total"] == 3


def test_indomitable_might_sets_a_floor_for_strength_alone():
    barbarian = hero(class_name="barbarian", level=18, Strength=18)
    assert rolled(barbarian, "strength", 2)["total"] == 18
    assert rolled(barbarian, "wisdom", 2)["total"] == 2


def test_jack_of_all_trades_and_adjustments_are_among_the_reasons():
    luck = {"figure": "initiative", "amount": 2, "reason": "a lucky coin"}
    roll = rolled(hero(class_name="bard", level=2, Adjustments=[luck]), "initiative", 10)
    assert reasons(roll["parts"])[1:] == [(1, "jack of all trades"), (2, "a lucky coin")]


def test_bless_lasts_and_guidance_is_used_up():
    character = under("guidance", under("bless", hero()))
    assert reasons(rolled(character, "wisdom save", 10, 3)["parts"]) == [(10, ""), (3, "bless")]
    assert rolled(character, "unarmed strike", 10, 4)["total"] == 16
    assert rolled(character, "arcana", 10, 2)["total"] == 12
    assert [it.effect.name for it in active_effects(SRD, character)] == ["bless"]


def test_bane_subtracts():
    assert rolled(under("bane", hero()), "wisdom save", 10, 3)["total"] == 7


def test_a_natural_1_misses_and_offers_nothing():
    rogue = hero(class_name="rogue", gear=["rapier"])
    roll = rolled(rogue, "rapier", 1)
    assert (roll["verdict"], roll["damage"], offers(rogue, roll)) == ("miss", [], [])


def test_a_champion_scores_a_critical_hit_on_19():
    roll = rolled(hero(level=3, gear=["mace"], style="defense", Strength=14), "mace", 19, 2, 5)
    assert (roll["verdict"], roll["total"], damage_total(roll)) == ("critical hit", 23, 9)


def test_rage_brutal_critical_and_savage_attacks_add_up():
    barbarian = under("rage", hero("half-orc", "barbarian", 9, ["greataxe"], Strength=16))
    (harm,) = rolled(barbarian, "greataxe", 20, 1, 2, 3, 4)["damage"]
    assert reasons(harm["parts"]) == [(10, ""), (3, "Strength"), (3, "rage")]


def test_great_weapon_fighting_rerolls_once():
    fighter = hero(gear=["greatsword"], style="great weapon fighting")
    (part,) = rolled(fighter, "greatsword damage", 2, 5, 1)["damage"][0]["parts"]
    assert (part["faces"], part["dropped"]) == ([1, 5], [2])


def test_the_off_hand_adds_no_ability_and_a_throw_takes_one_hand():
    fighter = hero(gear=["dagger", "dagger"], style="defense", Dexterity=16)
    assert rolled(fighter, "dagger damage", 2)["total"] == 5
    assert rolled(fighter, "off-hand dagger damage", 2)["total"] == 2
    (harm,) = rolled(hero(gear=["spear"]), "throw spear", 10, 6)["damage"]
    assert harm["parts"][0]["sides"] == 6


def test_shillelagh_and_wild_shape_roll_what_the_sheet_shows():
    druid = under("shillelagh", hero(class_name="druid", level=2, gear=["club"], Wisdom=16))
    roll = rolled(druid, "club", 10, 8)
    assert (roll["total"], damage_total(roll)) == (15, 11)
    roll = rolled(under("wild shape: wolf", druid), "bite", 10, 4, 4)
    assert (roll["total"], damage_total(roll)) == (14, 10)
    assert roll["notes"] == ["DC 11 Strength save: prone on a failure."]


def test_sneak_attack_is_offered_once_and_doubled_by_a_critical_hit():
    rogue = hero(class_name="rogue", level=3, gear=["rapier"])
    roll = rolled(rogue, "rapier", 20, 1, 1)
    add(rogue, roll, "sneak attack", 2, 3, 4, 5)
    assert (roll["total"], damage_total(roll), offers(rogue, roll)) == (22, 16, [])
    with pytest.raises(Refusal):
        add(rogue, roll, "sneak attack")


def test_sneak_attack_needs_a_fitting_weapon_and_no_disadvantage():
    rogue = hero(class_name="rogue", gear=["rapier", "mace"])
    assert "sneak attack" not in offers(rogue, rolled(rogue, "mace", 10, 1))
    hampered = rolled(rogue, "rapier", 10, 11, 1, mode=DISADVANTAGE)
    assert "sneak attack" not in offers(rogue, hampered)


def test_a_hit_made_critical_doubles_what_was_added_too():
    rogue = hero(class_name="rogue", gear=["rapier"], Dexterity=14)
    roll = rolled(rogue, "rapier damage", 8)
    add(rogue, roll, "sneak attack", 6)
    add(rogue, roll, "make it critical", 7, 5)
    assert (roll["total"], offers(rogue, roll)) == (28, [])


def test_a_smite_spends_the_slot_that_is_chosen_and_only_one():
    paladin = multiclass({"paladin": 2, "warlock": 3}, gear=["mace"], Spent={"slot 1": 1})
    roll = rolled(paladin, "mace", 10, 1)
    pact = "divine smite (level 2 pact slot)"
    assert offers(paladin, roll) == ["divine smite (level 1)", pact, "make it critical"]
    add(paladin, roll, pact, 8, 8, 8, 3)
    assert paladin["Spent"] == {"slot 1": 1, "pact slot 2": 1}
    _, radiant, to_undead = roll["damage"]
    assert (radiant["amount"], to_undead["amount"], "undead" in to_undead["only"]) == (24, 3, True)
    # The mace's 1, the duelling style's 2 and the 24.
    assert (damage_total(roll), offers(paladin, roll)) == (27, ["make it critical"])


def test_improved_divine_smite_adds_itself_and_an_empty_slot_is_not_offered():
    spent = {"slot 1": 4, "slot 2": 3}
    paladin = hero(class_name="paladin", level=11, gear=["mace"], style="defense", Spent=spent)
    roll = rolled(paladin, "mace", 10, 1, 7)
    assert reasons(roll["damage"][1]["parts"]) == [(7, "improved divine smite")]
    assert offers(paladin, roll) == ["divine smite (level 3)", "make it critical"]


def test_stunning_strike_spends_ki_and_gives_its_dc():
    monk = hero(class_name="monk", level=5, Wisdom=14)
    roll = rolled(monk, "unarmed strike", 10, 3)
    add(monk, roll, "stunning strike")
    assert monk["Spent"] == {"ki": 1}
    assert "DC 13 Constitution save: stunned on a failure." in roll["notes"]


def test_magic_ammunition_is_shot_first_and_an_empty_quiver_is_refused():
    archer = hero(gear=["longbow", "arrow +1"], style="defense")
    roll = rolled(archer, "longbow", 10, 4)
    assert (roll["total"], damage_total(roll)) == (13, 5)
    with pytest.raises(Refusal, match="no arrow left"):
        rolled(archer, "longbow")
    gear.add_item(SRD, archer, "arrow", 1)
    assert rolled(archer, "longbow", 10, 4)["notes"] == ["Shot one arrow: 19 left."]
    rolled(archer, "longbow damage", 4)
    assert gear.ammunition_left(SRD, archer, "arrow") == 19


def test_spell_attacks_are_rolled_bare_or_by_a_cantrip():
    wizard = hero(class_name="wizard", level=5, Intelligence=16)
    assert rolled(wizard, "spell attack", 10)["total"] == 16
    roll = rolled(wizard, "Fire Bolt", 20, 1, 2, 3, 4)
    assert (roll["total"], damage_total(roll)) == (26, 10)


def test_real_hit_dice_heal_with_constitution():
    fighter = hero(level=3, Constitution=14, HP=[30, 5])
    with pytest.raises(Refusal, match="from 2 to 20"):
        rests.short_rest(SRD, fighter, 2, scripted(), own_total=21)
    with pytest.raises(Refusal, match="how many"):
        rests.short_rest(SRD, fighter, 0, scripted(), own_total=5)
    assert rests.short_rest(SRD, fighter, 2, scripted(), own_total=11).healed == 15
    assert fighter["Spent"] == {"hit dice": 2}


def test_a_death_save_counts_bless_and_exhaustion():
    character = under("bless", hero(Conditions=["exhaustion 3"]))
    character["HP"][1] = 0
    roll, face = roll_death_save(SRD, character, scripted(20, 8, 2))
    assert (face, roll["total"], character["DeathSaves"]) == (8, 10, [1, 0])


def test_a_weapon_rider_and_hunters_mark_add_themselves():
    fighter = under("hunter's mark", hero(gear=["flame tongue longsword"], style="defense"))
    roll = rolled(fighter, "flame tongue longsword", 10, 7, 3, 4, 5)
    harms = [(harm["damage_type"], harm["amount"]) for harm in roll["damage"]]
    assert harms == [("slashing", 12), ("fire", 7)]


def test_an_own_feat_trades_accuracy_and_offers_its_dice():
    trade = ("trade", {"penalty": "5", "damage": "10", "when": "heavy melee"})
    edge = {"feature": "edge", "dice": "1d8", "uses": 1, "rest": "short"}
    own = made("feat", "knack", trade, ("hit damage", edge))
    choices = {"level 4 improvement": "knack", "fighting style": "defense"}
    fighter = hero_in(own, "fighter", 4, ["greataxe"], choices)
    roll = roll_named(own, fighter, "greataxe, knack", 0, scripted(20, 1, 2))
    assert reasons(roll["parts"]) == [(20, ""), (2, "proficiency"), (-5, "knack")]
    take_offer(own, fighter, roll, "edge", scripted(3, 4))
    assert (damage_total(roll), fighter["Spent"]) == (20, {"edge": 1})
    again = roll_named(own, fighter, "greataxe", 0, scripted(20, 1, 2))
    assert not open_offers(own, fighter, again)
