"""Class features above level 5, and those that protect a party, with known dice."""

import pytest
from msgspec.structs import replace

from app.narration.battle import narrate_round
from app.rules.content.srd51.classes.druid import SHAPES
from app.rules.content.srd51.conditions import FRIGHTENED, PARALYZED, PRONE
from app.rules.core.dice import Dice
from app.rules.core.fight import play_round
from app.rules.engine.damage import drop_to_zero
from app.rules.engine.effects import opportunity_attack
from app.rules.engine.events import AttackRolled, PercentileRolled, SaveRolled, Triggered
from app.rules.engine.mechanics import RULES
from app.rules.engine.state import ActiveCondition
from app.rules.schema.actions import Apply, Damage, Save
from tests.rules.engine.staging import (
    act,
    apply_events,
    battle_of,
    context_of,
    fire,
    first,
    hp_lost,
    party_battle,
    quick,
    suffer,
)
from tests.scripted import scripted, seeded

HOLD = Save("Wisdom", (Apply(PARALYZED),), dc=15, magic=True)
SCARE = Save("Wisdom", (Apply(FRIGHTENED),), dc=30)
FLAMES = Save("Dexterity", (Damage(Dice(0, 0, 20), "fire"),), dc=15, half=True)


def duel(character, *foes):
    battle = battle_of(character, *foes or ["ogre"])
    return battle, battle.fighters[0], battle.fighters[1]


def names(fighter):
    return fighter.stats.condition_names


def fired(events):
    return [event.trigger.name for event in events if isinstance(event, Triggered)]


def toughen(*fighters):
    for fighter in fighters:
        fighter.hp = fighter.max_hp = 500


@pytest.mark.parametrize("class_name", ["monk", "rogue"])
@pytest.mark.parametrize(("face", "lost"), [(1, 10), (19, 0)])
def test_evasion_halves_a_failure_and_avoids_the_rest(class_name, face, lost):
    battle, hero, _ = duel(quick(class_name, 7))
    suffer(battle, FLAMES, face)
    assert hp_lost(hero) == lost


def test_mindless_rage_ends_fear_and_keeps_it_off():
    battle, hero, _ = duel(quick("barbarian", 6))
    suffer(battle, SCARE, 1)
    act(battle, "rage")
    suffer(battle, SCARE, 1)
    assert names(hero) == {"raging", "mindless rage"}


def test_intimidating_presence_frightens():
    battle, _, ogre = duel(quick("barbarian", 10))
    assert first(act(battle, "intimidating presence", 2), SaveRolled).dc == 8 + 4
    assert names(ogre) == {"frightened"}


def test_relentless_rage_needs_a_rage_and_grows_harder():
    battle, hero, _ = duel(quick("barbarian", 11))
    blow = Damage(Dice(0, 0, 10), "force")
    hero.hp = 5
    assert fired(suffer(battle, blow)) == []
    hero.hp = 5
    act(battle, "rage")
    dcs = [first(suffer(battle, blow, 12), SaveRolled).dc for _ in range(2)]
    assert (dcs, hero.hp) == ([10, 15], 1)
    suffer(battle, blow, 12)
    assert hero.hp == 0


def test_retaliation_answers_one_wound_a_round():
    battle, _, ogre = duel(quick("barbarian", 14))
    act(battle, "greatclub", 19, 1, 1, 15, 6, by=1)
    act(battle, "greatclub", 19, 1, 1, by=1)
    assert hp_lost(ogre) == 6 + 5


def test_an_inspiration_can_rescue_a_save():
    battle = party_battle([quick("fighter", 5), quick("bard", 5)], "ogre")
    act(battle, "bardic inspiration", by=1, on=0)
    suffer(battle, HOLD, 11, 4)
    assert names(battle.fighters[0]) == set()


def test_countercharm_covers_a_party_of_eight():
    battle = party_battle([quick("bard", 6), *[quick("fighter")] * 7], "ogre")
    act(battle, "countercharm")
    assert all("saves against frightened" in hero.stats.advantage for hero in battle.heroes)


@pytest.mark.parametrize(
    ("class_name", "pool", "before", "after"),
    [("bard", "bardic inspiration", 0, 1), ("monk", "ki", 0, 4), ("monk", "ki", 1, 1)],
)
def test_an_empty_pool_gains_a_little_as_a_battle_starts(class_name, pool, before, after):
    battle, hero, _ = duel(quick(class_name, 20))
    hero.uses_left[pool] = before
    fire(battle, "battle starts")
    assert hero.uses_left[pool] == after


