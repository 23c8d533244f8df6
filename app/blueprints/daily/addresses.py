"""Gives the dungeon's and the fight's views a second address each, under /dungeon/daily.

These are Flask's URL processors. Inside the daily delve, ``url_for`` builds the second address, so
the shared views and templates never leave it. Pass ``delve=None`` for the ordinary one.
"""

from typing import Any

from flask import Flask

from app.web.daily import DAILY, PREFIX, in_daily

# The daily delve's hero never sees the town.
_SHARED = {
    *("dungeon.show", "dungeon.odds", "dungeon.open_door", "dungeon.leave_room"),
    *("dungeon.attempt", "dungeon.camp", "dungeon.take_treasure"),
    *("dungeon.guess_rune", "dungeon.use_orb"),
    *("dungeon.heal", "dungeon.equip", "dungeon.unequip"),
    *("combat.show", "combat.show_log", "combat.show_advice"),
    *("combat.play_round", "combat.finish"),
}


def add_addresses(app: Flask) -> None:
    """Add the second addresses. Where the daily delve has a view of its own, that one answers."""
    rules = list(app.url_map.iter_rules())
    own = {rule.rule for rule in rules}
    for rule in rules:
        if rule.endpoint in _SHARED:
            path = rule.rule.removeprefix("/dungeon")
            app.add_url_rule(
                f"/dungeon/<any({DAILY}):delve>{path}",
                rule.endpoint,
                methods=rule.methods,
                build_only=PREFIX + path in own,
            )
    app.url_value_preprocessor(_drop_delve)
    app.url_defaults(_stay_in_delve)


def _drop_delve(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values:
        values.pop("delve", None)


def _stay_in_delve(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint in _SHARED and in_daily():
        values.setdefault("delve", DAILY)
