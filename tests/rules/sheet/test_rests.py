import pytest

from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.sheet.rests import long_rest, short_rest
from app.rules.sheet.tracking import uses_left
from tests.rules.characters import hero
from tests.scripted import scripted, seeded


@pytest.mark.parametrize(("level", "regained"), [(1, 1), (5, 2), (20, 10)])
def test_a_long_rest_returns_half_of_the_hit_dice_and_at_least_one(level, regained):
    character = hero(level=level, Spent={"hit dice": level})
    long_rest(SRD, character, seeded())
    assert uses_left(SRD, character, "hit dice") == regained


def test_a_long_rest_returns_everything_but_arrows_and_eases_exhaustion():
    spent, conditions = {"slot 1": 2, "arrow": 3}, ["poisoned", "exhaustion 2"]
    wizard = hero("human", "wizard", HP=[20, 4], Spent=spent, TemporaryHP=3, Conditions=conditions)
    assert long_rest(SRD, wizard, seeded()) == ([], 16, {"slot 1": 2})
    assert (wizard["Spent"], wizard["TemporaryHP"]) == ({"arrow": 3}, 0)
    assert wizard["Conditions"] == ["poisoned", "exhaustion 1"]


def test_a_short_rest_stops_spending_hit_dice_once_hit_points_are_full():
    fighter = hero(level=3, HP=[20, 8], Constitution=14, Spent={"second wind": 1})
    assert short_rest(SRD, fighter, 3, scripted(4, 9)) == ([4, 9], 12, {"second wind": 1})
    assert fighter["Spent"] == {"hit dice": 2}


def test_a_hit_die_never_hurts():
    assert short_rest(SRD, hero(HP=[20, 8], Constitution=3), 1, scripted(1)).healed == 0


def test_a_song_of_rest_adds_a_die_only_when_hit_dice_are_spent():
    bard = hero("human", "bard", 2, HP=[20, 1])
    assert short_rest(SRD, bard, 0, scripted()).healed == 0
    assert short_rest(SRD, bard, 1, scripted(3, 6)).healed == 9


def test_arcane_recovery_returns_the_highest_slots_once_a_day():
    wizard = hero("human", "wizard", 5)
    short_rest(SRD, wizard, 0, scripted())
    wizard["Spent"] |= {"slot 1": 3, "slot 2": 2}
    assert short_rest(SRD, wizard, 0, scripted(), recover_slots=False).regained == {}
    assert short_rest(SRD, wizard, 0, scripted()).regained == {"slot 1": 1, "slot 2": 1}
    assert short_rest(SRD, wizard, 0, scripted()).regained == {}


@pytest.mark.parametrize(
    ("class_name", "level", "pool", "spent", "regained"),
    [
        ("warlock", 3, "slot 2", 2, 2),
        ("cleric", 3, "slot 2", 2, 0),
        ("sorcerer", 20, "sorcery points", 9, 4),
    ],
)
def test_a_short_rest_returns_only_what_it_should(class_name, level, pool, spent, regained):
    character = hero("human", class_name, level, Spent={pool: spent})
    assert short_rest(SRD, character, 0, scripted()).regained.get(pool, 0) == regained


def test_nobody_spends_hit_dice_that_they_lack_or_rests_while_dying():
    with pytest.raises(Refusal, match="0 to 1 hit dice"):
        short_rest(SRD, hero(), 2, scripted())
    with pytest.raises(Refusal, match="dying"):
        long_rest(SRD, hero(HP=[20, 0]), seeded())
