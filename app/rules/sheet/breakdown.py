"""Numbers that can say where they come from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.rules.schema.amounts import Variables
from app.rules.schema.modifiers import Modifier, Stat


class Term(NamedTuple):
    """One term of a sum, and its reason."""

    value: int
    reason: str


class Breakdown(NamedTuple):
    """A number on the sheet, and the parts that add up to it."""

    value: int
    terms: tuple[Term, ...]


def add_up(*terms: Term) -> Breakdown:
    """Add parts up, leaving out any but the first that adds nothing.

    >>> add_up(Term(16, "chain mail"), Term(0, "Dexterity"), Term(2, "shield")).value
    18
    """
    kept = (*terms[:1], *[term for term in terms[1:] if term.value])
    return Breakdown(sum([term.value for term in kept]), kept)


class Bonuses:
    """The modifiers in force, each with the name of what gives it, sorted by their stat."""

    def __init__(self, sourced: Iterable[tuple[Modifier, str]], variables: Variables) -> None:
        self.variables = variables
        self._by_stat: dict[Stat, list[tuple[Modifier, str]]] = {}
        for change, source in sourced:
            self._by_stat.setdefault(change.stat, []).append((change, source))

    def ability(self, ability: str) -> Term:
        """Give an ability's modifier."""
        return Term(self.variables.modifiers[ability], ability)

    def proficiency(self, proficient: bool = True) -> Term:
        """Give the proficiency bonus, if it applies."""
        return Term(self.variables.proficiency if proficient else 0, "proficiency")

    def terms(self, stat: Stat, of: Sequence[str] = (), when: Sequence[str] = ()) -> list[Term]:
        """Give a stat's bonuses: the general ones, and those narrowed to any of these."""
        return [
            Term(self.variables.evaluate(change.value), source)
            for change, source in self._by_stat.get(stat, ())
            if (not change.of or change.of in of) and (not change.when or change.when in when)
        ]

    def best(self, stat: Stat, of: Sequence[str] = ()) -> Term:
        """Give the largest of a stat's bonuses, where they do not add up."""
        return max(self.terms(stat, of), default=Term(0, ""))
