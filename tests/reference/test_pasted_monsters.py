"""The SRD's stat blocks as text, from the folder srd-text beside SRD_DIR, must give our rows."""

import os
import re
import textwrap
from pathlib import Path

import pytest

from app.formats.stat_block import read_stat_block
from app.rules.content import SRD
from app.rules.encounters.bestiary import monster_called
from app.rules.own_content import library
from app.rules.own_content.monsters import copy_of_monster
from app.rules.schema.actions import Attack, Damage

pytestmark = pytest.mark.slow
LEAST_SHARE = 0.95


@pytest.fixture(scope="module")
def blocks():
    if not os.environ.get("SRD_DIR"):
        pytest.skip("No SRD text. Set SRD_DIR, and put vitusventure/5thSRD's docs beside it")
    folder = Path(os.environ["SRD_DIR"]).with_name("srd-text") / "gamemaster_rules" / "monsters"
    texts = (path.read_text("utf-8") for path in sorted(folder.glob("*.md")))
    return [text for text in texts if "**Armor Class**" in text]


def as_it_stands(markdown):
    return markdown


def plain(markdown):
    """Give what a browser copies from the page."""
    body = markdown[markdown.index("# ") :]
    body = re.sub(r"(?m)^\|[-| ]+\n", "", body)
    return re.sub(r"[*_#]", "", body).replace("|", "\t")


def wrapped(markdown):
    """Give what a PDF's narrow column copies, with no blank line between paragraphs."""
    lines = (textwrap.fill(" ".join(line.split()), 48) for line in plain(markdown).splitlines())
    return "\r\n".join(filter(None, lines)).replace("fi", "\N{LATIN SMALL LIGATURE FI}")


def attacks_of(monster):
    """Give each attack's bonus and the damage that every hit deals, by its name."""
    return {
        (
            effect.name.removesuffix("s"),
            effect.bonus,
            tuple((it.dice, it.damage_type) for it in effect.on_hit if isinstance(it, Damage)),
        )
        for action in monster.actions
        for effect in action.effects
        if isinstance(effect, Attack)
    }


def differences(pasted):
    row = monster_called(SRD, pasted.name)
    if row is None:
        return "no row"
    figures = ("armor_class", "hit_points", "saves")
    wrong = [name for name in figures if getattr(pasted, name) != getattr(row, name)]
    return [*wrong, *(attacks_of(pasted) ^ attacks_of(row))]


@pytest.mark.parametrize("layout", [as_it_stands, plain, wrapped])
def test_pasted_blocks_give_our_armour_class_hit_points_saves_and_attacks(blocks, layout):
    monsters = [read_stat_block(layout(text), SRD).monster for text in blocks]
    wrong = {monster.name: found for monster in monsters if (found := differences(monster))}
    print(f"{layout.__name__}: {len(blocks) - len(wrong)} of {len(blocks)} agree", wrong)
    assert len(blocks) > 300
    assert 1 - len(wrong) / len(blocks) >= LEAST_SHARE, wrong


def test_every_pasted_block_can_be_saved(blocks):
    copies = [copy_of_monster(read_stat_block(text, SRD).monster) for text in blocks]
    for start in range(0, len(copies), 100):
        library.with_new_rows(SRD, copies[start : start + 100])
