"""The rules of every game. They have no I/O, clock or randomness of their own.

``duel_odds`` is public. Everything else here is internal.
"""

from app.rules.classic import odds
from app.rules.content import SRD
from app.rules.core.character import ClassicCharacter

__all__ = ["duel_odds"]


def duel_odds(one: ClassicCharacter, two: ClassicCharacter) -> float:
    """Return the first character's chance to win a classic duel, from both current hit points.

    >>> twin = {"Class": "wizard", "HP": [1, 1], "Dexterity": 3}
    >>> round(duel_odds(twin, twin), 9)
    0.5
    """
    return odds.duel_odds(SRD, one, two)
