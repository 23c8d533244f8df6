"""Magic items in a battle, with known dice."""

import pytest
from msgspec.structs import replace

from app.rules.content import SRD
from app.rules.content.srd51.conditions import PARALYZED
from app.rules.core.dice import Dice
from app.rules.engine.effects import resolve_action
from app.rules.engine.events import AttackRolled, DamageTaken
from app.rules.schema.actions import Action, Apply, Attack, Damage, Save
from tests.rules.engine.staging import (
    act,
    apply_events,
    battle_of,
    context_of,
    fire,
    first,
    hp_lost,
    party_battle,
    plain,
    quick,
    suffer,
    turn,
)
from tests.scripted import scripted

# These would matter in a fight and are not played. docs/features-in-fights.md gives the reasons.
UNPLAYED = {
    *("spell scroll", "ring of spell storing", "ioun stone of reserve"),
    *("oil of sharpness", "oil of slipperiness"),
    *("ring of three wishes", "wand of wonder", "candle of invocation", "iron flask"),
    *("apparatus of the crab", "cube of force", "eversmoking bottle", "instant fortress"),
    *("mirror of life trapping", "sphere of annihilation"),
    *("necklace of adaptation", "dust of sneezing and choking"),
}
FLAMES = Save("Dexterity", (Damage(Dice(0, 0, 16), "fire"),), dc=15, half=True)
HOLD = Save("Wisdom", (Apply(PARALYZED),), dc=15, magic=True)
SHOT = Attack("bolt", (Damage(Dice(0, 0, 10), "piercing"),), ranged=True)


def armed(items, *foes, **changes):
    items = [items] if isinstance(items, str) else items
    battle = battle_of(plain(Inventory=items, **changes), *foes or ["ogre"])
    return battle, battle.fighters[0], battle.fighters[1]


def cast_at_hero(battle, level, targets, *faces):
    spell = Action("hold", (HOLD,), kind="spell", spell_level=level, targets=targets)
    hero, foe = battle.fighters[:2]
    apply_events(battle, resolve_action(spell, context_of(battle, scripted(*faces), foe, hero)))


def test_every_item_is_played_or_has_no_part_in_a_fight():
    items = [item for item in SRD.items.values() if not item.general]
    left_out = {item.name for item in items if not (item.played or item.noncombat)}
    assert {name.partition(" (")[0] for name in left_out} == UNPLAYED
    assert [item.name for item in items if item.played and item.noncombat] == []


def test_the_spells_of_items_are_played_but_for_one_that_only_moves_someone():
    spells = {SRD.spells[cast.spell] for item in SRD.items.values() for cast in item.spells}
    left_out = {spell.name for spell in spells if not (spell.played or spell.noncombat)}
    assert left_out == {"dimension door"}


@pytest.mark.parametrize(
    ("foe", "face", "dies"),
    [("troll", 20, True), ("troll", 19, False), ("black pudding", 20, False)],
)
def test_a_vorpal_sword_beheads_on_a_20(foe, face, dies):
    battle, hero, target = armed("vorpal longsword", foe, HP=[90, 90])
    attack = hero.stats.best_melee_attack()
    apply_events(
        battle,
        resolve_action(
            Action("cut", (attack,)), context_of(battle, scripted(face, *[1] * 20), hero, target)
        ),
    )
    assert target.dead == dies


def test_a_nine_lives_stealer_spends_a_charge_only_to_kill():
    name = "nine lives stealer longsword"
    battle, hero, ogre = armed(name)
    act(battle, name, 19, 1)
    act(battle, name, 20, 1, 1, 20)
    assert (ogre.dead, hero.uses_left[name]) == (False, 9)
    act(battle, name, 20, 1, 1, 1)
    assert (ogre.dead, hero.uses_left[name]) == (True, 8)


def test_a_sword_of_life_stealing_feeds_its_wielder():
    battle, hero, _ = armed("longsword of life stealing")
    act(battle, "longsword of life stealing", 20, *[1] * 5, 2, 2, 2)
    assert hero.temporary_hp == 6


def test_a_sword_of_wounding_bleeds_and_stops_regeneration():
    battle, _, troll = armed("longsword of wounding", "troll")
    act(battle, "longsword of wounding", 19, 5)
    fire(battle, "turn", 3, of=1)
    assert hp_lost(troll) == 5 + 3


def test_a_mace_of_disruption_destroys_weakened_undead():
    battle, _, ghoul = armed("mace of disruption", "ghoul")
    act(battle, "mace of disruption", 19, 1, 1, 1, 2)
    assert ghoul.dead


def test_an_arrow_of_slaying_waits_for_its_quarry_and_is_spent():
    name = "arrow of giant slaying"
    battle, hero, ogre = armed(["longbow", "arrow", name], "ogre", "troll", "brown bear")
    battle.round = 1
    act(battle, "longbow", 19, 1, on=3)
    act(battle, "longbow", 19, 1, 1, *[5] * 6, on=1)
    act(battle, "longbow", 19, 1, on=2)
    assert (hp_lost(ogre), hero.uses_left[name]) == (31, 0)


