"""Spending slots and uses, and the rests that bring them back."""

from app.blueprints.sheet.forms import PoolForm, ShortRestForm
from app.blueprints.sheet.health import standing
from app.blueprints.sheet.page import tool
from app.narration.log import capfirst
from app.rules.adventure.hero import Hero
from app.rules.sheet import rests, tracking
from app.web.forms import Form
from app.web.heroes import new_roller


def _section_of(form: PoolForm) -> str:
    return f"pool-{form.pool.data}".replace(" ", "-")


@tool("/spend", PoolForm, _section_of)
def spend(form: PoolForm, hero: Hero) -> str:
    """Spend slots, hit dice or uses of a feature."""
    tracking.spend_use(hero.character, form.pool.data or "", form.uses.number)
    return _what_is_left(hero, form.pool.data or "")


@tool("/restore", PoolForm, _section_of)
def restore(form: PoolForm, hero: Hero) -> str:
    """Take uses back."""
    tracking.restore_use(hero.character, form.pool.data or "", form.uses.number)
    hero.mark("edited")
    return _what_is_left(hero, form.pool.data or "")


@tool("/rest/short", ShortRestForm, "uses")
def short_rest(form: ShortRestForm, hero: Hero) -> str:
    """Rest for an hour."""
    recover = not form.save_recovery.data
    rested = rests.short_rest(hero.character, form.hit_dice.number, new_roller(), recover)
    return _after_rest(hero, "An hour’s rest.", rested)


@tool("/rest/long", Form, "uses")
def long_rest(_form: Form, hero: Hero) -> str:
    """Rest for a night."""
    return _after_rest(hero, "A night’s rest.", rests.long_rest(hero.character))


def _what_is_left(hero: Hero, pool: str) -> str:
    return f"{capfirst(_worded(pool))}: {tracking.uses_left(hero.character, pool) or 'none'} left."


def _after_rest(hero: Hero, opening: str, rested: rests.Rested) -> str:
    if rested.healed or rested.regained:
        hero.mark("edited")
    dice = f" The dice show {', '.join(map(str, rested.faces))}." if rested.faces else ""
    pools = ", ".join(f"{_worded(pool)} ({uses})" for pool, uses in rested.regained.items())
    regained = f" Regained: {pools}." if pools else ""
    return f"{opening}{dice} {standing(hero.character)}{regained}"


def _worded(pool: str) -> str:
    """Name a pool as a player would.

    >>> _worded("slot 3"), _worded("rage")
    ('level 3 slots', 'rage')
    """
    level = pool.removeprefix("slot ")
    return pool if level == pool else f"level {level} slots"
