import gzip
import hashlib

import pytest
from flask import url_for

from app.web.assets import folder

STATIC = folder("static")
NAMES = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*"))
GZIP = {"Accept-Encoding": "gzip"}


def test_every_static_file_is_named_by_its_contents_and_cached_for_a_year(app, visitor):
    assert "css/tavern.css" in NAMES
    for name in NAMES:
        contents = (STATIC / name).read_bytes()
        with app.test_request_context():
            url = url_for("static", filename=name)
        assert hashlib.sha256(contents).hexdigest()[:12] in url
        with visitor.client.get(url) as answer:
            assert answer.data == contents
            assert answer.cache_control.immutable
            assert answer.cache_control.max_age >= 365 * 24 * 60 * 60
            assert answer.headers["X-Content-Type-Options"] == "nosniff"


def test_a_pages_stylesheet_travels_compressed(visitor):
    address = visitor.get("/").soup.select_one("link[rel=stylesheet]")["href"]
    with visitor.client.get(address, headers=GZIP) as answer:
        assert (answer.mimetype, answer.content_encoding) == ("text/css", "gzip")
        assert gzip.decompress(answer.data) == (STATIC / "css/tavern.css").read_bytes()


@pytest.mark.parametrize("encoding", ["gzip", "br", "zstd"])
def test_a_page_travels_compressed_and_is_never_kept(visitor, encoding):
    answer = visitor.client.get("/", headers={"Accept-Encoding": encoding})
    assert (answer.content_encoding, answer.cache_control.no_store) == (encoding, True)
    assert len(answer.data) < len(visitor.client.get("/").data) / 2


@pytest.mark.parametrize("query", ["", "?v=000000000000"])
def test_a_file_asked_for_by_another_version_is_not_cached(visitor, query):
    with visitor.client.get(f"/static/css/tavern.css{query}") as answer:
        assert answer.status_code == 200
        assert answer.cache_control.no_cache
        assert not answer.cache_control.max_age


def test_a_static_file_sets_no_cookie(player):
    with player.client.get("/static/css/tavern.css") as answer:
        assert "Set-Cookie" not in answer.headers
        assert "Cookie" not in answer.vary


def test_a_missing_file_is_not_found_and_not_cached(visitor):
    answer = visitor.client.get("/static/css/missing.css")
    assert (answer.status_code, answer.cache_control.no_store) == (404, True)
