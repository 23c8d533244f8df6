import pytest

from app.formats.text import Unreadable
from app.rules.builder import choices
from app.rules.core.character import ABILITIES
from app.rules.core.dice import Dice
from app.rules.sheet.gear import unequip
from tests.formats.other_tools.files import (
    BEYOND_PALADIN,
    Import,
    beyond,
    beyond_class,
    beyond_item,
    beyond_spell,
    held,
    mod,
    scores,
)


@pytest.fixture(scope="module")
def paladin():
    return Import(BEYOND_PALADIN)


def test_the_starting_class_comes_first_and_the_levels_decide_the_xp(paladin):
    assert list(paladin.summary["classes"].items()) == [("paladin", 6), ("warlock", 2)]
    assert paladin.summary["subclasses"] == {"paladin": "oath of devotion", "warlock": "the lamp"}
    assert "XP went from 0 to 34,000" in paladin.remarks
    assert choices.problems(paladin.compendium, paladin.character) == []


def test_scores_and_hit_points_count_only_what_has_been_reached(paladin):
    assert [paladin.character[name] for name in ABILITIES] == [15, 10, 14, 8, 10, 16]
    assert paladin.character["HP"] == [50 + 8 * 2 + 8 * 2, 75]


def test_a_later_class_does_not_give_its_starting_proficiencies(paladin):
    assert paladin.sheet.proficiencies & paladin.compendium.skills.keys() == {
        "athletics",
        "stealth",
    }


def test_an_unknown_race_keeps_its_text_and_effects(paladin):
    race = paladin.compendium.races["mothfolk"]
    assert race.summary == "Drawn to lamps & fires.\nDusty."
    assert (race.size, race.bonuses, race.languages) == ("small", {"Charisma": 2}, ("sylvan",))
    assert (paladin.sheet.speed.value, paladin.sheet.darkvision) == (35, 60)
    assert "mothfolk (fly speed)" in paladin.remarks


def test_a_subclass_keeps_its_features_by_level(paladin):
    features = paladin.compendium.subclasses["the lamp"].features
    assert [(feature.name, feature.level) for feature in features] == [("glow", 1), ("blaze", 6)]
    assert ("resistance", "fire") in {(each.stat, each.of) for each in paladin.sheet.modifiers}
    assert paladin.sheet.pools["glow"][:2] == (3, "short")


def test_options_answer_choices_and_nothing_is_picked_for_the_player(paladin):
    assert paladin.choices["fighting style"] == "defense"
    assert paladin.choices["warlock: invocations"] == ["agonizing blast"]
    assert paladin.sheet.armor_class.value == 17
    assert "warlock: invocations" in paladin.choices["left open"]
    assert "chosen for you" not in paladin.remarks


def test_what_is_spent_stays_spent(paladin):
    assert paladin.character["Spent"] == {
        "arrow": 15,
        "slot 1": 3,
        "pact slot 1": 1,
        "hit dice": 2,
        "d8 hit dice": 1,
        "lay on hands": 12,
        "glow": 1,
    }


def test_gear_coins_conditions_and_notes(paladin):
    character, blade = paladin.character, paladin.compendium.items["wick blade"].weapon
    assert character["Inventory"] == [
        "chain mail",
        "arrow",
        "arrow",
        "wick blade",
        "Letter from Bo",
    ]
    assert character["Equipped"] == ["chain mail", "wick blade"]
    assert (blade.base, blade.magic, blade.riders[0].dice) == ("longsword", 1, Dice(2, 6))
    assert character["Purse"] == 1371
    assert character["Conditions"] == ["poisoned", "exhaustion 2"]
    assert character["Notes"] == "Backstory: Born <late>."


def test_an_unknown_cantrip_attacks_with_dice_that_grow(paladin):
    (attack,) = paladin.compendium.spells["moth dart"].actions[0].effects
    assert {"moth dart", "eldritch blast", "bless"} <= paladin.spells
    assert attack.ranged
    assert paladin.sheet.variables.evaluate(attack.on_hit[0].number) == 2


@pytest.mark.parametrize("wrapper", ["data", "character"])
def test_a_wrapped_character_is_the_same(paladin, wrapper):
    assert Import({"success": True, wrapper: BEYOND_PALADIN}).character == paladin.character


@pytest.mark.parametrize(
    ("changes", "strength"),
    [
        ({"bonusStats": scores(2)}, 17),
        ({"bonusStats": scores(2), "overrideStats": scores(9)}, 9),
        ({"modifiers": {"race": [mod("bonus", "strength-score", -2)]}}, 13),
        ({"modifiers": {"class": [mod("bonus", "strength-score", 8)]}}, 20),
        ({"modifiers": {"class": [mod("bonus", "choose-an-ability-score", 1)]}}, 15),
        (
            {
                "modifiers": {
                    "class": [
                        mod("bonus", "strength-score", 12),
                        mod("bonus", "ability-score-maximum", 4, statId=1),
                    ]
                }
            },
            24,
        ),
    ],
)
def test_a_score_is_worked_out_from_its_parts(changes, strength):
    assert Import(beyond(**changes)).character["Strength"] == strength


