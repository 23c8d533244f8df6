"""Reading stat blocks. Every creature here is our own."""

import random
import re
import textwrap

import pytest

from app.formats.stat_block import MAX_LENGTH, read_stat_block
from app.narration.actions import describe_action
from app.narration.stat_block import stat_block_of
from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.core.refusal import Refusal
from app.rules.own_content import library
from app.rules.schema.compendium import rows_to_json
from tests.formats.stat_blocks import BOG_WYRM, HOMEBREWERY, NEW_RULES

TOP = "Imp Cook\nSmall fiend, lawful evil\nAC 12\nHP 9 (2d6 + 2)\nSpeed 30 ft.\n"
TOP += "STR DEX CON INT WIS CHA\n8 14 12 10 10 16\nChallenge 1/2 (100 XP)\n"
LADLE = "Ladle. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. "
LADLE += "Hit: 4 (1d4 + 2) bludgeoning damage"
PEPPER = "Pepper Pot. Ranged Weapon Attack: +4 to hit, range 20/60 ft., one target. "
PEPPER += "Hit: 3 (1d6) fire damage."


def read(text):
    return read_stat_block(text, SRD)


def described(monster):
    return {action.name: describe_action(action, monster.actions) for action in monster.actions}


def test_a_books_layout_is_read_whole():
    wyrm, unread = read(BOG_WYRM)
    block = stat_block_of(SRD, wyrm)
    assert (wyrm.name, block.kind) == ("bog wyrm", "Huge dragon (fenborn), neutral evil")
    assert block.defences == {
        "Armour class": "17 (natural armor)",
        "Hit points": "152 (16d12+48)",
        "Speed": "30 ft, swim 60 ft",
    }
    assert wyrm.scores == (22, 9, 17, 12, 13, 16)
    assert block.facts == {
        "Saves": "Dex +3, Con +7",
        "Skills": "Perception +5, Sleight of hand -1",
        "Resists": "cold; bludgeoning, piercing, slashing from nonmagical attacks",
        "Immune to": "acid",
        "Condition immunities": "exhaustion, poisoned",
        "Senses": "darkvision 120 ft, passive Perception 15",
        "Languages": "Common, Draconic",
        "Challenge": "11 (7,200 XP)",
    }
    assert described(wyrm) == {
        "multiattack": "1 × bite, 2 × claw.",
        "bite": "Melee, +10 to hit, reach 10 ft. Hit: 17 (2d10+6) piercing damage plus 3 (1d6) "
        "acid damage, and restrained (escape DC 16).",
        "claw": "Melee, +10 to hit, reach 5 ft. Hit: 13 (2d6+6) slashing damage.",
        "mire breath": "30 ft cone. DC 15 Dexterity save or 36 (8d8) acid damage "
        "(half damage on a success).",
        "rake": "1 × claw.",
        "wallow": "Within 10 ft. DC 18 Strength save or 7 (2d6) bludgeoning damage, and prone.",
    }
    limits = {it.name: it.limits for listed in block.sections.values() for it in listed}
    assert (limits["mire breath"], limits["wallow"]) == ("recharge 5–6", "costs 2")
    assert (wyrm.legendary_uses, wyrm.pools) == (2, {"legendary resistance": 2})
    assert (wyrm.caster.dc, wyrm.caster.at_will) == (15, ("fog cloud",))
    assert wyrm.caster.per_day == {"blight": 2, "hideous laughter": 2}
    traits = {trait.name: trait for trait in wyrm.traits}
    [healing] = traits["regeneration"].triggers
    assert (healing.plus, healing.names) == (7, ("fire",))
    assert traits["magic resistance"].played
    assert traits["parry"].triggers[0].plus == 4
    assert traits["marsh lights"].summary == "Small fires follow the wyrm about at dusk."
    assert unread == (
        "Spells that are neither ours nor yours: summon leeches.",
        "Marsh lights is kept as words, and is not played.",
    )
    library.with_row(SRD, wyrm)


def wrapped(text, width):
    lines = (textwrap.fill(line, width) for line in text.splitlines())
    return "\n".join(lines)


def scores_down(text):
    names, scores = re.search(r"(STR.*)\n(.*)", text).groups()
    pairs = zip(names.split(), re.findall(r"\d+ \(.*?\)", scores), strict=True)
    return text.replace(f"{names}\n{scores}", "\n".join(f"{it}\n{score}" for it, score in pairs))


