"""The rules' speed, beside two other libraries doing the same work.

python -m tests.bench.engine
"""

import asyncio
import random
import time
from statistics import median

import dnd5e_engine as other
import icepool

from app.rules import duel_odds
from app.rules.builder.creation import quick_hero
from app.rules.classic import odds
from app.rules.content.srd51.classes import CLASSES
from app.rules.core.dice import FastRoller
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.simulation import estimate, simulate_fights
from tests.scripted import cases

REPEATS = 5


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def cold_odds(one, two):
    for cached in (odds._odds, odds._attack_odds, odds._hits_needed):
        cached.cache_clear()
    return duel_odds(one, two)


def icepool_odds(one, two):
    """Solve the chain of both current hit points, a round at a time, to absorption."""

    def blow(attacker, victim):
        die = icepool.d(CLASSES[attacker["Class"]].hit_die)
        return (icepool.d20 > victim["Dexterity"]).if_else(die, 0)

    def a_round(state, first, mine, theirs):
        me, them = state
        if not me or not them:
            return state
        me, them = max(0, me - theirs), max(0, them - mine)
        if not me and not them:
            return (state[0], 0) if first else (0, state[1])
        return me, them

    start = icepool.Die([(one["HP"][1], two["HP"][1])])
    end = start.map(
        a_round, icepool.coin(1, 2), blow(one, two), blow(two, one), repeat="inf", star=False
    )
    return float(end.marginals[1].probability(0))


def our_fights(number):
    lineup = lineup_of(quick_hero("Aka", "human", "fighter"), None, ["goblin"])
    return estimate(simulate_fights(lineup, number, FastRoller(random.Random(1).random))).win


async def their_fight(seed):
    dice = random.Random(seed)
    fighter = other.PartyMemberSpec(
        entity_id="char:aka",
        name="Aka",
        class_slug="fighter",
        strength=16,
        hp_current=12,
        hp_max=12,
        ac=18,
        attack_bonus=5,
        equipment=("longsword",),
        initiative=dice.randint(1, 20) + 1,
        zone_id=other.cell_id(0, 0),
    )
    goblin = other.EncounterMemberSpec(
        entity_id="mon:goblin",
        entity_type="Monster",
        name="Goblin",
        hp_current=7,
        hp_max=7,
        ac=15,
        attack_bonus=4,
        monster_template_slug="goblin-warrior",
        initiative=dice.randint(1, 20) + 2,
        zone_id=other.cell_id(1, 0),
    )
    grid = other.GridScene(width=2, height=1)
    started = await other.start_combat(
        session_id=str(seed), party=[fighter], encounter=[goblin], grid_scene=grid, rng_seed=seed
    )
    attack = other.PlayerIntent(intent_type="attack", target_id="mon:goblin", weapon_id="longsword")
    for _ in range(200):
        live = other.get_live(started.handle)
        if live.ended or min(live.tracked_hp.values()) <= 0:
            break
        if live.initiative[live.current_turn_index].entity_id == "mon:goblin":
            await other.advance_monster_turn(started.handle)
        else:
            intent = (
                attack if live.turn.attacks_remaining else other.PlayerIntent(intent_type="pass")
            )
            await other.submit_player_intent(started.handle, actor_id="char:aka", intent=intent)
    await other.end_combat(started.handle)
    return live.tracked_hp["mon:goblin"] <= 0


def their_fights(number):
    async def play():
        return sum([await their_fight(seed) for seed in range(number)]) / number

    return asyncio.run(play())


def rows():
    """Yield each row of the table: the work, the two figures, the ratio and the target."""
    case = cases("duels.json")[0]
    ours = median(timed(cold_odds, case["one"], case["two"])[0] for _ in range(REPEATS))
    theirs, answer = timed(icepool_odds, case["one"], case["two"])
    assert abs(answer - case["win"]) < 1e-9, "icepool solved another chain"
    figures = f"{ours * 1000:.2f} ms", f"icepool {icepool.__version__}, {theirs:.2f} s"
    yield "`duel_odds`, cold", *figures, f"{theirs / ours:,.0f}", "100"

    their_fights(5), our_fights(5)
    runs = [(timed(our_fights, 5000), timed(their_fights, 100)) for _ in range(REPEATS)]
    ours = median(5000 / run[0][0] for run in runs)
    theirs = median(100 / run[1][0] for run in runs)
    (_, our_wins), (_, their_wins) = runs[0]
    figures = (
        f"{ours:,.0f} a second, {our_wins:.0%} won",
        f"dnd5e-engine, {theirs:.0f} a second, {their_wins:.0%} won",
    )
    yield "Fighter against goblin", *figures, f"{ours / theirs:.0f}", "45"


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
