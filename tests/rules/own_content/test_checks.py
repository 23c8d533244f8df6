"""Which rows may be a player's own."""

from random import Random

import pytest
from msgspec.structs import replace

from app.narration.battle import narrate_round
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.core.fight import play_round
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.playout import play_to_end
from app.rules.engine.mechanics import RULES
from app.rules.own_content import limits
from app.rules.own_content.checks import check_row
from app.rules.own_content.library import with_new_rows, with_row
from app.rules.own_content.renaming import copy_of
from app.rules.own_content.rows import KINDS, blank_row, rows_of_kind
from app.rules.schema.actions import Action, Attack, Cost, Damage, Special, Trigger
from app.rules.schema.amounts import Sum
from app.rules.schema.characters import Feat, Subrace
from app.rules.schema.features import Feature, ShortRestBenefit, SpellGrant, Uses, WordChoice
from app.rules.schema.modifiers import Modifier
from app.rules.schema.row import MAX_TEXT_LENGTH
from app.rules.sheet.rests import short_rest

BURN = Damage(Dice(1, 6), "fire")
JAB = Attack("jab", (BURN,))
PARENTS = {"subrace": "elf", "subclass": "wizard"}


def feat(name="knack", **parts):
    return Feat(name, "", **parts)


def acting(*effects, **fields):
    return feat(actions=(Action("act", effects, **fields),))


def triggered(on, **fields):
    return feat(triggers=(Trigger("react", on, **fields),))


def asking(*keys, name="knack", **fields):
    return feat(name, choices=tuple(WordChoice(key, "", **fields) for key in keys))


def nested(depth):
    inner = Feature("core", "")
    for _ in range(depth):
        inner = Feature("shell", "", features=(inner,))
    return feat(features=(inner,))


@pytest.mark.parametrize("kind", KINDS)
def test_a_blank_row_and_a_copy_of_any_srd_row_pass(kind):
    check_row(SRD, blank_row(SRD, kind, "Moth", PARENTS.get(kind, "")))
    for row in rows_of_kind(SRD, kind).values():
        check_row(SRD, copy_of(row, "moth"))


def test_a_copy_of_a_spell_has_only_what_its_owner_can_change():
    spell = SRD.spells["spiritual weapon"]
    copy = copy_of(spell, "moth")
    assert (copy.at_table, copy.details, copy.higher) == (None, spell.details, spell.higher)
    assert copy.actions


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (feat("grappler"), "already have the feat grappler"),
        (feat("Knack"), "lower case"),
        (feat("two\nlines"), "one line"),
        (feat(""), "a name"),
        (Feat("knack", "x" * (MAX_TEXT_LENGTH + 1)), "length <= 8000"),
        (Feat("knack", "a\x00b"), "null character"),
        (feat(features=(Feature("part", "x" * 8000),) * 20), "larger than"),
        (nested(5000), "nested more than"),
        (acting(), "needs an effect"),
        (acting(BURN, repeats=999), "at most 50 effects"),
        (acting(JAB, repeats=Sum(level=1)), "at most 12 attacks"),
        (acting(Damage(Dice(1, 6), "fire", number=999)), "at most 300 dice"),
        (acting(Damage(Dice(1, 0), "fire")), "must have sides"),
        (acting(Attack("jab", ())), "an effect on a hit"),
        (acting(Special("explode")), "no mechanic called explode"),
        (acting(BURN, costs=(Cost("luck", 0),)), "at least 1"),
        (triggered("hit", mechanic="explode"), "no mechanic called explode"),
        (triggered("prepare"), "no mechanic called effects"),
        (triggered("prepare", mechanic="pay_on_hit"), "needs a cost"),
        (triggered("prepare", mechanic="add_bonus_attacks", plus=999), "at most 12 attacks"),
        (triggered("has attacked", mechanic="extra_attack"), "could set itself off"),
        (triggered("was attacked", effects=(JAB,)), "could set itself off"),
        (triggered("drop", effects=(BURN,)), "could set itself off"),
        (feat(modifiers=(Modifier("attacks", 999),)), "attacks can be at most 12"),
        (acting(JAB, JAB, kind="weapon"), "makes only one"),
        (acting(BURN, recharge=5), "only a companion's action"),
        (feat(modifiers=(Modifier("state", of="incapacitated"),)), "only a condition"),
        (triggered("turn", mechanic="affect_bearer"), "only for the turns of a condition"),
        (feat(uses=Uses("slot 1")), "cannot be called slot 1"),
        (feat(grants=(SpellGrant({1: ("moth bolt",)}),)), "needs the spell moth bolt"),
        (Subrace("dusk", "", of="moth"), "needs the race moth"),
        (Subrace("dusk", "", of="human"), "has no subraces"),
        (asking("mood", "mood"), "two choices called mood"),
        (asking("alignment"), "two choices called alignment"),
        (asking("added feats"), "two choices called added feats"),
        (asking("skills"), "already has a choice called skills"),
        (asking("mood", count=-1), "0 to 100 picks"),
        (replace(blank_row(SRD, "class", "tinker"), priorities=()), "each ability once"),
        (replace(blank_row(SRD, "class", "tinker"), kit=((),)), "needs an item"),
    ],
)
def test_a_row_that_could_not_be_played_is_refused_with_the_reason(row, reason):
    with pytest.raises(Refusal, match=reason):
        check_row(SRD, row)