def test_preserve_life_is_shared_and_raises_nobody_above_half():
    battle = party_battle([quick("cleric", 8), *[quick("fighter", 8)] * 3], "ogre")
    _, fallen, hurt, scratched = battle.heroes
    half = hurt.max_hp // 2
    fallen.hp, hurt.hp, scratched.hp = 0, 1, half - 2
    act(battle, "preserve life", on=1)
    assert (fallen.hp, hurt.hp, scratched.hp) == (19, 20, half)


def test_a_blessed_healer_gains_only_by_healing_another():
    battle = party_battle([quick("cleric", 6), quick("fighter", 6)], "ogre")
    cleric, fighter = battle.heroes
    cleric.hp = fighter.hp = 1
    act(battle, "cure wounds (level 2)", 1, 1, on=1)
    assert cleric.hp == 1 + 4
    act(battle, "cure wounds (level 1)", 1, on=0)
    assert cleric.hp == 5 + 1 + 4 + 3


def test_supreme_healing_rolls_no_dice():
    battle, hero, _ = duel(quick("cleric", 17))
    hero.hp = 1
    act(battle, "cure wounds (level 2)")
    assert hero.hp == 1 + 16 + 5 + 4


@pytest.mark.parametrize(("face", "healed"), [(10, True), (11, False)])
def test_divine_intervention_comes_on_the_clerics_level_or_less(face, healed):
    battle = party_battle([quick("cleric", 10), quick("barbarian", 10)], "ogre")
    battle.fighters[1].hp = 0
    assert first(act(battle, "divine intervention", face), PercentileRolled).needed == 10
    assert battle.fighters[1].hp == 70 * healed


def test_natures_sanctuary_stops_a_beast_until_it_saves():
    battle, hero, _ = duel(quick("druid", 14), "brown bear", "ogre")
    blow = battle.fighters[1].stats.best_melee_attack()
    assert not first(suffer(battle, blow, 1, 19), AttackRolled).hit
    suffer(battle, blow, 20, 2)
    assert fired(suffer(battle, blow, 2) + act(battle, "greatclub", 2, by=2)) == []
    assert hp_lost(hero) == 0


@pytest.mark.parametrize(("level", "casts"), [(17, False), (18, True)])
def test_beast_spells_keep_spells_in_a_shape(level, casts):
    battle, hero, _ = duel(quick("druid", level))
    act(battle, "wild shape: brown bear")
    assert ("produce flame" in hero.stats.actions) == casts


def test_indomitable_is_kept_for_a_save_that_matters():
    battle, hero, _ = duel(quick("fighter", 9))
    suffer(battle, Save("Wisdom", (Apply(PRONE),), dc=15), 1)
    assert hero.uses_left["indomitable"] == 1
    suffer(battle, HOLD, 1, 18)
    assert (hero.uses_left["indomitable"], names(hero)) == (0, {"prone"})


def test_a_survivor_heals_only_at_half_or_less():
    battle, hero, _ = duel(quick("fighter", 18))
    hero.hp = half = hero.max_hp // 2
    fire(battle, "turn")
    fire(battle, "turn")
    assert hero.hp == half + 5 + 5


def test_a_level_20_fighter_surges_twice_for_eight_attacks():
    battle, hero, _ = duel(quick("fighter", 20))
    for _ in range(2):
        act(battle, "longsword, action surge", *[1] * 8)
    assert hero.uses_left["action surge"] == 0


def test_ki_empowered_fists_are_magical():
    def magical(level):
        _, hero, _ = duel(quick("monk", level))
        return hero.stats.bonus_actions["flurry of blows"].effects[0].on_hit[0].magic

    assert (magical(5), magical(6)) == (False, True)


def test_stillness_of_mind_ends_fear():
    battle, hero, _ = duel(quick("monk", 7))
    suffer(battle, SCARE, 1)
    act(battle, "stillness of mind")
    assert names(hero) == set()


def test_tranquility_turns_attacks_away_until_the_monk_attacks():
    battle, hero, _ = duel(quick("monk", 11))
    fire(battle, "battle starts")
    assert not first(act(battle, "greatclub", 2, 19, by=1), AttackRolled).hit
    act(battle, "quarterstaff", 1, 1)
    fire(battle, "battle starts")
    assert names(hero) == set()


def test_diamond_soul_rerolls_for_1_ki():
    battle, hero, _ = duel(quick("monk", 14))
    suffer(battle, HOLD, 1, 18)
    assert (hero.uses_left["ki"], names(hero)) == (13, set())


