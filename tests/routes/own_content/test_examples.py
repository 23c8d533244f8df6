"""What players bring from their own books can be made with the forms alone, and then counts."""

import pytest

from tests.routes.own_content.author import (
    SHEET,
    add_effect,
    answer_with,
    follow,
    give,
    new_row,
    part,
    press,
    save_fields,
    send,
)

pytestmark = pytest.mark.slow


def of_new_race(visitor, name):
    visitor.get("/character/quick")
    visitor.submit("/character/quick", **{"else:race": name})
    return follow(visitor, "Add what it does")


def with_new_feat(visitor, name, level=4):
    visitor.quick_hero(level=level)
    give(visitor, "feat", name)
    return follow(visitor, "Add what it does")


def enter_pit(visitor, opponent):
    visitor.get("/combat")
    assert visitor.submit("/combat/start", opponent=opponent).worked
    return visitor.page


def fight_log(visitor, opponent):
    enter_pit(visitor, opponent)
    visitor.submit("/combat/finish")
    return visitor.get("/combat/log").text.lower()


def test_a_race_with_fixed_bonuses_speed_and_a_skill(visitor):
    of_new_race(visitor, "Moth Folk")
    before = visitor.character
    add_effect(visitor, "score", ability="Dexterity", bonus=2)
    add_effect(visitor, "score", ability="Wisdom", bonus=1)
    add_effect(visitor, "skills", of="perception")
    save_fields(visitor, speed=35)
    assert "Speed: 30 ft →becomes 35 ft" in part(visitor, "#preview")
    after = visitor.character
    assert [after[it] - before[it] for it in ("Dexterity", "Wisdom", "Strength")] == [2, 1, 0]
    assert "Speed 35" in press(visitor, "Done").text
    assert "+2 proficiency" in next(
        it.text for it in visitor.page.soup.select(".check") if "Perception" in it.summary.text
    )


def test_a_race_with_any_two_scores_any_skill_and_a_feat(visitor):
    of_new_race(visitor, "wanderer")
    before = visitor.character
    add_effect(visitor, "score choice", count=2)
    add_effect(visitor, "skill choice")
    add_effect(visitor, "feat")
    for slug, picks in (("scores", ["Wisdom +1", "Charisma +1"]), ("skills", "arcana")):
        visitor.get(path := f"/character/choices/wanderer-{slug}")
        assert visitor.submit(path, **{f"wanderer {slug}": picks}).worked
    answer_with(visitor, "wanderer-feat", "quick start")
    add_effect(visitor, "initiative", bonus=5)
    raised = {it for it in before if it.istitle() and visitor.character[it] != before[it]}
    assert raised == {"Wisdom", "Charisma", "Choices"}
    assert "+5 quick start" in visitor.get(SHEET).text
    assert "Arcana" in part(visitor, ".check.proficient")


def test_a_feat_of_two_hit_points_a_level(visitor):
    with_new_feat(visitor, "oaken")
    assert visitor.character["HP"] == [36, 36]
    add_effect(visitor, "hit points", bonus=2)
    assert "Hit points: 36 →becomes 44" in part(visitor, ".dock")
    assert "44/44" in visitor.get(SHEET).text


def test_a_feat_of_a_score_and_its_save(visitor):
    with_new_feat(visitor, "steady mind")
    wisdom = visitor.character["Wisdom"]
    add_effect(visitor, "score choice", save="on", among="Wisdom")
    assert visitor.character["Wisdom"] == wisdom + 1
    assert "Wisdom, proficient" in visitor.get(SHEET).text
    send(visitor, "/content/take", name="steady mind")
    assert visitor.character["Wisdom"] == wisdom
    assert "Wisdom, proficient" not in visitor.page.text


@pytest.mark.parametrize(("opponent", "pays"), [("zombie", True), ("knight", False)])
def test_a_feat_that_trades_accuracy_for_damage_is_used_when_it_pays(visitor, opponent, pays):
    with_new_feat(visitor, "wild swing")
    add_effect(visitor, "trade")
    enter_pit(visitor, opponent)
    assert "wild swing" in part(visitor, ".more").lower()
    assert ("wild swing" in part(visitor, "#play").lower()) == pays


def test_a_subclass_with_armour_charisma_attacks_and_more_spells(visitor):
    visitor.quick_hero(class_name="warlock")
    answer_with(visitor, "subclass", "the iron bargain")
    add_effect(visitor, "armor", of=["medium armor", "shields"])
    add_effect(visitor, "weapon ability", ability="Charisma")
    add_effect(visitor, "spell list", spells="Shield, bless")
    assert "the iron bargain" in part(visitor, ".calling", SHEET)
    assert "medium armor, shields" in visitor.page.text.replace("armour", "armor")
    assert "+3 Charisma" in part(visitor, "#attacks")
    assert visitor.get("/character/choices/spells-known").soup.select("[value=bless]")


def test_a_subclass_with_four_d8s_a_short_rest_for_damage(visitor):
    visitor.quick_hero(level=3)
    answer_with(visitor, "subclass", "tactician")
    add_effect(visitor, "hit damage", feature="Cunning blow", dice="1d8", uses=4, rest="short")
    assert "Cunning blow 4 per short rest" in part(visitor, "#features", SHEET)
    assert "cunning blow" in fight_log(visitor, "ogre")


