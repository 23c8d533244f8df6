"""The rules of every game: standard library only, with no I/O, clock or randomness of their own.

``duel_odds`` is public. Everything else here is internal.
"""

from app.rules.classic.odds import duel_odds

__all__ = ["duel_odds"]
