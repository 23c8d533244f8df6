"""The record of a roll at the table: its dice, its sum and the reason for each part."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from app.rules.core.d20 import ADVANTAGE, DISADVANTAGE
from app.rules.sheet.breakdown import Term

Mode = Literal["", "advantage", "disadvantage"]
MODES: dict[int, Mode] = {ADVANTAGE: "advantage", 0: "", DISADVANTAGE: "disadvantage"}
ADVANTAGE_OF = {mode: advantage for advantage, mode in MODES.items()}
Faces = Annotated[list[int], Meta(max_length=1000)]


class Part(TypedDict):
    """Some dice of one size, or a flat number if there are no faces."""

    value: int
    reason: str
    sides: int
    faces: Faces
    dropped: Faces  # rolled, but not counted


class Harm(TypedDict):
    """Damage of one type. ``only`` says whom it is limited to, and keeps it out of the sum."""

    damage_type: str
    only: str
    amount: int
    parts: list[Part]


class Hit(TypedDict):
    """What is needed to add to an attack's damage after it has been rolled."""

    attack: str
    taken: list[str]  # the offers that have been added


class TableRoll(TypedDict):
    """A roll as it is stored and shown. An attack's ``total`` is to hit, beside its ``damage``."""

    title: str
    total: int
    parts: list[Part]
    d20: Faces  # the faces that were chosen between
    mode: Mode
    verdict: Literal["", "critical hit", "miss", "automatic failure"]
    notes: list[str]
    damage: list[Harm]
    hit: NotRequired[Hit]
    number: NotRequired[int]  # counts the hero's rolls, once it is recorded
    turn: NotRequired[int]  # the move on the sheet that made it, or last added to it


def new_roll(title: str, parts: Sequence[Part] = (), notes: Iterable[str] = ()) -> TableRoll:
    """Return a roll whose total is the sum of its parts."""
    return TableRoll(
        title=title,
        total=sum_of(parts),
        parts=list(parts),
        d20=[],
        mode="",
        verdict="",
        notes=list(notes),
        damage=[],
    )


def dice_part(
    sides: int, faces: Sequence[int], reason: str = "", dropped: Sequence[int] = (), sign: int = 1
) -> Part:
    """Return dice as a part of a roll. With a ``sign`` of -1 they are subtracted."""
    return Part(
        value=sign * sum(faces),
        reason=reason,
        sides=sides,
        faces=list(faces),
        dropped=list(dropped),
    )


def flat_parts(terms: Iterable[Term]) -> list[Part]:
    """Return the terms that are not 0 as parts of a roll."""
    return [
        Part(value=value, reason=reason, sides=0, faces=[], dropped=[])
        for value, reason in terms
        if value
    ]


def explained(bonus: int, terms: Sequence[Term], reason: str) -> list[Term]:
    """Return terms that add up to a bonus: these, then whatever is left with this reason."""
    return [*terms, Term(bonus - sum(term.value for term in terms), reason)]


def sum_of(parts: Iterable[Part]) -> int:
    """Return what some parts add up to."""
    return sum(part["value"] for part in parts)


def damage_total(roll: TableRoll) -> int:
    """Return the damage that a roll does to any target."""
    return sum(harm["amount"] for harm in roll["damage"] if not harm["only"])
