"""Where templates and static files are, and how static files are cached and compressed."""

import hashlib
from pathlib import Path
from typing import Any

from flask import Flask, Response, request
from flask_compress import Compress

YEAR = 365 * 24 * 60 * 60
_PACKAGE = Path(__file__).parent.parent


def folder(name: str) -> Path:
    """Return a folder that is inside the package once installed, and beside it in a checkout."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def init_app(app: Flask) -> None:
    """Compress responses, and let browsers cache each version of a static file for a year.

    ``url_for("static", ...)`` adds a hash of the file's contents to its URL, as ``?v=``.
    """
    app.config.setdefault("COMPRESS_ALGORITHM", ["zstd", "br", "gzip"])
    app.config.setdefault("COMPRESS_ZSTD_LEVEL", 1)
    # A response is either never stored or never changes, so nothing is revalidated.
    app.config.setdefault("COMPRESS_EVALUATE_CONDITIONAL_REQUEST", False)
    Compress(app)
    versions = _hash_files(folder("static"))

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["v"] = versions[values["filename"]]

    @app.after_request
    def cache_static_file(response: Response) -> Response:
        if request.endpoint != "static" or response.status_code != 200:
            return response
        # During a deploy, an old server must not have its file cached under the new one's URL.
        if request.args.get("v", "") == versions.get(request.path.removeprefix("/static/")):
            response.headers["Cache-Control"] = f"public, max-age={YEAR}, immutable"
        # Flask-Compress offers no gzip for a stream, and the files are small.
        response.make_sequence()
        return response


def _hash_files(root: Path) -> dict[str, str]:
    return {
        path.relative_to(root).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:12]
        for path in root.rglob("*")
        if path.is_file()
    }
