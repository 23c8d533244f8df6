"""What a battle's narration says, in the story and in the sums."""

import re
from functools import partial

import pytest
from msgspec.structs import replace

from app.narration import battle_phrases, blow_phrases
from app.narration.battle import narrate_round
from app.narration.intents import describe_intent
from app.narration.lab import describe_foes
from app.narration.log import MAX_LOG_CHARACTERS, append_round, hit_point_changes, log_line
from app.narration.wording import fill
from app.rules.content import SRD
from app.rules.content.dungeon.tricks import (
    blast,
    crushing_blow,
    heave,
    riposte,
    singling_out,
    trickster,
)
from app.rules.core.dice import Dice
from app.rules.core.fight import play_round
from app.rules.engine.mechanics import RULES
from app.rules.engine.state import Orders
from app.rules.schema.actions import Attack, Damage, Heal, Save
from tests.narration.proofreading import BAD_GRAMMAR, proofread, recording
from tests.rules.engine.staging import (
    act,
    apply_events,
    battle_of,
    party_battle,
    plain,
    quick,
    suffer,
)
from tests.scripted import seeded

CLASSES = ("fighter", "wizard", "cleric", "rogue", "bard", "druid", "paladin", "monk")
CLUB = Attack("club", (Damage(Dice(2, 6), "bludgeoning"),), bonus=4)
BLAST = Save("Dexterity", (Damage(Dice(2, 6), "fire"),), dc=12, half=True)
NED = replace(SRD.monsters["thug"], name="ned", proper="Knuckles Ned", yields="Ned has had enough.")


def story(events, **options):
    return " ".join(line["text"] for line in narrate_round(events, 1, **options))


def sums(events):
    return [row for line in narrate_round(events, 1) for row in line["sums"].splitlines()]


def fight_out(battle, seed):
    roller = recording(seeded(seed))
    while not battle.outcome:
        yield proofread(battle, roller, partial(play_round, battle, RULES, roller))


def test_healing_shows_its_bonus_and_the_cap():
    battle = battle_of(plain(HP=[20, 15]), "rat")
    assert sums(suffer(battle, Heal(Dice(1, 8, 4)), 3, by=0)) == [
        "Healing: d8 (3) + 4 = 7, cut to 5 by the hit point maximum",
        "Aka's hit points: 15 + 5 = 20",
    ]


def test_sleep_shows_its_dice_and_whom_they_cover():
    battle = battle_of(quick("wizard"), "goblin", "goblin", "ogre")
    events = act(battle, "sleep (level 1)", 1, 2, 3, 4, 5)
    assert story(events) == "Aka casts sleep, and two goblins fall asleep."
    assert sums(events)[:2] == [
        "Aka's sleep: 5d8 (1 + 2 + 3 + 4 + 5) = 15",
        "Hit points of the weakest foes: 7 + 7 = 14, within 15",
    ]


def test_uncanny_dodge_and_temporary_hit_points_each_have_their_step():
    battle = battle_of(quick("rogue", 5), "thug")
    rogue = battle.fighters[0]
    rogue.hp, rogue.temporary_hp = 20, 1
    assert sums(suffer(battle, CLUB, 19, 2, 3))[1:] == [
        "Damage: 2d6 (2 + 3) = 5 bludgeoning",
        "Damage in all: 5 − 3 (uncanny dodge) = 2",
        "Aka's temporary hit points: 1 − 1 = 0",
        "Aka's hit points: 20 − 1 = 19",
    ]


@pytest.mark.parametrize(
    ("character", "faces", "expected"),
    [
        (("rogue", 7), (1, 6, 5), "Damage: 2d6 (6 + 5) = 11 fire, halved to 5 by evasion"),
        (("rogue", 7), (20,), "Aka's evasion: no damage on a save"),
        (
            ("fighter", 1, "tiefling"),
            (20, 6, 5),
            "Damage: 2d6 (6 + 5) = 11 fire, halved to 5 by the save, halved to 2 by resistance",
        ),
    ],
)
def test_each_halving_names_its_cause(character, faces, expected):
    assert expected in sums(suffer(battle_of(quick(*character), "thug"), BLAST, *faces))


def test_a_shield_shows_the_armor_class_that_it_raised():
    battle = battle_of(quick("wizard"), "thug")
    usual = battle.fighters[0].stats.armor_class
    events = suffer(battle, CLUB, usual - 4)
    assert sums(events)[0] == f"Aka's AC: {usual} + 5 (shield) = {usual + 5}"
    assert "shield of force" in story(events)


