"""A study's report agrees with the fights behind it, and a day carries their cost along."""

import pickle
from dataclasses import replace
from itertools import pairwise

import pytest
from msgspec import structs

from app.estimates import batch_roller, play_study, seeded_roller
from app.rules.content import SRD
from app.rules.core.fight import FOES, PARTY
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import PartyCreature, party_hero
from app.rules.engine.events import DamageTaken, Dropped
from app.rules.lab.between import after_battle, after_short_rest
from app.rules.lab.rating import played_difficulty, rating
from app.rules.lab.report import Report
from app.rules.lab.stand_ins import USUAL_CLASSES, stand_in
from app.rules.lab.study import MAX_ENCOUNTERS, Encounter, Study
from app.rules.lab.unplayed import not_played
from app.rules.schema.actions import Trait
from tests.scripted import scripted


def party_of(level, *classes):
    return tuple(party_hero(SRD, stand_in(SRD, name, level)) for name in classes)


def study_of(party, *encounters, compendium=SRD):
    return Study(party, compendium, tuple(Encounter(*each) for each in encounters), seeded_roller)


def test_a_report_counts_what_happened_in_its_fights():
    study = study_of(party_of(1, "fighter", "rogue"), [("orc", "orc")])
    reports = [study.play(0, 1, batch_roller(1, batch)) for batch in range(30)]
    for report in reports:
        (played,) = study.replay(report.typical_seed, ["A", "B"])
        battle, events = played.battle, [event for each in played.rounds for event in each]
        assert (report.wins, report.wipes) == (battle.outcome == "won", battle.outcome == "lost")
        assert report.rounds == battle.round
        for hero in battle.heroes:
            fell = any(isinstance(event, Dropped) and event.target is hero for event in events)
            assert report.member(hero.index).died == (hero.dead or report.wipes)
            assert report.member(hero.index).dropped == (fell or hero.dead or report.wipes)
        dealt = sum(amount for source, amount in report.damage.items() if source.side == PARTY)
        assert dealt == sum(foe.max_hp - foe.hp for foe in battle.sides[FOES])
        hurt = {e.actor.side for e in events if isinstance(e, DamageTaken) and e.total}
        assert {source.side for source in +report.damage} == hurt
    total = sum(reports[1:], reports[0])
    assert 0 < total.wins < total.fights == 30
    assert total == sum(reports[-2::-1], reports[-1])
    assert total.hp_left.total() == total.slots_left.total() == total.fights - total.wipes
    assert {source.who for source in total.damage} == {0, 1, "orc"}
    assert (FOES, "orc", "greataxe") in total.damage
    assert study.replay(total.worst_seed, [])[0].battle.outcome == "lost"


def test_in_a_wipe_everyone_drops_and_dies():
    party = (*party_of(1, "wizard"), PartyCreature(SRD, "guard", 11))
    report = play_study(study_of(party, [("troll",) * 3]), 5, seed=1)
    assert (report.wipe, report.any_death, report.draw) == (1, 1, 0)
    assert report.member(0)[:2] == report.member(1)[:2] == (1, 1)
    assert played_difficulty(report) == "beyond high"


def test_a_report_survives_the_trip_between_processes():
    report = play_study(study_of(party_of(1, "fighter"), [("rat",)], [("rat",)]), 2, seed=1)
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_day_carries_wounds_slots_and_the_dead():
    study = study_of(party_of(2, "cleric", "wizard", "fighter"), *[[("ogre",)]] * 3)
    fewer = 0
    for seed in range(25):
        day = study.replay(seed, ["A", "B", "C"])
        for before, after in pairwise(day):
            living = [hero for hero in before.battle.heroes if not hero.dead]
            assert [hero.name for hero in after.battle.heroes] == [hero.name for hero in living]
            assert after.starting_hp[:-1] == [max(1, hero.hp) for hero in living]
            for was, now in zip(living, after.battle.heroes, strict=True):
                assert now.uses_left.get("slot 1", 0) <= was.uses_left.get("slot 1", 0)
            fewer += len(living) < 3
    assert fewer


@pytest.mark.slow
def test_each_encounter_counts_the_days_that_reached_it():
    party, ogres = party_of(3, "fighter", "rogue"), ("ogre",)
    tired = play_study(study_of(party, *[[ogres]] * 3), 60, seed=1)
    rested = play_study(study_of(party, [ogres], *[[ogres, True]] * 2), 60, seed=1)
    first, second, third = tired.encounters
    assert (first.fights, second.fights, third.fights) == (60, first.wins, second.wins)
    assert tired.wins == third.wins < rested.wins
    assert tired.wipes == first.wipes + second.wipes + third.wipes


def test_a_short_rest_spends_hit_dice_and_brings_back_what_it_should():
    wizard, warlock = party_of(4, "wizard", "warlock")
    maximum = wizard.hp[0]
    tired = replace(wizard, hp=(maximum, maximum - 7, 0), spent=(("slot 2", 3),))
    rested = after_short_rest(tired, scripted(1))
    assert dict(rested.spent) == {"arcane recovery": 1, "hit dice": 1, "slot 2": 2}
    assert maximum - 7 < rested.hp[1] < maximum
    assert (rested.build, rested.supplies) == (wizard.build, wizard.supplies)
    assert after_short_rest(replace(warlock, spent=(("slot 2", 2),)), scripted()) == warlock


def test_a_fallen_companion_wakes_with_one_hit_point():
    guard = PartyCreature(SRD, "guard", 0)
    assert after_battle(guard, guard.to_combatant(0, "")).hp == 1


@pytest.mark.parametrize("encounters", [[], [[()]], [[("rat",)]] * (MAX_ENCOUNTERS + 1)])
def test_a_day_has_limits(encounters):
    with pytest.raises(Refusal):
        study_of(party_of(1, "fighter"), *encounters)


@pytest.mark.parametrize(
    ("kobolds", "difficulty"),
    [(8, "low"), (9, "moderate"), (12, "moderate"), (16, "high"), (17, "beyond high")],
)
def test_the_book_rates_by_the_first_budget_that_covers_the_xp(kobolds, difficulty):
    party = (*party_of(1, *USUAL_CLASSES[:4]), PartyCreature(SRD, "guard", 11))
    assert rating(party, SRD, ["kobold"] * kobolds) == (difficulty, 25 * kobolds, (200, 300, 400))


@pytest.mark.parametrize(
    ("drops", "deaths", "wipes", "difficulty"),
    [(20, 1, 0, "low"), (60, 1, 0, "moderate"), (90, 30, 9, "high"), (90, 40, 30, "beyond high")],
)
def test_our_rating_follows_the_risks(drops, deaths, wipes, difficulty):
    report = Report(fights=100, with_a_drop=drops, with_a_death=deaths, wipes=wipes)
    assert played_difficulty(report) == difficulty


def test_not_played_lists_only_what_would_matter():
    traits = (Trait("gaze", "Turns to salt."), Trait("nose", "Smells well.", noncombat=True))
    own = SRD.with_rows([structs.replace(SRD.monsters["rat"], traits=traits)])
    assert not_played(study_of(party_of(1, "fighter"), [("rat",)], compendium=own))["rat"] == [
        "gaze"
    ]


def test_a_stand_in_is_a_fresh_copy():
    stand_in(SRD, "cleric", 7)["HP"][1] = 0
    assert stand_in(SRD, "cleric", 7)["HP"][1] > 0
