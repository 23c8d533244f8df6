import json
import random
from contextlib import suppress
from functools import partial

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.narration.battle import narrate_round
from app.narration.menus import menu_for
from app.rules.adventure import battles
from app.rules.adventure.hero import Hero
from app.rules.adventure.town import fresh_hireling
from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.core.refusal import Refusal
from app.rules.core.roller import FastRoller
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.simulation import estimate, simulate_fights
from app.rules.engine.events import Dropped
from app.rules.engine.mechanics import RULES
from app.rules.engine.orders import check_orders, is_guard
from app.rules.engine.state import Orders
from app.rules.engine.turns import DRAW_ROUND
from app.rules.schema.actions import Heal
from app.rules.sheet.gear import add_item
from tests.rules.engine.staging import plain, quick
from tests.scripted import at_play, seeded

characters = st.builds(
    quick,
    st.sampled_from(sorted(SRD.classes)),
    st.sampled_from([1, 2, 3, 4, 5, 5, 11, 20]),
    st.sampled_from(sorted(SRD.races)),
)
foes = st.lists(st.sampled_from(sorted(SRD.monsters)), min_size=1, max_size=4)
hirelings = st.none() | st.sampled_from(sorted(SRD.hirelings)).map(partial(fresh_hireling, SRD))


def random_orders(battle, rng):
    """Pick legal orders at random from the page's menus, so that odd moves are played too."""
    hero = battle.fighters[0]
    if not battles.hero_can_act(battle) or rng.random() < 0.3:
        return None
    menu, _ = menu_for(battle, hero)
    actions, bonuses = (
        [name for name in items if name != "flee"] for items in (menu.actions, menu.bonuses)
    )
    action, friends = hero.stats.actions[rng.choice(actions)], battle.sides[0]
    if is_guard(action):
        friends = [ally for ally in friends if ally.hp and ally is not hero]
    target, friend = rng.choice(battle.foes_of(hero)), rng.choice(friends)
    orders = Orders(action.name, rng.choice(["", *bonuses]), target.index, friend.index)
    for attempt in (orders, orders._replace(bonus="")):
        with suppress(Refusal):
            check_orders(attempt, hero, battle)
            return attempt
    # Whether these two can be ordered depends on whom they are aimed at.
    assert action.sight or isinstance(action.effects[0], Heal), "the menu offered an illegal action"
    return None


@given(characters, hirelings, foes, st.integers())
def test_every_fight_ends_and_no_pool_or_hit_point_leaves_its_bounds(hero, hireling, foes, seed):
    battle = lineup_of(SRD, hero, hireling, foes).to_battle()
    roller, rng = seeded(seed), random.Random(seed)
    while not battle.outcome:
        battle.fighters[0].orders = random_orders(battle, rng)
        play_round(battle, RULES, roller)
        assert battle.round <= DRAW_ROUND
        for fighter in battle.fighters:
            assert 0 <= fighter.hp <= fighter.max_hp
            assert min(fighter.temporary_hp, *fighter.uses_left.values(), 0) == 0


@given(characters, hirelings, foes, st.integers(), st.sampled_from(["arena", "practice"]))
def test_a_fight_saved_and_loaded_between_all_rounds_goes_the_same(
    character, hireling, foes, seed, stakes
):
    add_item(SRD, character, "potion of healing", 2)
    unbroken = RULES.announce(lineup_of(SRD, character, hireling, foes).to_battle("Aka"))
    rng = random.Random(seed)
    hero, dice, same_dice = at_play(character), seeded(seed), seeded(seed)
    battles.start(hero, foes, hireling, stakes)
    while not unbroken.outcome:
        orders = unbroken.fighters[0].orders = random_orders(unbroken, rng)
        expected = narrate_round(play_round(unbroken, RULES, dice), 1)
        hero = Hero(SRD, *json.loads(json.dumps([hero.character, hero.adventure])))
        lines = narrate_round(battles.play(hero, same_dice, orders and orders._asdict()), 1)
        assert lines[: len(expected)] == expected
    assert hero.adventure["fight"]["outcome"] == unbroken.outcome
    assert stakes == "arena" or hero.character == character


def exact_win_chance(mine, theirs, my_hp, their_hp, first_strike):
    """Solve a fight of one attack a turn with icepool, given each side's damage in a turn."""

    def turns_to_deal(damage, hp):
        return icepool.map(
            lambda so_far, dealt: (
                so_far if so_far[0] >= hp else (min(hp, so_far[0] + dealt), so_far[1] + 1)
            ),
            (0, 0),
            damage,
            repeat=40,
        ).marginals[1]

    lead = turns_to_deal(theirs, my_hp) - turns_to_deal(mine, their_hp)
    return float(lead.probability(">", 0) + lead.probability(0) * first_strike)


def attack_damage(bonus, armor_class, die, plus):
    def damage(face):
        hit = face > 1 and face + bonus >= armor_class
        return 2 @ die + plus if face == 20 else die + plus if hit else 0

    return icepool.d20.map(damage)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("foe", "bonus", "die", "plus"), [("guard", 3, 6, 1), ("cultist", 3, 6, 1)]
)
def test_plain_weapon_fights_agree_with_icepool(foe, bonus, die, plus):
    """A level 1 ranger has no combat feature. Dropping is a loss, but for a 20 on a death save."""
    hero = plain(Class="ranger", Strength=14, HP=[9, 9], Inventory=["morningstar", "leather armor"])
    monster, lineup = SRD.monsters[foe], lineup_of(SRD, hero, None, [foe])
    roller, fights, wins = FastRoller(random.Random(1).random), 4000, 0
    for _ in range(fights):
        battle = lineup.to_battle()
        while not battle.outcome and battle.fighters[0].hp:
            events = play_round(battle, RULES, roller)
            if any(isinstance(event, Dropped) for event in events):
                break
        else:
            wins += battle.outcome == "won"
    first_strike = (icepool.d20 - icepool.d20).probability(">=", (monster.scores[1] - 10) // 2)
    mine = attack_damage(4, monster.armor_class, icepool.d8, 2)
    theirs = attack_damage(bonus, 11, icepool.d(die), plus)
    exact = exact_win_chance(mine, theirs, 9, monster.hit_points, first_strike)
    assert wins / fights == pytest.approx(exact, abs=0.02)


def test_an_estimate_repeats_from_its_seed_and_stops_at_its_cap_of_turns():
    lineup = lineup_of(SRD, quick("fighter"), None, ["orc"])
    one, two = (estimate(simulate_fights(lineup, 100, seeded(5))) for _ in range(2))
    capped = estimate(simulate_fights(lineup, 100, seeded(5)), max_turns=100)
    assert one == two
    assert capped.fights < one.fights == 100
    assert capped.margin > one.margin
    assert sum(band.share for band in one.bands(12)) == pytest.approx(1)
