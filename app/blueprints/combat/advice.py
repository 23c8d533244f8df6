"""Advice on a battle's next move. It has a URL of its own, so that no round waits for it."""

from flask import make_response, render_template, request
from werkzeug import Response

from app.blueprints.combat.field import FightView
from app.estimates import Progress
from app.estimates.advice import advise
from app.narration.orders import describe_orders
from app.rules.encounters.lineup import Lineup
from app.rules.encounters.position import position_of
from app.rules.engine.orders import takes_orders
from app.rules.engine.state import Battle, Combatant
from app.web.estimating import Inquiry, inquiry_page


def no_advice_page(back_url: str) -> Response:
    """Respond to a page that its battle has left behind, as another tab may have."""
    page = render_template("combat/moved_on.html", progress=Progress(1), back_url=back_url)
    return make_response(page)


def advice_page(
    lineup: Lineup, battle: Battle, hero: Combatant, view: FightView, back_url: str
) -> Response:
    """Respond with the advice so far, if the page that asks is the battle's latest."""
    is_current = all(request.args.get(name) == str(value) for name, value in view.hidden.items())
    if not (is_current and takes_orders(hero, battle)):
        return no_advice_page(back_url)
    position = position_of(lineup, battle, hero)

    def page(inquiry: Inquiry) -> tuple[str, Progress]:
        advice = advise(position, inquiry.ask)
        if not advice.planned.fights:
            return "", advice.progress
        html = render_template(
            "combat/advice.html",
            advice=advice,
            progress=advice.progress,
            move=describe_orders(advice.better[0], hero, battle) if advice.better else "",
            view=view,
            back_url=back_url,
        )
        return html, advice.progress

    return inquiry_page(page)
