"""What players bring from their own books, made through the table and then played."""

import pytest

from app.narration.actions import describe_action
from app.rules.adventure.battles import suggested_orders
from app.rules.builder.choices import answer, problems, questions
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.simulation import estimate, simulate_fights
from app.rules.engine.events import AttackRolled, DamageTaken, SaveRolled
from app.rules.own_content.effects import kinds_for
from app.rules.sheet.rests import long_rest, short_rest
from app.rules.sheet.sheet import sheet_of
from tests.rules.engine.staging import act, first, hp_lost
from tests.rules.own_content.making import battle_in, hero_in, made
from tests.scripted import seeded

FEAT = "level 4 improvement"
TRADE = ("trade", {"penalty": "5", "damage": "10", "when": "heavy melee"})


def with_feat(*effects, class_name="fighter", level=4, gear=(), **keys):
    own = made("feat", "knack", *effects)
    choices = {FEAT: "knack"} | ({"fighting style": "defense"} if class_name == "fighter" else {})
    return own, hero_in(own, class_name, level, gear, choices, **keys)


def with_subclass(class_name, level, *effects, gear=(), **keys):
    own = made("subclass", "moth sworn", *effects, of=class_name)
    return own, hero_in(own, class_name, level, gear, {"subclass": "moth sworn"}, **keys)


def attack_line(sheet, name):
    attack = next(attack for attack in sheet.attacks if attack.name == name)
    return attack.bonus.value, str(attack.damage), attack.damage_type


def options(own, character, key):
    asked = next(asked for asked in questions(own, character) if asked.key == key)
    return [option.name for option in asked.options]


def damage_types(events):
    taken = (event for event in events if isinstance(event, DamageTaken))
    return [roll.damage_type for event in taken for roll in event.damage_rolls]


def test_a_race_with_fixed_bonuses_speed_and_a_skill():
    own = made(
        "race",
        "moth folk",
        ("score", {"ability": "Dexterity", "bonus": "2"}),
        ("score", {"ability": "Wisdom", "bonus": "1"}),
        ("skills", {"of": ["perception"]}),
        speed="35",
    )
    character = quick_character(own, "Aka", "moth folk", "rogue")
    sheet = sheet_of(own, character)
    assert (character["Dexterity"], character["Wisdom"], sheet.speed.value) == (17, 14, 35)
    assert "perception" in sheet.proficiencies
    assert "perception" not in sheet.picked("skills")
    assert battle_in(own, character, "rat").fighters[0].profile.initiative == 3


def test_a_race_with_any_two_scores_any_skill_and_a_feat():
    own = made("feat", "quick", ("initiative", {"bonus": 5}))
    effects = ("score choice", {"count": 2}), ("skill choice", {}), ("feat", {})
    own = made("race", "drifter", *effects, compendium=own)
    character = quick_character(own, "Aka", "drifter", "paladin")
    picks = {
        "drifter scores": ["Strength +1", "Charisma +1"],
        "drifter skills": "arcana",
        "drifter feat": "quick",
    }
    answer(own, character, picks)
    sheet = sheet_of(own, character)
    plain = quick_character(own, "Aka", "human", "paladin")
    assert character["Strength"] == plain["Strength"] == 16
    assert sum(character[name] for name in SRD.classes["paladin"].priorities) == 72 + 2
    assert "arcana" in sheet.proficiencies
    assert sheet.initiative.value == sheet.variables.modifiers["Dexterity"] + 5
    assert problems(own, character) == []


def test_a_feat_that_gives_2_hit_points_a_level():
    own = made("feat", "hardy", ("hit points", {"bonus": 2, "each_level": True}))
    character = quick_character(own, "Aka", "human", "wizard", 5)
    answer(own, character, {FEAT: "no change"})
    before = character["HP"][0]
    answer(own, character, {FEAT: "hardy"})
    assert character["HP"] == [before + 10] * 2


def test_a_feat_that_gives_5_initiative():
    own, character = with_feat(("initiative", {"bonus": "+5"}))
    assert sheet_of(own, character).initiative.terms[-1] == (5, "knack")
    assert battle_in(own, character, "rat").fighters[0].profile.initiative == 5


def test_a_feat_that_gives_a_score_and_its_save():
    own = made("feat", "steady", ("score choice", {"save": True}))
    character = quick_character(own, "Aka", "human", "wizard", 4)
    answer(own, character, {FEAT: "no change"})
    before = dict(character)
    answer(own, character, {FEAT: "steady"})
    answer(own, character, {"steady scores": "Constitution +1 with its save"})
    assert (before["Constitution"], character["Constitution"]) == (15, 16)
    assert character["Intelligence"] == before["Intelligence"]
    assert battle_in(own, character, "rat").fighters[0].stats.saves["Constitution"] == 3 + 2
    answer(own, character, {FEAT: "no change"})
    assert character["Constitution"] == 15


