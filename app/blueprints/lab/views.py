"""The pages under /lab. The set-up is in the address, and every change leads to a new address."""

from functools import partial

from flask import (
    Blueprint,
    abort,
    current_app,
    flash,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.blueprints.lab import addresses, links, pages
from app.blueprints.lab.addresses import address_of
from app.blueprints.lab.changes import changed
from app.blueprints.lab.forms import (
    AllyForm,
    ChangeForm,
    EncounterForm,
    MonstersForm,
    StandInsForm,
    WithdrawForm,
)
from app.blueprints.lab.matchup import (
    LAST_SETUP,
    WITHDRAWN,
    Matchup,
    matchup_from,
    requested_matchup,
)
from app.blueprints.practice import start_practice
from app.formats.monster_list import monster_named, read_monsters, typed_count
from app.rules.adventure import practice
from app.rules.core.refusal import Refusal
from app.rules.lab.setup import Setup
from app.rules.lab.study import FIGHT_SEEDS
from app.storage.lab_links import LabLinks
from app.storage.sessions import player_session
from app.web.compendium import showing
from app.web.estimating import estimate_page
from app.web.forms import Form
from app.web.limits import IMPORTS, LAB_RUNS, rate_limit
from app.web.moves import Problem, move
from app.web.qr_codes import qr_code
from app.web.security import forbid_indexing

blueprint = Blueprint("lab", __name__, url_prefix="/lab")

LAB_FIGHTS = 2000
# A longer link makes a square too fine for a camera.
MAX_QR_LENGTH = 400


@blueprint.after_request
def _index_only_the_front_page(response: Response) -> Response:
    return response if request.full_path == "/lab?" else forbid_indexing(response)


@blueprint.get("")
def show() -> str:
    """Show a set-up, and remember it for the next visit. The script fetches its answer."""
    matchup = requested_matchup()
    query = addresses.query_of(matchup.setup)
    is_asked_for = not request.args.keys().isdisjoint(addresses.KEYS)
    # Faults are told once: an address with any is not kept, and a remembered one is mended.
    if is_asked_for != bool(matchup.faults) and len(query) <= addresses.MAX_QUERY_LENGTH:
        session[LAST_SETUP] = query
    return pages.render_setup(matchup)


@blueprint.post("/run")
@move(ChangeForm, show)
def run(form: ChangeForm) -> ResponseReturnValue:
    """Make the change that was pressed. No estimate runs under the lock."""
    matchup = requested_matchup()
    if not form.change.data:
        matchup.study()
        return _go_to(matchup.setup)
    return _go_to(changed(_whole(matchup).setup, form.change.data))


@blueprint.post("/monsters")
@move(MonstersForm, show)
def add_monsters(form: MonstersForm) -> ResponseReturnValue:
    """Add the monsters that were typed."""
    matchup, text, count = _whole(requested_matchup()), form.name.data or "", form.count.number
    if form.suggestion.data:
        text, count = form.suggestion.data, typed_count(text, count)
    setup = matchup.setup
    for kind, number in read_monsters(matchup.compendium, text, count):
        setup = setup.with_foes(form.encounter.number, kind, number)
    return _go_to(setup)


@blueprint.post("/stand-ins")
@move(StandInsForm, show)
def add_stand_ins(form: StandInsForm) -> ResponseReturnValue:
    """Add stand-ins, or make them the party."""
    setup = _whole(requested_matchup()).setup
    setup = setup.without_party() if form.instead.data else setup
    return _go_to(setup.with_stand_ins(form.size.number, form.level.number, form.class_name.data))


@blueprint.post("/allies")
@move(AllyForm, show)
def add_ally(form: AllyForm) -> ResponseReturnValue:
    """Add a monster to the party."""
    matchup = _whole(requested_matchup())
    if not (kind := monster_named(matchup.compendium, (form.ally.data or "").lower())):
        raise Refusal("Type a name from the bestiary, such as guard.", "ally")
    return _go_to(matchup.setup.with_ally(kind))


@blueprint.post("/fight")
@move(EncounterForm, show)
def fight(form: EncounterForm) -> ResponseReturnValue:
    """Start a practice battle of one encounter, which changes no hero."""
    matchup = requested_matchup()
    study, foes = matchup.study(), matchup.setup.encounter(form.encounter.number).foes
    members = [
        practice.Member(name, member.fighter.compendium, member.character, member.kind)
        for name, member in zip(matchup.names, matchup.members, strict=True)
    ]
    with showing(study.compendium):
        return start_practice(members, foes, study.targeting, address_of(matchup.setup))


@blueprint.get("/numbers")
@rate_limit(LAB_RUNS)
def numbers() -> ResponseReturnValue:
    """Play the set-up many times, and show the answer so far."""
    matchup = requested_matchup()
    if matchup.faults or matchup.obstacle:
        return pages.render_setup(matchup), 400
    study = matchup.study()
    # Tests ask for fewer fights.
    fights = current_app.config.get("LAB_FIGHTS", LAB_FIGHTS)
    render = partial(pages.render_answer, matchup, study)
    return estimate_page([study], fights, render, matchup.setup.seed)


@blueprint.get("/replay")
@rate_limit(LAB_RUNS)
def replay() -> ResponseReturnValue:
    """Show one of the fights blow by blow."""
    matchup, seed = requested_matchup(), request.args.get("fight", 1, type=int)
    if matchup.faults or matchup.obstacle:
        return pages.render_setup(matchup), 400
    if not 1 <= seed <= FIGHT_SEEDS:
        abort(404)
    return pages.render_replay(matchup, matchup.study(), seed)


@blueprint.get("/share")
def share() -> str:
    """Show a set-up's link or offer to make one, and list the player's stored links."""
    matchup = requested_matchup()
    url = "" if matchup.faults else links.public_url(matchup)
    qr = qr_code(url) if 0 < len(url) <= MAX_QR_LENGTH else ""
    return pages.render_sharing(matchup, url=url, qr=qr, links=LabLinks(player_session()).own())


@blueprint.post("/share")
@rate_limit(IMPORTS)
@move(Form, share)
def make_link(_form: Form) -> ResponseReturnValue:
    """Store a set-up with copies of its heroes and own monsters, unless it needs none."""
    matchup = requested_matchup()
    matchup.study()
    setup = matchup.setup if links.public_url(matchup) else links.store(matchup)
    # The way back is to the heroes themselves, and not to their copies.
    session[LAST_SETUP] = addresses.query_of(matchup.setup)
    return redirect(address_of(setup, "lab.share"), 303)


@blueprint.post("/share/withdraw")
@move(WithdrawForm, share)
def withdraw_link(form: WithdrawForm) -> ResponseReturnValue:
    """Delete a stored link."""
    LabLinks(player_session()).withdraw(form.token.data or "")
    flash("That link is withdrawn.")
    return redirect(url_for("lab.share"), 303)


@blueprint.get("/links/<token>")
def open_link(token: str) -> ResponseReturnValue:
    """Go to the set-up that a stored link holds."""
    if not (link := LabLinks(player_session()).find(token)):
        return render_template("lab/withdrawn.html", problems=[Problem(WITHDRAWN)]), 404
    return redirect(f"{url_for('lab.show')}?{link.query}&link={token}")


def _whole(matchup: Matchup) -> Matchup:
    """Return a matchup, unless part of it has gone since its page was shown."""
    if matchup.faults:
        raise Refusal(matchup.faults[0])
    return matchup


def _go_to(setup: Setup) -> ResponseReturnValue:
    """Redirect to a set-up that can be found again, with the part that was open still open."""
    if len(query := addresses.query_of(setup)) > addresses.MAX_QUERY_LENGTH:
        raise Refusal("That is more than an address can hold. Use fewer kinds of monster.")
    setup = _whole(matchup_from(addresses.parse_query(query))).setup
    more = {"open": part} if (part := request.form.get("open")) in ("party", "options") else {}
    return redirect(address_of(setup, "lab.show", **more), 303)
