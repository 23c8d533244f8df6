import io

import pytest

from app import create_app
from app.web import limits
from tests.routes.sharing import start_party
from tests.visitor import Visitor

CLASS_SIZE = 30
ALLOWED = {it.name: it for it in vars(limits).values() if isinstance(it, limits.RateLimit)}


@pytest.fixture(scope="module")
def limited_app(tmp_path_factory):
    """An app as in production, behind one proxy. The limits never touch the database."""
    url = f"sqlite:///{tmp_path_factory.mktemp('limits') / 'tavern.sqlite3'}"
    app = create_app({"SECRET_KEY": "test", "DATABASE_URL": url, "PROXIES": 1})
    yield app
    app.extensions["database"].close()


@pytest.fixture
def app(limited_app):
    limits.limiter.reset()
    return limited_app


def make_list(app):
    teacher = Visitor(app)
    teacher.get("/lists/new")
    teacher.submit("/lists/new", words="otter\nheron")
    return teacher.submit("/lists/save").mark("code")


def guess_code(app, forwarded_for=""):
    """Guess from a new browser, which takes any cookie that it is given."""
    options = {"headers": {"X-Forwarded-For": forwarded_for}, "follow_redirects": True}
    return app.test_client().get("/class/HHHHHH", **options).status_code


@pytest.mark.parametrize(
    ("name", "page", "path", "field"),
    [
        ("imports", "/character/import", "/character/import", "text"),
        ("word lists", "/lists/new", "/lists/new", "words"),
        ("keys", "/saves/open", "/saves/open", "key"),
        ("keys", "/lists/open", "/lists/open", "key"),
    ],
)
def test_one_too_many_comes_back_on_its_form_and_troubles_nobody_else(app, name, page, path, field):
    pest, neighbour = Visitor(app), Visitor(app)
    fields = pest.get(page).fields(path, **{field: "123"})
    statuses = {pest.post(path, fields).status for _ in range(ALLOWED[name].per_browser)}
    refusal = pest.post(path, fields)
    assert (statuses, refusal.status, "too often" in refusal.alert) == ({422}, 429, True)
    assert refusal.fields(path)[field] == "123"
    assert 0 < int(refusal.response.headers["Retry-After"]) <= 61
    neighbour.get(page)
    assert neighbour.submit(path, **{field: "123"}).status == 422


@pytest.mark.slow
def test_wrong_party_codes_are_limited_and_do_not_stop_a_game_master(app, visitor):
    own, other = start_party(visitor), start_party(Visitor(app))
    tries = range(ALLOWED["party codes"].per_browser)
    assert {visitor.get(other).status for _ in tries} == {200}
    assert {visitor.get("/parties/find?code=HHHHHH").status for _ in tries} == {404}
    assert [visitor.get(path).status for path in (other, own)] == [429, 200]


@pytest.mark.parametrize("move", ["new", "guess", "hint", "give-up"])
def test_a_refusal_that_is_not_counted_does_not_tell_a_right_code_from_a_wrong_one(app, move):
    pages = {
        code: Visitor(app).post(f"/class/{code}/{move}", {}) for code in (make_list(app), "HHHHHH")
    }
    assert len({(page.status, page.text.replace(code, "")) for code, page in pages.items()}) == 1


def test_restores_are_limited(visitor):
    visitor.get("/saves")
    tries = range(ALLOWED["restores"].per_browser + 1)
    pages = [visitor.submit("/saves/restore", file=(io.BytesIO(b"{}"), "a")) for _ in tries]
    assert [page.status for page in pages[-2:]] == [422, 429]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "path"), [("estimates", "/shop/odds"), ("lab runs", "/lab/numbers?monster=rat&seed=1")]
)
def test_estimates_are_limited(player, name, path):
    statuses = [player.client.get(path).status_code for _ in range(ALLOWED[name].per_browser + 1)]
    assert statuses[-2:] == [200, 429]


def test_the_right_key_is_never_counted(player):
    player.get("/saves")
    link = player.submit("/saves/key").soup.select_one("#key-link")["value"]
    fields = player.get("/saves/open").fields("/saves/open", key=link)
    assert all(player.post("/saves/open", fields).worked for _ in range(15))


