import random
import subprocess
import sys

import pytest

from app.dungeonsanddragons import main


def python(*arguments, stdin=""):
    return subprocess.run([sys.executable, *arguments], input=stdin, capture_output=True, text=True)


def test_it_makes_a_hero_shops_and_fights_to_the_death(typed, capsys):
    random.seed(3)
    typed("dwarf", "monk", "1", "-1")
    main()
    printed = capsys.readouterr().out
    assert all(
        part in printed for part in ("Class: monk", "Inventory: sword", "Round 1", "is dead.")
    )


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_the_end_of_input_and_ctrl_c_leave_quietly(typed, capsys, leaving):
    typed("elf", leaving)
    main()
    assert capsys.readouterr().out.endswith("Farewell, traveller.\n")


def test_it_runs_as_a_module():
    played = python("-m", "app.dungeonsanddragons", stdin="1\n1\n-1\n")
    assert (played.returncode, played.stderr) == (0, "")
    assert "is dead." in played.stdout


def test_importing_the_rules_or_the_terminal_game_loads_neither_flask_nor_sqlalchemy():
    script = "import sys, app.rules, app.dungeonsanddragons; print(*sys.modules)"
    loaded = set(python("-c", script).stdout.split())
    assert "app.rules.classic.duel" in loaded
    assert not loaded & {"flask", "sqlalchemy"}
