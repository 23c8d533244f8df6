"""The rules' speed, beside two other libraries doing the same work."""

import asyncio
import json
import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import dnd5e_engine
import icepool

from app.estimates import Plan, seeded_roller
from app.estimates.orders import order_for
from app.estimates.pool import Pool
from app.rules import duel_odds
from app.rules.builder.creation import quick_character
from app.rules.classic import odds
from app.rules.content import SRD
from app.rules.core.roller import FastRoller
from app.rules.encounters.lineup import lineup_of, party_hero
from app.rules.encounters.simulation import estimate, simulate_fights
from app.rules.lab.stand_ins import USUAL_CLASSES, stand_in
from app.rules.lab.study import Encounter, Study
from tests import compiled
from tests.bench.table import SpeedRow
from tests.scripted import cases

REPEATS = 5
OUR_FIGHTS = 5000
THEIR_FIGHTS = 150
PARTY_FIGHTS = 1000
DRAGON_AND_KOBOLDS = ("young green dragon", *["kobold"] * 6)


class Speed(NamedTuple):
    rate: float
    win: float

    def __str__(self):
        return f"{self.rate:,.0f} a second, {self.win:.0%} won"


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def cold_odds(one, two):
    for function in vars(odds).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()
    return duel_odds(one, two)


def icepool_odds(one, two):
    """Solve the duel as a Markov chain over both fighters' hit points."""

    def damage(attacker, victim):
        die = icepool.d(SRD.classes[attacker["Class"]].hit_die)
        return (icepool.d20 > victim["Dexterity"]).if_else(die, 0)

    def play_round(state, first, mine, theirs):
        me, them = state
        if not me or not them:
            return state
        me, them = max(0, me - theirs), max(0, them - mine)
        if not me and not them:
            return (state[0], 0) if first else (0, state[1])
        return me, them

    start = icepool.Die([(one["HP"][1], two["HP"][1])])
    end = start.map(
        play_round, icepool.coin(1, 2), damage(one, two), damage(two, one), repeat="inf", star=False
    )
    return float(end.marginals[1].probability(0))


def our_fights(number):
    lineup = lineup_of(SRD, quick_character(SRD, "Aka", "human", "fighter"), None, ["goblin"])
    return estimate(simulate_fights(lineup, number, FastRoller(random.Random(1).random))).win


async def their_fight(seed):
    """Play one fight in dnd5e-engine's fastest set-up: no class, equipment or monster template."""
    dice = random.Random(seed)
    fighter = dnd5e_engine.PartyMemberSpec(
        entity_id="char:aka",
        name="Aka",
        strength=16,
        hp_current=12,
        hp_max=12,
        ac=18,
        attack_bonus=5,
        initiative=dice.randint(1, 20) + 1,
        zone_id=dnd5e_engine.cell_id(0, 0),
    )
    goblin = dnd5e_engine.EncounterMemberSpec(
        entity_id="mon:goblin",
        entity_type="Monster",
        name="Goblin",
        hp_current=7,
        hp_max=7,
        ac=15,
        attack_bonus=4,
        damage_dice="1d6+2",
        damage_type="slashing",
        initiative=dice.randint(1, 20) + 2,
        zone_id=dnd5e_engine.cell_id(1, 0),
    )
    grid = dnd5e_engine.GridScene(width=2, height=1)
    started = await dnd5e_engine.start_combat(
        session_id=str(seed), party=[fighter], encounter=[goblin], grid_scene=grid, rng_seed=seed
    )
    attack = dnd5e_engine.PlayerIntent(
        intent_type="attack", target_id="mon:goblin", weapon_id="longsword"
    )
    for _ in range(200):
        live = dnd5e_engine.get_live(started.handle)
        if live.ended or min(live.tracked_hp.values()) <= 0:
            break
        if live.initiative[live.current_turn_index].entity_id == "mon:goblin":
            await dnd5e_engine.advance_monster_turn(started.handle)
        else:
            intent = (
                attack
                if live.turn.attacks_remaining
                else dnd5e_engine.PlayerIntent(intent_type="pass")
            )
            await dnd5e_engine.submit_player_intent(
                started.handle, actor_id="char:aka", intent=intent
            )
    await dnd5e_engine.end_combat(started.handle)
    return live.tracked_hp["mon:goblin"] <= 0


