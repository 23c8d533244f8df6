import pytest

from app.dungeonsanddragons import choose_inventory


def test_it_greets_lists_and_prompts_as_the_original_does(typed, capsys):
    prompt = typed("-1")
    assert choose_inventory() == []
    assert [line for line in capsys.readouterr().out.splitlines() if line][:6] == [
        "Welcome to the Olde Tyme Merchant!",
        "Here is what we have for sale:",
        "1. sword",
        "2. dagger",
        "3. chalice of becoming",
        "4. orb of discovery",
    ]
    prompt.assert_called_once_with("What would you like to buy (-1 to finish): ")


def test_purchases_come_back_in_order_and_the_menu_is_shown_after_each(typed, capsys):
    typed("2", "Sword", "2", " -1 ")
    assert choose_inventory() == ["dagger", "sword", "dagger"]
    assert capsys.readouterr().out.count("1. sword") == 4


def test_it_sells_the_goods_that_it_is_given(typed):
    typed("2", "3", "-1")
    assert choose_inventory(["rope", "Lamp"]) == ["Lamp"]


@pytest.mark.parametrize("answer", ["0", "-2", "999", "1.5", "", "pie", "²"])
def test_anything_else_says_what_can_be_entered_and_buys_nothing(typed, capsys, answer):
    typed(answer, "-1")
    assert choose_inventory() == []
    assert "a number from 1 to 12, an item's name, or -1" in capsys.readouterr().out
