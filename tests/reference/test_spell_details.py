"""Every spell's full text and its rolls at the table agree with the reference data."""

import re

import pytest

from app.rules.content import SRD
from app.rules.engine.binding import Owner
from app.rules.schema.actions import Damage, Heal, Save, Special
from app.rules.schema.traversal import every_effect

ABILITY = "(Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma)"

# Errata: the SRD gives these a use for a higher slot, and the reference data leaves it out.
HIGHER_LEFT_OFF = {"animal friendship", "heroism"}
# Their dice are added to later hits, and not rolled as they are cast.
ROLLED_LATER = {"divine favor"}


@pytest.fixture(scope="module")
def pairs(srd):
    return [(SRD.spells[entry["name"].lower()], entry) for entry in srd("Spells")]


def our_text(spell):
    return f"{spell.details} {spell.higher}"


def their_text(entry):
    text = " ".join([*entry["desc"], *entry.get("higher_level", [])])
    return text.replace("1dl0", "1d10").replace("10d 10", "10d10")  # misprints: moonbeam, symbol


def dice(text):
    """Find the dice in a text, with 1d4 and d4 alike."""
    return {f"{number or 1}d{sides}" for number, sides in re.findall(r"\b(\d*)d(\d+)", text)}


def saves(text):
    return {name.title() for name in re.findall(rf"{ABILITY} sav(?:ing|e)", text, re.IGNORECASE)}


def runs(text, length=8):
    words = re.findall(r"\w+", text.lower())
    return {" ".join(words[start : start + length]) for start in range(len(words) - length + 1)}


def faults(pairs, find):
    """Return what a function finds wrong, by spell, so that one run shows it all."""
    return {spell.name: found for spell, entry in pairs if (found := find(spell, entry))}


def test_every_spell_has_details(pairs):
    assert [spell.name for spell, _ in pairs if not spell.details] == []


def test_a_higher_slot_is_described_where_it_adds_something(pairs):
    theirs = {spell.name for spell, entry in pairs if entry.get("higher_level")}
    assert {spell.name for spell, _ in pairs if spell.higher} == theirs | HIGHER_LEFT_OFF
    assert len(theirs) == 90


def test_the_text_has_all_of_the_spells_dice_and_no_others(pairs):
    assert not faults(pairs, lambda spell, entry: dice(their_text(entry)) ^ dice(our_text(spell)))


def test_the_text_names_every_save(pairs):
    assert not faults(pairs, lambda spell, entry: saves(their_text(entry)) - saves(our_text(spell)))


def test_the_text_borrows_no_eight_words_in_a_row(pairs):
    assert not faults(pairs, lambda spell, entry: runs(their_text(entry)) & runs(our_text(spell)))


class NoModifiers:
    """Stands in for a caster's variables, so that only a spell's own numbers count."""

    def evaluate(self, amount):
        return amount if isinstance(amount, int) else 0


def table_effects(spell, slot):
    """Return every effect that a spell rolls at the table, cast from a slot of some level."""
    rows = [spell.at_table] if spell.at_table else spell.actions[:1]
    owner = Owner(NoModifiers(), upcast=slot - spell.level)
    return list(every_effect(effect for row in rows for effect in owner.action(row).effects))


def terms(text):
    """Split "2d8 + 4d6 + MOD" into its dice and its numbers."""
    return set(re.findall(r"\d+(?:d\d+)?", text))


def rolled_terms(spell, slot):
    """Return the terms of each roll, and of their total: three darts are also 3d4 + 3."""
    effects = table_effects(spell, slot)
    rolls = [effect.dice for effect in effects if isinstance(effect, Damage | Heal | Special)]
    totals = [
        f"{sum(roll.number for roll in rolls if roll.sides == sides)}d{sides}"
        for sides in {roll.sides for roll in rolls}
    ]
    return terms(" ".join(map(str, [*rolls, *totals, sum(roll.bonus for roll in rolls)])))


def wrong_slots(spell, entry):
    by_slot = entry.get("damage", {}).get("damage_at_slot_level") or entry.get("heal_at_slot_level")
    return {
        slot: theirs
        for slot, theirs in (by_slot or {}).items()
        if not terms(theirs) <= rolled_terms(spell, int(slot))
    }


def test_damage_and_healing_agree_at_every_slot(pairs):
    assert set(faults(pairs, wrong_slots)) == ROLLED_LATER


def test_the_table_asks_only_for_the_spells_own_saves(pairs):
    def foreign_saves(spell, entry):
        effects = table_effects(spell, spell.level)
        asked = {effect.ability for effect in effects if isinstance(effect, Save)}
        return asked - saves(our_text(spell))

    assert not faults(pairs, foreign_saves)
