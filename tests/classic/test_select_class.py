import pytest

from app.dungeonsanddragons import select_class


@pytest.mark.parametrize(
    ("answer", "chosen"), [("1", "barbarian"), ("12", "wizard"), ("ROGUE", "rogue")]
)
def test_a_number_or_a_name_gives_the_class_in_lower_case(typed, answer, chosen):
    typed(answer)
    assert select_class() == chosen


def test_anything_else_says_what_to_enter_and_lists_the_twelve_again(typed, capsys):
    typed("13", "5")
    assert select_class() == "fighter"
    printed = capsys.readouterr().out
    assert "a number from 1 to 12" in printed
    assert printed.count("12. wizard") == 2