LAYOUTS = {
    "CRLF and a BOM": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old Mac lines": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "one line": lambda text: text.replace("\n", " "),
    "indented": lambda text: textwrap.indent(text, "\t "),
    "hyphenated": lambda text: text.replace("piercing", "pierc-\ning").replace("-foot", "-\nfoot"),
    "soft hyphens": lambda text: text.replace("saving", "sav\xad\ning").replace("-", "-\xad"),
    "ligatures": lambda text: text.replace("fi", "ﬁ").replace("fl", "ﬂ"),
    "minus signs": lambda text: text.replace("-1", "−1").replace("5-6", "5–6"),
    "em dashes": lambda text: text.replace("-1", "—1").replace("5-6", "5—6"),
    "hard spaces": lambda text: text.replace(" ", "\xa0").replace("'", "’"),
    "tight dice": lambda text: text.replace(" + ", "+"),
    "capitals": lambda text: text.replace("Bog Wyrm", "BOG WYRM").replace("\nActions", "\nACTIONS"),
    "colons": lambda text: re.sub(r"(?m)^(Armor Class|Hit Points|Speed|Skills)", r"\1:", text),
    "scores down": scores_down,
    "D&D Beyond": lambda text: scores_down(text).replace(
        "XP)", "XP)\nProficiency Bonus +4\nTraits"
    ),
    "bold names": lambda text: re.sub(r"(?m)^([A-Z][\w ()/-]{2,35}\.) ", r"***\1*** ", text),
    **{f"wrapped at {it}": lambda text, it=it: wrapped(text, it) for it in range(34, 80, 5)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_makes_no_difference(layout):
    expected, found = read(BOG_WYRM), read(LAYOUTS[layout](BOG_WYRM))
    assert rows_to_json([found.monster]) == rows_to_json([expected.monster])
    assert found.not_understood == expected.not_understood


@pytest.mark.parametrize("text", HOMEBREWERY)
def test_both_of_homebrewerys_layouts_are_read(text):
    cook, unread = read(text)
    assert (cook.name, cook.armor_class, cook.hit_dice) == ("imp cook", 12, Dice(2, 6, 2))
    assert (cook.scores, cook.challenge, unread) == ((8, 14, 12, 10, 10, 16), 0.5, ())
    assert list(described(cook)) == ["rusty ladle"]
    assert [trait.name for trait in cook.traits if trait.played] == ["pack tactics"]


def test_the_2024_layout_is_read():
    ox, unread = read(NEW_RULES)
    assert (ox.armor_class, ox.hit_points, ox.challenge, unread) == (15, 68, 4, ())
    assert (ox.scores, ox.saves) == ((19, 8, 16, 3, 12, 6), {"Strength": 6, "Wisdom": 3})
    assert ox.immunities == ("fire", "frightened")
    assert described(ox) == {
        "multiattack": "2 × gore.",
        "gore": "Melee, +6 to hit, reach 5 ft. Hit: 13 (2d8+4) piercing damage, and prone "
        "(large or smaller).",
        "cinder snort": "15 ft cone. DC 13 Dexterity save or 14 (4d6) fire damage "
        "(half damage on a success).",
    }


@pytest.mark.parametrize(
    ("wording", "routines"),
    [
        ("two ladle attacks", ["2 × ladle."]),
        ("two attacks with its ladles", ["2 × ladle."]),
        ("three melee attacks or two ranged attacks", ["3 × ladle.", "2 × pepper pot."]),
        (
            "two attacks: one with its ladle and one with its pepper pot",
            ["1 × ladle, 1 × pepper pot."],
        ),
        ("two attacks, only one of which can be a ladle attack", ["1 × ladle, 1 × pepper pot."]),
        (
            "two ladle attacks. Alternatively, it can use Pepper Pot twice",
            ["2 × ladle.", "2 × pepper pot."],
        ),
        ("as many attacks as it has pots", []),
        ("two spoon attacks", []),
    ],
)
def test_multiattack(wording, routines):
    cook, unread = read(f"{TOP}Actions\nMultiattack. It makes {wording}.\n{LADLE}.\n{PEPPER}")
    assert [text for name, text in described(cook).items() if "multi" in name] == routines
    assert bool(unread) == (not routines)


@pytest.mark.parametrize(
    ("rider", "played"),
    [
        (
            ", and the target must make a DC 11 Constitution saving throw, taking 7 (2d6) poison "
            "damage on a failed save, or half as much damage on a successful one.",
            "DC 11 Constitution save or 7 (2d6) poison damage (half damage on a success).",
        ),
        (
            ". If the target is a creature other than an undead, it must succeed on a DC 12 Wisdom "
            "saving throw or be stunned for 1 minute. It can repeat the saving throw at the end of "
            "each of its turns.",
            "DC 12 Wisdom save or stunned for 1 minute (repeat the save each turn; not if undead).",
        ),
        (
            ". The target must make a DC 9 Dexterity saving throw. On a failed save, the target is "
            "blinded until the end of its next turn.",
            "DC 9 Dexterity save or blinded for 1 round.",
        ),
    ],
)
def test_riders(rider, played):
    cook, unread = read(f"{TOP}Actions\n{LADLE}{rider}")
    assert described(cook)["ladle"].endswith(f"bludgeoning damage, and {played}")
    assert not unread


@pytest.mark.parametrize(
    "rider",
    [
        "If the soup is hot, the target takes 7 (2d6) fire damage.",
        "The target takes 7 (2d6) fire damage at the start of each of its turns.",
        "The target must succeed on a DC 12 Charisma saving throw or be turned into a leek.",
    ],
)
def test_what_is_not_understood_is_not_played_but_is_kept_and_listed(rider):
    cook, unread = read(f"{TOP}Actions\n{LADLE}. {rider}")
    [ladle] = cook.actions
    assert (len(ladle.effects[0].on_hit), ladle.details) == (1, rider)
    assert unread == (f"Ladle is played without: “{rider}”",)


@pytest.mark.parametrize(
    ("stated", "armor_class"),
    [
        ("12 (15 with mage armor)", 15),
        ("11 in cook form, 13 (pans) in kitchen form", 13),
        ("14 (pans), 11 while prone", 14),
    ],
)
def test_the_armour_class_is_the_one_that_it_fights_with(stated, armor_class):
    assert read(TOP.replace("AC 12", f"AC {stated}")).monster.armor_class == armor_class


def test_spells_from_slots():
    cook, unread = read(
        f"{TOP}Spellcasting. The cook is a 3rd-level spellcaster. Its spellcasting ability is\n"
        "Wisdom (spell save DC 12, +4 to hit with spell attacks). It has these prepared:\n"
        "• Cantrips (at will): fire bolt, light\n• 1st level (4 slots): burning hands, mage\n"
        "armor*\n2nd level (2 slots): scorching ray\nPack Tactics. It likes company."
    )
    caster = cook.caster
    assert (caster.ability, caster.level, caster.dc, caster.attack) == ("Wisdom", 3, 12, 4)
    assert caster.spells == ("fire bolt", "light", "burning hands", "mage armor", "scorching ray")
    assert (caster.slots, cook.traits[0].name, unread) == ((4, 2), "pack tactics", ())


def test_missing_or_contradictory_figures_are_listed():
    blob, unread = read("Blob\nArmour Class 9\nHit Points 30 (2d8)")
    assert (blob.name, blob.hit_points) == ("blob", 30)
    for word in ("scores", "size", "challenge", "We kept 30", "no action"):
        assert word in " ".join(unread)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "Paste a stat block"),
        ("Dear Aunt,\nthank you for the socks.", "armour class"),
        ("Blob\nAC 9", "hit points"),
        ("Blob\nAC 9\nHP 0", "from 1 to 999"),
        (f"{TOP}\n{TOP}", "one at a time"),
        (TOP + "Trick. It does one.\n" * 61, "at most 60"),
        ("x\n" * 1001, "1,000 lines"),
        ("x" * (MAX_LENGTH + 1), "20,000 characters"),
    ],
    ids=range(8),
)
def test_refusals(text, reason):
    with pytest.raises(Refusal, match=reason):
        read(text)


def reads_or_refuses(text):
    try:
        monster = read(text).monster
    except Refusal:
        return
    stat_block_of(SRD, monster)


@pytest.mark.slow
@pytest.mark.parametrize("filler", [*" \n(*_-9a.,<[", "A ", "Aa. ", "1d", "\u0301\u0316", "two "])
def test_long_runs_of_anything_are_read_or_refused(filler):
    for cut in range(0, len(BOG_WYRM), 300):
        run = filler * ((MAX_LENGTH - len(BOG_WYRM)) // len(filler))
        reads_or_refuses(BOG_WYRM[:cut] + run + BOG_WYRM[cut:])


@pytest.mark.slow
def test_damaged_blocks_are_read_or_refused():
    dice = random.Random(16)
    for _ in range(400):
        words = re.split(r"(\W)", dice.choice((BOG_WYRM, NEW_RULES, *HOMEBREWERY)))
        for _ in range(dice.randint(1, 30)):
            oddity = ("", "0", "999", "\n", "İ", "٣", "ſ", "\x00", dice.choice(words))
            words[dice.randrange(len(words))] = dice.choice(oddity)
        reads_or_refuses("".join(words))
