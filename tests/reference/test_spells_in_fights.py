"""Battles play every spell that the reference data shows to matter in one, with its figures."""

import re

import pytest

from app.rules.content import SRD
from app.rules.content.srd51.actions import EVERY_FOE, HUGE_AREA, SMALL_AREA, VAST_AREA
from app.rules.content.srd51.spells.left_out import LEFT_OUT
from app.rules.engine.binding import Owner, SpellCast
from app.rules.own_content.references import parts_of
from app.rules.schema.actions import Attack, Damage, Heal, Save, Special
from app.rules.schema.amounts import SPELLCASTING, Variables

EXCEPTIONS = {
    "it takes a minute or more to cast": {
        *("antipathy/sympathy", "contact other plane", "dream", "geas", "glyph of warding"),
        *("hallow", "heroes' feast", "imprisonment", "magic circle", "magic jar", "planar binding"),
        *("prayer of healing", "raise dead", "regenerate", "resurrection", "scrying", "symbol"),
    },
    "its save is against nothing that harms or hinders a fighter": {
        *("detect thoughts", "enthrall", "light", "seeming", "zone of truth"),
    },
    "it needs deep water": {"control water"},
    "it harms only travellers whose way is blocked": {"dimension door"},
    "it only speaks of saves, and forces none": {"gaseous form", "resistance", "shapechange"},
}
DEFENCES = {
    *("counterspell", "dispel magic", "greater invisibility", "death ward", "revivify", "fly"),
    *("stoneskin", "globe of invulnerability", "freedom of movement", "protection from energy"),
    *("spare the dying", "wall of force", "maze", "power word kill", "greater restoration"),
}
# Each summoning's creature, and the attack of it that is played.
CONJURED = {
    "conjure animals": ("Dire Wolf", "Bite"),
    "conjure minor elementals": ("Gargoyle", "Claws"),
    "conjure woodland beings": ("Satyr", "Shortbow"),
    "giant insect": ("Giant Wasp", "Sting"),
    "conjure elemental": ("Earth Elemental", "Slam"),
    "conjure fey": ("Mammoth", "Gore"),
    "conjure celestial": ("Couatl", "Bite"),
}


@pytest.fixture(scope="module")
def entries(srd):
    return {entry["name"].lower(): entry for entry in srd("Spells")}


@pytest.fixture(scope="module")
def played(entries):
    return {name: entry for name, entry in entries.items() if SRD.spells[name].played}


def matters(entry):
    marked = entry.keys() & {"damage", "heal_at_slot_level", "dc", "attack_type"}
    return bool(marked) or "saving throw" in " ".join(entry["desc"])


def parts(name, kind, slot=0):
    """Return the parts of one kind in a spell, as a level 1 caster with no modifier casts it."""
    spell = SRD.spells[name]
    owner = Owner(Variables(1, 2, {SPELLCASTING: 0}), dc=10)
    cast = SpellCast(spell, owner, slot or spell.level, ())
    rows = (*list(cast.actions())[:1], *cast.triggers())
    return [part for part in parts_of(rows) if isinstance(part, kind)]


def test_each_spell_that_matters_is_played_or_is_a_named_exception(entries):
    wanted = {name for name, entry in entries.items() if matters(entry)} | DEFENCES
    missing = {name for name in wanted if not SRD.spells[name].played}
    assert missing == set().union(*EXCEPTIONS.values())
    assert len(wanted - missing) >= 125


def test_the_slow_exceptions_are_slow(entries):
    for name in EXCEPTIONS["it takes a minute or more to cast"]:
        assert "action" not in entries[name]["casting_time"], name


def test_a_spell_is_played_or_left_out_or_has_no_use_in_a_fight():
    for spell in SRD.spells.values():
        assert spell.played + spell.noncombat + (spell.name in LEFT_OUT) == 1, spell.name
    assert SRD.spells.keys() >= LEFT_OUT
    assert sum(spell.played for spell in SRD.spells.values()) == 180


def rolled_terms(name, slot):
    rolls = [part.dice for part in parts(name, Damage | Heal | Special, slot)]
    totals = [
        f"{sum(roll.number for roll in rolls if roll.sides == sides)}d{sides}"
        for sides in {roll.sides for roll in rolls}
    ]
    return terms(" ".join(map(str, [*rolls, *totals, sum(roll.bonus for roll in rolls)])))


def terms(text):
    return set(re.findall(r"\d+(?:d\d+)?", text))


def test_damage_and_healing_agree_at_every_slot(played):
    wrong = [
        (name, slot, theirs)
        for name, entry in played.items()
        for slot, theirs in (
            entry.get("damage", {}).get("damage_at_slot_level")
            or entry.get("heal_at_slot_level", {})
        ).items()
        if not terms(theirs) <= rolled_terms(name, int(slot))
    ]
    assert wrong == []


def test_saves_agree(played):
    saves = {name: entry["dc"] for name, entry in played.items() if "dc" in entry}
    wrong = {
        name
        for name, theirs in saves.items()
        if (theirs["dc_type"]["index"], theirs["dc_success"] == "half")
        not in {(save.ability[:3].lower(), save.half) for save in parts(name, Save)}
    }
    # The first two are played only on allies, and heat metal's save only makes its victim let go.
    assert wrong == {"calm emotions", "enlarge/reduce", "heat metal"}


def test_attacks_agree(played):
    for name, entry in played.items():
        if "attack_type" in entry:
            ranged = {attack.ranged for attack in parts(name, Attack)}
            assert ranged == {entry["attack_type"] == "ranged"}, name


def test_a_harmful_sphere_catches_more_as_it_grows(played):
    caught = {
        name: (area["size"], SRD.spells[name].actions[0].targets)
        for name, entry in played.items()
        if (area := entry.get("area_of_effect", {})).get("type") == "sphere"
        and "damage" in entry
        and not name.startswith("wall")
        and SRD.spells[name].actions[0].is_area
    }
    assert set(caught.values()) == {
        (5, SMALL_AREA),
        (10, SMALL_AREA),
        (20, HUGE_AREA),
        (60, VAST_AREA),
        (40, EVERY_FOE),  # meteor swarm's four
        (360, EVERY_FOE),
    }


@pytest.mark.parametrize("name", CONJURED)
def test_a_summoning_attacks_as_its_creature_does(srd, name):
    kind, weapon = CONJURED[name]
    monster = next(entry for entry in srd("Monsters") if entry["name"] == kind)
    theirs = next(action for action in monster["actions"] if action["name"] == weapon)
    attack = parts(name, Attack)[0]
    assert attack.bonus == theirs["attack_bonus"]
    assert terms(str(attack.on_hit[0].dice)) == terms(theirs["damage"][0]["damage_dice"])
