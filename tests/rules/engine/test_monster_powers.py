"""What monsters do beyond plain blows, with known dice."""

import json

import pytest
from msgspec.structs import replace

from app.narration.battle import narrate_round
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.core.fight import play_round
from app.rules.encounters.lineup import Lineup, party_hero
from app.rules.encounters.snapshot import restore_fighters, snapshot_of
from app.rules.engine.ai.targeting import monster_target
from app.rules.engine.events import AttackRolled, SaveRolled
from app.rules.engine.mechanics import RULES, TACTICS
from app.rules.engine.orders import is_available
from app.rules.schema.actions import Damage
from tests.rules.engine.staging import (
    act,
    battle_of,
    fire,
    hp_lost,
    party_battle,
    plain,
    quick,
    suffer,
    turn,
)
from tests.scripted import scripted, seeded

STURDY = plain(HP=[200, 200])


def against(monster, heroes=1, character=STURDY):
    """Return a battle, its first hero and its monster."""
    battle = party_battle([character] * heroes, monster)
    return battle, battle.fighters[0], battle.fighters[-1]


def wound(battle, amount, *faces, kind="force", by=0, on=-1):
    return suffer(battle, Damage(Dice(0, 0, amount), kind), *faces, by=by, on=on)


def names(fighter):
    return set(fighter.stats.condition_names)


def count(events, kind):
    return sum(isinstance(event, kind) for event in events)


def can_take(name, monster, battle):
    action = monster.stats.actions.get(name)
    return bool(action) and is_available(action, monster, battle, battle.round)


def swallowed_by_worm(heroes=2):
    battle, hero, worm = against("purple worm", heroes)
    act(battle, "bite", 10, 1, 1, 1, 1, by=heroes, on=0)
    return battle, hero, worm


def test_each_foe_faces_frightful_presence_once_and_only_with_an_attack():
    battle, hero, dragon = against("adult red dragon", heroes=2)
    assert dragon.stats.bonus_actions["frightful presence"].needs == "attack"
    act(battle, "frightful presence", 1, 20, by=2, on=0)
    assert (names(hero), names(battle.fighters[1])) == ({"frightened"}, set())
    assert not count(act(battle, "frightful presence", by=2, on=0), SaveRolled)


def test_a_dragon_opens_its_multiattack_with_its_presence():
    battle, _, dragon = against("adult white dragon", heroes=3, character=quick("fighter", 11))
    dragon.uses_left["cold breath"] = 0
    orders = TACTICS.plan(battle, dragon, 2, battle.fighters[0])
    assert (orders.action, orders.bonus) == ("multiattack", "frightful presence")


def test_a_metallic_dragon_has_one_recharge_for_both_breaths():
    battle, hero, dragon = against("silver dragon wyrmling")
    act(battle, "paralyzing breath", 1, by=1)
    assert names(hero) == {"paralyzed"}
    assert not can_take("cold breath", dragon, battle)


def test_legendary_resistance_runs_out_after_three_saves():
    battle, _, dragon = against("adult red dragon")
    paralysis = SRD.monsters["ghoul"].actions[0].effects[0].on_hit[1]
    for left in (2, 1, 0):
        suffer(battle, replace(paralysis, dc=30), 1, by=0, on=1)
        assert (names(dragon), dragon.uses_left["legendary resistance"]) == (set(), left)
    suffer(battle, replace(paralysis, dc=30), 1, by=0, on=1)
    assert names(dragon) == {"paralyzed"}


@pytest.mark.parametrize(
    ("monster", "cost", "levels"), [("lich", 1, {0}), ("androsphinx", 3, None)]
)
def test_some_legends_cast_as_a_legendary_action(monster, cost, levels):
    _, _, caster = against(monster)
    spells = [row for row in caster.stats.legendary_actions.values() if row.kind == "spell"]
    assert {row.costs[-1].uses for row in spells} == {cost}
    assert {row.spell_level for row in spells} == (levels or set(range(7)))


def test_a_stench_strikes_until_it_is_once_withstood():
    battle, hero, _ = against("ghast")
    fire(battle, "turn", 1, of=1)
    assert names(hero) == {"poisoned"}
    assert count(fire(battle, "turn", 20, of=1), SaveRolled) == 1
    assert fire(battle, "turn", of=1) == []


