"""CSRF protection, HTTPS and the security headers on every response."""

from flask import Flask, redirect, request
from flask_wtf import CSRFProtect
from werkzeug import Response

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
    """Protect every route."""
    if app.config["ON_HEROKU"]:
        app.before_request(_redirect_to_https)
    CSRFProtect(app)
    app.after_request(_add_headers)


def forbid_indexing(response: Response) -> Response:
    """Ask search engines to leave a page out. Use it as a blueprint's ``after_request``."""
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _redirect_to_https() -> Response | None:
    if request.is_secure:
        return None
    return redirect(request.url.replace("http://", "https://", 1), 308)


def _add_headers(response: Response) -> Response:
    # A page shows one moment of one player's game, so Back must request it again.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.extend(HEADERS)
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
