"""The lab's answer, as text or as JSON."""

import json
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from app.narration.grammar import join_with_and
from app.narration.lab import describe_foes, verdict
from app.rules.core.fight import FOES, PARTY
from app.rules.lab.rating import Rating, played_difficulty, rating
from app.rules.lab.report import Report, Who
from app.rules.lab.study import Study
from app.rules.lab.unplayed import not_played

DIGITS = 4
WIDTH = 79
BAR_WIDTH = 40
BAND_PERCENT = 20
MAX_SOURCES = 4


def as_json(study: Study, names: Sequence[str], report: Report) -> str:
    """Return the figures under the keys of docs/interface.md."""
    members = [report.member(place) for place in range(len(names))]
    left_out = (name for each in not_played(study).values() for name in each)
    return json.dumps(
        {
            "win": round(report.win, DIGITS),
            "margin": round(report.margin, DIGITS),
            "fights": report.fights,
            "rounds": round(report.rounds, DIGITS),
            "wipe": round(report.wipe, DIGITS),
            "rating": _rating(study).difficulty,
            "not_played": list(dict.fromkeys(left_out)),
            "heroes": [
                {
                    "name": name,
                    "dropped": round(odds.dropped, DIGITS),
                    "died": round(odds.died, DIGITS),
                }
                for name, odds in zip(names, members, strict=True)
            ],
        }
    )


def as_text(study: Study, names: Sequence[str], report: Report) -> str:
    """Return the answer for a person to read."""
    sections = (
        _summary(study, names, report),
        _heroes(names, report),
        _hit_points(report),
        _damage(names, report),
        _caveats(study, names),
    )
    return "\n\n".join(filter(None, ("\n".join(lines) for lines in sections)))


def _rating(study: Study) -> Rating:
    return rating(study.party, study.compendium, study.encounters[0].foes)


def _summary(study: Study, names: Sequence[str], report: Report) -> Iterator[str]:
    book, foes = _rating(study), describe_foes(study.encounters[0].foes)
    yield textwrap.fill(verdict(report), WIDTH)
    yield ""
    yield textwrap.fill(f"{join_with_and(names)} against {foes}.", WIDTH)
    yield (
        f"Wins {report.win:.1%} ± {report.margin:.1%} of {report.fights:,} fights, "
        f"in {report.rounds:.1f} rounds on average."
    )
    yield f"A hero dies in {report.any_death:.1%}, and the party is wiped out in {report.wipe:.1%}."
    yield (
        f"Difficulty: {played_difficulty(report)} as played, "
        f"and {book.difficulty} by the book ({book.xp:,} XP)."
    )


def _heroes(names: Sequence[str], report: Report) -> Iterator[str]:
    width = max(map(len, names))
    yield f"{'':{width}}   Drops    Dies  HP left  Slots left"
    for place, name in enumerate(names):
        odds = report.member(place)
        left = f"{odds.hp:8.0f} {odds.slots:11.1f}"
        yield f"{name:{width}} {odds.dropped:7.1%} {odds.died:7.1%} {left}"


def _hit_points(report: Report) -> Iterator[str]:
    bands = Counter({"wiped out": report.wipes})
    for low in range(0, 100, BAND_PERCENT):
        high = low + BAND_PERCENT - 1 if low + BAND_PERCENT < 100 else 100
        bands[f"{low} to {high}%"] = sum(report.hp_left[left] for left in range(low, high + 1))
    yield "The party's hit points left:"
    for label, count in bands.items():
        share = report.share(count)
        yield f"{label:>12} {share:4.0%} {'#' * round(share * BAR_WIDTH)}".rstrip()


def _damage(names: Sequence[str], report: Report) -> Iterator[str]:
    for side, heading in ((PARTY, "the party"), (FOES, "the monsters")):
        sources = sorted(
            (-total, _name_of(source.who, names), source.what)
            for source, total in report.damage.items()
            if source.side == side and total
        )
        if sources:
            yield f"Most damage by {heading}, in an average fight:"
        for total, who, what in sources[:MAX_SOURCES]:
            yield f"{report.share(-total):8.1f}  {', '.join(filter(None, (who, what)))}"


def _caveats(study: Study, names: Sequence[str]) -> Iterator[str]:
    for who, left_out in not_played(study).items():
        line = f"Not played for {_name_of(who, names)}: {', '.join(left_out)}."
        yield textwrap.fill(line, WIDTH, subsequent_indent="  ")
    yield "This assumes sound tactics and no terrain. The margin is at 95%."


def _name_of(who: Who | None, names: Sequence[str]) -> str:
    return names[who] if isinstance(who, int) else who or ""
