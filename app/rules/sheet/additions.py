"""The keys of ``Choices`` under which a character holds what no choice gave them.

Each holds a list of names, and is absent when it would be empty.
"""

from collections.abc import Iterable

from app.rules.core.character import Character

ADDED_FEATS = "added feats"
LATER_FEATS = "later feats"  # the added feats that did not come with an imported file's scores
ADDED_SKILLS = "added skills"
ADDED_SPELLS = "added spells"  # castable whatever the class's list and counts allow
REMOVED_SKILLS = "removed skills"  # which a feature would otherwise give
EARLY_SUBCLASSES = "early subclasses"  # named before their level: the default when it comes
LEFT_OPEN = "left open"  # the keys of choices that may have too few picks, and get no default

ADDITION_KEYS = (
    ADDED_FEATS,
    LATER_FEATS,
    ADDED_SKILLS,
    ADDED_SPELLS,
    REMOVED_SKILLS,
    EARLY_SUBCLASSES,
    LEFT_OPEN,
)


def store_names(character: Character, key: str, names: Iterable[str]) -> None:
    """Store a list of names under a key of ``Choices``, or remove the key if there are none."""
    if unique := list(dict.fromkeys(names)):
        character["Choices"][key] = unique
    else:
        character["Choices"].pop(key, None)
