"""A set-up, and the changes that a game master makes to one. Each change gives a new set-up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from app.rules.core.levels import MAX_LEVEL
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import MAX_FOES, MAX_PARTY
from app.rules.engine.state import Targeting
from app.rules.lab.stand_ins import USUAL_CLASSES
from app.rules.lab.study import MAX_ENCOUNTERS, Encounter

MAX_SEED = 999_999
TOO_MANY_FOES = f"An encounter has at most {MAX_FOES} monsters."
TOO_MANY_MEMBERS = f"A party has at most {MAX_PARTY} heroes and companions."


def stand_in_key(class_name: str, level: int) -> str:
    """Return the key of a stand-in."""
    return f"{class_name}:{level}"


def parse_stand_in(key: str) -> tuple[str, int] | None:
    """Return the class and level in a key, if it is a stand-in's.

    >>> parse_stand_in("cleric:7"), parse_stand_in("cleric:21"), parse_stand_in("0a1b")
    (('cleric', 7), None, None)
    """
    class_name, _, level = key.partition(":")
    levels = map(str, range(1, MAX_LEVEL + 1))
    return (class_name, int(level)) if class_name.isalpha() and level in levels else None


@dataclass(frozen=True)
class Setup:
    """What the game master has asked about. Either side may still be empty."""

    who: tuple[str, ...] = ()  # keys: of stand-ins, and of heroes whom the caller can find
    allies: tuple[str, ...] = ()  # monsters that fight for the party
    encounters: tuple[Encounter, ...] = (Encounter(()),)
    targeting: Targeting = "spread"
    rested: bool = True  # or else the heroes come with their wounds and spent slots
    seed: int = 1
    link: str = ""  # the stored link that some of its heroes or monsters are from

    def __post_init__(self) -> None:
        if len(self.who) + len(self.allies) > MAX_PARTY:
            raise Refusal(TOO_MANY_MEMBERS)

    @property
    def kinds(self) -> set[str]:
        """Return every kind of monster on either side."""
        return {*self.allies, *(foe for each in self.encounters for foe in each.foes)}

    @property
    def stand_ins(self) -> list[tuple[str, int]]:
        """Return the class and level of each stand-in."""
        return [parsed for key in self.who if (parsed := parse_stand_in(key))]

    def with_members(self, keys: Iterable[str]) -> Self:
        """Add to the party. Only a stand-in can be in it twice."""
        new = (key for key in keys if parse_stand_in(key) or key not in self.who)
        return replace(self, who=(*self.who, *new))

    def with_stand_ins(self, count: int, level: int, class_name: str = "") -> Self:
        """Add stand-ins of one class, or else of the usual classes that the party lacks."""
        present = {name for name, _ in self.stand_ins}
        usual = sorted(USUAL_CLASSES, key=present.__contains__)
        classes = [class_name] * count if class_name else usual[:count]
        return self.with_members(stand_in_key(name, level) for name in classes)

    def with_ally(self, kind: str) -> Self:
        """Add a monster to the party."""
        return replace(self, allies=(*self.allies, kind))

    def without_member(self, key: str) -> Self:
        """Take one hero, companion or stand-in out of the party."""
        return replace(self, who=_without_one(self.who, key))

    def without_ally(self, kind: str) -> Self:
        """Take one monster out of the party."""
        return replace(self, allies=_without_one(self.allies, kind))

    def without_party(self) -> Self:
        """Take everyone out of the party."""
        return replace(self, who=(), allies=())

    def with_levels_changed(self, change: int) -> Self:
        """Raise or lower every stand-in, as far as levels go."""

        def changed(key: str) -> str:
            if not (parsed := parse_stand_in(key)):
                return key
            return stand_in_key(parsed[0], max(1, min(MAX_LEVEL, parsed[1] + change)))

        return replace(self, who=tuple(map(changed, self.who)))

    def with_foes(self, index: int, kind: str, change: int) -> Self:
        """Add monsters of one kind to an encounter, or take some away."""
        encounter = self.encounter(index)
        counts = Counter(encounter.foes)
        counts[kind] += change
        if counts.total() > MAX_FOES:
            raise Refusal(TOO_MANY_FOES)
        return self._with_encounter(index, encounter._replace(foes=tuple(counts.elements())))

    def with_rest(self, index: int, *, rest_before: bool) -> Self:
        """Give the party a short rest before an encounter, or take it away."""
        return self._with_encounter(index, self.encounter(index)._replace(rest_before=rest_before))

    def with_new_encounter(self) -> Self:
        """Add an empty encounter to the day, after a short rest."""
        if len(self.encounters) >= MAX_ENCOUNTERS:
            raise Refusal(f"A day has at most {MAX_ENCOUNTERS} encounters.")
        return replace(self, encounters=(*self.encounters, Encounter((), rest_before=True)))

    def without_encounter(self, index: int) -> Self:
        """Take an encounter out of the day. If it is the only one, empty it."""
        others = (each for place, each in enumerate(self.encounters) if place != index)
        first, *later = tuple(others) or (Encounter(()),)
        return replace(self, encounters=(first._replace(rest_before=False), *later))

    def with_other_dice(self) -> Self:
        """Move on to the next seed."""
        return replace(self, seed=(self.seed + 1) % (MAX_SEED + 1))

    def encounter(self, index: int) -> Encounter:
        """Return one of the encounters, or raise Refusal."""
        if not 0 <= index < len(self.encounters):
            raise Refusal("The day has no such encounter.")
        return self.encounters[index]

    def _with_encounter(self, index: int, new: Encounter) -> Self:
        old = self.encounters
        return replace(self, encounters=(*old[:index], new, *old[index + 1 :]))


EXAMPLE = Setup(encounters=(Encounter(("young green dragon", *["kobold"] * 6)),)).with_stand_ins(
    count=4, level=7
)


def _without_one(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    if name not in names:
        return names
    place = names.index(name)
    return names[:place] + names[place + 1 :]
