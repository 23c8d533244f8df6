"""The mechanics of spells, with known dice."""

import pytest

from app.narration.battle import narrate_round
from app.rules.content import SRD
from app.rules.core.dying import DeathSaves
from app.rules.core.events import Died
from app.rules.engine.events import AttackRolled, SaveRolled, SpellChecked, TurnLost, Unaffected
from app.rules.engine.mechanics import TACTICS
from app.rules.engine.rolls import fire_triggers
from app.rules.lab.stand_ins import stand_in
from app.rules.sheet.cache import build_key, cached_sheet
from tests.rules.engine.spellcasting import battle_with, caster, dummy
from tests.rules.engine.staging import (
    act,
    apply_events,
    context_of,
    first,
    hp_lost,
    party_battle,
    quick,
    turn,
)
from tests.scripted import scripted


def fire(battle, time, owner, *faces):
    """Fire someone's triggers for a point of their turn, with exactly these dice."""
    roller = scripted(*faces)
    context = context_of(battle, roller, owner, owner)
    events = apply_events(battle, fire_triggers(time, owner, context))
    assert roller.source.faces == []
    return events


def names(fighter):
    return fighter.stats.condition_names


def plan(battle, actor):
    return TACTICS.plan(battle, actor, battle.round)


def counterspell_duel(*spells, **slots):
    rival = caster(*spells, name="rival")
    return battle_with(caster("counterspell", **slots), rival)


def test_counterspell_spends_the_cheapest_slot_that_is_sure_and_one_reaction():
    battle, mage, _, rival = counterspell_duel("cone of cold", "blight")
    events = act(battle, "cone of cold (level 5)", by=2)
    assert (first(events, SpellChecked).roll, hp_lost(mage)) == (None, 0)
    assert [mage.uses_left[f"slot {level}"] for level in (3, 4, 5)] == [3, 3, 2]
    assert rival.uses_left["slot 5"] == 2
    assert narrate_round(events, 2)[0]["text"].endswith("the cone of cold unravels.")
    act(battle, "blight (level 4)", 1, *[1] * 8, by=2)
    assert hp_lost(mage) == 8


@pytest.mark.parametrize(("faces", "lost"), [((14,), 0), ((13, 1, *[1] * 8), 8)])
def test_counterspell_from_too_low_a_slot_takes_a_check(faces, lost):
    battle, mage, *_ = counterspell_duel("blight", slots=(0, 0, 1))
    act(battle, "blight (level 4)", *faces, by=2)
    assert (hp_lost(mage), mage.uses_left["slot 3"]) == (lost, 0)


def test_counterspell_lets_a_lesser_spell_go_unless_it_would_take_someone_out():
    battle, mage, hero, _ = counterspell_duel("magic missile", "fire bolt", "hold person")
    act(battle, "magic missile (level 1)", 1, 1, 1, by=2)
    hero.hp = 5
    act(battle, "fire bolt", 1, by=2)
    assert mage.uses_left["slot 3"] == 3
    assert first(act(battle, "magic missile (level 1)", by=2), SpellChecked).broken
    hero.hp, mage.used = hero.max_hp, set()
    assert first(act(battle, "hold person (level 2)", by=2), SpellChecked).broken


def test_nobody_counters_a_caster_whom_they_cannot_see():
    battle, mage, *_ = counterspell_duel("greater invisibility", "blight")
    mage.used.add("reaction")
    act(battle, "greater invisibility (level 4)", by=2)
    mage.used.clear()
    act(battle, "blight (level 4)", 1, *[1] * 8, by=2)
    assert "greater invisibility" in names(battle.fighters[2])


def test_subtle_spell_beats_every_counterspell_for_one_point():
    sorcerer = quick("sorcerer", 5, metamagic=["subtle spell", "twinned spell"])
    compendium = SRD.with_rows([caster("counterspell")])
    battle = party_battle([sorcerer], "caster", "caster", compendium=compendium)
    hero, *foes = battle.fighters
    before = dict(hero.uses_left)
    act(battle, "fireball (level 3)", *[1] * 18)
    assert sorted(before[pool] - left for pool, left in hero.uses_left.items())[-3:] == [0, 1, 1]
    assert all(hp_lost(foe) and foe.uses_left["slot 3"] == 3 for foe in foes)


