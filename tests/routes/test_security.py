import inspect
import io

import pytest

from app import create_app
from app.storage.tables import players
from app.web import moves
from app.web.security import HEADERS
from tests.storage.rows import everything, run
from tests.visitor import Page, Visitor

TYPED = {"name": "Zoë", "race": "elf", "class": "bard"}
HUGE = "x" * (5 * 1024 * 1024)


def comes_back_filled_in(page):
    shown = page.fields("/character/new")
    return page.status == 400 and "stale" in page.alert and shown.items() >= TYPED.items()


@pytest.mark.parametrize("path", ["/", "/character/new", "/no-such-room", "/healthz"])
def test_every_answer_has_the_security_headers(visitor, path):
    headers = visitor.client.get(path).headers
    assert {name: headers[name] for name in HEADERS} == HEADERS
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.slow
def test_no_post_is_taken_without_a_token(app, player):
    before, urls = everything(app), app.url_map.bind("localhost")
    samples = {"game": "snowman", "number": 2, "key": "skills", "delve": "daily"}
    for rule in (rule for rule in app.url_map.iter_rules() if "POST" in rule.methods):
        values = {name: samples.get(name, "HJK4M7") for name in rule.arguments}
        answer = player.client.post(urls.build(rule.endpoint, values, method="POST"))
        assert answer.status_code in (303, 400, 404), rule
        assert inspect.unwrap(app.view_functions[rule.endpoint]) in moves._MOVES, rule
    assert everything(app) == before


@pytest.mark.parametrize("token", ["", "old", "é.\x00.é"])
def test_a_stale_form_comes_back_with_what_was_typed_and_a_token_that_works(player, token):
    player.get("/character/new")
    assert comes_back_filled_in(player.submit("/character/new", csrf_token=token, **TYPED))
    assert player.character["Name"] == "Aka"
    assert player.submit("/character/new").worked
    assert player.character["Name"] == "Zoë"


def test_a_token_is_one_players_alone(app, player):
    theirs = Visitor(app).get("/character/new").fields("/character/new")["csrf_token"]
    player.get("/character/new")
    assert player.submit("/character/new", csrf_token=theirs, **TYPED).status == 400
    assert player.submit("/character/new", **TYPED).worked


def test_requests_under_one_application_context_share_no_token_or_refusal(app):
    with app.app_context():
        first, second = Visitor(app), Visitor(app)
        assert first.quick_hero(level=99).status == 422
        assert not second.get("/character/quick").alert
        assert second.quick_hero().worked


def test_a_form_whose_session_has_expired_comes_back_and_then_works(app, visitor):
    visitor.get("/character/new")
    run(app, players.delete())
    assert comes_back_filled_in(visitor.submit("/character/new", **TYPED))
    assert visitor.submit("/character/new").worked


def test_a_session_that_has_lost_its_token_keeps_the_one_on_the_refused_page(player):
    player.get("/character/new")
    with player.session() as session:
        del session["csrf_token"]
    assert comes_back_filled_in(player.submit("/character/new", **TYPED))
    assert player.submit("/character/new").worked


def test_a_stale_form_whose_hero_has_expired_leads_to_the_builder(app, player):
    player.get("/shop")
    run(app, players.delete())
    page = player.submit("/shop/cart", item="dagger")
    assert (page.status, "gone stale" in page.alert) == (400, True)
    assert page.soup.select("main a[href='/character/new']")


@pytest.mark.parametrize(
    ("headers", "gets_cookie"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, False),
        ({"Origin": "http://example.org"}, False),
        ({"Origin": "null"}, False),
        ({"Origin": "http://localhost"}, True),
        ({"Origin": "null", "Sec-Fetch-Site": "same-origin"}, True),
    ],
)
def test_a_form_posted_from_another_site_cannot_replace_the_cookie_that_it_lacks(
    visitor, headers, gets_cookie
):
    answer = visitor.client.post("/character/new", headers=headers)
    assert (answer.status_code, "Set-Cookie" in answer.headers) == (400, gets_cookie)


@pytest.mark.parametrize(
    ("page", "path", "field"),
    [
        ("/shop", "/shop/cart", "item"),
        ("/lists/new", "/lists/new", "words"),
        ("/character/import", "/character/import", "file"),
        ("/saves", "/saves/restore", "file"),
    ],
)
def test_too_large_a_request_is_refused_on_its_forms_page(app, player, page, path, field):
    player.get(page)
    before, huge = (
        everything(app),
        (io.BytesIO(HUGE.encode() * 2), "a") if field == "file" else HUGE,
    )
    answer = player.submit(path, **{field: huge})
    assert (answer.status, "too large" in answer.alert) == (413, True)
    assert answer.forms(path)
    assert everything(app) == before


def test_a_post_works_over_https_where_the_cookie_is_secure(app):
    visitor = Visitor(app, "https://localhost")
    page = visitor.roll_hero()
    assert page.worked
    assert page.response.headers["Strict-Transport-Security"]
    assert visitor.client.get_cookie("tavern").secure


@pytest.mark.parametrize("headers", [{}, {"Referer": "https://example.org/"}])
def test_over_https_a_post_needs_this_site_as_its_referer_and_says_so(app, headers):
    visitor = Visitor(app, "https://localhost")
    fields = visitor.get("/character/new").fields("/character/new", **TYPED)
    options = {"base_url": visitor.base_url, "headers": headers}
    page = Page(visitor.client.post("/character/new", data=fields, **options))
    assert (page.status, "Referer" in page.alert, "cookie" in page.alert) == (400, True, False)
    assert comes_back_filled_in(visitor.post("/character/new", fields | {"csrf_token": "old"}))


def test_on_heroku_http_is_sent_to_https_before_any_cookie_is_set(postgres_url):
    url = f"{postgres_url}?sslmode=prefer"
    app = create_app({"ON_HEROKU": True, "SECRET_KEY": "test", "DATABASE_URL": url})
    answer = app.test_client().get("/character/new?a=b")
    assert (answer.status_code, answer.location) == (308, "https://localhost/character/new?a=b")
    assert "Set-Cookie" not in answer.headers
