"""How much chance to win does the suggested move give up?

    python -m tests.bench.regret [--positions 300] [--effort 1] [--seed 2] [--workers 2]

A position is a hero's choice in a real fight, of a matchup in doubt (see matchups.py), from which
the suggestion both wins and loses. The open moves are played out to the end, by the tactics, and
the worse half is dropped again and again. The last one left meets the suggestion on fresh dice,
for as long as it takes to tell whether it is over 10 points better.
"""

import argparse
import math
import random
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, product
from statistics import mean, stdev

from app.rules.core.dice import FastRoller
from app.rules.core.fight import PARTY, play_round
from app.rules.core.refusal import Refusal
from app.rules.engine.mechanics import RULES, TACTICS
from app.rules.engine.orders import available_actions, check_orders
from app.rules.engine.state import Battle, Orders
from tests.bench.matchups import PARTY_SIZES, lineup_for, matchup_in_doubt
from tests.bench.table import print_table

POSITIONS_PER_MATCHUP = 3
# A matchup whose fights give too few positions in doubt is replaced after this many.
FIGHTS_PER_MATCHUP = 8
SCREENING_PLAYOUTS = 8
# At an effort of 1, for a party of four. A smaller party's fights are quicker, and get more.
SEARCH_PLAYOUTS = 240
FRESH_PLAYOUTS = 40
MAX_MOVES = 32
BIG_LOSS = 0.10
# Fresh playouts are added until a loss is this many standard errors from BIG_LOSS, either way.
SURE = 1.3
MIN_REPLAYS, MAX_REPLAYS, REPLAYS_PER_LOOK = 20, 240, 10
# In the search, a playout also scores for the hit points left, which tells moves apart sooner.
MARGIN_WEIGHT = 0.5


@dataclass
class Position:
    """A battle as a round opens or a turn starts, and the hero who is about to choose."""

    battle: Battle
    turn: int | None  # the place in the order, or None as the round opens
    dice: int  # the seed of what is rolled before the choice
    hero: int
    suggestion: Orders
    moves: list[Orders]


@dataclass
class Verdict:
    """Plain figures, since a compiled battle cannot be sent from one process to another."""

    level: int
    party_size: int
    round: int
    description: str
    tried_all: bool
    playouts: int  # of the search
    loss: float = 0.0  # at the first look, which no result selected, so its mean is fair
    close_loss: float = 0.0  # with all the replays that it took to tell it from BIG_LOSS
    replays: int = 0


class Playout:
    """Rules and tactics that seed each turn's dice, so that two moves meet the same luck."""

    def __init__(self, dice):
        self.dice, self.source = dice, random.Random()
        self.roller = FastRoller(self.source.random)
        self.rules = replace(RULES, tactics=self)
        self.plan_legendary = TACTICS.plan_legendary
        self.plan = TACTICS.plan
        self.resume_at = None

    def seed(self, battle, step):
        self.source.seed((self.dice * 64 + battle.round) * 64 + step)

    def open_round(self, battle, roller):
        if self.resume_at is not None:
            return iter(())
        self.seed(battle, 63)
        return self.rules.open_round(battle, roller)

    def take_turn(self, battle, fighter, roller):
        if self.resume_at is not None and fighter is not battle.order[self.resume_at]:
            return iter(())
        self.resume_at = None
        self.seed(battle, fighter.index)
        return self.rules.take_turn(battle, fighter, roller)

    def close_round(self, battle, roller):
        self.seed(battle, 61)
        return self.rules.close_round(battle, roller)

    def finish(self, battle):
        while not battle.outcome:
            play_round(battle, self, self.roller)


class Recorder(Playout):
    """Plays a fight, and notes each choice that a hero makes."""

    def __init__(self, dice):
        super().__init__(dice)
        self.plan, self.choices, self.start = self.record, [], None

    def open_round(self, battle, roller):
        self.start = battle.copy(), None
        return super().open_round(battle, roller)

    def take_turn(self, battle, fighter, roller):
        self.start = battle.copy(), battle.order.index(fighter)
        return super().take_turn(battle, fighter, roller)

    def record(self, battle, actor, round_number, target=None, **when):
        orders = TACTICS.plan(battle, actor, round_number, target, **when)
        if actor.is_hero and actor.stats.can_act:
            self.choices.append((*self.start, actor.index, orders, battle.copy()))
        return orders


class Trial(Playout):
    """Plays on from a position, with a given move and then with new dice."""

    def __init__(self, position, move, dice):
        super().__init__(position.dice)
        self.position, self.move, self.new_dice = position, move, dice
        self.plan, self.resume_at = self.force, position.turn

    def force(self, battle, actor, round_number, target=None, **when):
        if actor.index != self.position.hero:
            return TACTICS.plan(battle, actor, round_number, target, **when)
        self.plan, self.dice = TACTICS.plan, self.new_dice
        self.seed(battle, 62)
        return self.move


