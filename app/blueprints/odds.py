"""What the cart would do to the hero's odds. It has its own URL, so the shop never waits."""

from flask import Blueprint, render_template
from werkzeug import Response

from app.estimates import Progress
from app.rules.adventure import shop
from app.rules.encounters.bestiary import even_match
from app.rules.encounters.lineup import lineup_of, rested
from app.rules.encounters.simulation import CART_FIGHTS, Estimate, OddsStudy
from app.web.estimating import estimate_page
from app.web.heroes import shown_hero
from app.web.limits import ESTIMATES, rate_limit

blueprint = Blueprint("odds", __name__)


@blueprint.get("/shop/odds")
@rate_limit(ESTIMATES)
def cart() -> Response:
    """Estimate an even fight, alone and rested, before and after the purchase."""
    hero = shown_hero()
    before = rested(hero.compendium, hero.character)
    after = shop.after_buying(hero.compendium, before, hero.adventure["cart"])
    foes = even_match(hero.compendium, after)

    def render(estimates: list[Estimate], progress: Progress) -> str:
        return render_template("odds/cart.html", foes=foes, estimates=estimates, progress=progress)

    lineups = [lineup_of(hero.compendium, character, None, foes) for character in (before, after)]
    return estimate_page([OddsStudy(lineup) for lineup in lineups], CART_FIGHTS, render)
