"""What own rows must be like. They come from files too, so nothing about one is trusted."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

import msgspec
from msgspec.structs import astuple

from app.rules.core.caching import cached
from app.rules.core.character import ABILITIES
from app.rules.core.pools import is_hit_dice_pool, slot_level
from app.rules.core.refusal import Refusal
from app.rules.own_content import limits
from app.rules.own_content.battle_checks import (
    battle_problem,
    can_chain,
    dice_in,
    extremes,
    is_within,
    placement_problem,
)
from app.rules.own_content.choice_checks import choice_problem, is_one_line, key_problem
from app.rules.own_content.references import needed_by, parts_of
from app.rules.own_content.rows import OwnRow, find_row, has_subraces, key_of
from app.rules.schema.actions import Action, Trigger
from app.rules.schema.characters import CharacterClass, Subclass, Subrace
from app.rules.schema.compendium import Compendium, rows_from_json, rows_to_json
from app.rules.schema.features import BaseChoice, ShortRestBenefit, Uses
from app.rules.schema.items import Item
from app.rules.schema.monsters import Monster
from app.rules.schema.row import MAX_COUNT, MAX_NAME_LENGTH, Row
from app.rules.schema.traversal import every_effect

_MAX_IN_ROW = {"triggers": limits.MAX_ROW_TRIGGERS, "choices": limits.MAX_ROW_CHOICES}
_MAX_IN_ALL = {
    "bytes": limits.MAX_TOTAL_BYTES,
    "separate values": limits.MAX_TOTAL_VALUES,
    "actions": limits.MAX_TOTAL_ACTIONS,
    "triggers": limits.MAX_TOTAL_TRIGGERS,
    "dice in triggers": limits.MAX_TOTAL_TRIGGER_DICE,
    "effects in triggers": limits.MAX_TOTAL_TRIGGER_EFFECTS,
    "changes to other actions": limits.MAX_TOTAL_PREPARATIONS,
    "triggers that set off others": limits.MAX_TOTAL_CHAINS,
    "choices": limits.MAX_TOTAL_CHOICES,
}


def check_row(compendium: Compendium, row: OwnRow) -> None:
    """Raise Refusal unless the row can be laid over the compendium, and played with."""
    row = bounded(row)
    _check_name(compendium, row)
    problems = (_part_problem(part) or battle_problem(part) for part in parts_of(row))
    problem = (
        _count_problem(row)
        or next(filter(None, problems), "")
        or placement_problem(row)
        or reference_problem(compendium, row)
        or key_problem(compendium, row)
    )
    if problem:
        raise _refusal(row, problem)


def bounded(row: OwnRow) -> OwnRow:
    """Return a row as it is read back from JSON. Raise Refusal if it is out of bounds."""
    if not isinstance(row, OwnRow):
        raise Refusal("Only races, classes, feats, spells, items and the like can be your own.")
    if _is_deeper(row, limits.MAX_DEPTH):
        raise _refusal(row, f"its parts are nested more than {limits.MAX_DEPTH} deep")
    try:
        data = rows_to_json([row])
        if len(data) > limits.MAX_ROW_BYTES:
            raise _refusal(row, f"it is larger than {limits.MAX_ROW_BYTES:,} bytes")
        if b"\\u0000" in data.replace(b"\\\\", b""):
            raise _refusal(row, "its text holds a null character")
        return cast(OwnRow, rows_from_json(data)[0])
    except (msgspec.DecodeError, UnicodeEncodeError) as error:
        raise _refusal(row, str(error).replace("$[0].", "")) from None


def check_number(rows: Sequence[object]) -> None:
    """Raise Refusal if there are more rows than a player may have."""
    if len(rows) > limits.MAX_OWN_ROWS:
        raise Refusal(
            f"That would make {len(rows):,} entries of your own, "
            f"and the limit is {limits.MAX_OWN_ROWS}. Delete some first."
        )


def check_totals(rows: Sequence[OwnRow]) -> None:
    """Raise Refusal if the rows together are more than a player may have."""
    check_number(rows)
    data = rows_to_json(rows)
    # This JSON has no spaces between its values, so a comma before a space is part of some text.
    values = sum(map(data.count, b",[{")) - data.count(b", ")
    totals = Counter({"bytes": len(data), "separate values": values})
    # A hero may hold all the other rows at once, but each monster fights with only its own parts.
    for row in rows:
        if not isinstance(row, Monster):
            totals.update(_counts(row))
    for monster in (row for row in rows if isinstance(row, Monster)):
        totals |= _counts(monster)
    for what, maximum in _MAX_IN_ALL.items():
        if totals[what] > maximum:
            raise Refusal(
                f"Your own entries would hold {totals[what]:,} {what} in all, "
                f"and the limit is {maximum:,}. Delete or shorten some first."
            )


def reference_problem(compendium: Compendium, row: OwnRow) -> str:
    """Return which row that this one needs is missing, or ""."""
    if isinstance(row, Subrace | Subclass) and not row.of:
        return "it must belong to a race or a class"
    for kind, name in needed_by(row):
        if not find_row(compendium, kind, name) and (kind, name) != key_of(row):
            return f"it needs the {kind} {name}, which is unknown"
    if isinstance(row, Subrace) and not has_subraces(compendium.races[row.of]):
        return f"the race {row.of} has no subraces, so make it a race of its own"
    return ""


def _check_name(compendium: Compendium, row: OwnRow) -> None:
    kind, name = key_of(row)
    if not is_one_line(name) or name != name.lower():
        raise Refusal(f"Give the {kind} a name, in lower case and on one line.", "name")
    if find_row(compendium.base, kind, name):
        raise Refusal(f"The rules already have the {kind} {name}. Choose another name.", "name")
    # ``Spent`` holds both an item's charges and a pool's uses, under their names.
    if kind == "item" and (
        slot_level(name) or is_hit_dice_pool(name) or name in _pools(compendium.base)
    ):
        raise Refusal(f"The sheet already counts uses of {name}. Choose another name.", "name")


@cached(max_entries=4)
def _pools(base: Compendium) -> frozenset[str]:
    parts = (part for row in base.rows() if isinstance(row, OwnRow) for part in parts_of(row))
    return frozenset(part.pool for part in parts if isinstance(part, Uses))


def _part_problem(part: Row) -> str:
    match part:
        case BaseChoice():
            return choice_problem(part)
        case CharacterClass() if sorted(part.priorities) != sorted(ABILITIES):
            return "its priorities must name each ability once"
        case CharacterClass() if not all(line and all(map(_has_names, line)) for line in part.kit):
            return "each line of its kit needs an item"
        case Uses() if not is_one_line(part.pool) or part.pool != part.pool.lower():
            return "a pool of uses needs a name, in lower case and on one line"
        case Uses() if slot_level(part.pool) or is_hit_dice_pool(part.pool):
            return f"a pool of uses cannot be called {part.pool}"
        case Uses() if extremes(part.size)[1] > MAX_COUNT:
            return f"a pool holds at most {MAX_COUNT} uses"
        case ShortRestBenefit() if not is_within(part.amount, 0, limits.MAX_REST_BENEFIT):
            return f"a short rest gives from 0 to {limits.MAX_REST_BENEFIT}"
        case Item() if not _has_names([name for name, _ in part.contents] or [part.name]):
            return "each thing in it needs a name"
    return ""


def _has_names(names: Sequence[str]) -> bool:
    return bool(names) and all(names)


def _counts(row: OwnRow) -> Counter[str]:
    parts = list(parts_of(row))
    triggers = [part for part in parts if isinstance(part, Trigger)]
    return Counter(
        {
            "actions": sum(isinstance(part, Action) for part in parts),
            "choices": sum(isinstance(part, BaseChoice) for part in parts),
            "triggers": len(triggers),
            "dice in triggers": sum(dice_in(trigger.effects) for trigger in triggers),
            "effects in triggers": sum(1 for each in triggers for _ in every_effect(each.effects)),
            "changes to other actions": sum(trigger.on == "prepare" for trigger in triggers),
            "triggers that set off others": sum(map(can_chain, triggers)),
        }
    )


def _count_problem(row: OwnRow) -> str:
    counts = _counts(row)
    over = (what for what, maximum in _MAX_IN_ROW.items() if counts[what] > maximum)
    return next((f"it has more than {_MAX_IN_ROW[what]} {what}" for what in over), "")


def _is_deeper(value: object, depth: int) -> bool:
    """Return whether rows are nested in a value more than ``depth`` deep."""
    if isinstance(value, Row):
        return not depth or _is_deeper(astuple(value), depth - 1)
    return type(value) is tuple and any(_is_deeper(entry, depth) for entry in value if entry)


def _refusal(row: OwnRow, problem: str) -> Refusal:
    kind, name = key_of(row)
    shown = "".join(filter(str.isprintable, name[:MAX_NAME_LENGTH]))
    return Refusal(f"The {kind} {shown} cannot be used: {problem}.")
