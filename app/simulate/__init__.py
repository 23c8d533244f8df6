"""``tavern simulate``: the game master's lab in a terminal."""

from app.simulate.command import simulate

__all__ = ["simulate"]
