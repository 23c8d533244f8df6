"""The inn, its hirelings, and the temple."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from app.rules.adventure import town
from app.rules.core.money import coins
from app.web.forms import Form
from app.web.heroes import acting_hero, current_hero, find_blocker, new_roller
from app.web.moves import move
from app.web.shown import require_price_shown

blueprint = Blueprint("town", __name__)


class HireForm(Form):
    """Whom to hire."""

    kind = StringField(default="")


@blueprint.get("/inn")
def inn() -> str:
    """Show the price of a night, and the hirelings."""
    hero = current_hero()
    hirelings = [
        (hero.compendium.monsters[kind], offer.pitch, town.fee_for(hero, kind))
        for kind, offer in hero.compendium.hirelings.items()
        if town.will_follow(hero, kind)
    ]
    return render_template(
        "town/inn.html",
        price=town.price_of_night(hero),
        hirelings=hirelings,
        waiting=town.waiting_hirelings(hero),
        blocker=find_blocker(hero.require_alive_in_town),
    )


@blueprint.post("/inn")
@move(Form, inn)
def sleep(_form: Form) -> ResponseReturnValue:
    """Spend the night at the inn."""
    hero = acting_hero("town")
    price = town.sleep_at_inn(hero, new_roller())
    require_price_shown(price)
    bill = f"for {coins(price)}" if price else "on the house"
    flash(f"{hero.name} sleeps like a stone, {bill}, and wakes whole.")
    return redirect(url_for("town.inn"), 303)


@blueprint.post("/inn/hire")
@move(HireForm, inn)
def hire(form: HireForm) -> ResponseReturnValue:
    """Take on a hireling."""
    hero = acting_hero("town")
    replaced = hero.adventure["hireling"]
    require_price_shown(town.hire(hero, form.kind.data or ""))
    waits = f" The {replaced['kind']} waits here, and will rejoin for nothing." if replaced else ""
    flash(f"The {form.kind.data} joins you, for fights against monsters.{waits}")
    return redirect(url_for("town.inn"), 303)


@blueprint.post("/inn/dismiss")
@move(Form, inn)
def dismiss(_form: Form) -> ResponseReturnValue:
    """Dismiss the hireling."""
    town.dismiss(acting_hero("town"))
    flash("You part on good terms. Whoever you have hired waits here, and rejoins for nothing.")
    return redirect(url_for("town.inn"), 303)


@blueprint.get("/temple")
def temple() -> str:
    """Show the price of raising the dead."""
    return render_template("town/temple.html", price=town.price_of_raising(current_hero()))


@blueprint.post("/temple")
@move(Form, temple)
def raise_dead(_form: Form) -> ResponseReturnValue:
    """Raise the hero from the dead."""
    hero = acting_hero("town")
    price = town.raise_dead(hero, new_roller())
    require_price_shown(price)
    bill = f"The priests keep {coins(price)}." if price else "The priests ask for nothing."
    flash(f"{hero.name} coughs, sits up, and asks who won. {bill}")
    return redirect(url_for("town.temple"), 303)