def test_a_miss_that_beats_the_armor_class_says_why():
    sorcerer = quick("sorcerer", 3)
    sorcerer["Choices"]["spells known"][0] = "mirror image"
    battle = battle_of(sorcerer, "thug")
    act(battle, "mirror image (level 2)")
    rows = sums(suffer(battle, CLUB, 19, 15))
    assert rows[0] == "Aka's mirror image: d20 (15) = 15, needing 6 or more"
    assert rows[1].endswith("a miss, because of mirror image")


def test_a_fireball_on_a_crowd_is_one_sentence():
    battle = battle_of(quick("wizard", 5), *["kobold"] * 24)
    wizard = battle.fighters[0]
    wizard.orders = Orders("fireball (level 3)", "", 1, 0)
    (line,) = narrate_round(apply_events(battle, RULES.take_turn(battle, wizard, seeded())), 2)
    assert line["text"].startswith("Aka casts fireball, and 13 kobolds fall dead (")
    assert line["text"].count(".") == 1


def test_a_round_of_eight_against_twenty_four_is_a_few_lines():
    party = [quick(name, 3) for name in CLASSES]
    battle = party_battle(party, *["orc"] * 12, *["wolf"] * 12, round_number=0)
    assert max(map(len, fight_out(battle, 1))) <= 24


def test_a_keeper_has_a_proper_name_and_yields():
    compendium = SRD.with_rows([NED])
    battle = party_battle([quick("fighter")], "ned", compendium=compendium)
    battle.fighters[1].hp = 1
    told = story(act(battle, "longsword", 19, 5))
    assert "Knuckles Ned" in told
    assert told.endswith(" Ned has had enough.")
    assert "dead" not in told
    assert describe_foes(["ned", "ape", "wolf", "wolf"], compendium) == (
        "Knuckles Ned, an ape and 2 wolves"
    )


@pytest.mark.parametrize(("mortal", "word"), [(True, "dead"), (False, "beaten")])
def test_only_a_hero_who_can_die_is_called_dead(mortal, word):
    events = suffer(battle_of(plain(), "ogre"), Damage(Dice(0, 0, 99), "fire"))
    assert story(events, mortal=mortal).endswith(f"Aka is {word}.")


@pytest.mark.parametrize("name", ["de la Cruz", "{a} [x|y]"])
def test_a_heros_name_stays_as_it_was_typed(name):
    battle = battle_of(quick("fighter"), "ogre")
    battle.fighters[0].name = name
    events = act(battle, "dodge")
    assert story(events).startswith(f"{name} gives ground")


@pytest.mark.parametrize("weapon", ["claw", "claws", "bite and claw"])
def test_every_phrase_for_a_weapon_agrees_with_it(weapon):
    hero, swarm = battle_of(plain(), "swarm of rats").fighters
    tables = [blow_phrases.BLOWS, blow_phrases.KILLS, blow_phrases.FLURRIES]
    choices = [*(it for table in tables for it in table.values()), blow_phrases.MISSES]
    for phrase in (phrase for phrases in choices for phrase in phrases):
        told = fill(phrase, [swarm], [hero], weapon).replace("\0", "")
        assert not BAD_GRAMMAR.search(told), told


@pytest.mark.parametrize(
    ("foe", "action", "expected"),
    [
        ("wolf", "bite", "Bite → Aka, about 7"),
        ("ape", "multiattack", "Fist × 2 → Aka, about 13"),
        ("owlbear", "multiattack", "Beak and claws → Aka, about 24"),
        ("troll", "multiattack", "Three attacks → Aka, about 29"),
        ("red dragon wyrmling", "fire breath", "Fire breath → Aka and one more, about 24"),
    ],
)
def test_an_intent_names_the_move_its_target_and_its_damage(foe, action, expected):
    battle = battle_of(plain(), foe, hireling="guard")
    battle.fighters[2].orders = Orders(action, "", 0, 2)
    assert str(describe_intent(battle, battle.fighters[2])) == expected


def test_one_who_stays_up_and_then_falls_is_told_in_that_order():
    battle = battle_of(quick("fighter", 5), "zombie")
    battle.fighters[1].hp = 1
    told = story(act(battle, "longsword", 15, 1, 20, 15, 1, 1))
    assert told.endswith("should be finished, and is not. It goes back to being remains.")