def test_a_turn_of_many_triggers_counts_as_several_towards_an_estimates_limit():
    nothing = Damage(Dice(0, 0), "fire")
    triggers = tuple(Trigger(f"spark {number}", "turn", effects=(nothing,)) for number in range(30))
    own = with_row(SRD, feat(triggers=triggers))
    character = quick_character(own, "Tam", "human", "fighter", 5)
    character["Choices"]["added feats"] = ["knack"]
    result = play_to_end(lineup_of(own, character, None, ["ogre"]).to_battle(), Roller(Random(1)))
    assert result.turns > 2 * result.rounds


def test_a_die_of_no_sides_and_a_pool_that_the_hero_lacks_do_nothing():
    jeer = Trigger("jeer", "has attacked", "reduce_attack_roll")
    benefit = ShortRestBenefit("uses", 1, "ki")
    own = with_row(SRD, feat(triggers=(jeer,), short_rest_benefit=benefit))
    character = quick_character(own, "Tam", "human", "fighter", 5)
    plain = play_to_end(lineup_of(own, character, None, ["ogre"]).to_battle(), Roller(Random(1)))
    character["Choices"]["added feats"] = ["knack"]
    battle = lineup_of(own, character, None, ["ogre"]).to_battle()
    assert play_to_end(battle, Roller(Random(1))) == plain
    assert not short_rest(own, character, 0, Roller(Random(1))).regained


def test_damage_of_no_type_is_narrated():
    own = with_row(SRD, triggered("turn", effects=(Damage(Dice(0, 0, 7), ""),)))
    character = quick_character(own, "Tam", "human", "fighter", 5)
    character["Choices"]["added feats"] = ["knack"]
    battle = lineup_of(own, character, None, ["ogre"]).to_battle()
    lines = narrate_round(play_round(battle, RULES, Roller(Random(1))), 1)
    assert any("Damage: 7" in line["sums"].splitlines() for line in lines)


def test_no_bonus_attacks_make_no_action():
    own = with_row(SRD, triggered("prepare", mechanic="add_bonus_attacks"))
    character = quick_character(own, "Tam", "human", "fighter", 5)
    character["Choices"]["added feats"] = ["knack"]
    hero = lineup_of(own, character, None, ["ogre"]).to_battle().fighters[0]
    assert "react" not in hero.stats.bonus_actions


def test_two_feats_cannot_share_a_choice():
    with pytest.raises(Refusal, match="the feat knack already has a choice called mood"):
        with_row(with_row(SRD, asking("mood")), asking("mood", name="gift"))


def test_a_large_import_with_long_texts_fits():
    rows = [Feat(f"knack {number}", "A long, long text. " * 250) for number in range(250)]
    assert len(with_new_rows(SRD, rows)[0].own) == 250


@pytest.mark.parametrize(
    ("row", "count", "reason"),
    [
        (feat(), limits.MAX_OWN_ROWS + 1, "501 entries of your own"),
        (Feat("knack", "x" * 8000), 200, "bytes in all"),
        (triggered("hit", effects=(BURN,)), 101, "101 triggers in all"),
        (triggered("hit", effects=(Damage(Dice(7, 6), "fire"),)), 90, "630 dice in triggers"),
        (triggered("kill", effects=(JAB,), once=True), 21, "21 triggers that set off others"),
    ],
)
def test_a_set_past_a_limit_is_refused(row, count, reason):
    with pytest.raises(Refusal, match=reason):
        with_new_rows(SRD, [replace(row, name=f"knack {number}") for number in range(count)])


@pytest.mark.parametrize("name", ["slot 1", "d8 hit dice", "rage"])
def test_an_item_cannot_take_the_name_of_a_pool(name):
    with pytest.raises(Refusal, match="already counts"):
        with_row(SRD, blank_row(SRD, "item", name))
