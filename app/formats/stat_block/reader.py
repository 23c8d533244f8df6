"""From the text of a stat block to a Monster."""

from typing import NamedTuple

from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Monster

MAX_LENGTH = 20_000


class Reading(NamedTuple):
    """A monster, and a sentence for each thing in its text that was not understood."""

    monster: Monster
    not_understood: tuple[str, ...]


def read_stat_block(text: str, compendium: Compendium) -> Reading:
    """Read one stat block, or raise Refusal. The monster's name may be one that is taken."""
    raise Refusal("Stat blocks cannot be read yet.")
