"""The parts of an action's name."""

import re

from app.rules.core.caching import cached

_BEFORE_VARIANT = re.compile(r" (?=\()|[,:] ")


def split_name(name: str) -> tuple[str, str]:
    """Part an action's family, which is its spell or its weapon, from its slot or its variant.

    >>> split_name("sleep (level 2)"), split_name("dodge")
    (('sleep', 'level 2'), ('dodge', ''))
    >>> split_name("mace, divine smite (level 1)"), split_name("wild shape: wolf")
    (('mace', 'divine smite (level 1)'), ('wild shape', 'wolf'))
    """
    family, *variant = _BEFORE_VARIANT.split(name, maxsplit=1)
    return family, re.sub(r"^\((.*?)\)", r"\1", "".join(variant))


@cached(max_entries=1024)
def family_of(name: str) -> str:
    """Return the spell or the weapon of an action."""
    return split_name(name)[0]
