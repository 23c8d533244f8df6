"""Rate limits on the routes that are costly, or that would tell a guesser they were right.

Only the views in the table are wrapped, so no other request pays anything. Each worker counts in
its own memory, which is cheap and needs no other server.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from ipaddress import IPv6Address, IPv6Network
from typing import Any, NamedTuple

from flask import Flask, current_app, make_response, request
from flask.typing import ResponseReturnValue
from flask_limiter import Limiter
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.strategies import RateLimiter
from werkzeug.exceptions import TooManyRequests

from app.storage.sessions import player_session

View = Callable[..., Any]


class Allowance(NamedTuple):
    """What one browser, and one address, may do in a minute. A whole class shares an address."""

    name: str
    per_browser: int
    per_address: int
    endpoints: tuple[str, ...]
    # With this, only answers of these statuses count, so that getting it right is always free.
    wrong_answers: tuple[int, ...] = ()


_CLASS_DOORS = ("words.pupils.join", "words.pupils.show", "words.pupils.new")
_LIST_READERS = ("lists.writing.draft", "lists.writing.preview", "lists.writing.save")
ALLOWANCES = (
    Allowance("imports", 30, 300, ("files.take_in",)),
    Allowance("restores", 10, 90, ("saves.backups.restore",)),
    Allowance("word lists", 60, 600, _LIST_READERS),
    Allowance("estimates", 300, 6000, ("odds.cart", "dungeon.odds")),
    Allowance("the lab", 120, 2400, ("lab.numbers",)),
    Allowance("class codes", 20, 200, _CLASS_DOORS, wrong_answers=(404, 422)),
    Allowance("keys", 10, 120, ("saves.keys.use", "lists.keeping.unlock"), wrong_answers=(422,)),
)


def init_app(app: Flask) -> None:
    """Wrap the limited views, which must already be registered."""
    if not app.config.setdefault("RATELIMIT_ENABLED", not app.testing):
        return
    limiter = Limiter(address, storage_uri="memory://")
    # An extension that is already listed adds none of its hooks, which every request would run.
    app.extensions["limiter"] = {limiter}
    limiter.init_app(app)
    for allowance in ALLOWANCES:
        for endpoint in allowance.endpoints:
            view = app.view_functions[endpoint]
            app.view_functions[endpoint] = _limited(view, allowance, limiter.limiter)


def address() -> str:
    """Give the visitor's address. Only the entries that our own proxies added can be believed."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    hops = [*filter(None, map(str.strip, forwarded)), request.remote_addr or ""]
    found = hops[-1 - current_app.config["PROXIES"] :][0]
    with suppress(ValueError):
        # One home or school is given a whole /64.
        six = IPv6Address(found)
        return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    return found


def _limited(view: View, allowance: Allowance, counter: RateLimiter) -> View:
    @wraps(view)
    def within_limits(**path: Any) -> ResponseReturnValue:
        tallies = [] if _is_in_class(path) else _tallies(allowance)
        # The browser's own comes first, so one pupil cannot spend what the class shares.
        for limit, who in tallies:
            if not (counter.test if allowance.wrong_answers else counter.hit)(limit, who):
                wait = counter.get_window_stats(limit, who).reset_time - time.time()
                raise TooManyRequests(retry_after=int(wait) + 1)
        response = make_response(view(**path))
        if response.status_code in allowance.wrong_answers:
            for limit, who in tallies:
                counter.hit(limit, who)
        return response

    return within_limits


def _tallies(allowance: Allowance) -> list[tuple[RateLimitItem, str]]:
    counts = (allowance.per_browser, player_session().player), (allowance.per_address, address())
    return [
        (RateLimitItemPerMinute(most), f"{allowance.name}/{who}") for most, who in counts if who
    ]


def _is_in_class(path: dict[str, Any]) -> bool:
    """Say whether a pupil is playing this list, and so is not to be stopped by others' guesses."""
    lesson = player_session().get("words", {}).get("lessons", {}).get(path.get("code"))
    return bool(lesson) and request.endpoint in _CLASS_DOORS
