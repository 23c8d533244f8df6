import pytest

from app.rules.adventure.battles import suggested_orders
from tests.rules.engine.staging import battle_of, quick


@pytest.mark.parametrize("class_name", ["wizard", "sorcerer", "warlock", "cleric", "paladin"])
def test_no_slot_is_spent_on_a_lone_kobold(class_name):
    battle = battle_of(quick(class_name, 3), "kobold", hireling="guard", round_number=0)
    assert "level" not in suggested_orders(battle).action


def test_a_crowd_gets_a_fireball():
    assert suggested_orders(battle_of(quick("wizard", 5), *["orc"] * 4)).action.startswith(
        "fireball"
    )


def test_a_fighter_takes_a_second_wind_only_when_hurt():
    battle = battle_of(quick("fighter"), "orc")
    assert suggested_orders(battle).bonus == ""
    battle.fighters[0].hp = 3
    assert suggested_orders(battle).bonus == "second wind"


def test_the_foe_who_is_nearly_dead_is_finished_first():
    battle = battle_of(quick("fighter"), "orc", "orc")
    battle.fighters[2].hp = 2
    assert suggested_orders(battle).target == 2
