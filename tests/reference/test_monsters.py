"""Every stat block agrees with the reference data, less its errata.

Attacks and saves are read from the reference's prose, since its fields leave some of them out.
"""

import re
from collections import Counter

import pytest

from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.schema.actions import Apply, Attack, Damage, Save
from app.rules.schema.damage_types import NONMAGICAL

# The reference's wrong figure, then the right one.
ERRATA = {
    ("cult fanatic", "hit_points"): (22, 33),
    ("cult fanatic", "hit_points_roll"): ("6d8-5", "6d8+6"),
    ("dretch", "xp"): (25, 50),
}
# The reference's fields give the veteran two shortsword attacks, and its prose one.
MISCOUNTED = {"veteran": Counter(shortsword=1)}
# Dice and DCs of a played action or trait that are not played, and the trait that says so.
UNPLAYED = {
    ("bearded devil", "glaive"): ({"1d10", "DC 12"}, "infernal wound"),
    ("magmin", "touch"): ({"1d6"}, "kindling"),
    ("shadow", "strength drain"): ({"1d4"}, "drained strength"),
    ("specter", "life drain"): ({"DC 10"}, "drained life"),
    ("swarm of bats", "bites"): ({"1d4"}, "thinning"),
    ("swarm of insects", "bites"): ({"2d4"}, "thinning"),
    ("swarm of rats", "bites"): ({"1d6"}, "thinning"),
    ("wight", "life drain"): ({"DC 13"}, "drained life"),
    ("wraith", "life drain"): ({"DC 14"}, "drained life"),
}
# Multiattacks that are not a fixed number of attack rolls, and how many rolls ours make.
ODD_MULTIATTACKS = {"chuul": 2, "mummy": 1, "shambling mound": 2, "violet fungus": 2}
OTHER_GRIP = r"or \d+ \([^)]*\) \w+ damage if used with two hands|\d+ \([^)]*\) \w+ damage in melee"

each_monster = pytest.mark.parametrize("monster", SRD.monsters.values(), ids=SRD.monsters)


@pytest.fixture(scope="module")
def reference(srd):
    return {entry["name"].lower(): entry for entry in srd("Monsters")}


@pytest.fixture
def entry(reference, monster):
    fixes = {field: right for (name, field), (_, right) in ERRATA.items() if name == monster.name}
    return reference[monster.name] | fixes


def blocks(entry):
    """Give a stat block's traits, actions and reactions, by name less any note in brackets."""
    sections = ("special_abilities", "actions", "reactions")
    listed = [block for section in sections for block in entry.get(section, [])]
    return {block["name"].lower().split(" (")[0]: block for block in listed}


def walk(effects):
    """Yield the effects and all that they hold."""
    for effect in effects:
        yield effect
        yield from walk(getattr(effect, "on_hit", ()) + getattr(effect, "on_fail", ()))


def own(effects):
    """Yield the effects and all that they hold, short of a further attack."""
    for effect in effects:
        if not isinstance(effect, Attack):
            yield effect
            yield from own(getattr(effect, "on_fail", ()))


def actions(monster):
    return [*monster.actions, *(action for trait in monster.traits for action in trait.actions)]


def attacks(monster):
    """Give every attack but the horned charge, which is an attack and a trait in one."""
    moves = [action for action in actions(monster) if action.name != "charge"]
    moves += [trigger for trait in monster.traits for trigger in trait.triggers]
    return [effect for move in moves for effect in walk(move.effects) if isinstance(effect, Attack)]


def parts(monster):
    """Give the name and the effects of each attack, other action and played trait."""
    named = [(attack.name, attack.on_hit) for attack in attacks(monster)]
    named += [
        (action.name, action.effects) for action in monster.actions if action.kind != "weapon"
    ]
    for trait in monster.traits:
        named += [(trait.name, trigger.effects) for trigger in trait.triggers]
        named += [("charge", a.effects[0].on_hit[1:]) for a in trait.actions if a.name == "charge"]
    return [(name, list(own(effects))) for name, effects in named]


def prose(block):
    text = re.sub(OTHER_GRIP, "", block["desc"])
    return re.sub(r" ([+-]) (?=\d)", r"\1", text)


def kinds(listed):
    return {kind for text in listed for kind in (NONMAGICAL if "nonmagical" in text else [text])}


def test_the_errata_are_still_faults_of_the_reference(reference):
    for (name, field), (wrong, _) in ERRATA.items():
        assert reference[name][field] == wrong


@each_monster
def test_the_head_of_the_stat_block_agrees(monster, entry):
    assert monster.size == entry["size"].lower()
    assert monster.creature_type == entry["type"].split()[0]
    assert (monster.challenge, monster.xp) == (entry["challenge_rating"], entry["xp"])
    assert monster.armor_class == max(armor["value"] for armor in entry["armor_class"])
    assert str(monster.hit_dice) == entry["hit_points_roll"]
    assert monster.hit_points == entry["hit_points"]
    assert monster.scores == tuple(entry[ability.lower()] for ability in ABILITIES)
    speeds = {
        way or "walk": f"{far}." for way, far in re.findall(r"([a-z]*) ?(\d+ ft)", monster.speed)
    }
    assert speeds | ({"hover": True} if "hover" in monster.speed else {}) == entry["speed"]


