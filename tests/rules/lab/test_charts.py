"""What the answer makes of a report: its bars, its examples and its sentence."""

from collections import Counter

import pytest

from app.narration.lab import verdict
from app.rules.lab import charts
from app.rules.lab.report import DamageSource, Ending, Report


def test_one_long_fight_joins_the_last_bar():
    report = Report(fights=100, lengths=Counter({2: 40, 3: 50, 4: 9, 50: 1}))
    assert charts.round_bars(report) == [(2, 2, 0.4), (3, 3, 0.5), (4, 50, 0.1)]


def test_every_fight_but_a_wipe_is_in_exactly_one_bar():
    left = Counter(range(101))
    report = Report(fights=202, wipes=101, hp_left=left, slots_left=left)
    for bars in (charts.hp_bars(report), charts.slot_bars(report)):
        assert sum(bar.share for bar in bars) == pytest.approx(0.5)
        assert len(bars) <= charts.MAX_BARS
        assert (bars[0].high, bars[-1].low) == (100, 0)


def test_damage_is_gathered_by_its_dealer():
    blows = {
        (1, "orc", "axe"): 30,
        (1, "orc", "javelin"): 10,
        (1, "rat", "bite"): 2,
        (0, 0, "bow"): 9,
    }
    report = Report(fights=2, damage=Counter({DamageSource(*key): hp for key, hp in blows.items()}))
    assert charts.dealers(report, 1) == [
        ("orc", 20, [("axe", 0.75), ("javelin", 0.25)]),
        ("rat", 1, [("bite", 1)]),
    ]


def test_the_typical_fight_is_the_median_and_the_worst_is_the_last():
    endings = {Ending(1, 4, 90): 2, Ending(1, 3, 95): 1, Ending(0, 0, -5): 1, Ending(0, 0, -60): 1}
    examples = {ending: seed for seed, ending in enumerate(endings)}
    report = Report(fights=5, endings=Counter(endings), examples=examples)
    assert (report.typical_seed, report.worst_seed) == (1, 3)


@pytest.mark.parametrize(
    ("counts", "opening", "ending"),
    [
        ((100, 0, 0, 0), "An easy fight: the party wins almost every", "seldom has anyone drop."),
        ((100, 0, 50, 0), "A fair fight", "though someone drops about half the time."),
        (
            (90, 10, 80, 25),
            "A dangerous fight",
            "9 times in 10, and someone dies about 1 time in 4.",
        ),
        ((20, 80, 99, 90), "A deadly fight", "the party is wiped out about 4 times in 5."),
        ((0, 0, 0, 0), "A stalemate", "almost every time, neither side can finish the other."),
    ],
)
def test_the_verdict_is_one_plain_sentence(counts, opening, ending):
    named = dict(zip(("wins", "wipes", "with_a_drop", "with_a_death"), counts, strict=True))
    sentence = verdict(Report(fights=100, **named))
    assert (sentence[: len(opening)], sentence[-len(ending) :]) == (opening, ending)
