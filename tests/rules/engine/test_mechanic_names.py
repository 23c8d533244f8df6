"""Rows name their mechanics, so one name must never hide another."""

import pytest

from app.rules.engine import mechanics
from app.rules.engine.mechanics import (
    feature_specials,
    features,
    monsters,
    shoving,
    specials,
    spells,
    triggers,
)


@pytest.mark.parametrize("table", ["TRIGGERS", "SPECIALS"])
def test_no_two_modules_register_one_name(table):
    modules = (feature_specials, features, monsters, shoving, specials, spells, triggers)
    names = [name for module in modules for name in getattr(module, table, ())]
    assert sorted(names) == sorted(getattr(mechanics, table))
