"""The odds of the cart and of the arena's match. They have their own URLs, so no room waits."""

from flask import Blueprint, abort, render_template
from werkzeug import Response

from app.estimates import Progress
from app.estimates.matches import MatchOdds, MatchStudy
from app.rules.adventure import battles, shop
from app.rules.core.character import CURRENT
from app.rules.encounters.lineup import lineup_of, party_hero, rested
from app.rules.encounters.matchmaking import likely_matches
from app.rules.encounters.simulation import CART_FIGHTS, DOOR_FIGHTS, Estimate, OddsStudy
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
    bands = likely_matches(hero.compendium, after)

    def render(odds: list[MatchOdds], progress: Progress) -> str:
        foes, estimates = odds[0].foes, [each.estimate for each in odds]
        return render_template("odds/cart.html", foes=foes, estimates=estimates, progress=progress)

    now, equipped = (party_hero(hero.compendium, character) for character in (before, after))
    studies = [MatchStudy(each, equipped, bands) for each in (now, equipped)]
    return estimate_page(studies, CART_FIGHTS, render)


@blueprint.get("/combat/odds")
@rate_limit(ESTIMATES)
def match() -> Response:
    """Estimate the fight that the arena offers, for the hero alone and as they stand."""
    hero = shown_hero()
    foes = battles.match_for(hero)
    if not (foes and hero.character["HP"][CURRENT]):
        abort(404)

    def render(estimates: list[Estimate], progress: Progress) -> str:
        return render_template("odds/match.html", estimate=estimates[0], progress=progress)

    lineup = lineup_of(hero.compendium, hero.character, None, foes)
    return estimate_page([OddsStudy(lineup)], DOOR_FIGHTS, render)