def facing(trick):
    """Return a battle in which Ned has announced a trick, at a fighter with a friend."""
    ned = trickster(NED, "ned", trick("big idea", "He thinks.", 3))
    party = [quick("fighter", 3), quick("cleric", 3)]
    battle = party_battle(party, "ned", compendium=SRD.with_rows([ned]))
    battle.fighters[2].orders = Orders("big idea", "", 0, 2)
    return battle


def neds_turn(battle):
    return apply_events(battle, RULES.take_turn(battle, battle.fighters[2], seeded(3)))


def test_a_shove_that_spoils_a_trick_is_told_in_the_shovers_line():
    (line,) = narrate_round(act(facing(heave), "shove", 19, 2, 2), 2)
    assert line["text"] == (
        "fighter puts a shoulder into Knuckles Ned, who is knocked prone. So much for the big idea!"
    )
    assert line["tone"] == "good"


def test_a_dodge_is_given_the_credit_for_a_graze():
    battle = facing(crushing_blow)
    assert "only grazed" in story(
        act(battle, "dodge") + act(battle, "big idea", 19, 19, by=2, on=0)
    )


@pytest.mark.parametrize(
    ("trick", "answer", "faces", "expected"),
    [
        (singling_out, "hide", (20, 20), "looks everywhere"),
        (riposte, "dodge", (), "a blow that never comes"),
    ],
)
def test_a_wasted_trick_says_why(trick, answer, faces, expected):
    battle = facing(trick)
    assert expected in story(act(battle, answer, *faces) + neds_turn(battle))


def test_a_trick_is_told_as_it_is_announced():
    battle = facing(blast)
    battle.fighters[2].orders = None
    told = story(apply_events(battle, RULES.close_round(battle, seeded())))
    assert told in [
        f"{it}.".format(v="Knuckles Ned", w="big idea") for it in battle_phrases.WARNINGS
    ]


def test_a_guard_steps_in_within_the_attackers_line():
    battle = facing(crushing_blow)
    lines = narrate_round(act(battle, "guard", by=1, on=0) + neds_turn(battle), 2)
    assert lines[0]["text"] == "cleric moves to cover fighter."
    assert lines[1]["text"].startswith("cleric steps in front of fighter. Knuckles Ned")


def test_help_is_a_feint():
    assert story(act(facing(blast), "help")) == "fighter feints at Knuckles Ned, who falls for it."


@pytest.mark.parametrize(
    ("flask", "faces", "expected"),
    [
        ("holy water (flask)", (19, 19, 3, 4), r"Aka throws holy water, and .* \(7 damage\)"),
        ("acid (vial)", (19, 19, 3, 4), r"Aka throws a vial of acid, and .* \(7 damage\)"),
        ("alchemist's fire (flask)", (19, 19), r"Aka throws alchemist's fire, .* catches fire"),
    ],
)
def test_a_flask_is_thrown(flask, faces, expected):
    battle = battle_of(plain(Inventory=[flask], Equipped=[]), "zombie")
    name = f"throw {flask.partition(' (')[0]}"
    assert re.match(expected, story(act(battle, name, *faces)))


def test_a_log_keeps_its_newest_round_whole_and_lines_without_changes():
    log = [log_line("plain", "An old line.", "1 + 1 piercing")]
    assert hit_point_changes(log) == {}
    append_round(log, 2, [log_line("plain", "A long one.", "1" * MAX_LOG_CHARACTERS)] * 2)
    assert [line["text"] for line in log] == ["A long one."] * 2


@pytest.mark.slow
@pytest.mark.parametrize("race", ["halfling", "half-orc"])
@pytest.mark.parametrize("class_name", SRD.classes)
@pytest.mark.parametrize(
    ("level", "foes"),
    [(3, ("ghoul", "zombie", "swarm of rats")), (20, ("lich", "adult red dragon", "marilith"))],
)
def test_every_class_is_proofread_beside_a_bard(level, foes, class_name, race):
    party = [quick(class_name, level, race), quick("bard", level)]
    battle = party_battle(party, *foes, round_number=0)
    battle.heroes[0].name, battle.heroes[1].name = "de la Cruz", "Jess"
    assert all(fight_out(battle, level))
