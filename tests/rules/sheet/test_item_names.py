import pytest

from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.sheet.item_names import find_item_named, resolve_item_name


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("+1 longbow", "longbow +1"),
        ("Longbow, +1", "longbow +1"),
        ("longbow+1", "longbow +1"),
        ("rope", "rope, hempen (50 feet)"),
        ("Silk Rope (50 ft.)", "rope, silk (50 feet)"),
        ("torches", "torch"),
        ("bolts", "crossbow bolt"),
        ("Arrows (20)", "arrow"),
        ("healing potion", "potion of healing"),
        ("Potions of Healing (Greater)", "potion of greater healing"),
        ("chalice", "chalice of becoming"),
        ("Light Crossbow", "crossbow, light"),
        ("plate armour", "plate armor"),
        ("studded leather", "studded leather armor"),
        ("chainmail", "chain mail"),
        ("great axes", "greataxe"),
        ("Thieves’ Tools", "thieves' tools"),
        ("hourglasses", "hourglass"),
        ("tinderboxes", "tinderbox"),
        ("tent", "tent, two-person"),
    ],
)
def test_an_item_is_found_as_people_call_it(written, name):
    assert resolve_item_name(SRD, written) == name


def test_no_item_takes_anothers_name():
    for name in SRD.items:
        assert find_item_named(SRD, f" {name.upper()} ").name == name


@pytest.mark.parametrize(
    ("written", "some"),
    [
        ("potion", {"potion of healing", "potion of greater healing"}),
        ("crossbow", {"crossbow, light", "crossbow, hand", "crossbow, heavy"}),
        ("lanterns", {"lantern, bullseye", "lantern, hooded"}),
    ],
)
def test_where_several_fit_they_are_offered(written, some):
    with pytest.raises(Refusal) as refusal:
        resolve_item_name(SRD, written)
    assert some <= set(refusal.value.suggestions)


@pytest.mark.parametrize("written", ["periapt", "dagger (silvered)", "Mother's locket", "?!"])
def test_nothing_is_guessed(written):
    assert find_item_named(SRD, written) is None
