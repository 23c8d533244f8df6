"""Each keeper of the deeps has a name, and a trick that is announced and can be answered."""

import pytest

from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.encounters.lineup import lineup_of
from app.rules.engine.events import DamageTaken
from app.rules.engine.intents import intent_of
from app.rules.engine.mechanics import RULES
from app.rules.engine.state import Orders
from tests.rules.adventure.dungeon.helpers import hero_in_town
from tests.scripted import seeded

ANSWERS = {
    "shove": (6, 13),
    "hide": (7, 14, 18),
    "dodge": (8, 9, 10, 11, 12, 15, 16, 17, 19, 20),
}


def damage_in_first_round(character, keeper, action, roller):
    battle = RULES.announce(lineup_of(SRD, character, None, [keeper]).to_battle("Aka"))
    hero, foe = battle.fighters
    assert intent_of(battle, foe).action.announced
    hero.orders = Orders(action, "", foe.index, hero.index)
    events = play_round(battle, RULES, roller)
    return sum(it.total for it in events if isinstance(it, DamageTaken) and it.target.index == 0)


def test_every_keeper_has_a_name_of_its_own_and_yields():
    for floor in SRD.deeps.values():
        grades = [SRD.monsters[name] for name in floor.keeper_grades]
        assert [row.hit_points for row in grades] == sorted({row.hit_points for row in grades})
        for row in grades:
            assert row.name not in SRD.bestiary
            assert row.proper.lower() in floor.keeper.lower()
            assert row.proper.split()[-1] in row.yields


@pytest.mark.parametrize("floor", SRD.deeps)
def test_a_keeper_opens_with_a_trick_whose_answer_saves_half_of_the_damage(floor):
    [answer] = (answer for answer, floors in ANSWERS.items() if floor in floors)
    character, roller = hero_in_town("paladin", floor).character, seeded()
    keeper = SRD.deeps[floor].keeper_grades[4]
    answered, ignored = (
        sum(damage_in_first_round(character, keeper, action, roller) for _ in range(20))
        for action in (answer, "longsword")
    )
    assert answered < ignored / 2
