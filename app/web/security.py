"""CSRF tokens, HTTPS and the headers on every response."""

import time
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, current_app, redirect, request
from flask_wtf import CSRFProtect
from flask_wtf.csrf import generate_csrf
from werkzeug import Response

from app.storage.sessions import TOKEN, player_session

HEADERS = {
    # Some browsers fetch an SVG sprite under default-src, so that cannot be 'none'.
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # Not no-referrer: over HTTPS, Flask-WTF refuses a POST that has no same-origin Referer.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def init_app(app: Flask) -> None:
    """Guard every route."""
    if app.config["ON_HEROKU"]:
        app.before_request(_insist_on_https)
    CSRFProtect(app)
    app.wsgi_app = _with_headers(app.wsgi_app)  # type: ignore[method-assign, assignment]


def csrf_token() -> str:
    """Give the player's token, signed for a form.

    Signing is slow, so a signature serves for a minute. One that never changed could be read bit
    by bit from the sizes of compressed pages.
    """
    if token := player_session().get(TOKEN):
        return _signed(token, current_app.secret_key, int(time.time()) // 60)
    return str(generate_csrf())


@lru_cache(maxsize=1024)
def _signed(_token: str, _secret: object, _minute: int) -> str:
    # Flask-WTF finds the token and the secret for itself. Here they only tell the entries apart.
    return str(generate_csrf())


def _insist_on_https() -> Response | None:
    if request.is_secure:
        return None
    return redirect(request.url.replace("http://", "https://", 1), 308)


def _with_headers(site: WSGIApplication) -> WSGIApplication:
    """Add the headers outside Flask, which would check and copy these constants several times."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            added = HEADERS.copy()
            # A page shows one moment of one player's game, so Back must ask for it again.
            if "Cache-Control" not in dict(headers):
                added["Cache-Control"] = "no-store"
            if environ["wsgi.url_scheme"] == "https":
                added["Strict-Transport-Security"] = "max-age=31536000"
            return start_response(status, [*headers, *added.items()], *error)

        return site(environ, start)

    return answer
