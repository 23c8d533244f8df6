"""From the text of a stat block to a Monster."""

from typing import NamedTuple

from app.formats.stat_block.abilities import Abilities
from app.formats.stat_block.cleaning import plain_lines
from app.formats.stat_block.figures import monster_of
from app.formats.stat_block.layout import layout_of
from app.rules.core.refusal import Refusal
from app.rules.own_content.checks import bounded
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Monster

MAX_LENGTH = 20_000  # the SRD's longest has about 6,000 characters
MAX_LINES = 1000
MAX_ABILITIES = 60


class Reading(NamedTuple):
    """A monster, and a sentence for each thing in its text that was not understood."""

    monster: Monster
    not_understood: tuple[str, ...]


def read_stat_block(text: str, compendium: Compendium) -> Reading:
    """Read one stat block, or raise Refusal. The monster's name may be one that is taken."""
    if len(text) > MAX_LENGTH:
        raise Refusal(f"Keep it to {MAX_LENGTH:,} characters: one stat block at a time.", "text")
    if len(text.splitlines()) > MAX_LINES:
        raise Refusal(f"Keep it to {MAX_LINES:,} lines: one stat block at a time.", "text")
    if not text.strip():
        raise Refusal("Paste a stat block first.", "text")
    layout = layout_of(plain_lines(text))
    if len(layout.entries) > MAX_ABILITIES:
        raise Refusal(f"A monster can have at most {MAX_ABILITIES} traits and actions.", "text")
    unread = [f"Before its name: “{' '.join(layout.skipped)}”"] if layout.skipped else []
    monster = monster_of(layout, compendium, unread)
    monster = Abilities(monster, compendium, unread).read(layout.entries)
    if not (monster.actions or monster.caster):
        unread.append("We found no action that a fight can play, so it will do nothing in one.")
    bounded(monster)
    return Reading(monster, tuple(dict.fromkeys(unread)))