@each_monster
def test_saves_skills_and_defences_agree(monster, entry):
    ours = {f"saving-throw-{name[:3].lower()}": bonus for name, bonus in monster.saves.items()}
    ours |= {f"skill-{name.replace(' ', '-')}": bonus for name, bonus in monster.skills.items()}
    assert ours == {row["proficiency"]["index"]: row["value"] for row in entry["proficiencies"]}
    conditions = {condition["index"] for condition in entry["condition_immunities"]}
    assert set(monster.resistances) == kinds(entry["damage_resistances"])
    assert set(monster.vulnerabilities) == kinds(entry["damage_vulnerabilities"])
    assert set(monster.immunities) == kinds(entry["damage_immunities"]) | conditions


@each_monster
def test_no_trait_or_action_is_missing(monster, entry):
    ours = {row.name for row in (*monster.traits, *actions(monster), *attacks(monster))}
    for name, block in blocks(entry).items():
        counted = "included in the attack" in block["desc"]
        assert name in ours or counted or name == "multiattack" or "spellcasting" in block


@each_monster
def test_attack_bonuses_and_reach_agree(monster, entry):
    assert attacks(monster)
    for attack in attacks(monster):
        text = blocks(entry)[attack.name]["desc"]
        assert f"{attack.bonus:+} to hit" in text
        assert ("Ranged" if attack.ranged else "Melee") in text.split(":")[0]
        assert attack.spell == ("Spell Attack" in text)


@each_monster
def test_every_die_and_dc_is_played_or_marked_as_not(monster, entry):
    for name, effects in parts(monster):
        ours = {f"DC {effect.dc}" for effect in effects if isinstance(effect, Save)}
        ours |= {str(e.dice) for e in effects if isinstance(e, Damage) and e.dice.number}
        theirs = set(re.findall(r"DC \d+|\d+d\d+(?:[+-]\d+)?", prose(blocks(entry)[name])))
        if name == "divine eminence":
            theirs.remove("1d6")  # for each higher slot, which the priest keeps for spells
        left_out, note = UNPLAYED.get((monster.name, name), (set(), None))
        assert (ours, left_out) == (theirs - left_out, theirs - ours), name
        assert note in [None, *(trait.name for trait in monster.traits if not trait.played)]


@each_monster
def test_kinds_of_damage_and_save_agree(monster, entry):
    for name, effects in parts(monster):
        text = prose(blocks(entry)[name])
        for effect in effects:
            if isinstance(effect, Damage):
                # Damage with no type in the reference is the weapon's, and so has none here.
                words = f"{effect.damage_type} damage".strip()
                assert re.search(rf"\b{re.escape(str(effect.dice))}\)? {words}", text)
            if isinstance(effect, Save):
                escape = effect.ability == "Strength" and f"escape DC {effect.dc}" in text
                assert escape or f"DC {effect.dc} {effect.ability}" in text
                assert effect.half == ("half as much" in text)
            if isinstance(effect, Apply) and name != "reckless":
                assert (effect.condition.counts_as or effect.condition.name) in text


@each_monster
def test_recharges_and_limited_uses_agree(monster, entry):
    for action in actions(monster):
        usage = blocks(entry).get(action.name, {}).get("usage", {})
        assert action.recharge == usage.get("min_value", 0)
        assert all(monster.pools[cost.pool] >= cost.uses for cost in action.costs)
        if "times" in usage:
            assert [monster.pools[cost.pool] for cost in action.costs] == [usage["times"]]


@each_monster
def test_multiattacks_make_the_attacks_that_the_reference_allows(monster, entry):
    made = [
        Counter(e.name for e in walk(a.effects) if isinstance(e, Attack)) for a in actions(monster)
    ]
    block = blocks(entry).get("multiattack")
    if not block or monster.name in ODD_MULTIATTACKS:
        assert max(rolls.total() for rolls in made) == ODD_MULTIATTACKS.get(monster.name, 1)
        return
    options = block.get("action_options", {}).get("from", {}).get("options", [])
    routines = [option.get("items", [option]) for option in options] or [block["actions"]]
    allowed = [
        sum(
            (Counter({step["action_name"].lower(): int(step["count"])}) for step in steps),
            Counter(),
        )
        for steps in routines
    ]
    several = [rolls for rolls in made if rolls.total() > 1]
    surplus = MISCOUNTED.get(monster.name, Counter())
    assert several
    assert all(rolls + surplus in allowed for rolls in several), allowed


@each_monster
def test_spellcasting_agrees(monster, entry):
    casting = [block["spellcasting"] for block in blocks(entry).values() if "spellcasting" in block]
    assert bool(monster.caster) == bool(casting)
    for theirs in casting:
        ours = monster.caster
        slots = {str(level): count for level, count in enumerate(ours.slots, 1) if count}
        assert ours.spells == tuple(spell["name"].lower() for spell in theirs["spells"])
        assert ours.ability[:3].lower() == theirs["ability"]["index"]
        assert (ours.level, ours.dc) == (theirs.get("level", 1), theirs.get("dc", ours.dc))
        assert ours.attack == theirs.get("modifier", ours.dc - 8)
        assert slots == theirs.get("slots", {str(SRD.spells[ours.spells[0]].level): 1})


@each_monster
def test_no_summary_borrows_six_words_in_a_row(monster, entry):
    text = " ".join([entry.get("desc", ""), *(block["desc"] for block in blocks(entry).values())])
    theirs = " ".join(re.findall(r"\w+", text.lower()))
    for row in (monster, *monster.traits):
        ours = re.findall(r"[a-z]+", row.summary.lower())
        runs = [" ".join(ours[start : start + 6]) for start in range(len(ours) - 5)]
        assert not [run for run in runs if run in theirs]