@pytest.mark.slow
def test_thirty_pupils_who_each_mistype_five_times_all_get_in(app):
    code = make_list(app)
    for pupil in (Visitor(app) for _ in range(CLASS_SIZE)):
        assert {pupil.get("/class?code=HHHHHH").status for _ in range(5)} == {404}
        pupil.get(f"/class?code={code}")
        assert pupil.submit(f"/class/{code}/new").worked


@pytest.mark.slow
def test_a_guesser_is_stopped_but_pupils_already_playing_and_other_schools_are_not(app, visitor):
    visitor.get(f"/class/{(code := make_list(app))}")
    visitor.submit(f"/class/{code}/new")
    assert {guess_code(app) for _ in range(ALLOWED["class codes"].per_address)} == {404}
    assert (guess_code(app), guess_code(app, "192.0.2.9")) == (429, 404)
    assert Visitor(app).get(f"/class/{code}").status == 429, "or the right guess would show"
    assert visitor.submit(f"/class/{code}/guess", letter="e").worked


@pytest.mark.slow
@pytest.mark.parametrize("use_cookies", [True, False])
def test_a_guesser_who_came_with_no_cookie_does_not_shut_the_class_out(app, use_cookies):
    code, guesser = make_list(app), app.test_client(use_cookies=use_cookies)
    for _ in range(limits.CLASS_CODES.per_address + 1):
        status = guesser.get("/class/HHHHHH", follow_redirects=True).status_code
    assert status == guesser.get(f"/class/{code}", follow_redirects=True).status_code == 429
    for path in (f"/class/{code}", f"/class?code={code}"):
        pupil = Visitor(app)
        assert pupil.get(path).status == 200
        assert pupil.submit(f"/class/{code}/new").worked


def test_a_whole_class_can_use_each_route_three_times_a_minute():
    assert min(limit.per_address for limit in ALLOWED.values()) >= 3 * CLASS_SIZE


@pytest.mark.parametrize(
    ("proxies", "forwarded_for", "believed"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "made up, 192.0.2.1", "192.0.2.1"),
        (2, "made up, 192.0.2.1, 192.0.2.2", "192.0.2.1"),
        (1, "2001:db8::1:2", "2001:db8::/64"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, '192.0.2.9, "made up, 192.0.2.1', "127.0.0.1"),
        (1, "made up", "unknown"),
    ],
)
def test_only_what_our_own_proxies_say_is_believed(tmp_path, proxies, forwarded_for, believed):
    url = f"sqlite:///{tmp_path / 'saves'}"
    app = create_app({"TESTING": True, "SECRET_KEY": "a", "DATABASE_URL": url, "PROXIES": proxies})
    app.add_url_rule("/address", view_func=limits.client_address)
    response = app.test_client().get("/address", headers={"X-Forwarded-For": forwarded_for})
    assert response.text == believed


@pytest.mark.slow
def test_an_app_under_test_has_no_limits_and_leaves_those_of_another_on(app, tmp_path):
    url = f"sqlite:///{tmp_path / 'saves'}"
    unlimited = create_app({"TESTING": True, "SECRET_KEY": "a", "DATABASE_URL": url})
    tries = range(limits.CLASS_CODES.per_address + 1)
    assert [guess_code(app) for _ in tries][-2:] == [404, 429]
    assert guess_code(unlimited) == 404


def test_a_browser_over_its_limit_spends_no_more_of_what_its_address_shares(app, visitor):
    visitor.get("/character/new")
    for _ in range(limits.CLASS_CODES.per_address):
        status = visitor.client.get("/class/HHHHHH").status_code
    assert (status, guess_code(app)) == (429, 404)


def test_a_refused_save_counts_once_and_one_too_many_keeps_the_preview(visitor):
    visitor.get("/lists/new")
    fields = visitor.submit("/lists/new", words="otter").fields("/lists/save", lives="0")
    tries = range(limits.WORD_LISTS.per_browser - 2)
    assert {visitor.client.post("/lists/save", data=fields).status_code for _ in tries} == {422}
    refusal = visitor.post("/lists/save", fields)
    assert (refusal.status, refusal.mark("entry")) == (429, "otter")