@pytest.mark.parametrize("name", ["Gauntlets of Ogre Power", "Moth Mittens"])
@pytest.mark.parametrize(("attuned", "bonus"), [(True, 4), (False, 2)])
def test_an_item_sets_a_score_once_and_only_when_attuned(name, attuned, bonus):
    sets = [mod("set", "strength-score", 19)]
    item = beyond_item(name, 1, True, attuned, canAttune=True, grantedModifiers=sets)
    hero = Import(beyond(inventory=[item], modifiers={"item": sets}))
    assert hero.character["Strength"] == 15
    assert hero.sheet.check("Strength").value == bonus
    assert ("Not attuned" in hero.remarks) is not attuned


@pytest.mark.parametrize(
    ("changes", "hit_points"),
    [
        ({"bonusHitPoints": 5}, [16, 16]),
        ({"overrideHitPoints": 30, "removedHitPoints": 4}, [30, 26]),
        ({"removedHitPoints": 40}, [11, 0]),
    ],
)
def test_hit_points_are_worked_out_from_their_parts(changes, hit_points):
    assert Import(beyond(**changes)).character["HP"] == hit_points


def test_a_class_features_hit_points_follow_the_class_level():
    classes = [beyond_class("Fighter", 2), beyond_class("Sorcerer", 3, 6, [held(7, "Scales")])]
    modifiers = {"class": [mod("bonus", "hit-points-per-level", 1, of=7)]}
    assert Import(beyond(classes=classes, modifiers=modifiers)).character["HP"][0] == 10 + 5 + 3


def test_skills_set_by_hand_override_and_a_feat_gives_expertise():
    hero = Import(
        beyond(
            feats=[held(9, "Knack")],
            modifiers={
                "class": [mod("proficiency", "history"), mod("proficiency", "sleight-of-hand")],
                "feat": [mod("expertise", "history", of=9)],
            },
            characterValues=[
                {"typeId": 26, "valueId": "4", "value": 1},
                {"typeId": 26, "valueId": 10, "value": 3},
                {"typeId": 39, "value": 1},
            ],
        )
    )
    assert hero.sheet.proficiencies & hero.compendium.skills.keys() == {"history", "religion"}
    assert hero.sheet.expertise == {"history"}
    assert "other values changed by hand" in hero.remarks


@pytest.mark.parametrize(("type_id", "value"), [(1, 15), (3, 3)], ids=["override", "bonus"])
def test_figures_set_by_hand_become_adjustments(type_id, value):
    values = [{"typeId": type_id, "value": value}, {"typeId": 24, "valueId": "5", "value": 2}]
    hero = Import(beyond(characterValues=values))
    assert (hero.sheet.armor_class.value, hero.sheet.skills["stealth"].value) == (15, 4)
    assert "armor class +3" in hero.remarks


def test_creatures_come_as_companions_if_we_have_their_stat_blocks():
    creatures = [
        {"name": "Bo", "definition": {"name": "Wolf"}, "removedHitPoints": 4},
        {"definition": {"name": "Lamp Moth"}},
    ]
    hero = Import(beyond(creatures=creatures))
    assert hero.character["Companions"] == [{"name": "Bo", "kind": "wolf", "damage": 4}]
    assert "not carried over: Lamp Moth." in hero.remarks


def test_an_items_constitution_counts_in_hit_points_until_it_is_taken_off():
    amulet = beyond_item("Amulet of Health", 1, True, True, canAttune=True)
    hero = Import(beyond(inventory=[amulet], removedHitPoints=12))
    assert (hero.character["Constitution"], hero.character["HP"]) == (13, [14, 2])
    unequip(hero.compendium, hero.character, "amulet of health")
    assert hero.character["HP"][0] == 11


def test_a_feature_may_grant_a_spell_that_is_not_in_the_srd():
    limit = {"maxUses": 1, "numberUsed": 1}
    spell = beyond_spell("Moth Step", 2) | {"componentId": 9, "limitedUse": limit}
    spell |= {"usesSpellSlot": False, "spellCastingAbilityId": 5}
    hero = Import(beyond(feats=[held(9, "Moth Touched")], spells={"feat": [spell]}))
    (castable,) = hero.sheet.spells
    assert (castable.how, castable.ability) == ("pool", "Wisdom")
    assert hero.character["Spent"] == {"moth step": 1}


