import pytest

from app.dungeonsanddragons import select_race

RACES = [
    "dragonborn",
    "dwarf",
    "elf",
    "gnome",
    "half-elf",
    "half-orc",
    "halfling",
    "human",
    "tiefling",
]


def test_the_menu_is_alphabetical_from_1(typed, capsys):
    typed("1")
    select_race()
    menu = "".join(f"{number}. {race}\n" for number, race in enumerate(RACES, start=1))
    assert menu in capsys.readouterr().out


@pytest.mark.parametrize(
    ("answer", "race"), [("1", "dragonborn"), ("9", "tiefling"), (" Half-Orc ", "half-orc")]
)
def test_a_number_or_a_name_gives_the_race_in_lower_case(typed, answer, race):
    typed(answer)
    assert select_race() == race


@pytest.mark.parametrize("answer", ["0", "10", "-1", "", "orc"])
def test_anything_else_says_what_to_enter_and_asks_again(typed, capsys, answer):
    typed(answer, "3")
    assert select_race() == "elf"
    assert "a number from 1 to 9" in capsys.readouterr().out
