"""What holds for every effect kind, every field and every row."""

import json
import random
from typing import get_args

import pytest

from app.narration.battle import narrate_round
from app.narration.menus import menu_for
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.core.fight import play_round
from app.rules.core.refusal import Refusal
from app.rules.engine.mechanics import RULES
from app.rules.own_content.effects import (
    EFFECT_KINDS,
    add_effect,
    effect_fields,
    effects_of,
    fields_of,
    kinds_for,
    remove_effect,
    with_fields,
)
from app.rules.own_content.effects.sentences import WHEN
from app.rules.own_content.library import with_row
from app.rules.own_content.rows import KINDS, blank_row, listed_rows
from app.rules.schema.characters import Feat
from app.rules.schema.compendium import rows_to_json
from app.rules.schema.modifiers import Modifier, Stat, When
from app.rules.sheet.sheet import sheet_of
from tests.rules.own_content.making import battle_in, holding
from tests.scripted import seeded

PARENTS = {"subrace": "elf", "subclass": "fighter", "spell": "paladin"}
# Enough to pass where a kind's defaults are not a whole effect.
NEEDED = {"dice": "1d6", "spells": "fire bolt", "feature": "glint"}
SUITED = [(row, key) for key, kind in EFFECT_KINDS.items() for row in kind.suits]


def blank(kind):
    return blank_row(SRD, kind, "moth", PARENTS.get(kind, ""))


def sentences(row):
    return [effect.sentence for effect in effects_of(row)]


def least_values(row, kind):
    fields = effect_fields(SRD, row, kind)
    ticks = {f.key: [next(iter(f.options))] for f in fields if f.type == "several" and f.required}
    return NEEDED | ticks


def random_values(fields, chance):
    def value(field):
        options = list(field.options)
        return {
            "number": lambda: chance.choice([field.default, field.minimum, field.maximum]),
            "dice": lambda: chance.choice(["", "3", "1d4-3", "2d6", "40d12+200"]),
            "flag": lambda: chance.random() < 0.5,
            "one": lambda: chance.choice(options),
            "several": lambda: chance.sample(options, min(2, len(options))),
            "names": lambda: ", ".join(chance.sample(options, 2)),
            "text": lambda: chance.choice(["", "{0} <b>", f"knack {chance.randrange(99)}"]),
            "long text": lambda: chance.choice(["", "{words}"]),
        }[field.type]()

    return {field.key: value(field) for field in fields if chance.random() < 0.8}


def random_row(kind, chance):
    row = blank(kind)
    for _ in range(12):
        try:
            if chance.random() < 0.2:
                changed = with_fields(SRD, row, random_values(fields_of(SRD, row), chance))
            elif chance.random() < 0.1 and effects_of(row):
                changed = remove_effect(row, chance.choice(effects_of(row)).key)
            else:
                key = chance.choice(kinds_for(row)).key
                values = random_values(effect_fields(SRD, row, key), chance)
                changed = add_effect(SRD, row, key, values)
            with_row(SRD, changed)
        except Refusal:
            continue
        row = changed
    return row


@pytest.mark.parametrize(("row_kind", "kind"), SUITED)
def test_an_effect_is_listed_in_words_and_can_be_removed(row_kind, kind):
    before = blank(row_kind)
    row = add_effect(SRD, before, kind, least_values(before, kind))
    keys = [field.key for field in effect_fields(SRD, before, kind)]
    assert len(keys) == len(set(keys))
    with_row(SRD, row)

    def added():
        old = [effect[1:4] for effect in effects_of(before)]
        return [effect for effect in effects_of(row) if effect[1:4] not in old]

    assert added()
    assert not set("{}_=[]") & set("".join(effect.sentence for effect in added()))
    while added():
        row = remove_effect(row, added()[0].key)
    assert rows_to_json([row]) == rows_to_json([before])


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_a_random_row_makes_a_sheet_and_a_fight_that_ends(kind, seed):
    chance = random.Random(f"{kind} {seed}")
    row = random_row(kind, chance)
    own = with_row(SRD, row)
    character = holding(own, row, chance.choice([5, 20]))
    sheet = sheet_of(own, character)
    assert sheet.feature_lines
    assert all(pool.size >= 0 for pool in sheet.pools.values())
    battle = battle_in(own, character, "moth" if kind == "companion" else "ogre", "zombie")
    roller = seeded(seed)
    assert menu_for(battle, battle.heroes[0])[0].actions
    events, battle.round = [], 0
    while not battle.outcome:
        events += play_round(battle, RULES, roller)
    assert narrate_round(events, 1)


def test_the_dungeons_own_monsters_are_not_offered_to_copy():
    offered = listed_rows(SRD, "companion")
    assert "wolf" in offered
    assert "abbot lees" in SRD.monsters.keys() - offered.keys()


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_copy_of_any_srd_row_is_listed_and_survives_its_own_form(kind):
    for row in listed_rows(SRD, kind).values():
        same = with_fields(SRD, row, {})
        assert sentences(same) == sentences(row)
        assert fields_of(SRD, same) == fields_of(SRD, row)
        if kind != "class":  # whose proficiencies are put in the form's order
            assert json.loads(rows_to_json([same])) == json.loads(rows_to_json([row]))
        for effect in effects_of(row):
            assert len(effects_of(remove_effect(row, effect.key))) < len(effects_of(row))