def test_a_wizards_unprepared_spells_stay_in_the_book():
    spells = [beyond_spell("Sleep", 1), beyond_spell("Tasha's Hideous Laughter", 1, True)]
    classes = [beyond_class("Wizard", 1, 6)]
    hero = Import(beyond(classes=classes, classSpells=[{"characterClassId": 6, "spells": spells}]))
    assert {spell.name for spell in hero.sheet.spellbook} == {"sleep", "hideous laughter"}
    assert hero.spells == {"hideous laughter"}


def test_an_option_from_another_book_is_kept_and_takes_no_default():
    hero = Import(
        beyond(
            classes=[beyond_class("Fighter", 1, features=[held(3, "Fighting Style")])],
            options={"class": [held(4, "Moth Stance", of=3)]},
            modifiers={"class": [mod("bonus", "initiative", 2, of=4)]},
        )
    )
    assert (hero.summary["feats"], hero.choices["fighting style"]) == (["moth stance"], [])
    assert hero.sheet.initiative.value == 4
    assert "kept as feats of your own: moth stance" in hero.remarks


def test_options_that_offer_each_other_do_not_nest():
    chain = [held(number + 1, f"Trick {number}", of=number) for number in range(1, 1500)]
    hero = Import(beyond(feats=[held(1, "Tricks")], options={"feat": chain}))
    assert [feature.name for feature in hero.compendium.feats["tricks"].features] == ["trick 1"]


def test_an_unknown_class_gets_its_die_saves_and_casting():
    tinker = beyond_class("Tinker", 5, 6, [held(1, "Proficiencies"), held(2, "Gadget")])
    tinker["definition"] |= {
        "canCastSpells": True,
        "spellCastingAbilityId": 4,
        "spellRules": {"multiClassSpellSlotDivisor": 2},
    }
    names = ("dexterity-saving-throws", "intelligence-saving-throws", "medium-armor")
    modifiers = {"class": [mod("proficiency", name, of=1) for name in names]}
    hero = Import(beyond(classes=[tinker], modifiers=modifiers))
    row = hero.compendium.classes["tinker"]
    assert (row.hit_die, row.saves) == (6, ("Dexterity", "Intelligence"))
    assert (hero.sheet.spell_slots, hero.sheet.spell_save_dc.value) == ({1: 4, 2: 2}, 12)
    assert "the usual half caster's slots for tinker" in hero.remarks


def test_a_choice_in_a_subclasses_name_is_answered():
    druid = beyond_class("Druid", 3, 8, subclass={"name": "Circle of the Land (Coast)"})
    assert Import(beyond(classes=[druid])).choices["land"] == "coast"


def test_a_2024_character_gets_a_notice_and_a_list_of_missing_features():
    fighter = beyond_class("Fighter", 1, features=[held(1, "Moth Mastery"), held(2, "Second Wind")])
    assert "2024" not in Import(beyond(classes=[fighter])).remarks
    fighter["definition"]["sources"] = [{"sourceId": 148}]
    bonus = held(8, "Soldier Scores", categories=[{"tagName": "__INITIAL_ASI"}])
    modifiers = {"feat": [mod("bonus", "strength-score", 2, of=8)]}
    hero = Import(beyond(classes=[fighter], feats=[bonus], modifiers=modifiers))
    assert "2024 rules, and ours are the 2014 ones" in hero.result.remarks[0]
    assert "Features that our version lacks: moth mastery." in hero.remarks
    assert (hero.character["Strength"], hero.summary["feats"]) == (17, [])


def test_what_is_past_our_limits_is_cut_and_listed():
    inventory = [
        beyond_item("Candle", 5000),
        beyond_item("Ball Bearings (bag of 1,000)", 2000, weight=2, bundleSize=1000),
        beyond_item("Moth Ring", grantedModifiers=[mod("bonus", "armor-class", 10**6)]),
    ]
    hero = Import(beyond(name="A" * 50, inventory=inventory, notes={"backstory": "b" * 9000}))
    assert hero.character["Inventory"].count("ball bearings (bag of 1,000)") == 2
    for remark in ("the name, cut", "the notes, cut", "candle (100 of 5,000)", "moth ring (every"):
        assert remark in hero.remarks


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (beyond(classes=[]), "no class yet"),
        (beyond(stats=scores(10, None)), "no Dexterity score"),
        (beyond(race=None), "“race” is missing"),
        (beyond(classes=[beyond_class("Bard", 0)]), r"“classes\[0\].level” has a value"),
        (beyond(classes=[beyond_class("Bard", 20), beyond_class("Monk", 1)]), "level 21"),
        (beyond(options={"class": [held(1, "Trick")] * 501}), "more options or spells"),
        ({"success": False, "data": {"serverMessage": "No."}}, "privacy to Public"),
    ],
)
def test_an_unusable_character_is_refused_with_the_reason(document, message):
    with pytest.raises(Unreadable, match=message):
        Import(document)
