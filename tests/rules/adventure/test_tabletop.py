import pytest

from app.rules.adventure import new_heroes, tabletop
from app.rules.adventure.hero import Hero, new_adventure
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.sheet import gear, tracking


def fighter(**values):
    return Hero(
        SRD, quick_character(SRD, "Aka", "human", "fighter", 1) | values, new_adventure("id", 0, [])
    )


@pytest.mark.parametrize(
    ("change", "marks"),
    [
        (lambda character: gear.spend_ammunition(SRD, character, "arrow"), []),
        (lambda character: gear.remove_item(SRD, character, "arrow"), []),
        (lambda character: tracking.death_save(character, 5), []),
        (lambda character: tracking.death_save(character, 15), ["edited"]),
        (tracking.stabilise, ["edited"]),
        (lambda character: tracking.restore_use(SRD, character, "second wind"), ["edited"]),
    ],
    ids=["last arrow", "drop", "failed save", "made save", "stabilise", "regain"],
)
def test_a_gain_is_an_edit_and_a_loss_is_not(change, marks):
    hero = fighter(HP=[12, 0], Inventory=["arrow"], Spent={"arrow": 19, "second wind": 1})
    with tabletop.editing(hero) as character:
        change(character)
    assert hero.adventure["marks"] == marks


def test_a_death_at_the_table_is_not_blamed_on_the_last_fight():
    hero = fighter()
    hero.adventure["fight"] = {"outcome": "won"}
    with tabletop.editing(hero) as character:
        tracking.take_damage(character, 100)
    assert (character["Dead"], tabletop.died_in_fight(hero)) == (True, False)


def test_writing_on_the_sheet_does_not_excuse_a_death_in_a_fight():
    hero = fighter(HP=[12, 0], Dead=True)
    hero.adventure["fight"] = {"outcome": "lost"}
    with tabletop.editing(hero) as character:
        tracking.write_notes(character, "Ouch")
    assert tabletop.died_in_fight(hero)


def test_a_copy_of_a_copy_inherits_each_mark_once():
    original, copy = fighter(), fighter()
    original.adventure["marks"] = ["edited", "copy"]
    new_heroes.mark_copy(copy, original)
    assert copy.adventure["marks"] == ["edited", "copy"]
