from copy import deepcopy
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.sheet import tracking
from app.rules.sheet.rests import long_rest
from app.rules.table.named_rolls import roll_death_save
from tests.rules.characters import hero
from tests.scripted import scripted, seeded


def test_temporary_hit_points_go_first_and_do_not_add_up():
    character = hero()
    tracking.gain_temporary_hit_points(character, 5)
    tracking.gain_temporary_hit_points(character, 3)
    tracking.take_damage(character, 7)
    assert (character["HP"], character["TemporaryHP"]) == ([20, 18], 0)


@pytest.mark.parametrize(
    ("damage", "state"), [(19, "up"), (20, "dying"), (39, "dying"), (40, "dead")]
)
def test_no_hit_points_means_dying_unless_the_damage_is_massive(damage, state):
    character = hero()
    tracking.take_damage(character, damage)
    assert tracking.vitality(character) == state


@pytest.mark.parametrize(
    ("faces", "state", "hit_points"),
    [
        ((10, 12, 15), "stable", 0),
        ((9, 20), "up", 1),
        ((1, 10), "dying", 0),
        ((1, 9), "dead", 0),
    ],
)
def test_death_saves_decide_a_dying_character(faces, state, hit_points):
    character = hero(HP=[20, 0])
    for face in faces:
        assert roll_death_save(SRD, character, scripted(face))[1] == face
    assert (tracking.vitality(character), character["HP"][1]) == (state, hit_points)


def test_damage_sets_a_stable_character_dying_again_and_healing_wipes_the_saves():
    character = hero(HP=[20, 0])
    tracking.stabilise(character)
    tracking.take_damage(character, 1, critical=True)
    assert character["DeathSaves"] == [0, 2]
    assert (tracking.heal(character, 50), character["DeathSaves"]) == (20, [0, 0])


def test_the_dead_must_be_brought_back_before_they_heal():
    character = hero(HP=[20, 0], Dead=True)
    with pytest.raises(Refusal, match="dead"):
        tracking.heal(character, 5)
    tracking.revive(character)
    assert (tracking.vitality(character), character["HP"]) == ("up", [20, 1])


def test_damage_calls_for_a_concentration_save_until_the_character_drops():
    character = hero(HP=[40, 40])
    tracking.concentrate(SRD, character, "bless")
    assert [tracking.take_damage(character, damage) for damage in (3, 25, 12)] == [10, 12, None]
    assert character["Concentration"] == ""


def test_being_stunned_ends_concentration():
    character = hero(Concentration="bless")
    tracking.set_conditions(SRD, character, ["stunned", "blinded", "stunned"])
    assert (character["Conditions"], character["Concentration"]) == (["blinded", "stunned"], "")


def test_uses_are_spent_and_restored_within_their_pool():
    wizard = hero("human", "wizard")
    tracking.spend_use(SRD, wizard, "slot 1", 2)
    with pytest.raises(Refusal, match="none left"):
        tracking.spend_use(SRD, wizard, "slot 1")
    tracking.restore_use(SRD, wizard, "slot 1", 5)
    assert (tracking.uses_left(SRD, wizard, "slot 1"), wizard["Spent"]) == (2, {})


def test_an_unlimited_pool_never_runs_down():
    barbarian = hero("human", "barbarian", 20)
    tracking.spend_use(SRD, barbarian, "rage")
    assert barbarian["Spent"] == {}


def test_coins_notes_and_extras_are_written_down():
    character = hero()
    tracking.change_purse(character, -9_570)
    tracking.write_notes(character, "Owes the miller.")
    tracking.add_extra(character, "spell", "Hex", "From another book.")
    tracking.add_extra(character, "feature", " Alert ", "")
    tracking.remove_extra(character, 0)
    assert (character["Purse"], character["Notes"]) == (430, "Owes the miller.")
    assert character["Extras"] == [{"kind": "feature", "name": "Alert", "text": ""}]


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        (tracking.take_damage, (-1,)),
        (tracking.heal, (0,)),
        (tracking.gain_temporary_hit_points, (1000,)),
        (tracking.death_save, (10,)),
        (tracking.revive, ()),
        (partial(tracking.spend_use, SRD), ("ki",)),
        (partial(tracking.spend_use, SRD), ("second wind", -1)),
        (partial(tracking.set_conditions, SRD), (["sleepy"],)),
        (partial(tracking.set_conditions, SRD), (["exhaustion 1", "exhaustion 2"],)),
        (partial(tracking.concentrate, SRD), ("x" * 61,)),
        (tracking.change_purse, (-10_001,)),
        (tracking.change_purse, (10**12,)),
        (tracking.write_notes, ("x" * 5001,)),
        (tracking.add_extra, ("pet", "Owl", "")),
        (tracking.add_extra, ("spell", " ", "")),
        (tracking.add_extra, ("spell", "Hex", "x" * 1001)),
        (tracking.remove_extra, (-1,)),
    ],
)
def test_a_refused_action_changes_nothing(action, arguments):
    character = hero()
    with pytest.raises(Refusal):
        action(character, *arguments)
    assert character == hero()


ACTIONS = st.sampled_from(
    [
        tracking.take_damage,
        tracking.heal,
        tracking.gain_temporary_hit_points,
        tracking.death_save,
        lambda character, _: long_rest(SRD, character, seeded()),
    ]
)


@given(st.lists(st.tuples(ACTIONS, st.integers(-1, 30)), max_size=20))
def test_no_run_of_actions_takes_a_character_out_of_bounds(actions):
    character = hero()
    for action, amount in actions:
        before = deepcopy(character)
        try:
            action(character, amount)
        except Refusal:
            assert character == before
        assert 0 <= character["HP"][1] <= character["HP"][0] == 20
        assert all(0 <= saves <= 3 for saves in character["DeathSaves"])
        assert not character["HP"][1] or (character["DeathSaves"], character["Dead"]) == (
            [0, 0],
            False,
        )
