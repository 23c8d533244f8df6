"""Armour that a hero is not trained in hampers their checks in fights and in the dungeon."""

import pytest

from app.rules.adventure.dungeon import trials
from app.rules.adventure.dungeon.run import Door
from app.rules.content import SRD
from app.rules.encounters.lineup import lineup_of
from app.rules.engine.advantage import advantage_on
from tests.rules.adventure.dungeon.helpers import hero_in_dungeon


def with_shield(class_name):
    hero = hero_in_dungeon(class_name)
    hero.character.update(Inventory=["shield"], Equipped=["shield"])
    return hero


@pytest.mark.parametrize(("class_name", "advantage"), [("wizard", -1), ("cleric", 0)])
def test_an_untrained_shield_hampers_dexterity_checks_in_a_fight(class_name, advantage):
    battle = lineup_of(SRD, with_shield(class_name).character, None, ["rat"]).to_battle()
    assert advantage_on(battle.fighters[0].stats, "Dexterity checks") == advantage


def test_an_untrained_shield_hampers_only_strength_and_dexterity_in_a_trial():
    hero, floor = with_shield("wizard"), SRD.floors[1]
    doors = [Door(kind="trap", danger=1, room=trap.name, item="") for trap in floor.traps]
    attempts = [attempt for door in doors for attempt in trials.attempts(hero, door)]
    hampered = {SRD.skills[it.approach.skill].ability for it in attempts if it.advantage < 0}
    assert hampered == {"Strength", "Dexterity"}
