"""Aberrations."""

from app.rules.schema.monsters import Monster

MONSTERS: tuple[Monster, ...] = ()
