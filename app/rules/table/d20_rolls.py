"""A hero's d20 at the table: checks and saving throws, and what attack rolls share with them."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from app.rules.core.character import Ability
from app.rules.core.d20 import ADVANTAGE, DISADVANTAGE
from app.rules.core.roller import Roller, roll_d20
from app.rules.engine.advantage import MENTAL_ABILITIES, MENTAL_SAVES, advantage_on
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.modifiers import Stat
from app.rules.sheet.breakdown import Breakdown, Term, add_up
from app.rules.sheet.sheet import Sheet, check_kinds
from app.rules.table.rolls import MODES, TableRoll, dice_part, flat_parts, new_roll

_ASKED = "your choice"


@dataclass(frozen=True)
class Tester:
    """Whoever rolls a d20. ``mode`` is the ADVANTAGE or DISADVANTAGE that the player asks for.

    The stats decide what applies. The sheet, if there is one, only names the reasons.
    """

    stats: EffectiveStats
    roller: Roller
    mode: int = 0
    sheet: Sheet | None = None

    def asking(self, kind: str) -> EffectiveStats:
        """Return the stats with what was asked for on a kind of roll, to cancel as any other."""
        stats = self.stats
        if self.mode == ADVANTAGE:
            return dataclasses.replace(stats, advantage=stats.advantage | {kind})
        if self.mode == DISADVANTAGE:
            return dataclasses.replace(stats, disadvantage=stats.disadvantage | {kind})
        return stats

    def sources(self, stat: Stat, *kinds: str) -> list[str]:
        """Return the names of whatever changes a stat for these kinds of roll."""
        if self.sheet:
            return list(dict.fromkeys(term.reason for term in self.sheet.terms(stat, *kinds)))
        return [
            condition.name
            for condition in self.stats.conditions
            if any(row.stat == stat and row.of in ("", *kinds) for row in condition.modifiers)
        ]

    def roll(
        self, title: str, terms: Sequence[Term], advantage: int, extra_die: Term
    ) -> tuple[TableRoll, int]:
        """Roll the d20, and return the record and the face that counts."""
        rolled = roll_d20(self.roller, 0, advantage, extra_die.value, lucky=self.stats.lucky)
        rerolled = len(rolled.faces) > (2 if advantage else 1)
        dropped = _without(rolled.faces, rolled.natural)
        parts = [dice_part(20, [rolled.natural], dropped=dropped), *flat_parts(terms)]
        if extra := rolled.extra:
            sign = extra // abs(extra)
            parts.append(dice_part(rolled.extra_sides, [abs(extra)], extra_die.reason, sign=sign))
        roll = new_roll(title, parts, ["Lucky: a 1 was rolled again."] if rerolled else [])
        roll["d20"] = _without(rolled.faces, 1) if rerolled else rolled.faces
        roll["mode"] = MODES[advantage]
        return roll, rolled.natural

    def extra_die(self, stat: Stat, sides: int) -> Term:
        """Return the sides of a die such as bless adds, and what adds it."""
        return Term(sides, " and ".join(self.sources(stat)))

    def explain_mode(self, kinds: Sequence[str], *hindrances: str) -> list[str]:
        """Return a sentence on what gives advantage and disadvantage, if anything does."""
        helps = self._granting("advantage", self.stats.advantage, kinds)
        if "attacks" in kinds:
            helps += [condition.name for condition in self.stats.conditions if condition.unseen]
        helps += [_ASKED] * (self.mode == ADVANTAGE)
        hinders = [*self._granting("disadvantage", self.stats.disadvantage, kinds), *hindrances]
        hinders += [_ASKED] * (self.mode == DISADVANTAGE)
        helping, hindering = ", ".join(helps), ", ".join(hinders)
        if helps and hinders:
            return [f"Advantage ({helping}) and disadvantage ({hindering}) cancel."]
        if helps:
            return [f"Advantage: {helping}."]
        return [f"Disadvantage: {hindering}."] if hinders else []

    def _granting(self, stat: Stat, granted: frozenset[str], kinds: Sequence[str]) -> list[str]:
        applying = granted.intersection(kinds)
        return (self.sources(stat, *applying) or ["a trait"]) if applying else []


def roll_check(
    title: str, sheet: Sheet, tester: Tester, ability: Ability, name: str = ""
) -> TableRoll:
    """Roll an ability check. ``name`` is its skill or tool, or "initiative"."""
    bonus = sheet.initiative if name == "initiative" else sheet.check(ability, name)
    sides = [0, *(term.value for term in sheet.terms("check die"))]
    die = tester.extra_die("check die", max(sides) + min(sides))
    roll, natural = _roll(title, tester, bonus, check_kinds(ability, name), die)
    if name in sheet.proficiencies:
        for least in sheet.terms("least trained d20")[:1]:
            _raise_by(roll, least.value - natural, least.reason)
    for least in sheet.terms("score as least check", ability)[:1]:
        _raise_by(roll, sheet.scores[ability] - roll["total"], least.reason)
    return roll


def roll_save(title: str, sheet: Sheet, tester: Tester, ability: Ability) -> TableRoll:
    """Roll a saving throw, unless a condition makes it fail."""
    stats, kind = tester.stats, f"{ability} saves"
    if kind in stats.fails:
        roll = new_roll(title, notes=[f"No roll: {', '.join(tester.sources('fails', kind))}."])
        roll["verdict"] = "automatic failure"
        return roll
    die = tester.extra_die("save die", stats.save_die)
    roll, _ = _roll(title, tester, sheet.saves[ability], ("saves", kind), die)
    if roll["mode"] != "advantage" and (subjects := _advantage_against(stats, ability)):
        roll["notes"].append(f"You have advantage if it is against: {', '.join(subjects)}.")
    return roll


def roll_plain_save(title: str, tester: Tester) -> tuple[TableRoll, int]:
    """Roll a saving throw that is of no ability, and return the record and the face."""
    die = tester.extra_die("save die", tester.stats.save_die)
    return _roll(title, tester, add_up(), ("saves",), die)


def _roll(
    title: str, tester: Tester, bonus: Breakdown, kinds: Sequence[str], die: Term
) -> tuple[TableRoll, int]:
    advantage = advantage_on(tester.asking(kinds[0]), *kinds)
    roll, natural = tester.roll(title, bonus.terms, advantage, die)
    roll["notes"] += tester.explain_mode(kinds)
    return roll, natural


def _raise_by(roll: TableRoll, amount: int, reason: str) -> None:
    if amount > 0:
        roll["parts"] += flat_parts([Term(amount, reason)])
        roll["total"] += amount


def _advantage_against(stats: EffectiveStats, ability: Ability) -> list[str]:
    """Return what a save would have advantage against. Only the player knows if that is so."""
    subjects = {kind.partition("saves against ")[2] for kind in stats.advantage - {MENTAL_SAVES}}
    if MENTAL_SAVES in stats.advantage and ability in MENTAL_ABILITIES:
        subjects.add("magic")
    return sorted(subjects - {""})


def _without(faces: Sequence[int], face: int) -> list[int]:
    index = faces.index(face)
    return [*faces[:index], *faces[index + 1 :]]