def test_a_trade_takes_5_off_the_roll_and_adds_10_to_the_damage():
    own, character = with_feat(TRADE, gear=["greataxe", "longsword"], Strength=16)
    battle = battle_in(own, character, "ogre")
    events = act(battle, "greataxe, knack", 11, 4)
    assert first(events, AttackRolled).roll.total == 11 + 5 - 5
    assert hp_lost(battle.fighters[1]) == 4 + 3 + 10
    assert "longsword, knack" not in battle.fighters[0].stats.actions
    assert battle.fighters[0].stats.best_melee_attack().bonus == 5


@pytest.mark.parametrize(
    ("foe", "hit_points", "pays"),
    [("ogre", 59, True), ("animated armor", 33, False), ("ogre", 3, False)],
)
def test_the_tactics_trade_only_when_it_pays(foe, hit_points, pays):
    own, character = with_feat(TRADE, gear=["greataxe"], Strength=16, HP=[200, 200])
    battle = battle_in(own, character, foe)
    battle.fighters[1].hp = hit_points
    assert ("knack" in suggested_orders(battle).action) is pays


def test_a_trade_can_be_made_with_a_smite():
    own, character = with_feat(TRADE, class_name="paladin", gear=["greataxe"])
    battle = battle_in(own, character, "ogre")
    act(battle, "greataxe, knack, divine smite (level 1)", 19, 4, 2, 3)
    assert hp_lost(battle.fighters[1]) == 4 + 10 + 2 + 3


@pytest.mark.slow
def test_a_trade_counts_in_the_odds():
    def wins(*effects):
        own, character = with_feat(*effects, gear=["greataxe"], Strength=16, HP=[30, 30])
        lineup = lineup_of(own, character, None, ["ogre"])
        return estimate(simulate_fights(lineup, 300, seeded())).wins

    assert wins(TRADE) > wins() * 1.2


def test_a_subclass_with_armour_attacks_by_charisma_and_more_spells():
    own, character = with_subclass(
        "warlock",
        2,
        ("armor", {"of": ["medium armor", "shields"]}),
        ("weapons", {"of": ["martial weapons"]}),
        ("weapon ability", {"ability": "Charisma", "when": "not two-handed"}),
        ("spell list", {"spells": "Shield, blur"}),
        gear=["scale mail", "shield", "longsword"],
        Charisma=16,
    )
    sheet = sheet_of(own, character)
    assert attack_line(sheet, "longsword") == (5, "1d8+3", "slashing")
    assert attack_line(sheet, "unarmed strike") == (2, "1", "bludgeoning")
    assert {"shield", "blur"} & {*options(own, character, "spells known")} == {"shield"}
    battle = battle_in(own, character, "ogre")
    assert battle.fighters[0].stats.armor_class == 16
    act(battle, "longsword", 6, 4)  # one d20, so no disadvantage from the armour
    assert hp_lost(battle.fighters[1]) == 7
    character["Inventory"] = character["Equipped"] = ["greataxe"]
    assert attack_line(sheet_of(own, character), "greataxe") == (2, "1d12", "slashing")


DICE = ("hit damage", {"feature": "Edge", "level": 3, "dice": "1d8", "uses": 4, "rest": "short"})


@pytest.mark.parametrize(
    ("gear", "faces", "damage_type"),
    [(["mace"], (15,), "bludgeoning"), (["shortbow", "arrow"], (15, 15), "piercing")],
)
def test_a_subclass_with_four_d8s_for_each_short_rest(gear, faces, damage_type):
    own, character = with_subclass("fighter", 3, DICE, gear=gear)
    assert sheet_of(own, character).pools["edge"][:2] == (4, "short")
    battle = battle_in(own, character, "ogre")
    name, bonus = f"{gear[0]}, edge", sheet_of(own, character).attacks[0].damage.bonus
    act(battle, name, *[1] * len(faces))
    assert battle.fighters[0].uses_left["edge"] == 4
    events = act(battle, name, *faces, 2, 8)
    assert hp_lost(battle.fighters[1]) == 2 + bonus + 8
    assert damage_types(events) == [damage_type] * 2
    assert battle.fighters[0].uses_left["edge"] == 3


