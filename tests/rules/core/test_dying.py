"""The sheet and a battle agree about damage and death saves."""

import pytest

from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.engine.damage import deal_damage
from app.rules.schema.actions import Damage
from app.rules.sheet import tracking
from app.rules.table.named_rolls import roll_death_save
from tests.rules.engine.staging import apply_events, battle_of, context_of, plain, turn
from tests.scripted import scripted


@pytest.mark.parametrize(
    ("race", "faces", "hp", "saves"),
    [
        ("human", (1,), 0, [0, 2]),
        ("human", (9,), 0, [0, 1]),
        ("human", (10,), 0, [1, 0]),
        ("human", (20,), 1, [0, 0]),
        ("halfling", (1, 15), 0, [1, 0]),
        ("halfling", (1, 1), 0, [0, 2]),
        ("halfling", (1, 20), 1, [0, 0]),
    ],
)
def test_a_death_save_is_the_same_on_the_sheet_and_in_a_battle(race, faces, hp, saves):
    character = plain(Race=race, HP=[20, 0])
    battle = battle_of(character, "goblin")
    turn(battle, *faces)
    assert (battle.fighters[0].hp, list(battle.fighters[0].death_saves)) == (hp, saves)

    assert roll_death_save(SRD, character, scripted(*faces))[1] == faces[-1]
    assert (character["HP"][1], character["DeathSaves"]) == (hp, saves)


@pytest.mark.parametrize(
    ("damage", "expected"),
    [(2, (8, 1, False)), (5, (6, 0, False)), (30, (0, 0, False)), (31, (0, 0, True))],
)
def test_damage_is_the_same_on_the_sheet_and_in_a_battle(damage, expected):
    character = plain(HP=[20, 8], TemporaryHP=3)
    battle = battle_of(character, "goblin")
    hero, goblin = battle.fighters
    blow = [Damage(Dice(0, 0, damage), "force")]
    apply_events(battle, deal_damage(blow, context_of(battle, scripted(), goblin, hero)))
    assert (hero.hp, hero.temporary_hp, hero.dead) == expected

    tracking.take_damage(character, damage)
    assert (character["HP"][1], character["TemporaryHP"], character["Dead"]) == expected
