import gzip
import hashlib

import pytest

from app.web.assets import address_of, folder

STATIC = folder("static")
NAMES = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*"))
GZIP = {"Accept-Encoding": "gzip"}


def test_every_static_file_is_named_by_its_contents_and_kept_for_good(visitor):
    assert "css/tavern.css" in NAMES
    for name in NAMES:
        contents = (STATIC / name).read_bytes()
        assert hashlib.md5(contents).hexdigest()[:12] in address_of(name)
        with visitor.client.get(address_of(name)) as answer:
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


def test_an_out_of_date_address_is_not_found_and_not_kept(visitor):
    answer = visitor.client.get("/static/css/tavern.000000000000.css")
    assert (answer.status_code, answer.cache_control.no_store) == (404, True)
