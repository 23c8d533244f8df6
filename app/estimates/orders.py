"""Studies, packed to cross to another process.

A compendium crosses as its own rows alone, in JSON, since every process has the SRD.
"""

import hashlib
import io
import pickle
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from app.estimates.studies import Plan, Study
from app.rules.content import SRD
from app.rules.core.caching import BUDGET, cached
from app.rules.schema.compendium import Compendium, rows_from_json, rows_to_json

_ROW_BYTES_PER_JSON_BYTE = 4
_TABLE_BYTES = 100_000


class Rows(NamedTuple):
    """A compendium, as the rows to add to the SRD or to an empty one."""

    over_srd: bool
    json: bytes


class Order(NamedTuple):
    """A packed study and its plan. Equal ones have the same key, in every process."""

    key: bytes
    plan: Plan
    pickled: bytes
    compendiums: Mapping[str, Rows]  # by digest

    @property
    def size(self) -> int:
        """Return the bytes that it holds."""
        return len(self.pickled) + sum(len(rows.json) for rows in self.compendiums.values())

    def study(self) -> Study[Any]:
        """Unpack the study."""
        study: Study[Any] = _Unpickler(self).load()
        return study


def order_for(study: Study[Any], plan: Plan) -> Order:
    """Pack a study."""
    file = io.BytesIO()
    pickler = _Pickler(file)
    pickler.dump(study)
    pickled = file.getvalue()
    return Order(hashlib.sha256(f"{plan}".encode() + pickled).digest(), plan, pickled, pickler.rows)


class _Pickler(pickle.Pickler):
    """Writes the same bytes for equal studies, so that they can make a key."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        # The memo would tell two equal strings from one string used twice.
        self.fast = True
        self.rows: dict[str, Rows] = {}

    def persistent_id(self, value: object) -> str | None:
        if not isinstance(value, Compendium):
            return None
        self.rows[value.digest] = _rows_of(value)
        return value.digest

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, type) or not is_dataclass(value):
            return NotImplemented
        # Fields only, without whatever a cached property has left on the instance.
        given = {field.name: getattr(value, field.name) for field in fields(value) if field.init}
        return _construct, (type(value), given)


class _Unpickler(pickle.Unpickler):
    def __init__(self, order: Order) -> None:
        super().__init__(io.BytesIO(order.pickled))
        self._compendiums = {
            digest: _compendium_of(rows) for digest, rows in order.compendiums.items()
        }

    def persistent_load(self, digest: str) -> Compendium:
        return self._compendiums[digest]


def _construct(kind: type, given: dict[str, Any]) -> object:
    return kind(**given)


@cached(max_entries=64)
def _rows_of(compendium: Compendium) -> Rows:
    over_srd = compendium.base == SRD
    rows = Rows(over_srd, rows_to_json(compendium.own if over_srd else compendium.rows()))
    BUDGET.spend(len(rows.json))
    return rows


@cached(max_entries=64)
def _compendium_of(rows: Rows) -> Compendium:
    base = SRD if rows.over_srd else Compendium()
    if not (added := rows_from_json(rows.json)):
        return base
    BUDGET.spend(_TABLE_BYTES + _ROW_BYTES_PER_JSON_BYTE * len(rows.json))
    return base.with_rows(added)
