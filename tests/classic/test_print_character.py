from app.dungeonsanddragons import print_character
from tests.scripted import classic_character


def test_every_key_is_printed_in_order_and_nothing_changes(capsys):
    character = classic_character(HP=[10, 4], Inventory=["sword"])
    assert print_character(character) is None
    lines = capsys.readouterr().out.splitlines()
    assert [line.split(":")[0] for line in lines] == list(character)
    assert {"HP: 4 of 10", "Inventory: sword"} <= set(lines)
    assert character == classic_character(HP=[10, 4], Inventory=["sword"])


def test_an_empty_inventory_is_said_to_be_empty(capsys):
    print_character(classic_character())
    assert "Inventory: nothing" in capsys.readouterr().out
