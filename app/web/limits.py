"""Rate limits for the views that are costly, or that would tell a guesser they were right.

Each worker counts in its own memory, which is cheap and needs no other server.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Network, ip_address
from urllib.parse import quote, urlencode

from flask import Flask, current_app, redirect, request
from flask_limiter import Limiter
from flask_wtf.csrf import generate_csrf
from werkzeug import Response
from werkzeug.middleware.proxy_fix import ProxyFix

from app.storage.sessions import player_session
from app.web.moves import View


@dataclass(frozen=True)
class RateLimit:
    """How many requests a browser, and an IP address, may make in a minute.

    A whole class shares one address, so that limit is the larger. All the browsers at an address
    that have no cookie count as one, so that they cannot spend what the class shares.
    """

    name: str
    per_browser: int
    per_address: int
    # If given, only responses with these statuses count, so that a right guess is always free.
    failures: tuple[int, ...] = ()


IMPORTS = RateLimit("imports", per_browser=30, per_address=300)
BACKUPS = RateLimit("backups", per_browser=20, per_address=120)
RESTORES = RateLimit("restores", per_browser=10, per_address=90)
WORD_LISTS = RateLimit("word lists", per_browser=60, per_address=600)
# An unfinished estimate is asked about up to once a second, and a page may show three.
STAT_BLOCKS = RateLimit("stat blocks", per_browser=120, per_address=1200)
ESTIMATES = RateLimit("estimates", per_browser=300, per_address=6000)
LAB_RUNS = RateLimit("lab runs", per_browser=300, per_address=6000)
CLASS_CODES = RateLimit("class codes", per_browser=20, per_address=200, failures=(404, 422))
PARTY_CODES = RateLimit("party codes", per_browser=20, per_address=200, failures=(404, 422))
KEYS = RateLimit("keys", per_browser=10, per_address=120, failures=(422,))


def client_address() -> str:
    """Return the client's IP address, or for IPv6 its /64, which one home or school is given."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or IPv6Network((address, 64), strict=False))


limiter = Limiter(client_address, storage_uri="memory://")


def init_app(app: Flask) -> None:
    """Take the client's address from our own proxies, and enforce the limits unless testing."""
    proxies = app.config["PROXIES"]
    # gunicorn reads X-Forwarded-Proto itself.
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=0)  # type: ignore[method-assign]
    if app.config.setdefault("RATELIMIT_ENABLED", not app.testing):
        limiter.init_app(app)


@limiter.request_filter
def _is_disabled() -> bool:
    # The limiter has one switch for the whole process, which may hold several apps.
    return not current_app.config["RATELIMIT_ENABLED"]


def rate_limit(
    limit: RateLimit, exempt_when: Callable[[], bool] = lambda: False
) -> Callable[[View], View]:
    """Decorate a view to count towards a limit, which all the views that name it share."""

    def has_failed(response: Response) -> bool:
        return response.status_code in limit.failures

    by_browser = limiter.shared_limit(
        f"{limit.per_browser}/minute",
        scope=limit.name,
        key_func=lambda: player_session().player or client_address(),
        exempt_when=exempt_when,
        deduct_when=has_failed if limit.failures else None,
    )
    by_address = limiter.shared_limit(
        f"{limit.per_address}/minute",
        scope=limit.name,
        exempt_when=exempt_when,
        deduct_when=has_failed if limit.failures else None,
    )
    # The browser's limit is checked first, so one pupil cannot spend what the class shares.
    return lambda view: by_address(by_browser(view))


def retry_with_cookie() -> Response | None:
    """Give a refused browser that has no cookie one of its own, and have it ask once more.

    It may be a pupil's first visit, after someone else has spent the allowance that they share.
    """
    if request.method != "GET" or player_session().player or "retry" in request.args:
        return None
    # A session that holds something is stored, and gets a cookie.
    generate_csrf()
    query = urlencode([*request.args.items(multi=True), ("retry", "1")])
    return redirect(f"{quote(request.path)}?{query}", 303)


def retry_after_header() -> dict[str, str]:
    """Return the header that says when the limit just exceeded will reset."""
    limit = limiter.current_limit
    return {"Retry-After": str(limit.reset_at - int(time.time()))} if limit else {}
