"""Templates and static files: where they are, and how they travel."""

import hashlib
from pathlib import Path

from flask import Flask
from flask_compress import Compress

_PACKAGE = Path(__file__).parent.parent


def folder(name: str) -> Path:
    """Find a folder that is inside the package once installed, and beside it in a checkout."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def fingerprinted_path() -> str:
    """Name the static files by their contents, so that browsers can keep them for a year."""
    files = sorted(path for path in folder("static").rglob("*") if path.is_file())
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files))
    return f"/static/{digest.hexdigest()[:10]}"


def init_app(app: Flask) -> None:
    """Compress pages and static files."""
    app.config.setdefault("COMPRESS_ALGORITHM", ["zstd", "br", "gzip"])
    app.config.setdefault("COMPRESS_ALGORITHM_STREAMING", ["zstd", "br", "deflate"])
    # Pages are never stored, and a static file's name changes with it, so nothing is revalidated.
    app.config.setdefault("COMPRESS_EVALUATE_CONDITIONAL_REQUEST", False)
    app.config.setdefault("COMPRESS_ZSTD_LEVEL", 1)
    Compress(app)
