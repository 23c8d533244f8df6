"""The proofreader, which every row's narration goes through, can fail."""

import re
from functools import partial

import pytest

from app.narration.battle import narrate_round
from app.rules.engine.effects import resolve_action
from tests.narration import proofreading
from tests.narration.proofreading import BAD_GRAMMAR, check_arithmetic, proofread, recording
from tests.rules.engine.staging import apply_events, battle_of, context_of, quick
from tests.scripted import seeded


@pytest.mark.parametrize(
    "wrong",
    [
        "Damage: 2d6 (2 + 3) + 1 = 5 fire",
        "Damage: 3d6 (2 + 3) = 5 fire",
        "Aka's club at the rat: d20 (11) + 4 = 15 against AC 11: a miss",
        "Aka's save: d20 (3, with advantage, of 3 and 9) = 3 against DC 10: failed",
    ],
)
def test_the_proofreader_catches_a_wrong_sum(wrong):
    with pytest.raises(AssertionError):
        check_arithmetic(wrong)


@pytest.mark.parametrize(
    "wrong", ["a ape", "the swarm of rats's teeth", "2 wolfs", "the ghoul's claws finds Aka"]
)
def test_the_proofreader_catches_bad_grammar(wrong):
    assert BAD_GRAMMAR.search(wrong)


def proofread_a_storm():
    battle, roller = battle_of(quick("druid", 5), "giant ape"), recording(seeded())
    druid, ape = battle.fighters
    spell = druid.stats.actions["call lightning (level 3)"]
    steps = resolve_action(spell, context_of(battle, roller, druid, ape))
    proofread(battle, roller, partial(apply_events, battle, steps))


@pytest.mark.parametrize(
    ("part", "right", "wrong"),
    [
        ("text", r"^", "Aka is call lightning. "),
        ("text", r"the giant ape", "a ape"),
        ("text", r"\((\d+) damage", r"(1\1 damage"),
        ("sums", r"Damage: .*\n", ""),
        ("sums", r"d20 \(\d+\)", "d20 (0)"),
        ("sums", r"against DC \d+", "against DC 2"),
        ("sums", r"hit points: 157", "hit points: 158"),
    ],
)
def test_a_real_turn_passes_until_its_narration_is_spoilt(monkeypatch, part, right, wrong):
    def spoilt(*arguments):
        lines = narrate_round(*arguments)
        return [line | {part: re.sub(right, wrong, line[part])} for line in lines]

    proofread_a_storm()
    monkeypatch.setattr(proofreading, "narrate_round", spoilt)
    with pytest.raises(AssertionError):
        proofread_a_storm()
