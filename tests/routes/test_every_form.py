"""What holds for every form on the site."""

import inspect

import pytest
from wtforms import FileField, StringField, TextAreaField

from app.web import forms, moves
from tests.routes import delving
from tests.routes.sharing import share, start_party

ACCENTS = "a" + "\u0301\u0316" * 20_000


def post_rules(app):
    return [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]


def form_class_of(app, rule):
    return moves._MOVES[inspect.unwrap(app.view_functions[rule.endpoint])][0]


def form_addresses(app, player):
    """Yield each form's rule, and an address for it that names the player's own things."""
    player.get("/lists/new")
    player.submit("/lists/new", words="otter")
    code, hero_id = player.submit("/lists/save").mark("code"), player.save["adventure"]["id"]
    samples = {"game": "snowman", "number": 1, "key": "skills", "code": code, "hero_id": hero_id}
    samples |= {"token": share(player).split("/")[2], "party": start_party(player).split("/")[2]}
    samples |= {"delve": "daily"}
    delving.begin(player)
    for rule in post_rules(app):
        values = {name: samples.get(name, "other") for name in rule.arguments}
        yield rule, app.url_map.bind("localhost").build(rule.endpoint, values, method="POST")


@pytest.mark.slow
def test_a_get_of_any_forms_address_leads_to_its_room(app, player):
    for _, path in form_addresses(app, player):
        page = player.get(path)
        room = "" if path == "/play" else path.split("/")[1]
        assert (page.status, page.path.split("/")[1]) == (200, room), path


def test_a_post_to_a_page_is_not_passed_off_as_a_success(visitor):
    assert visitor.post("/roster", {}).status == 405


def test_every_field_is_refused_by_length_before_any_filter_or_validator(app, monkeypatch):
    checked = 0
    # The largest field allows more than most routes take.
    monkeypatch.setitem(app.config, "MAX_CONTENT_LENGTH", None)
    for form_class in {form_class_of(app, rule) for rule in post_rules(app)}:
        with app.test_request_context():
            fields = [field for field in form_class() if not isinstance(field, FileField)]
        for field in fields:
            limit = getattr(field, "max_length", 0)
            assert limit or not isinstance(field, TextAreaField), "use a LongTextField"
            text = "a" * (2 * limit + forms.MAX_INPUT_LENGTH)
            with app.test_request_context(method="POST", data={field.name: text}):
                form = form_class()
                [refused] = [it for it in form if it.name == field.name]
                monkeypatch.setattr(refused, "validate", pytest.fail)
                assert not form.validate()
                # Filters see only the field's data, which comes from its raw data.
                assert (len(refused.errors), bool(refused.raw_data)) == (1, False), refused.name
                assert refused.data == text or not isinstance(refused, StringField)
                checked += 1
    assert checked > 50


@pytest.mark.slow
def test_every_forms_page_can_show_a_refusal_by_length(app, player):
    token = player.get("/shop").fields("/shop/cart")["csrf_token"]
    for rule, path in form_addresses(app, player):
        with app.test_request_context():
            names = ["other", *(field.name for field in form_class_of(app, rule)())]
        page = player.post(path, dict.fromkeys(names, "a" * 11_000) | {"csrf_token": token})
        assert (page.status, bool(page.alert)) == (422, True), path


def test_a_name_of_endless_accents_comes_back_as_typed_with_its_limit(visitor):
    visitor.get("/snowman")
    page = visitor.submit("/snowman/new", player=ACCENTS)
    assert (page.status, page.alert) == (422, "Keep it to 40 characters.")
    assert page.fields("/snowman/new")["player"] == ACCENTS


@pytest.mark.parametrize("value", [ACCENTS, [""] * 5000], ids=["long", "many"])
def test_input_that_belongs_to_no_field_is_bounded_too(player, value):
    page = player.post("/inn", player.get("/shop").fields("/shop/cart") | {"other": value})
    assert (page.status, page.alert) == (422, forms.TOO_LONG)


def test_notes_at_their_limit_are_taken_however_many_lines_they_have(player):
    player.get("/character")
    assert player.submit("/character/notes", notes="a" + "\r\n" * 4998 + "b").worked