@pytest.mark.parametrize(("slots", "highest"), [((4, 2), 1), ((4, 3, 2), 2), ((1,) * 9, 3)])
def test_shield_may_spend_only_the_lower_slots(slots, highest):
    battle, mage, *_ = battle_with(caster("shield", slots=slots))
    for level in range(1, highest):
        mage.uses_left[f"slot {level}"] = 0
    mage.uses_left[f"slot {highest}"] = 1
    assert not first(act(battle, "club", 10, by=2, on=0), AttackRolled).hit
    battle, mage, *_ = battle_with(caster("shield", slots=slots))
    mage.uses_left |= {f"slot {level}": 0 for level in range(1, highest + 1)}
    assert first(act(battle, "club", 10, 1, by=2, on=0), AttackRolled).hit


def test_a_spell_is_offered_from_a_few_slots_and_not_for_nothing():
    _, mage, *_ = battle_with(caster("magic missile", "haste", "spiritual weapon"))
    offered = {**mage.stats.actions, **mage.stats.bonus_actions}
    assert [it.spell_level for name, it in offered.items() if "missile" in name] == [1, 2, 3, 4, 5]
    assert [it.only_if_empty for name, it in offered.items() if "haste" in name] == [
        *("", "slot 3", "slot 4")
    ]
    assert [it.only_if_empty for name, it in offered.items() if "spiritual" in name] == [
        *("", "slot 2", "", "slot 4", "")
    ]


def test_a_follow_up_keeps_the_strength_of_its_slot():
    battle, _, _, foe = battle_with(caster("spiritual weapon"))
    act(battle, "spiritual weapon (level 4)", 1)
    act(battle, "spiritual weapon again", 10, 3, 4)
    assert hp_lost(foe) == 7


def test_spirit_guardians_grow_with_the_slot_and_catch_only_part_of_a_crowd():
    battle, mage, _, *foes = battle_with(caster("spirit guardians"), *[dummy()] * 10)
    act(battle, "spirit guardians (level 5)")
    fire(battle, "turn", mage, *[14, 2, 2, 2, 2, 2] * 6)
    assert [hp_lost(foe) for foe in foes] == [10] * 6 + [0] * 4


def test_a_higher_slot_conjures_more_wolves():
    battle, *_ = battle_with(caster("conjure animals"))
    act(battle, "conjure animals (level 5)", 1, 1, 1, 1)
    assert len(act(battle, "conjure animals again", 1, 1, 1, 1)) == 5


def test_a_cloud_strikes_its_area_and_then_one_foe_each_turn():
    battle, mage, _, *foes = battle_with(caster("cloudkill"), dummy(), dummy())
    act(battle, "cloudkill (level 5)", *[1] * 12)
    fire(battle, "turn", mage, *[1] * 6)
    assert [hp_lost(foe) for foe in foes] == [10, 5]


def test_a_storm_of_vengeance_changes_from_round_to_round():
    battle, mage, _, foe = battle_with(caster("storm of vengeance"))
    act(battle, "storm of vengeance (level 9)", 20)
    for faces in ([1], [1] * 11, [1, 1], [1], [1]):
        mage.conditions[0].rounds -= 1
        fire(battle, "turn", mage, *faces)
    assert hp_lost(foe) == 1 + 10 + 2 + 1 + 1


def test_a_buff_on_an_ally_takes_its_casters_numbers():
    battle = party_battle([quick("paladin", 7), quick("rogue", 7)], "ogre")
    paladin, rogue, _ = battle.fighters
    act(battle, "sanctuary (level 1)", on=1)
    events = act(battle, "greatclub", 1, 19, by=2, on=1)
    assert first(events, SaveRolled).dc == paladin.profile.owner.dc > 0
    assert (first(events, AttackRolled).hit, hp_lost(rogue)) == (False, 0)


