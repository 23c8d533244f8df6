import gc

import pytest

from app.rules.adventure.battles import suggested_orders
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.core.caching import CacheBudget
from app.rules.encounters.lineup import lineup_of
from app.rules.engine.profile import Profile


def test_every_cache_is_emptied_once_the_budget_is_spent():
    budget, calls = CacheBudget(max_bytes=10), []
    first, second = (budget.cached(max_entries=5)(calls.append) for _ in range(2))
    for size in (6, 4, 1):
        budget.spend(size)
        first("first")
        second("second")
    assert calls == ["first", "second"] * 2


@pytest.mark.slow
def test_small_entries_do_not_keep_every_profile_alive():
    wizard = quick_character(SRD, "Aka", "human", "wizard", 20)
    for _ in range(200):
        wizard["Inventory"].append("torch")
        suggested_orders(lineup_of(SRD, wizard, None, ["ogre"]).to_battle())
    gc.collect()
    assert sum(isinstance(thing, Profile) for thing in gc.get_objects()) < 80