@pytest.mark.parametrize(
    ("kind", "values", "words"),
    [
        ("hit points", {"bonus": 2}, "+2 for each level to your hit point maximum."),
        ("initiative", {"bonus": 0, "plus": "Wisdom"}, "Add your Wisdom modifier to initiative."),
        ("advantage", {"of": "saves against poison"}, "Advantage on saves against poison."),
        ("critical range", {}, "A roll of 19 or more is a critical hit."),
        ("immunity", {"of": "charmed"}, "You cannot be charmed."),
        ("immunity", {"of": "fire"}, "Immunity to fire damage."),
        ("skill choice", {"count": 2}, "Proficiency in 2 skills of your choice."),
        ("score choice", {"count": 2}, "+1 to 2 ability scores of your choice."),
        ("trade", {}, "You may take -5 to hit, to add 10 damage on a weapon hit."),
    ],
)
def test_an_effect_reads_as_a_sentence(kind, values, words):
    assert sentences(add_effect(SRD, blank("feat"), kind, values)) == [words]


@pytest.mark.parametrize(
    ("kind", "values", "field"),
    [
        ("initiative", {"bonus": "five"}, "bonus"),
        ("initiative", {"bonus": "21"}, "bonus"),
        ("initiative", {"bonus": "9" * 5000}, "bonus"),
        ("initiative", {"plus": "luck"}, "plus"),
        ("initiative", {"level": 21}, "level"),
        ("initiative", {"feature": "x" * 61}, "feature"),
        ("resistance", {}, "of"),
        ("resistance", {"of": ["boredom"]}, "of"),
        ("attack", {"dice": "41d6"}, "dice"),
        ("attack", {"dice": "0d6"}, "dice"),
        ("attack", {"dice": "1d7"}, "dice"),
        ("attack", {"dice": "1d6 fire"}, "dice"),
        ("save", {}, "dice"),
        ("spells", {"spells": "fire bolt, fire blot"}, "spells"),
        ("skill choice", {"count": 2, "among": ["arcana"]}, "among"),
        ("survive", {"uses": 0}, "uses"),
        ("uses", {"feature": "slot 1"}, "feature"),
        ("charges", {}, ""),
        ("nonsense", {}, ""),
    ],
)
def test_a_bad_value_is_refused_at_its_field(kind, values, field):
    with pytest.raises(Refusal) as refused:
        add_effect(SRD, blank("feat"), kind, values)
    assert refused.value.field == field


@pytest.mark.parametrize("stat", get_args(Stat))
def test_a_row_from_a_file_may_change_any_stat(stat):
    assert len(sentences(Feat("moth", "", modifiers=(Modifier(stat),)))) == 1


def test_every_condition_of_a_modifier_has_words():
    assert {"", *WHEN} == {*get_args(When)}


def test_a_second_press_of_remove_takes_nothing_more():
    row = add_effect(SRD, blank("feat"), "resistance", {"of": ["cold", "fire"]})
    key = effects_of(row)[0].key
    row = remove_effect(row, key)
    with pytest.raises(Refusal, match="changed or gone"):
        remove_effect(row, key)
    assert sentences(row) == ["Resistance to fire damage."]


def test_a_feature_with_no_description_shows_its_effects_on_the_sheet():
    row = add_effect(SRD, blank("race"), "darkvision", {})
    row = add_effect(SRD, row, "resistance", {"of": "cold"})
    row = remove_effect(add_effect(SRD, row, "lucky", {}), effects_of(row)[0].key)
    own = with_row(SRD, row)
    line = sheet_of(own, quick_character(own, "Aka", "moth", "rogue")).feature_lines[0]
    assert line.feature.summary == "Resistance to cold damage. Reroll a 1 on a d20."


def test_a_feat_s_own_description_is_never_rewritten():
    row = add_effect(SRD, blank("feat"), "lucky", {})
    assert row.summary == "Reroll a 1 on a d20."
    row = with_fields(SRD, row, {"description": "Born on a Sunday."})
    assert add_effect(SRD, row, "initiative", {}).summary == "Born on a Sunday."


def test_two_actions_cannot_share_a_name():
    row = add_effect(SRD, blank("feat"), "attack", {"dice": "1d6"})
    with pytest.raises(Refusal, match="its own name"):
        add_effect(SRD, row, "heal", {"dice": "1d6"})


def test_a_class_that_casts_cannot_be_given_spellcasting_again():
    with pytest.raises(Refusal, match="casts spells already"):
        add_effect(SRD, blank_row(SRD, "subclass", "moth", "paladin"), "spellcasting", {})


def test_a_lasting_spell_reads_as_what_it_does():
    spell = add_effect(SRD, blank("spell"), "hit damage", {"dice": "d6", "damage_type": "cold"})
    assert sentences(spell) == ["While it lasts: on a hit, add 1d6 cold damage."]


def test_a_spell_s_casting_follows_its_time_and_duration():
    spell = add_effect(SRD, blank("spell"), "armor class", {})
    spell = with_fields(SRD, spell, {"casting_time": "1 bonus action", "duration": "10 minutes"})
    assert (spell.actions[0].time, spell.actions[0].effects[0].rounds) == ("bonus", 100)


def test_an_item_with_effects_cannot_become_a_potion_that_is_never_used_up():
    item = add_effect(SRD, blank("item"), "armor class", {})
    with pytest.raises(Refusal, match="Remove its effects first"):
        with_fields(SRD, item, {"base": "potion"})


def test_an_item_takes_its_numbers_from_what_it_is():
    item = with_fields(SRD, blank("item"), {"base": "chain mail", "magic": 2})
    assert (item.armor.armor_class, item.weight, item.category) == (18, 55, "armor")
    assert with_fields(SRD, item, {"magic": 1}).armor.armor_class == 17
    item = with_fields(SRD, item, {"base": "rapier"})
    assert (item.armor, item.weapon.dice, item.weapon.magic) == (None, Dice(1, 8), 2)