def test_aid_raises_the_maximum_and_the_fallen_and_does_not_stack():
    battle, mage, hero, _ = battle_with(caster("aid"))
    usual, hero.hp = hero.max_hp, 0
    act(battle, "aid (level 2)", on=1)
    assert (hero.hp, hero.max_hp, mage.hp) == (5, usual + 5, 205)
    act(battle, "aid (level 3)", on=1)
    assert (hero.hp, hero.max_hp) == (10, usual + 10)


def test_death_ward_spares_once_from_a_blow_or_a_word():
    battle, _, hero, _ = battle_with(caster("death ward"), caster("power word kill", name="lich"))
    act(battle, "death ward (level 4)", on=1)
    act(battle, "power word kill (level 9)", by=2, on=1)
    assert (hp_lost(hero), names(hero)) == (0, set())
    act(battle, "death ward (level 4)", on=1)
    hero.hp = 2
    act(battle, "club", 19, 4, by=2, on=1)
    assert hero.hp == 1
    act(battle, "club", 19, 4, by=2, on=1)
    assert hero.hp == 0


def test_revivify_is_chosen_for_a_dead_hero_and_raises_them():
    battle, mage, hero, *_ = battle_with(caster("revivify"), heroes=("fighter", "rogue"))
    assert plan(battle, mage).action == "club"
    Died(hero, None).apply(battle)
    assert plan(battle, mage).action == "revivify (level 3)"
    act(battle, "revivify (level 3)")
    assert (hero.hp, hero.dead, hero.out) == (1, False, False)


def test_spare_the_dying_goes_to_whoever_is_nearest_death():
    battle, _, aka, bo, _ = battle_with(caster("spare the dying"), heroes=("fighter", "rogue"))
    aka.hp, bo.hp, bo.death_saves = 0, 0, DeathSaves(0, 2)
    act(battle, "spare the dying")
    assert (aka.out, bo.out, bo.death_saves.stable) == (False, True, True)


def test_mass_heal_is_shared_out_to_the_most_hurt_first():
    battle, mage, hero, _ = battle_with(caster("mass heal"))
    mage.max_hp, hero.hp = 1000, 0
    act(battle, "mass heal (level 9)")
    assert (hp_lost(hero), mage.hp) == (0, 200 + 700 - hero.max_hp)


def test_beacon_of_hope_gives_the_most_from_healing():
    battle, _, hero, _ = battle_with(caster("beacon of hope", "cure wounds"))
    hero.hp = 1
    act(battle, "beacon of hope (level 3)")
    act(battle, "cure wounds (level 2)", on=1)
    assert hero.hp == 17


def test_warding_bond_halves_a_hit_and_shares_it():
    battle, mage, hero, _ = battle_with(caster("warding bond"))
    act(battle, "warding bond (level 2)", on=1)
    act(battle, "club", 19, 4, by=2, on=1)
    assert (hp_lost(hero), hp_lost(mage)) == (2, 2)


def test_a_ward_is_the_one_that_suits_the_foes():
    rival = caster("lightning bolt", name="rival")
    battle, _, hero, _ = battle_with(caster("protection from energy"), rival)
    act(battle, "protection from energy (level 3)", on=1)
    assert names(hero) == {"lightning ward"}


def test_fire_shield_burns_a_melee_attacker():
    battle, _, _, foe = battle_with(caster("fire shield"))
    act(battle, "fire shield (level 4)")
    act(battle, "club", 19, 1, 3, 4, by=2, on=0)
    assert hp_lost(foe) == 7


@pytest.mark.parametrize(("kind", "faces"), [("fiend", (19, 2)), ("beast", (2,))])
def test_protection_from_evil_hinders_only_the_otherworldly(kind, faces):
    battle, *_ = battle_with(caster("protection from evil and good"), dummy(creature_type=kind))
    act(battle, "protection from evil and good (level 1)")
    assert not first(act(battle, "club", *faces, by=2, on=0), AttackRolled).hit


def test_a_globe_stops_lesser_spells_only():
    rival = caster("fireball", "harm", name="rival")
    battle, mage, hero, _ = battle_with(caster("globe of invulnerability"), rival)
    act(battle, "globe of invulnerability (level 6)")
    act(battle, "fireball (level 3)", by=2)
    assert (hp_lost(mage), hp_lost(hero)) == (0, 0)
    act(battle, "harm (level 6)", *[1] * 15, 20, by=2, on=0)
    assert hp_lost(mage) == 14


