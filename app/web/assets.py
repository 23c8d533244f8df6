"""Templates and static files: where they are, and how they travel."""

import atexit
import json
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from flask import Flask
from flask_compress import Compress
from servestatic import ServeStatic, cli

STATIC = "/static/"
_PACKAGE = Path(__file__).parent.parent


def folder(name: str) -> Path:
    """Find a folder that is inside the package once installed, and beside it in a checkout."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def init_app(app: Flask) -> None:
    """Compress pages, and serve the static files for browsers to keep."""
    app.config.setdefault("COMPRESS_ALGORITHM", ["zstd", "br", "gzip"])
    # Pages are never stored, so nothing is revalidated.
    app.config.setdefault("COMPRESS_EVALUATE_CONDITIONAL_REQUEST", False)
    app.config.setdefault("COMPRESS_ZSTD_LEVEL", 1)
    Compress(app)
    served = ServeStatic(app.wsgi_app, _prepared(), STATIC, allow_all_origins=False)
    app.wsgi_app = served  # type: ignore[method-assign]


def address_of(name: str) -> str:
    """Give the address of a static file, which changes whenever the file does."""
    return STATIC + _fingerprinted_names()[name]


@cache
def _fingerprinted_names() -> dict[str, str]:
    manifest = json.loads((_prepared() / "staticfiles.json").read_text(encoding="utf-8"))
    return dict(manifest["paths"])


@cache
def _prepared() -> Path:
    """Fingerprint and compress the static files as the server starts, in place of a build step."""
    prepared = Path(tempfile.mkdtemp(prefix="tavern-static-"))
    atexit.register(_clear_away, prepared, os.getpid())
    cli.main(["--all", "--no-brotli", "--no-zstd", "--quiet", str(folder("static")), str(prepared)])
    return prepared


def _clear_away(prepared: Path, owner: int) -> None:
    # gunicorn's workers inherit this hook, and one may end while the others go on.
    if os.getpid() == owner:
        shutil.rmtree(prepared, ignore_errors=True)