def test_the_tactics_spend_the_dice_and_a_short_rest_brings_them_back():
    own, character = with_subclass("fighter", 3, DICE, gear=["mace"])
    character["Spent"] |= {"edge": 3, "action surge": 1}
    assert suggested_orders(battle_in(own, character, "ogre")).action == "mace, edge"
    character["Spent"]["edge"] = 4
    assert suggested_orders(battle_in(own, character, "ogre")).action == "mace"
    short_rest(own, character, 0, seeded())
    assert "edge" not in character["Spent"]


@pytest.mark.parametrize(("level", "slots"), [(3, {1: 2}), (7, {1: 4, 2: 2})])
def test_a_subclass_that_makes_a_fighter_a_one_third_caster(level, slots):
    casting = ("spellcasting", {"progression": "third", "ability": "Intelligence"})
    own, character = with_subclass("fighter", level, casting, Intelligence=14)
    answer(own, character, {"cantrips": ["fire bolt", "light"]})
    sheet = sheet_of(own, character)
    assert sheet.spell_slots == slots
    assert sheet.spell_save_dc.value == 8 + sheet.proficiency_bonus + 2
    assert "magic missile" in options(own, character, "spells known")
    assert "fire bolt" in battle_in(own, character, "ogre").fighters[0].stats.actions


def test_a_class_with_a_d8_half_casting_and_features_by_level():
    own = made(
        "class",
        "tinker",
        ("spellcasting", {"progression": "half", "ability": "Intelligence", "prepared": True}),
        ("feature", {"feature": "Odds and ends", "description": "Your pockets are full."}),
        ("extra attack", {"level": 5, "feature": "Two tools"}),
        ("resistance", {"level": 7, "of": ["fire"], "feature": "Singed", "description": "Ouch."}),
        ("armor class", {"level": 7, "feature": "Singed"}),
        hit_die="8",
        main="Intelligence",
        saves=["Constitution", "Intelligence"],
        armor=["light armor"],
    )
    sheets = {
        level: sheet_of(own, quick_character(own, "Aka", "human", "tinker", level))
        for level in (1, 5, 7)
    }
    assert [sheet.spell_slots for sheet in sheets.values()] == [{}, {1: 4, 2: 2}, {1: 4, 2: 3}]
    assert [sheet.attacks_per_action for sheet in sheets.values()] == [1, 2, 2]
    assert sheets[5].spell_save_dc.terms[-1] == (4, "Intelligence")
    assert sheets[5].pools["hit dice"].size == 5
    lines = {line.title: line.feature.summary for line in sheets[7].feature_lines}
    assert (lines["odds and ends"], lines["singed"]) == ("Your pockets are full.", "Ouch.")
    assert "singed" not in [line.title for line in sheets[5].feature_lines]
    character = quick_character(own, "Aka", "human", "tinker", 7)
    stats = battle_in(own, character, "ogre").fighters[0].stats
    assert stats.resistances == {"fire"}
    assert any(action.spell_level == 2 for action in stats.actions.values())


def test_a_spell_that_adds_necrotic_damage_to_hits_under_concentration():
    own = made(
        "spell",
        "ill wish",
        ("hit damage", {"dice": "1d6", "damage_type": "necrotic"}),
        of="warlock",
        casting_time="1 bonus action",
        concentration=True,
        duration="1 hour",
    )
    choices = {"cantrips": ["eldritch blast", "mage hand"], "spells known": ["ill wish", "command"]}
    character = hero_in(own, "warlock", choices=choices, HP=[30, 30])
    battle = battle_in(own, character, "ogre")
    assert suggested_orders(battle).bonus == "ill wish (level 1)"
    act(battle, "ill wish (level 1)")
    assert damage_types(act(battle, "eldritch blast", 15, 7, 6)) == ["force", "necrotic"]
    assert hp_lost(battle.fighters[1]) == 13
    act(battle, "greatclub", 15, 1, 1, 2, by=1)  # the last die fails the save to concentrate
    assert damage_types(act(battle, "eldritch blast", 15, 7)) == ["force"]


@pytest.mark.parametrize(("level", "dice"), [(4, 1), (5, 2), (11, 3), (17, 4)])
def test_a_cantrip_with_a_save_whose_dice_grow(level, dice):
    effect = ("save", {"save": "Wisdom", "dice": "d12", "damage_type": "necrotic"})
    own = made("spell", "knell", effect, of="cleric", level="0")
    character = hero_in(own, "cleric", level, Wisdom=16)
    picks = ["knell", *character["Choices"]["cantrips"][1:]]
    answer(own, character, {"cantrips": list(dict.fromkeys(picks))})
    battle = battle_in(own, character, "ogre")
    saved = first(act(battle, "knell", 2, *[5] * dice), SaveRolled)
    assert (saved.ability, saved.dc) == ("Wisdom", sheet_of(own, character).spell_save_dc.value)
    act(battle, "knell", 20)
    assert hp_lost(battle.fighters[1]) == 5 * dice