def their_fights(number):
    async def play():
        return sum([await their_fight(seed) for seed in range(number)]) / number

    return asyncio.run(play())


def rows():
    """Yield the rows for duel odds and for simulated fights."""
    case = cases("duels.json")[0]
    ours = median(timed(cold_odds, case["one"], case["two"])[0] for _ in range(REPEATS))
    theirs, answer = timed(icepool_odds, case["one"], case["two"])
    assert abs(answer - case["win"]) < 1e-9, "icepool solved another chain"
    figures = f"{ours * 1000:.2f} ms", f"icepool {icepool.__version__}, {theirs:.2f} s"
    yield SpeedRow("`duel_odds`, cold", *figures, f"{theirs / ours:,.0f}", "at least 100")

    yield from fight_rows()
    if (compiled.FOLDER / "app").exists():
        yield from compiled_fight_rows()


def compiled_fight_rows():
    """Measure the fights again, peer and all, in a process that imports the compiled engine."""
    paths = os.pathsep.join((str(compiled.FOLDER), str(Path.cwd())))
    command = (sys.executable, "-P", "-m", __name__)
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": paths})
    return [SpeedRow(f"{work}, compiled", *rest) for work, *rest in json.loads(output)]


def fight_rows():
    """Measure the peer, one core and two in turn, so that all meet the same drift."""
    party = tuple(party_hero(SRD, stand_in(SRD, name, 7)) for name in USUAL_CLASSES[:4])
    dragon = Study(party, SRD, (Encounter(DRAGON_AND_KOBOLDS),), seeded_roller)
    with closing(Pool(1, low_priority=False)) as one, closing(Pool(2, low_priority=False)) as two:
        runs = [
            (
                fights_a_second(our_fights, OUR_FIGHTS),
                fights_a_second(their_fights, THEIR_FIGHTS),
                on_a_pool(one, dragon, seed),
                on_a_pool(two, dragon, seed),
            )
            for seed in range(1 + REPEATS)
        ]
    # The first run starts the processes and fills the caches.
    ours, theirs, one_core, two_cores = (
        Speed(median(run.rate for run in column), mean(run.win for run in column))
        for column in zip(*runs[1:], strict=True)
    )
    peer = f"dnd5e-engine, {theirs}"
    ratio = f"{ours.rate / theirs.rate:.0f}"
    yield SpeedRow("Fighter against goblin, one core", str(ours), peer, ratio, "at least 70")
    work = "Four level 7 heroes against a young green dragon and six kobolds, two cores"
    yield SpeedRow(work, str(two_cores), peer, f"{two_cores.rate / theirs.rate:.2f}", "at least 3")
    ratio = f"{two_cores.rate / one_core.rate:.2f}"
    baseline = f"one core, {one_core}"
    yield SpeedRow(
        "The same, two cores against one", str(two_cores), baseline, ratio, "at least 1.7"
    )


def fights_a_second(play, fights):
    seconds, win = timed(play, fights)
    return Speed(fights / seconds, win)


def on_a_pool(pool, study, seed):
    """Time the lab's whole work by the clock: packing, playing, tallying and adding up."""
    start = time.perf_counter()
    *_, last = pool.follow(order_for(study, Plan(PARTY_FIGHTS, seed)))
    return Speed(last.total.fights / (time.perf_counter() - start), last.total.win)


if __name__ == "__main__":
    assert compiled.is_compiled(), "compiled_fight_rows runs this, on the compiled engine"
    print(json.dumps(list(fight_rows())))
