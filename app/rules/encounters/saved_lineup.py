"""A lineup as plain data, with the own rows of everyone in it, so that it can be stored."""

from typing import Any, TypedDict

import msgspec

from app.rules.core.caching import BUDGET, cached
from app.rules.encounters.lineup import Counts, Lineup, PartyCreature, PartyHero, PartyMember
from app.rules.engine.state import Targeting
from app.rules.schema.compendium import Compendium, rows_from_json, rows_to_json
from app.rules.sheet.cache import BuildKey

# Rows take about this many times as much memory as their JSON.
_MEMORY_PER_BYTE = 4
_TABLES_BYTES = 100_000


class SavedLineup(TypedDict):
    """A lineup's party, and its monsters with their own rows."""

    party: list[dict[str, Any]]
    rows: list[Any]
    foes: list[str]
    targeting: Targeting


def save_lineup(lineup: Lineup) -> SavedLineup:
    """Return a lineup as plain data."""
    return SavedLineup(
        party=[_save_member(member) for member in lineup.party],
        rows=_save_rows(lineup.compendium),
        foes=list(lineup.foes),
        targeting=lineup.targeting,
    )


def load_lineup(base: Compendium, saved: SavedLineup) -> Lineup:
    """Return a saved lineup, with its own rows laid over the base."""
    party = tuple(_load_member(base, member) for member in saved["party"])
    return Lineup(party, _load_rows(base, saved["rows"]), tuple(saved["foes"]), saved["targeting"])


def _save_member(member: PartyMember) -> dict[str, Any]:
    common = {"rows": _save_rows(member.compendium), "hp": member.hp, "spent": dict(member.spent)}
    if isinstance(member, PartyCreature):
        return common | {"kind": member.kind}
    return common | {
        "build": msgspec.json.decode(member.build.json),
        "supplies": dict(member.supplies),
        "lasting": member.lasting,
    }


def _load_member(base: Compendium, saved: dict[str, Any]) -> PartyMember:
    compendium = _load_rows(base, saved["rows"])
    spent: Counts = tuple(saved["spent"].items())
    if "kind" in saved:
        return PartyCreature(compendium, saved["kind"], saved["hp"], spent)
    return PartyHero(
        build=BuildKey(compendium, msgspec.json.encode(saved["build"])),
        hp=tuple(saved["hp"]),
        spent=spent,
        supplies=tuple(saved["supplies"].items()),
        lasting=tuple(saved["lasting"]),
    )


def _save_rows(compendium: Compendium) -> list[Any]:
    return msgspec.json.decode(rows_to_json(compendium.own), type=list[Any])


def _load_rows(base: Compendium, rows: list[Any]) -> Compendium:
    return _laid_over(base, msgspec.json.encode(rows)) if rows else base


@cached(max_entries=32)
def _laid_over(base: Compendium, rows: bytes) -> Compendium:
    BUDGET.spend(_TABLES_BYTES + _MEMORY_PER_BYTE * len(rows))
    return base.with_rows(rows_from_json(rows))
