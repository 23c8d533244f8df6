"""The small pieces of HTML and the addresses that every page is made of.

A page calls these dozens of times, so each is worked out once where it can be. They assume that
the site is at the root of its host.
"""

from collections.abc import Callable
from functools import lru_cache
from html import escape

from flask import Flask, g, url_for
from markupsafe import Markup

from app.web.heroes import roster
from app.web.security import csrf_token


@lru_cache(maxsize=256, typed=True)
def hidden(name: str, value: object) -> Markup:
    """Write a hidden field."""
    return Markup(_hidden(name, value))


def hidden_fields(game: str = "") -> Markup:
    """Write a form's hidden fields: the CSRF token, the hero shown, and their turn in ``game``."""
    stamps: dict[str, Markup] = g.setdefault("stamps", {})
    if game not in stamps:
        fields: dict[str, object] = {"csrf_token": csrf_token()}
        if hero := roster().current:
            fields["hero"] = hero.adventure["id"]
            if game:
                fields["turn"] = hero.adventure["turns"].get(game, 0)
        stamps[game] = Markup("".join([_hidden(*field) for field in fields.items()]))
    return stamps[game]


def pure(macro: Callable[..., str]) -> Callable[..., str]:
    """Remember what a macro draws. It must depend on its arguments alone, and they must hash."""
    return lru_cache(maxsize=512, typed=True)(macro)


def add_addresses(app: Flask) -> None:
    """Teach templates the app's addresses.

    ``asset`` is a filter because Jinja works out a constant's filter as it compiles.
    """

    @lru_cache(maxsize=512)
    def art(sprite: str, symbol: str, size: str = "") -> Markup:
        """Draw one symbol of a sprite in static/art."""
        drawing = Markup('<svg class="art {}" aria-hidden="true"><use href="{}#{}"/></svg>')
        return drawing.format(size, url_for("static", filename=f"art/{sprite}.svg"), symbol)

    app.jinja_env.globals.update(art=art)


def _hidden(name: str, value: object) -> str:
    return f'<input type="hidden" name="{name}" value="{escape(str(value))}">'
