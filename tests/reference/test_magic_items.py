import re

import pytest

from app.rules.content import SRD
from app.rules.sheet.item_names import find_item_named

# The JSON has these wrong. The right values are from the SRD's text.
RARITY_ERRATA = {"Staff of the Python": "uncommon", "Staff of Swarming Insects": "rare"}
# These are both a family and its commonest member.
RARITY_ERRATA |= {"Potion of Healing": "common", "Crystal Ball": "very rare"}
# These stand for a row for each weapon, armour or ammunition.
BY_BASE = re.compile(r"(Ammunition|Armor|Weapon), \+\d")


@pytest.fixture(scope="module")
def rows(srd):
    return [row for row in srd("Magic-Items") if not BY_BASE.fullmatch(row["name"])]


def test_all_239_and_their_variants_are_found_with_their_rarity_and_attunement(rows):
    assert sum(not row["variant"] for row in rows) == 239
    found = {row["name"]: find_item_named(SRD, row["name"]) for row in rows}
    assert [name for name, item in found.items() if not item] == []
    assert len(set(found.values())) == len(found)
    assert {name: (item.rarity, item.attunement) for name, item in found.items()} == {
        row["name"]: (
            RARITY_ERRATA.get(row["name"], row["rarity"]["name"].lower()),
            "attunement" in row["desc"][0],
        )
        for row in rows
    }


def test_charges_and_their_return_agree(rows):
    compared = 0
    for row in rows:
        text, item = " ".join(row["desc"]), find_item_named(SRD, row["name"])
        size = re.search(r"(?:has|have|with|of its) (\d+) charges", text)
        # One ivory goat of the three has charges.
        if size and not item.general and "Figurine" not in row["name"]:
            compared += 1
            regain = re.search(r"regains? (\S+(?: \+ \d+)?) expended charges", text)
            ours = "all" if item.charges.regain is None else str(item.charges.regain)
            expected = (int(size[1]), regain[1].replace(" ", "") if regain else "0")
            assert (item.charges.size, ours) == expected, item.name
    assert compared >= 45


def runs_of_words(text, length=8):
    words = re.findall(r"[a-z0-9']+", text.lower())
    return {tuple(words[start : start + length]) for start in range(len(words) - length + 1)}


def test_no_summary_repeats_eight_words_of_the_srd(rows):
    theirs = set().union(*(runs_of_words(" ".join(row["desc"])) for row in rows))
    magic = (item for item in SRD.items.values() if item.rarity)
    assert {run for item in magic for run in runs_of_words(item.trait.summary)} & theirs == set()
