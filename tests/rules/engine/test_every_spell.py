"""Every spell is cast, from its lowest and its highest slot, and goes through a snapshot."""

import msgspec
import pytest

from app.narration.battle import narrate_round
from app.rules.content import SRD
from app.rules.core.caching import BUDGET
from app.rules.core.fight import play_round
from app.rules.encounters.snapshot import restore_fighters, snapshot_of
from app.rules.engine.effects import resolve_action
from app.rules.engine.mechanics import RULES
from app.rules.engine.orders import aimed_at
from tests.rules.engine.spellcasting import caster, dummy, lineup_with
from tests.rules.engine.staging import apply_events, context_of
from tests.scripted import seeded

ROUNDS = 3
FOES = (dummy(scores=(1,) * 6), dummy("hound", scores=(1,) * 6, creature_type="beast"))


def reloaded(lineup, battle):
    saved = msgspec.json.decode(msgspec.json.encode([*map(snapshot_of, battle.fighters)]))
    copy = lineup.to_battle()
    restore_fighters(lineup, copy, saved)
    return copy


def state_of(battle):
    return [
        (
            (fighter.hp, fighter.max_hp, fighter.temporary_hp, fighter.out, fighter.uses_left),
            [(active.condition.key, active.rounds) for active in fighter.conditions],
            # Rows are equal only to themselves, and a full cache makes them anew.
            msgspec.json.encode([fighter.stats.actions, fighter.stats.bonus_actions]),
        )
        for fighter in battle.fighters
    ]


def cast_and_fight_on(lineup, action):
    battle, roller = lineup.to_battle(), seeded()
    mage, hero, foe, hound = battle.fighters
    target = foe if foe.stats.is_affected_by(action.effects[-1]) else hound
    context = context_of(battle, roller, mage, aimed_at(action, mage, target, hero))
    events = apply_events(battle, resolve_action(action, context))
    for _ in range(ROUNDS):
        BUDGET.clear()
        assert state_of(reloaded(lineup, battle)) == state_of(battle)
        events += [] if battle.outcome else play_round(battle, RULES, roller)
    return events


@pytest.mark.slow
@pytest.mark.parametrize("name", [spell.name for spell in SRD.spells.values() if spell.actions])
def test_a_spell_survives_a_snapshot_and_is_told(name):
    lineup = lineup_with(caster(name), *FOES)
    actions = lineup.to_battle().fighters[0].profile.actions
    castings = [action for action in actions if action.kind == "spell"]
    for action in dict.fromkeys([castings[0], castings[-1]]):
        lines = narrate_round(cast_and_fight_on(lineup, action), 1)
        assert all(line["text"] and "{" not in line["text"] for line in lines)
