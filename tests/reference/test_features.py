"""Features have the reference's figures, in words of our own."""

import re

import pytest

from app.rules.content import SRD
from tests.reference.test_classes import plain
from tests.rules.characters import every_feature

OWNERS = {**SRD.classes, **SRD.races}
COPIED_RUN = 8
DICE = re.compile(r"\b(?:1|(\d*))(d\d+)\b")
DISTANCE = re.compile(r"(\d+)[- ](f(?:ee|oo)t|mile)")
OTHER_FIGURE = re.compile(r"DC \d+|\d+ gp|(?<!\w)\+\d+")


def figures(text):
    """Return the dice, distances, DCs, prices and bonuses in a text. "1d6" is the same as "d6"."""
    dice = {number + sides for number, sides in DICE.findall(text)}
    distances = {f"{n} {unit.replace('foot', 'feet')}" for n, unit in DISTANCE.findall(text)}
    return dice | distances | set(OTHER_FIGURE.findall(text))


def runs(text):
    words = re.findall(r"[a-z0-9]+", text.lower())
    return {" ".join(words[at : at + COPIED_RUN]) for at in range(len(words) - COPIED_RUN + 1)}


def text_of(feature):
    return f"{feature.summary} {feature.details}"


def reference_features(srd, owner):
    """Yield the name and text of each feature of a class and its subclass, or a race and its."""
    for row in srd("Features"):
        if row["class"]["index"] == owner:
            is_option = "parent" in row or row["name"].startswith("Metamagic:")
            name = row["name"].lower().split(": ")[-1] if is_option else plain(row["name"])
            yield name, " ".join(row["desc"])
    subraces = {row["index"] for row in srd("Subraces") if row["race"]["index"] == owner}
    for row in srd("Traits"):
        if {entry["index"] for entry in row["races"] + row["subraces"]} & {owner, *subraces}:
            yield plain(row["name"]), " ".join(row["desc"])


def test_figures_are_found_however_they_are_written():
    text = "A d8, 1d6 or 10d10 in a 20-foot cone, 5 feet or 6 miles away: DC 15, +2 and 50 gp."
    assert figures(text) == {
        *("d8", "d6", "10d10", "20 feet", "5 feet", "6 mile", "DC 15", "+2", "50 gp")
    }


@pytest.mark.parametrize("owner", OWNERS)
def test_every_figure_of_a_reference_feature_is_in_ours(srd, owner):
    ours = list(every_feature(OWNERS[owner].features))
    missing = {}
    for name, text in reference_features(srd, owner):
        our_text = " ".join(text_of(feature) for feature in ours if feature.name == name)
        if absent := figures(text) - figures(our_text):
            missing[name] = absent
    assert missing == {}


def test_no_eight_words_in_a_row_are_the_references(srd):
    rows = [*srd("Features"), *srd("Traits"), *(row["feature"] for row in srd("Backgrounds"))]
    texts = [" ".join(row["desc"]) for row in (*rows, *srd("Spells"))]
    texts += [row["desc"] for row in srd("Rule-Sections")]
    theirs = set().union(*map(runs, texts))
    roots = [feature for owner in OWNERS.values() for feature in owner.features]
    ours = every_feature([*roots, *SRD.backgrounds.values(), *SRD.feats.values()])
    assert {row.name: run for row in ours if (run := runs(text_of(row)) & theirs)} == {}
