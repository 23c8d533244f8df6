"""The fight lab."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectField, SelectMultipleField, StringField

from app.rules.adventure import battles, fights
from app.rules.adventure.hero import Hero
from app.rules.adventure.town import fresh_hireling
from app.rules.core.character import MAXIMUM
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import Hireling, Lineup, lineup_of
from app.rules.encounters.simulation import Estimate, OddsStudy
from app.web.compendium import current_compendium
from app.web.estimating import SEED, estimate_page
from app.web.forms import Form, NumberField, choice_field, refused_form
from app.web.heroes import NoHero, current_hero, roster
from app.web.limits import LAB_RUNS, rate_limit
from app.web.moves import move

blueprint = Blueprint("lab", __name__)
LAB_FIGHTS = 2000
MAX_SEED = 999_999


class LabForm(Form):
    """A matchup. It is posted to fight it, and read from the query string to estimate it."""

    who = StringField(default="")
    monster = SelectMultipleField(validate_choice=False, choices=[], default=["goblin"])
    hireling = choice_field(
        SelectField,
        "Hireling",
        lambda: ["", *current_compendium().hirelings],
        "Choose a hireling from the list.",
        default="",
    )
    seed = NumberField("Seed", 0, MAX_SEED, default=SEED)

    @property
    def foes(self) -> list[str]:
        """Return the monsters, without the blank choices."""
        return [name for name in self.monster.data or () if name]

    def hero(self) -> Hero:
        """Return the chosen hero."""
        return roster().find(self.who.data) if self.who.data else current_hero()

    def chosen_hireling(self) -> Hireling | None:
        """Return the chosen hireling, who costs nothing here."""
        return (
            fresh_hireling(current_compendium(), self.hireling.data) if self.hireling.data else None
        )

    def lineup(self) -> Lineup:
        """Return the lineup, with the hero in their current state."""
        hero = self.hero()
        fights.require_conscious(hero)
        return lineup_of(hero.compendium, hero.character, self.chosen_hireling(), self.foes)

    def url_args(self) -> dict[str, Any]:
        """Return the matchup as arguments for ``url_for``."""
        return {**self.data, "who": self.hero().adventure["id"], "monster": self.foes}


@blueprint.get("/lab")
def show() -> str:
    """Show the matchup's form. Once it has been run, the script fetches its numbers."""
    if roster().current is None:
        raise NoHero
    form = refused_form(LabForm) or LabForm(request.args)
    numbers = f"{url_for('lab.numbers')}?{request.query_string.decode(errors='ignore')}"
    return render_template(
        "lab/show.html",
        form=form,
        heroes=roster().all_heroes(),
        max_foes=battles.MAX_ARENA_FOES,
        numbers=numbers if "seed" in request.args else "",
    )


@blueprint.post("/lab/fight")
@move(LabForm, show)
def fight(form: LabForm) -> ResponseReturnValue:
    """Start a practice fight, which leaves the hero as they were."""
    hero = roster().switch_to(form.hero().adventure["id"])
    fights.require_ready(hero)
    battles.start(hero, form.foes, form.chosen_hireling(), "practice")
    return redirect(url_for("combat.show"), 303)


@blueprint.post("/lab/run")
@move(LabForm, show)
def run(form: LabForm) -> ResponseReturnValue:
    """Check the matchup, and put it in the query string. No estimate runs under the lock."""
    form.lineup()
    return redirect(url_for("lab.show", **form.url_args(), _anchor="numbers"), 303)


@blueprint.get("/lab/numbers")
@rate_limit(LAB_RUNS)
def numbers() -> ResponseReturnValue:
    """Simulate the matchup many times, and show the results."""
    form = LabForm(request.args)
    try:
        lineup = form.lineup() if form.validate() else abort(400)
    except Refusal:
        abort(400)

    def render(estimates: list[Estimate], _progress: object) -> str:
        back = url_for("lab.show", **form.url_args())
        bands = estimates[0].bands(form.hero().character["HP"][MAXIMUM])
        return render_template("lab/numbers.html", estimate=estimates[0], bands=bands, back=back)

    return estimate_page([OddsStudy(lineup)], LAB_FIGHTS, render, form.seed.number)