def test_a_sword_whose_fire_is_its_own():
    fire = ("hit damage", {"dice": "2d6", "damage_type": "fire"})
    own = made("item", "ember", fire, base="longsword", magic=1)
    character = hero_in(own, "cleric", gear=["ember", "mace", "shield"])
    battle = battle_in(own, character, "ogre")
    assert damage_types(act(battle, "ember", 15, 4, 3, 5)) == ["slashing", "fire"]
    assert hp_lost(battle.fighters[1]) == 4 + 1 + 3 + 5
    assert damage_types(act(battle, "mace", 15, 4)) == ["bludgeoning"]


def test_a_weapon_s_power_does_not_take_the_place_of_its_attack():
    own = made("item", "ember", ("save", {"dice": "2d6"}), base="mace")
    battle = battle_in(own, hero_in(own, gear=["ember"]), "ogre")
    assert first(act(battle, "ember", 1), AttackRolled)
    assert first(act(battle, "ember (item)", 20), SaveRolled)


def test_a_wand_with_7_charges():
    own = made(
        "item",
        "hazel wand",
        ("charges", {"charges": 7}),
        ("item spells", {"spells": "magic missile"}),
        ("save", {"feature": "sparks", "dice": "2d6", "dc": 15, "cost": 3}),
        base="worn",
    )
    character = hero_in(own, gear=["hazel wand"])
    assert sheet_of(own, character).pools["hazel wand"].size == 7
    battle = battle_in(own, character, "ogre")
    assert first(act(battle, "sparks", 2, 3, 4), SaveRolled).dc == 15
    missile = next(name for name in battle.fighters[0].stats.actions if "magic missile" in name)
    act(battle, missile, 1, 1, 1)
    assert hp_lost(battle.fighters[1]) == 7 + 6
    assert battle.fighters[0].uses_left["hazel wand"] == 3
    character["Spent"]["hazel wand"] = 4
    long_rest(own, character, seeded())
    assert "hazel wand" not in character["Spent"]


def test_a_potion_is_used_up():
    own = made("item", "nettle tea", ("heal", {"dice": "2d4"}), base="potion")
    battle = battle_in(own, hero_in(own, Inventory=["nettle tea"] * 2), "ogre")
    battle.fighters[0].hp = 1
    act(battle, "nettle tea", 2, 3)
    assert (battle.fighters[0].hp, battle.fighters[0].uses_left["nettle tea"]) == (6, 1)
    offered = [kind.key for kind in kinds_for(own.items["nettle tea"])]
    assert offered == ["attack", "save", "heal", "boost"]


def test_an_item_sets_a_score_and_raises_the_spell_save_dc():
    effects = ("set score", {"ability": "Wisdom", "score": 19}), ("spell save DC", {})
    own = made("item", "owl pin", *effects, base="worn")
    character = hero_in(own, "cleric", gear=["owl pin"])
    assert sheet_of(own, character).spell_save_dc.value == 8 + 2 + 4 + 1
    character["Equipped"] = []
    assert sheet_of(own, character).spell_save_dc.value == 8 + 2


def test_a_companion_with_its_own_stat_block():
    bite = {"feature": "nip", "to_hit": 5, "dice": "1d6+3", "damage_type": "piercing", "attacks": 2}
    own = made(
        "companion",
        "tin hound",
        ("companion attack", bite),
        ("immunity", {"of": ["poison"]}),
        armor_class=15,
        hit_dice="22",
        Strength=14,
    )
    hound = own.monsters["tin hound"]
    assert (hound.armor_class, hound.hit_points, hound.scores[0]) == (15, 22, 14)
    assert describe_action(hound.actions[0]) == (
        "2 × nip: melee, +5 to hit, reach 5 ft. Hit: 6 (1d6+3) piercing damage."
    )
    battle = battle_in(own, hero_in(own), "tin hound")
    act(battle, "nip", 15, 2, 15, 3, by=1)
    assert hp_lost(battle.fighters[0]) == 11
    assert battle.fighters[1].stats.immunities == {"poison"}


def test_natural_weapons_natural_armour_and_darkvision():
    own, character = with_feat(
        ("natural weapon", {"die": "6", "damage_type": "slashing"}),
        ("unarmored defense", {"base": 13}),
        ("darkvision", {"bonus": 120}),
        Strength=14,
        Dexterity=14,
    )
    sheet = sheet_of(own, character)
    assert attack_line(sheet, "unarmed strike") == (4, "1d6+2", "slashing")
    assert (sheet.armor_class.value, sheet.darkvision) == (15, 120)
    assert damage_types(act(battle_in(own, character, "ogre"), "unarmed strike", 15, 3)) == [
        "slashing"
    ]