def test_a_fire_aura_reaches_the_front_rank_and_death_throes_reach_everyone():
    battle = party_battle([STURDY, quick("wizard", 20)], "balor")
    fighter, wizard, balor = battle.fighters
    fire(battle, "turn", 2, 2, 2, of=2)
    assert (hp_lost(fighter), hp_lost(wizard)) == (6, 0)
    wound(battle, balor.hp, 1, *[1] * 20, 1, *[1] * 20)
    assert (hp_lost(fighter), hp_lost(wizard), battle.outcome) == (26, 20, "won")


@pytest.mark.parametrize(
    ("face", "after"), [(11, set()), (7, {"frightened"}), (6, {"frightened", "paralyzed"})]
)
def test_a_glare_paralyses_only_on_a_bad_failure(face, after):
    battle, hero, _ = against("mummy")
    act(battle, "dreadful glare", face, by=1)
    assert names(hero) == after


def test_a_grapple_comes_with_the_hit_and_keeps_the_monster_to_its_victim():
    battle, _, roc = against("roc", heroes=3)
    victim = battle.fighters[2]
    act(battle, "talons", 10, 1, 1, 1, 1, by=3, on=2)
    assert victim.conditions[0].repeat_save == ("Strength", 19, False)
    assert monster_target(battle, roc, scripted()) is victim


def test_the_swallowed_reach_only_the_swallower_and_nobody_reaches_them():
    battle = party_battle([STURDY] * 2, "purple worm", "goblin")
    hero, friend, worm, goblin = battle.fighters
    act(battle, "bite", 10, 1, 1, 1, 1, by=2, on=0)
    assert battle.foes_of(hero) == [worm]
    assert battle.foes_of(goblin) == battle.foes_of(worm) == [friend]
    wound(battle, worm.hp, by=1, on=2)
    assert names(hero) == set()


def test_a_swallow_needs_a_grapple_and_ends_it():
    battle, hero, remorhaz = against("remorhaz")
    act(battle, "swallow", by=1)
    assert hp_lost(hero) == 0
    act(battle, "bite", 10, *[1] * 9, by=1)
    assert TACTICS.plan(battle, remorhaz, 2, hero).action == "swallow"
    act(battle, "swallow", 10, 10, *[1] * 9, by=1)
    assert names(hero) == {"swallowed"}


def test_acid_works_each_round_and_then_costs_death_saves():
    battle, hero, _ = swallowed_by_worm()
    hero.hp = 7
    fire(battle, "turn", *[1] * 6, of=2)
    assert hero.hp == 1
    fire(battle, "turn", *[1] * 6, of=2)
    assert (hero.hp, names(hero)) == (0, {"swallowed"})
    events = [event for _ in range(3) for event in fire(battle, "turn", of=2)]
    assert hero.dead
    assert "digested" in narrate_round(events, 1)[0]["text"]


@pytest.mark.parametrize(("face", "after"), [(1, {"prone"}), (20, {"swallowed"})])
def test_only_one_turn_of_damage_from_inside_makes_a_swallower_retch(face, after):
    battle, hero, _ = swallowed_by_worm()
    wound(battle, 50, by=1)
    wound(battle, 29)
    battle.round += 1
    wound(battle, 15)
    wound(battle, 15, face)
    assert names(hero) == after


@pytest.mark.parametrize(("face", "maximum"), [(1, 191), (20, 200)])
def test_life_drain_lowers_the_maximum_on_a_failed_save(face, maximum):
    battle, hero, _ = against("specter")
    act(battle, "life drain", 15, 3, 3, 3, face, by=1)
    assert (hero.hp, hero.max_hp) == (191, maximum)


def test_a_drain_of_the_whole_maximum_kills():
    battle, hero, _ = against("specter", character=plain(HP=[9, 9]))
    act(battle, "life drain", 15, 3, 3, 3, 1, by=1)
    assert hero.dead


def test_a_vampire_bites_only_the_held_and_drinks_the_necrotic_part():
    battle, hero, vampire = against("vampire")
    vampire.hp = 100
    act(battle, "bite", by=1)
    act(battle, "grapple and bite", 10, 10, 1, 2, 3, 4, by=1)
    assert (hero.hp, hero.max_hp, vampire.hp) == (186, 191, 109)


def test_a_shadow_kills_when_no_strength_is_left():
    battle, hero, _ = against("shadow")
    for drained, dead in ((4, False), (4, False), (1, False), (1, True)):
        act(battle, "strength drain", 15, 1, 1, drained, by=1)
        assert hero.dead == dead


@pytest.mark.parametrize(
    ("face", "after", "outcome"), [(1, {"petrified"}, "lost"), (20, set(), "")]
)
def test_a_second_save_decides_petrification(face, after, outcome):
    battle, hero, _ = against("cockatrice")
    act(battle, "bite", 15, 1, 1, by=1)
    assert names(hero) == {"hardening"}
    fire(battle, "turn ends", face)
    assert (names(hero), battle.outcome, hero.dead) == (after, outcome, False)