def test_dispel_magic_ends_a_foes_spell_surely_or_by_a_check():
    rival = caster("hold person", "greater invisibility", name="rival")
    battle, mage, hero, rival, _ = battle_with(caster("dispel magic"), rival, "troll")
    assert plan(battle, mage).action == "club"
    act(battle, "hold person (level 2)", 1, by=2, on=1)
    assert plan(battle, mage).action == "dispel magic (level 3)"
    act(battle, "dispel magic (level 3)")
    assert not names(hero)
    act(battle, "greater invisibility (level 4)", by=2)
    act(battle, "dispel magic (level 3)", 13)
    assert rival.stats.unseen
    act(battle, "dispel magic (level 3)", 14)
    assert not rival.stats.unseen


def test_a_walled_off_foe_comes_back_once_its_allies_are_beaten():
    battle, mage, _, walled, other = battle_with(caster("wall of force"), dummy(), dummy())
    act(battle, "wall of force (level 5)", on=2)
    turn(battle, of=2)
    assert battle.foes_of(mage) == [other]
    Died(other, None).apply(battle)
    turn(battle, of=2)
    assert battle.foes_of(mage) == [walled]


@pytest.mark.parametrize(("kind", "outcome"), [("fiend", "won"), ("giant", "")])
def test_only_a_creature_of_another_plane_stays_banished(kind, outcome):
    battle, _, _, foe = battle_with(caster("banishment"), dummy(creature_type=kind))
    act(battle, "banishment (level 4)", 14)
    assert first(turn(battle, of=2), TurnLost)
    assert (battle.outcome, "banished" in names(foe)) == (outcome, False)


def test_a_hero_who_is_sent_away_is_out_but_alive():
    battle, _, hero, _ = battle_with(caster(), caster("plane shift", name="rival"))
    act(battle, "plane shift (level 7)", 19, 1, by=2, on=1)
    assert (hero.out, hero.dead, hp_lost(hero), battle.outcome) == (True, False, 0, "")


def test_a_maze_allows_no_first_save_and_is_left_at_dc_20():
    battle, _, _, foe, _ = battle_with(caster("maze"), dummy(), dummy())
    act(battle, "maze (level 8)")
    turn(battle, 19, of=2)
    assert foe.stats.absent
    turn(battle, 20, of=2)
    assert not foe.stats.absent


@pytest.mark.parametrize(("hp", "dead"), [(100, True), (101, False)])
def test_power_word_kill_stops_at_100_hit_points(hp, dead):
    battle, _, _, foe = battle_with(caster("power word kill"), dummy(hit_points=hp))
    act(battle, "power word kill (level 9)")
    assert foe.dead == dead


def test_power_word_stun_stops_at_150_hit_points_and_is_shaken_off():
    battle, _, _, foe = battle_with(caster("power word stun"))
    assert first(act(battle, "power word stun (level 8)"), Unaffected)
    foe.hp = 150
    act(battle, "power word stun (level 8)")
    assert first(turn(battle, 15, of=2), TurnLost)
    assert not names(foe)


def test_divine_word_goes_by_hit_points():
    foes = [dummy(f"dummy {hp}", hit_points=hp) for hp in (20, 30, 40, 41)]
    battle, _, _, *foes = battle_with(caster("divine word"), *foes)
    act(battle, "divine word (level 7)", 1, 1, 1, 1)
    assert foes[0].dead
    assert [names(foe) for foe in foes[1:]] == [{"stunned", "blinded"}, {"blinded"}, set()]


def test_a_phantasm_hurts_at_each_later_save_that_fails():
    battle, _, _, foe = battle_with(caster("phantasmal killer"))
    act(battle, "phantasmal killer (level 5)", 14)
    fire(battle, "turn ends", foe, 14, *[2] * 5)
    fire(battle, "turn ends", foe, 15)
    assert (hp_lost(foe), names(foe)) == (10, set())


