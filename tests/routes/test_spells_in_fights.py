"""A lone hero's spells, where the fight must be saved in the character and shown between rounds."""

from app.rules.adventure import battles
from app.rules.adventure.hero import Hero
from app.rules.content import SRD
from tests.rules.engine.staging import quick
from tests.scripted import at_play, scripted, seeded


def test_aid_lasts_from_round_to_round_and_not_beyond_the_fight():
    hero = at_play(quick("cleric", 7))
    usual = hero.character["HP"][0]
    fight = battles.start(hero, ["frog", "rat"], None, "arena")
    battles.play(hero, seeded(), {"action": "aid (level 4)", "bonus": ""})
    fighter = battles.battle_of(hero, fight).heroes[0]
    assert (fighter.max_hp, fighter.hp > usual) == (usual + 15, True)
    for seed in range(50):
        if not fight["outcome"]:
            battles.play(hero, seeded(seed))
    assert (fight["outcome"], hero.character["HP"]) == ("won", [usual, usual])


def test_the_fight_goes_on_while_its_only_foe_is_banished(player):
    player.change(**quick("cleric", 7))
    with player.session() as session:
        hero = Hero(SRD, session["character"], session["adventure"])
        fight = battles.start(hero, ["zombie"], None, "arena")
        # The zombie wins the initiative, misses, and fails its save.
        battles.play(hero, scripted(1, 20, 1, 1), {"action": "banishment (level 4)", "bonus": ""})
        assert battles.battle_of(hero, fight).fighters[1].stats.absent
    assert "banished" in player.get("/combat").text
    assert "no longer banished" in player.submit("/combat/round").text
