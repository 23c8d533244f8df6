"""What every move made from the sheet shares: it can be undone, and it returns to the sheet."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue

from app.rules.adventure import tabletop
from app.rules.adventure.hero import Hero
from app.web.heroes import acting_hero
from app.web.undo import note_section, undoable


@contextmanager
def table_change(label: str, *, by_hand: bool = True, rolled: bool = False) -> Iterator[Hero]:
    """Yield the hero, who must be in town, for one change that can be undone.

    ``label`` follows "Undo", as in "5 damage" or "casting bless". A gain marks the hero as
    edited, unless ``by_hand`` is false because the tavern's own rules and dice decided it.
    If ``rolled``, undoing it marks them instead, since they could then roll again.
    """
    hero = acting_hero("sheet")
    hero.require_in_town()
    with undoable(hero, label, rolled=rolled), tabletop.editing(hero) if by_hand else nullcontext():
        yield hero


def back_to_sheet(section: str, message: str) -> ResponseReturnValue:
    """Redirect to the element of the sheet with this id, and show the message in the dock."""
    note_section(section)
    flash(message, "tool")
    return redirect(url_for("sheet.show", _anchor=section), 303)