@pytest.mark.parametrize(("last", "outcome"), [(14, "won"), (15, "")])
def test_flesh_turns_to_stone_on_three_failures(last, outcome):
    battle, _, _, foe = battle_with(caster("flesh to stone"))
    act(battle, "flesh to stone (level 6)", 1)
    fire(battle, "turn ends", foe)
    foe.conditions[0].rounds = 1
    fire(battle, "turn ends", foe, 1, 20, 1, 20, last)
    assert (battle.outcome, "stiffening" in names(foe)) == (outcome, False)


def test_a_prismatic_spray_gives_two_rays_on_an_8():
    battle, _, _, foe = battle_with(caster("prismatic spray"), dummy(immunities=("fire",)))
    act(battle, "prismatic spray (level 7)", 8, 1, 5, *[1] * 22)
    assert hp_lost(foe) == 10


def test_a_dominated_foe_saves_with_advantage_and_attacks_its_own_side():
    battle, _, _, _, other = battle_with(caster("dominate person"), dummy(), dummy())
    act(battle, "dominate person (level 5)", 1, 14)
    turn(battle, 15, 3, of=2)
    assert hp_lost(other) == 3


@pytest.mark.parametrize(("face", "acts"), [(2, True), (3, False)])
def test_confusion_takes_eight_turns_in_ten(face, acts):
    battle, _, _, foe = battle_with(caster("confusion"))
    act(battle, "confusion (level 4)", 1)
    events = turn(battle, face, 1, 1, of=2)
    assert any(isinstance(event, AttackRolled) for event in events) == acts
    assert names(foe) == {"confused"}


@pytest.mark.parametrize(("level", "hit_points"), [(7, 157), (6, 0)])
def test_polymorph_makes_a_giant_ape_of_a_hero_of_its_challenge(level, hit_points):
    battle, _, hero, _ = battle_with(caster("polymorph"), level=level)
    act(battle, "polymorph into a giant ape (level 4)", on=1)
    assert (hero.temporary_hp, "fist" in hero.stats.actions) == (hit_points, bool(hit_points))
    act(battle, "polymorph (level 4)", 20)
    assert (hero.temporary_hp, names(hero)) == (0, set())


@pytest.mark.parametrize(
    ("class_name", "level", "wanted"),
    [
        ("wizard", 7, {"shield", "fireball", "counterspell", "polymorph"}),
        ("wizard", 20, {"wall of force", "disintegrate", "maze", "meteor swarm", "foresight"}),
        ("cleric", 7, {"healing word", "spirit guardians", "revivify", "banishment"}),
        ("cleric", 20, {"dispel magic", "heal", "holy aura", "mass heal"}),
        ("sorcerer", 7, {"fireball", "counterspell", "greater invisibility"}),
        ("druid", 13, {"conjure animals", "polymorph", "heal", "fire storm"}),
        ("bard", 13, {"hypnotic pattern", "counterspell", "hold monster", "forcecage"}),
        ("warlock", 13, {"eldritch blast", "counterspell", "hold monster", "finger of death"}),
    ],
)
def test_a_stand_in_has_a_sound_list_with_no_idle_high_spell(class_name, level, wanted):
    spells = cached_sheet(build_key(SRD, stand_in(SRD, class_name, level))).spells
    assert wanted <= {castable.spell.name for castable in spells}
    assert all(it.spell.played for it in spells if it.spell.level > 5)


@pytest.mark.parametrize("spell", ["gust of wind (level 2)", "compulsion (level 4)"])
def test_a_foe_who_is_driven_back_swings_with_disadvantage(spell):
    battle, mage, *_ = battle_with(caster("gust of wind", "compulsion"), dummy(), dummy("firm"))
    act(battle, spell, 14, 15)
    assert not first(act(battle, "club", 19, 2, by=2), AttackRolled).hit
    act(battle, "club", 19, 3, 20, by=3)
    assert hp_lost(mage) == 3


def test_nobody_is_compelled_who_cannot_be_charmed():
    battle, _, _, golem = battle_with(caster("compulsion"), "flesh golem")
    assert first(act(battle, "compulsion (level 4)", 1, 1), Unaffected).target is golem