def play_out(position, move, dice):
    """Return whether the move wins on these dice, and its lead in the share of hit points."""
    battle = position.battle.copy()
    battle.round -= 1
    Trial(position, move, dice).finish(battle)
    ours, theirs = (
        sum(it.hp for it in side) / sum(it.max_hp for it in side) for side in battle.sides
    )
    return battle.outcome == "won", ours - theirs


def open_moves(battle, hero):
    """Return each legal set of orders. Of foes who are alike in all ways, one stands for all."""
    before = battle.copy()
    before.round -= 1  # Orders are checked for the coming round.
    hero = before.fighters[hero]
    foes = list({(it.stats, it.hp): it.index for it in reversed(before.foes_of(hero))}.values())
    friends = [ally.index for ally in before.sides[PARTY]]
    actions, bonuses = (
        available_actions(rows.values(), hero, before, battle.round)
        for rows in (hero.stats.actions, hero.stats.bonus_actions)
    )
    moves = []
    for action, bonus in product(actions, [None, *bonuses]):
        aims = {action.aim, bonus and bonus.aim}
        for foe, friend in product(
            foes if "foe" in aims else foes[:1], friends if "ally" in aims else [hero.index]
        ):
            orders = Orders(action.name, bonus.name if bonus else "", foe, friend)
            with suppress(Refusal):
                check_orders(orders, hero, before)
                moves += [orders] * (action.name != "flee")
    return moves


def shortlist(moves, suggestion, limit, rng):
    """Return all the moves if they are few, and else a sample that is spread over the actions.

    Each spell or weapon comes up once before any comes up again. Moves that keep most of the
    suggestion go first, since a move that is changed in all its parts is seldom a good one.
    """

    def changes(move):
        return sum(ours != theirs for ours, theirs in zip(move, suggestion, strict=True))

    groups = {}
    for move in sorted(rng.sample(moves, len(moves)), key=changes):
        if move.action != suggestion.action:
            key = move.action.split(" (")[0]
        else:
            key = move.bonus.split(" (")[0], move.target if move.bonus == suggestion.bonus else None
        groups.setdefault(key, []).append(move)
    ranked = sorted(
        ((place, rng.random(), move) for it in groups.values() for place, move in enumerate(it))
    )
    return [move for _, _, move in ranked if move != suggestion][:limit]


def sample_position(lineup, rng, opening):
    """Return a choice from a new fight that is still in doubt, or None if it has none."""
    recorder = Recorder(rng.getrandbits(40))
    recorder.finish(lineup.to_battle())
    choices = [it for it in recorder.choices if opening or it[0].round > 1]
    choices = rng.sample(choices, min(4, len(choices)))
    for start, turn, hero, suggestion, at_choice in choices:
        position = Position(start, turn, recorder.dice, hero, suggestion, [])
        seeds = (rng.getrandbits(40) for _ in range(SCREENING_PLAYOUTS))
        if 0 < sum(play_out(position, suggestion, it)[0] for it in seeds) < SCREENING_PLAYOUTS:
            position.moves = open_moves(at_choice, hero)
            return position
    return None


def search(position, effort, rng):
    """Return the best move by successive halving, and the scores. The suggestion stays in."""
    rivals = shortlist(position.moves, position.suggestion, int(MAX_MOVES * effort**0.5), rng)
    scores = {move: [] for move in (position.suggestion, *rivals)}
    stages, first_seed = max(1, math.ceil(math.log2(len(scores)))), rng.getrandbits(40)
    for _ in range(stages):
        each = max(2, int(SEARCH_PLAYOUTS * effort / stages / (len(rivals) + 1)))
        for move in (position.suggestion, *rivals):
            seeds = range(first_seed + len(scores[move]), first_seed + len(scores[move]) + each)
            results = [play_out(position, move, dice) for dice in seeds]
            scores[move] += [won + MARGIN_WEIGHT * margin for won, margin in results]
        rivals.sort(key=lambda move: -mean(scores[move]))
        del rivals[math.ceil(len(rivals) / 2) :]
    return max((position.suggestion, *rivals), key=lambda move: mean(scores[move])), scores


def fresh_losses(position, best, playouts, rng):
    """Return, for each new set of dice, 1 if only the best move wins, -1 if only the suggestion."""
    seeds = [rng.getrandbits(40) for _ in range(int(playouts))]
    return [
        play_out(position, best, dice)[0] - play_out(position, position.suggestion, dice)[0]
        for dice in seeds
    ]