@pytest.mark.parametrize(("faces", "left"), [((1,), 0), ((20, *[5] * 10), 500 - 12 - 50)])
def test_quivering_palm_is_set_once_and_then_kills_or_wounds(faces, left):
    battle, hero, ogre = duel(quick("monk", 17))
    toughen(ogre)
    act(battle, "unarmed strike", 15, 1, 15, 1)
    assert hero.uses_left["ki"] == 17 - 3
    act(battle, "quivering palm", *faces)
    assert (ogre.hp, "quivering palm" in hero.stats.actions) == (left, False)


def test_empty_body_hides_and_halves():
    battle, hero, _ = duel(quick("monk", 18))
    act(battle, "empty body")
    act(battle, "quarterstaff", 1, 1, 1, 1)
    act(battle, "greatclub", 19, 19, 3, 3, by=1)
    assert hp_lost(hero) == 5


@pytest.mark.parametrize(("level", "covers_back_rank"), [(10, False), (18, True)])
def test_auras_cover_the_paladins_rank_and_later_everyone(level, covers_back_rank):
    party = [quick("paladin", level), *[quick("fighter")] * 6, quick("wizard")]
    battle = party_battle(party, "ogre", round_number=1)
    paladin, *allies = battle.heroes
    before = [ally.stats.saves["Wisdom"] for ally in allies]
    apply_events(battle, RULES.open_round(battle, seeded()))
    charisma = paladin.profile.owner.variables.modifiers["Charisma"]
    gains = [ally.stats.saves["Wisdom"] - was for ally, was in zip(allies, before, strict=True)]
    assert gains == [charisma] * 6 + [charisma * covers_back_rank]
    assert {"charmed", "frightened"} <= allies[0].stats.immunities


def test_an_aura_falls_with_its_paladin_and_returns_on_their_turn():
    battle = party_battle([quick("paladin", 6), quick("fighter"), quick("paladin", 5)], "ogre")
    paladin, fighter, _ = battle.heroes
    fire(battle, "battle starts")
    apply_events(battle, drop_to_zero(context_of(battle, scripted(), fighter, paladin)))
    assert names(fighter) == set()
    paladin.hp = 1
    fire(battle, "turn")
    assert (names(fighter), fire(battle, "turn")) == ({"aura of protection"}, [])


def test_an_aura_is_narrated_in_one_line():
    battle = party_battle([quick("paladin", 6), quick("fighter"), quick("monk")], "ogre")
    (line,) = narrate_round(fire(battle, "battle starts"), 1)
    assert line["text"] == "fighter and monk gain aura of protection."


def test_two_paladins_auras_do_not_add_up():
    battle = party_battle([quick("paladin", 6)] * 2, "ogre")
    assert fire(battle, "battle starts") == []


def test_one_protector_at_a_time_spends_a_reaction():
    protector = quick("fighter", fighting_style="protection")
    battle = party_battle([*[protector] * 2, *[quick("wizard")] * 6], "ogre")
    for _ in range(2):
        assert fired(act(battle, "greatclub", 2, 2, by=8, on=7)) == ["protection"]
    assert fired(act(battle, "greatclub", 2, by=8, on=7)) == []


def test_cutting_words_and_lay_on_hands_reach_the_last_of_eight():
    party = [quick("bard", 3), quick("paladin", 3), *[quick("fighter")] * 6]
    battle = party_battle(party, "ogre")
    last = battle.fighters[7]
    events = act(battle, "greatclub", last.stats.armor_class - 6, 1, by=8, on=7)
    last.hp = 0
    act(battle, "lay on hands: 5", by=1, on=7)
    assert (fired(events), last.hp) == (["cutting words"], 5)


def test_cleansing_touch_ends_a_foes_spell_and_nothing_else():
    battle = party_battle([quick("paladin", 14), quick("fighter")], "ogre")
    fighter = battle.fighters[1]
    fighter.conditions = [
        ActiveCondition(PRONE, source=2, rounds=10),
        ActiveCondition(PARALYZED, source=2, rounds=10, spell_level=2),
    ]
    act(battle, "cleansing touch")
    assert names(fighter) == {"prone"}


def test_purity_of_spirit_hampers_the_undead():
    battle, _, _ = duel(quick("paladin", 15), "zombie", "ogre")
    assert first(act(battle, "slam", 2, 2, by=1), AttackRolled).roll.advantage == -1
    assert first(act(battle, "greatclub", 2, by=2), AttackRolled).roll.advantage == 0


def test_holy_nimbus_sears_every_foe():
    battle, _, _ = duel(quick("paladin", 20), "ogre", "ogre")
    act(battle, "holy nimbus")
    fire(battle, "turn")
    assert [hp_lost(foe) for foe in battle.fighters[1:]] == [10, 10]


