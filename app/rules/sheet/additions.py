"""The keys of ``Choices`` under which a character holds what no choice gave them.

Each holds a list of names, and is absent when it would be empty.
"""

ADDED_FEATS = "added feats"
ADDED_SKILLS = "added skills"
ADDED_SPELLS = "added spells"  # castable whatever the class's list and counts allow
REMOVED_SKILLS = "removed skills"  # which a feature would otherwise give
EARLY_SUBCLASSES = "early subclasses"  # named before their level: the default when it comes
LEFT_OPEN = "left open"  # the keys of choices that may have too few picks, and get no default

ADDITION_KEYS = (
    ADDED_FEATS,
    ADDED_SKILLS,
    ADDED_SPELLS,
    REMOVED_SKILLS,
    EARLY_SUBCLASSES,
    LEFT_OPEN,
)
