"""Numbers on the sheet, with the terms that explain them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.rules.schema.amounts import Variables
from app.rules.schema.modifiers import Modifier, Stat


class Term(NamedTuple):
    """One term of a sum, and its reason."""

    value: int
    reason: str


class Breakdown(NamedTuple):
    """A number on the sheet, and the terms that add up to it."""

    value: int
    terms: tuple[Term, ...]


def add_up(*terms: Term) -> Breakdown:
    """Return the sum of the terms. A term of 0 is left out, unless it is the first.

    >>> add_up(Term(16, "chain mail"), Term(0, "Dexterity"), Term(2, "shield")).value
    18
    """
    shown = (*terms[:1], *[term for term in terms[1:] if term.value])
    return Breakdown(sum([term.value for term in shown]), shown)


def at_least(figure: Breakdown, minimum: Term) -> Breakdown:
    """Return a figure that has been raised to a minimum, if there is one."""
    if minimum.value and minimum.value > figure.value:
        return add_up(*figure.terms, Term(minimum.value - figure.value, minimum.reason))
    return figure


def scaled(figure: Breakdown, percents: Iterable[Term]) -> Breakdown:
    """Return a figure multiplied by each percentage, the largest first, and rounded down.

    >>> scaled(add_up(Term(25, "dwarf")), [Term(50, "slow")]).terms[-1]
    Term(value=-13, reason='slow')
    """
    for percent, reason in sorted(percents, reverse=True):
        figure = add_up(*figure.terms, Term(figure.value * percent // 100 - figure.value, reason))
    return figure


class Bonuses:
    """The active modifiers, grouped by stat, each with the name of its source."""

    def __init__(self, modifiers: Iterable[tuple[Modifier, str]], variables: Variables) -> None:
        self.variables = variables
        self._by_stat: dict[Stat, list[tuple[Modifier, str]]] = {}
        for modifier, source in modifiers:
            self._by_stat.setdefault(modifier.stat, []).append((modifier, source))

    def ability(self, ability: str) -> Term:
        """Return an ability's modifier."""
        return Term(self.variables.modifiers[ability], ability)

    def proficiency(self, proficient: bool = True) -> Term:
        """Return the proficiency bonus, or 0 if not proficient."""
        return Term(self.variables.proficiency if proficient else 0, "proficiency")

    def terms(self, stat: Stat, of: Sequence[str] = (), when: Sequence[str] = ()) -> list[Term]:
        """Return a stat's bonuses: unrestricted ones, and those that match ``of`` and ``when``."""
        return [
            Term(self.variables.evaluate(modifier.value), source)
            for modifier, source in self._by_stat.get(stat, ())
            if (not modifier.of or modifier.of in of)
            and (not modifier.when or modifier.when in when)
        ]

    def adjustments(self, figure: str) -> list[Term]:
        """Return what the player has added by hand to a figure that has no stat of its own."""
        return self.terms("adjustment", (figure,))

    def adjusted(self, figure: str, value: int, minimum: int = 0) -> int:
        """Return such a figure's value with its adjustments."""
        return max(minimum, value + sum(term.value for term in self.adjustments(figure)))

    def best(self, stat: Stat, of: Sequence[str] = ()) -> Term:
        """Return the largest bonus, for a stat whose bonuses do not stack."""
        return max(self.terms(stat, of), default=Term(0, ""))
