"""What every template can call."""

from functools import lru_cache
from typing import Any

from flask import Flask, current_app, request
from flask_wtf.csrf import generate_csrf
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug.routing import Map

from app.narration.lines import latest_round
from app.rules.money import coins
from app.web.heroes import roster

_ROOMS = (
    ("Hero", "sheet.show", ("sheet", "builder", "guided", "choices", "files", "roster")),
    ("Shop", "shop.show", ("shop",)),
    ("Arena", "combat.show", ("combat",)),
    ("Inn", "town.inn", ("town",)),
    ("Dungeon", "dungeon.show", ("dungeon",)),
    ("Lab", "lab.show", ("lab",)),
    ("Words", "words.menu", ("words", "lists")),
)
_HIDDEN = Markup('<input type="hidden" name="{}" value="{}">')
_ART = Markup('<svg class="art {}" aria-hidden="true"><use href="{}#{}"/></svg>')


def init_app(app: Flask) -> None:
    """Set up Jinja and JSON."""
    # Flask sorts keys in both places, which would undo the order of the character dictionary.
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": False}
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(art=art, asset=asset, hidden=hidden, stamp=stamp)
    app.jinja_env.globals.update(link=link, rooms=rooms, latest_round=latest_round)
    app.jinja_env.filters.update(coins=coins, signed=signed, percent=percent, heading=heading)
    app.context_processor(_hero_in_play)


def hidden(name: str, value: object) -> Markup:
    """Write a hidden field."""
    return _HIDDEN.format(name, value)


def stamp(game: str = "") -> Markup:
    """Write a form's hidden fields: the CSRF token, the hero shown, and their turn in ``game``."""
    fields = hidden("csrf_token", generate_csrf())
    if hero := roster().current:
        fields += hidden("hero", hero.adventure["id"])
        if game:
            fields += hidden("turn", hero.adventure["turns"].get(game, 0))
    return fields


def link(endpoint: str) -> str:
    """Give the address of a route without arguments, several times as fast as ``url_for``."""
    return request.script_root + _path(current_app.url_map, endpoint)


def rooms() -> list[tuple[str, str, bool]]:
    """List the navigation: each room's label, its address, and whether the player is in it."""
    here = request.blueprint
    return [(label, link(endpoint), here in within) for label, endpoint, within in _ROOMS]


def asset(name: str) -> str:
    """Give the address of a static file."""
    return f"{request.script_root}{current_app.static_url_path}/{name}"


def art(sprite: str, symbol: str, size: str = "") -> Markup:
    """Draw one symbol of a sprite in static/art."""
    return _ART.format(size, asset(f"art/{sprite}.svg"), symbol)


def signed(number: int) -> str:
    """Write a modifier.

    >>> signed(2), signed(0), signed(-1)
    ('+2', '+0', '-1')
    """
    return f"{number:+}"


def percent(chance: float) -> str:
    """Write a chance, never rounding a risk up to certainty or a hope down to none.

    >>> [percent(chance) for chance in (0, 0.001, 0.496, 0.999, 1)]
    ['0%', 'under 1%', '50%', 'over 99%', '100%']
    """
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def heading(name: str) -> str:
    """Give a name from the rules a capital, and leave the rest of it alone.

    >>> heading("hunter's mark")
    "Hunter's mark"
    """
    return name[:1].upper() + name[1:]


@lru_cache(maxsize=256)
def _path(routes: Map, endpoint: str) -> str:
    try:  # TEMP
        return routes.bind("").build(endpoint)
    except Exception:  # TEMP
        return "/"


def _hero_in_play() -> dict[str, Any]:
    return {"hero": roster().current}
