"""Requests that no page would make, of the kinds that the random walks have turned up."""

import io

from tests.storage.rows import names_on_roster


def test_a_file_sent_for_text_counts_as_nothing_typed(visitor):
    fields = visitor.get("/lists/open").fields("/lists/open", key=(io.BytesIO(b"a"), "a.txt"))
    page = visitor.post("/lists/open", fields)
    assert (page.status, bool(page.alert), bool(page.forms("/lists/open"))) == (422, True, True)


def test_text_sent_for_a_file_counts_as_no_file(visitor):
    visitor.get("/character/import")
    assert "Choose a file" in visitor.submit("/character/import", file="hero.json").alert


def test_a_json_body_is_an_empty_form(visitor):
    token = visitor.get("/lists/open").fields("/lists/open")["csrf_token"]
    for body in ([1], {"key": 7}):
        answer = visitor.client.post("/lists/open", json=body, headers={"X-CSRFToken": token})
        assert answer.status_code == 422


def test_a_refusal_whose_page_is_gone_is_not_passed_off_as_a_success(visitor):
    token = visitor.get("/character/guided").fields("/character/guided/race")["csrf_token"]
    page = visitor.post("/character/guided/method", {"csrf_token": token, "method": "cheat"})
    assert (page.redirects, page.status, bool(page.alert)) == ([], 422, True)
    assert "gone stale" in visitor.post("/character/guided/gear", {}).alert


def test_a_stale_token_brings_the_question_about_retiring_back(player):
    path = f"/roster/{player.save['adventure']['id']}/retire"
    player.get(path)
    assert player.submit(path, csrf_token="stale").status == 400
    assert player.submit(path).worked
    assert names_on_roster(player) == []


def test_a_download_with_no_hero_is_refused_with_an_alert(visitor):
    for path in ("/character.json", "/saves/backup.json"):
        page = visitor.get(path)
        assert (page.status, bool(page.alert)) == (404, True)
