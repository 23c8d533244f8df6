"""The forms that roll dice, and what the dock shows with them."""

import sys
from typing import NamedTuple

from flask import request
from wtforms import Field, RadioField
from wtforms.validators import ValidationError

from app.rules.adventure import roll_log
from app.rules.adventure.hero import Hero
from app.rules.table.attacks import open_offers, other_blows
from app.rules.table.effect_rolls import Blow
from app.rules.table.hits import Offer
from app.rules.table.now import sheet_now, stats_now
from app.rules.table.rolls import ADVANTAGE_OF, TableRoll
from app.web.forms import Form, NumberField, choice_field, form_for, line_field

# An attack's name may join a weapon's to a feature's.
MAX_ROLL_LENGTH = 200


class RollForm(Form):
    """What to roll: the ``figure`` whose button was pressed, or else what is typed in ``roll``."""

    roll = line_field("Dice, or what to roll", MAX_ROLL_LENGTH)
    figure = line_field("Figure", MAX_ROLL_LENGTH, id="roll-form")
    mode = choice_field(
        RadioField,
        "Next roll",
        ADVANTAGE_OF,
        "Choose advantage, disadvantage or neither.",
        default="",
    )

    def validate_roll(self, _field: Field) -> None:
        """Raise ValidationError if nothing was pressed or typed."""
        if not self.wanted:
            raise ValidationError("Type dice such as 2d6+3, or press a figure on the sheet.")

    @property
    def wanted(self) -> str:
        """Return the name of what is to be rolled."""
        return self.figure.data or self.roll.data or ""


class OfferForm(Form):
    """Something to add to the hit of the roll with this number."""

    offer = line_field("Offer", MAX_ROLL_LENGTH, id="roll-form")
    number = NumberField("Roll", 1, sys.maxsize, id="roll-form")


class RollDock(NamedTuple):
    """The roll form, the rolls of the latest move, those before, and what the newest offers."""

    form: RollForm
    fresh: list[TableRoll]
    earlier: list[TableRoll]
    offers: list[Offer]


def roll_dock(hero: Hero) -> RollDock:
    """Return what the sheet's dock shows of rolling."""
    rolls, fresh = roll_log.latest_rolls(hero), roll_log.fresh_rolls(hero)
    offers = open_offers(hero.compendium, hero.character, rolls[0]) if rolls else []
    form = form_for(RollForm, roll=request.args.get("typed", "")[:MAX_ROLL_LENGTH])
    return RollDock(form, fresh, rolls[len(fresh) :], offers)


def other_attacks(hero: Hero) -> dict[str, Blow]:
    """Return the attacks that can be rolled but have no line on the sheet, by name."""
    compendium, character = hero.compendium, hero.character
    return other_blows(sheet_now(compendium, character), stats_now(compendium, character))
