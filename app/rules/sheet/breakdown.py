"""Numbers that can say where they come from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.rules.schema.amounts import Basis
from app.rules.schema.modifiers import Modifier, Stat


class Part(NamedTuple):
    """One term of a sum, and its reason."""

    value: int
    reason: str


class Figure(NamedTuple):
    """A number on the sheet, and the parts that add up to it."""

    value: int
    parts: tuple[Part, ...]


def figure(*parts: Part) -> Figure:
    """Add parts up, leaving out any but the first that adds nothing.

    >>> figure(Part(16, "chain mail"), Part(0, "Dexterity"), Part(2, "shield")).value
    18
    """
    kept = (*parts[:1], *[part for part in parts[1:] if part.value])
    return Figure(sum([part.value for part in kept]), kept)


class Bonuses:
    """The modifiers in force, each with the name of what gives it, sorted by their stat."""

    def __init__(self, sourced: Iterable[tuple[Modifier, str]], basis: Basis) -> None:
        self.basis = basis
        self._by_stat: dict[Stat, list[tuple[Modifier, str]]] = {}
        for change, source in sourced:
            self._by_stat.setdefault(change.stat, []).append((change, source))

    def ability(self, ability: str) -> Part:
        """Give an ability's modifier."""
        return Part(self.basis.modifiers[ability], ability)

    def proficiency(self, proficient: bool = True) -> Part:
        """Give the proficiency bonus, if it applies."""
        return Part(self.basis.proficiency if proficient else 0, "proficiency")

    def parts(self, stat: Stat, of: Sequence[str] = (), when: Sequence[str] = ()) -> list[Part]:
        """Give a stat's bonuses: the general ones, and those narrowed to any of these."""
        return [
            Part(self.basis.value(change.value), source)
            for change, source in self._by_stat.get(stat, ())
            if (not change.of or change.of in of) and (not change.when or change.when in when)
        ]

    def best(self, stat: Stat, of: Sequence[str] = ()) -> Part:
        """Give the largest of a stat's bonuses, where they do not add up."""
        return max(self.parts(stat, of), default=Part(0, ""))