def test_a_subclass_that_makes_a_fighter_a_one_third_caster(visitor):
    visitor.quick_hero(level=7)
    answer_with(visitor, "subclass", "rune soldier")
    add_effect(visitor, "spellcasting", progression="third", ability="Intelligence")
    assert "Spell slots: none →becomes 4, 2" in part(visitor, "#preview")
    assert "Cast with Intelligence" in part(visitor, "#spells", SHEET)
    assert "2/2" in part(visitor, "#pool-slot-2")


def test_a_class_with_a_d8_half_casting_and_features_by_level(visitor):
    visitor.get("/character/quick")
    visitor.submit("/character/quick", level=5, **{"else:class": "tinker"})
    follow(visitor, "Add what it does")
    save_fields(visitor, hit_die=8, main="Intelligence", saves=["Constitution", "Intelligence"])
    add_effect(visitor, "spellcasting", progression="half", ability="Intelligence")
    add_effect(visitor, "extra attack", level=5, feature="second arm")
    add_effect(visitor, "feature", level=6, feature="clockwork pet", description="It ticks.")
    text = visitor.get(SHEET).text
    assert all(it in text for it in ("5d8", "Cast with Intelligence", "2 per action"))
    assert (
        part(visitor, "#pool-slot-1"),
        part(visitor, "#pool-slot-2"),
    ) == ("4/4 left", "2/2 left")
    assert "Clockwork pet" not in text
    visitor.submit("/character/milestone")
    assert "It ticks." in part(visitor, "#features", SHEET)
    answer_with(visitor, "subclass", "gearwright")
    assert "tinker, gearwright" in part(visitor, ".calling", SHEET)


def test_a_spell_that_adds_necrotic_damage_to_hits(visitor):
    visitor.quick_hero(class_name="warlock", level=2)
    answer_with(visitor, "spells-known", "ill wish")
    save_fields(visitor, casting_time="1 bonus action", concentration="on", duration="1 hour")
    add_effect(visitor, "hit damage", dice="1d6", damage_type="necrotic")
    assert "1 bonus action · 1 hour · concentration" in part(visitor, "#spells", SHEET)
    visitor.change(HP=[200, 200])
    assert "necrotic" in fight_log(visitor, "ogre")


def test_a_cantrip_with_a_save_whose_dice_grow(visitor):
    visitor.quick_hero(class_name="wizard", level=5)
    answer_with(visitor, "cantrips", "cold knell")
    add_effect(visitor, "save", save="Wisdom", dice="1d8", damage_type="cold")
    assert "Cold knell now 2d8" in part(visitor, "#spells", SHEET)
    enter_pit(visitor, "ogre")
    assert "2d8 cold" in part(visitor, ".more [value='cold knell']")


def test_a_sword_that_deals_more_fire(visitor):
    visitor.quick_hero(level=5)
    give(visitor, "item", "ember edge")
    follow(visitor, "Add what it does")
    save_fields(visitor, base="longsword")
    add_effect(visitor, "hit damage", dice="2d6", damage_type="fire")
    press(visitor, "Done")
    visitor.submit("/character/equip", item="ember edge")
    assert "Ember edge" in part(visitor, "#attacks")
    enter_pit(visitor, "ogre")
    assert "2d6 fire" in part(visitor, ".more [value='ember edge']")


def test_a_wand_with_seven_charges(visitor):
    visitor.quick_hero(class_name="wizard")
    give(visitor, "item", "sleet caller")
    follow(visitor, "Add what it does")
    add_effect(visitor, "charges", charges=7, regain="1d6+1")
    assert "7/7" in part(visitor, "#pool-sleet-caller", SHEET)
    visitor.submit("/character/spend", pool="sleet caller", uses=2)
    assert "5/7" in part(visitor, "#pool-sleet-caller")


def test_a_companion_with_a_stat_block(visitor):
    visitor.quick_hero(class_name="ranger")
    new_row(visitor, "companion", "brass hound")
    save_fields(visitor, armor_class=15, hit_dice="3d8+6", Strength=16, speed="40 ft")
    add_effect(visitor, "companion attack", feature="bite", to_hit=5, dice="1d8+3")
    assert "Armour class 15 Hit points 19 (3d8+6) Speed 40 ft" in part(visitor, "#stat-block")
    send(visitor, "/content/add", name="brass hound")
    assert all(it in part(visitor, "#companions") for it in ("19/19", "Bite", "1d8+3"))


def test_a_paladin_and_warlock_of_an_own_race_with_an_own_feat_and_patron_can_fight(visitor):
    visitor.get("/character/quick")
    typed = {"else:race": "wanderer", "class": "paladin", "class_2": "warlock"}
    visitor.submit("/character/quick", level=6, level_2=2, **typed)
    follow(visitor, "Add what it does")
    add_effect(visitor, "score choice", count=2)
    add_effect(visitor, "feat")
    answer_with(visitor, "wanderer-feat", "oaken")
    hit_points = visitor.character["HP"][0]
    add_effect(visitor, "hit points", bonus=2)
    assert visitor.character["HP"][0] == hit_points + 16
    answer_with(visitor, "warlock-subclass", "the iron bargain")
    add_effect(visitor, "weapon ability", ability="Charisma")
    add_effect(visitor, "hit damage", feature="grudge", dice="1d4", damage_type="psychic")
    assert "wanderer paladin 6 / warlock 2" in part(visitor, ".calling", SHEET)
    assert "the iron bargain" in part(visitor, ".calling")
    assert "psychic" in fight_log(visitor, "ogre")
