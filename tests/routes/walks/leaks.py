"""A watch for objects that belong to one request, and outlive it."""

import gc
from collections import Counter
from contextlib import contextmanager

from flask import Request
from wtforms import Form

from app.rules.adventure.hero import Hero
from app.rules.engine.state import Combatant
from app.storage.sessions import PlayerSession

FLEETING = (Request, PlayerSession, Form, Hero, Combatant)


def _alive():
    gc.collect()
    # Not isinstance, which would ask Flask's proxies for their class outside any request.
    kinds = Counter(map(type, gc.get_objects()))
    return Counter({kind: count for kind, count in kinds.items() if issubclass(kind, FLEETING)})


@contextmanager
def nothing_left_in_memory():
    before = _alive()
    yield
    left = _alive() - before
    assert not left, f"These outlived their requests: {left}"