@pytest.mark.parametrize("class_name", ["fighter", "wizard"])
def test_a_feature_s_spell_attack_uses_its_own_ability_whether_or_not_the_hero_casts(class_name):
    bolt = ("attack", {"ability": "Constitution", "dice": "1d10", "damage_type": "cold"})
    own, character = with_feat(bolt, class_name=class_name, Constitution=16, Intelligence=18)
    events = act(battle_in(own, character, "ogre"), "knack", 10, 4)
    assert first(events, AttackRolled).roll.total == 10 + 2 + 3


def test_a_failed_save_brings_a_condition_and_a_feature_can_spend_the_class_s_uses():
    glare = {"save": "Wisdom", "dc_ability": "Charisma", "condition": "frightened"}
    own, character = with_subclass(
        "cleric", 2, ("save", glare | {"pool": "channel divinity"}), Charisma=14
    )
    battle = battle_in(own, character, "ogre")
    assert first(act(battle, "moth sworn", 2), SaveRolled).dc == 12
    assert battle.fighters[1].stats.condition_names == {"frightened"}
    assert battle.fighters[0].uses_left["channel divinity"] == 0


def test_healing_that_grows_with_the_class_level_and_has_as_many_uses_as_proficiency():
    mend = {"dice": "1d6", "plus": "level", "uses": 0, "more_uses": "proficiency"}
    own, character = with_subclass("rogue", 5, ("heal", mend), HP=[30, 30])
    battle = battle_in(own, character, "ogre")
    battle.fighters[0].hp = 1
    act(battle, "moth sworn", 4)
    assert (battle.fighters[0].hp, battle.fighters[0].uses_left["moth sworn"]) == (10, 2)


def test_a_boost_lasts_and_adds_up():
    dance = {"armor_class_plus": "Intelligence", "weapon_damage": 2, "dice": "1d4"}
    own, character = with_feat(("boost", dance), gear=["mace"], Intelligence=16)
    battle = battle_in(own, character, "ogre")
    assert suggested_orders(battle).bonus == "knack"
    act(battle, "knack")
    act(battle, "mace", 15, 3, 4)
    assert (battle.fighters[0].stats.armor_class, hp_lost(battle.fighters[1])) == (13, 9)


@pytest.mark.parametrize(
    ("effect", "faces", "lost"),
    [
        (("parry", {"bonus": 0, "plus": "proficiency"}), (5,), 0),
        (("soften", {}), (15, 3, 3), 5),
        (("soften", {"dice": "1d12"}), (15, 3, 3, 7), 3),
        (("survive", {}), (15, 8, 8), 19),
    ],
)
def test_defences_answer_a_hit(effect, faces, lost):
    own, character = with_feat(effect)
    battle = battle_in(own, character, "ogre")
    act(battle, "greatclub", *faces, by=1)
    assert hp_lost(battle.fighters[0]) == lost


def test_given_spells_come_at_their_level_and_need_no_class_to_cast_them():
    own = made(
        "race",
        "cinder kin",
        ("spells", {"spells": "fire bolt", "ability": "Constitution"}),
        ("spells", {"spells": ["burning hands"], "ability": "Constitution", "level": 3}),
    )

    def spells(level):
        sheet = sheet_of(own, quick_character(own, "Aka", "cinder kin", "fighter", level))
        return [(each.spell.name, each.how, each.ability) for each in sheet.spells]

    assert spells(2) == [("fire bolt", "at will", "Constitution")]
    assert spells(3) == [*spells(2), ("burning hands", "pool", "Constitution")]


def test_a_spell_s_effects_make_one_casting():
    own = made(
        "spell",
        "frost coat",
        ("armor class", {"bonus": 2}),
        ("resistance", {"of": "cold"}),
        ("attack", {"dice": Dice(2, 8), "damage_type": "cold"}),
        of="sorcerer",
    )
    character = hero_in(own, "sorcerer", 3)
    known = ["frost coat", *(s for s in character["Choices"]["spells known"] if s != "frost coat")]
    answer(own, character, {"spells known": known[:4]})
    battle = battle_in(own, character, "ogre")
    before = battle.fighters[0].stats.armor_class
    act(battle, "frost coat (level 2)", 15, 1, 2, 3)
    stats = battle.fighters[0].stats
    assert (stats.armor_class - before, stats.resistances) == (2, {"cold"})
    assert hp_lost(battle.fighters[1]) == 6