def test_multiattack_defense_counts_after_the_first_hit():
    battle, hero, _ = duel(quick("ranger", 7))
    just = hero.stats.armor_class - 6
    assert first(act(battle, "greatclub", just, 1, 1, by=1), AttackRolled).hit
    assert not first(act(battle, "greatclub", just + 3, by=1), AttackRolled).hit


def test_escape_the_horde_hampers_opportunity_attacks():
    battle, hero, ogre = duel(quick("ranger", 7, defensive_tactics="escape the horde"))
    blow = opportunity_attack(
        ogre.stats.best_melee_attack(), context_of(battle, scripted(2, 2), ogre, hero)
    )
    assert first(apply_events(battle, blow), AttackRolled).roll.advantage == -1


@pytest.mark.parametrize(
    ("pick", "action"),
    [("volley", "longbow, volley"), ("whirlwind attack", "shortsword, whirlwind")],
)
def test_a_hunter_attacks_each_of_three_foes(pick, action):
    battle = battle_of(quick("ranger", 11, multiattack=pick), *["ogre"] * 4, round_number=1)
    rolls = [it for it in act(battle, action, 1, 1, 1) if isinstance(it, AttackRolled)]
    assert [roll.target.index for roll in rolls] == [1, 2, 3]


def test_stand_against_the_tide_turns_a_miss_on_another_foe():
    picks = {"superior hunter's defense": "stand against the tide"}
    battle, _, _ = duel(quick("ranger", 15, **picks), "ogre", "ogre")
    act(battle, "greatclub", 2, 15, 1, 1, by=1)
    assert hp_lost(battle.fighters[2]) == 6


@pytest.mark.parametrize(("foe", "favored"), [("ogre", True), ("brown bear", False)])
def test_foe_slayer_helps_once_against_a_favored_enemy(foe, favored):
    battle, hero, target = duel(quick("ranger", 20), foe)
    toughen(target)
    wisdom = hero.profile.owner.variables.modifiers["Wisdom"]
    act(battle, "shortsword", 15, 1, 1)
    assert hp_lost(target) == 1 + 5 + wisdom * favored
    hero.used.clear()
    toughen(target)
    attack = hero.stats.best_melee_attack()
    short = replace(attack, bonus=target.stats.armor_class - 11)
    events = suffer(battle, short, 10, *[1] * favored, by=0, on=1)
    assert first(events, AttackRolled).hit == favored


def test_a_thief_acts_twice_in_the_first_round_only():
    battle, hero, _ = duel(quick("rogue", 17))
    turns = []
    for battle.round in (1, 2):
        apply_events(battle, RULES.open_round(battle, seeded()))
        turns.append(battle.order.count(hero))
    assert turns == [2, 1]


def test_nothing_has_advantage_on_an_elusive_rogue_who_can_act():
    battle, _, _ = duel(quick("rogue", 18))
    suffer(battle, Apply(PRONE))
    assert first(act(battle, "greatclub", 2, by=1), AttackRolled).roll.advantage == 0
    suffer(battle, Apply(PARALYZED))
    assert first(act(battle, "greatclub", 2, 2, by=1), AttackRolled).roll.advantage == 1


def test_a_stroke_of_luck_turns_even_a_1_into_a_hit_once():
    battle, _, _ = duel(quick("rogue", 20))
    assert first(act(battle, "rapier", 1, 1), AttackRolled).hit
    assert not first(act(battle, "rapier", 1), AttackRolled).hit


def test_elemental_affinity_adds_charisma_to_the_ancestors_element():
    _, hero, _ = duel(quick("sorcerer", 6))
    bonuses = [
        hero.stats.actions[name].effects[0].on_hit[0].dice.bonus
        for name in ("fire bolt", "shocking grasp")
    ]
    assert bonuses == [4, 0]


def test_a_great_sorcerer_reshapes_each_spell_at_its_own_level_only():
    _, hero, _ = duel(quick("sorcerer", 17))
    quickened = {name for name in hero.stats.bonus_actions if name.endswith("quickened")}
    assert {name for name in quickened if "fireball" in name} == {"fireball (level 3), quickened"}
    assert len({name.partition(" (")[0] for name in quickened}) == len(quickened)


def test_dragon_wings_fly_and_draconic_presence_frightens_every_foe():
    battle, hero, _ = duel(quick("sorcerer", 18), *["ogre"] * 7)
    act(battle, "draconic presence", *[1] * 7)
    assert all(names(foe) == {"frightened"} for foe in battle.fighters[1:])
    assert (hero.stats.flies, hero.uses_left["sorcery points"]) == (True, 13)


