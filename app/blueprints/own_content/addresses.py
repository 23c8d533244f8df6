"""What the address of a row's page says: which row, and where the player came from."""

import re
from hashlib import sha256
from typing import Any

from flask import current_app, request, url_for

from app.rules.own_content.rows import OwnRow, find_row, is_own, key_of
from app.rules.schema.compendium import rows_to_json
from app.web.compendium import current_compendium
from app.web.moves import StaleForm
from app.web.shown import require_shown

_LOCAL_PATH = re.compile(r"(/[a-z0-9-]+)+")


def addressed_row() -> OwnRow | None:
    """Return the own row that the address names. Names can hold slashes, hence the query."""
    compendium = current_compendium()
    kind, name = request.args.get("kind", ""), request.args.get("row", "")
    return find_row(compendium, kind, name) if is_own(compendium, kind, name) else None


def shown_row() -> OwnRow:
    """Return the row that a form is for. Raise StaleForm unless it is as the page showed it."""
    row = addressed_row()
    if row is None:
        raise StaleForm("That has been renamed or deleted since, so nothing was done.")
    reason = "That has changed since the page was shown, so nothing was done. Please look again."
    require_shown("version", version_of(row), reason)
    return row


def version_of(row: OwnRow) -> str:
    """Return a mark that changes whenever the row does."""
    return sha256(rows_to_json([row])).hexdigest()[:16]


def way_back() -> str | None:
    """Return the page that the player came from, if the address names one of ours."""
    path = request.args.get("back", "")
    is_page = _LOCAL_PATH.fullmatch(path) and current_app.url_map.bind("").test(path, "GET")
    return path if is_page else None


def address_of(row: OwnRow, endpoint: str = "show", **query: Any) -> str:
    """Return the address of one of a row's pages or forms, which remembers the way back."""
    kind, name = key_of(row)
    return url_for(f"own_content.{endpoint}", kind=kind, row=name, back=way_back(), **query)
