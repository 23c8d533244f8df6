"""Every spell's figures agree with the reference data."""

import re

import pytest

from app.rules.content import SRD

# The reference has several costly parts for these, and a row gives their total.
PRICE_PARTS = {
    "astral projection": (1000, 100),
    "clone": (1000, 2000),
    "legend lore": (250, 50, 50, 50, 50),
    "magnificent mansion": (5, 5, 5),
    "secret chest": (5000, 50),
    "warding bond": (50, 50),
}


@pytest.fixture(scope="module")
def pairs(srd):
    return [(SRD.spells[entry["name"].lower()], entry) for entry in srd("Spells")]


def prices(text):
    return [int(price.replace(",", "")) for price in re.findall(r"(\d[\d,]*) ?gp", text)]


def dice(text):
    """Find the dice in a text, with 1d4 and d4 alike."""
    found = re.findall(r"\b(\d*)(d\d+(?:\+\d+)?)", text.replace(" + ", "+"))
    return {f"{number or 1}{rest}" for number, rest in found}


def saves(entry):
    text = " ".join(entry["desc"]).lower()
    return {*re.findall(r"(\w{3})\w+ saving throw", text), *re.findall(r"throw of (\w{3})", text)}


def test_we_have_every_spell_and_no_other(srd):
    assert sorted(SRD.spells) == sorted(entry["name"].lower() for entry in srd("Spells"))
    assert len(SRD.spells) == 319


@pytest.mark.parametrize(
    "figure", ["level", "casting_time", "range", "duration", "concentration", "ritual"]
)
def test_plain_figures_agree(pairs, figure):
    for spell, entry in pairs:
        assert getattr(spell, figure) == entry[figure], spell.name


# Errata: classes whose list has the spell in the SRD, but not in the reference data.
LEFT_OFF = {"faerie fire": ["bard"]}


def test_schools_and_classes_agree(pairs):
    for spell, entry in pairs:
        assert spell.school == entry["school"]["index"], spell.name
        listed = [character_class["index"] for character_class in entry["classes"]]
        assert list(spell.classes) == sorted(listed + LEFT_OFF.get(spell.name, [])), spell.name


def test_components_and_their_prices_agree(pairs):
    for spell, entry in pairs:
        listed = prices(entry.get("material", ""))
        parts = PRICE_PARTS.get(spell.name, listed)
        assert spell.components.split(" (")[0].split(", ") == entry["components"], spell.name
        assert set(parts) == set(listed), spell.name
        assert sum(prices(spell.components)) == sum(parts), spell.name


def test_a_summary_quotes_only_the_spells_own_dice_and_distances(pairs):
    for spell, entry in pairs:
        text = " ".join([*entry["desc"], entry["range"]])
        distances = set(re.findall(r"([\d,]+)[- ]ft", spell.summary))
        assert dice(spell.summary) <= dice(text), spell.name
        assert distances <= set(re.findall(r"\d[\d,]*\d|\d", text)), spell.name


def test_a_summary_quotes_only_the_spells_own_saves(pairs):
    for spell, entry in pairs:
        quoted = set(re.findall(r"\b(str|dex|con|int|wis|cha) save", spell.summary.lower()))
        assert quoted <= saves(entry), spell.name


def test_a_played_spell_needs_sight_if_its_text_says_so(pairs):
    for spell, entry in pairs:
        # These speak of sight, but need none to be cast.
        if spell.actions and spell.name not in ("spirit guardians", "blink", "see invisibility"):
            needs_sight = "you can see" in " ".join(entry["desc"])
            assert bool(spell.actions[0].sight) == needs_sight, spell.name


def test_no_summary_borrows_seven_words_in_a_row(pairs):
    for spell, entry in pairs:
        theirs = " ".join(re.findall(r"\w+", " ".join(entry["desc"]).lower()))
        ours = re.findall(r"\w+", spell.summary.lower())
        runs = [" ".join(ours[start : start + 7]) for start in range(len(ours) - 6)]
        assert not [run for run in runs if run in theirs], spell.name