def is_settled(losses):
    """Return whether the mean loss is clearly over BIG_LOSS or clearly under it."""
    # One made-up loss and gain keep a short run of ties from looking certain.
    error = stdev([*losses, 1, -1]) / math.sqrt(len(losses))
    return len(losses) >= MIN_REPLAYS and abs(mean(losses) - BIG_LOSS) > SURE * error


def judge(position, level, effort, rng):
    battle = position.battle
    effort *= 4 / len(battle.sides[PARTY])
    best, scores = search(position, effort, rng)
    verdict = Verdict(
        level,
        len(battle.sides[PARTY]),
        battle.round,
        describe(position, best),
        tried_all=set(position.moves) <= scores.keys(),
        playouts=sum(map(len, scores.values())),
    )
    if best == position.suggestion:
        return verdict
    losses = fresh_losses(position, best, max(1, FRESH_PLAYOUTS * effort), rng)
    first_look = mean(losses)
    while len(losses) < MAX_REPLAYS and not is_settled(losses):
        losses += fresh_losses(position, best, REPLAYS_PER_LOOK, rng)
    return replace(verdict, loss=first_look, close_loss=mean(losses), replays=len(losses))


def judge_matchup(number, seed, effort):
    """Return the verdicts on one matchup's positions. They depend on nothing but the arguments."""
    rng, level = random.Random(f"{seed} {number}"), number % 20 + 1
    size, verdicts = PARTY_SIZES[number % len(PARTY_SIZES)], []
    for attempt in count():
        if len(verdicts) == POSITIONS_PER_MATCHUP:
            break
        if attempt % FIGHTS_PER_MATCHUP == 0:
            lineup = lineup_for(*matchup_in_doubt(rng, level, size))
        # Every fight of a matchup has the same first round to plan, so that is taken only once.
        opening = all(it.round > 1 for it in verdicts)
        if position := sample_position(lineup, rng, opening):
            verdicts.append(judge(position, level, effort, rng))
    return verdicts


def describe(position, best):
    fighters = ", ".join(
        f"{it.index}{'*' * (it.index == position.hero)} {it.profile.kind} {it.hp}/{it.max_hp}"
        + "".join(f" {condition.name}" for condition in it.stats.conditions)
        for it in position.battle.fighters
        if not it.dead
    )
    return (
        f"round {position.battle.round}, {position.battle.targeting}: {fighters}\n"
        f"    suggested {position.suggestion[:]}, best {best[:]}"
    )


def summary(name, verdicts):
    losses = [100 * verdict.loss for verdict in verdicts]
    big = sum(verdict.close_loss > BIG_LOSS for verdict in verdicts)
    margin = 1.96 * stdev(losses) / math.sqrt(len(losses))
    return name, len(losses), f"{mean(losses):.1f} ± {margin:.1f}", f"{big / len(losses):.1%}"


def report(verdicts, worst):
    groups = {"All": verdicts}
    for low, high in ((1, 1), (2, 3), (4, 8)):
        sizes = range(low, high + 1)
        chosen = [it for it in verdicts if it.party_size in sizes]
        groups[f"Parties of {low} to {high}" if high > low else "Lone heroes"] = chosen
    for low, high in ((1, 5), (6, 12), (13, 20)):
        groups[f"Levels {low} to {high}"] = [it for it in verdicts if low <= it.level <= high]
    rows = (summary(name, group) for name, group in groups.items() if len(group) > 1)
    print_table(("Positions", "Number", "Mean loss, in points", "Over 10 points"), rows)
    whole = mean(it.tried_all for it in verdicts)
    playouts = mean(it.playouts for it in verdicts)
    print(f"Every open move was tried in {whole:.0%}. A search took {playouts:.0f} playouts.")
    over, under = (mean(sign * it.loss > BIG_LOSS for it in verdicts) for sign in (1, -1))
    unsure = mean(it.replays >= MAX_REPLAYS for it in verdicts)
    print(f"At the first look, {over:.1%} lost over 10 points and {under:.1%} gained as much.")
    print(f"After {MAX_REPLAYS} replays, {unsure:.1%} were still too near to 10 points to tell.\n")
    for verdict in sorted(verdicts, key=lambda it: -it.close_loss)[:worst]:
        print(f"{verdict.close_loss:.0%} at level {verdict.level}, {verdict.description}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--effort", type=float, default=1, help="multiplies the playouts")
    parser.add_argument("--seed", type=int, default=2, help="the tactics were tuned on others")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--worst", type=int, default=5, help="how many positions to show")
    options = parser.parse_args()
    work = partial(judge_matchup, seed=options.seed, effort=options.effort)
    numbers = range(math.ceil(options.positions / POSITIONS_PER_MATCHUP))
    with ProcessPoolExecutor(options.workers) as pool:
        verdicts = [verdict for batch in pool.map(work, numbers) for verdict in batch]
    report(verdicts, options.worst)


if __name__ == "__main__":
    main()