def test_an_oathbow_rerolls_and_adds_3d6_against_its_sworn_enemy():
    battle, _, ogre = armed(["oathbow", "arrow"])
    battle.round = 1
    act(battle, "swear an oath")
    act(battle, "oathbow", 2, 19, 1, 2, 2, 2)
    assert hp_lost(ogre) == 7


def test_a_dagger_of_venom_poisons_once():
    battle, _, ogre = armed("dagger of venom")
    act(battle, "envenom the dagger")
    act(battle, "dagger of venom", 19, 1, 1, 5, 5)
    act(battle, "dagger of venom", 19, 1)
    assert (hp_lost(ogre), ogre.stats.condition_names) == (4 + 10 + 4, {"poisoned"})


def test_a_luck_blade_spends_the_charge_of_its_own_kind():
    battle, hero, _ = armed("luck blade rapier")
    suffer(battle, HOLD, 1, 19)
    assert (hero.conditions, hero.uses_left["luck blade rapier"]) == ([], 0)


def test_a_holy_avenger_wards_its_rank():
    paladin = quick("paladin", 5)
    paladin["Inventory"] = paladin["Equipped"] = ["holy avenger longsword"]
    battle = party_battle([paladin, quick("fighter")], "ogre")
    fire(battle, "battle starts")
    assert "saves against magic" in battle.fighters[1].stats.advantage


def test_shields_against_missiles_and_spells():
    battle, hero, _ = armed("arrow-catching shield")
    battle.round = 1
    assert not first(suffer(battle, SHOT, hero.stats.armor_class + 1), AttackRolled).hit
    battle, _, _ = armed("shield of missile attraction")
    assert first(suffer(battle, SHOT, 19, 19), DamageTaken).total == 5
    battle, _, _ = armed("spellguard shield")
    assert first(suffer(battle, replace(SHOT, spell=True), 2, 2), AttackRolled).roll.advantage == -1


def test_a_ring_of_evasion_takes_a_reaction_and_a_charge():
    battle, hero, _ = armed("ring of evasion", HP=[30, 30])
    suffer(battle, FLAMES, 1)
    suffer(battle, FLAMES, 1)
    assert (hp_lost(hero), hero.uses_left["ring of evasion"]) == (8 + 16, 2)


@pytest.mark.parametrize("magic", [True, False])
def test_a_ring_of_free_action_stops_only_magic(magic):
    battle, hero, _ = armed("ring of free action")
    suffer(battle, replace(HOLD, magic=magic), 1)
    assert hero.stats.can_act == magic


@pytest.mark.parametrize(("level", "targets", "left"), [(4, 1, 16), (5, 1, 20), (3, 2, 20)])
def test_an_ioun_stone_absorbs_a_lesser_spell_with_one_target(level, targets, left):
    battle, hero, _ = armed("ioun stone of absorption")
    cast_at_hero(battle, level, targets, 1)
    assert (hero.uses_left["ioun stone of absorption"], hero.stats.can_act) == (left, left < 20)


def test_a_ring_of_spell_turning_rerolls_a_save_against_a_lone_spell():
    battle, hero, _ = armed("ring of spell turning")
    cast_at_hero(battle, 2, 1, 1, 19)
    assert hero.stats.can_act
    cast_at_hero(battle, 2, 2, 1)
    assert not hero.stats.can_act


def test_a_cloak_of_displacement_works_from_the_start_until_its_wearer_is_hurt():
    battle, _, _ = armed("cloak of displacement")
    fire(battle, "battle starts")
    assert first(act(battle, "greatclub", 19, 19, 1, 1, by=1), AttackRolled).roll.advantage == -1
    assert first(act(battle, "greatclub", 2, by=1), AttackRolled).roll.advantage == 0


@pytest.mark.parametrize("name", ["winged boots", "wings of flying", "broom of flying"])
def test_an_archer_with_a_flying_item_is_hard_to_reach(name):
    battle, _, _ = armed([name, "longbow", "arrow"])
    assert first(act(battle, "greatclub", 2, 2, by=1), AttackRolled).roll.advantage == -1


def test_a_summoned_creature_attacks_by_its_stat_block_on_each_turn():
    battle, _, ogre = armed("golden lions figurine of wondrous power")
    act(battle, "golden lions figurine of wondrous power")
    rolls = [it for it in fire(battle, "turn", 2, 19, 4) if isinstance(it, AttackRolled)]
    assert ([it.roll.bonus for it in rolls], hp_lost(ogre)) == ([5, 5], 4 + 3)


def test_a_talisman_of_pure_good_swallows_only_the_unholy():
    battle, _, ghoul = armed("talisman of pure good", "ghoul", "ogre")
    act(battle, "talisman of pure good", on=2)
    act(battle, "talisman of pure good", 1, on=1)
    assert (ghoul.dead, battle.fighters[2].dead) == (True, False)


def test_a_periapt_of_wound_closure_stabilizes_with_no_roll():
    battle = party_battle([plain(Inventory=["periapt of wound closure"]), quick("bard")], "ogre")
    battle.fighters[0].hp = 0
    turn(battle)
    assert battle.fighters[0].death_saves.stable