def test_a_gaze_is_met_once_and_then_avoided():
    battle, hero, medusa = against("medusa", heroes=3)
    fire(battle, "turn", 7, 8, 12, of=3)
    assert [names(it) for it in battle.heroes] == [{"petrified"}, {"hardening"}, set()]
    assert hero.out
    assert medusa.stats.unseen
    assert fire(battle, "turn", of=3) == []


def test_a_charmed_hero_is_left_for_last_and_saves_again_when_hurt():
    battle, hero, vampire = against("vampire", heroes=2)
    act(battle, "charm", 1, by=2, on=0)
    assert monster_target(battle, vampire, scripted()) is battle.fighters[1]
    wound(battle, 1, 1, by=2, on=0)
    assert not hero.stats.can_act
    wound(battle, 1, 20, by=2, on=0)
    assert hero.stats.can_act


def test_an_aboleth_turns_its_slave_on_a_friend():
    battle, _, _ = against("aboleth", heroes=2)
    act(battle, "enslave", 1, by=2, on=0)
    fire(battle, "turn", 15)
    assert hp_lost(battle.fighters[1]) == 1


def test_friends_beat_a_ghost_out_of_its_host():
    battle, host, ghost = against("ghost", heroes=2)
    friend = battle.fighters[1]
    act(battle, "possession", 1, by=2, on=0)
    assert battle.foes_of(friend) == []
    host.hp = 2
    fire(battle, "turn", 15, 15, of=2)
    assert (hp_lost(friend), host.hp, ghost.stats.absent) == (1, 1, True)
    fire(battle, "turn", 2, 15, of=2)
    assert (host.hp, battle.foes_of(friend)) == (0, [ghost])


def test_a_host_with_no_friend_to_free_it_drops():
    battle, host, ghost = against("ghost")
    act(battle, "possession", 1, by=1)
    fire(battle, "turn", of=1)
    assert (host.hp, ghost.stats.absent) == (0, False)


@pytest.mark.parametrize(("face", "dead"), [(1, True), (20, False)])
def test_a_wisp_feeds_on_whom_it_drops(face, dead):
    battle, hero, _ = against("will-o'-wisp", heroes=2)
    hero.hp = 1
    act(battle, "shock", 15, 1, 1, face, *[1] * 3 * dead, by=2, on=0)
    assert hero.dead == dead


@pytest.mark.parametrize(("hp", "save", "dead"), [(200, (), False), (120, (1,), True)])
def test_a_slaying_arrow_kills_only_the_weakened(hp, save, dead):
    battle, hero, _ = against("solar", heroes=2)
    hero.hp, battle.round = hp, 1
    act(battle, "slaying longbow", 10, *[2] * 8, *save, by=2, on=0)
    assert hero.dead == dead


def test_a_troll_gets_up_again():
    battle, _, troll = against("troll")
    wound(battle, troll.hp)
    assert (troll.dead, troll.stats.can_act) == (False, False)
    turn(battle, 1, 1, 1, of=1)
    assert (troll.hp, troll.stats.can_act) == (11, True)


@pytest.mark.parametrize(
    "wounds", [[(84, "fire")], [(1, "acid"), (83, "force")], [(84, "force"), (1, "force")]]
)
def test_a_troll_stays_down_if_burnt_or_finished(wounds):
    battle, _, troll = against("troll")
    for amount, kind in wounds:
        wound(battle, amount, kind=kind)
    assert troll.dead


@pytest.mark.parametrize(("kind", "heads", "lost"), [("force", 6, 10), ("fire", 4, 30)])
def test_a_hydra_grows_two_heads_for_one_unless_burnt(kind, heads, lost):
    battle, _, hydra = against("hydra")
    wound(battle, 20, kind=kind)
    wound(battle, 10, kind=kind)
    assert count(turn(battle, *[1] * 4, of=1), AttackRolled) == 4
    assert (hydra.uses_left["heads"], hp_lost(hydra)) == (heads, lost)
    assert count(turn(battle, *[1] * heads, of=1), AttackRolled) == heads


def test_a_hydra_dies_with_its_last_head():
    battle, _, hydra = against("hydra", heroes=5)
    for hero in range(5):
        wound(battle, 25, by=hero)
    assert hydra.dead


