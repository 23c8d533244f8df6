"""Jinja's settings, filters and globals."""

from collections.abc import Mapping
from typing import Any

from flask import Flask, g, request
from jinja2 import StrictUndefined

from app.narration.grammar import capfirst
from app.narration.lab import as_percent, how_often
from app.narration.log import latest_round
from app.rules.core.levels import class_levels
from app.rules.core.money import coins
from app.rules.encounters.bestiary import by_challenge
from app.rules.own_content.effects.row_fields import SCHOOLS
from app.rules.own_content.rows import is_own
from app.web.compendium import current_compendium
from app.web.daily import in_daily
from app.web.emblems import find_emblem
from app.web.heroes import hero_in_play
from app.web.something_else import own_row_url, row_url
from app.web.spell_search import MAX_SEARCH_LENGTH, by_level


def init_app(app: Flask) -> None:
    """Set up Jinja and JSON."""
    # Flask sorts keys in both places, which would undo the order of the character dictionary.
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": False}
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        hero_in_play=hero_in_play,
        in_daily=in_daily,
        is_own=lambda kind, name: is_own(current_compendium(), kind, name),
        find_emblem=find_emblem,
        row_url=row_url,
        spell_schools=SCHOOLS,
        max_search_length=MAX_SEARCH_LENGTH,
        own_row_url=own_row_url,
        latest_round=latest_round,
        monsters_by_challenge=lambda: by_challenge(current_compendium().base),
    )
    app.jinja_env.filters.update(coins=coins, signed=signed, percent=percent, capfirst=capfirst)
    app.jinja_env.filters.update(class_levels=class_levels, class_title=class_title)
    app.jinja_env.filters.update(how_often=how_often, sampled_percent=as_percent)
    app.jinja_env.filters.update(spells_by_level=by_level)
    app.context_processor(_page_context)
    app.teardown_request(_clear_request_state)


def signed(number: int) -> str:
    """Format a modifier with its sign.

    >>> signed(2), signed(0), signed(-1)
    ('+2', '+0', '-1')
    """
    return f"{number:+}"


def percent(chance: float) -> str:
    """Format a chance, rounding to 0% or 100% only when it is exactly that.

    >>> [percent(chance) for chance in (0, 0.001, 0.496, 0.999, 1)]
    ['0%', 'under 1%', '50%', 'over 99%', '100%']
    """
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def class_title(levels: Mapping[str, int]) -> str:
    """Name a character's class, or their classes with the level in each.

    >>> class_title({"bard": 3}), class_title({"paladin": 6, "warlock": 2})
    ('bard', 'paladin 6 / warlock 2')
    """
    if len(levels) == 1:
        return next(iter(levels))
    return " / ".join(f"{name} {level}" for name, level in levels.items())


def _page_context() -> dict[str, Any]:
    return {
        "hero": hero_in_play(),
        "problems": g.get("problems", ()),
        "nav_section": "dungeon" if in_daily() else request.blueprint,
    }


def _clear_request_state(_error: BaseException | None) -> None:
    # Under a script or a test that holds an application context, g outlives the request.
    for name in ("refused_form", "problems", "csrf_token", "readonly", "change"):
        g.pop(name, None)
