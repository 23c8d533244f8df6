"""A party's practice battle, saved and loaded between rounds."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from app.rules.adventure import practice
from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.core.roller import Roller
from app.rules.engine.mechanics import RULES
from tests.routes.practising import members


def stored(saved):
    return msgspec.json.decode(msgspec.json.encode(saved))


def state_of(battle):
    return [
        (
            fighter.hp,
            fighter.dead,
            fighter.death_saves,
            fighter.uses_left,
            fighter.stats.armor_class,
        )
        for fighter in battle.fighters
    ]


@pytest.mark.parametrize("seed", range(4))
def test_saving_between_rounds_changes_nothing(seed):
    party = [*members(level=7), practice.Member("Rex", SRD, None, "mastiff")]
    saved = practice.start(SRD, party, ["young green dragon"] * 2 + ["kobold"] * 6, "weakest")
    unbroken, dice, same_dice = practice.battle_of(SRD, saved), Random(seed), Random(seed)
    while not unbroken.outcome:
        play_round(unbroken, RULES, Roller(dice))
        saved = stored(saved)
        practice.play(SRD, saved, Roller(same_dice))
        assert state_of(practice.battle_of(SRD, saved)) == state_of(unbroken)
    assert saved["outcome"] == unbroken.outcome


def test_two_players_wolves_never_meet_and_unused_rows_are_left_out():
    def with_wolf(armor_class):
        wolf = replace(SRD.monsters["wolf"], name="my wolf", armor_class=armor_class)
        return SRD.with_rows([wolf, replace(wolf, name="secret")])

    party = [*members(["rogue"]), practice.Member("Rex", with_wolf(5), None, "my wolf")]
    saved = stored(practice.start(with_wolf(19), party, ["my wolf"], "spread"))
    _, ours, theirs = practice.battle_of(SRD, saved).fighters
    assert (ours.stats.armor_class, theirs.stats.armor_class) == (5, 19)
    assert "secret" not in str(saved)
