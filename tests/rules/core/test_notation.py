"""Typed dice."""

import pytest

from app.rules.core.notation import parse_notation
from app.rules.core.refusal import Refusal
from app.rules.table.named_rolls import roll_notation
from tests.scripted import scripted


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+3", (2, 5), 10),
        ("4d6kh3", (3, 1, 6, 3), 12),
        ("4D6DL1", (3, 1, 6, 3), 12),
        ("2d20kl", (15, 4), 4),
        ("3d6dh2", (5, 2, 6), 2),
        ("d20-1", (1,), 0),
        (" 1d8 + 2d6 ", (8, 1, 2), 11),
        ("10 − d4 + 1", (3,), 8),
        ("d%", (100,), 100),
        ("100d1000", (1000,) * 100, 100_000),
    ],
)
def test_dice_add_up(text, faces, total):
    roller = scripted(*faces)
    assert roll_notation(text, parse_notation(text), 0, roller)["total"] == total
    assert not roller.source.faces


@pytest.mark.parametrize("text", ["", "7", "d", "2d6+", "2d6 3", "2d6*2", "d6d6", "٢d٦", "--d6"])
def test_other_text_is_not_dice(text):
    assert parse_notation(text) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("101d6", "at most 100 dice"),
        ("60d6+41d4", "at most 100 dice"),
        ("9" * 50 + "d6", "at most 100 dice"),
        ("d1001", "1 to 1,000 sides"),
        ("d0", "1 to 1,000 sides"),
        ("0d6", "at least one die"),
        ("2d6kh3", "no more than are rolled"),
        ("2d6dl2", "Keep at least one"),
        ("d6+10000", "at most 9,999"),
        ("d6+" * 30 + "1", "60 characters"),
    ],
)
def test_dice_past_a_limit_are_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        parse_notation(text)


def test_advantage_applies_to_a_typed_d20_alone():
    roll = roll_notation("d20+2", parse_notation("d20+2"), -1, scripted(14, 3))
    assert (roll["total"], sorted(roll["d20"]), roll["mode"]) == (5, [3, 14], "disadvantage")
    roll = roll_notation("d6", parse_notation("d6"), 1, scripted(4))
    assert (roll["total"], roll["d20"], roll["mode"]) == (4, [], "")
