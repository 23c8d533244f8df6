"""Every class's features last through the saving of a battle between rounds."""

from random import Random

import msgspec
import pytest

from app.narration.battle import narrate_round
from app.rules.adventure import practice
from app.rules.builder.veterans import veteran_character
from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.core.roller import Roller
from app.rules.engine.mechanics import RULES
from app.rules.sheet.gear import add_item, equip

PARTIES = {
    "martial": ("paladin", "barbarian", "monk", "ranger", "rogue", "fighter"),
    "magical": ("bard", "cleric", "druid", "sorcerer", "warlock", "wizard"),
}
ITEMS = {
    "paladin": ("holy avenger longsword", "cloak of displacement"),
    "barbarian": ("greatsword of wounding",),
    "ranger": ("oathbow", "arrow of giant slaying"),
    "rogue": ("iron horn of valhalla",),
    "bard": ("rod of alertness", "fire elemental gem"),
}


def member(class_name, level):
    character = veteran_character(SRD, class_name, "human", class_name, level)
    for name in ITEMS.get(class_name, ()):
        equip(SRD, character, add_item(SRD, character, name))
    return practice.Member(class_name, SRD, character)


def state_of(battle):
    return [
        (it.hp, it.uses_left, it.stats.condition_names, it.stats.saves) for it in battle.fighters
    ]


@pytest.mark.slow
@pytest.mark.parametrize("party", PARTIES)
@pytest.mark.parametrize(("level", "trolls"), [(7, 5), (13, 12), (20, 22)])
def test_a_saved_fight_goes_as_an_unbroken_one(party, level, trolls):
    members = [member(class_name, level) for class_name in PARTIES[party]]
    saved = practice.start(SRD, members, ["troll"] * trolls + ["young green dragon"] * 2, "spread")
    unbroken, dice, same_dice = practice.battle_of(SRD, saved), Random(level), Random(level)
    while not unbroken.outcome:
        assert narrate_round(play_round(unbroken, RULES, Roller(dice)), unbroken.round)
        saved = msgspec.json.decode(msgspec.json.encode(saved))
        practice.play(SRD, saved, Roller(same_dice))
        assert state_of(practice.battle_of(SRD, saved)) == state_of(unbroken)