@pytest.mark.parametrize(("hp", "lost"), [(13, 12), (12, 6)])
def test_a_thinned_swarm_deals_half(hp, lost):
    battle, hero, swarm = against("swarm of rats")
    swarm.hp = hp
    act(battle, "bites", 15, 6, 6, by=1)
    assert hp_lost(hero) == lost


def test_an_iron_golem_is_healed_by_fire():
    battle, _, golem = against("iron golem")
    wound(battle, 30)
    wound(battle, 12, kind="fire")
    assert hp_lost(golem) == 18


def test_a_marilith_parries_once_in_each_turn():
    battle, _, marilith = against("marilith", heroes=2)
    for hero, lost in ((0, 0), (0, 1), (1, 1)):
        (fist,) = battle.fighters[hero].stats.actions["unarmed strike"].effects
        suffer(battle, replace(fist, on_hit=(Damage(Dice(0, 0, 1), "force"),)), 17, by=hero, on=2)
        assert hp_lost(marilith) == lost


def test_magic_weapons_get_past_resistance():
    battle = party_battle([STURDY], "unicorn", "wraith", "pegasus")
    act(battle, "hooves", 15, 3, 3, by=1, on=2)
    act(battle, "hooves", 15, 3, 3, by=3, on=2)
    assert hp_lost(battle.fighters[2]) == 10 + 5


@pytest.mark.parametrize(
    ("monster", "finds"),
    [("young red dragon", True), ("lich", True), ("red dragon wyrmling", False)],
)
def test_far_blindsight_and_truesight_find_the_hidden(monster, finds):
    battle, hero, seeker = against(monster)
    suffer(battle, SRD.basic_actions["hide"].effects[0].effects[0])
    assert seeker.stats.sees(hero.stats) == finds


def test_a_rakshasa_ignores_lesser_spells_and_the_tactics_know_it():
    battle = battle_of(quick("wizard", 13), "rakshasa")
    wizard, rakshasa = battle.fighters
    act(battle, "fireball (level 6)")
    assert hp_lost(rakshasa) == 0
    chosen = wizard.stats.actions[TACTICS.plan(battle, wizard, 2).action]
    assert rakshasa.stats.ward_against(chosen) is None
    act(battle, "fireball (level 7)", 1, 1, *[1] * 12)
    assert hp_lost(rakshasa) > 0


@pytest.mark.parametrize(("dice", "lost"), [((5,), 0), ((6, 1, 1, 1), 6)])
def test_a_carapace_stops_a_magic_missile_and_reflects_one_in_six(dice, lost):
    battle = battle_of(quick("wizard", 1), "tarrasque")
    act(battle, "magic missile (level 1)", *dice)
    assert [hp_lost(fighter) for fighter in battle.fighters] == [lost, 0]


def test_an_androsphinx_roars_in_order():
    battle, _, sphinx = against("androsphinx")
    roars = ("roar (first)", "roar (second)", "roar (third)")
    for roar, dice in zip(roars, ([20], [20], [20, *[1] * 8]), strict=True):
        assert [name for name in roars if can_take(name, sphinx, battle)] == [roar]
        act(battle, roar, *dice, by=1)
    assert not any(can_take(name, sphinx, battle) for name in roars)


def test_a_night_hag_shifts_nobody_else_to_another_plane():
    _, _, hag = against("night hag")
    assert not [name for name in hag.stats.actions if name.startswith("plane shift")]


def test_turn_resistance_is_advantage_against_turning():
    battle, _, lich = against("lich")
    cleric = battle_of(quick("cleric", 2), "lich").fighters[0]
    turning = cleric.stats.actions["turn undead"].effects[0]
    suffer(battle, turning, 1, 20, by=0, on=1)
    assert names(lich) == set()


def saved(battle):
    return json.loads(json.dumps([snapshot_of(fighter) for fighter in battle.fighters]))


@pytest.mark.slow
def test_every_monster_fights_on_the_same_from_a_snapshot():
    heroes = [plain(HP=[hp, hp], Inventory=["longsword"]) for hp in (40, 150, 400)]
    party = tuple(party_hero(SRD, hero) for hero in heroes)
    for seed, monster in enumerate(SRD.monsters.values()):
        lineup = Lineup(party, SRD, (monster.name,))
        battle = lineup.to_battle()
        while not battle.outcome and battle.round < 5:
            restored = lineup.to_battle()
            if battle.round:
                restore_fighters(lineup, restored, saved(battle))
                restored.round = battle.round
            for copy in (battle, restored):
                play_round(copy, RULES, seeded(seed * 10 + copy.round))
            assert saved(restored) == saved(battle), (monster.name, battle.round)