def test_dark_ones_own_luck_is_spent_on_a_near_failure():
    battle, hero, _ = duel(quick("warlock", 6))
    bonus = hero.stats.saves["Wisdom"]
    assert fired(suffer(battle, SCARE, 1)) == []
    suffer(battle, HOLD, 12 - bonus, 3)
    assert "paralyzed" not in names(hero)


def test_hurl_through_hell_does_not_double_on_a_critical_hit():
    battle, _, ogre = duel(quick("warlock", 14))
    toughen(ogre)
    act(battle, "dagger", 20, 1, 1, *[5] * 10)
    assert (hp_lost(ogre), ogre.stats.absent) == (2 + 2 + 50, True)


def test_lifedrinker_adds_charisma_to_the_pact_weapon():
    invocations = ["lifedrinker", "agonizing blast", "fiendish vigor"]
    invocations += ["beast speech", "eldritch sight", "misty visions"]
    warlock = quick("warlock", 12, pact_boon="pact of the blade", invocations=invocations)
    battle, _, ogre = duel(warlock)
    act(battle, "pact rapier", 15, 1)
    assert hp_lost(ogre) == 1 + 2 + 5


def test_an_evoker_adds_intelligence_once_and_can_overchannel():
    battle, hero, ogre = duel(quick("wizard", 14))
    toughen(ogre)
    act(battle, "magic missile (level 1)", 1, 1, 1)
    assert hp_lost(ogre) == 6 + 5
    act(battle, "fireball (level 5), overchannelled", 1)
    assert (hp_lost(ogre), hero.uses_left["overchannel"]) == (11 + 60 + 5, 0)


def test_a_potent_cantrip_deals_half_on_a_save():
    cantrips = ["acid splash", "fire bolt", "light", "mage hand"]
    battle, _, ogre = duel(quick("wizard", 6, cantrips=cantrips))
    act(battle, "acid splash", 20, 4, 4)
    assert hp_lost(ogre) == 4


def test_a_mastered_shield_spends_no_slot():
    battle, hero, _ = duel(quick("wizard", 18, level_1_mastery="shield"))
    events = act(battle, "greatclub", hero.stats.armor_class - 6, by=1)
    assert (fired(events), hero.uses_left["slot 1"]) == (["shield"], 4)


def test_chains_of_carceri_hold_only_the_otherworldly():
    invocations = ["chains of carceri", "agonizing blast", "fiendish vigor", "beast speech"]
    invocations += ["eldritch sight", "misty visions", "devil's sight"]
    warlock = quick("warlock", 15, pact_boon="pact of the chain", invocations=invocations)
    battle, _, ogre = duel(warlock, "ogre", "hell hound")
    act(battle, "hold monster", on=1)
    act(battle, "hold monster", 1, on=2)
    assert (ogre.stats.can_act, battle.fighters[2].stats.can_act) == (True, False)


def test_divine_strike_comes_once_a_round_and_grows():
    battle, hero, ogre = duel(quick("cleric", 14))
    flat = hero.stats.actions["mace"].effects[0].on_hit[0].dice.bonus
    act(battle, "mace", 15, 1, 3, 3)
    act(battle, "mace", 15, 1)
    assert hp_lost(ogre) == 2 * (1 + flat) + 6


def test_a_level_14_cleric_destroys_undead_up_to_challenge_3():
    battle, _, wight = duel(quick("cleric", 14), "wight", "wraith")
    act(battle, "turn undead", 1, 1)
    assert (wight.dead, names(battle.fighters[2])) == (True, {"turned"})


def test_wholeness_of_body_heals_3_a_level():
    battle, hero, _ = duel(quick("monk", 6))
    hero.hp = 1
    act(battle, "wholeness of body")
    assert hero.hp == 19


def test_natures_ward_shrugs_off_only_the_fey_and_elementals():
    battle, hero, _ = duel(quick("druid", 10), "dryad", "ogre")
    suffer(battle, SCARE, 1)
    assert names(hero) == set()
    suffer(battle, SCARE, 1, by=2)
    assert names(hero) == {"frightened"}


def test_a_mystic_arcanum_is_cast_once_with_no_slot():
    _, hero, _ = duel(quick("warlock", 11, mystic_arcanum_6="circle of death"))
    (cost,) = hero.stats.actions["circle of death (level 6)"].costs
    assert (cost.pool, hero.uses_left[cost.pool]) == ("circle of death", 1)


def test_a_druid_fights_on_in_every_shape():
    for beast in SHAPES:
        battle, _, _ = duel(quick("druid", 8))
        act(battle, f"wild shape: {beast}")
        assert play_round(battle, RULES, seeded())
