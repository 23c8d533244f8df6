import pytest

from app.formats.monster_list import read_monsters
from app.narration.lab import describe_foes
from app.rules.content import SRD
from app.rules.core.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kobold", [("kobold", 2)]),
        ("6 kobolds", [("kobold", 6)]),
        ("3x  ORC", [("orc", 3)]),
        ("orc x3", [("orc", 3)]),
        ("kobold:6", [("kobold", 6)]),
        ("an ogre and six wolves, harpies", [("ogre", 1), ("wolf", 6), ("harpy", 2)]),
    ],
)
def test_monsters_are_read_as_people_type_them(text, expected):
    assert read_monsters(SRD, text, count=2) == expected


@pytest.mark.parametrize("count", [1, 3])
def test_whatever_the_lab_calls_a_monster_finds_it(count):
    for kind in SRD.bestiary:
        assert read_monsters(SRD, describe_foes([kind] * count)) == [(kind, count)]


@pytest.mark.parametrize(
    ("text", "meant"), [("gobiln", "goblin"), ("2 green dragons", "young green dragon")]
)
def test_a_near_miss_gets_suggestions(text, meant):
    with pytest.raises(Refusal) as refused:
        read_monsters(SRD, text)
    assert meant in refused.value.suggestions


@pytest.mark.parametrize("text", ["", " , ", "6", "orc and ???"])
def test_anything_else_is_refused(text):
    with pytest.raises(Refusal):
        read_monsters(SRD, text)
